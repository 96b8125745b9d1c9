"""The expert's judgement, in positions where the right move is plain."""

from random import Random

import pytest

from skerry import Move, Sight
from skerry.engine.events import Event
from skerry.games.colony.bots.expert.bot import ExpertFounder
from tests.colony.bots.helpers import Table, verbs
from tests.colony.helpers import (
    ANN,
    ANY_TIME,
    BEN,
    CITY,
    CY,
    EIGHT_POINTS,
    NINE_POINTS,
    ROAD,
    SETTLEMENT,
    in_action,
    in_opening,
    path,
    playing,
    rolled,
)


def test_it_plans_a_whole_turn_through_the_bank_to_win():
    ann = {**NINE_POINTS, "hand": {"timber": 6, "clay": 2, "fleece": 1, "grain": 1}}
    table = Table(in_action({**ann, "roads": ["D10-D11"]}))
    assert table.reason() == "It wins the game, with 1 more move."
    assert verbs(table.turn()) == ["build_road", "build_settlement"]
    table = Table(
        in_action({**ann, "hand": {"timber": 9, "grain": 1}, "roads": path("D9 D10 D11")})
    )
    assert verbs(table.turn()) == ["bank_trade", "bank_trade", "build_settlement"]
    assert table.match.result["winners"] == [ANN]


def test_it_builds_three_roads_in_a_row_for_a_winning_route():
    ann = {**EIGHT_POINTS, "roads": path("F1 F2 F3"), "hand": {"timber": 3, "clay": 3}}
    table = Table(in_action(ann))
    assert verbs(table.turn()) == ["build_road"] * 3
    assert table.match.result["winners"] == [ANN]


def test_it_uses_a_harbour_in_the_turn_that_it_gains_it():
    hand = {**SETTLEMENT, "ore": 7}
    ann = {"cities": ["F1", "F3", "F5"], "settlements": ["B6", "D11"], "hand": hand}
    table = Table(in_action({**ann, "roads": path("B6 B7 B8")}))
    assert verbs(table.turn()) == ["build_settlement", "bank_trade", "bank_trade", "build_city"]
    assert table.match.result["winners"] == [ANN]


def test_it_upgrades_the_settlement_that_earns_most():
    table = Table(in_action({"settlements": ["A4", "E4"], "hand": CITY}))
    assert table.advise().move == Move("build_city", {"corner": "E4"})
    assert table.reason().startswith("It scores a point and doubles Clay, Grain and Ore")


def test_a_site_is_more_pressing_once_a_rival_has_reached_it():
    ann = {"settlements": ["D6"], "roads": path("C4 C5 D5 D6 D7 D8"), "hand": SETTLEMENT}
    rival = {"settlements": ["D10"], "roads": path("D10 D9 D8")}
    lesser = Move("build_settlement", {"corner": "D8"})
    safe, raced = (Table(in_action(ann, each)).advise(instead_of=lesser) for each in ({}, rival))
    assert safe.move.args == {"corner": "C4"}
    assert raced.margin < safe.margin - 0.1


def test_it_does_not_sit_on_a_hand_that_a_seven_would_halve():
    table = Table(in_action({"settlements": ["E4"], "hand": {"timber": 10}}))
    table.turn()
    assert sum(table.match.view(ANN)["hand"].values()) <= 7


def test_it_discards_what_leaves_it_a_city():
    table = Table(rolled(7, {"settlements": ["E4"], "hand": {**CITY, "timber": 4}}))
    assert table.advise().move == Move("discard", {"goods": {"timber": 4}})
    assert table.reason() == "What is left goes furthest toward a city."


def test_the_raider_goes_to_the_leader_and_never_to_its_own_tiles():
    leader = {"cities": ["C10", "D11", "F7"], "hand": {"ore": 2}}
    trailer = {"settlements": ["B4"], "hand": {"ore": 2}}
    table = Table(rolled(7, {"settlements": ["E4"]}, trailer, leader))
    assert table.advise().move == Move("move_raider", {"tile": "2,0"})
    assert table.reason() == "It stops Ore for Cy on 5 rolls in 36. Cy is the greatest danger."


def test_it_robs_the_rival_whom_it_saw_take_the_good_that_it_needs():
    ann = {"settlements": ["E4"], "hand": {"grain": 2, "ore": 2}}
    for holder, other in ((BEN, CY), (CY, BEN)):
        rivals = [{"settlements": [corner]} for corner in ("B3", "B5")]
        rivals[holder - 1]["hand"], rivals[other - 1]["hand"] = {"ore": 2}, {"timber": 2}
        table = Table(rolled(7, ann, *rivals))
        table.act(ANN, "move_raider", {"tile": "0,-1"})
        events = [{"kind": "harvest", "seat": holder, "goods": {"ore": 2}}]
        sight = Sight(ANN, table.match.legal(ANN), table.match.view(ANN), events)
        assert ExpertFounder(Random(1)).choose(sight) == Move("steal", {"seat": holder})


def test_it_plays_the_patrol_that_wins():
    table = Table(in_opening({**EIGHT_POINTS, "patrols": 2, "cards": ["harvest", "patrol"]}))
    assert table.advise().move == Move("play_card", {"card": "patrol"})
    assert table.reason() == "With it you can win this turn."


def test_an_embargo_waits_for_a_haul_and_then_names_it():
    ann = {"settlements": ["E4"], "cards": ["embargo"]}
    assert Table(in_opening(ann, {"hand": {"clay": 1}})).advise().move.verb == "roll"
    table = Table(in_opening(ann, {"hand": {"ore": 5, "clay": 1}}, {"hand": {"ore": 4}}))
    assert [table.move(), table.move()][1] == Move("name_good", {"good": "ore"})


def test_a_harvest_completes_a_city():
    table = Table(playing("harvest", {"settlements": ["E4"], "hand": {"grain": 1, "ore": 2}}))
    assert table.advise().move == Move("take_goods", {"goods": {"grain": 1, "ore": 1}})


def test_where_cards_may_follow_the_roll_it_rolls_first():
    ann = {"settlements": ["E4", "B4"], "cards": ["harvest"], "hand": {"ore": 3}}
    table = Table(in_opening(ann, RICH_IN_ORE, rolls=[12], options=ANY_TIME))
    assert verbs(table.turn())[:4] == ["roll", "play_card", "take_goods", "build_city"]


def test_the_margin_is_nil_for_its_own_move_and_wide_for_a_win_let_slip():
    table = Table(in_action({**NINE_POINTS, "cities": ["F1", "F3", "F5"], "hand": CITY}))
    assert table.advise(instead_of=table.advise().move).margin == 0
    assert 0 < table.advise(instead_of=Move("end_turn")).margin < 5
    ann = {**EIGHT_POINTS, "roads": path("F1 F2 F3 F4 F5"), "hand": ROAD}
    assert Table(in_action(ann)).advise(instead_of=Move("end_turn")).margin == 10


# Trading

SHORT_OF_ORE = {
    "settlements": ["B4", "E1"],
    "roads": ["B3-B4"],
    "hand": {"grain": 2, "ore": 2, "timber": 2},
}
RICH_IN_ORE = {"settlements": ["D10", "E7"], "roads": ["D9-D10"], "hand": {"ore": 5}}
LEADER = {"cities": ["D3", "B8"]}
"""With nobody else to beat, one trader's gain would be the other's loss."""


@pytest.mark.rule("C29")
def test_it_posts_at_most_one_offer_a_turn_and_never_a_refused_one_again():
    ann = {**SHORT_OF_ORE, "hand": {"grain": 3, "ore": 2, "timber": 2}}
    table, offers = Table(in_action(ann, RICH_IN_ORE, LEADER)), []
    for _ in range(3):
        posted = []
        while table.advise().move.verb == "offer":
            posted.append(table.move())
            table.act(BEN, "decline")
        assert len(posted) <= 1
        offers += posted
        # As if a round had passed, with a counter to restore its hopes.
        terms = {"poster": ANN, "give": {}, "get": {}}
        table.events += [Event("counter", BEN, terms), Event("end_turn", ANN, {})]
    assert len(offers) > 2
    assert len({str(offer) for offer in offers}) == len(offers)
    assert {str(offer.args["get"]) for offer in offers} == {"{'ore': 1}"}


@pytest.mark.rule("C30")
def test_it_confirms_an_acceptance_and_builds():
    table = Table(in_action(SHORT_OF_ORE, RICH_IN_ORE, LEADER))
    assert table.move().verb == "offer"
    table.act(BEN, "accept")
    assert verbs([table.move(), table.move()]) == ["confirm", "build_city"]


def test_it_offers_nothing_to_a_rival_about_to_win_and_confirms_nothing_with_them():
    table = Table(in_action(SHORT_OF_ORE, {**EIGHT_POINTS, "hand": {"ore": 5}}, LEADER))
    assert table.advise().move.verb != "offer"
    table.act(ANN, "offer", {"give": {"timber": 1}, "get": {"ore": 1}})
    table.act(BEN, "accept")
    assert "confirm" not in verbs(table.turn())


def offered(ann, give, get, ben=SHORT_OF_ORE):
    table = Table(in_action(ann, ben, LEADER))
    table.act(ANN, "offer", {"give": give, "get": get})
    return table


@pytest.mark.rule("C30")
def test_it_accepts_a_good_offer_unless_the_poster_is_about_to_win():
    terms = {"ore": 1}, {"timber": 1}
    assert offered(RICH_IN_ORE, *terms).advise(BEN).move.verb == "accept"
    table = offered({**EIGHT_POINTS, "hand": {"ore": 5}}, *terms)
    assert table.advise(BEN).move.verb == "decline"
    assert table.reason(BEN) == "Ann is too close to winning."


@pytest.mark.rule("C30")
def test_it_counters_a_poor_offer_with_one_that_suits_both():
    ann = {**RICH_IN_ORE, "hand": {"ore": 5, "clay": 2}}
    ben = {**SHORT_OF_ORE, "settlements": ["C6", "D1"], "roads": ["C6-C7"]}
    table = offered(ann, {"clay": 1}, {"timber": 1}, ben)
    verb, args = table.move(BEN)
    assert (verb, args["give"], args["get"]["ore"]) == ("counter", {"timber": 1}, 1)
