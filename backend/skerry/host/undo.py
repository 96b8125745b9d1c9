"""Which moves can be taken back: a seat's own, to the last final move or move by another seat."""

from collections.abc import Iterable

from skerry.engine.errors import Refused
from skerry.engine.events import Event, Json, Viewer
from skerry.engine.match import Match
from skerry.host.narrator import Narrator, more_moves
from skerry.host.store.rows import MoveRow, NoteRow
from skerry.language import N_, _

Undoable = tuple[MoveRow, ...]
"""Oldest first. They are all one seat's."""


def after(undoable: Undoable, moves: Iterable[MoveRow], notes: Iterable[NoteRow] = ()) -> Undoable:
    for move in moves:
        if move.undoes is not None:
            undoable = undoable[:-1]
        elif not move.final and not move.events:
            continue  # A private setting or draft, which must not show in another seat's undo.
        elif move.final or move.request_id is None:
            undoable = ()  # Bots send no request id, and take nothing back.
        else:
            undoable = (*(each for each in undoable if each.seat == move.seat), move)
    for note in notes:
        if note.event.kind == "took_over":  # A latecomer takes back no move of the leaver's.
            seat = note.event.seat
            undoable = tuple(m for m in undoable if m.seat != seat or m.number >= note.moves)
    return undoable


def offer(undoable: Undoable, match: Match, viewer: Viewer) -> Json | None:
    """The snapshot's `undo`. Its id is the move's own request id, which tells the seat nothing."""
    if not undoable or undoable[-1].seat != viewer:
        return None
    move = undoable[-1]
    done, *rest = move.first_events
    what = Narrator(match).told(done.revealed(), viewer)["text"]
    label = N_("Undo “{move}” and {more}") if rest else N_("Undo “{move}”")
    return {"id": move.request_id, "label": _(label, move=what, more=more_moves(len(rest)))}


def latest(undoable: Undoable, seat: int, undo_id: str) -> MoveRow:
    """The move that the seat asks to take back, or `Refused`."""
    if not undoable or (undoable[-1].seat, undoable[-1].request_id) != (seat, undo_id):
        raise Refused(
            _(
                "That move cannot be undone: there has been a roll, a draw, a reveal or "
                "another move since."
            ),
            "stale",
        )
    return undoable[-1]


def announcement(move: MoveRow) -> Event:
    """Whoever saw the move sees that it was undone. Of a chain, only public moves are counted."""
    shown = [event for event in move.first_events if event.facts is not None]
    done, *rest = shown or move.first_events[:1]
    public = done.seen_by(None)
    facts = public and {"undone": public, **({"more": len(rest)} if rest else {})}
    return Event("undo", move.seat, facts, {"undone": done.revealed()}, done.audience)
