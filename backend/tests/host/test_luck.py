"""Tables without a seed: fresh in the product, and the same in each run of a test."""

import pytest

from tests.support.api import BOT
from tests.support.waiting import until

FIRST_RUN = {}


@pytest.mark.parametrize("run", [1, 2])
def test_a_tests_tables_repeat_without_being_prepared(api, run):
    table = api.playing([BOT, BOT], options={"pointsToWin": 5})
    until(lambda: table.snapshot()["result"])
    played = table.snapshot()["view"], table.log()
    assert FIRST_RUN.setdefault("played", played) == played
    assert not table.snapshot()["prepared"]


def test_real_tables_are_dealt_afresh(api, server, fresh_luck):
    one, other = (server.service.host.table(api.lobby().id).state for _ in range(2))
    assert one.record.map != other.record.map
    assert one.seed_for("bot") is None
