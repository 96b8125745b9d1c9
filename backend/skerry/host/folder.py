"""The data folder, which one host at a time may hold."""

import sqlite3
from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock, Timeout

from skerry.engine.errors import Refused
from skerry.host.credentials import host_key
from skerry.host.store import Store


class Folder:
    """The lock is the operating system's, so it ends with the process, however that ends."""

    def __init__(self, path: Path) -> None:
        database = path / "skerry.db"
        with ExitStack() as held:
            try:
                path.mkdir(parents=True, exist_ok=True, mode=0o700)
                held.enter_context(FileLock(path / "lock", blocking=False, thread_local=False))
                if not database.exists():  # It holds every hand. SQLite's log takes its mode.
                    database.touch(mode=0o600)
                self.store = Store(database)
                held.callback(self.store.close)
                self.key = host_key(path)
            except Timeout:
                raise Refused(
                    f"Another Skerry is using {path}. "
                    "Stop it, or choose another folder with --data."
                ) from None
            except (OSError, UnicodeError, sqlite3.OperationalError) as error:
                raise Refused(
                    f"Cannot keep matches in {path}: {error}. Choose another folder with --data."
                ) from error
            except sqlite3.Error as error:
                raise Refused(
                    f"{database} is damaged ({error}), and has been left as it is. Restore it from "
                    "a backup, move it away, or choose another folder with --data."
                ) from error
            self.close = held.pop_all().close
