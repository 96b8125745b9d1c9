"""The charts, the story and the replay of a long match: Pyroclast at six seats."""

import tempfile
import time
from collections.abc import Iterator
from statistics import median

from benchmarks.harness import Figure
from benchmarks.histories import save, whole_match
from tests.support.api import Api
from tests.support.servers import ServeProcess

SEED = 1
REPEATS = 25


def _milliseconds(api: Api, path: str) -> float:
    began = time.perf_counter()
    api.get(path).expect()
    return 1000 * (time.perf_counter() - began)


def measure() -> Iterator[Figure]:
    script = whole_match(SEED, "pyroclast", 6)
    with tempfile.TemporaryDirectory() as folder:
        server = ServeProcess(folder)
        path = f"/api/tables/{save(server.data, SEED, script, 'pyroclast', 6).id}"
        with server:
            loading = _milliseconds(server.api, path)
            first = _milliseconds(server.api, f"{path}/charts")
            story = _milliseconds(server.api, f"{path}/story")
            snapshot, again, frame = (
                median(_milliseconds(server.api, path + route) for _ in range(REPEATS))
                for route in ("", "/charts", f"/replay?move={len(script) // 2}")
            )
    yield Figure("Loading the table", loading, "ms", note=f"{len(script)} moves")
    yield Figure("Charts, at first", first, "ms", below=500)
    note = f"{again:.1f} ms against {snapshot:.1f} ms"
    yield Figure(
        "Charts again, against a snapshot", again / snapshot, "times", below=1.1, note=note
    )
    yield Figure("The story, at first", story, "ms")
    yield Figure("A frame of the replay", frame, "ms")
