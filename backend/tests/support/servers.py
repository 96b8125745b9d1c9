"""Real servers on 127.0.0.1. Their `api` follows them across restarts."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from urllib.parse import unquote

from skerry.web.service import Service
from tests.support.api import Api
from tests.support.waiting import DEADLINE, until

SKERRY = (sys.executable, "-m", "skerry")
_ENV = {"PYTHONIOENCODING": "utf-8", "WAKEPY_FAKE_SUCCESS": "1"}  # Tests never ask the desktop.
_HOST_LINK = re.compile(r"http://127\.0\.0\.1:(\d+)/#key=(\S+)\n")


class _Server:
    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def restart(self):
        self.stop()
        self.start()


class LocalServer(_Server):
    """A server on a thread of this process."""

    def __init__(self, folder, public_url=None, limits=None):
        self.folder, self.public_url, self.limits, self.api = folder, public_url, limits, Api()

    def start(self):
        self.service = Service(self.folder, "127.0.0.1", 0, self.public_url, self.limits)
        self.api.port, self.api.key = self.service.port, self.service.host.key
        self._thread = threading.Thread(
            target=self.service.server.serve_forever, args=(0.01,), daemon=True
        )
        self._thread.start()

    def stop(self):
        with self.service:
            self.service.server.shutdown()
            self._thread.join()


class ServeProcess(_Server):
    """`skerry serve` as a user runs it, with its data and output under `folder`."""

    table_seed = None

    def __init__(self, folder, *flags, command=(*SKERRY, "serve"), env=None):
        self.folder, self.data, self.api = (
            Path(folder),
            Path(folder) / "data",
            Api(seed=self.table_seed),
        )
        self._words = [*command, "--host", "127.0.0.1", "--port", "0", "--data", self.data, *flags]
        self._env = os.environ | _ENV | (env or {})
        self._env.pop("PYTHONPATH", None)
        if "BROWSER" not in (env or {}):
            self._words.append("--no-browser")

    @property
    def output(self):
        return self._output.read_text(encoding="utf-8", errors="replace")

    def start(self):
        with tempfile.NamedTemporaryFile(dir=self.folder, suffix=".txt", delete=False) as output:
            self._output = Path(output.name)
            self.process = self._launch(output)
        try:
            until(lambda: _HOST_LINK.search(self.output) or self.process.poll() is not None)
            link = _HOST_LINK.search(self.output)
            assert link, self.output
            self.api.port, self.api.key = int(link[1]), unquote(link[2])
            self.api.get("/api/games").expect()  # Answered only once all is printed.
        except BaseException:
            self.kill()
            raise

    def _launch(self, output):
        return subprocess.Popen(
            self._words, stdout=output, stderr=output, cwd=self.folder, env=self._env
        )

    def stop(self, number=signal.SIGTERM):
        """Sends the signal, and returns the exit status."""
        self.process.send_signal(number)
        try:
            return self.process.wait(DEADLINE)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
