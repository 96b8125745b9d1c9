"""The deck, and every card as it is played on its holder's turn."""

import pytest

from skerry.games.pyroclast.deck import CARDS
from tests.colony.helpers import assert_refused, log, public, seen, verbs
from tests.pyroclast.helpers import (
    AGNES,
    BASIC,
    BRAM,
    DOT,
    ELI,
    GOODS,
    RICH,
    build,
    choices,
    founder,
    hands,
    in_action,
    in_opening,
    modes,
    next_turn,
    offered,
    order,
    piece,
    pieces,
    play,
    raid,
    raids,
    reach,
    react,
    shown,
)

LEADERS = {
    "knight": (15, "knight land", ""),
    "brunor": (1, "knight land", ""),
    "king": (2, "knight royal land", "land_raid_3"),
    "queen": (2, "royal land", "free_raid_3"),
    "princess": (2, "royal land", "free_raid_2"),
    "prince": (2, "knight royal land", "land_raid_2"),
    "sea_captain": (2, "captain", "harbour_raid_2 rescue upgrade"),
    "knight_captain": (1, "captain knight land", "harbour_raid_2 rescue upgrade"),
    "nelson": (1, "captain knight royal land", "harbour_raid_2 rescue upgrade bump"),
    "fishy_captain": (6, "captain", "fish rescue"),
    "thief": (2, "royal land", "shuffle"),
    "jester": (2, "royal land", "jest jest_raid"),
    "zen_master": (2, "land", ""),
}
"""Each one's count, tags and own modes."""
PIRATES = {
    "pirate_captain": (2, "captain pirate", "upgrade plunder board rescue"),
    "pirate_queen": (2, "captain pirate royal land", "upgrade plunder board rescue"),
}
STIMULI = {
    **{"road_crew": 8, "ship_building": 6},
    **dict.fromkeys(("market_day", "embargo", "powder_keg", "kaboom", "fast_food"), 4),
    **dict.fromkeys(("tsunami", "ship_sails_in", "city_building", "keep_building"), 2),
    **dict.fromkeys(("cornucopia", "sheep_dog", "ewe", "fish_kill", "go_fish"), 2),
}


def playing(card, mode=None, held="", *others, **hand):
    return play(in_action(founder(held, cards=card, **hand), *others), card, mode)


@pytest.mark.rule("P28", "P118", "P121")
def test_the_deck():
    leaders = {name: row[0] for name, row in (LEADERS | PIRATES).items()}
    assert (sum(leaders.values()), sum(STIMULI.values())) == (44, 52)
    assert in_action().state.deck == leaders | STIMULI
    tags = {name: card.tags for name, card in CARDS.items() if card.tags and card.count}
    assert tags == {name: set(row[1].split()) for name, row in (LEADERS | PIRATES).items()}


@pytest.mark.rule("P6", "P57", "P118", "P119", "P149")
def test_a_card_is_bought_blind_scores_nothing_and_may_be_played_at_once():
    match = in_action(founder(ore=1, fleece=1, grain=1), founder(cards="king"), luck=["king"])
    match.act(AGNES, "buy_card")
    assert (match.chance.bags[0]["king"], hands(match)[AGNES], shown(match, "deck")) == (1, {}, 94)
    assert (log(match, AGNES), log(match)) == (["You bought a King."], ["Agnes bought a card."])
    assert public(match, "points")[AGNES] == 0
    assert public(play(match, "king", "court"), "points")[AGNES] == 0.25


@pytest.mark.rule("P118", "P119")
def test_nothing_is_bought_from_an_empty_deck():
    everything = " ".join(f"{name} " * card.count for name, card in CARDS.items())
    match = in_action(founder(**RICH), founder(cards=everything))
    assert_refused(match, AGNES, "buy_card", because="The deck is empty")


@pytest.mark.rule("P118", "P119", "P125", "D3")
def test_one_card_a_turn_before_or_after_the_roll_and_a_spent_one_is_gone():
    agnes = founder("village C3", cards="cornucopia cornucopia go_fish")
    match = in_opening(agnes, founder(cards="ewe"), rolls=[3] * 5)
    assert (modes(match, "go_fish"), choices(match, "play_card", BRAM)) == (set(), [])
    play(match, "cornucopia").act(AGNES, "roll")
    assert (shown(match, "spent"), public(match, "court")[AGNES]) == (["cornucopia"], [])
    assert_refused(match, AGNES, "play_card", because="Only one card a turn")
    for _ in range(4):
        next_turn(match)
    assert modes(match, "cornucopia")


@pytest.mark.rule("P120", "L2", "L8", "L15")
@pytest.mark.parametrize("card", LEADERS)
def test_a_leader_has_its_own_modes_and_the_common_ones(card):
    _, tags, own = LEADERS[card]
    common = {
        "court",
        *["land_raid_1"] * (card != "brunor"),
        *["harbour_raid_1"] * ("capt" in tags),
    }
    match = in_action(founder("schooner S2", cards=card), founder("distressed frigate S8"))
    assert modes(match, card) == common | set(own.split())
    assert public(play(match, card, "court"), "court")[AGNES] == [card]


@pytest.mark.rule("P120", "L10", "L11")
@pytest.mark.parametrize("card", PIRATES)
def test_so_has_a_pirates_leader(card):
    agnes = founder("frigate S2", cards=card, pirate=True, standard_keg=1)
    match = in_action(agnes, founder("distressed frigate S8"))
    common = {"court", "land_raid_1", "harbour_raid_1", "plant"}
    assert modes(match, card) == common | set(PIRATES[card][2].split())


@pytest.mark.rule("P41", "P42", "P120", "L1", "L3", "L4", "L5", "L6", "L7", "L8", "L9", "L14")
@pytest.mark.parametrize(
    ("card", "mode", "cells", "count"),
    [
        ("knight", "land_raid_1", {"3,0", "3,-1"}, 1),
        ("king", "land_raid_3", {"3,0", "3,-1"}, 3),
        ("prince", "land_raid_2", {"3,0", "3,-1"}, 2),
        ("jester", "jest_raid", {"3,0", "3,-1"}, 1),
        ("queen", "free_raid_3", None, 3),
        ("princess", "free_raid_2", None, 2),
        ("sea_captain", "harbour_raid_2", {"S3"}, 2),
        ("knight_captain", "harbour_raid_2", {"S3"}, 2),
        ("nelson", "harbour_raid_2", {"S3"}, 2),
        ("fishy_captain", "harbour_raid_1", {"S3"}, 1),
    ],
)
def test_a_leaders_raid(card, mode, cells, count):
    match = playing(card, mode, "keep 1,0", founder("village D14", ore=5))
    anywhere = {"0,0", *shown(match, "tiles")} - {"1,0"}
    assert raids(match)[BRAM] == (cells or anywhere)
    assert set(raids(match)) == ({BRAM, None} if cells else {BRAM, DOT, ELI})
    cell = min(raids(match)[BRAM])
    raid(match, cell, BRAM)
    assert hands(match)[:DOT] == [{"ore": count}, {"ore": 5 - count}]
    assert (shown(match, "raider"), public(match, "court")[AGNES]) == (cell, [card])


@pytest.mark.rule("P5", "P41")
def test_a_raid_takes_what_there_is():
    match = playing("king", "land_raid_3", "", founder("village D9", ore=1, gold=1))
    assert hands(raid(match, "1,0", BRAM))[:DOT] == [{"ore": 1, "gold": 1}, {}]


@pytest.mark.rule("P129", "P149", "D18")
def test_a_raid_is_drafted_in_private_and_can_be_cancelled():
    match = in_action(founder(cards="knight"), founder("village D9", fish=1))
    before = [(match.view(seat), match.decision(seat)) for seat in (BRAM, None)]
    play(match, "knight", "land_raid_1")
    assert [(match.view(seat), match.decision(seat)) for seat in (BRAM, None)] == before
    assert (match.events, verbs(match, AGNES)) == ([], {"raid", "cancel"})
    match.act(AGNES, "cancel")
    assert (match.events, modes(match, "knight")) == ([], {"land_raid_1", "court"})


@pytest.mark.rule("P67", "P76", "P122", "L7", "L8", "L9", "ST2", "D18")
@pytest.mark.parametrize("card", ["sea_captain", "knight_captain", "nelson", "ship_building"])
def test_a_card_upgrades_a_vessel_one_class_anywhere_for_nothing(card):
    match = playing(card, "upgrade", "sloop S2; schooner S3; frigate S6", founder("village D14"))
    assert [offered(match, f"build_{to}") for to in ("schooner", "frigate", "flagship")] == [
        {1},
        {2},
        {3},
    ]
    order(match, "build_frigate", "schooner S3")
    assert (piece(match, "frigate S3")["exempt"], shown(match, "now")["fed"]) == (True, [2])
    assert (hands(match), shown(match, "step")) == ([{}] * 4, "action")


@pytest.mark.rule("L9", "P122")
def test_nelson_makes_a_schooner_or_frigate_the_one_flagship():
    match = playing("nelson", "bump", "sloop S2; schooner S4; frigate S6 S8")
    assert (verbs(match, AGNES), offered(match, "build_flagship")) == (
        {"build_flagship"},
        {2, 3, 4},
    )
    order(match, "build_flagship", "schooner S4")
    assert "bump" not in modes(
        in_action(founder("flagship S2 ; frigate S4", cards="nelson")), "nelson"
    )


@pytest.mark.rule("P79", "P128", "L7", "L8", "L9", "L12")
@pytest.mark.parametrize("card", ["sea_captain", "knight_captain", "nelson", "fishy_captain"])
def test_a_captain_rescues_anywhere_for_nothing(card):
    match = playing(card, "rescue", "", founder("distressed flagship S8; frigate S2", cards="king"))
    assert offered(match, "rescue") == {1}
    order(match, "rescue", "flagship S8")
    assert (pieces(match, AGNES), shown(match, "step")) == (["flagship S8"], "action")


@pytest.mark.rule("L12", "P6")
def test_the_fishy_captain_fishes_alone_and_may_upgrade_a_sloop():
    match = playing(
        "fishy_captain", "fish", "village D15; sloop S8; schooner S8", founder("city H1")
    )
    assert (hands(match)[:DOT], verbs(match, AGNES)) == (
        [{"fish": 4}, {}],
        {"build_schooner", "done"},
    )
    declined = match.copy()
    declined.act(AGNES, "done")
    assert log(declined) == ["Agnes passed up the rest of the card."]
    order(match, "build_schooner", "sloop S8")
    assert shown(playing("fishy_captain", "fish", "village D15"), "step") == "action"


@pytest.mark.rule("L13", "P150", "E24")
def test_the_royal_thief_deals_all_hands_evenly_and_keeps_the_rest():
    match = playing("thief", "shuffle", "", founder(gold=2), {}, founder(fish=4), ore=9)
    assert (public(match, "goods_count"), shown(match, "raider")) == ([6, 3, 3, 3], "0,0")
    assert match.chance.bags[0] == {"ore": 9, "fish": 4, "gold": 2}
    assert [sum(hand.get(g, 0) for hand in hands(match)) for g in GOODS[4:]] == [9, 4, 2]
    assert [event["seat"] for event in seen(match, DOT) if "goods" in event] == [DOT]


@pytest.mark.rule("L14", "P119")
def test_the_jester_allows_any_number_of_cards_for_one_turn():
    agnes = founder(cards="jester jester knight knight cornucopia")
    match = in_action(agnes, founder(cards="knight knight"), rolls=[3])
    assert not choices(raid(play(match.copy(), "jester", "land_raid_1"), "0,0"), "play_card")
    for card, mode in (("jester", "jest"), ("knight", "court"), ("cornucopia", "take")):
        play(match, card, mode)
    next_turn(match)
    assert not choices(play(match, "knight", "court", BRAM), "play_card", BRAM)


@pytest.mark.rule("ST1", "P122")
def test_road_crew_places_two_roads_or_a_bridge():
    match = playing("road_crew", "roads", "village D15")
    build(match, "road", "D14-D15")
    build(match, "road", "D13-D14")
    assert (len(pieces(match, AGNES)), shown(match, "step")) == (3, "action")
    match = playing("road_crew", "bridge", "village D15")
    build(match, "bridge", "D14-D15")
    assert shown(match, "step") == "action"


@pytest.mark.rule("ST1", "P6", "P122")
def test_an_effect_is_done_as_far_as_it_can_be():
    fifteen = "road E1 E2 E3 E4 E5 E6 E7 E8 E9 E10 E11 E12 E13 E14 E15 D15"
    match = playing("road_crew", "roads", fifteen)
    build(match, "road", "D14-D15")
    assert shown(match, "step") == "action"


@pytest.mark.rule("P122")
def test_a_card_with_nothing_to_place_or_upgrade_is_not_offered():
    match = in_action(founder(cards="road_crew city_building keep_building"))
    assert_refused(match, AGNES, "play_card", because="None of your cards would do anything")
    assert modes(in_action(founder(cards="nelson")), "nelson") == {
        "harbour_raid_2",
        "harbour_raid_1",
        "land_raid_1",
        "court",
    }


@pytest.mark.rule("P42", "P63", "P120", "L7", "L10")
@pytest.mark.parametrize(("raider", "is_open"), [(None, True), ("S23", False)])
def test_a_harbour_raid_is_offered_only_while_the_raider_has_a_harbour_to_go_to(raider, is_open):
    forts = (f"keep S{n} S{n + 2}; castle S{n + 4}; palace S{n + 6}" for n in (1, 9))
    agnes = founder("keep S17 S19; castle S21", cards="sea_captain pirate_captain", pirate=True)
    match = in_action(agnes, *map(founder, forts), raider=raider)
    for card, own in (("sea_captain", "harbour_raid_2"), ("pirate_captain", "plunder")):
        assert modes(match, card) == {"court", "land_raid_1", *(own, "harbour_raid_1") * is_open}


@pytest.mark.rule("ST2", "P122")
def test_ship_building_places_up_to_four_sloops_anywhere_at_sea():
    match = in_action(founder(cards="ship_building"), founder("schooner S2 S2"), raider="S3")
    play(match, "ship_building", "sloops")
    assert offered(match, "build_sloop") == {f"S{n}" for n in range(24) if n != 2}
    build(match, "sloop", "S3")
    early = match.copy()
    early.act(AGNES, "done")
    for _ in range(3):
        build(match, "sloop", "S8")
    assert [shown(each, "step") for each in (early, match)] == ["action"] * 2
    assert [each["home"] for each in shown(match, "pieces")[2:]] == ["S3", None, None, None]


@pytest.mark.rule("ST3", "P5")
def test_market_day_takes_any_three_goods_that_the_bank_has():
    match = playing("market_day", None, "", founder(gold=18))
    assert_refused(match, AGNES, "take_goods", {"goods": {"gold": 3}}, because="at most 2")
    match.act(AGNES, "take_goods", {"goods": {"gold": 2, "fish": 1}})
    assert hands(match)[AGNES] == {"gold": 2, "fish": 1}


@pytest.mark.rule("ST4", "P125", "P128", "P150")
def test_an_embargo_takes_all_of_one_good_and_cannot_be_blocked():
    match = playing("embargo", None, "", founder(cards="king", gold=2, ore=1), founder(gold=1))
    assert offered(match, "name_good") == set(GOODS)
    match.act(AGNES, "name_good", {"good": "gold"})
    assert hands(match) == [{"gold": 3}, {"ore": 1}, {}, {}]
    assert log(match) == ["Agnes named Gold and took 2 from Bram and 1 from Dot."]


@pytest.mark.rule("ST7", "P47", "D4")
def test_a_tsunami_takes_all_fish_then_a_good_per_coastal_settlement_and_clears_harbours():
    others = founder("city H1 H3; village H5", fish=4, ore=1), founder("village D9", fish=1, ore=3)
    match = playing("tsunami", None, "capital B10; sloop S1", *others, fish=2, clay=2)
    assert (match.waiting, shown(match, "about")["due"]) == ([AGNES, BRAM], [1, 1, 0, 0])
    match.act(AGNES, "discard", {"goods": {"clay": 1}})
    match.act(BRAM, "discard", {"goods": {"ore": 1}})
    assert hands(match) == [{"clay": 1}, {}, {"ore": 3}, {}]
    assert pieces(match, AGNES) == ["capital B10", "sloop S2"]


@pytest.mark.rule("ST8", "X10", "X11", "P143")
def test_ship_sails_in_gives_a_flagships_rates_and_one_jump_for_a_turn():
    agnes = founder("schooner S1; distressed frigate S2", cards="ship_sails_in", **RICH)
    match = in_opening(agnes, founder("schooner S3 S3", **RICH), rolls=[3, 3])
    play(match, "ship_sails_in")
    assert not verbs(match, AGNES) & {"exchange", "jump"}
    match.act(AGNES, "roll")
    assert {each.args["rate"] for each in choices(match, "exchange")} >= {"X10", "X11"}
    assert reach(match, "schooner S1", "jump") == {f"S{n}" for n in range(5, 24, 2)}
    assert not reach(match, "frigate S2", "jump")
    order(match, "jump", "schooner S1", cell="S13")
    assert (piece(match, "schooner S13")["home"], choices(match, "jump")) == ("S13", [])
    assert reach(match, "schooner S13")
    match.act(AGNES, "end_turn")
    match.act(AGNES, "done")
    assert all("X10" not in match.view(seat)["rates"] for seat in (AGNES, BRAM))


@pytest.mark.rule("ST9", "P122")
def test_city_building_upgrades_a_village_or_a_city_within_the_limits():
    match = playing("city_building", None, "village D7; city D9")
    assert (offered(match, "build_city"), offered(match, "build_capital")) == ({"D7"}, {"D9"})
    match = playing("city_building", None, "village D7; city D9; capital D11")
    assert verbs(match, AGNES) == {"build_city"}


@pytest.mark.rule("ST10", "P67", "P122")
def test_keep_building_needs_no_leader():
    match = playing("keep_building", None, "village D9")
    assert offered(match, "build_keep") == {"1,0", "1,-1"}
    build(match, "keep", "1,0")
    assert piece(match, "keep 1,0")["exempt"]


@pytest.mark.rule("ST11", "P5")
def test_cornucopia():
    assert hands(playing("cornucopia"))[AGNES] == dict.fromkeys(BASIC, 1)
    assert "ore" not in hands(playing("cornucopia", None, "", founder(ore=30)))[AGNES]


@pytest.mark.rule("ST12")
def test_the_sheep_dog_shares_out_all_fleece():
    match = playing("sheep_dog", None, "", founder(fleece=9, ore=1), founder(fleece=1), fleece=1)
    assert hands(match) == [{"fleece": 5}, {"fleece": 2, "ore": 1}, {"fleece": 2}, {"fleece": 2}]


@pytest.mark.rule("ST13", "P126", "E25")
def test_the_ewe_doubles_fleece_and_locks_until_the_next_turn_begins():
    agnes = founder("village C3; frigate S2", cards="ewe", fleece=7)
    match = play(in_action(agnes, rolls=[7, 3, 3]), "ewe")
    assert hands(match)[AGNES] == {"fleece": 14}
    assert_refused(match, AGNES, "buy_shepherd", because="locked")
    match.act(AGNES, "end_turn")
    assert verbs(match, AGNES) == {"done"}
    match.act(AGNES, "done")
    assert piece(match, "frigate S2")["distress"]
    match.act(BRAM, "roll")
    match.act(AGNES, "discard", {"goods": {"fleece": 7}})
    raid(match, "0,0", seat=BRAM)
    next_turn(match)
    next_turn(match)
    assert public(match, "locked")[AGNES]
    match.act(ELI, "end_turn")
    assert not public(match, "locked")[AGNES]


@pytest.mark.rule("P126", "P129")
def test_a_locked_founder_makes_only_free_moves_and_is_robbed_unasked():
    agnes = founder("village B10; sloop S1; schooner S8", cards="jester ewe king", **RICH)
    match = in_opening(agnes, founder("city H1", cards="knight", ore=1), rolls=[11, 3])
    match.act(AGNES, "set_orders", {"orders": ["release_fish"]})
    play(play(match, "jester", "jest"), "ewe").act(AGNES, "roll")
    assert hands(match)[AGNES] == RICH | {"fleece": 18, "clay": 10}
    assert verbs(match, AGNES) == {"sail", "scuttle", "propose", "set_orders", "end_turn"}
    assert (reach(match, "schooner S8"), offered(match, "scuttle")) == (set(), {2, 3})
    assert not choices(match, "offer", BRAM)
    next_turn(match)
    raid(play(match, "knight", "land_raid_1", BRAM), "3,-2", AGNES, BRAM)
    assert (shown(match, "step"), public(match, "goods_count")[AGNES]) == ("action", 72)


@pytest.mark.rule("ST14")
def test_fish_kill():
    match = playing("fish_kill", None, "", founder(fish=3, ore=1), fish=2)
    assert (hands(match)[:DOT], match.state.bank["fish"]) == ([{}, {"ore": 1}], 50)


@pytest.mark.rule("ST16")
def test_fast_food_is_a_catch_with_no_discard_and_no_raider():
    match = playing("fast_food", None, "village B10", founder("village H1", ore=9))
    assert hands(match)[:DOT] == [{"fleece": 1, "grain": 1, "fish": 1}, {"ore": 9, "fish": 2}]
    assert (shown(match, "step"), shown(match, "raider")) == ("action", None)


@pytest.mark.rule("L14", "P133")
def test_a_block_stops_only_the_jesters_raid():
    match = in_action(founder(cards="jester ewe"), founder("village D9", cards="zen_master"))
    react(raid(play(match, "jester", "jest_raid"), "1,0", BRAM), bram="zen_master")
    assert (shown(match, "raider"), modes(match, "ewe")) == (None, {"double"})
