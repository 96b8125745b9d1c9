"""The host keeps a reaction window open for its minimum time, and then closes it."""

import pytest

from skerry.engine.decision import Move
from tests.host.clock import Clock
from tests.support.api import BOT, HUMAN
from tests.support.positions import QUEEN, RAID, feud
from tests.support.waiting import until

pytestmark = pytest.mark.rule("P131")

INSTANT = 1 / 64
ALWAYS_PASS = {"orders": ["always_pass"]}


@pytest.fixture
def clock(api, monkeypatch):
    return Clock(api, monkeypatch)


def seated(api, seats=(HUMAN,) * 3, position=None, pace=700):
    return api.playing(seats, game="pyroclast", position=position or feud(), bot_delay_ms=pace)


def attack(table):
    table.act(0, *QUEEN)
    return table.act(0, *RAID)


def step(table):
    return table.snapshot()["view"]["step"]


def all_pass(table):
    for seat in table.snapshot()["waiting"]:
        table.act(seat, "pass")


def assert_closes_in(seconds, table, clock):
    before = table.snapshots()
    clock.advance(seconds - INSTANT)
    assert (step(table), table.snapshots()) == ("window", before)
    clock.advance(INSTANT)
    assert step(table) != "window"


def test_it_lasts_three_seconds_from_its_opening(api, clock):
    table = seated(api)
    clock.advance(10)
    attack(table)
    clock.advance(1)
    table.act(1, "pass")
    clock.advance(1)
    table.act(2, "pass")
    table.request(0, "chat", text="Well?").expect()
    assert_closes_in(1, table, clock)


def test_it_waits_for_a_late_answer_and_no_longer(api, clock):
    table = seated(api)
    attack(table)
    table.act(1, "pass")
    clock.advance(3600)
    assert step(table) == "window"
    table.act(2, "pass")
    until(lambda: step(table) == "action")


def test_it_lasts_as_long_when_everyone_always_passes(api, clock):
    table = seated(api)
    for seat in (1, 2):
        table.act(seat, "set_orders", ALWAYS_PASS)
    assert attack(table)["waiting"] == [1, 2]
    assert_closes_in(3, table, clock)


def test_the_slowest_bots_answer_within_it(api, clock):
    position = feud()
    position["founders"][1]["cards"] = ["market_day"]
    position["founders"].append({})
    table = seated(api, (HUMAN, BOT, BOT, HUMAN), position, pace=60_000)
    attack(table)
    clock.advance(1)
    clock.advance(1)
    assert_closes_in(1, table, clock)


def test_a_window_opened_by_a_reaction_has_its_own_time(api, clock):
    table = seated(api)
    attack(table)
    table.act(1, "react", {"card": "king"})
    table.act(2, "pass")
    assert_closes_in(3, table, clock)
    clock.advance(5)
    table.act(1, "raid", {"cell": "1,0", "victim": 0})
    all_pass(table)
    assert_closes_in(3, table, clock)


def test_so_has_one_that_opens_as_another_closes(api, clock):
    position = feud()
    position["founders"][0]["cards"] = ["knight", "embargo"]
    position["founders"][1]["pieces"] = [{"kind": "village", "site": "D9"}]
    table = seated(api, position=position)
    table.act(0, "play_card", {"card": "knight", "mode": "land_raid_1"})
    table.act(0, *RAID)
    table.act(1, "react", {"card": "brunor"})
    table.act(2, "pass")
    clock.advance(3)
    assert table.snapshot()["view"]["attack"]["card"] == "brunor"
    all_pass(table)
    assert_closes_in(3, table, clock)


def test_the_fastest_pace_closes_it_with_the_last_answer(api, clock):
    table = seated(api, pace=0)
    attack(table)
    table.act(1, "pass")
    assert table.act(2, "pass")["view"]["step"] == "action"


def test_changing_to_the_fastest_pace_closes_it(api, clock):
    table = seated(api)
    attack(table)
    all_pass(table)
    table.host("PATCH", body={"bot_delay_ms": 0}).expect()
    until(lambda: step(table) == "action")


def test_bots_alone_never_wait_for_it(server, api, clock):
    table = server.service.host.table(seated(api, (BOT,) * 3).id)
    for seat, move in [(0, QUEEN), (0, RAID), (1, ("pass", {})), (2, ("pass", {}))]:
        table.move(seat, table.state.started.decision_id(seat), Move(*move))
    assert table.state.started.view(None)["step"] == "action"


@pytest.mark.parametrize("answered", [(1,), (1, 2)])
def test_a_restart_keeps_the_answers_and_begins_the_time_again(server, api, clock, answered):
    table = seated(api)
    attack(table)
    for seat in answered:
        table.act(seat, *(("react", {"card": "king"}) if seat == 1 else ("pass",)))
    clock.advance(2)
    before = table.snapshots()
    server.restart()
    assert table.snapshots() == before
    if 2 not in answered:
        table.act(2, "pass")
    assert_closes_in(3, table, clock)
    assert step(table) == "reaction_raid"


def test_the_close_is_a_move_that_replays_and_cannot_be_undone(api, clock):
    position = feud(round=40, turn=2)
    position["founders"][2]["cards"] = ["queen"]
    table = seated(api, position=position)
    table.act(2, *QUEEN)
    table.act(2, *RAID)
    all_pass(table)
    clock.advance(3)
    assert [each["undo"] for each in table.snapshots().values()] == [None] * 4
    assert table.act(2, "end_turn")["status"] == "over"

    frames = [table.host("GET", f"/replay?move={move}").expect() for move in range(7)]
    steps = ["action", "action", "window", "window", "window", "action", None]
    assert ([frame["view"]["step"] for frame in frames], frames[0]["last"]) == (steps, 6)
    assert [entry["kind"] for entry in frames[5]["log"]] == ["raider", "seize"]
    goods = table.host("GET", "/charts").expect()["charts"][-1]
    seized = goods["labels"].index("Seized")
    assert [series["values"][seized] for series in goods["series"]] == [0, 0, 3]
