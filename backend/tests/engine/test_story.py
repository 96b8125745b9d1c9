"""The luck, turning point and biggest swing of a match."""

from fractions import Fraction
from random import Random
from types import SimpleNamespace

import pytest

from skerry import Match
from skerry.engine.game import GAMES, Role
from skerry.engine.story import story
from tests.colony.helpers import ANN, in_opening


def scripted(points, winners, teams=None, setup=0):
    """The story of a match with these points after each move."""
    seats = len(points[0])
    game = SimpleNamespace(
        luck=None,
        quiet_events=(),
        points=lambda state: state.points,
        roles=lambda count: [Role(team, "") for team in teams] if teams else [None] * count,
    )
    result = SimpleNamespace(winners=winners)
    states = [
        SimpleNamespace(seats=seats, points=each, result=result, round=int(at >= setup))
        for at, each in enumerate(points)
    ]
    return story(game, [[{"kind": "build"}]] * len(points), states.__getitem__)


def test_the_turning_point_is_the_last_time_that_the_winner_went_ahead():
    told = scripted([(0, 0), (1, 0), (1, 1), (2, 1), (2, 1), (3, 1)], [0])
    assert told.turning_point.move == 3


@pytest.mark.parametrize("winners", [[0, 1], [0]])
def test_a_match_that_ends_level_has_no_turning_point(winners):
    assert scripted([(0, 0), (2, 0), (2, 2)], winners).turning_point is None


def test_the_biggest_swing_counts_both_sides_of_a_stolen_award():
    told = scripted([(4, 2, 0), (4, 2, 3), (2, 4, 3), (2, 5, 3)], [1])
    assert told.swing == (2, (1,), 3)


def test_a_loss_is_a_swing_of_the_side_that_suffered_it():
    assert scripted([(5, 4), (6, 4), (3, 4)], [1]).swing == (2, (0,), -3)


def test_the_setup_has_no_swing():
    assert scripted([(0, 0), (2, 0), (2, 2), (3, 2)], [0], setup=2).swing == (3, (0,), 1)


def test_partners_are_one_side():
    told = scripted([(4, 4, 4, 4), (4, 5, 4, 5)], [1, 3], teams=[0, 1, 0, 1])
    assert (told.winners, told.turning_point.move, told.swing.side) == ([(1, 3)], 1, (1, 3))


def draws(before, after):
    events = [event.revealed() for event in after.events]
    return [*before.game.luck.draws(before.state, after.state, events)]


def rolled(match, first, second):
    after = match.copy()
    after.chance = SimpleNamespace(dice=lambda: (first, second))
    after.act(ANN, "roll")
    mine = [draw for draw in draws(match, after) if draw.seat == ANN]
    return sum(draw.received for draw in mine), sum(draw.expected for draw in mine)


def test_a_city_on_6_4_and_2_should_pay_half_a_good():
    match = in_opening({"cities": ["B5"]})
    assert rolled(match, 3, 3) == (2, Fraction(2 * (5 + 3 + 1), 36))
    assert rolled(match, 3, 4) == (0, Fraction(1, 2))


def test_a_tile_under_the_raider_counts_on_neither_side():
    match = in_opening({"cities": ["B5"]}, raider="0,-1")
    assert rolled(match, 3, 3) == (0, Fraction(2 * (3 + 1), 36))


def test_a_short_bank_is_not_the_luck_of_the_dice():
    match = in_opening({"cities": ["B5"]}, {"hand": {"grain": 19}})
    assert rolled(match, 3, 3) == (2, Fraction(1, 2))


def test_a_roll_that_a_position_fixed_is_no_luck():
    assert rolled(in_opening({"cities": ["B5"]}, rolls=[6]), 1, 1) == (0, 0)


def moves(game, seed, most=700):
    """Each move of a match between bots, as the matches before and after it."""
    match = Match(game, 4, seed=seed)
    level = "random" if game == "forum" else "casual"  # Its casual bot is slow.
    bots = [match.game.bot(level)(Random(seed)) for _ in range(4)]
    for _ in range(most):
        if match.result:
            return
        seat, before = match.waiting[0], match.copy()
        match.act(seat, *bots[seat].choose(match.sight(seat)))
        yield before, match


@pytest.mark.parametrize("game", ["colony", "reunion", "pyroclast", "forum"])
def test_over_seeded_matches_luck_evens_out_and_agrees_with_what_was_paid(game):
    rules, received, expected = GAMES[game], 0, 0
    for seed in range(12 if game == "forum" else 4):
        for before, after in moves(game, seed):
            events = {event.kind: event.revealed() for event in after.events}
            if events.keys() <= set(rules.quiet_events):
                assert rules.points(before.state) == rules.points(after.state), events
            if events.keys().isdisjoint(rules.luck.events):
                continue
            drawn = draws(before, after)
            received += sum(draw.received for draw in drawn)
            expected += sum(draw.expected for draw in drawn)
            paid = events.get("earn")
            if paid and is_paid_in_full(paid) and "eruption" not in events:
                for seat, goods in enumerate(paid["earned"]):
                    assert sum(goods.values()) == sum(d.received for d in drawn if d.seat == seat)
    assert received > 50
    assert received == pytest.approx(float(expected), rel=0.12)


def is_paid_in_full(paid):
    return not (paid.get("short") or paid.get("more") or any(paid.get("unpaid", ())))


def test_forum_expects_the_share_of_rare_tiles_among_those_still_face_down():
    before = Match("forum", 2, seed=1)
    before.state.drafts = []
    before.state.colonias[0].bag = {"merchant": 1, "upgrade+coin": 1, "blue+blue": 3}
    after = before.copy()
    after.state.colonias[0].bag["merchant"] = 0
    assert draws(before, after) == [(0, 1, Fraction(2, 5))]
