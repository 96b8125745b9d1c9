"""Each limit refuses what is past it, and gives the room back."""

import gc
import json
import socket
import weakref
from contextlib import ExitStack, closing, suppress
from types import SimpleNamespace

import pytest

from skerry.host import host
from skerry.host.limits import Rate
from skerry.web import rate_limiter
from skerry.web import socket as table_socket
from skerry.web.bodies import DEEPEST, LARGEST_BODY
from skerry.web.rate_limiter import RateLimiter
from tests.support.api import BOT, HUMAN
from tests.support.positions import trading
from tests.support.waiting import DEADLINE, until


def is_let_in(table):
    with table.watch() as client:
        return "version" in client.receive()


def test_a_body_may_be_just_as_large_and_as_deep_as_the_limits(api):
    path = f"{api.lobby().path}/poll"
    assert [api.post(path, b"{}".ljust(LARGEST_BODY + n)).status for n in (0, 1)] == [200, 413]
    deep = [api.post(path, b"[" * n + b"]" * n) for n in (DEEPEST, DEEPEST + 1)]
    assert ["nested" in reply.refusal(400, "malformed") for reply in deep] == [False, True]


def test_a_huge_body_is_refused_before_it_is_sent(api):
    reply = api.post(f"{api.lobby().path}/poll", b"", headers={"Content-Length": str(10**10)})
    assert reply.refusal(413, "request_entity_too_large")


def test_a_huge_body_of_unstated_length_is_refused_too(api):
    path = f"{api.lobby().path}/poll"
    body = b"{}".ljust(LARGEST_BODY + 1)
    chunked = b"%x\r\n%s\r\n0\r\n\r\n" % (len(body), body)
    reply = api.post(path, chunked, headers={"Transfer-Encoding": "chunked"})
    assert reply.refusal(413, "request_entity_too_large")


def test_a_seat_number_too_long_to_read_is_refused(api):
    assert api.playing().host("PUT", f"/seats/{'9' * 5000}/stand-in").status in (404, 422)


def test_an_allowance_refills_up_to_its_burst(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(rate_limiter, "time", clock)
    allowance = RateLimiter(Rate(2, 0.5))
    assert [allowance.spend(key) for key in "aaab"] == [True, True, False, True]
    clock.monotonic = lambda: 2
    assert [allowance.spend("a") for _ in range(2)] == [True, False]
    clock.monotonic = lambda: 1000
    assert [allowance.spend("a") for _ in range(3)] == [True, True, False]


def test_requests_are_rationed(limited):
    api = limited(requests=Rate(3, 0)).api
    assert [api.get("/api/games").status for _ in range(3)] == [200] * 3
    assert api.get("/api/games").refusal(429, "too_often")


def test_chat_is_rationed_for_each_seat_and_moves_are_not(limited, monkeypatch):
    monkeypatch.setattr(RateLimiter, "_SWEEP_AT", 4)
    table = limited(notes=Rate(2, 0)).api.playing(position=trading())
    assert [table.request(0, "chat", text="Hi").status for _ in range(3)] == [200, 200, 429]
    for number in range(8):
        table.tokens["stranger"] = f"made-up-{number}"
        table.request("stranger", "chat", text="Hi").refusal(401, "bad_credentials")
    assert [table.request(seat, "chat", text="Hi").status for seat in (0, 1)] == [429, 200]
    assert table.act(0, "end_turn")["waiting"] == [1]


def test_a_retried_message_is_neither_charged_nor_refused(limited):
    table = limited(notes=Rate(2, 0)).api.playing()
    sent = [table.request(0, "chat", text="Hi", request_id=each) for each in "aaabba"]
    assert [len(reply.expect()["chat"]) for reply in sent] == [1, 1, 1, 2, 2, 2]


def test_claims_are_capped_and_rationed(limited):
    table = limited(claims=1, notes=Rate(3, 0)).api.playing()
    code, _ = table.claim(0)
    table.api.post(f"{table.path}/claims", {"seat": 1}).refusal(429, "too_many")
    table.host("DELETE", f"/claims/{code}").expect()
    table.claim(1)
    assert table.api.post(f"{table.path}/claims", {"seat": 0}).refusal(429, "too_often")


def test_tables_are_capped_until_one_is_deleted(limited):
    api = limited(tables=1).api
    table, body = api.lobby(), {"game": "colony", "seats": [HUMAN, BOT]}
    assert "Delete" in api.post("/api/tables", body, api.key).refusal(429, "too_many")
    table.host("DELETE").expect()
    api.post("/api/tables", body, api.key).expect(201)


def test_sockets_are_capped_and_polling_still_works(limited):
    table = limited(sockets=1).api.playing()
    with table.watch(0) as first:
        first.receive()
        with table.watch(1) as second:
            assert second.refusal() == ("too_many", 1013)
        assert table.poll(1)["you"] == 1
    assert until(lambda: is_let_in(table))


def test_spectators_cannot_keep_a_guest_out(limited):
    table = limited(spectators=1).api.playing()
    with table.watch() as first:
        first.receive()
        with table.watch() as second, table.watch(0) as guest:
            assert second.refusal() == ("too_many", 1013)
            assert guest.receive()["you"] == 0
    assert until(lambda: is_let_in(table))


def test_one_window_too_many_closes_the_oldest(limited):
    table = limited(windows=2).api.playing(position=trading())
    with ExitStack() as stack:
        windows = []
        for _ in range(3):
            windows.append(stack.enter_context(table.watch(0)))
            windows[-1].receive()
        assert windows[0].refusal() == ("too_many", 1013)
        moved = table.act(0, "end_turn")
        assert [each.receive() for each in windows[1:]] == [moved] * 2


def test_connections_are_capped_and_come_free_again(limited):
    api = limited(connections=2).api
    with ExitStack() as stack:
        *_, last = [
            stack.enter_context(
                closing(socket.create_connection(("127.0.0.1", api.port), DEADLINE))
            )
            for _ in range(3)
        ]
        assert last.recv(1) == b""

    def answer():
        with suppress(OSError):
            return api.get("/api/games")

    assert until(answer).status == 200


def test_a_flooding_socket_is_dropped_and_the_table_goes_on(api, monkeypatch):
    monkeypatch.setattr(table_socket, "HEARTBEAT_SECONDS", 10 * DEADLINE)
    monkeypatch.setitem(table_socket.SERVER_OPTIONS, "ping_interval", 10 * DEADLINE)
    table = api.playing(position=trading())
    with table.watch(1) as flooder:
        flooder.receive()
        with suppress(OSError):
            for _ in range(100):
                flooder.send(json.dumps("x" * 4000))
        until(lambda: table.connected() == [False, False])
    assert table.act(0, "end_turn")["waiting"] == [1]


@pytest.fixture
def forgetful(limited, monkeypatch):
    monkeypatch.setattr(host, "SWEEP_SECONDS", 0.01)
    return limited(idle_seconds=0)


def in_memory(server):
    gc.collect()
    return {table.id for table in server.service.host.in_memory()}


def test_an_idle_table_leaves_memory_and_comes_back_whole(forgetful):
    table = forgetful.api.playing(position=trading())
    table.act(0, "build_road", {"edge": "C3-C4"})
    table.request(1, "chat", text="Hi").expect()
    table.claim(1)
    before = table.snapshots()
    until(lambda: not in_memory(forgetful))
    assert table.snapshots() == before
    assert table.undo(0)["view"]["hand"]["timber"] == 4


def test_a_watched_table_stays_in_memory(forgetful):
    table = forgetful.api.playing(position=trading())
    with table.watch(1) as client:
        client.receive()
        held = weakref.ref(forgetful.service.host.table(table.id))
        forgetful.api.lobby()
        until(lambda: in_memory(forgetful) == {table.id})
        table.act(0, "end_turn")
        assert client.receive()["waiting"] == [1]
    assert until(lambda: not in_memory(forgetful) and held() is None)
