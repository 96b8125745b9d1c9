import os
import shutil

import pytest

from e2e.stage import GUEST_HOST, Stage
from tests.support import nginx
from tests.support.luck import fresh_luck, seeded_module, seeded_test  # noqa: F401
from tests.support.pseudo import pseudo  # noqa: F401
from tests.support.unhurried import experts_have_time  # noqa: F401

pytest.register_assert_rewrite("e2e.axe", "e2e.players", "e2e.wire")

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")
# The same engine without the browser around it. It opens a window in half the time.
HEADLESS_SHELL = "chromium-headless-shell"
# With no memory for tiles Chromium lays out, animates and hit-tests, but fills in no pixels.
UNPAINTED = "--force-gpu-mem-available-mb=1"


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, pytestconfig):
    headed = pytestconfig.getoption("headed")
    names = CHROMIUMS if headed else (HEADLESS_SHELL, *CHROMIUMS)
    found = os.environ.get("SKERRY_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    return {
        **browser_type_launch_args,
        **({"executable_path": shutil.which(found) or found} if found else {}),
        "args": [
            "--audio-buffer-size=8192",  # A page that may play a sound wakes less often.
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-gpu",
            "--disable-sync",
            "--ignore-certificate-errors",  # The test's own nginx has a made-up one.
            "--no-proxy-server",
            f"--host-resolver-rules=MAP {GUEST_HOST} 127.0.0.1, MAP {nginx.NAME} 127.0.0.1, "
            "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            *([] if headed or os.environ.get("SKERRY_PAINT") else [UNPAINTED]),
        ],
    }


@pytest.fixture
def game():
    """What the stage's tables play. Another game's folder overrides this in its conftest.py."""
    return "colony"


@pytest.fixture
def stage(browser, tmp_path, game):
    stage = Stage(browser, tmp_path, game)
    yield stage
    stage.close()
    assert stage.faults == []
