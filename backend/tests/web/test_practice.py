"""Practice tables: who gets one, when the bots wait, and which are kept."""

import pytest

from skerry.engine.chance import SeededChance
from skerry.engine.game import GAMES
from skerry.host import practice
from tests.support.api import Table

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


def test_luck_is_fixed_only_until_the_guide_ends(api, server):
    table = learn(api)
    hosted = server.service.host.table(table.id)
    assert isinstance(hosted.state.match.chance, SeededChance)
    tell(table, None).expect()
    assert tell(table, 2, bots_wait=True).expect()["practice"]["step"] is None
    table.act(0, "roll")
    match = hosted.state.match
    assert not isinstance(match.chance, SeededChance)
    assert (match.state.next_rolls, hosted.state.record.seed) == ((), None)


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
