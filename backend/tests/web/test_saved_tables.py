"""Listing and deleting tables."""

import sqlite3
from contextlib import closing

import pytest

from skerry.engine.errors import Refused
from skerry.web.schemas.replies.saved import TablesSchema
from tests.support.api import BOT, HUMAN
from tests.support.bots import bots_held, let_the_bots_work
from tests.support.disk import all_bytes
from tests.support.positions import last_point, trading


def saved(api):
    reply = api.get("/api/tables", api.key).expect()
    assert TablesSchema().validate(reply) == {}
    return {table["id"]: table for table in reply["tables"]}


def sql(server, statement, *values):
    with closing(sqlite3.connect(server.folder / "skerry.db")) as db, db:
        return db.execute(statement, values).fetchall()


def test_tables_are_listed_most_recently_used_first(server, api):
    playing, over, lobby = api.playing(), api.playing(position=last_point()), api.lobby()
    over.act(0, "build_city", {"corner": "C4"})
    sql(server, "UPDATE tables SET updated_at = 1")
    playing.request(0, "chat", text="Hi").expect()
    server.restart()
    assert [(code, each["status"], each["names"]) for code, each in saved(api).items()] == [
        (playing.id, "playing", ["Ann", "Ben"]),
        (lobby.id, "lobby", []),
        (over.id, "over", ["Ann", "Ben"]),
    ]


def test_looking_at_a_finished_match_leaves_its_date_and_chat_renews_it(server, api):
    table = api.playing(position=last_point())
    table.act(0, "build_city", {"corner": "C4"})
    sql(server, "UPDATE tables SET updated_at = 1")
    server.restart()
    with table.watch(0) as socket:
        assert socket.receive()["seats"][0]["connected"]
    table.poll(1)
    api.get(f"{table.path}/replay").expect()
    assert saved(api)[table.id]["updated_at"] == 1
    table.request(0, "chat", text="Well played").expect()
    assert saved(api)[table.id]["updated_at"] > 1


def test_deleting_tells_the_sockets_and_leaves_no_row(server, api):
    table, kept = api.playing(), api.lobby()
    table.request(0, "chat", text="Hi").expect()
    with table.watch(0) as seated:
        seated.receive()
        with table.watch() as watching:
            watching.receive()
            assert table.host("DELETE").expect() == {}
            for socket in (seated, watching):
                assert socket.receive()["error"]["code"] == "unknown_table"
                assert socket.close_code() == 1008
    api.get(table.path).refusal(404, "unknown_table")
    table.host("DELETE").refusal(404, "unknown_table")
    assert list(saved(api)) == [kept.id]
    assert sql(server, "SELECT 1 FROM moves UNION SELECT 1 FROM notes") == []
    assert table.id.encode() not in all_bytes(server.folder)


def test_a_watcher_who_arrives_as_the_table_goes_is_refused(server, api):
    table = api.playing()
    found = server.service.host.table(table.id)
    table.host("DELETE").expect()
    with pytest.raises(Refused, match="deleted"), found.following.watch(None):
        pass


def test_a_thinking_bot_does_not_bring_a_deleted_table_back(api, monkeypatch, caplog):
    with bots_held(monkeypatch) as until_thinking:
        table = api.playing([HUMAN, BOT], position=trading() | {"turn": 1})
        until_thinking()
        table.host("DELETE").expect()
    let_the_bots_work(api)
    assert table.id not in saved(api)
    assert caplog.text == ""


@pytest.mark.parametrize(
    "damage",
    [
        "moves SET state = x'00'",
        "tables SET record = '{}'",
        "tables SET record = '{'",
        "tables SET record = '[]'",
        "tables SET record = '{\"seats\": [1]}'",
        "tables SET versions = '{'",
    ],
)
def test_a_table_that_cannot_be_loaded_is_listed_and_can_be_deleted(server, api, damage):
    table = api.playing()
    sql(server, f"UPDATE {damage}")
    server.restart()
    assert "error" in api.get(table.path).json
    assert list(saved(api)) == [table.id]
    table.host("DELETE").expect()
    assert saved(api) == {}
