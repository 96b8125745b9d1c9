"""A finished match, read back from its rows with every hand open."""

import threading
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from skerry.engine.errors import Refused
from skerry.engine.events import Json
from skerry.engine.match import Match
from skerry.engine.statistics import History, history
from skerry.engine.story import Story, story
from skerry.host import log
from skerry.host.narrator import Narrator
from skerry.host.store.rows import MoveRow, NoteRow, in_order, not_undone
from skerry.host.store.store import Store, deleted
from skerry.host.story import Storyteller
from skerry.host.table import Table
from skerry.language import _, current_language


def require_over(table: Table) -> None:
    if table.state.status != "over":
        raise Refused(_("This opens once the match is over, as it shows every hand."), "not_over")


class _LeadUp:
    """The log of a replay: its moves with their secrets, and the notes that all were told."""

    def __init__(self, moves: Sequence[MoveRow], notes: Sequence[NoteRow]) -> None:
        told = [
            replace(note, event=replace(note.event, secret=None))
            for note in notes
            if log.is_logged(note.event, None)
        ]
        noted_at = sorted(note.moves for note in told)
        played = accumulate(len(move.events) for move in moves)
        self._events = in_order(moves, told)
        self._ends = [
            count + bisect_right(noted_at, move.number)
            for move, count in zip(moves, played, strict=True)
        ]

    def to(self, move: int) -> tuple[list[Json], int]:
        """The latest events once that move was made, and the number of the last."""
        end = self._ends[move]
        return [each.revealed() for each in self._events[max(end - log.LATEST, 0) : end]], end


class Replay:
    """A finished match never changes, so its rows are read once and its statistics made once."""

    def __init__(self, store: Store, table: Table) -> None:
        require_over(table)
        self._store, self._id, self._end = store, table.id, table.state.started
        self._lock, self._telling = threading.RLock(), threading.Lock()
        self._rows: list[MoveRow] = []
        self._lines: _LeadUp | None = None
        self._statistics: dict[str, list[Json]] = {}
        self._story: Story | None = None

    @property
    def _moves(self) -> list[MoveRow]:
        with self._lock:
            self._rows = self._rows or not_undone(self._store.moves(self._id))
            if not self._rows:
                raise deleted()
            return self._rows

    @property
    def _lead_up(self) -> _LeadUp:
        with self._lock:
            self._lines = self._lines or _LeadUp(self._moves, self._store.notes(self._id))
            return self._lines

    def frame(self, move: int) -> Json:
        """The table after that many moves. Those that were undone do not count."""
        last = self._require_move(move)
        match = self._after(self._moves[move])
        narrator, seats = Narrator(match), range(match.seats)
        events = [event.revealed() for event in self._moves[move].events]
        return {
            "move": move,
            "last": last,
            "names": list(match.names),
            "last_round": match.last_round,
            "view": match.view(None),
            "views": [match.view(seat) for seat in seats],
            "standings": [match.wording(seat).standing(seat) for seat in seats],
            "log": narrator.entries(events, len(events), None),
            "recent": narrator.entries(*self._lead_up.to(move), None),
        }

    def reopened(self, move: int) -> tuple[int, Match]:
        """A match to play on, and the move that it follows: that, or the last before the end."""
        self._require_move(move)
        for at in range(move, -1, -1):
            if not (match := self._after(self._moves[at])).state.is_ending:
                return at, match.reopened()
        raise Refused(_("This match was over before anyone moved."))

    def _require_move(self, move: int) -> int:
        """Returns the number of the last."""
        last = len(self._moves) - 1
        if move > last:
            raise Refused(_("The match has moves 0 to {last}.", last=last))
        return last

    def statistics(self) -> list[Json]:
        with self._lock:
            end, language = self._end, current_language()
            if language not in self._statistics:
                self._statistics[language] = end.game.statistics(self._history(), end.names)
            return self._statistics[language]

    def story(self) -> Json:
        """Its facts are worked out once. That has a lock of its own, so frames go on coming."""
        moves = self._moves
        events = [[event.revealed() for event in move.game_events] for move in moves]
        with self._telling:
            self._story = self._story or story(
                self._end.game, events, lambda at: self._after(moves[at]).state
            )
        return Storyteller(self._story, events, lambda at: self._after(moves[at])).told()

    def _history(self) -> History[Any]:
        moves = self._moves
        return history(
            [move.game_events for move in moves],
            self._end.seats,
            lambda at: self._store.state(self._id, moves[at].number)["state"]["turns"],
            lambda at: self._after(moves[at]).state,
        )

    def _after(self, move: MoveRow) -> Match:
        return self._store.match(self._id, move.number)
