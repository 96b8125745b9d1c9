"""Opens practice tables, follows their guides, and clears away those that were not played on."""

import threading
import time
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from skerry.engine.errors import Refused
from skerry.engine.game import find_game
from skerry.host.credentials import hashed, token_for_join
from skerry.host.practice import Practice, is_only_a_lesson
from skerry.host.record import Record, Seat
from skerry.host.store.rows import TableRow
from skerry.host.store.store import Store
from skerry.host.table import Table
from skerry.language import _

if TYPE_CHECKING:
    from skerry.host.host import Host


class Lessons:
    def __init__(self, host: "Host", store: Store, add: Callable[[Record], Table]) -> None:
        self._host, self._store, self._add = host, store, add
        self._opening = threading.Lock()

    def for_host(self, game: str, name: str, request_id: str) -> tuple[Table, str]:
        """The table, and the token that holds its seat."""
        token = token_for_join("practice", request_id)
        record = _lesson_record(game, None).with_guest(name, hashed(token))
        return self._open(record, token, None), token

    def for_guest(self, lobby: Table, token: str) -> Table:
        """The guest's token holds its seat at both tables."""
        with lobby.lock:
            seat, state = lobby.require_seat(token), lobby.state
        if state.match:
            raise Refused(_("The match has started, so it is too late to practise."), "started")
        record, name = _lesson_record(state.record.game, lobby.id), state.record.seats[seat].name
        return self._open(record.with_checked_guest(name or "", hashed(token)), token, lobby.id)

    def _open(self, record: Record, token: str, lobby: str | None) -> Table:
        """A token has one practice table. It begins again only if its guide was left unplayed."""
        with self._opening:
            rows = self._store.practice_tables()
            for row in rows:
                if _learner(row) == hashed(token) and not _is_given_up(row):
                    return _started(self._host.table(row.id))
            self._require_room(self._cleared(rows, hashed(token)), lobby)
            return _started(self._add(record))

    def _cleared(self, rows: list[TableRow], token_hash: str) -> list[TableRow]:
        """Deletes the lessons that are stale or this token's, and returns the other tables."""
        since, kept = time.time() - self._host.limits.lesson_seconds, []
        for row in rows:
            is_spent = row.updated_at <= since or _learner(row) == token_hash
            if is_spent and is_only_a_lesson(row.record):
                self._host.delete(row.id)
            else:
                kept.append(row)
        return kept

    def _require_room(self, rows: list[TableRow], lobby: str | None) -> None:
        limits = self._host.limits
        lessons = sum(is_only_a_lesson(row.record) for row in rows)
        from_lobby = sum(row.record["practice"]["lobby"] == lobby for row in rows) if lobby else 0
        if lessons >= limits.lessons or from_lobby >= limits.lessons_a_lobby:
            raise Refused(_("This host has all the practice tables it can take."), "too_many")


def note_step(table: Table, token: str, step: int | None, bots_wait: bool) -> str:
    """Returns the learner's snapshot. With the guide's end the record gives up its seed."""
    with table.lock:
        table.require_seat(token)
        record = table.state.record
        if not record.practice:
            raise Refused(_("This table has no guide."), "not_asked")
        seed = None if step is None else record.seed
        table.follow_guide(replace(record, seed=seed, practice=record.practice.at(step, bots_wait)))
        return table.snapshot(token)


def _lesson_record(game: str, lobby: str | None) -> Record:
    rules = find_game(game)
    if not (lesson := rules.lesson()):
        raise Refused(_("{title} has no guide.", title=rules.title))
    seats = (Seat("human"), *[Seat("bot")] * (lesson["seats"] - 1))
    position = rules.position(lesson["position"])
    return Record(
        "", rules.name, seats, {}, seed=lesson["seed"], position=position, practice=Practice(lobby)
    )


def _learner(row: TableRow) -> str:
    return str(row.record["seats"][0]["token_hash"])


def _is_given_up(row: TableRow) -> bool:
    return is_only_a_lesson(row.record) and row.record["practice"]["step"] is None


def _started(table: Table) -> Table:
    table.start()
    return table
