"""The SQLite file that holds every table. A write returns only once it is on the disk."""

import json
import logging
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from skerry.engine.errors import Refused
from skerry.engine.events import Event, Json
from skerry.engine.match import Match
from skerry.host.store.database import Database, is_passing
from skerry.host.store.erasing import DELETED
from skerry.host.store.maintenance import Maintenance
from skerry.host.store.results import ResultStore
from skerry.host.store.rows import MoveRow, NoteRow, TableRow
from skerry.host.store.spare_space import SpareSpace
from skerry.language import _

logger = logging.getLogger(__name__)

_TABLE_COLUMNS = "id, status, bots_due, updated_at, record, versions"
# A garbled record reads as empty, so that it stops no query over every table.
_RECORD = "CASE WHEN json_valid(record) THEN record ELSE '{}' END"
_KEPT = f"status != '{DELETED}'"
# Finds nothing of a table that is half erased.
_OF_TABLE = f"table_id = (SELECT id FROM tables WHERE id = ? AND {_KEPT})"
_SAVE_TABLE = (
    f"INSERT INTO tables ({_TABLE_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?) "
    "ON CONFLICT (id) DO UPDATE SET status = excluded.status, bots_due = excluded.bots_due, "
    "updated_at = CASE WHEN status = 'over' AND NOT ? THEN updated_at "
    "ELSE excluded.updated_at END, "
    f"record = excluded.record, versions = excluded.versions WHERE {_KEPT}"
)
_ADD_MOVE = (
    "INSERT INTO moves "
    "(table_id, number, seat, request_id, action, events, final, undoes, state, made_at) "
    "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
)
_ADD_NOTE = "INSERT INTO notes (table_id, moves, seat, request_id, event) VALUES (?, ?, ?, ?, ?)"


def deleted() -> Refused:
    return Refused(_("The host has deleted this table."), "unknown_table")


class Unsaved(Refused):
    """A write failed and was rolled back, most likely on a full disk."""

    def __init__(self, error: sqlite3.Error) -> None:
        super().__init__(
            _(
                "The host could not save this, so nothing has changed: {error}. Once its disk has "
                "room and can be written to, try again.",
                error=error,
            ),
            "unsaved",
        )


class Store:
    def __init__(self, path: Path) -> None:
        spare_space = SpareSpace(path.parent)
        # A host must start on a full disk, or nothing could be deleted.
        self._database = spare_space.spend_on(lambda: Database(path))
        self._maintenance = Maintenance(self._database, spare_space)
        self.results = ResultStore(self._read, self._transaction)

    def close(self) -> None:
        self._maintenance.close()
        self._database.close()

    def damage(self) -> str | None:
        """What to tell the host if the file is damaged. Waits for the check after a start."""
        with _reading():
            return self._maintenance.damage()

    def save(
        self, table: TableRow, move: tuple[MoveRow, Json] | None = None, note: NoteRow | None = None
    ) -> None:
        """Writes the table with its new move and state, or its new note. All or nothing.

        A finished match keeps its date unless there is a move or a note, since merely looking at
        a table saves it.
        """
        columns = _table_columns(table)
        move_columns = move and _move_columns(*move)  # Packed first, so that no table waits for it.
        with self._transaction() as db:
            saved = db.execute(_SAVE_TABLE, (*columns, bool(move or note)))
            if not saved.rowcount:
                raise deleted()
            if move_columns:
                db.execute(_ADD_MOVE, (table.id, *move_columns, table.updated_at))
            if note:
                event = _text(note.event.dump())
                db.execute(
                    _ADD_NOTE, (table.id, note.moves, note.event.seat, note.request_id, event)
                )

    def save_whole(self, table: TableRow, moves: Iterable[tuple[MoveRow, Json]]) -> None:
        """Writes a new table that was played elsewhere, with all its moves. All or nothing."""
        rows = [(table.id, *_move_columns(*move), table.updated_at) for move in moves]
        with self._transaction() as db:
            db.execute(_SAVE_TABLE, (*_table_columns(table), True))
            db.executemany(_ADD_MOVE, rows)

    def delete(self, table_id: str) -> bool:
        """Whether there was such a table. Other tables are saved while its rows are erased."""
        with _writing():
            return self._maintenance.delete(table_id)

    def count(self) -> int:
        [(count,)] = self._query("SELECT count(*) FROM tables")
        return int(count)

    def has_table(self, table_id: str) -> bool:
        return bool(self._query(f"SELECT 1 FROM tables WHERE id = ? AND {_KEPT}", table_id))

    def table(self, table_id: str) -> TableRow | None:
        rows = self._read(f"SELECT {_TABLE_COLUMNS} FROM tables WHERE id = ? AND {_KEPT}", table_id)
        return _table(*rows[0]) if rows else None

    def tables(self) -> list[TableRow]:
        """For a list, the most recently used first. They have no versions."""
        rows = self._read(
            f"SELECT id, status, bots_due, updated_at, {_RECORD}, '{{}}' "
            f"FROM tables WHERE {_KEPT} ORDER BY updated_at DESC, rowid DESC"
        )
        return [_table(*row) for row in rows]

    def practice_tables(self) -> list[TableRow]:
        """They have no versions."""
        rows = self._read(
            f"SELECT id, status, bots_due, updated_at, record, '{{}}' FROM tables "
            f"WHERE {_KEPT} AND json_type({_RECORD}, '$.practice') = 'object'"
        )
        return [_table(*row) for row in rows]

    def tables_with_bots_due(self) -> list[str]:
        return [table_id for (table_id,) in self._query("SELECT id FROM tables WHERE bots_due")]

    def tables_where(self, field: str, value: str) -> list[str]:
        """Those whose record has that value. `field` may be a path, as in "origin.guest"."""
        sql = f"SELECT id FROM tables WHERE {_KEPT} AND json_extract({_RECORD}, ?) = ?"
        return [table_id for (table_id,) in self._read(sql, f"$.{field}", value)]

    def moves(self, table_id: str) -> list[MoveRow]:
        rows = self._read(
            "SELECT number, seat, request_id, action, events, final, undoes FROM moves "
            f"WHERE {_OF_TABLE} ORDER BY number",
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
        rows = self._read(
            f"SELECT state FROM moves WHERE {_OF_TABLE} AND number = ?", table_id, number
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
        rows = self._read(
            f"SELECT moves, request_id, event FROM notes WHERE {_OF_TABLE} ORDER BY id", table_id
        )
        return [
            NoteRow(moves, request_id, Event.load(json.loads(event)))
            for moves, request_id, event in rows
        ]

    def has_request(self, table_id: str, seat: int, request_id: str) -> bool:
        where = "WHERE table_id = ? AND seat = ? AND request_id = ?"
        sql = f"SELECT 1 FROM moves {where} UNION ALL SELECT 1 FROM notes {where}"
        return bool(self._query(sql, *(table_id, seat, request_id) * 2))

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with _writing(), self._database.transaction() as db:
            yield db

    def _query(self, sql: str, *parameters: object) -> list[Any]:
        """For a look-up in an index, which must not queue behind long reads."""
        with _reading(), self._database.writer() as db:
            return db.execute(sql, parameters).fetchall()

    def _read(self, sql: str, *parameters: object) -> list[Any]:
        """For anything longer, which must not hold up moves."""
        with _reading(), self._database.reader() as db:
            return db.execute(sql, parameters).fetchall()


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        logger.error("Could not read: %s", error)
        raise Refused(
            _(
                "The host could not read its saved matches, and has left them alone: {error}.",
                error=error,
            ),
            "unavailable" if is_passing(error) else "damaged",
        ) from error


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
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
            _(
                "Move {number} cannot be read back: what was saved of it is damaged, or is "
                "from a newer Skerry.",
                number=number,
            ),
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


def _table_columns(table: TableRow) -> tuple[object, ...]:
    record, versions = _text(table.record), _text(table.versions)
    return table.id, table.status, table.bots_due, table.updated_at, record, versions


def _move_columns(row: MoveRow, state: Json) -> tuple[object, ...]:
    action, events = _text(row.action), _text([event.dump() for event in row.events])
    packed = zlib.compress(_text(state).encode())
    return row.number, row.seat, row.request_id, action, events, row.final, row.undoes, packed
