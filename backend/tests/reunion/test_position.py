"""Starting in mid-game, from the named positions or any other, and loading a saved match."""

from collections import Counter

import pytest

from skerry import Match, Refused
from skerry.engine.game import find_game
from tests.colony.helpers import hand, public, verbs
from tests.reunion.helpers import (
    ADA,
    ANN,
    REWARD,
    SHIP,
    UNITED,
    Luck,
    berths,
    build,
    founder,
    in_action,
    kinds,
    position,
    reloaded,
    sites,
    tile,
    tiles,
    unions,
)

REUNION = find_game("reunion")
BARE = {"game": "reunion", "founders": [{}] * 4}


def load(name, seed=1):
    return Match.from_position(REUNION.position(name), seed=seed)


@pytest.mark.parametrize("name", REUNION.position_names())
def test_a_named_position_is_a_whole_chart_in_mid_game(name):
    match = load(name)
    view = match.view(None)
    assert view == load(name, seed=2).view(None)
    for cells in view["homes"].values():
        mix = Counter(view["tiles"][cell]["kind"] for cell in cells)
        assert mix == {"timber": 3, "clay": 2, "fleece": 3, "grain": 3, "ore": 2}
    assert (match.waiting, view["step"]) == ([ANN], "opening" if name == "lesson" else "action")


def test_voyage():
    match = load("voyage")
    assert verbs(match, ANN) >= {"build_ship", "build_road", "build_settlement", "build_city"}
    assert sites(match, ANN, "play_card") == {"patrol", "road_crew"}
    assert berths(match).keys() == {"D10-D11", "D10-E10"}
    assert (tile(match, "3,2"), "D9" in public(match, "settlements")[ANN]) == (("gold", 5), True)
    build(match, "ship", "E10-E11")
    assert "discover" in kinds(match)


def test_meeting():
    match = load("meeting")
    assert (public(match, "points")[::2], unions(match)) == ([9, 8], [None, None])
    build(match, "ship", "D12-D13")
    assert (unions(match), match.result) == (["D13", None], None)


def test_armada():
    match = load("armada")
    view = match.view(None)
    assert (match.seats, unions(match)) == (8, ["D12", None, None, None])
    assert all([*view["raiders"], view["pirate"], *public(match, "ships")])


def test_a_bare_position_is_dealt_its_home_islands():
    view = Match.from_position(BARE, seed=1).view(None)
    assert Counter(each["kind"] for each in view["tiles"].values())["unknown"] == 25
    assert (view["raiders"], view["pirate"], view["phase"]) == ([None, None], None, "opening")
    assert tile(Match.from_position(BARE | {"tiles": tiles("3,2 gold 5")}), "3,2") == ("gold", 5)


@pytest.mark.rule("R44", "R46")
def test_partners_who_connect_in_a_position_are_united_with_one_hand():
    ann, ada = founder(ships="C8 C9", hand={"ore": 1}), founder("C8", hand={"ore": 2})
    match = reloaded(in_action(ann, {}, ada))
    assert (unions(match), hand(match, ADA)) == (["C8", None], {"ore": 3})
    assert public(match, "rates")[ANN]["ore"] == 3


@pytest.mark.parametrize(
    ("given", "because"),
    [
        (BARE | {"founders": [{}] * 5}, "4, 6 or 8 founders"),
        (BARE | {"unions": [None]}, "one for each of 2 teams"),
        (BARE | {"unions": ["Z1", None]}, "no corner"),
        (BARE | {"raiders": ["0,0"]}, "raiders"),
        (BARE | {"raiders": ["6,6", None]}, "for the raider"),
        (BARE | {"raider": "0,0"}, "raider"),
        (BARE | {"pirate": "3,2"}, "known sea cell"),
        (BARE | {"pirate": "6,-1"}, "on the rim beside land"),
        (BARE | {"pirate": "0,-2"}, "on the rim beside land"),
        (BARE | {"harbours": {"B1-B2": "any"}}, "harbours must be whole"),
        (BARE | {"tiles": tiles("0,0 ore 5")}, "tiles must be whole"),
        (BARE | {"founders": [founder(ships="C9 D9")] + [{}] * 3}, "would have turned up"),
        (position(found="0,0 gold 5"), "unknown kind"),
        (position(found="4,0 ore 5"), "always sea"),
        (position(found="3,2 sea 5"), "cannot have a number"),
        (position(found="3,2 ore 7"), "but not 7"),
        (position(found="3,2 timber 5; 4,2 timber 6"), "only 1 timber"),
        (position(found="3,2 ore 5; 4,2 clay 5"), "each number only once"),
        (position(founder(ships="C6 C7")), "no flank of known sea"),
        (position(founder(roads="C8 C9")), "no flank of land"),
        (position(founder("C9")), "touches no land"),
        (position(founder(ships="C7 C8", roads="C7 C8")), "more than one piece"),
        (position({"ships": ["C7-C9"]}), "no edge"),
        (position(founder("C7"), {}, founder("C8")), "distance rule"),
        (position({"hand": {"ore": 20}}, {"hand": {"ore": 19}}), "supply is 38"),
        (
            position(founder(cities="A1 A3 A5 A7 A9"), {}, founder(cities="H15 H17 H19 H21")),
            "city supply of 8",
        ),
    ],
)
def test_a_position_that_breaks_the_rules_is_refused_with_its_cause(given, because):
    with pytest.raises(Refused, match=because):
        Match.from_position(given)


@pytest.mark.parametrize(
    ("where", "value", "because"),
    [
        (["unions"], [], "damaged"),
        (["unions"], [None], "teams do not fit"),
        (["pirate"], "0,0", "known sea cell"),
        (["new_ships"], ["A1-A2"], "counts as new"),
        (["founders", ANN, "route"], 5, "route length"),
        (["stack", -1, "seat"], 4, "its gold step"),
        (["stack", -1, "count"], 7, "its gold step"),
        (["stack", -2], {"step": "reward", "cell": "0,0"}, "its reward step"),
        (["stack", -2], {"step": "discover", "cell": "3,2"}, "steps do not fit|its discover step"),
        (["chart", "tiles", "3,2"], {"kind": "unknown", "number": None}, "would have turned up"),
    ],
)
def test_damage_to_a_saved_match_is_refused_with_its_cause(where, value, because):
    ann = founder("C8", ships="C8 C9", hand=SHIP)
    match = in_action(ann, options=REWARD, unions=UNITED, chance=Luck("gold", 5))
    build(match, "ship", "C9-D9")
    saved = reloaded(match).dump()
    holder = saved["state"]
    for key in where[:-1]:
        holder = holder[key]
    holder[where[-1]] = value
    with pytest.raises(Refused, match=because):
        Match.load(saved)


def test_a_saved_team_with_two_hands_is_refused():
    saved = in_action({"hand": {"ore": 1}}, unions=UNITED).dump()
    west, _, east, _ = saved["state"]["founders"]
    west["hand"], east["hand"] = east["hand"], west["hand"]
    with pytest.raises(Refused, match="two hands"):
        Match.load(saved)


def test_a_saved_match_that_is_united_during_setup_is_refused():
    saved = Match("reunion", 4, seed=1).dump()
    saved["state"]["unions"][0] = "D11"
    with pytest.raises(Refused, match="united before the setting up is over"):
        Match.load(saved)
