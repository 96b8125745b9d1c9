"""Reunion's expert, from the casual bot's positions."""

from random import Random

import pytest

from skerry import Match
from skerry.engine.checking import checked
from skerry.engine.decision import Move
from skerry.engine.events import visible_to
from skerry.engine.moves import list_moves
from skerry.engine.phrases import spoken
from skerry.games.reunion.bots.expert.bot import ExpertSeafarer
from tests.reunion.bots.test_casual import (
    CHANNEL,
    CITY,
    CROSSING,
    END_TURN,
    SHIP,
    line,
    position,
    united,
)

pytestmark = pytest.mark.rule("R8")

NAMES = ("Ann", "Ben", "Ada", "Bo")
RIVAL = {"settlements": ["B4"]}
ONE_SHORT = {"hand": {"grain": 2, "ore": 2, "clay": 2}}


def advise(match, seat=0, instead_of=None, events=()):
    advice = ExpertSeafarer(Random(1)).advise(match.sight(seat, events), instead_of)
    return advice._replace(reason=spoken(advice.reason, seat, NAMES * 2)["text"])


def offered(own, give, get, **west):
    """The rival on the expert's island has posted an offer."""
    match = position(own, west=RIVAL | {"hand": give} | west, turn=1)
    match.act(1, "offer", {"give": give, "get": get})
    return match


def test_it_unites_the_team_and_says_what_that_brings():
    match = position({"ships": line(CROSSING)[:-1], "hand": SHIP}, known=CHANNEL)
    advice = advise(match, instead_of=END_TURN)
    assert advice.move == Move("build_ship", {"edge": "D15-D16"})
    assert advice.reason.startswith("It unites your team")
    assert advice.margin > 1
    assert match.wording(0).move_label(match.legal(0), advice.move).startswith("Build a ship ")


def test_it_trades_with_the_bank_for_a_win_on_the_partners_points():
    own = {"cities": ["A1", "A3", "A5"], "hand": {"grain": 2, "ore": 2, "clay": 4}}
    match = united(own, {"cities": ["H21", "H19", "H17", "H15"], "cards": ["charter"] * 2})
    assert advise(match).reason == "With it you can win this turn."
    for _ in range(2):
        match.act(0, *advise(match).move)
    assert match.result["winners"] == [0, 2]


def test_it_leaves_shared_goods_for_the_partners_city():
    own = {"settlements": [], "cities": ["C7"], "hand": CITY}
    match = united(own, {"settlements": ["D16", "F17"]})
    advice = advise(match)
    assert advice.move == END_TURN
    assert advice.reason == "Leave the goods to Ada, who has a good place for a city."


def test_the_cat_goes_to_a_rival_and_not_to_the_team():
    match = position({"cards": ["patrol"]}, west={"cities": ["B4"], "hand": {"ore": 3}})
    match.act(0, "play_card", {"card": "patrol"})
    verb, args = advise(match).move
    assert verb == "move_raider"
    assert set(match.state.stakes[args["tile"]]) == {1}


def test_an_embargo_names_what_the_rivals_were_seen_to_earn():
    partner, west = {"hand": {"ore": 5}}, RIVAL | {"hand": {"grain": 5}}
    match = position({"cards": ["embargo"]}, partner, west)
    match.act(0, "play_card", {"card": "embargo"})
    events = [{"kind": "earn", "seat": 0, "earned": [{}, {"grain": 5}, {"ore": 5}, {}]}]
    assert advise(match, events=events).move.args == {"good": "grain"}


def test_it_takes_the_good_that_its_city_lacks():
    assert advise(offered(ONE_SHORT, {"ore": 1}, {"clay": 1})).move.verb == "accept"


def test_it_never_gives_more_goods_than_it_gets_on_a_rivals_turn():
    assert advise(offered(ONE_SHORT, {"ore": 1}, {"clay": 2})).move.verb != "accept"


def test_a_rival_who_is_about_to_win_gets_nothing():
    cities = ["A1", "A3", "A5", "A7", "C1"]
    advice = advise(offered(ONE_SHORT, {"ore": 1}, {"clay": 1}, cities=cities))
    assert (advice.move.verb, advice.reason) == ("decline", "Ben is too close to winning.")


def test_it_offers_once_in_a_turn_and_stands_by_its_terms():
    match = position(ONE_SHORT, west=RIVAL | {"hand": {"ore": 4}})
    offer = advise(match).move
    assert (offer.verb, offer.args["get"]) == ("offer", {"ore": 1})
    match.act(0, *offer)
    events = visible_to(0, match.events)
    assert advise(match, events=events).move == END_TURN
    match.act(1, "accept")
    assert advise(match, events=events).move.verb == "confirm"


@pytest.mark.parametrize(("seats", "moves"), [(4, 160), (6, 70), (8, 70)])
def test_it_advises_at_every_step_and_can_judge_any_other_move(seats, moves):
    match, rng, steps = Match("reunion", seats, {"discoveryReward": True}, seed=3), Random(3), set()
    while not match.result and (moves := moves - 1):
        seat = rng.choice(match.prompted)
        decision = match.legal(seat)
        advice = advise(match, seat, rng.choice(list_moves(decision, rng, most=3)))
        assert advice.reason.endswith(".")
        assert match.wording(seat).move_label(decision, checked(decision, advice.move))
        steps.add(match.view(None)["step"])
        match.act(seat, *advice.move)
    assert steps >= {"setup_settlement", "setup_road", "opening", "action"}
