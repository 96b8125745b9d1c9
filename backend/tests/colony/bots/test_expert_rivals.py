"""The expert and its rivals: their next turns, their greedy offers and their refusals."""

from random import Random

from skerry import Match, Move, Sight
from skerry.engine.events import Event
from skerry.engine.playout import play_out
from skerry.games.colony.bots.expert.bot import ExpertFounder
from skerry.games.colony.bots.expert.rivals import danger
from tests.colony.bots.helpers import Table
from tests.colony.bots.test_expert import LEADER, RICH_IN_ORE, SHORT_OF_ORE, offered
from tests.colony.helpers import (
    ANN,
    BEN,
    CITY,
    CY,
    EIGHT_POINTS,
    in_action,
    path,
    rolled,
)
from tuning.haggler import Haggler

NINE_POINTS = {"cities": ["F1", "F3", "F5"], "settlements": ["F7", "D11", "D9"]}
"""With a city left to build."""


def decider(match):
    return ExpertFounder(Random(1)).search(Sight(ANN, match.legal(ANN), match.view(ANN), []))


def test_a_rival_is_a_danger_only_with_the_goods_for_the_last_point():
    def chance(ben):
        ann = decider(in_action({"settlements": ["B4"]}, ben))
        return danger(ann.scene, ann.appraiser.stands(ann.now)[0], None)

    assert chance({**NINE_POINTS, "hand": CITY}) > 0.8
    assert chance(NINE_POINTS) < 0.05
    assert chance({"settlements": ["E4"], "hand": CITY}) == 0


def test_it_robs_a_rival_who_holds_the_winning_city_and_says_so():
    cy = {"cities": ["B4", "B6", "C5"]}
    table = Table(rolled(7, {"settlements": ["B8"]}, {**NINE_POINTS, "hand": CITY}, cy))
    assert table.reason().endswith("Ben could win next turn.")
    table.move()
    assert sum(table.match.view(BEN)["hand"].values()) == 4


def test_it_sees_the_site_that_its_road_takes_from_a_rival():
    ben = {"settlements": ["D10"], "roads": path("D10 D9")}
    ann = decider(in_action({"settlements": ["D6"], "roads": path("D6 D7 D8")}, ben))
    settled = ann.now._replace(pieces=ann.now.pieces.with_settlement("D8"))
    before, after = (ann.appraiser.stands(each)[0] for each in (ann.now, settled))
    assert after.room <= before.room
    assert (before.to_site, before.points) == (1, after.points)


def test_it_sees_the_points_that_a_longer_route_takes_from_a_rival():
    ben = {**EIGHT_POINTS, "roads": path("F1 F2 F3 F4 F5 F6"), "cities": ["F1", "F3"]}
    ann = decider(in_action({"settlements": ["B2"], "roads": path("B2 B3 B4 B5 B6")}, ben))
    longer = ann.now._replace(pieces=ann.now.pieces.with_roads(tuple(path("B6 B7 B8"))))
    before, after = (ann.appraiser.stands(each)[0] for each in (ann.now, longer))
    assert (before.points - after.points, before.to_route, after.to_route) == (2, None, 2)


def test_it_posts_no_offer_just_after_one_was_declined():
    table = Table(in_action(SHORT_OF_ORE, RICH_IN_ORE, LEADER))
    assert table.advise().move.verb == "offer"
    terms = {"give": {"fleece": 1}, "get": {"grain": 1}}
    table.events += [Event("offer", ANN, terms), Event("end_turn", ANN, {})]
    assert table.advise().move.verb != "offer"


def traded(give, get, partner=BEN):
    return Event("trade", ANN, {"partner": partner, "give": give, "get": get})


def test_it_makes_two_trades_a_turn_with_one_rival_and_no_more():
    table = offered(RICH_IN_ORE, {"ore": 1}, {"timber": 1})
    there, back = traded({"ore": 1}, {"clay": 1}), traded({"clay": 1}, {"ore": 1})
    table.events += [traded({"ore": 1}, {"clay": 1}, CY), there]
    assert table.advise(BEN).move == Move("accept")
    table.events.append(back)
    assert table.advise(BEN).move == Move("decline")
    assert table.reason(BEN) == "You have traded enough with Ann for one turn."


def test_it_stops_taking_the_terms_of_a_rival_who_keeps_coming_out_ahead():
    table = offered(RICH_IN_ORE, {"ore": 1}, {"timber": 1})
    greedy = [traded({"ore": 1}, {"clay": 2}), traded({"clay": 1}, {"ore": 2})]
    table.events += [*greedy * 10, Event("end_turn", CY, {})]
    assert table.advise(BEN, instead_of=Move("accept")).margin > 0


def test_a_haggler_pesters_it_and_gains_few_goods():
    match = Match("colony", 2, {"pointsToWin": 6}, seed=1)
    verbs = play_out(match, [ExpertFounder(Random(1)), Haggler(Random(1))])
    assert match.result
    assert verbs["offer"] > 5 * verbs["confirm"]
