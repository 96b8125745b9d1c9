"""The host: every table, the store they are kept in and the bots that sit at them."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakKeyDictionary, WeakValueDictionary

from skerry.engine.errors import Refused, quoted
from skerry.engine.events import Json
from skerry.engine.game import find_game
from skerry.engine.options import OptionValue
from skerry.host import host_time, lobby_map
from skerry.host.advice import Adviser
from skerry.host.bot_runner import BotRunner
from skerry.host.credentials import hashed, new_table_id, tidy_code
from skerry.host.host_time import Heartbeat
from skerry.host.league.league import League
from skerry.host.lessons import Lessons
from skerry.host.limits import Limits
from skerry.host.playing_on import PlayingOn
from skerry.host.pool import Pool
from skerry.host.practice import is_only_a_lesson
from skerry.host.record import DEFAULT_BOT_DELAY_MS, Record, Seat
from skerry.host.replay import Replay
from skerry.host.review import Reviewer
from skerry.host.scheduler import Scheduler
from skerry.host.store.data_folder import DataFolder
from skerry.host.store.rows import TableRow
from skerry.host.suggestions import suggest
from skerry.host.table import Services, Table, stopping
from skerry.host.table_state import TableState
from skerry.host.time_outs import TimeOuts
from skerry.language import _

logger = logging.getLogger(__name__)

T = TypeVar("T")

SWEEP_SECONDS = 1.0


class Host:
    """The host's lock is held only to look in its dictionaries, and never while taking another."""

    def __init__(self, folder: Path, limits: Limits | None = None) -> None:
        self.limits = limits or Limits()
        self.folder = DataFolder(folder)
        self.key, self._store = self.folder.key, self.folder.store
        self._pool = Pool(self.limits)
        self._scheduler, self._heartbeat = Scheduler(), Heartbeat(folder / "heartbeat")
        self._bots = BotRunner(self._store, self._pool, self._scheduler)
        self.adviser = Adviser(self._store, self._pool)
        self.reviewer = Reviewer(self._store, self._pool, self.limits)
        self.league = League(self._store, self.limits)
        self.lessons = Lessons(self, self._store, self._add)
        self.playing_on = PlayingOn(self, self._store)
        self._services = Services(
            self._store,
            self.limits,
            self._bots.prepare,
            self._bots.wake,
            TimeOuts(self._scheduler).watch,
        )
        self._lock = threading.Lock()
        # A table stays in memory while it was visited of late, or a socket, request or bot holds
        # it. So there is never a second copy of one that is still in use.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._visited: dict[Table, float] = {}
        self._replays: WeakKeyDictionary[Table, Replay] = WeakKeyDictionary()
        self._table_locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._adding = threading.Lock()
        self._stopping = threading.Event()
        self._housekeeper = threading.Thread(
            target=self._keep_house, name="housekeeper", daemon=True
        )
        self._housekeeper.start()

    def close(self) -> None:
        self._stopping.set()
        self._housekeeper.join()
        self._scheduler.stop()
        self._keep_time()
        self._pool.close()
        for table in self.in_memory():
            table.close()
        self.folder.close()

    def is_key(self, credential: str) -> bool:
        return secrets.compare_digest(hashed(credential), hashed(self.key))

    def in_memory(self) -> list[Table]:
        with self._lock:
            return list(self._tables.values())

    def open_table(
        self,
        game: str,
        seats: Sequence[Mapping[str, Any]],
        options: Mapping[str, OptionValue] | None = None,
        bot_delay_ms: int = DEFAULT_BOT_DELAY_MS,
        seed: int | None = None,
        position: Json | str | None = None,
    ) -> Table:
        """A new table in its lobby. `position` is a position, or the name of one."""
        if isinstance(position, str):
            position = find_game(game).position(position)
        chairs = tuple(Seat(**seat) for seat in seats)
        return self._add(
            Record("", game, chairs, dict(options or {}), bot_delay_ms, seed, position)
        )

    def _add(self, record: Record) -> Table:
        """Gives the record an id of its own."""
        record = lobby_map.dealt_if_missing(record.checked())
        with self._adding:
            if self._store.count() >= self.limits.tables:
                raise Refused(
                    _("This host holds {most} tables. Delete some first.", most=self.limits.tables),
                    "too_many",
                )
            table_id = new_table_id(self._store.has_table)
            with self._table_lock(table_id):
                return self._visit(Table(self._services, TableState(replace(record, id=table_id))))

    def rematch(self, table: Table) -> Table:
        """The table that follows a finished one."""
        with table.lock:
            record = table.state.record
            if table.state.status != "over":
                raise Refused(_("A rematch can start once this match is over."), "not_over")
            if record.rematch and self._store.has_table(record.rematch):
                return self.table(record.rematch)
            with self.opening(record.afresh()) as following:
                following.start()
                table.amend(lambda record: replace(record, rematch=following.id))
            return following

    def suggest(self, table: Table, token: str) -> Json:
        return suggest(table, token, self._store)

    @contextmanager
    def opening(self, record: Record) -> Iterator[Table]:
        """A new table, which goes again if the block fails, so that retries leave none behind."""
        table = self._add(record)
        try:
            yield table
        except Exception:
            _logged(self.delete, table.id)
            raise

    def replay(self, table: Table) -> Replay:
        with self._lock:
            return self._replays.setdefault(table, Replay(self._store, table))

    def saved(self) -> list[Json]:
        """Damaged tables are listed too, so that they can be deleted."""
        results = _logged(self.league.results) or {}
        return [_summary(row) | {"result": results.get(row.id)} for row in self._listed()]

    def _listed(self) -> list[TableRow]:
        return [row for row in self._store.tables() if not is_only_a_lesson(row.record)]

    def seats_held_by(self, tokens: Sequence[str]) -> Iterator[Json]:
        """The most recently used table first. A token holds its seat in every rematch too."""
        places = {hashed(token): place for place, token in enumerate(tokens)}
        for row in self._listed():
            try:
                held = [places.get(seat["token_hash"]) for seat in row.record["seats"]]
            except (LookupError, TypeError):
                continue  # A damaged table is the host's to deal with.
            for seat, place in enumerate(held):
                if place is not None:
                    yield _summary(row) | {"seat": seat, "token_index": place}

    def delete(self, code: str) -> None:
        """Does not load the table, so that even a damaged one can be deleted."""
        table_id = tidy_code(code)
        with self._table_lock(table_id):
            table = self._loaded(table_id)
            if table is None and not self._store.delete(table_id):
                raise _unknown(code)
        if table:
            table.delete()
            with self._lock:
                self._tables.pop(table_id, None)
                self._visited.pop(table, None)
        self.league.refresh()
        _logged(self._forget_ways_to, table_id)

    def _forget_ways_to(self, gone: str) -> None:
        """Or the finished table would send its guests to nothing, and offer no other rematch."""
        for way in ("rematch", "played_on"):
            for table_id in self._store.tables_where(way, gone):
                self.table(table_id).amend(lambda record: record.without_ways_to(gone))

    def table(self, code: str) -> Table:
        table_id = tidy_code(code)
        with self._table_lock(table_id):
            return self._visit(self._loaded(table_id) or self._load(code))

    def _table_lock(self, table_id: str) -> threading.Lock:
        """Held while that table is made, loaded or deleted, so that only its own guests wait."""
        with self._lock:
            return self._table_locks.setdefault(table_id, threading.Lock())

    def _loaded(self, table_id: str) -> Table | None:
        with self._lock:
            self._require_running()
            return self._tables.get(table_id)

    def _visit(self, table: Table) -> Table:
        with self._lock:
            self._require_running()
            self._tables[table.id], self._visited[table] = table, time.monotonic()
            return table

    def _require_running(self) -> None:
        if self._stopping.is_set():
            raise stopping()

    def _load(self, code: str) -> Table:
        table_id = tidy_code(code)
        try:
            row = self._store.table(table_id)
            table = Table.resume(self._services, row, self._heartbeat.last_stop) if row else None
        except Exception as error:
            if isinstance(error, Refused) and error.code == "unavailable":
                raise
            logger.exception("Table %s could not be resumed.", table_id)
            raise Refused(
                _(
                    "Table {table} cannot be opened: what was saved of it is damaged, or is from "
                    "a newer Skerry. It has been left as it is.",
                    table=table_id,
                ),
                "damaged",
            ) from error
        if table is None:
            raise _unknown(code)
        return table

    def _keep_house(self) -> None:
        # Other tables wait for a person, and are loaded when one asks for them.
        for table_id in _logged(self._store.tables_with_bots_due) or ():
            _logged(self.table, table_id)
        while not self._stopping.wait(SWEEP_SECONDS):
            _logged(self._sweep)
            _logged(self.league.work_on_backlog)

    def _keep_time(self) -> None:
        host_time.now()  # Time that passes unread counts as sleep.
        if any(table.state.record.clock.is_running for table in self.in_memory()):
            self._heartbeat.beat()

    def _sweep(self) -> None:
        self._keep_time()
        for table in self.in_memory():
            _logged(table.following.update_presence)
            _logged(table.lobby.expire_newcomers)
        with self._lock:
            since = time.monotonic() - self.limits.idle_seconds
            self._visited = {table: at for table, at in self._visited.items() if at > since}


def _logged(chore: Callable[..., T], *arguments: object) -> T | None:
    """A chore that fails must not end the work around it."""
    try:
        return chore(*arguments)
    except Refused:
        return None  # Logged where it arose, if it was a fault.
    except Exception:
        logger.exception("Housekeeping failed.")
        return None


def _summary(row: TableRow) -> Json:
    try:
        game = row.record["game"]
        names = [seat["name"] for seat in row.record["seats"] if seat["name"]]
    except (LookupError, TypeError):
        game, names = "", []
    return {
        "id": row.id,
        "status": row.status,
        "updated_at": row.updated_at,
        "game": game,
        "names": names,
    }


def _unknown(code: str) -> Refused:
    return Refused(_("There is no table with the code {code}.", code=quoted(code)), "unknown_table")
