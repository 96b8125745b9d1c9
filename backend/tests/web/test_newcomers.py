"""Waiting at a full lobby until the host makes room."""

import pytest

from skerry.web.schemas.replies.seats import WaitingSchema
from skerry.web.schemas.replies.snapshots import SnapshotSchema
from tests.support.api import BOT, HUMAN, NAMES
from tests.support.positions import trading
from tests.support.waiting import until


def full(api, seats=(HUMAN, HUMAN), **settings):
    table = api.lobby(seats, **settings)
    for name in NAMES[: seats.count(HUMAN)]:
        table.join(name)
    return table


def wait(table, name, request_id=None):
    return table.api.post(f"{table.path}/wait", {"name": name, "request_id": request_id or name})


def test_a_larger_table_seats_those_who_wait_in_their_order(api):
    table = full(api)
    assert table.snapshot()["room"] == {"newcomers": [], "seat": None, "seat_count": 3}
    eve = wait(table, "  Eve ", "e").expect()
    assert WaitingSchema().validate(eve) == {}
    assert (eve["name"], eve["seat"]) == ("Eve", None)
    wait(table, "Finn").expect()
    assert wait(table, "Eva", "e").expect() == eve
    snapshot = table.snapshot()
    assert SnapshotSchema().validate(snapshot) == {}
    assert snapshot["room"] == {"newcomers": ["Eve", "Finn"], "seat": None, "seat_count": 4}
    api.get(table.path, eve["token"]).refusal(401, "bad_credentials")
    api.post(f"{table.path}/join", {"name": "Gus"}).refusal(409, "table_full")

    assert table.host("PATCH", body={"seat_count": 3}).expect()["room"]["newcomers"] == ["Finn"]
    assert table.names() == ["Ann", "Ben", "Eve"]
    assert api.get(table.path, eve["token"]).expect()["you"] == 2
    assert table.start()["room"] is None
    assert wait(table, "Eve", "e").expect() == eve | {"seat": 2}
    wait(table, "Finn").refusal(409, "table_full")


def test_a_bots_chair_is_offered_first(api):
    table = full(api, (HUMAN, BOT, HUMAN))
    wait(table, "Eve").expect()
    assert table.snapshot()["room"] == {"newcomers": ["Eve"], "seat": 1, "seat_count": None}
    table.host("PUT", "/seats/1", HUMAN).expect()
    assert table.names() == ["Ann", "Eve", "Ben"]


def test_a_free_chair_is_taken_at_once(api):
    assert wait(api.lobby(), "Eve").expect()["seat"] == 0


@pytest.mark.parametrize(
    ("seats", "settings"),
    [((HUMAN,) * 4, {"game": "forum"}), ((HUMAN,) * 2, {"position": trading()})],
)
def test_nobody_waits_at_a_table_that_cannot_grow(api, seats, settings):
    table = full(api, seats, **settings)
    assert table.snapshot()["room"] is None
    wait(table, "Eve").refusal(409, "table_full")


def test_a_name_is_checked_before_the_wait(api):
    table = full(api)
    wait(table, "Eve").expect()
    for taken in ("ann", "EVE"):
        wait(table, taken).refusal(422, "name_taken")
    assert "blank" in wait(table, " ").json["error"]["message"]
    assert table.snapshot()["room"]["newcomers"] == ["Eve"]


def test_a_name_is_not_checked_again_in_the_hosts_language(api):
    table = full(api)
    wait(table, "Du").expect()
    api.send("PATCH", table.path, {"seat_count": 3}, api.key, {"Accept-Language": "de"}).expect()
    assert table.names() == ["Ann", "Ben", "Du"]


def test_only_so_many_wait(limited):
    table = full(limited(newcomers=1).api)
    wait(table, "Eve").expect()
    wait(table, "Finn").refusal(429, "too_many")


def test_a_wait_expires(limited):
    table = full(limited(newcomer_seconds=0).api)
    assert wait(table, "Eve").expect()["seat"] is None
    until(lambda: table.snapshot()["room"]["newcomers"] == [])


def test_a_newcomer_may_have_a_bots_name(api):
    table = full(api, (BOT,) * 6)
    wait(table, "Agnes").expect()
    table.host("PUT", "/seats/5", HUMAN).expect()
    assert table.names() == ["Bram", "Dot", "Eli", "Fern", "Gus", "Agnes"]
