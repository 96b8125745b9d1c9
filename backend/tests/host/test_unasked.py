"""A guest with no other person at the table is not asked when they can only pass."""

import json

import pytest

from skerry.engine.decision import Move
from tests.host.clock import Clock
from tests.support.api import BOT, HUMAN
from tests.support.positions import QUEEN, RAID, feud
from tests.support.waiting import until

pytestmark = pytest.mark.rule("P156")

GUEST = 2
ALONE = (BOT, BOT, HUMAN)


@pytest.fixture
def clock(api, monkeypatch):
    return Clock(api, monkeypatch)


def seated(server, api, position, seats=ALONE):
    """Its bots are too slow to move unless the test moves the clock."""
    table = api.playing(seats, game="pyroclast", position=position, bot_delay_ms=60_000)
    return table, server.service.host.table(table.id)


def make(hosted, seat, *moves):
    for verb, args in moves:
        move = Move(verb, args)
        hosted.move(seat, hosted.state.started.decision_id(seat), move)


def ask_for_a_seat(table):
    body = {"seat": 1, "name": "Late"}
    return table.api.post(f"{table.path}/claims", body).expect(201)["token"]


def step(table):
    return table.snapshot()["view"]["step"]


def test_a_window_neither_asks_nor_waits(server, api, clock):
    table, hosted = seated(server, api, feud())
    with hosted.lock:
        make(hosted, 0, QUEEN, RAID)
        assert json.loads(hosted.snapshot(table.tokens[GUEST]))["decision"] is None
    until(lambda: hosted.state.started.waiting == [1])
    make(hosted, 1, ("pass", {}))
    assert step(table) == "action"


def test_a_guest_who_could_react_is_asked(server, api, clock):
    position = feud()
    position["founders"][GUEST]["cards"] = ["zen_master"]
    table, hosted = seated(server, api, position)
    make(hosted, 0, QUEEN, RAID)
    make(hosted, 1, ("pass", {}))
    clock.advance(10)
    assert table.act(GUEST, "pass")["view"]["step"] == "action"


def assert_asked_and_held(table, hosted, clock):
    make(hosted, 0, QUEEN, RAID)
    make(hosted, 1, ("pass", {}))
    clock.advance(1)
    assert table.act(GUEST, "pass")["view"]["step"] == "window"
    clock.advance(2)
    assert step(table) == "action"


@pytest.mark.parametrize("has_stand_in", [False, True])
def test_another_guest_keeps_the_question_and_its_time(server, api, clock, has_stand_in):
    table, hosted = seated(server, api, feud(), (BOT, HUMAN, HUMAN))
    if has_stand_in:
        table.request(1, "hand-over", level="casual").expect()
    assert_asked_and_held(table, hosted, clock)


def test_so_does_a_latecomer_who_has_only_asked_for_a_seat(server, api, clock):
    table, hosted = seated(server, api, feud())
    ask_for_a_seat(table)
    assert_asked_and_held(table, hosted, clock)


def test_a_question_that_has_lost_its_reason_is_passed_even_after_a_restart(server, api, clock):
    table, hosted = seated(server, api, feud())
    token = ask_for_a_seat(table)
    make(hosted, 0, QUEEN, RAID)
    server.restart()
    assert table.snapshot(GUEST)["decision"]
    api.send("DELETE", f"{table.path}/claim", token=token)
    until(lambda: server.service.host.table(table.id).state.started.waiting == [1])


def test_an_upkeep_with_no_food_is_passed_for_good_and_marked_as_the_tables(server, api, clock):
    position = feud(turn=GUEST)
    ship = {"kind": "frigate", "site": "S4", "exempt": True}
    position["founders"][GUEST] = {"pieces": [ship]}
    table, _ = seated(server, api, position)
    assert table.act(GUEST, "end_turn")["decision"] is None
    until(lambda: step(table) == "opening")
    assert "distress" in [entry["kind"] for entry in table.log(GUEST)]
    assert table.snapshot(GUEST)["undo"] is None
    store = server.service.host.folder.store
    passed = store.moves(table.id)[-1]
    assert passed.action == {"verb": "done", "args": {}, "unasked": True}
    assert passed.is_by_table  # The review leaves it out, and so does the league.
    assert store.results.marks(table.id)[-1].is_by_table
    assert "timed_out" not in [entry["kind"] for entry in table.log(GUEST)]


def test_a_gun_with_nothing_to_load_holds_its_fire(server, api, clock):
    position = feud()
    keep = {"kind": "keep", "exempt": True}
    position["founders"][0] = {"pieces": [keep | {"site": "1,0"}], "hand": {"ore": 1}}
    position["founders"][GUEST] = {
        "pieces": [{"kind": "castle", "site": "2,0", "exempt": True}],
    }
    position["founders"][1]["cards"] = []
    table, hosted = seated(server, api, position)
    aim = {"piece": 1, "target": 2}
    make(hosted, 0, ("open_fire", aim), ("fire", aim | {"shots": {"ore": 1}}), ("hold_fire", {}))
    until(lambda: [e for e in table.log() if (e["kind"], e["seat"]) == ("hold_fire", GUEST)])


def test_rolling_and_ending_a_turn_are_never_done_for_a_guest(server, api, clock):
    table, _ = seated(server, api, feud(turn=GUEST, phase="opening"))
    clock.advance(10)
    assert step(table) == "opening"
