"""Buying, keeping and losing cannonballs and kegs."""

import pytest

from tests.colony.helpers import assert_refused, log, public
from tests.pyroclast.helpers import (
    AGNES,
    BRAM,
    DOT,
    fire,
    founder,
    hands,
    in_action,
    in_opening,
    open_fire,
    stores,
)
from tests.pyroclast.war import (
    HIT,
)


@pytest.mark.rule("P57", "P89", "P148")
@pytest.mark.parametrize(
    ("munition", "cost", "name"),
    [
        ("cannonball", {"ore": 1}, "a cannonball"),
        ("standard_keg", {"timber": 4, "ore": 1, "gold": 2}, "a Standard keg"),
        ("ultra_keg", {"timber": 3, "ore": 4, "gold": 4}, "an Ultra keg"),
    ],
)
def test_what_munitions_cost(munition, cost, name):
    match = in_action(founder(**cost))
    match.act(AGNES, f"buy_{munition}")
    assert (hands(match)[AGNES], stores(match)[AGNES]) == ({}, {munition: 1})
    assert log(match) == [f"Agnes bought {name}."]
    assert_refused(match, AGNES, f"buy_{munition}", because="Need ")


@pytest.mark.rule("P89")
def test_munitions_are_outside_the_hand_and_safe_from_a_seven():
    bram = founder("village D9; keep S1", cannonball=50, ultra_keg=2, clay=1)
    match = in_opening(founder("village H1"), bram, rolls=[7])
    match.act(AGNES, "roll")
    match.act(AGNES, "raid", {"cell": "1,0", "victim": BRAM})
    assert stores(match)[:DOT] == [{}, {"cannonball": 50, "ultra_keg": 2}]
    assert public(match, "goods_count")[BRAM] == 0


@pytest.mark.rule("P36", "P89")
def test_at_every_turns_end_anyone_with_no_fortification_loses_their_munitions():
    bram, dot = founder("keep 2,0", cannonball=2), founder("keep S1", standard_keg=1)
    match = in_action(founder("frigate S4", cannonball=1, ultra_keg=1), bram, dot)
    open_fire(match, "frigate S4", "keep 2,0")
    fire(match, "frigate S4", "keep 2,0", HIT, pay="cannonball").act(AGNES, "end_turn")
    assert stores(match)[:DOT] == [{"ultra_keg": 1}, {"cannonball": 2}]
    match.act(AGNES, "done")
    assert stores(match) == [{}, {}, {"standard_keg": 1}, {}]
    assert "Bram lost 2 cannonballs, having no fortification for a store." in log(match)
