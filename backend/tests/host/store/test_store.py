import shutil
import sqlite3
from contextlib import closing

import pytest

from skerry.engine.errors import Refused
from skerry.host.store import database
from skerry.host.store.rows import MoveRow, TableRow
from skerry.host.store.store import Store
from tests.support.disk import query

ROW = TableRow("CODE", "lobby", False, 1, {"game": "colony"}, {})
START = MoveRow(0, None, None, {"verb": "start"}, [], final=True)


@pytest.fixture
def path(tmp_path):
    """A store that holds one table."""
    with closing(Store(tmp_path / "skerry.db")) as opened:
        opened.save(ROW)
    return tmp_path / "skerry.db"


@pytest.fixture
def next_script(tmp_path, monkeypatch):
    folder = shutil.copytree(database.MIGRATIONS, tmp_path / "migrations")
    monkeypatch.setattr(database, "MIGRATIONS", folder)
    return folder / "0999_extras.sql"


def test_a_new_file_has_every_migration_and_a_write_ahead_log(path):
    assert query(path, "PRAGMA user_version") == [len(list(database.MIGRATIONS.glob("*.sql")))]
    assert query(path, "PRAGMA journal_mode") == ["wal"]


def test_a_new_migration_runs_once_and_keeps_the_data(path, next_script):
    next_script.write_text("CREATE TABLE extras (text); INSERT INTO extras VALUES ('once');")
    for _ in range(2):
        with closing(Store(path)) as opened:
            assert opened.table("CODE") == ROW
    assert query(path, "SELECT text FROM extras") == ["once"]


def test_a_migration_that_fails_leaves_the_file_as_it_was(path, next_script):
    version = query(path, "PRAGMA user_version")
    next_script.write_text("DELETE FROM tables; NONSENSE;")
    with pytest.raises(sqlite3.Error):
        Store(path)
    assert query(path, "SELECT id FROM tables") == ["CODE"]
    assert query(path, "PRAGMA user_version") == version


def test_an_upgrade_of_several_migrations_is_made_whole_or_not_at_all(path, next_script):
    version = query(path, "PRAGMA user_version")
    next_script.write_text("DELETE FROM tables; -- with no end of line")
    next_script.with_name("1000_broken.sql").write_text("NONSENSE;")
    with pytest.raises(sqlite3.Error):
        Store(path)
    assert query(path, "SELECT id FROM tables") == ["CODE"]
    assert query(path, "PRAGMA user_version") == version


def test_a_migration_can_rebuild_a_table_without_losing_the_moves(path, next_script):
    """Copying, dropping and renaming is SQLite's only way to change a column."""
    with closing(Store(path)) as opened:
        opened.save(ROW, (START, {"state": 1}))
    [create] = query(path, "SELECT sql FROM sqlite_master WHERE name = 'tables'")
    next_script.write_text(
        f"""{create.replace("tables", "rebuilt", 1)};
        INSERT INTO rebuilt SELECT * FROM tables;
        DROP TABLE tables;
        ALTER TABLE rebuilt RENAME TO tables; -- with no end of line"""
    )
    with closing(Store(path)) as opened:
        assert opened.moves("CODE") == [START]
        opened.delete("CODE")
        assert opened.moves("CODE") == []
    assert query(path, "PRAGMA user_version") == [999]


def test_a_file_from_a_newer_skerry_is_refused(path):
    query(path, "PRAGMA user_version=999")
    with pytest.raises(Refused, match="newer Skerry"):
        Store(path)


def test_a_table_and_its_move_are_saved_together_or_not_at_all(path):
    with closing(Store(path)) as opened:
        opened.save(ROW, (START, {"state": 1}))
        with pytest.raises(sqlite3.IntegrityError):
            opened.save(TableRow("CODE", "over", False, 2, {}, {}), (START, {"state": 2}))
        assert (opened.table("CODE"), opened.moves("CODE")) == (ROW, [START])
        assert opened.state("CODE", 0) == {"state": 1}


def test_a_file_from_before_undo_is_upgraded_and_its_moves_are_final(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript((database.MIGRATIONS / "0001_tables.sql").read_text(encoding="utf-8"))
        db.executescript(
            """INSERT INTO tables VALUES ('CODE', 'playing', 0, 1, '{}', '{}');
            INSERT INTO moves VALUES ('CODE', 0, 0, 'a', '{}', '[]', x'');
            PRAGMA user_version=1;"""
        )
    added = MoveRow(1, 0, "b", {}, [], final=False)
    with closing(Store(tmp_path / "old.db")) as opened:
        opened.save(ROW, (added, {"state": 1}))
        assert opened.moves("CODE") == [MoveRow(0, 0, "a", {}, [], final=True), added]
        assert (opened.state("CODE", 1), opened.notes("CODE")) == ({"state": 1}, [])
