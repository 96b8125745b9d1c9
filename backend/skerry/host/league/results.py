"""How a finished match ended, worked out once from its rows."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, TypedDict

from skerry.engine.match import Match
from skerry.host.record import Record
from skerry.host.store.results import MoveMark
from skerry.host.store.rows import NoteRow

LONGEST_PAUSE_SECONDS = 600
"""A longer wait between two moves is a break, and adds only this much to a match's length."""

LeftOut = Literal["prepared", "coached", "no_rivals"]


class Result(TypedDict):
    """Its lists are by seat, but for `winners` and `counted`, which are lists of seats."""

    game: str
    ended_at: int
    names: list[str]
    winners: list[int]
    scores: list[float]
    sides: list[int]
    """Partners have the same."""
    places: list[int]
    """From 0. Partners share one, as do sides that tie."""
    turns: int
    seconds: int | None
    """None if the match is older than the times of moves."""
    called: bool
    counted: list[int]
    left_out: LeftOut | None


def result_of(
    record: Record, match: Match, moves: Sequence[MoveMark], notes: Sequence[NoteRow], saved_at: int
) -> Result:
    assert match.result, "only a finished table has one"
    roles = record.rules.roles(match.seats)
    sides = [role.team if role else seat for seat, role in enumerate(roles)]
    people = _played_in_person(record, moves, notes)
    left_out = _why_left_out(record, {sides[seat] for seat in people})
    return Result(
        game=record.game,
        ended_at=moves[-1].made_at or saved_at,
        names=[seat.name or "" for seat in record.seats],
        winners=match.result["winners"],
        scores=match.result["scores"],
        sides=sides,
        places=_places(match, sides),
        turns=match.state.turns,
        seconds=_seconds(moves),
        called=match.result.get("called", False),
        counted=[] if left_out else people,
        left_out=left_out,
    )


def _why_left_out(record: Record, sides_with_people: set[int]) -> LeftOut | None:
    if len(sides_with_people) < 2:
        return "no_rivals"
    return "prepared" if record.prepared else "coached" if record.coached else None


def _played_in_person(
    record: Record, moves: Sequence[MoveMark], notes: Sequence[NoteRow]
) -> list[int]:
    """The guests' seats, but for those where a bot or an earlier guest made most of the moves."""
    arrived = {note.event.seat: note.moves for note in notes if note.event.kind == "took_over"}
    undone = {move.undoes for move in moves}
    made = Counter(
        (move.seat, move.is_by_person and move.number >= arrived.get(move.seat, 0))
        for move in moves
        if move.undoes is None and move.number not in undone and not move.is_by_table
    )
    return [seat for seat in record.people if made[seat, True] >= made[seat, False]]


def _places(match: Match, sides: Sequence[int]) -> list[int]:
    """Winners first, and then by the game's own tie-breaks or else by points."""
    result, wording = match.state.result, match.wording(None)
    behind: dict[int, float] = dict.fromkeys(sides, 0)
    for seat, side in enumerate(sides):
        behind[side] += wording.standing(seat).get("place", -result.scores[seat])
    won = {sides[seat] for seat in result.winners}
    order = {side: (0, 0.0) if side in won else (1, behind[side]) for side in behind}
    return [sum(other < order[side] for other in order.values()) for side in sides]


def _seconds(moves: Sequence[MoveMark]) -> int | None:
    times = [move.made_at for move in moves if move.made_at is not None]
    if len(times) < len(moves):
        return None
    return sum(min(max(b - a, 0), LONGEST_PAUSE_SECONDS) for a, b in pairwise(times))
