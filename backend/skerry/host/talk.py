"""What guests say at a table: the chat, and nudges."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from skerry.engine.events import Json, visible_to
from skerry.host import chat
from skerry.host.store.rows import NoteRow
from skerry.host.store.store import Store
from skerry.host.table_state import Commit

if TYPE_CHECKING:
    from skerry.host.table import Table


@dataclass(frozen=True)
class Talk:
    """Holds nothing itself: each change takes the table's lock and goes through its commit."""

    _table: "Table"
    _store: Store
    _commit: Commit

    def whole_chat(self, token: str | None) -> list[Json]:
        table = self._table
        with table.lock:
            table.viewer_key(token)
            record, notes = table.state.record, self._store.notes(table.id)
        return chat.shown(chat.extended((), notes), record)

    def say(self, token: str, request_id: str, words: Json, charge: Callable[[], None]) -> str:
        """Adds a `text` or a `phrase` to the chat. `charge` may refuse it, but not a retry."""
        table = self._table
        with table.lock:
            seat, state = table.require_seat(token), table.state
            record, in_lobby = state.record, state.match is None
            # A retry can come after the start, of a message that was sent before it.
            keys = {
                each: chat.filed_under(record, seat, request_id, each) for each in (True, False)
            }
            if not any(self._store.has_request(table.id, *key) for key in keys.values()):
                charge()
                event = chat.said(record, seat, in_lobby, **words)
                note = NoteRow(state.moves, keys[in_lobby][1], event)
                self._commit(state.with_chat([note]), note=note)
            return table.snapshot(token)

    def nudge(self, token: str, request_id: str) -> str:
        def tell(seat: int) -> None:
            state = self._table.state
            waiting, latest = state.started.shown_waiting, state.logs[None].events
            event = chat.nudged(state.record, seat, waiting, visible_to(None, latest))
            self._table.reseat(lambda record: (record, event), request_id)

        return self._table.once(token, request_id, tell)
