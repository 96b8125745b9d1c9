import gc
from contextlib import ExitStack

import pytest

from skerry.engine.match import Match
from skerry.host.limits import Limits
from skerry.host.narrator import Narrator
from tests.conformance.shapes import check_event, outline
from tests.support.luck import fresh_luck, seeded_module, seeded_test  # noqa: F401
from tests.support.pseudo import pseudo  # noqa: F401
from tests.support.servers import LocalServer
from tests.support.unhurried import experts_have_time  # noqa: F401
from tests.support.waiting import DEADLINE


def pytest_collection_finish():
    """Spares the collector what lives for the whole run, and has it look less often."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _no_inherited_host_key(monkeypatch):
    monkeypatch.delenv("SKERRY_HOST_KEY", raising=False)


@pytest.fixture(autouse=True)
def _bots_move_in_order(monkeypatch):
    """However busy the machine, so that `let_the_bots_work` can tell when they have."""
    monkeypatch.setattr("skerry.host.scheduler.SLOW_SECONDS", DEADLINE)


_WORDED = set()


@pytest.fixture(autouse=True)
def _rules_have_words(request, monkeypatch):
    """Words and type-checks each new shape of event that a rule's test brings about."""
    if not request.node.get_closest_marker("rule"):
        return
    act = Match.act

    def act_and_narrate(match, *move, **named):
        act(match, *move, **named)
        for event in match.events:
            for seen in filter(None, map(event.seen_by, (None, *range(match.seats)))):
                shape = match.game.name, outline(seen)
                if shape not in _WORDED:
                    assert Narrator(match).told(seen, None)["text"]
                    check_event(match.game.name, seen)
                    _WORDED.add(shape)

    monkeypatch.setattr(Match, "act", act_and_narrate)


@pytest.fixture
def still_time(monkeypatch):
    """For comparing the snapshots of two tables, which say when each began to wait."""
    monkeypatch.setattr("skerry.host.host_time.now", lambda: 1)


@pytest.fixture
def server(tmp_path):
    with LocalServer(tmp_path / "data") as running:
        yield running


@pytest.fixture
def api(server):
    return server.api


@pytest.fixture
def limited(tmp_path):
    """Starts a server whose limits differ from the usual ones."""
    with ExitStack() as stack:
        yield lambda public_url=None, **limits: stack.enter_context(
            LocalServer(tmp_path / "limited", public_url, Limits(**limits))
        )
