"""Starting in mid-game."""

import pytest

from skerry import Match, Refused
from tests.colony.helpers import public
from tests.pyroclast.helpers import (
    AGNES,
    BRAM,
    DOT,
    RIVERS,
    founder,
    hands,
    holder,
    in_action,
    phoenixes,
    piece,
    position,
    reloaded,
    rubble,
    shown,
    stores,
)


def one(kind, site, **status):
    return {"pieces": [{"kind": kind, "site": site, **status}]}


def test_a_bare_position_is_the_first_seats_opening():
    match = Match.from_position({"game": "pyroclast", "founders": [{}, {}]}, seed=1)
    keys = "step", "turn", "turns", "hotspot", "raider", "deck"
    assert [shown(match, key) for key in keys] == ["opening", 0, 1, "0,0", None, 96]


def test_a_position_states_the_whole_table():
    agnes = founder("manned frigate S3; keep S1", court="nelson", rubble="D9", permits=[DOT], ore=4)
    match = in_action(
        agnes,
        one("sloop", "2,0", home="S5", tally=-1) | {"cards": ["king"]},
        turn=BRAM,
        round=3,
        lava=["1,0"],
        hotspot="1,0",
        raider="S7",
        achievements={"good_shepherd": DOT},
        shepherd_sales=2,
        **RIVERS,
    )
    keys = "turn", "turns", "round", "rivers", "lava", "hotspot", "raider", "deck"
    assert [shown(match, k) for k in keys] == [BRAM, 10, 3, [2, 4, 6], ["1,0"], "1,0", "S7", 94]
    assert (piece(match, "frigate S3")["home"], piece(match, "sloop 2,0")["tally"]) == ("S3", -1)
    assert (holder(match, "good_shepherd"), shown(match, "shepherd_price")) == (DOT, {"fleece": 14})
    assert (rubble(match), public(match, "permits")[AGNES]) == ({"D9": AGNES}, [DOT])
    assert (hands(match)[AGNES], match.state.bank["ore"]) == ({"ore": 4}, 26)
    assert Match.load(match.dump()).dump() == match.dump()


def test_a_position_states_munitions_bans_piracy_and_phoenix_rubble():
    agnes = founder("flagship S2 S4", court="pirate_knight", pirate=True, ultra_keg=2)
    bram = {"bans": ["S3", "S1"], "wronged": True, "phoenix": {"D9": 13}, "rubble": ["A1"]}
    match = in_action(agnes, bram)
    assert (stores(match)[:DOT], phoenixes(match)) == (
        [{"ultra_keg": 2}, {}],
        {"A1": None, "D9": 13},
    )
    assert [public(match, key)[:DOT] for key in ("pirate", "wronged", "bans")] == [
        [True, False],
        [False, True],
        [[], ["S3", "S1"]],
    ]
    assert (match.state.deck["knight"], reloaded(match).dump()) == (14, match.dump())


@pytest.mark.parametrize(
    ("given", "because"),
    [
        (position(seats=1), "2 to 6"),
        (position(seats=7), "2 to 6"),
        (position(turn=4), "no seat 4"),
        (position(achievements={"largest_navy": 4}), "no seat 4"),
        (position(founder(permits=[4])), "no seat 4"),
        (position(round=101), "round 100"),
        (position(phase="setup"), "phase"),
        (position(surprise=1), "surprise"),
        (position(next_rolls=[[0, 7]]), "1 to 6"),
        (position(rivers=[2, 4, 6]), "rivers option"),
        (position(rivers=[1, 2, 3], options={"rivers": True}), "rivers"),
        (position(lava=["0,0"]), "only on terrain"),
        (position(lava=["1,0", "1,0"]), "more than once"),
        (position(hotspot="1,0"), "crater or on lava"),
        (position(raider="S2"), "raider"),
        (position(founder("keep 1,0"), raider="1,0"), "no fortification"),
        (position(founder(gold=11), founder(gold=10)), "supply of gold is 20"),
        (position(founder(gold=-1)), "hand"),
        (position(founder(cards="nelson", court="nelson")), "nelson cards is 1"),
        (position(founder(cards="joker")), "cards"),
        (position(founder(court="ewe")), "only leaders"),
        (position(founder("tower 1,0")), "kind"),
        (position(founder("village 1,0")), "cannot stand"),
        (position(founder("keep 0,0")), "cannot stand"),
        (position(founder("keep S2")), "cannot stand"),
        (position(founder("sloop 1,0")), "cannot stand"),
        (position(founder("bridge B10 B11")), "cannot stand"),
        (position(founder("road D11 E11"), **RIVERS), "cannot stand"),
        (position(founder("village D9"), founder("city D9")), "more than one piece"),
        (position(founder("village B10"), founder("city B11")), "second owner"),
        (position(founder("schooner S2 S2; sloop S2")), "no room"),
        (position(founder("capital D7 D9")), "limit of 1"),
        (position(founder("manned keep 1,0", court="sea_captain")), "every post"),
        (position(founder("distressed schooner S2")), "Only a warship"),
        (position(one("sloop", "S2", home="S2")), "is a harbour"),
        (position(founder("village D9", rubble="D9")), "Rubble cannot"),
        (position(founder(rubble="Z1")), "Rubble cannot"),
        (position(founder(rubble="D9") | {"phoenix": {"D9": 2}}), "Rubble cannot"),
        (position({"phoenix": {"D9": 14}}), "from 1 to 13"),
        (position({"phoenix": {"D9": 4}}, round=2), "from 5 to 17"),
        (position(founder(cannonball=-1)), "munitions"),
        (position({"munitions": {"ore": 1}}), "munitions"),
        (position({"bans": ["S2"]}), "bans"),
        (position({"pirate": "yes"}), "pirate"),
        (position(founder(cards="pirate_knight")), "cards"),
        (position(founder(cards="knight " * 15, court="pirate_knight")), "knight cards is 15"),
        (position(founder("village D9", pirate=True)), "village inland"),
        (position(founder("keep 3,0", pirate=True)), "keep inland"),
        (position(founder(rubble="D9", pirate=True)), "no inland rubble"),
        (position(founder("flagship S2 S4")), "limit of 1"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(given, because):
    with pytest.raises(Refused) as refusal:
        Match.from_position(given, seed=1)
    assert because in refusal.value.message
