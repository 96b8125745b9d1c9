"""The examples in the docs work, and their links lead somewhere."""

import json
import re
from pathlib import Path

import pytest

import skerry
from benchmarks.__main__ import BENCHMARKS
from skerry.engine.bots import TURN_LIMIT
from skerry.host.clock import LEAST_SECONDS, MOST_LEFT_SECONDS, MOST_SECONDS
from skerry.host.limits import DEVICES_A_SEAT, LONGEST_MESSAGE, LONGEST_NAME, RATINGS_SHOWN, Limits
from skerry.web.bodies import DEEPEST, LARGEST_BODY
from skerry.web.errors import STATUS
from skerry.web.routing import ROUTES
from skerry.web.server import MOST_UNREAD, SEND_SECONDS
from skerry.web.socket import SERVER_OPTIONS
from skerry.web.tunnel import CHECK_SECONDS, LONGEST_ADDRESS

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def read(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


API = read("api.md")


def examples(language, page=API):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def test_the_python_example_prints_what_it_says(capsys):
    [code] = examples("python")
    exec(code, {})
    assert capsys.readouterr().out == code.rpartition("# ")[2]


@pytest.mark.parametrize(
    ("game", "verb"),
    [
        ("colony", "build_road"),
        ("reunion", "build_ship"),
        ("pyroclast", "build_sloop"),
        ("forum", "build"),
    ],
)
def test_a_games_page_lists_all_that_it_has_and_its_position_can_be_played(game, verb):
    page = read(f"api/{game}.md")
    [position] = examples("json", page)
    match = skerry.Match.from_position(json.loads(position))
    assert match.legal(0).offers(verb)
    page += read("api/colony.md") if game == "reunion" else ""
    names = (*match.game.verbs, *match.view(0), *(option.name for option in match.game.options))
    assert [name for name in names if f"`{name}`" not in page] == []


def test_the_docs_name_only_real_targets_and_every_benchmark():
    makefile = (ROOT / "Makefile").read_text(encoding="utf-8")
    text = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    targets = set(re.findall(r"(?:`|^)make ([\w-]+)", text, re.MULTILINE))
    assert targets >= {"run", "test"}
    assert [target for target in targets if f"\n{target}:" not in makefile] == []
    named = re.findall(r"make bench ARGS=([a-z_]+)\b", text)
    assert set(named) == set(BENCHMARKS)


def test_every_route_and_error_code_is_documented():
    assert ROUTES
    expected = [f"`{route.method} {route.path}`" for route in ROUTES]
    expected += [f"| {status} | `{code}` |" for code, status in STATUS.items()]
    assert [text for text in expected if text not in API] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_and_pictures_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    for path, anchor in re.findall(r'(?:\]\(|src=")([\w./-]*)(?:#([\w-]+))?[)"]', text):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_table_of_limits_matches_the_code():
    def rate(limit):
        return limit.burst, limit.per_second * 60

    limits = Limits()
    expected = {
        "Request body": (LARGEST_BODY / 1024,),
        "JSON nesting": (DEEPEST,),
        "Name": (LONGEST_NAME,),
        "Chat message": (LONGEST_MESSAGE,),
        "Requests from one address": rate(limits.requests),
        "Different wrong table codes from one address": rate(limits.guesses),
        "Turns at a table of bots alone": (TURN_LIMIT,),
        "Messages from a seat, or claims and waits on a table from one address": rate(limits.notes),
        "People waiting at a full lobby": (limits.newcomers, limits.newcomer_seconds / 60),
        "Claims waiting at a table": (limits.claims,),
        "Claims waiting at a table from one address": (limits.claims_each,),
        "A tunnel's address": (LONGEST_ADDRESS,),
        "Checks of a tunnel's address": (1, CHECK_SECONDS),
        "Devices remembered for a seat": (DEVICES_A_SEAT,),
        "Past ratings sent for a regular": (RATINGS_SHOWN,),
        "A clock's allowance": (LEAST_SECONDS, MOST_SECONDS),
        "More time given to a seat at once": (MOST_SECONDS,),
        "Time that a seat has left": (MOST_LEFT_SECONDS,),
        "Tables at which one guest plays on alone": (limits.played_on_each,),
        "Practice tables for a guest in a lobby": (1,),
        "Practice tables for all of one lobby's guests": (limits.lessons_a_lobby,),
        "Practice tables that nobody has played on": (limits.lessons, limits.lesson_seconds / 3600),
        "Saved tables": (limits.tables,),
        "Connections": (limits.connections,),
        "Sockets": (limits.sockets,),
        "Spectators' sockets at a table": (limits.spectators,),
        "Sockets for one seat": (limits.windows,),
        "Socket message": (SERVER_OPTIONS["max_message_size"],),
        "Sent on a socket between two messages from the host": (MOST_UNREAD / 1024,),
        "A send that a client leaves blocked": (SEND_SECONDS,),
        "An idle table in memory": (limits.idle_seconds / 60,),
    }
    section = read("hosting.md").split("## Limits")[1]
    rows = re.findall(r"^\| (.+?) \| (\d.*?) \|", section.split("\n## ")[0], re.MULTILINE)
    assert {
        name: tuple(map(int, re.findall(r"\d+", figures.replace(",", ""))))
        for name, figures in rows
    } == expected


def test_the_architecture_names_only_files_that_exist():
    paths = [
        path.as_posix() + "/" * path.is_dir()
        for folder in ("backend", "frontend/static", "frontend/types", "e2e", "seeds")
        for path in (ROOT / folder, *(ROOT / folder).rglob("*"))
    ]
    text = read("architecture.md") + read("design.md")
    named = re.findall(r"`(\w[\w/-]*(?:/|\.py|\.js))`", text)
    assert len(named) > 40
    assert [name for name in named if not any(each.endswith(f"/{name}") for each in paths)] == []
