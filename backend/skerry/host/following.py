"""Following a table, by a feed or by polling, and showing who is connected."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from skerry.host.feeds import Feed, Snapshot
from skerry.host.followers import Followers
from skerry.host.table_state import Commit

if TYPE_CHECKING:
    from skerry.host.table import Table


@dataclass(frozen=True)
class Following:
    """Holds nothing itself: each change takes the table's lock and goes through its commit."""

    _table: "Table"
    _followers: Followers
    _departing: threading.Lock
    _commit: Commit

    @contextmanager
    def watch(self, token: str | None) -> Iterator[Feed]:
        """A feed of the viewer's snapshots. Their seat shows as connected while it is open."""
        with self._table.lock:
            feed = self._followers.admit(self._table.viewer_key(token), self._table.state)
        try:
            with self._table.lock:
                self.update_presence()
                feed.put(self._latest(token))
            yield feed
        finally:
            with self._table.lock:
                self._followers.dismiss(feed)
            # When a whole network drops, a thread for each guest would choke the host. So one
            # departure is told at a time, and the host's next sweep tells the rest.
            if self._departing.acquire(blocking=False):
                try:
                    self.update_presence()
                finally:
                    self._departing.release()

    def poll(self, token: str | None) -> Snapshot:
        """The viewer's latest snapshot. Their seat shows as connected for a while."""
        with self._table.lock:
            self._followers.polled(self._table.viewer_key(token), self._table.state)
            self.update_presence()
            return self._latest(token)

    def last_polled(self, token: str | None) -> str:
        """The snapshot that the viewer's latest poll found, or nothing if that was long ago."""
        with self._table.lock:
            return self._followers.last_polled(self._table.viewer_key(token)).text

    def update_presence(self) -> None:
        with self._table.lock:
            state = self._table.state
            if self._table.is_open and (online := self._followers.online) != state.online:
                self._commit(replace(state, online=online), essential=False)

    def _latest(self, token: str | None) -> Snapshot:
        return self._followers.latest(self._table.viewer_key(token), self._table.state)
