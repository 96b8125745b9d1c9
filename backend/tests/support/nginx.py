"""An nginx of the test's own on 127.0.0.1, with the settings that docs/far-away.md gives."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

import pytest
import trustme

from tests.support.api import Api
from tests.support.waiting import DEADLINE

NAME = "games.example.org"
PROGRAM = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
_MANUAL = Path(__file__).parents[3] / "docs/far-away.md"
_TEMP_PATHS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")

needs_nginx = pytest.mark.skipif(
    not PROGRAM and not os.environ.get("CI"),
    reason="nginx is not installed; `make test` installs it as root on Debian",
)


@dataclass
class SecureApi(Api):
    """Asks for `NAME`, but only ever connects to 127.0.0.1."""

    tls: ssl.SSLContext | None = None

    def connect(self):
        connection = HTTPConnection(NAME, self.port)
        plain = socket.create_connection(("127.0.0.1", self.port), DEADLINE)
        connection.sock = self.tls.wrap_socket(plain, server_hostname=NAME)
        return connection


@contextmanager
def nginx(folder, listener, upstream, changes=()):
    """Serves `upstream`, an `Api`, on `listener`. Handing it over leaves no race for the port.

    `changes` are pairs of a pattern in the documented settings and what to put in its place.
    """
    assert PROGRAM, "CI must have nginx"
    port, authority, tls = listener.getsockname()[1], trustme.CA(), ssl.create_default_context()
    authority.configure_trust(tls)
    authority.issue_cert(NAME).private_key_and_cert_chain_pem.write_to_path(folder / "tls.pem")
    [site] = re.findall(r"```nginx\n(.*?)```", _MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    for pattern, ours, count in [
        (r"listen 443", f"listen 127.0.0.1:{port}", 1),
        (r"127\.0\.0\.1:8420", f"127.0.0.1:{upstream.port}", 1),
        (r"/etc/\S+\.pem", str(folder / "tls.pem"), 2),
        *((pattern, ours, 1) for pattern, ours in changes),
    ]:
        site, found = re.subn(pattern, ours, site)
        assert found == count, pattern
    assert site.count("listen") == 1
    temp = "".join(f"{each}_temp_path {folder / each};" for each in _TEMP_PATHS)
    user = "user root;" if os.geteuid() == 0 else ""  # Its worker must be able to enter `folder`.
    (folder / "nginx.conf").write_text(
        f"daemon off; {user} pid {folder / 'pid'}; error_log stderr; events {{}}\n"
        f"http {{ access_log {folder / 'access.log'}; {temp}\n{site}}}"
    )
    listener.setblocking(False)
    process = subprocess.Popen(
        [PROGRAM, "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"],
        env=os.environ | {"NGINX": f"{listener.fileno()};"},
        pass_fds=[listener.fileno()],
    )
    listener.close()  # So that a connection is refused if nginx fails to start.
    try:
        yield SecureApi(port, upstream.key, tls, seed=upstream.seed)
    finally:
        process.terminate()  # Unlike a kill, this ends its worker too.
        process.wait(DEADLINE)
