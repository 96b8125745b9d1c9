"""Eruptions, lava, food aid, rubble and the Shepherd."""

import pytest

from tests.colony.helpers import public, verbs
from tests.pyroclast.helpers import (
    AGNES,
    AWAY,
    BRAM,
    DOT,
    EAST,
    ELI,
    NE,
    NW,
    RICH,
    RIVERS,
    SE,
    SW,
    WEST,
    build,
    choices,
    corner,
    erupted,
    founder,
    hands,
    holder,
    in_action,
    in_opening,
    kinds,
    next_turn,
    offered,
    pieces,
    play,
    rolled,
    rubble,
    shown,
)

SHEPHERD = {"achievements": {"good_shepherd": DOT}, "shepherd_sales": 1}


@pytest.mark.rule("P45", "P46", "P48", "P49", "P53", "E4")
def test_an_eruption_strikes_a_tile_and_then_the_crater_pays():
    bram, dot = f"capital {corner('0,0 1,0 1,-1')}", f"city {corner('0,0 -1,0 -1,1')}"
    match = erupted(EAST, founder(AWAY), founder(bram), founder(dot), raider="0,0")
    assert [shown(match, key) for key in ("lava", "hotspot", "raider")] == [["1,0"], "1,0", None]
    assert shown(match, "tiles")["1,0"]["number"] == 10
    assert (rubble(match), pieces(match, BRAM)) == ({"D9": BRAM}, [])
    assert (hands(match), public(match, "points")) == ([{}, {}, {"gold": 2}, {}], [1, 0, 2, 0])


@pytest.mark.rule("P14", "P46")
def test_the_die_points_from_the_hotspot():
    ways = {NE: "2,-1", EAST: "2,0", SE: "1,1", SW: "0,1", WEST: "0,0", NW: "1,-1"}
    assert {w: shown(erupted(w, lava=["1,0"], hotspot="1,0"), "hotspot") for w in ways} == ways


@pytest.mark.rule("P46")
def test_the_order_of_an_eruption():
    match = erupted(EAST, founder("village D7; sloop S1", fish=1), founder("city D9"), raider="2,0")
    assert kinds(match) == ["roll", "raider", "cleared", "eruption", "food_aid", "earn"]


@pytest.mark.rule("P7", "P47")
def test_harbours_clear_oldest_first_clockwise_then_anticlockwise_or_not_at_all():
    agnes = founder("sloop S1; distressed frigate S1; sloop S1 S3 S7")
    bram = founder("schooner S2 S4 S4 S6; sloop S6 S6 S8 S8 S8 S8")
    match = erupted(WEST, agnes, bram)
    assert pieces(match, AGNES) == ["sloop S2", "frigate S0", "sloop S2", "sloop S3", "sloop S7"]
    assert (shown(match, "now")["sailed"], hands(match)[AGNES]) == ([], {})


@pytest.mark.rule("P26", "P49", "P106")
def test_lava_takes_all_that_is_on_the_tile_and_the_sloops_beside_it():
    lost = "city D14; village E14; road D13 D14; bridge D15 E15; palace 3,0; flagship 3,0"
    kept = "village C12; road C13 D14; keep S3 3,-1; schooner S4; sloop 1,0 S6"
    bram = founder("sloop 2,0 S4")
    match = erupted(EAST, founder(f"{lost};{kept}"), bram, lava=["2,0"], hotspot="2,0", **RIVERS)
    assert pieces(match, AGNES) == pieces(in_action(founder(kept), **RIVERS), AGNES)
    assert (pieces(match, BRAM), rubble(match)) == ([], {"D14": AGNES, "E14": AGNES})
    assert (len(shown(match, "harbours")), len(shown(match, "tiles"))) == (12, 36)


@pytest.mark.rule("P50", "P54", "E7")
def test_the_crater_and_old_lava_are_struck_again_and_the_tile_left_is_unharmed():
    agnes = founder("city D7; village D11 E9", rubble="E8")
    match = erupted(WEST, agnes, lava=["1,0"], hotspot="1,0")
    assert (pieces(match, AGNES), hands(match)[AGNES]) == (["village D11"], {})
    assert (list(rubble(match)), shown(match, "lava")) == (["E8", "D7", "E9"], ["1,0"])
    match = erupted(EAST, founder("village D11"), lava=["1,0"])
    assert (list(rubble(match)), shown(match, "lava")) == (["D11"], ["1,0"])


@pytest.mark.rule("P47", "P51", "P52", "E6")
def test_lava_that_meets_the_sea_sinks_only_the_sloops_in_that_cell():
    agnes = founder("sloop S3; schooner S3; village D15; sloop S5")
    match = erupted(EAST, agnes, founder(fish=2), lava=["3,0"], hotspot="3,0")
    assert pieces(match, AGNES) == ["schooner S4", "village D15", "sloop S6"]
    assert (shown(match, "hotspot"), shown(match, "lava")) == ("3,0", ["3,0"])
    assert hands(match)[AGNES] == {"fish": 2}


@pytest.mark.rule("P52", "E5")
@pytest.mark.parametrize(("turn", "fish"), [(AGNES, [0, 4, 0, 2]), (DOT, [0, 3, 0, 3])])
def test_food_aid_is_dealt_round_the_victims_in_turn_order(turn, fish):
    others = founder("road D10 D11", fish=1), founder("village H1", fish=2), founder("village E11")
    match = erupted(EAST, founder(AWAY, fish=3), *others, turn=turn)
    assert [hand.get("fish", 0) for hand in hands(match)] == fish


@pytest.mark.rule("P52")
def test_with_no_victim_no_fish_move():
    assert hands(erupted(EAST, founder(AWAY, fish=3)))[AGNES] == {"fish": 3}


@pytest.mark.rule("P53")
def test_rubble_earns_nothing_owns_nothing_and_stands_in_nobodys_way():
    agnes = founder("village D12; road D12 D13 D14", **RICH)
    match = rolled(10, agnes, founder(rubble="D14"))
    assert (hands(match)[BRAM], public(match, "points")[BRAM]) == ({}, 0)
    assert public(match, "measures")[BRAM]["harbour_master"] == 0
    build(match, "road", "D14-D15")
    assert offered(match, "build_village") == {"D14", "D15"}


@pytest.mark.rule("P55", "P61")
def test_only_its_former_owner_builds_on_rubble_with_no_road():
    agnes = founder("village D7", rubble="D8 D10 D11", timber=1, clay=1, fleece=1, grain=1)
    match = in_action(agnes, founder(rubble="D9 D12 E11 D13"))
    assert offered(match, "build_village") == {"D10", "D11"}
    build(match, "village", "D11")
    assert (set(rubble(match)), hands(match)[AGNES]) == ({"D8", "D9", "D13"}, {})


@pytest.mark.rule("P55")
def test_a_bridge_keeps_the_rubble_at_its_far_end():
    match = in_action(founder(f"{AWAY}; bridge D15 E15", **RICH), founder(rubble="D14 D15 E15"))
    build(match, "village", "D15")
    assert rubble(match) == {"E15": BRAM}


@pytest.mark.rule("P45", "P56", "P139", "D9", "E8")
def test_the_shepherd_cancels_an_eruption_and_the_crater_still_pays():
    founders = founder("city D9; sloop S1", fish=2), founder(fleece=13), founder(fleece=1)
    match = rolled(2, *founders, raider="2,0", rolls=[3], **SHEPHERD)
    match.act(DOT, "calm")
    assert hands(match)[: DOT + 1] == [{"fish": 2, "gold": 2}, {"fleece": 13}, {}]
    assert (pieces(match, AGNES), shown(match, "raider")) == (["city D9", "sloop S1"], "2,0")
    next_turn(match)
    match.act(BRAM, "buy_shepherd")
    assert (holder(match, "good_shepherd"), hands(match)[BRAM].get("fleece")) == (BRAM, None)


@pytest.mark.rule("P45")
def test_a_calmed_crater_with_the_raider_on_it_pays_nothing():
    match = rolled(2, founder("city D9"), {}, founder(fleece=1), raider="0,0", **SHEPHERD)
    match.act(DOT, "calm")
    assert hands(match)[AGNES] == {}


@pytest.mark.rule("P56", "D9")
def test_the_shepherd_steers_for_a_fleece_or_leaves_it_to_the_die():
    match = rolled(12, founder(AWAY), {}, founder(fleece=1), luck=[EAST], **SHEPHERD)
    steered = match.copy()
    steered.act(DOT, "steer", {"direction": SW})
    assert (shown(steered, "hotspot"), hands(steered)[DOT]) == ("-1,1", {})
    match.act(DOT, "let_flow")
    assert (shown(match, "hotspot"), hands(match)[DOT]) == ("1,0", {"fleece": 1})


@pytest.mark.rule("P56", "P151", "D9", "D14")
def test_a_shepherd_with_no_fleece_is_asked_and_may_make_one_offer_to_the_active_founder():
    match = rolled(2, founder(AWAY, fleece=1), {}, founder(ore=2), **SHEPHERD)
    assert verbs(match, DOT) == {"let_flow", "offer"}
    assert offered(match, "offer", DOT) == {AGNES}
    match.act(DOT, "offer", {"to": AGNES, "give": {"ore": 1}, "get": {"fleece": 1}})
    assert (match.waiting, verbs(match, AGNES)) == ([DOT], {"accept", "decline"})
    match.act(AGNES, "accept", {"seat": DOT})
    assert verbs(match, DOT) == {"calm", "steer", "let_flow"}


@pytest.mark.rule("P56")
def test_an_active_shepherd_may_ask_everyone_and_the_offer_ends_with_the_choice():
    match = rolled(2, {}, {}, founder(AWAY, ore=2), turn=DOT, luck=[EAST], **SHEPHERD)
    match.act(DOT, "offer", {"to": "all", "give": {"ore": 1}, "get": {"fleece": 1}})
    assert all(choices(match, "decline", seat) for seat in (AGNES, BRAM, ELI))
    match.act(DOT, "let_flow")
    assert shown(match, "offers") == []


@pytest.mark.rule("ST6", "P45", "P128")
def test_the_kaboom_card_erupts_and_does_not_replace_the_roll():
    agnes, bram = founder("village D7", cards="kaboom"), founder("city D11", cards="zen_master")
    match = play(in_opening(agnes, bram, luck=[EAST]), "kaboom")
    assert (rubble(match), hands(match)[AGNES]) == ({"D11": BRAM}, {"gold": 1})
    assert "roll" in verbs(match, AGNES)
    assert play(in_action(agnes, **SHEPHERD), "kaboom").waiting == [DOT]
