"""Repeating a join, and finding the seats that some tokens hold."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from skerry.web.schemas.replies.saved import HoldingsSchema
from tests.support.api import HUMAN
from tests.support.positions import last_point

SECRET = "k3v9x0q2m7w5z8r1t6y4"


def join(table, name="Ann", request_id=SECRET):
    return table.api.post(f"{table.path}/join", {"name": name, "request_id": request_id})


def found(api, *tokens):
    reply = api.post("/api/seats", {"tokens": tokens}).expect()
    assert HoldingsSchema().validate(reply) == {}
    return {each["id"]: (each["seat"], each["token_index"]) for each in reply["tables"]}


def test_a_repeat_gets_the_same_seat_after_a_swap_a_restart_and_the_start(server, api):
    table = api.lobby()
    with ThreadPoolExecutor() as pool:
        first, *repeats = pool.map(lambda _: join(table).expect(), range(4))
    assert (repeats, table.names()) == ([first] * 3, ["Ann", None])
    table.join("Ben")
    table.host("POST", "/seats/0/move", {"to": 1}).expect()
    for upset in (server.restart, table.start, server.restart):
        upset()
        assert join(table).expect() == first | {"seat": 1}
    assert api.get(table.path, first["token"]).expect()["you"] == 1


def test_another_request_id_is_another_guest_and_another_table_another_token(api):
    table = api.lobby()
    token = join(table).expect()["token"]
    join(table, request_id="other").refusal(422, "name_taken")
    assert join(table, "Ben", "other").expect()["seat"] == 1
    assert join(api.lobby()).expect()["token"] != token


@pytest.mark.parametrize("loss", ["freed", "taken", "claimed"])
def test_a_repeat_wins_back_no_seat_that_was_lost(server, api, loss):
    table = api.lobby()
    token = join(table).expect()["token"]
    if loss == "claimed":
        table.start()
        table.host("POST", f"/claims/{table.claim(0)[0]}/approve").expect()
    else:
        table.host("PUT", "/seats/0", HUMAN).expect()
    if loss == "taken":
        table.join("Ann")
    before = table.names()
    server.restart()
    assert "freed" in join(table).refusal(409, "stale")
    api.get(table.path, token).refusal(401, "bad_credentials")
    assert table.names() == before


def test_the_request_id_is_neither_stored_nor_shown_nor_logged(server, api, caplog):
    caplog.set_level("DEBUG")
    table = api.lobby()
    token = table.tokens[0] = join(table).expect()["token"]
    table.request(0, "chat", text="Hi").expect()
    table.start()
    kept = b"".join(path.read_bytes() for path in server.folder.glob("skerry.db*"))
    assert table.id.encode() in kept
    seen = f"{kept}{table.snapshots()}{table.log(0)}{caplog.text}"
    assert (SECRET in seen, token in seen) == (False, False)


def test_tokens_find_their_own_seats_and_no_others(api):
    lobby, playing, other = api.lobby(), api.playing(), api.playing()
    lobby.join("Ann")
    tokens = "junk", playing.tokens[1], lobby.tokens[0], api.key, other.id
    assert found(api, *tokens) == {playing.id: (1, 1), lobby.id: (0, 2)}
    lobby.host("PUT", "/seats/0", HUMAN).expect()
    assert found(api, *tokens) == {playing.id: (1, 1)}
    assert found(api) == {}


def test_a_token_finds_its_rematch_even_once_the_first_table_is_deleted(api):
    table = api.playing(position=last_point())
    table.act(0, "build_city", {"corner": "C4"})
    rematch = table.host("POST", "/rematch").expect()["id"]
    assert found(api, table.tokens[1]) == {table.id: (1, 0), rematch: (1, 0)}
    table.host("DELETE").expect()
    assert found(api, table.tokens[1]) == {rematch: (1, 0)}
