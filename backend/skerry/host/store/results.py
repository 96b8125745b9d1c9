"""The rows behind the league: how matches ended, and which regular had each seat."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, suppress
from typing import Any, NamedTuple, get_args

from skerry.engine.events import Json
from skerry.host.store.erasing import DELETED
from skerry.host.store.rows import Reason

_BY_TABLE = " OR ".join(f"json_extract(action, '$.{reason}')" for reason in get_args(Reason))
_OF_KEPT_TABLE = f"table_id NOT IN (SELECT id FROM tables WHERE status = '{DELETED}')"


class Appearance(NamedTuple):
    table_id: str
    seat: int
    regular: str
    name: str
    devices: Sequence[str]


class MoveMark(NamedTuple):
    """Who made a move and when, without the move."""

    number: int
    seat: int | None
    is_by_person: bool
    is_by_table: bool
    undoes: int | None
    made_at: int | None


class ResultRow(NamedTuple):
    table_id: str
    result: Json
    appearances: Sequence[Appearance]


class ResultStore:
    def __init__(
        self,
        read: Callable[..., list[Any]],
        transaction: Callable[[], AbstractContextManager[sqlite3.Connection]],
    ) -> None:
        self._read, self._transaction = read, transaction

    def missing(self) -> list[str]:
        """The finished tables that have no result yet, in the order in which they ended."""
        rows = self._read(
            "SELECT id FROM tables WHERE status = 'over' "
            "AND id NOT IN (SELECT table_id FROM results) ORDER BY "
            "(SELECT rowid FROM moves WHERE table_id = tables.id ORDER BY number DESC LIMIT 1)"
        )
        return [table_id for (table_id,) in rows]

    def marks(self, table_id: str) -> list[MoveMark]:
        rows = self._read(
            f"SELECT number, seat, request_id IS NOT NULL, ({_BY_TABLE}) IS TRUE, undoes, made_at "
            "FROM moves WHERE table_id = ? ORDER BY number",
            table_id,
        )
        return [*map(MoveMark._make, rows)]

    def results(self) -> dict[str, Any]:
        """By table, the earliest first. One that is garbled is left out."""
        results = {}
        for table_id, text in self._read(
            f"SELECT table_id, result FROM results WHERE {_OF_KEPT_TABLE} ORDER BY number"
        ):
            with suppress(ValueError):
                results[table_id] = json.loads(text)
        return results

    def appearances(self) -> list[Appearance]:
        """The earliest first."""
        rows = self._read(
            "SELECT table_id, seat, regular, name, devices FROM appearances "
            f"WHERE {_OF_KEPT_TABLE} ORDER BY rowid"
        )
        return [
            Appearance(table_id, seat, regular, name, devices.split())
            for table_id, seat, regular, name, devices in rows
        ]

    def chosen_names(self) -> dict[str, str]:
        return dict(self._read("SELECT id, name FROM regulars WHERE name IS NOT NULL"))

    def add(self, rows: Iterable[ResultRow]) -> None:
        """Passes over a table that has been deleted since it was read."""
        with self._transaction() as db:
            for table_id, result, appearances in rows:
                added = db.execute(
                    "INSERT INTO results (table_id, result) "
                    "SELECT id, ? FROM tables WHERE id = ? AND status = 'over'",
                    (json.dumps(result, separators=(",", ":")), table_id),
                )
                for each in appearances if added.rowcount else ():
                    db.execute("INSERT OR IGNORE INTO regulars (id) VALUES (?)", (each.regular,))
                    db.execute(
                        "INSERT INTO appearances VALUES (?, ?, ?, ?, ?)",
                        (table_id, each.seat, each.regular, each.name, " ".join(each.devices)),
                    )

    def rename(self, regular: str, name: str) -> None:
        with self._transaction() as db:
            db.execute("UPDATE regulars SET name = ? WHERE id = ?", (name, regular))

    def merge(self, regular: str, into: str, name: str) -> None:
        with self._transaction() as db:
            db.execute("INSERT OR IGNORE INTO regulars (id) VALUES (?)", (into,))
            db.execute("UPDATE appearances SET regular = ? WHERE regular = ?", (into, regular))
            db.execute("UPDATE regulars SET name = coalesce(name, ?) WHERE id = ?", (name, into))
            db.execute("DELETE FROM regulars WHERE id = ?", (regular,))
            _drop_if_unseen(db, into)

    def split(self, regular: str, tables: Iterable[str], new: str) -> None:
        with self._transaction() as db:
            db.execute("INSERT INTO regulars (id) VALUES (?)", (new,))
            db.executemany(
                "UPDATE appearances SET regular = ? WHERE regular = ? AND table_id = ?",
                [(new, regular, table_id) for table_id in tables],
            )
            _drop_if_unseen(db, regular)
            _drop_if_unseen(db, new)

    def forget(self, regular: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM regulars WHERE id = ?", (regular,))


def _drop_if_unseen(db: sqlite3.Connection, regular: str) -> None:
    """Their matches may have been deleted since the caller looked."""
    db.execute(
        "DELETE FROM regulars WHERE id = ?1 "
        "AND NOT EXISTS (SELECT 1 FROM appearances WHERE regular = ?1)",
        (regular,),
    )
