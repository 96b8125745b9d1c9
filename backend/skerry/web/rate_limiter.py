"""Holds each client to a `Rate`."""

import threading
import time
from collections.abc import Hashable

from skerry.host.limits import Rate


class RateLimiter:
    """A token bucket for each key."""

    _SWEEP_AT = 10_000

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._lock = threading.Lock()
        self._buckets: dict[Hashable, tuple[float, float]] = {}

    def is_spent(self, key: Hashable) -> bool:
        with self._lock:
            return self._left(key) < 1

    def spend(self, key: Hashable) -> bool:
        """Whether there was one left to spend."""
        with self._lock:
            if (left := self._left(key)) < 1:
                return False
            if len(self._buckets) >= self._SWEEP_AT:
                # The newest half, since keys are kept in order of last use.
                self._buckets = dict(list(self._buckets.items())[self._SWEEP_AT // 2 :])
            self._buckets.pop(key, None)
            self._buckets[key] = left - 1, time.monotonic()
            return True

    def _left(self, key: Hashable) -> float:
        left, since = self._buckets.get(key, (self._rate.burst, time.monotonic()))
        return min(self._rate.burst, left + (time.monotonic() - since) * self._rate.per_second)
