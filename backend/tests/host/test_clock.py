"""A table's clock: allowances, what stops it, the host's say, and what it must not betray."""

from contextlib import ExitStack

import pytest

from skerry.host import host_time
from skerry.host.timekeeping import GRACE_MS
from skerry.web.schemas.replies.snapshots import SnapshotSchema
from tests.host.clock import Clock
from tests.host.experts import Bench, Parrot, install
from tests.support.api import BOT, HUMAN
from tests.support.positions import QUEEN, RAID, feud, last_point, seven, trading
from tests.support.waiting import until

TURN, ANSWER = 60, 20
ALLOWANCE = {"turn_seconds": TURN, "answer_seconds": ANSWER}
TRADE = "bank_trade", {"give": "timber", "get": "ore"}


@pytest.fixture
def clock(api, monkeypatch):
    return Clock(api, monkeypatch)


@pytest.fixture
def connect(clock):
    """Opens a socket for each of a table's seats, and returns them."""
    with ExitStack() as stack:

        def connected(table):
            sockets = {}
            for seat in table.tokens:
                sockets[seat] = stack.enter_context(table.watch(seat))
                sockets[seat].receive()
            return sockets

        yield connected


@pytest.fixture
def timed(api, connect):
    """Starts a table whose clock is on and whose guests are connected."""

    def start(seats=(HUMAN, HUMAN), **settings):
        table = api.playing(seats, **settings)
        table.host("PUT", "/clock", ALLOWANCE).expect()
        table.sockets = connect(table)
        return table

    return start


def left(table):
    """Seconds, by seat."""
    return {
        timer["seat"]: (
            timer["deadline"] - host_time.now() if timer["deadline"] else timer["left_ms"]
        )
        / 1000
        for timer in table.snapshot()["clock"]["timers"]
    }


def waited(table):
    return (host_time.now() - table.snapshot()["clock"]["waiting_since"]) / 1000


def time_outs(table, viewer=None):
    return [entry["seat"] for entry in table.log(viewer) if entry["kind"] == "timed_out"]


def test_it_is_off_at_first_and_the_wait_shows_all_the_same(api, clock, connect):
    table = api.playing(position=trading())
    connect(table)
    clock.advance(500)
    table.act(0, *TRADE)
    table.request(1, "chat", text="Well?").expect()
    assert (waited(table), left(table), table.snapshot()["waiting"]) == (500, {}, [0])
    table.act(0, "end_turn")
    assert waited(table) == 0
    assert abs(int(api.get(table.path).headers["Skerry-Time"]) - host_time.now()) <= 1


def test_a_turn_has_one_allowance_and_then_the_table_ends_it_and_says_so(timed, clock):
    table = timed(position=trading())
    clock.advance(TURN - 1)
    hand = table.act(0, *TRADE)["view"]["founders"][0]
    assert (left(table), time_outs(table)) == ({0: 1}, [])
    clock.advance(1)
    seen = table.snapshot(0)
    assert SnapshotSchema().validate(seen) == {}
    assert (seen["waiting"], seen["undo"], left(table)) == ([1], None, {1: TURN})
    assert seen["view"]["founders"][0] == hand
    assert [entry["text"] for entry in table.log(1) if entry["kind"] == "timed_out"] == [
        "Ann's time ran out, so the table made only the required moves."
    ]


def test_answers_have_their_own_allowance_and_the_turns_waits_for_them(timed, clock):
    table = timed([HUMAN] * 3, position=seven())
    clock.advance(10)
    table.act(0, "roll")
    assert left(table) == {0: ANSWER, 1: ANSWER}
    clock.advance(5)
    table.act(0, "discard", {"goods": {"timber": 4}})
    assert (left(table), waited(table)) == ({1: ANSWER - 5}, 5)
    clock.advance(ANSWER - 5)
    assert (left(table), time_outs(table)) == ({0: TURN - 10}, [1])


@pytest.mark.parametrize("game", ["colony", "reunion", "pyroclast", "forum"])
def test_a_table_of_idle_guests_plays_on_with_a_fresh_allowance_each_time(timed, clock, game):
    table = timed([HUMAN] * 4, game=game, seed=1)
    for _ in range(10):
        (seconds,), before = set(left(table).values()), len(time_outs(table))
        assert seconds in (TURN, ANSWER)
        clock.advance(seconds)
        assert len(time_outs(table)) > before


def test_undo_renews_nobodys_allowance(timed, clock):
    table = timed(position=trading())
    clock.advance(10)
    table.act(0, *TRADE)
    table.undo(0)
    table.act(0, "end_turn")
    clock.advance(7)
    table.undo(0)
    assert left(table) == {0: TURN - 10}
    table.act(0, "end_turn")
    assert left(table) == {1: TURN - 7}


def test_nor_does_handing_the_seat_to_a_bot_and_back(timed, clock):
    table = timed(position=trading(), bot_delay_ms=60_000)
    clock.advance(10)
    table.host("PUT", "/seats/0/stand-in").expect()
    assert left(table) == {}
    clock.advance(5)
    table.request(0, "take-back").expect()
    assert left(table) == {0: TURN - 10}


def test_a_deadline_that_has_lapsed_hurries_no_bot(timed, clock):
    table = timed([HUMAN, BOT], position=trading(), bot_delay_ms=10_000)
    clock.advance(TURN - 1)
    before = table.act(0, "end_turn")
    clock.advance(9)
    assert table.snapshot(0) == before


def test_it_stops_while_the_seat_is_offline(timed, clock, connect):
    table = timed(position=trading())
    clock.advance(10)
    table.sockets[0].drop()
    until(lambda: not table.connected()[0])
    clock.advance(10 * TURN)
    assert (left(table), time_outs(table)) == ({0: TURN - 10}, [])
    connect(table)
    clock.advance(TURN - 10)
    assert time_outs(table) == [0]


def test_it_stops_while_the_host_sleeps(timed, clock):
    table = timed(position=trading())
    clock.advance(10)
    clock.sleep(10 * TURN)
    assert (left(table), time_outs(table)) == ({0: TURN - 10}, [])
    clock.advance(TURN - 10)
    assert time_outs(table) == [0]


@pytest.mark.parametrize(("used", "kept"), [(25, TURN - 25), (TURN - 1, GRACE_MS / 1000)])
def test_a_restart_keeps_what_was_left(server, timed, clock, connect, monkeypatch, used, kept):
    table = timed(position=trading())
    clock.advance(used)
    with monkeypatch.context() as killed:  # A killed host saves nobody's leaving.
        killed.setattr("skerry.host.following.Following.update_presence", lambda _: None)
        server.stop()
    clock.pass_by(10 * TURN)
    server.start()
    assert left(table) == {0: pytest.approx(kept, abs=0.002)}
    connect(table)
    clock.advance(kept + 1)
    assert time_outs(table) == [0]


def test_the_host_pauses_it_gives_more_time_and_switches_it_off(timed, clock):
    table = timed(position=trading())
    clock.advance(10)
    for _ in range(2):
        assert table.host("PUT", "/clock/pause").expect()["clock"]["paused"]
    clock.advance(10 * TURN)
    table.host("POST", "/seats/0/time", {"seconds": 30}).expect()
    table.host("DELETE", "/clock/pause").expect()
    table.host("PUT", "/clock", ALLOWANCE).expect()
    clock.advance(TURN)
    assert left(table) == {0: 20}
    table.host("DELETE", "/clock").expect()
    clock.advance(TURN)
    assert [entry["text"] for entry in table.log(0)[-5:]] == [
        "The host set the clock: 1 minute for a turn and 20 seconds for an answer.",
        "The host paused the clock.",
        "The host gave you more time: 30 seconds.",
        "The host started the clock again.",
        "The host switched the clock off.",
    ]


def test_refusals_name_the_cause_and_change_nothing(api, timed):
    table, more = timed(position=trading()), {"seconds": 3600}
    table.host("POST", "/seats/0/time", more).expect()
    before = table.snapshots()
    assert "two hours" in table.host("POST", "/seats/0/time", more).refusal(422, "illegal")
    assert "not on the clock" in table.host("POST", "/seats/1/time", more).refusal(409, "not_asked")
    too_short = table.host("PUT", "/clock", ALLOWANCE | {"turn_seconds": 9})
    assert "turn_seconds" in too_short.refusal(400, "malformed")
    api.send("PUT", f"{table.path}/clock/pause", None, table.tokens[0]).refusal(403, "forbidden")
    assert table.snapshots() == before
    assert "is off" in api.playing().host("PUT", "/clock/pause").refusal(409, "not_asked")


def test_it_is_set_in_the_lobby_and_kept_for_a_rematch(api):
    table = api.lobby(position=last_point())
    table.join("Ann")
    assert table.host("PUT", "/clock", ALLOWANCE).expect()["clock"]["allowance"] == ALLOWANCE
    table.start()
    table.host("PUT", "/clock/pause").expect()
    over = table.act(0, "build_city", {"corner": "C4"})["clock"]
    assert (over["waiting_since"], over["timers"]) == (None, [])
    rematch = api.get(f"/api/tables/{table.host('POST', '/rematch').expect()['id']}").expect()
    assert (rematch["clock"]["allowance"], rematch["clock"]["paused"]) == (ALLOWANCE, False)


@pytest.mark.rule("P131")
def test_nothing_tells_who_has_answered_in_a_reaction_window_or_could_react(timed, clock):
    """Seat 2 is slow at each table. Seat 1 passes, or is timed out with or without a reaction."""
    unarmed = feud()
    unarmed["founders"][1]["cards"] = ["market_day", "embargo"]
    settings = {"game": "pyroclast", "seed": 1, "bot_delay_ms": 700}
    tables = [timed([HUMAN] * 3, position=each, **settings) for each in (feud(), feud(), unarmed)]

    def assert_alike():
        for viewer in (None, 0, 2):
            first, *others = (table.snapshot(viewer) | {"table": None} for table in tables)
            assert others == [first, first]

    for table in tables:
        table.act(0, *QUEEN)
        table.act(0, *RAID)
        table.host("POST", "/seats/2/time", {"seconds": ANSWER}).expect()
    clock.advance(5)
    tables[0].act(1, "pass")
    assert_alike()
    clock.advance(ANSWER)
    assert_alike()
    assert [time_outs(table, 1) for table in tables] == [[], [1], [1]]
    for table in tables:
        table.host("POST", "/seats/1/time", {"seconds": 5}).expect()
    assert_alike()
    clock.advance(ANSWER)
    until(lambda: all(table.snapshot()["waiting"] == [0] for table in tables))
    assert [time_outs(table) for table in tables] == [[], [], []]


def test_the_review_does_not_judge_a_timed_out_move(timed, clock, monkeypatch):
    install(monkeypatch, Parrot)
    Bench(monkeypatch)
    table = timed(position=last_point() | {"next_rolls": [[1, 1], [1, 1]]}, seed=1)
    clock.advance(TURN)
    clock.advance(TURN)
    table.act(0, "roll")
    table.act(0, "build_city", {"corner": "C4"})
    review = until(lambda: (got := table.api.get(f"{table.path}/review").expect())["ready"] and got)
    assert (review["compared"], review["disagreements"]) == (1, [])
