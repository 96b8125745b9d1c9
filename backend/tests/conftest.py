import gc
from contextlib import ExitStack

import pytest

from skerry.host.limits import Limits
from tests.support.servers import LocalServer


def pytest_collection_finish():
    """Spares the collector what lives for the whole run, and has it look less often."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _no_inherited_host_key(monkeypatch):
    monkeypatch.delenv("SKERRY_HOST_KEY", raising=False)


@pytest.fixture
def server(tmp_path):
    with LocalServer(tmp_path / "data") as running:
        yield running


@pytest.fixture
def api(server):
    return server.api


@pytest.fixture
def limited(tmp_path):
    """Starts a server whose limits differ from the usual ones."""
    with ExitStack() as stack:
        yield lambda public_url=None, **limits: stack.enter_context(
            LocalServer(tmp_path / "limited", public_url, Limits(**limits))
        )
