"""Makes every test's luck repeat, whether or not it gives its tables a seed.

It stands in for the system's generator, so such a table is not `prepared`, and counts in a league.
"""

from itertools import count
from random import Random

import pytest

from skerry.engine.chance import SeededChance, SystemChance
from skerry.host.table_state import TableState
from tests.support.servers import ServeProcess

_SYSTEM_BELOW, _SEED_FOR = SystemChance.below, TableState.seed_for


def _seed_everything(patch):
    seeds = count(1)

    def below(chance, limit, stream=""):
        """Each deal and match has luck of its own, so busy tables leave each other's alone."""
        if not hasattr(chance, "seeded"):
            chance.seeded = SeededChance(next(seeds))
        return chance.seeded.below(limit, stream)

    def seed_for(state, purpose):
        return _SEED_FOR(state, purpose) or f"{purpose}/{state.moves}"

    patch.setattr(SystemChance, "below", below)
    patch.setattr(TableState, "seed_for", seed_for)
    patch.setattr("skerry.host.suggestions.Random", lambda _table_id: Random(0))
    patch.setattr(ServeProcess, "table_seed", 1)  # No patch reaches another process.


@pytest.fixture(scope="module", autouse=True)
def seeded_module():
    """For the tables that a module's tests share."""
    with pytest.MonkeyPatch.context() as patch:
        _seed_everything(patch)
        yield


@pytest.fixture(autouse=True)
def seeded_test(monkeypatch):
    _seed_everything(monkeypatch)


@pytest.fixture
def fresh_luck(seeded_test, monkeypatch):
    """For a test that is about the system's own randomness."""
    monkeypatch.setattr(SystemChance, "below", _SYSTEM_BELOW)
    monkeypatch.setattr(TableState, "seed_for", _SEED_FOR)
    monkeypatch.setattr(ServeProcess, "table_seed", None)
