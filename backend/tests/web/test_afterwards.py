"""Rematches, replays and charts."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from skerry.games.colony.game import Colony
from skerry.host.log import LATEST
from skerry.host.store.store import Store
from skerry.web.schemas.replies.afterwards import ChartsSchema, FrameSchema
from skerry.web.schemas.replies.seats import InvitationSchema
from tests.support.api import BOT, HUMAN, Table
from tests.support.positions import last_point
from tests.support.waiting import until

TRADE = {"give": "timber", "get": "clay"}


@pytest.fixture
def over(api):
    """Ann trades and takes it back, buys a card unseen, and wins with a city."""
    position = last_point()
    position["founders"][0]["hand"] = {"timber": 4, "fleece": 1, "grain": 3, "ore": 4}
    position["founders"][1:] = [{"hand": {"clay": 2}, "cards": ["embargo"]}, {}]
    seats, options = [HUMAN, HUMAN, BOT | {"level": "random"}], {"diceDeck": True}
    table = api.playing(seats, position=position, options=options, seed=1, bot_delay_ms=60_000)
    table.act(0, "bank_trade", TRADE)
    table.undo(0)
    table.act(0, "buy_card")
    assert table.act(0, "build_city", {"corner": "C4"})["status"] == "over"
    return table


def test_nothing_opens_before_the_end(api):
    for table in (api.lobby(), api.playing()):
        for request in [("GET", "/replay"), ("GET", "/charts"), ("POST", "/rematch")]:
            assert "over" in table.host(*request).refusal(409, "not_over")


def test_a_rematch_keeps_the_company_and_is_announced(api, over):
    with over.watch() as socket:
        before = socket.receive()
        invitation = over.host("POST", "/rematch").expect()
        assert (before["rematch"], socket.receive()["rematch"]) == (None, invitation["id"])
    assert InvitationSchema().validate(invitation) == {}
    following = Table(api, invitation["id"])
    following.tokens = over.tokens
    for viewer, snapshot in following.snapshots().items():
        assert (snapshot["you"], snapshot["view"]["phase"]) == (viewer, "setup")
        assert (snapshot["prepared"], snapshot["rematch"]) == (False, None)
        for key in ("game", "seats", "options", "bot_delay_ms"):
            assert snapshot[key] == before[key]


def test_there_is_one_rematch_however_often_it_is_asked_for(server, api, over):
    def rematch(_=None):
        return over.host("POST", "/rematch").expect()["id"]

    with ThreadPoolExecutor(4) as pool:
        [code] = set(pool.map(rematch, range(4)))
    server.restart()
    assert rematch() == code
    assert len(api.get("/api/tables", api.key).expect()["tables"]) == 2
    Table(api, code).host("DELETE").expect()
    assert code != rematch() == over.snapshot()["rematch"]


@pytest.mark.parametrize("restarts", [False, True])
def test_a_deleted_rematch_is_no_longer_pointed_to(server, api, over, restarts):
    following = Table(api, over.host("POST", "/rematch").expect()["id"])
    if restarts:
        server.restart()
    following.host("DELETE").expect()
    assert over.snapshot()["rematch"] is None


def test_a_replay_opens_every_hand_and_leaves_out_what_was_undone(server, api, over):
    server.restart()
    frames = [api.get(f"{over.path}/replay?move={move}").expect() for move in range(3)]
    assert [FrameSchema().validate(frame) for frame in frames] == [{}] * 3
    assert [(frame["move"], frame["last"]) for frame in frames] == [(0, 2), (1, 2), (2, 2)]
    assert [frame["log"][0]["kind"] for frame in frames[1:]] == ["buy_card", "build"]
    assert [frame["views"][0]["hand"]["timber"] for frame in frames] == [4] * 3
    assert frames[0]["views"][1]["cards"] == ["embargo"]
    assert [frames[1]["log"][0]["card"]] == frames[1]["views"][0]["cards"]
    assert frames[2]["view"] == over.snapshot()["view"]
    assert api.get(f"{over.path}/replay").expect() == frames[0]
    assert "0 to 2" in api.get(f"{over.path}/replay?move=3").refusal(422, "illegal")
    for move in ("-1", "x"):
        assert "move" in api.get(f"{over.path}/replay?move={move}").refusal(400, "malformed")


def test_a_frame_has_the_lines_that_led_up_to_it(api):
    table = api.playing(position=last_point())
    table.request(1, "chat", text="Hurry").expect()
    table.request(1, "nudge").expect()
    table.host("POST", "/last-round").expect()
    table.act(0, "end_turn")
    table.act(1, "roll")
    for seat in (0, 1):
        table.request(seat, "hand-over", level="casual").expect()
    until(lambda: table.snapshot()["result"])
    frames = [api.get(f"{table.path}/replay?move={move}").expect() for move in range(3)]
    setting_up = [entry["kind"] for entry in frames[0]["recent"]]
    ending = [entry["kind"] for entry in frames[2]["log"]]
    assert "nudge" not in setting_up
    lines = frames[2]["recent"]
    assert [entry["kind"] for entry in lines] == [*setting_up, "nudge", "last_round", *ending]
    assert lines == table.log()[: len(lines)]


def test_a_frames_lines_keep_their_secrets_open_and_leave_out_what_was_undone(api, over):
    before, last = (api.get(f"{over.path}/replay?move={move}").expect() for move in (1, 2))
    assert last["recent"][: len(before["recent"])] == before["recent"]
    assert before["recent"][-1]["card"] == before["views"][0]["cards"][0]
    assert not {"bank_trade", "undo"} & {entry["kind"] for entry in last["recent"]}


def test_a_late_frame_has_only_the_latest_lines(api):
    table = api.playing([BOT, BOT], seed=1, options={"pointsToWin": 5})
    until(lambda: table.snapshot()["result"])
    last = api.get(f"{table.path}/replay").expect()["last"]
    lines = api.get(f"{table.path}/replay?move={last}").expect()["recent"]
    assert (len(lines), lines[-1]["text"]) == (LATEST, table.log()[-1]["text"])


def test_charts_leave_out_what_was_undone(api, over):
    goods = api.get(f"{over.path}/charts").expect()["charts"][-1]
    assert goods["series"][0]["values"][goods["labels"].index("Traded for")] == 0


def test_the_charts_of_a_whole_match_agree_with_it(api):
    table = api.playing([BOT, BOT], seed=1, options={"pointsToWin": 5})
    result = until(lambda: table.snapshot()["result"])
    reply = api.get(f"{table.path}/charts").expect()
    assert ChartsSchema().validate(reply) == {}
    points, dice, _ = reply["charts"]
    assert [series["values"][-1] for series in points["series"]] == result["scores"]
    assert sum(dice["series"][0]["values"]) == [e["kind"] for e in table.log()].count("roll")


def test_the_rows_are_read_once_and_the_charts_drawn_once(api, over, monkeypatch):
    reads, drawings, moves, charts = [], [], Store.moves, Colony.statistics
    monkeypatch.setattr(Store, "moves", lambda *given: reads.append(1) or moves(*given))
    monkeypatch.setattr(Colony, "statistics", lambda *given: drawings.append(1) or charts(*given))
    with ThreadPoolExecutor(6) as pool:
        paths = ["/charts", "/replay?move=1"] * 3
        replies = list(pool.map(lambda path: over.host("GET", path).expect(), paths))
    assert replies == replies[:2] * 3
    assert (len(reads), len(drawings)) == (1, 1)
