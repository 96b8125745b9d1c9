"""What the store keeps. migrations/ says what each column means."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal, get_args

from skerry.engine.decision import Move
from skerry.engine.events import Event, Json, visible_to

LAST_ROUND = "last_round"
"""The verb of the row in which the host calls the last round, and the kind of its event."""
PLAYED_ON = "played_on"
"""The same for the first row of a table that was taken from a replay."""
GUIDE_ENDED = "guide_ended"
"""The same for the row that gives a practice table fresh luck."""

Reason = Literal["timed_out", "unasked"]
"""Why the table moves for a seat: its time ran out, or it was alone and could only pass."""


@dataclass(frozen=True)
class TableRow:
    id: str
    status: str
    bots_due: bool
    updated_at: int
    record: Json
    versions: Json


@dataclass(frozen=True)
class MoveRow:
    """A move without the state after it, which is large and read only when it is needed."""

    number: int
    seat: int | None
    request_id: str | None
    action: Json
    events: Sequence[Event]
    final: bool
    undoes: int | None = None

    @property
    def moves(self) -> list[Move]:
        """More than one if the seat sent them as a chain."""
        chain = (self.action, *self.action.get("then", ()))
        return [Move(each["verb"], each["args"]) for each in chain]

    @property
    def game_events(self) -> Sequence[Event]:
        """For bots and charts, which know no events but their game's."""
        return () if self.action["verb"] in (LAST_ROUND, PLAYED_ON, GUIDE_ENDED) else self.events

    @property
    def is_by_table(self) -> bool:
        """Whether the table made it for the seat, for either `Reason`."""
        return any(reason in self.action for reason in get_args(Reason))

    @property
    def first_events(self) -> list[Event]:
        """The first event of each of its moves that had any."""
        return [self.events[at] for at in self.action.get("first_events", [0])]


def action_of(moves: Sequence[Move], events: Sequence[Sequence[Event]]) -> Json:
    """A row's `action`. A chain is one row, so that one undo takes all of it back."""
    first, *then = (move._asdict() for move in moves)
    if not then:
        return first
    starts = accumulate(map(len, events), initial=0)
    firsts = [at for at, told in zip(starts, events, strict=False) if told]
    return first | {"then": then, "first_events": firsts}


def by_table(move: Move, reason: Reason) -> Json:
    """The `action` of a move that the table makes for a seat."""
    return move._asdict() | {reason: True}


@dataclass(frozen=True)
class NoteRow:
    moves: int
    request_id: str | None
    event: Event


def in_order(moves: Sequence[MoveRow], notes: Sequence[NoteRow]) -> list[Event]:
    """Every event of a table, as it happened."""
    timed = [((move.number, 1), event) for move in moves for event in move.events]
    timed += [((note.moves, 0), note.event) for note in notes]
    return [event for _, event in sorted(timed, key=lambda each: each[0])]


def not_undone(moves: Sequence[MoveRow]) -> list[MoveRow]:
    """The moves that were not taken back."""
    undone = {move.undoes for move in moves}
    return [move for move in moves if move.undoes is None and move.number not in undone]


def events_seen(moves: Sequence[MoveRow], seat: int) -> tuple[Json, ...]:
    """What the seat has seen of these moves. Those that were undone never happened."""
    events = (event for move in not_undone(moves) for event in move.game_events)
    return tuple(visible_to(seat, events))
