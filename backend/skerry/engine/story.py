"""The facts of a finished match's story: luck, the turning point and the biggest swing."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from skerry.engine.events import Json
from skerry.engine.game import Game
from skerry.engine.luck import Draw

Side = tuple[int, ...]
"""A seat, or the seats of a team."""


class Score(NamedTuple):
    """How the sides stood after a move."""

    move: int
    points: dict[Side, float]

    def best_rival(self, side: Side) -> float:
        return max(points for other, points in self.points.items() if other != side)

    def lead(self, side: Side) -> float:
        return self.points[side] - self.best_rival(side)


class Swing(NamedTuple):
    move: int
    side: Side
    change: float
    """In the side's lead over its best rival."""


class Story(NamedTuple):
    luck: list[Draw]
    """Each seat's total. It is empty if chance had no part that the game measures."""
    winners: list[Side]
    turning_point: Score | None
    """The first from which the only winner led to the end. Move 0 is a lead from the start."""
    swing: Swing | None


def story(
    game: Game[Any, Any], events: Sequence[Sequence[Json]], state_after: Callable[[int], Any]
) -> Story:
    """From each move's unredacted events. Reading a state is slow, so quiet moves are skipped."""
    state_after, last = lru_cache(maxsize=2)(state_after), len(events) - 1
    end = state_after(last)
    sides = _sides(game, end.seats)
    scores: list[Score] = []
    draws: list[Draw] = []
    for move, happened in enumerate(events):
        kinds = {event["kind"] for event in happened}
        if move and game.luck and not kinds.isdisjoint(game.luck.events):
            draws += game.luck.draws(state_after(move - 1), state_after(move), happened)
        if move in (0, last) or kinds.difference(game.quiet_events):
            points = game.points(state_after(move))
            score = Score(move, {side: points[side[0]] for side in sides})
            if not scores or score.points != scores[-1].points:
                scores.append(score)
    winners = [side for side in sides if side[0] in end.result.winners]
    return Story(
        _totals(draws, end.seats),
        winners,
        _turning_point(scores, winners[0]) if len(winners) == 1 else None,
        _biggest(_swings(scores), lambda move: state_after(move - 1).round > 0),
    )


def _sides(game: Game[Any, Any], seats: int) -> list[Side]:
    teams = [role.team if role else seat for seat, role in enumerate(game.roles(seats))]
    return [
        tuple(seat for seat in range(seats) if teams[seat] == team) for team in sorted(set(teams))
    ]


def _totals(draws: Sequence[Draw], seats: int) -> list[Draw]:
    if not any(draw.expected for draw in draws):
        return []
    return [
        Draw(
            seat,
            sum(draw.received for draw in draws if draw.seat == seat),
            sum((draw.expected for draw in draws if draw.seat == seat), Fraction()),
        )
        for seat in range(seats)
    ]


def _turning_point(scores: Sequence[Score], winner: Side) -> Score | None:
    found = None
    for score in reversed(scores):
        if score.lead(winner) <= 0:
            break
        found = score
    return found


def _swings(scores: Sequence[Score]) -> Iterator[Swing]:
    """Only a side whose own points moved has a swing, in the direction in which they moved."""
    for before, after in pairwise(scores):
        for side, points in after.points.items():
            change = after.lead(side) - before.lead(side)
            if change * (points - before.points[side]) > 0:
                yield Swing(after.move, side, change)


def _biggest(swings: Iterator[Swing], is_in_play: Callable[[int], bool]) -> Swing | None:
    """Of equal swings a gain beats a loss, and then the later one wins. The setup has none."""
    ranked = sorted(swings, key=lambda each: (abs(each.change), each.change, each.move))
    return next((swing for swing in reversed(ranked) if is_in_play(swing.move)), None)
