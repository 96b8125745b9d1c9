"""Practice tables: who gets one, when the bots wait, and which are kept."""

from dataclasses import replace
from random import Random

import pytest

from skerry.engine.bots import random_move
from skerry.engine.chance import SeededChance
from skerry.engine.game import GAMES
from skerry.host import practice
from tests.support.api import Table
from tests.support.waiting import until

GUIDED = [name for name, game in GAMES.items() if game.lesson()]


def seated(api, reply):
    table = Table(api, reply["id"])
    table.tokens[0] = reply["token"]
    return table


def ask(api, game="colony", request_id="first", token=None):
    body = {"game": game, "name": "Mara", "request_id": request_id}
    return api.post("/api/practice", body, token or api.key)


def learn(api, **wishes):
    return seated(api, ask(api, **wishes).expect())


def tell(table, step, **more):
    return table.api.send("PUT", f"{table.path}/guide", {"step": step, **more}, table.tokens[0])


def listed(api):
    return [each["id"] for each in api.get("/api/tables", api.key).expect()["tables"]]


@pytest.mark.parametrize("game", GUIDED)
def test_a_lesson_starts_at_once_against_casual_bots(api, game):
    table = learn(api, game=game)
    snapshot = table.snapshot(0)
    assert snapshot["practice"] == {"step": 0, "bots_wait": True, "lobby": None}
    assert snapshot["decision"]["required"]
    assert {seat["level"] for seat in snapshot["seats"][1:]} == {"casual"}
    assert table.snapshot()["practice"] is None
    assert learn(api, game=game).id == table.id


def test_bad_requests_change_nothing(api):
    ask(api, token="guess").refusal(403, "forbidden")
    assert ask(api, game="chess").status >= 400
    tell(api.playing(), 1).refusal(409, "not_asked")
    table = learn(api)
    for step in (-1, 100, "1"):
        tell(table, step).refusal(400, "malformed")
    assert table.snapshot(0)["practice"]["step"] == 0


def test_bots_wait_while_the_learner_reads(api, server):
    table = learn(api)
    table.act(0, "roll")
    table.act(0, "end_turn")
    hosted = server.service.host.table(table.id)
    assert (hosted.state.match.waiting, hosted.state.bot_to_move()) == ([1], None)
    with table.watch(0) as socket:
        tell(table, 3).expect()
        while socket.receive()["view"]["dice"] != [3, 5]:
            pass


def has_fixed_luck(server, table):
    match = server.service.host.table(table.id).state.match
    return isinstance(match.chance, SeededChance) or bool(getattr(match.state, "next_rolls", ()))


def endings(table):
    return [entry["kind"] for entry in table.log(0)].count("guide_ended")


@pytest.mark.parametrize("game", GUIDED)
def test_luck_is_fixed_only_until_the_guide_ends(api, server, game):
    table = learn(api, game=game)
    last_round = table.host("POST", "/last-round").expect()["last_round"]
    decision = table.snapshot(0)["decision"]
    assert has_fixed_luck(server, table)
    tell(table, None).expect()
    assert not has_fixed_luck(server, table)
    server.restart()
    tell(table, None).expect()
    after = tell(table, 2, bots_wait=True).expect()
    assert (after["practice"]["step"], after["last_round"]) == (None, last_round)
    assert after["decision"] == decision
    assert (has_fixed_luck(server, table), endings(table)) == (False, 1)
    assert server.service.host.table(table.id).state.record.seed is None


def test_no_undo_brings_back_the_fixed_luck(api, server):
    table = learn(api)
    table.act(0, "roll")

    def build():
        decision = server.service.host.table(table.id).state.match.legal(0)
        choice = next(each for each in decision.choices if each.verb.startswith("build"))
        return table.act(0, *random_move(choice, Random(0)))

    assert build()["undo"]
    table.undo(0)
    tell(table, None).expect()
    build()
    assert table.undo(0)["undo"] is None
    assert not has_fixed_luck(server, table)


def test_a_guide_that_was_saved_as_ended_frees_the_luck_on_loading(api, server):
    table = learn(api)
    ended = practice.Practice(step=None, bots_wait=False)
    server.service.host.table(table.id).amend(lambda record: replace(record, practice=ended))
    server.restart()
    assert (has_fixed_luck(server, table), endings(table)) == (False, 1)


@pytest.mark.parametrize("game", GUIDED)
def test_a_practice_match_replays_across_the_end_of_its_guide(api, server, game):
    table = learn(api, game=game)
    table.host("PATCH", body={"bot_delay_ms": 0}).expect()
    table.host("POST", "/last-round").expect()
    tell(table, None).expect()
    table.request(0, "hand-over", level="casual").expect()
    until(lambda: table.snapshot()["result"])
    server.restart()
    assert table.host("GET", "/replay?move=2").expect()["log"][0]["kind"] == "guide_ended"
    for route in ("/charts", "/story"):
        table.host("GET", route).expect()


def test_only_a_match_that_was_played_on_is_listed_and_kept(limited, monkeypatch):
    monkeypatch.setattr(practice, "LONGEST_LESSON_MOVES", 1)
    api = limited(lesson_seconds=0).api
    left = learn(api, request_id="left")
    left.act(0, "roll")
    assert listed(api) == []
    assert api.post("/api/seats", {"tokens": [left.tokens[0]]}).expect() == {"tables": []}

    played = learn(api, request_id="played")
    api.get(left.path).refusal(404, "unknown_table")
    tell(played, None).expect()
    played.act(0, "roll")
    heedless = learn(api, request_id="heedless")
    heedless.act(0, "roll")
    heedless.act(0, "end_turn")
    learn(api, request_id="next")
    assert set(listed(api)) == {played.id, heedless.id}


def test_lessons_are_limited(limited):
    api = limited(lessons=2, lessons_a_lobby=1).api
    lobby = api.lobby()
    for name in ("Mara", "Ned"):
        lobby.join(name)
    api.post(f"{lobby.path}/practice", None, lobby.tokens[0]).expect()
    api.post(f"{lobby.path}/practice", None, lobby.tokens[1]).refusal(429, "too_many")
    learn(api)
    ask(api, request_id="second").refusal(429, "too_many")


def test_a_guest_has_one_practice_table_until_the_start(api):
    lobby = api.lobby()
    lobby.join("Mara")

    def practise(token=lobby.tokens[0]):
        return api.post(f"{lobby.path}/practice", None, token)

    practise("guess").refusal(401, "bad_credentials")
    table = seated(api, practise().expect())
    assert table.snapshot(0)["practice"]["lobby"] == lobby.id
    assert table.names()[0] == "Mara"
    assert practise().expect()["id"] == table.id

    tell(table, None).expect()
    again = seated(api, practise().expect())
    api.get(table.path).refusal(404, "unknown_table")
    assert again.snapshot(0)["practice"]["step"] == 0
    tell(again, None).expect()
    again.act(0, "roll")
    assert practise().expect()["id"] == again.id

    lobby.start()
    assert lobby.snapshot(0)["you"] == 0
    practise().refusal(409, "started")


def test_a_guest_keeps_a_name_that_another_language_would_refuse(api):
    lobby = api.lobby()
    lobby.join("Du")
    german = {"Accept-Language": "de"}
    made = api.post(f"{lobby.path}/practice", {}, lobby.tokens[0], german).expect()
    assert Table(api, made["id"]).names()[0] == "Du"
