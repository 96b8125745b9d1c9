"""The host's say over a lobby's settings and seats."""

import pytest

from skerry.web.routing import ROUTES, Who
from tests.support.api import BOT, HUMAN
from tests.support.positions import trading


def names(snapshot):
    return [seat["name"] for seat in snapshot["seats"]]


@pytest.fixture
def table(api):
    table = api.lobby([HUMAN] * 4)
    table.join("Ann")
    table.join("Ben")
    return table


def test_settings_add_up_and_reach_the_match(server, table):
    options = table.snapshot()["options"] | {"pointsToWin": 7, "diceDeck": True}
    table.host("PATCH", body={"options": {"pointsToWin": 7}}).expect()
    table.host("PATCH", body={"options": {"diceDeck": True}, "bot_delay_ms": 60_000}).expect()
    server.restart()
    started = table.start()
    assert (started["options"], started["bot_delay_ms"]) == (options, 60_000)
    assert (started["view"]["target"], started["view"]["dice_left"]) == (7, 36)


def test_a_bad_change_is_refused_whole(table):
    before = table.snapshots()
    for method, end, body, status, cause in [
        ("PATCH", "", {"seat_count": 3, "options": {"pointsToWin": 99}}, 422, "pointsToWin"),
        ("PATCH", "", {"options": {"diceDeck": 1}}, 422, "diceDeck"),
        ("PATCH", "", {"options": {"speed": 1}}, 422, "speed"),
        ("PATCH", "", {"seat_count": 10**12}, 422, "2, 3, 4, 5 or 6"),
        ("PATCH", "", {"bot_delay_ms": -1}, 400, "bot_delay_ms"),
        ("PUT", "/seats/4", HUMAN, 422, "no seat 4"),
        ("PUT", "/seats/0", BOT | {"level": "genius"}, 422, "genius"),
        ("PUT", "/seats/0", HUMAN | {"name": "Cy"}, 400, "name"),
        ("POST", "/seats/0/move", {"to": -1}, 422, "no seat -1"),
        ("POST", "/seats/4/move", {"to": 0}, 422, "no seat 4"),
    ]:
        code = "malformed" if status == 400 else "illegal"
        assert cause in table.host(method, end, body).refusal(status, code)
    assert table.snapshots() == before


@pytest.mark.parametrize(("chair", "name", "next_seat"), [(HUMAN, None, 0), (BOT, "Agnes", 2)])
def test_a_freed_guest_is_told_and_loses_the_token(table, chair, name, next_seat):
    with table.watch(0) as socket:
        socket.receive()
        assert names(table.host("PUT", "/seats/0", chair).expect())[:2] == [name, "Ben"]
        assert socket.receive()["error"]["code"] == "bad_credentials"
        assert socket.close_code() == 1008
    freed = table.tokens[0]
    assert table.join("Ann") == next_seat
    table.api.get(table.path, freed).refusal(401, "bad_credentials")
    assert not table.snapshot()["seats"][next_seat]["connected"]


def test_a_moved_guest_keeps_token_and_socket(table):
    with table.watch(0) as socket:
        before = socket.receive()
        table.host("POST", "/seats/0/move", {"to": 3}).expect()
        after = socket.receive()
    assert (after["you"], names(after)) == (3, [None, "Ben", None, "Ann"])
    assert after["seats"][3]["connected"]
    assert after["version"] > before["version"]
    assert table.snapshot(0)["you"] == 3


def test_resizing_never_drops_a_guest(table):
    def resized(count):
        return table.host("PATCH", body={"seat_count": count})

    table.host("POST", "/seats/0/move", {"to": 3}).expect()
    assert names(resized(2).expect()) == ["Ben", "Ann"]
    assert table.snapshot(0)["you"] == 1
    assert names(resized(3).expect()) == ["Ben", "Ann", None]
    table.join("Cy")
    assert "Free a seat" in resized(2).refusal(422, "illegal")


def test_a_position_fixes_the_seat_count(api):
    reply = api.lobby(position=trading()).host("PATCH", body={"seat_count": 3})
    assert "2 seats" in reply.refusal(422, "illegal")


def test_once_started_only_the_pace_can_change(api):
    table = api.playing()
    before = table.snapshot()
    for request in [
        ("PATCH", "", {"seat_count": 3}),
        ("PATCH", "", {"options": {"pointsToWin": 5}, "bot_delay_ms": 9}),
        ("PUT", "/seats/0", BOT),
        ("POST", "/seats/0/move", {"to": 1}),
    ]:
        table.host(*request).refusal(409, "started")
    after = table.host("PATCH", body={"bot_delay_ms": 5}).expect()
    assert after == before | {"version": before["version"] + 1, "bot_delay_ms": 5}


def test_the_hosts_routes_refuse_everyone_else(api, table):
    routes = [
        ("GET", "/api/tables"),
        ("GET", "/api/storage"),
        ("GET", "/api/backup"),
        ("POST", "/api/tables"),
        ("POST", "/api/practice"),
        ("PATCH", "/api/tables/{id}"),
        ("DELETE", "/api/tables/{id}"),
        ("POST", "/api/tables/{id}/start"),
        ("GET", "/api/host"),
        ("POST", "/api/tables/{id}/rematch"),
        ("PUT", "/api/tables/{id}/seats/{seat}"),
        ("POST", "/api/tables/{id}/seats/{seat}/move"),
        ("POST", "/api/tables/{id}/map/deal"),
        ("PUT", "/api/tables/{id}/map"),
        ("POST", "/api/tables/{id}/map/swap"),
        ("POST", "/api/tables/{id}/claims/{code}/approve"),
        ("DELETE", "/api/tables/{id}/claims/{code}"),
        ("PUT", "/api/tables/{id}/seats/{seat}/stand-in"),
        ("DELETE", "/api/tables/{id}/seats/{seat}/stand-in"),
        ("PUT", "/api/tables/{id}/seats/{seat}/bulb"),
        ("DELETE", "/api/tables/{id}/seats/{seat}/bulb"),
        ("POST", "/api/tables/{id}/play-on"),
        ("POST", "/api/tables/{id}/last-round"),
        ("PUT", "/api/tables/{id}/clock"),
        ("DELETE", "/api/tables/{id}/clock"),
        ("PUT", "/api/tables/{id}/clock/pause"),
        ("DELETE", "/api/tables/{id}/clock/pause"),
        ("POST", "/api/tables/{id}/seats/{seat}/time"),
        ("GET", "/api/tunnel"),
        ("PUT", "/api/tunnel"),
        ("DELETE", "/api/tunnel"),
        ("POST", "/api/tunnel/checks"),
        ("GET", "/api/leagues/{game}"),
        ("GET", "/api/leagues/{game}/export"),
        ("GET", "/api/regulars"),
        ("PATCH", "/api/regulars/{regular}"),
        ("DELETE", "/api/regulars/{regular}"),
        ("POST", "/api/regulars/{regular}/merge"),
        ("POST", "/api/regulars/{regular}/split"),
    ]
    assert {(each.method, each.path) for each in ROUTES if each.who is Who.HOST} == set(routes)
    before = table.snapshots()
    for method, pattern in routes:
        path = pattern.format(id=table.id, seat=0, code="BCD", game="colony", regular="a")
        api.send(method, path).refusal(401, "bad_credentials")
        api.send(method, path, token=table.tokens[0]).refusal(403, "forbidden")
    assert table.snapshots() == before
