"""What is done about a seat in mid-match: claims, handing it to a bot, and the advice bulb."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from skerry.engine.errors import Refused
from skerry.host import bulb, seating
from skerry.host.credentials import hashed, new_token
from skerry.host.limits import Limits
from skerry.host.record import Record
from skerry.language import _

if TYPE_CHECKING:
    from skerry.host.table import Table


@dataclass(frozen=True)
class Seats:
    """Holds nothing itself: each change goes through the table's `reseat`."""

    _table: "Table"
    _limits: Limits
    _prepare_bots: Callable[[Record], None]

    def claim(
        self, seat: int, client: str | None = None, name: str | None = None
    ) -> tuple[str, str]:
        """Asks for a seat. Returns the code to show the host, and the token to be."""
        token, asker = new_token(), client and hashed(f"{self._table.id} {client}")
        with self._table.lock:
            self._require_unfinished()
            self._table.reseat(
                lambda record: seating.claim(record, seat, hashed(token), asker, self._limits, name)
            )
            return self._table.state.record.claims[-1].code, token

    def hand_over(self, token: str, request_id: str, level: str) -> str:
        def change(seat: int) -> None:
            self._require_unfinished()
            self._table.reseat(lambda record: seating.hand_over(record, seat, level), request_id)
            self._prepare_bots(self._table.state.record)

        return self._table.once(token, request_id, change)

    def take_back(self, token: str, request_id: str) -> str:
        def change(seat: int) -> None:
            self._table.reseat(lambda record: seating.hand_back(record, seat), request_id)

        return self._table.once(token, request_id, change)

    def switch_bulb(self, seat: int, has_bulb: bool) -> str:
        """The host's doing, and open to them in the lobby too."""
        change = partial(bulb.switched, seat=seat, has_bulb=has_bulb)
        with self._table.lock:
            self._require_unfinished()
            if self._table.state.match:
                return self._table.reseat(change)
            return self._table.amend(lambda record: change(record)[0])

    def _require_unfinished(self) -> None:
        if self._table.state.status == "over":
            raise Refused(_("This match is over, so its seats stay as they are."), "not_asked")
