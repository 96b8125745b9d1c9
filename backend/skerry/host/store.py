"""The SQLite file that holds every table. A write returns only once it is on the disk."""

import json
import logging
import sqlite3
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from skerry.engine.errors import Refused
from skerry.engine.events import Event, Json
from skerry.engine.match import Match
from skerry.host.rows import MoveRow, NoteRow, TableRow

logger = logging.getLogger(__name__)

MIGRATIONS = Path(__file__).with_name("migrations")

# FULL, because laptops run flat; macOS flushes for real only with fullfsync.
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON")
_TABLE_COLUMNS = "id, status, bots_due, updated_at, record, versions"
# A garbled record reads as empty, so that it stops no query over every table.
_RECORD = "CASE WHEN json_valid(record) THEN record ELSE '{}' END"


def deleted() -> Refused:
    return Refused("The host has deleted this table.", "unknown_table")


class Unsaved(Refused):
    """A write failed and was rolled back, most likely on a full disk."""

    def __init__(self, error: sqlite3.Error) -> None:
        super().__init__(
            f"The host could not save this, so nothing has changed: {error}. Once its disk has "
            "room and can be written to, try again.",
            "unsaved",
        )


class Store:
    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()
        self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            pending = self._pending_scripts()  # First, so that a file we refuse is not touched.
            for pragma in _PRAGMAS:
                self._db.execute(f"PRAGMA {pragma}")
            if pending:
                self._migrate(pending)
            self._db.execute("PRAGMA foreign_keys=ON")
        except Exception:
            self._db.close()  # Also rolls back a script that failed halfway.
            raise

    def _migrate(self, scripts: dict[int, str]) -> None:
        """All or nothing, so that after a failure the Skerry that wrote the file still opens it."""
        # Or a script that rebuilds `tables` would take every move and note with the old one.
        self._db.execute("PRAGMA foreign_keys=OFF")
        steps = ["BEGIN", *scripts.values(), f"PRAGMA user_version={max(scripts)}", "COMMIT"]
        self._db.executescript("\n;".join(steps))

    def _pending_scripts(self) -> dict[int, str]:
        """The migrations that the file has not had, in order. It notes the last one's number."""
        [(applied,)] = self._db.execute("PRAGMA user_version")
        scripts = {int(path.name.partition("_")[0]): path for path in MIGRATIONS.glob("*.sql")}
        if applied > max(scripts):
            raise Refused("These matches were saved by a newer Skerry. Upgrade to open them.")
        names = {name for (name,) in self._db.execute("SELECT name FROM sqlite_master")}
        if not ({"tables", "moves"} <= names if applied else not names):
            raise sqlite3.DatabaseError("it does not hold Skerry's tables")
        return {
            number: script.read_text(encoding="utf-8")
            for number, script in sorted(scripts.items())
            if number > applied
        }

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def save(
        self, table: TableRow, move: tuple[MoveRow, Json] | None = None, note: NoteRow | None = None
    ) -> None:
        """Writes the table with its new move and state, or its new note. All or nothing."""
        with self._transaction() as db:
            db.execute(
                f"INSERT INTO tables ({_TABLE_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?) "
                "ON CONFLICT (id) DO UPDATE SET "
                "status = excluded.status, bots_due = excluded.bots_due, "
                "updated_at = excluded.updated_at, record = excluded.record, "
                "versions = excluded.versions",
                _table_columns(table),
            )
            if move:
                db.execute(
                    "INSERT INTO moves (table_id, number, seat, request_id, action, events, "
                    "final, undoes, state) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    (table.id, *_move_columns(*move)),
                )
            if note:
                db.execute(
                    "INSERT INTO notes (table_id, moves, seat, request_id, event) "
                    "VALUES (?, ?, ?, ?, ?)",
                    (
                        table.id,
                        note.moves,
                        note.event.seat,
                        note.request_id,
                        _text(note.event.dump()),
                    ),
                )

    def delete(self, table_id: str) -> bool:
        """Whether there was such a table."""
        with self._transaction() as db:
            return db.execute("DELETE FROM tables WHERE id = ?", (table_id,)).rowcount > 0

    def count(self) -> int:
        [(count,)] = self._query("SELECT count(*) FROM tables")
        return int(count)

    def has_table(self, table_id: str) -> bool:
        return bool(self._query("SELECT 1 FROM tables WHERE id = ?", table_id))

    def table(self, table_id: str) -> TableRow | None:
        rows = self._query(f"SELECT {_TABLE_COLUMNS} FROM tables WHERE id = ?", table_id)
        return _table(*rows[0]) if rows else None

    def tables(self) -> list[TableRow]:
        """For a list, the most recently used first. They have no versions."""
        rows = self._query(
            f"SELECT id, status, bots_due, updated_at, {_RECORD}, '{{}}' "
            "FROM tables ORDER BY updated_at DESC, rowid DESC"
        )
        return [_table(*row) for row in rows]

    def tables_with_bots_due(self) -> list[str]:
        return [table_id for (table_id,) in self._query("SELECT id FROM tables WHERE bots_due")]

    def tables_with_rematch(self, rematch: str) -> list[str]:
        sql = f"SELECT id FROM tables WHERE json_extract({_RECORD}, '$.rematch') = ?"
        return [table_id for (table_id,) in self._query(sql, rematch)]

    def moves(self, table_id: str) -> list[MoveRow]:
        rows = self._query(
            "SELECT number, seat, request_id, action, events, final, undoes FROM moves "
            "WHERE table_id = ? ORDER BY number",
            table_id,
        )
        return [
            MoveRow(
                number, seat, request_id, json.loads(action), _events(events), bool(final), undoes
            )
            for number, seat, request_id, action, events, final, undoes in rows
        ]

    def state(self, table_id: str, number: int) -> Json:
        """The match's dump after that move."""
        rows = self._query(
            "SELECT state FROM moves WHERE table_id = ? AND number = ?", table_id, number
        )
        if not rows:  # A replay is read without the table's lock.
            raise deleted()
        with _reading_move(table_id, number):
            dump: Json = json.loads(zlib.decompress(rows[0][0]))
        return dump

    def match(self, table_id: str, number: int) -> Match:
        """The match after that move, with a step that was held open still so."""
        dump = self.state(table_id, number)
        with _reading_move(table_id, number):
            return Match.load(dump, timed=True)

    def notes(self, table_id: str) -> list[NoteRow]:
        rows = self._query(
            "SELECT moves, request_id, event FROM notes WHERE table_id = ? ORDER BY id", table_id
        )
        return [
            NoteRow(moves, request_id, Event.load(json.loads(event)))
            for moves, request_id, event in rows
        ]

    def has_request(self, table_id: str, seat: int, request_id: str) -> bool:
        where = "WHERE table_id = ? AND seat = ? AND request_id = ?"
        sql = f"SELECT 1 FROM moves {where} UNION ALL SELECT 1 FROM notes {where}"
        return bool(self._query(sql, *(table_id, seat, request_id) * 2))

    def _query(self, sql: str, *parameters: object) -> list[Any]:
        try:
            with self._lock:
                return self._db.execute(sql, parameters).fetchall()
        except sqlite3.DatabaseError as error:
            logger.error("Could not read: %s", error)
            # A disk that is away, or a store that has just closed, may come back. Damage will not.
            is_passing = isinstance(error, sqlite3.OperationalError | sqlite3.ProgrammingError)
            raise Refused(
                f"The host could not read its saved matches, and has left them alone: {error}.",
                "unavailable" if is_passing else "damaged",
            ) from error

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield self._db
        except sqlite3.IntegrityError:
            raise  # A fault of ours, not of the disk.
        except sqlite3.Error as error:
            logger.error("Could not save: %s", error)
            raise Unsaved(error) from error


@contextmanager
def _reading_move(table_id: str, number: int) -> Iterator[None]:
    try:
        yield
    except (zlib.error, TypeError, ValueError) as error:  # A refusal to load is a ValueError.
        logger.error("Move %d at table %s could not be read: %s", number, table_id, error)
        raise Refused(
            f"Move {number} cannot be read back: what was saved of it is damaged, or is from a "
            "newer Skerry.",
            "damaged",
        ) from error


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _events(text: str) -> list[Event]:
    return [Event.load(event) for event in json.loads(text)]


def _table(
    id: str, status: str, bots_due: int, updated_at: int, record: str, versions: str
) -> TableRow:
    return TableRow(
        id, status, bool(bots_due), updated_at, json.loads(record), json.loads(versions)
    )


def _table_columns(row: TableRow) -> tuple[object, ...]:
    return row.id, row.status, row.bots_due, row.updated_at, _text(row.record), _text(row.versions)


def _move_columns(row: MoveRow, state: Json) -> tuple[object, ...]:
    action, events = _text(row.action), _text([event.dump() for event in row.events])
    packed = zlib.compress(_text(state).encode())
    return row.number, row.seat, row.request_id, action, events, row.final, row.undoes, packed
