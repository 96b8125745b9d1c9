"""A table before its match starts: who sits where, who waits for room, the options and the map."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from skerry.engine.errors import Refused
from skerry.host import lobby_map, newcomers, shields
from skerry.host.credentials import hashed, new_token, token_for_join
from skerry.host.limits import Limits
from skerry.host.record import Record
from skerry.host.table_state import Commit
from skerry.language import _

if TYPE_CHECKING:
    from skerry.host.table import Table


@dataclass(frozen=True)
class Lobby:
    """Holds nothing itself: each change takes the table's lock and goes through its commit."""

    _table: "Table"
    _limits: Limits
    _commit: Commit

    def join(
        self, name: str, request_id: str | None = None, shield: str | None = None
    ) -> tuple[int, str]:
        """Seats a guest, and returns their seat and the token that proves it.

        `shield` is a wish: if another guest has it, they are seated all the same.
        """
        wish = None if shield is None else shields.named(shield)
        token = new_token() if request_id is None else token_for_join(self._table.id, request_id)
        with self._table.lock:
            if not self._table.knows(token):
                if hashed(token) in self._table.state.record.joined:
                    raise Refused(
                        _(
                            "The seat that you took has since been freed, "
                            "or moved to another device."
                        ),
                        "stale",
                    )
                if self._table.state.match:
                    raise Refused(
                        _("This match has started, so its seats are taken."), "table_full"
                    )
                self._table.amend(
                    lambda record: shields.welcomed(
                        record.with_guest(name, hashed(token)), hashed(token), wish
                    )
                )
            return self._table.require_seat(token), token

    def wait(
        self, name: str, request_id: str, shield: str | None = None
    ) -> tuple[str, int | None, str]:
        """Joins, or waits for the host to make room. Returns the name, any seat and the token."""
        wish = None if shield is None else shields.named(shield)
        token = token_for_join(self._table.id, request_id)
        with self._table.lock:
            state, key = self._table.state, hashed(token)
            if state.match or key in state.record.joined or not newcomers.room(state.record, ()):
                seat, _token = self.join(name, request_id, wish)
                return self._table.state.record.seats[seat].name or name, seat, token
            waiting = newcomers.added(state.record, state.newcomers, name, key, wish, self._limits)
            self._commit(replace(state, newcomers=waiting))
            return next(each.name for each in waiting if each.token_hash == key), None, token

    def expire_newcomers(self) -> None:
        with self._table.lock:
            waiting = newcomers.unexpired(self._table.state.newcomers)
            if self._table.is_open and waiting != self._table.state.newcomers:
                self._commit(replace(self._table.state, newcomers=waiting), essential=False)

    def arrange(self, change: Callable[[Record], Record]) -> str:
        """Amends what can change only in the lobby: the seats and the options."""
        with self._table.lock:
            if self._table.state.match:
                raise Refused(
                    _("The match has started, so its seats and options are fixed."), "started"
                )
            state = self._table.state
            record = lobby_map.refitted(state.record, change(state.record).checked())
            record, waiting = newcomers.seated(record, state.newcomers)
            self._commit(replace(state, record=record, newcomers=waiting))
            return self._table.snapshot(None)

    def pick_shield(self, token: str, shield: str) -> str:
        with self._table.lock:
            seat = self._table.require_seat(token)
            if self._table.state.match:
                raise Refused(_("The match has started, so its shields are fixed."), "started")
            self._table.amend(lambda record: shields.picked(record, seat, shields.named(shield)))
            return self._table.snapshot(token)

    def choose_map(self, change: Callable[[Record], Record]) -> str:
        with self._table.lock:
            if self._table.state.match:
                raise Refused(_("The match has started, so its map is fixed."), "started")
            return self._table.amend(change)
