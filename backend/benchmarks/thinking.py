"""Moves at a table of people, on an idle host and while experts think flat out at other tables."""

import time
from collections.abc import Iterator
from statistics import median, quantiles

import psutil

from benchmarks.harness import Figure, serving, timed_moves
from tests.support.api import Table
from tests.support.waiting import until

MOVES = 500
TABLES = 4
GAP_SECONDS = 0.02
"""Between the people's moves, so that they meet the experts at every stage of theirs."""
EXPERTS = [{"kind": "bot", "level": "expert"}] * 4


def _times(tables: int) -> tuple[list[float], str]:
    """Each move's milliseconds, and how hard the experts worked meanwhile."""
    with serving() as server:
        seeds = iter(range(10_000))

        def deal() -> Table:
            return server.api.playing(EXPERTS, seed=next(seeds))

        busy = [deal() for _ in range(tables)]
        until(lambda: all(table.snapshot()["view"]["phase"] != "setup" for table in busy))
        workers = psutil.Process(server.process.pid).children()
        times, began, cpu = [], time.perf_counter(), _cpu_seconds(workers)
        for number, seconds in enumerate(timed_moves(server, MOVES)):
            times.append(seconds * 1000)
            if busy and busy[number % tables].snapshot()["result"]:
                busy[number % tables] = deal()
            time.sleep(GAP_SECONDS)
        share = (_cpu_seconds(workers) - cpu) / (time.perf_counter() - began)
        memory = sum(worker.memory_info().rss for worker in workers) / 1e6
        return times, f"the pool used {share:.0%} of a core and {memory:.0f} MB"


def _cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def measure() -> Iterator[Figure]:
    (alone, _), (beside, work) = _times(0), _times(TABLES)
    note = f"{median(alone):.1f} ms without them; {work}"
    yield Figure("Beside experts: median move", median(beside), "ms", below=20, note=note)
    slow_alone, slow = (quantiles(times, n=100)[-1] for times in (alone, beside))
    note = f"{slow_alone:.1f} ms without them"
    yield Figure("Beside experts: 99th percentile", slow, "ms", below=100, note=note)
