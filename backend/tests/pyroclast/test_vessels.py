"""Berths, sailing, feeding, rescue and the voyage round the island."""

import pytest

from tests.colony.helpers import assert_refused, public, verbs
from tests.pyroclast.helpers import (
    AGNES,
    BRAM,
    DOT,
    RICH,
    RIVERS,
    WEST,
    build,
    choices,
    founder,
    hands,
    holder,
    in_action,
    modes,
    next_turn,
    offered,
    order,
    piece,
    pieces,
    play,
    reach,
    shown,
)

CREW = "nelson king knight"


def sea(*numbers):
    return {f"S{number}" for number in numbers}


def voyage(match, name):
    return piece(match, name)["home"], piece(match, name)["tally"]


def voyaging(vessel, home, tally, **rest):
    agnes = founder(vessel, **rest)
    agnes["pieces"][0] |= {"home": home, "tally": tally}
    return agnes


@pytest.mark.rule("P43", "P70", "P71")
def test_a_sloop_is_launched_in_your_open_harbour_with_room_and_may_sail_at_once():
    agnes = founder("village B10 D14 E14; keep S1", **RICH)
    match = in_action(agnes, founder("schooner S1 S5 S5; sloop S1"), raider="S3")
    assert offered(match, "build_sloop") == {"S1"}
    for cell, because in (("S3", "closed"), ("S5", "full"), ("S7", "not a harbour of yours")):
        assert_refused(match, AGNES, "build_sloop", {"cell": cell}, because=because)
    build(match, "sloop", "S1")
    assert not choices(match, "build_sloop")
    assert [set(each.fields[0].options) for each in choices(match, "sail")] == [sea(0, 2)]


@pytest.mark.rule("P43", "P64", "P70", "P72")
def test_a_paid_upgrade_needs_an_open_harbour_that_has_room_and_does_not_bar_you():
    agnes = founder("sloop S1 S2 S3 S5 S7", court=CREW, **RICH)
    match = in_action(agnes, founder("keep S5; schooner S7; sloop S7"), raider="S3")
    assert offered(match, "build_schooner") == {1}
    causes = {2: "open harbour", 3: "open harbour", 4: "permit", 5: "with room", 7: "not a Sloop"}
    for vessel, because in causes.items():
        assert_refused(match, AGNES, "build_schooner", {"vessel": vessel}, because=because)


@pytest.mark.rule("P66")
def test_the_vessel_that_is_in_harbour_must_be_the_one_that_can_be_manned():
    match = in_action(founder("manned schooner S2; schooner S1", court="sea_captain", **RICH))
    assert_refused(match, AGNES, "build_frigate", {"vessel": 2}, because="open harbour")


@pytest.mark.rule("P72", "P76")
def test_upgrades_in_an_opponents_harbour_pay_its_owner_and_a_new_warship_is_fed():
    match = in_action(founder("sloop S3", court=CREW, **RICH), founder("village D14"))
    for kind in ("schooner", "frigate", "flagship"):
        match.act(AGNES, f"build_{kind}", {"vessel": 1})
    assert hands(match)[BRAM] == {"timber": 5, "fleece": 5, "ore": 5, "gold": 2}
    match.act(AGNES, "end_turn")
    assert (match.waiting, piece(match, "flagship S3")["distress"]) == ([BRAM], False)


@pytest.mark.rule("P76")
def test_a_frigate_made_a_flagship_is_as_hungry_as_before():
    match = in_action(founder("frigate S3", court=CREW, **RICH))
    order(match, "build_flagship", "frigate S3")
    assert offered(match, "feed") == {1}


@pytest.mark.rule("P15", "P57", "P73")
@pytest.mark.parametrize(
    ("kind", "sails"), [("sloop", 1), ("schooner", 2), ("frigate", 3), ("flagship", 4)]
)
def test_a_vessel_sails_its_distance_either_way(kind, sails):
    cells = sea(*(step % 24 for step in range(-sails, sails + 1) if step))
    assert reach(in_action(founder(f"{kind} S0", fish=1)), f"{kind} S0") == cells


@pytest.mark.rule("P43", "P73")
def test_a_vessel_sails_once_a_turn_even_if_upgraded():
    agnes = founder("sloop S0 S2 S8", court=CREW, **RICH)
    match = in_action(agnes, raider="S3", rolls=[3] * 4)
    assert_refused(match, AGNES, "sail", {"vessel": 1, "cell": "S2"}, because="at most 1")
    order(match, "sail", "sloop S0", cell="S1")
    order(match, "sail", "sloop S2", cell="S3")
    order(match, "build_schooner", "sloop S1")
    assert_refused(match, AGNES, "sail", {"vessel": 1, "cell": "S2"}, because="once a turn")
    for _ in range(4):
        next_turn(match)
    assert (reach(match, "schooner S1"), reach(match, "sloop S3")) == (sea(23, 0, 2, 3), sea(2, 4))


@pytest.mark.rule("P70", "P74", "P122", "E9")
def test_a_cell_without_room_can_be_neither_entered_nor_passed():
    agnes = founder("schooner S5; sloop S5", cards="ship_building", fish=1)
    match = in_action(agnes, founder("frigate S6; sloop S6"))
    assert reach(match, "schooner S5") == sea(3, 4)
    order(match, "sail", "sloop S5", cell="S6")
    play(match, "ship_building", "upgrade")
    assert verbs(match, AGNES) == {"build_frigate"}
    own = in_action(founder("flagship S5; schooner S6 S6", fish=1))
    assert reach(own, "flagship S5") == sea(1, 2, 3, 4)


@pytest.mark.rule("P25", "P26", "P70")
def test_a_river_is_entered_at_its_mouth_holds_one_vessel_a_tile_and_outlasts_lava():
    match = in_action(founder("flagship S3; sloop 0,-1", fish=1), lava=["2,0"], **RIVERS)
    assert reach(match, "flagship S3") == sea(23, 0, 1, 2, 4, 5, 6, 7) | {"3,0", "2,0", "1,0"}
    assert reach(match, "sloop 0,-1") == {"0,-2"}
    match = in_action(founder("flagship S4", fish=1), founder("sloop 2,0"), **RIVERS)
    assert {cell for cell in reach(match, "flagship S4") if "," in cell} == {"3,0"}


@pytest.mark.rule("P74", "E29")
def test_only_a_sloop_passes_under_a_bridge():
    match = in_action(founder("sloop S4 S4; schooner S4; bridge D15 E15", fish=1), **RIVERS)
    assert reach(match, "schooner S4") == sea(2, 3, 5, 6)
    order(match, "sail", "sloop S4", cell="3,0")
    assert reach(match, "sloop S4") == sea(3, 5)
    for name, because in (("sloop S4", "with room."), ("schooner S4", "under no Bridge.")):
        args = {"vessel": piece(match, name)["id"], "cell": "3,0"}
        args |= {"food": "fish"} if name == "schooner S4" else {}
        assert_refused(match, AGNES, "sail", args, because=because)


@pytest.mark.rule("P2", "P75")
def test_a_sloop_sails_free_and_a_schooner_for_any_one_food():
    match = in_action(founder("sloop S0; schooner S8", **RICH))
    assert [each.fields[1:] and set(each.fields[1].options) for each in choices(match, "sail")] == [
        (),
        {"fish", "grain", "fleece"},
    ]
    order(match, "sail", "sloop S0", cell="S1")
    order(match, "sail", "schooner S8", cell="S10", food="grain")
    assert hands(match)[AGNES] == RICH | {"grain": 8}


@pytest.mark.rule("P75", "P76")
def test_one_ration_covers_a_warships_sailing_and_upkeep():
    match = in_action(founder("frigate S0 S8", fish=3))
    order(match, "feed", "frigate S0", food="fish")
    order(match, "sail", "frigate S0", cell="S3")
    order(match, "sail", "frigate S8", cell="S11", food="fish")
    assert_refused(match, AGNES, "feed", because="No warship is hungry")
    match.act(AGNES, "end_turn")
    assert (match.waiting, hands(match)[AGNES]) == ([BRAM], {"fish": 1})


@pytest.mark.rule("P6", "P74", "P75", "P78")
@pytest.mark.parametrize(
    ("fleet", "because"),
    [
        ("", "No vessel."),
        ("schooner S8", "Needs Fish, Grain or Fleece"),
        ("frigate S8", "Needs Fish, Grain or Fleece"),
        ("distressed frigate S8", "must be fed first"),
        ("sloop S1", "block the way"),
    ],
)
def test_a_fleet_that_cannot_sail_is_told_why(fleet, because):
    match = in_action(founder(fleet), founder("schooner S0 S0 S2 S2"))
    assert_refused(match, AGNES, "sail", because=because)


@pytest.mark.rule("P36", "P76", "P77", "P151", "D13")
def test_warships_left_unfed_at_upkeep_are_in_distress_until_fed():
    match = in_action(founder("frigate S0 S8; schooner S4", fish=1, grain=1), rolls=[3] * 4)
    match.act(AGNES, "end_turn")
    assert offered(match, "feed") == {1, 2}
    order(match, "feed", "frigate S0", food="fish")
    match.act(AGNES, "done")
    assert [each["distress"] for each in shown(match, "pieces")] == [False, True, False]
    match.act(BRAM, "roll")
    for _ in range(3):
        next_turn(match)
    order(match, "feed", "frigate S8", food="grain")
    assert reach(match, "frigate S8")
    match.act(AGNES, "end_turn")
    assert verbs(match, AGNES) == {"done"}
    match.act(AGNES, "done")
    assert [each["distress"] for each in shown(match, "pieces")] == [True, False, False]


@pytest.mark.rule("P78")
def test_a_vessel_in_distress_does_nothing_but_take_up_room():
    fleet = "village D7; distressed frigate S3 S3; schooner S2"
    match = in_action(founder(fleet, court=CREW, cards="ship_building", **RICH))
    assert not verbs(match, AGNES) & {"build_flagship", "build_village"}
    assert (reach(match, "frigate S3"), reach(match, "schooner S2")) == (set(), sea(0, 1))
    assert (set(match.view(AGNES)["rates"]), modes(match, "ship_building")) == (
        {"X1", "X2", "X3"},
        {"sloops"},
    )
    assert public(match, "points")[AGNES] == 2
    assert public(match, "measures")[AGNES]["largest_navy"] == 2


@pytest.mark.rule("P67", "P76", "P78", "P79", "P128", "P143", "E11")
def test_a_harbours_owner_rescues_the_warship_left_unfed_in_it():
    bram = voyaging("manned frigate S3", "S1", 2, court="sea_captain", cards="king")
    match = in_action({}, bram, founder("village D14", grain=1), turn=BRAM, rolls=[3])
    match.act(BRAM, "end_turn")
    match.act(BRAM, "done")
    assert public(match, "points")[BRAM] == 0.25
    assert public(match, "measures")[BRAM]["largest_navy"] == 0
    match.act(DOT, "roll")
    order(match, "rescue", "frigate S3", DOT, food="grain")
    ship = piece(match, "frigate S3")
    assert (ship["seat"], ship["exempt"], ship["distress"]) == (DOT, True, False)
    assert (voyage(match, "frigate S3"), hands(match)[DOT]) == (("S3", 0), {})
    match.act(DOT, "sail", {"vessel": ship["id"], "cell": "S6"})


@pytest.mark.rule("P57", "P79", "E11")
@pytest.mark.parametrize(
    ("fleet", "rescues"),
    [
        ("sloop S3", True),
        ("sloop S2; village D15", False),
        ("distressed flagship S3", False),
        ("village D14; frigate S8 S8", False),
    ],
)
def test_a_rescue_needs_a_sound_vessel_there_and_a_piece_to_spare(fleet, rescues):
    match = in_action(founder(fleet, fish=1), founder("distressed frigate S3"))
    assert bool(choices(match, "rescue")) == rescues
    if not rescues:
        args = {"vessel": piece(match, "frigate S3")["id"], "food": "fish"}
        assert_refused(match, AGNES, "rescue", args, because="A rescue takes")


@pytest.mark.rule("P61", "P80")
@pytest.mark.parametrize(
    ("ship", "sites"),
    [
        ("frigate S3", {"D14", "D15"}),
        ("flagship S4", {"D15", "E15"}),
        ("schooner S3", set()),
        ("frigate 3,0", set()),
    ],
)
def test_a_warship_at_sea_founds_a_village_on_its_coast(ship, sites):
    match = in_action(founder(f"village C12; {ship}", **RICH), **RIVERS)
    assert offered(match, "build_village") == sites
    if sites:
        build(match, "village", "D15")
        assert (pieces(match, AGNES)[1:], hands(match)[AGNES]["clay"]) == ([ship, "village D15"], 8)


@pytest.mark.rule("P142", "E26")
def test_there_and_back_is_no_voyage():
    match = in_action(voyaging("flagship S5", "S1", 4, fish=1))
    order(match, "sail", "flagship S5", cell="S1", food="fish")
    assert (voyage(match, "flagship S1"), holder(match, "circumnavigator")) == (("S1", 0), None)


@pytest.mark.rule("P47", "P142", "E26")
def test_an_eruption_helps_a_sloop_on_its_way_round():
    match = in_action(voyaging("sloop S23", "S1", 22, cards="kaboom"), luck=[WEST])
    play(match, "kaboom")
    assert (voyage(match, "sloop S0"), holder(match, "circumnavigator")) == (("S1", 23), None)
    order(match, "sail", "sloop S0", cell="S1")
    assert (holder(match, "circumnavigator"), public(match, "points")[AGNES]) == (AGNES, 2)


@pytest.mark.rule("P135", "P142")
@pytest.mark.parametrize(("held", "winner"), [({}, AGNES), ({"circumnavigator": DOT}, DOT)])
def test_the_first_to_pass_home_either_way_round_keeps_the_award(held, winner):
    match = in_action(voyaging("frigate S2", "S1", -23, fish=1), achievements=held)
    order(match, "sail", "frigate S2", cell="S23", food="fish")
    assert voyage(match, "frigate S23") == ("S1", -26)
    match.act(AGNES, "scuttle", {"piece": 1})
    assert holder(match, "circumnavigator") == winner


@pytest.mark.rule("P142", "P143")
def test_home_is_the_first_harbour_entered_and_rivers_and_upgrades_add_nothing():
    match = in_action(founder("flagship S2", cards="sea_captain", fish=1), **RIVERS)
    order(match, "sail", "flagship S2", cell="2,0", food="fish")
    assert voyage(match, "flagship 2,0") == ("S3", 1)
    match = in_action(voyaging("sloop S7", "S1", 6, court="knight", **RICH))
    order(match, "build_schooner", "sloop S7")
    assert voyage(match, "schooner S7") == ("S1", 6)
