"""What a seat has seen of the game, for a bot that remembers. Undone moves never happened."""

from collections.abc import Sequence

from skerry.engine.events import Json
from skerry.host.rows import MoveRow, standing

Recalled = tuple[Json, ...]


def seen(moves: Sequence[MoveRow], seat: int) -> Recalled:
    events = (event for move in standing(moves) for event in move.events)
    return tuple(filter(None, (event.seen_by(seat) for event in events)))


def extended(
    recalled: Recalled, seat: int, undoable: Sequence[MoveRow], moves: Sequence[MoveRow]
) -> Recalled:
    """`recalled` after `moves`, which may take back the last of those that were `undoable`."""
    undone = {move.undoes for move in moves}
    forgotten = seen([move for move in undoable if move.number in undone], seat)
    return recalled[: len(recalled) - len(forgotten)] + seen(moves, seat)
