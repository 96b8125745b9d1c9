"""The second promise: whatever a release stored opens, whole, in every later one."""

from random import Random

import pytest

from skerry import Match, random_move
from tests.promises.breaks import lost
from tests.promises.stored import FOLDERS, expected, facts, frames, not_yet_kept, read, shown
from tests.support.api import Table
from tests.support.player import any_move
from tests.support.servers import LocalServer


def each_game(test):
    cases = [(folder, game) for folder in FOLDERS for game in expected(folder)["dumps"]]
    ids = [f"{folder.name}-{game}" for folder, game in cases]
    return pytest.mark.parametrize(("folder", "game"), cases, ids=ids)(test)


@pytest.fixture
def reopened(folder, game, tmp_path):
    """Gives the game's table with that status, having checked that it shows what it did."""
    (tmp_path / "skerry.db").write_bytes(read(folder, "skerry.db"))

    def table_that_is(status):
        (entry,) = [
            each
            for each in expected(folder)["tables"]
            if (each["shown"]["None"]["game"], each["shown"]["None"]["status"]) == (game, status)
        ]
        table = Table(server.api, entry["id"])
        table.tokens = {int(seat): token for seat, token in entry["tokens"].items()}
        assert list(lost(status, entry["shown"], shown(table))) == []
        return table, entry

    with LocalServer(tmp_path) as server:
        yield table_that_is


def test_todays_format_is_kept_for_every_game():
    assert not_yet_kept() == [], "`make promise` keeps them, for every later release to open."


@each_game
def test_a_lobby_fills_and_starts(reopened):
    table, _ = reopened("lobby")
    assert table.join("Ben") == 1
    table.host("PATCH", "", {"bot_delay_ms": 5000})
    assert table.start()["status"] == "playing"


@each_game
def test_a_match_goes_on_from_the_middle_of_a_step(reopened):
    table, _ = reopened("playing")
    before, rng = table.snapshot(0), Random(1)
    assert len(before["claims"]) == 1
    assert table.request(0, "chat", text="Again", request_id="hello").expect() == before
    for _ in range(12):
        if not (waiting := table.snapshot()["waiting"]):
            break
        seat = waiting[0]
        decision = table.snapshot(seat)["decision"]
        choices = [each for each in decision["choices"] if each["verb"] != "offer"]
        table.act(seat, *any_move({"choices": choices}, rng))
    assert table.snapshot(0)["log"][-1]["n"] > before["log"][-1]["n"]


@each_game
def test_a_finished_match_replays_charts_and_starts_a_rematch(reopened):
    table, entry = reopened("over")
    assert list(lost("replay", entry["frames"], frames(table, entry["frames"]))) == []
    assert table.api.get(f"{table.path}/charts").expect()["charts"]  # They read every move.
    assert table.api.get(f"{table.path}/story").expect()["turning_point"]["text"]
    rematch = Table(table.api, table.host("POST", "/rematch").expect()["id"])
    rematch.tokens = table.tokens
    assert rematch.snapshot(1)["you"] == 1


@each_game
def test_a_finished_match_can_be_played_on(reopened):
    table, _ = reopened("over")
    last = table.api.get(f"{table.path}/replay").expect()["last"]
    for move in (0, last // 2, last):
        made = table.host("POST", "/play-on", {"move": move, "request_id": str(move)}).expect()
        seen = table.api.get(f"/api/tables/{made['id']}", table.tokens[1]).expect()
        assert (seen["you"], seen["from_move"]) == (1, min(move, last - 1))


@each_game
def test_a_dump_from_any_step_loads_and_takes_a_move(folder, game):
    for saved in expected(folder)["dumps"][game]:
        match = Match.load(saved["dump"])
        views = [facts(match.view(seat)) for seat in range(match.seats)]
        assert list(lost("views", saved["views"], views)) == []
        seat = match.waiting[0]
        asked = match.decision(seat)["id"]
        match.act(seat, *random_move(match.legal(seat).choices[-1], Random(1)))
        assert (match.decision(seat) or {}).get("id") != asked
