"""What an imagined match keeps of the real one, beyond the view that conformance compares."""

from random import Random

import pytest

from skerry.engine.events import visible_to
from tests.colony.helpers import ANN, BEN, CY, NINE_POINTS, in_action, in_opening, playing


def imagined(match, seat, events=(), count=12):
    sight = match.sight(seat, events)
    matches = [sight.imagine(Random(seed)) for seed in range(count)]
    for each in matches:
        each.game.verify(each.state)
        assert (each.view(seat), each.legal(seat)) == (sight.view, sight.decision)
    return matches


def held(match, seat):
    return tuple(good for good, count in match.state.hand(seat).items() for _ in range(count))


def earned(*goods):
    return {"kind": "earn", "seat": ANN, "earned": goods}


def test_counted_goods_go_to_their_holders_and_others_to_anyone():
    match = in_action({}, {"hand": {"ore": 2}}, {"hand": {"clay": 2}})
    events = [earned({}, {"ore": 2}, {"clay": 2})]
    assert {held(each, BEN) for each in imagined(match, ANN, events)} == {("ore", "ore")}
    assert len({held(each, BEN) for each in imagined(match, ANN, count=30)}) > 1


def test_an_unseen_theft_may_have_taken_either_good():
    match = in_action({}, {"hand": {"ore": 1}}, {"hand": {"clay": 1, "grain": 1}})
    theft = {"kind": "steal", "seat": CY, "victim": BEN}
    first = {"kind": "first", "seat": ANN}
    events = [first, earned({}, {"ore": 1, "clay": 1}, {"grain": 1}), theft]
    assert {held(each, BEN) for each in imagined(match, ANN, events)} == {("ore",), ("clay",)}


def test_events_that_do_not_fit_the_view_are_passed_over():
    match = in_action({}, {"hand": {"ore": 1}})
    assert imagined(match, ANN, [earned({}, {"grain": 3}, {})])


def test_whoever_has_terms_standing_can_pay_them():
    match = in_action({"hand": {"ore": 1}}, {"hand": {"clay": 1}}, {"hand": {"grain": 1}})
    match.act(ANN, "offer", {"give": {"ore": 1}, "get": {"clay": 1}})
    match.act(BEN, "accept")
    assert {held(each, BEN) for each in imagined(match, CY) + imagined(match, ANN)} == {("clay",)}


def test_a_road_crew_has_the_roads_that_are_left():
    match = playing("road_crew", {"settlements": ["C5"]})
    match.act(ANN, "build_road", {"edge": "C4-C5"})
    assert imagined(match, ANN)[0].state.stack == match.state.stack


def test_a_played_card_is_not_dealt_again():
    match = playing("embargo", {})
    events = visible_to(ANN, match.events)
    assert all(each.state.deck == match.state.deck for each in imagined(match, ANN, events))


def test_a_rival_is_not_dealt_the_charter_that_would_have_won():
    match = in_action({**NINE_POINTS, "cards": ["patrol"] * 3, "hand": {"ore": 1}})
    match.act(ANN, "offer", {"give": {"ore": 1}, "get": {"clay": 1}})
    assert all("charter" not in each.state.active.cards for each in imagined(match, BEN))


@pytest.mark.rule("C52")
def test_the_dice_deck_lacks_the_rolls_that_were_seen():
    match, events = in_opening(options={"diceDeck": True}), []
    while match.view(None)["dice_left"] > 30:
        (seat,) = match.waiting
        match.act(seat, *match.game.bot("casual")(Random(0)).choose(match.sight(seat)))
        events += visible_to(None, match.events)
    for each in imagined(match, match.waiting[0], events):
        assert each.state.dice_drawn == match.state.dice_drawn


def test_a_called_last_round_still_ends_the_match():
    match = in_action()
    match.call_last_round()
    assert imagined(match, ANN)[0].last_round == match.last_round
