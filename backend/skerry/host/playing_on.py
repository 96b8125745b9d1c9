"""A moment of a replay becomes a new table, for one person or for all who played."""

import threading
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from skerry.engine.decision import Move
from skerry.engine.errors import Refused
from skerry.engine.events import Event
from skerry.host import shields
from skerry.host.clock import Clock
from skerry.host.credentials import hashed, token_for_join
from skerry.host.player_text import same_name, tidy_name
from skerry.host.record import DEFAULT_BOT_LEVEL, Origin, Record, Seat, require_distinct
from skerry.host.store.rows import PLAYED_ON, MoveRow
from skerry.host.store.store import Store
from skerry.host.table import Table
from skerry.language import _

if TYPE_CHECKING:
    from skerry.host.host import Host


class PlayingOn:
    """A new table has its own copy of the match, and never reads the original again."""

    def __init__(self, host: "Host", store: Store) -> None:
        self._host, self._store = host, store
        self._lock = threading.Lock()
        """So that a repeat finds its table, and a guest's tables are counted truly."""

    def together(self, table: Table, move: int, request_id: str) -> Table:
        """The original's snapshot names the new table, which takes its guests along."""

        def same_people(record: Record) -> Record:
            if not record.people:
                raise Refused(_("Only bots played this match. Play on alone instead."))
            return record

        following = self._open(table, move, f"together {request_id}", None, same_people)
        table.amend(lambda record: replace(record, played_on=following.id))
        return following

    def alone(
        self,
        table: Table,
        token: str | None,
        move: int,
        request_id: str,
        seat: int,
        name: str | None = None,
        level: str = DEFAULT_BOT_LEVEL,
    ) -> tuple[Table, str]:
        """Returns the table and the token of its one person. Without a `token` the host asks."""
        if token is None:
            token = token_for_join(table.id, f"{self._host.key} {request_id}")
            person, guest = Seat("human", token_hash=hashed(token)), None
        else:
            person = table.state.record.seats[table.require_seat(token)]
            guest = person.guest
        called = person.name or table.state.record.seat(seat).name
        if name is not None:
            called = tidy_name(name)
            require_distinct(called, ())
        person = replace(person, name=called)
        following = self._open(
            table,
            move,
            f"{person.token_hash} {request_id}",
            guest,
            lambda record: _against_bots(record, seat, person, level),
        )
        return following, token

    def _open(
        self,
        table: Table,
        move: int,
        request: str,
        guest: str | None,
        seated: Callable[[Record], Record],
    ) -> Table:
        move, match = self._host.replay(table).reopened(move)
        origin = Origin(move, hashed(f"{table.id} {request}"), guest)
        record = replace(seated(table.state.record.afresh()), origin=origin)
        match.names = record.names
        told = [Event(PLAYED_ON, None, {"move": move})]
        first = MoveRow(0, None, None, Move(PLAYED_ON)._asdict(), told, final=True)
        with self._lock:
            if made := self._store.tables_where("origin.request", origin.request):
                following = self._host.table(made[0])
                following.begin(record, match, first)  # The host may have died before it could.
                return following
            self._require_room(guest)
            with self._host.opening(record) as following:
                following.begin(record, match, first)
            return following

    def _require_room(self, guest: str | None) -> None:
        """A guest keeps their token at these tables, so playing on from one of them counts too."""
        most = self._host.limits.played_on_each
        if guest and len(self._store.tables_where("origin.guest", guest)) >= most:
            raise Refused(
                _(
                    "You have played on at {most} tables. Ask the host to delete some first.",
                    most=most,
                ),
                "too_many",
            )


def _against_bots(record: Record, at: int, person: Seat, level: str) -> Record:
    """Each seat looks as it did in the replay, and a bot that played keeps its level and name."""
    record.seat(at)
    record.rules.bot(level)
    own = person.name or ""
    kept = {
        number: seat
        for number, seat in enumerate(record.seats)
        if seat.kind == "bot" and not same_name(seat.name or "", own)
    } | {at: replace(person, level=None, has_bulb=False)}
    spare = (
        name
        for name in record.rules.bot_names
        if not any(same_name(name, seat.name or "") for seat in kept.values())
    )
    seats = tuple(
        replace(
            kept.get(number) or Seat("bot", was.level or level, next(spare)),
            shield=shield,
            has_picked=was.has_picked,
        )
        for number, (was, shield) in enumerate(
            zip(record.seats, shields.borne(record), strict=True)
        )
    )
    # Only the host could switch a clock off, and nobody is kept waiting here.
    return replace(record, seats=seats, devices={}, clock=Clock())
