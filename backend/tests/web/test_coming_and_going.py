"""Leavers, latecomers and the last round."""

import pytest

from skerry.web.schemas.replies.afterwards import FrameSchema
from skerry.web.schemas.replies.snapshots import SnapshotSchema
from tests.support.api import BOT, HUMAN, Table
from tests.support.positions import trading
from tests.support.waiting import until

ROAD = "build_road", {"edge": "C5-C6"}


def ask(table, seat, name):
    return table.api.post(f"{table.path}/claims", {"seat": seat, "name": name})


def take_over(table, seat, name):
    claim = ask(table, seat, name).expect(201)
    table.host("POST", f"/claims/{claim['code']}/approve").expect()
    table.tokens[seat] = claim["token"]


def texts(table, viewer):
    log = table.log(viewer)
    assert table.snapshot(viewer)["log"] == log[-40:]
    return [entry["text"] for entry in log]


@pytest.fixture
def table(api):
    """Ann is to move, and no bot will before she has."""
    return api.playing([HUMAN, HUMAN, BOT], position=trading(3), seed=1)


@pytest.mark.parametrize("level", ["random", "casual", "expert"])
def test_a_guest_hands_their_seat_to_any_bot_and_takes_it_back(table, level):
    handed = table.request(0, "hand-over", level=level, request_id="once").expect()
    assert handed["seats"][0]["level"] == level
    assert handed["decision"] is None
    until(lambda: table.snapshot()["waiting"] == [1])
    assert "Ann handed their seat to a bot." in texts(table, 1)
    table.request(0, "take-back").expect()
    again = table.request(0, "hand-over", level=level, request_id="once").expect()
    assert again["seats"][0]["level"] is None


def test_a_level_that_the_game_lacks_changes_nothing(table):
    before = table.snapshots()
    assert "wizard" in table.request(0, "hand-over", level="wizard").json["error"]["message"]
    assert table.snapshots() == before


def test_a_latecomer_plays_on_under_their_own_name_and_old_lines_keep_the_bots(server):
    table = server.api.playing([HUMAN, BOT, BOT], position=trading(3) | {"turn": 1}, seed=1)
    until(lambda: table.snapshot()["waiting"] == [0])
    before = texts(table, 0)
    assert "Agnes ended the turn." in before
    take_over(table, 1, "  Zoë ")
    for _ in range(2):
        assert table.names() == ["Ann", "Zoë", "Bram"]
        assert texts(table, 0) == [*before, "Zoë took over from Agnes."]
        own = texts(table, 1)
        assert "Agnes ended the turn." in own
        assert own[-1] == "You took over from Agnes."
        assert SnapshotSchema().validate(table.snapshot(1)) == {}
        server.restart()
    table.act(0, "roll")
    table.host("PUT", "/seats/0/stand-in").expect()
    until(lambda: table.snapshot()["waiting"] == [1])
    table.act(1, "roll")
    assert any(text.startswith("Zoë rolled") for text in texts(table, None))
    assert table.names() == ["Ann", "Zoë", "Bram"]


def test_a_latecomer_can_have_a_leavers_seat_whose_name_stays_text(api):
    table = api.lobby(position=trading(), bot_delay_ms=60_000)
    table.join("[x] {@1}"), table.join("Ben"), table.start()
    table.act(0, *ROAD)
    table.request(0, "hand-over").expect()
    old, before = table.tokens[0], texts(table, None)
    take_over(table, 0, "Cy")
    assert texts(table, 0) == [*before, "You took over from [x] {@1}."]
    assert table.snapshot(0)["undo"] is None
    api.get(table.path, old).refusal(401, "bad_credentials")


@pytest.mark.parametrize(
    ("seat", "name", "cause"),
    [
        (0, "Cy", "Ann is playing that seat"),
        (7, "Cy", "no seat 7"),
        (2, " ann", "already called"),
        (2, "AGNES", "already called"),
        (2, "you", "choose another name"),
        (2, "", "blank"),
    ],
)
def test_a_latecomers_bad_request_names_its_cause(table, seat, name, cause):
    assert cause in ask(table, seat, name).json["error"]["message"]
    assert table.snapshot()["claims"] == []


def test_a_request_ends_when_its_seat_or_name_is_taken(api):
    table = api.playing([HUMAN, HUMAN, BOT, BOT], position=trading(4))
    table.request(1, "hand-over").expect()
    ask(table, 1, "Di").expect(201)
    assert table.request(1, "take-back").expect()["claims"] == []
    ask(table, 3, "cy").expect(201)
    ask(table, 3, "Flo").expect(201)
    take_over(table, 2, "Cy")
    assert [claim["name"] for claim in table.snapshot()["claims"]] == ["Flo"]


@pytest.mark.rule("C65")
def test_the_call_outlasts_undo_and_restart_and_shows_in_result_and_replay(server, table):
    table.act(0, *ROAD)
    decision = table.snapshot(0)["decision"]["id"]
    table.request(0, "last-round").refusal(403, "forbidden")
    called = table.host("POST", "/last-round").expect()
    assert table.host("POST", "/last-round").expect() == called
    assert table.snapshot(0)["undo"] is None
    table.act(0, "build_road", {"edge": "C3-C4"}, decision=decision)
    table.undo(0)
    take_over(table, 2, "Cy")
    server.restart()
    assert table.snapshot()["last_round"] == {"round": 1, "begun": True}
    for seat in range(3):
        table.request(seat, "hand-over").expect()
    assert until(lambda: table.snapshot()["result"])["called"] is True
    assert SnapshotSchema().validate(table.snapshot()) == {}

    before, call = (table.api.get(f"{table.path}/replay?move={n}").expect() for n in (1, 2))
    assert FrameSchema().validate(call) == {}
    assert before["last_round"] is None
    assert call["names"] == ["Ann", "Ben", "Agnes"]
    assert call["log"][0]["text"].startswith("The host called the last round")
    table.request(0, "hand-over", level="random").refusal(409, "not_asked")
    table.host("POST", "/last-round").refusal(409, "not_asked")
    rematch = Table(table.api, table.host("POST", "/rematch").expect()["id"])
    assert rematch.snapshot()["last_round"] is None
    assert rematch.names() == ["Ann", "Ben", "Cy"]


@pytest.mark.parametrize(
    ("game", "seats"), [("colony", 2), ("reunion", 4), ("pyroclast", 2), ("forum", 2)]
)
def test_a_match_called_during_setup_ends_and_has_its_charts(api, game, seats):
    table = api.lobby([BOT] * seats, game=game, seed=1, bot_delay_ms=60_000)
    table.host("POST", "/last-round").refusal(409, "not_asked")
    table.start()
    assert table.host("POST", "/last-round").expect()["last_round"] == {"round": 1, "begun": False}
    table.host("PATCH", "", {"bot_delay_ms": 0})
    assert until(lambda: table.snapshot()["result"])["called"]
    assert api.get(f"{table.path}/charts").expect()["charts"]
    assert api.get(f"{table.path}/story").expect()["turning_point"]["text"]
