"""Installed outside the checkout, with only its declared dependencies, Skerry hosts its games."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from skerry.engine.game import GAMES
from skerry.web.static import Folder
from tests.support.api import BOT, HUMAN
from tests.support.effort import long_only
from tests.support.player import play
from tests.support.servers import ServeProcess

ROOT = Path(__file__).parents[2]
SHIPPED = ("pyproject.toml", "README.md", ".gitignore", "backend", "frontend", "seeds")
STATIC = ROOT / "frontend/static"
LANGUAGES = ["en", "de", "es", "fr"]
LITTER = shutil.ignore_patterns("node_modules", "__pycache__")


def run(*words, cwd):
    done = subprocess.run(words, cwd=cwd, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr


def wheel(source):
    dist = source.parent / "dist"
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", dist, cwd=source)
    return next(dist.glob("*.whl"))


def git_url(source):
    settings = ("-c", "user.name=Test", "-c", "user.email=test@test", "-c", "commit.gpgsign=false")
    for words in (["init"], ["add", "."], ["commit", "-m", "Scratch"]):
        run("git", *settings, *words, cwd=source)
    return f"git+{source.as_uri()}"


def log_in(language, table):
    """The same few entries each time, however far the bots have played on."""
    reply = table.api.get(f"{table.path}/log", headers={"Accept-Language": language})
    assert reply.headers["Content-Language"] == language
    return tuple(entry["text"] for entry in reply.expect()["log"] if entry["n"] <= 20)


@pytest.mark.parametrize("package", [pytest.param(wheel, marks=long_only), git_url])
def test_an_installed_skerry_serves_the_page_and_hosts_every_game_and_language(tmp_path, package):
    source, home = tmp_path / "source", tmp_path / "venv"
    source.mkdir()
    for name in SHIPPED:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, source / name, ignore=LITTER)
        else:
            shutil.copy(ROOT / name, source)
    # Borrowing this pip, and compiling nothing, saves several seconds.
    venv.create(home, symlinks=True)
    pip = (sys.executable, "-m", "pip", "--python", home / "bin/python")
    run(*pip, "install", "--no-compile", package(source), cwd=tmp_path)
    shutil.rmtree(source)

    with ServeProcess(tmp_path, command=[home / "bin/skerry"]) as server:
        static, files = server.api.static(), Folder(STATIC).files
        for name, media_type in [
            ("js/main.js", "text/javascript"),
            ("art/sprites.svg", "image/svg+xml"),
        ]:
            reply = server.api.get(f"{static}/{name}")
            assert reply.body == files.read(name)
            assert reply.headers.get_content_type() == media_type
        offered = server.api.get("/api/languages").expect()["languages"]
        assert [language["id"] for language in offered] == LANGUAGES
        for language in LANGUAGES[1:]:
            assert server.api.get(f"{static}/languages/{language}.json").expect()
        games = server.api.get("/api/games").expect()["games"]
        assert [game["id"] for game in games] == list(GAMES)
        for name, game in GAMES.items():
            for file in (STATIC / "games" / name).glob("*.*"):
                path = f"games/{name}/{file.name}"
                assert server.api.get(f"{static}/{path}").body == files.read(path)
            bots = [{"kind": "bot", "level": list(game.bots)[-1]}] * (game.seat_counts[0] - 1)
            table = server.api.playing([HUMAN, *bots], game=name, seed=1)
            snapshots = play(table)
            assert next(each for each in snapshots if each["log"][-1]["n"] > 20)["game"] == name
            assert len({log_in(language, table) for language in LANGUAGES}) == len(LANGUAGES)
        assert "failed" not in server.output  # Or a stand-in would hide a bot's missing data.
        *_, last = play(server.api.playing([HUMAN, BOT, BOT], seed=1))
        assert max(last["result"]["scores"]) >= 10
