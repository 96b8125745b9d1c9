"""A moment of a replay becomes a new table."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from skerry.engine.chance import SystemChance
from skerry.host import pace
from skerry.web.schemas.playing_on import OwnTableSchema
from skerry.web.schemas.replies.snapshots import SnapshotSchema
from tests.host.experts import Bench, Parrot, install
from tests.support.api import BOT, HUMAN, Table
from tests.support.positions import OFFER, last_point

STILL = {"bot_delay_ms": 60_000}
WIN = "build_city", {"corner": "C4"}


def finished(api, seats=(HUMAN, HUMAN, BOT)):
    """Moves: 1 a trade with the bank, 2 an offer, 3 the win. An earlier trade is undone."""
    position = last_point() | {"next_rolls": [[6, 6]]}
    position["founders"][0]["hand"] |= {"timber": 9}
    position["founders"][1:] = [{"hand": {"ore": 1}} for _ in seats[1:]]
    table = api.playing(seats, position=position, seed=1, **STILL)
    table.act(0, "bank_trade", {"give": "timber", "get": "ore"})
    table.undo(0)
    table.act(0, "bank_trade", {"give": "timber", "get": "clay"})
    table.act(0, "offer", OFFER)
    table.act(0, *WIN)
    return table


def together(table, move, request_id="r"):
    made = table.host("POST", "/play-on", {"move": move, "request_id": request_id}).expect()
    following = Table(table.api, made["id"])
    following.tokens = table.tokens
    return following


def ask_alone(table, credential, **body):
    body = {"move": 1, "seat": 0, "request_id": "r", **body}
    return table.api.post(f"{table.path}/play-on/alone", body, credential)


def alone(table, credential, seat=0, **body):
    made = ask_alone(table, credential, seat=seat, **body).expect()
    assert OwnTableSchema().validate(made) == {}
    following = Table(table.api, made["id"])
    following.tokens = {seat: made["token"]}
    return following


def frame(table, move):
    return table.api.get(f"{table.path}/replay?move={move}").expect()


def test_the_same_people_get_that_moment_with_fresh_luck_and_are_told(server, api):
    table = finished(api)
    rematch, before = table.host("POST", "/rematch").expect(), table.snapshot(1)
    following = together(table, 1)
    seen = following.snapshot(0)
    assert SnapshotSchema().validate(seen) == {}
    assert seen["view"] == frame(table, 1)["views"][0]
    assert (seen["from_move"], seen["prepared"], seen["undo"]) == (1, True, None)
    assert (seen["seats"], seen["rematch"]) == (before["seats"], None)
    assert ["all hands were open" in entry["text"] for entry in following.log()] == [True]
    match = server.service.host.table(following.id).state.match
    assert (type(match.chance), match.state.next_rolls) == (SystemChance, ())

    after = table.snapshot(1)
    assert after == before | {"played_on": following.id, "version": after["version"]}
    assert table.host("POST", "/rematch").expect() == rematch
    following.host("DELETE").expect()
    assert table.snapshot(1) | {"version": 0} == before | {"version": 0}


def test_the_new_table_is_whole_without_the_original(server, api, monkeypatch):
    install(monkeypatch, Parrot)
    Bench(monkeypatch)
    table = finished(api)
    following = together(table, 1)
    table.host("DELETE").expect()
    server.restart()
    following.act(0, "bank_trade", {"give": "timber", "get": "ore"})
    assert following.undo(0)["undo"] is None
    assert following.act(0, *WIN)["status"] == "over"
    assert frame(following, 0)["last"] == 1
    assert api.get(f"{following.path}/charts").expect()["charts"]
    api.get(f"{following.path}/story").expect()
    assert api.get(f"{following.path}/review").expect()["compared"] == 1
    assert api.get(f"{following.path}/league", api.key).expect()["left_out"] == "prepared"
    rematch = Table(api, following.host("POST", "/rematch").expect()["id"]).snapshot()
    assert (rematch["prepared"], rematch["from_move"]) == (False, None)


def test_a_guest_goes_on_alone_in_any_seat_and_nobody_else_notices(api):
    table = finished(api)
    before = table.snapshots()
    following = alone(table, table.tokens[1], seat=0, level="random")
    seats, old = following.snapshot(0)["seats"], before[None]["seats"]
    assert [seat["level"] for seat in seats] == [None, "random", "casual"]
    assert (seats[0]["name"], seats[2]["name"]) == ("Ben", old[2]["name"])
    assert len({seat["name"] for seat in seats}) == 3
    assert [seat["shield"] for seat in seats] == [seat["shield"] for seat in old]
    api.get(following.path, table.tokens[0]).refusal(401, "bad_credentials")
    assert table.snapshots() == before


def test_the_host_needs_no_seat_and_may_take_a_bots_name(api):
    table = finished(api)
    bot = table.snapshot()["seats"][2]["name"]
    assert alone(table, api.key).snapshot(0)["seats"][0]["name"] == "Ann"
    seats = alone(table, api.key, name=f" {bot} ", request_id="s").snapshot(0)["seats"]
    assert [seat["name"] == bot for seat in seats] == [True, False, False]


def test_a_repeat_gets_the_same_table_even_at_once_or_after_a_restart(server, api):
    table = finished(api)

    def ask(_=None):
        return together(table, 1).id, *(
            (made["id"], made["token"])
            for made in (ask_alone(table, each).expect() for each in (api.key, table.tokens[0]))
        )

    with ThreadPoolExecutor(4) as pool:
        [answer] = set(pool.map(ask, range(4)))
    server.restart()
    assert ask() == answer
    assert len(api.get("/api/tables", api.key).expect()["tables"]) == 4


def test_the_final_frame_starts_just_before_the_end_with_its_offer_open(api):
    following = together(finished(api), 3)
    seen = following.snapshot(1)
    assert (seen["status"], seen["from_move"]) == ("playing", 2)
    [accept] = [each for each in seen["decision"]["choices"] if each["verb"] == "accept"]
    following.act(1, "accept", accept["args"])


def test_a_bots_open_offer_waits_for_a_page_that_is_still_loading(server, api):
    table = finished(api, (HUMAN, HUMAN))
    state = server.service.host.table(alone(table, table.tokens[1], 1, move=2).id).state
    assert pace.patience(state, state.offered_at) == pytest.approx(pace.ANSWER_SECONDS)


def test_a_guests_tables_are_bounded_however_they_descend(limited):
    api = limited(played_on_each=2).api
    table = finished(api)
    token = table.tokens[0]
    first = alone(table, token)
    first.act(0, *WIN)
    second = alone(first, token, move=0)
    for source in (table, first):
        assert "2 tables" in ask_alone(source, token, request_id="s").refusal(429, "too_many")
    assert alone(table, token).id == first.id
    alone(table, table.tokens[1])
    alone(table, api.key)
    second.host("DELETE").expect()
    alone(table, token, request_id="s")


def test_refusals_name_their_cause_and_make_no_table(api):
    table, playing = finished(api), api.playing()
    token = table.tokens[0]
    table.request(0, "play-on", move=1).refusal(403, "forbidden")
    ask_alone(table, None).refusal(401, "bad_credentials")
    ask_alone(table, playing.tokens[0]).refusal(401, "bad_credentials")
    ask_alone(playing, playing.tokens[0], move=0).refusal(409, "not_over")
    ask_alone(table, token, move=-1).refusal(400, "malformed")
    for wrong, cause in [
        ({"move": 4}, "0 to 3"),
        ({"seat": 3}, "no seat 3"),
        ({"seat": -1}, "no seat -1"),
        ({"level": "wizard"}, "wizard"),
        ({"name": "you"}, "another name"),
    ]:
        assert cause in ask_alone(table, token, **wrong).refusal(422, "illegal")
    assert len(api.get("/api/tables", api.key).expect()["tables"]) == 2
