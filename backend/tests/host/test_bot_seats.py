import pytest

from skerry.games.colony.bots.casual.bot import CasualFounder
from tests.support.api import BOT, HUMAN
from tests.support.bots import let_the_bots_work
from tests.support.positions import OFFER, trading
from tests.support.waiting import until


@pytest.mark.rule("C47")
@pytest.mark.parametrize(
    ("guest", "bots"), [("Ann", ["Agnes", "Bram", "Dot"]), ("bram", ["Agnes", "Dot", "Eli"])]
)
def test_casual_bots_take_the_empty_chairs(api, guest, bots):
    table = api.lobby([HUMAN] * 4)
    table.join(guest)
    assert table.start()["seats"][1:] == [
        {
            "name": name,
            "kind": "bot",
            "level": "casual",
            "connected": True,
            "team": None,
            "role": None,
            "shield": shield,
            "colour": shield,
            "has_bulb": False,
        }
        for name, shield in zip(bots, ("blue", "amber", "white"), strict=True)
    ]


@pytest.mark.rule("C47")
def test_bots_decline_each_offer_once(api):
    table = api.playing([HUMAN, BOT, BOT], position=trading(3))
    for _ in range(2):
        table.act(0, "offer", OFFER)
        until(lambda: len(table.snapshot()["view"]["offer"]["answers"]) == 2)
    let_the_bots_work(api)
    said = [(entry["kind"], entry["seat"]) for entry in table.log()]
    assert said[-6:] == [("offer", 0), ("decline", 1), ("decline", 2)] * 2


@pytest.mark.rule("C48")
def test_no_bot_takes_over_from_a_disconnected_guest(api):
    table = api.playing([HUMAN, BOT], position=trading())
    with table.watch(0) as socket:
        socket.receive()
    until(lambda: not table.snapshot()["seats"][0]["connected"])
    before = table.snapshot(0)
    let_the_bots_work(api)
    assert table.snapshot(0) == before
    assert (before["waiting"], before["seats"][0]["kind"]) == ([0], "human")


@pytest.mark.rule("C47")
def test_a_bot_is_given_the_events_its_seat_saw_even_after_a_restart(server, api, monkeypatch):
    sights, choose = [], CasualFounder.choose
    monkeypatch.setattr(CasualFounder, "remembers", True)
    monkeypatch.setattr(
        CasualFounder, "choose", lambda bot, sight: sights.append(sight) or choose(bot, sight)
    )
    founders = [{"hand": {"fleece": 1, "grain": 1, "ore": 1}}, {}]
    table = api.playing([HUMAN, BOT], position=trading() | {"founders": founders})
    [card] = table.act(0, "buy_card")["view"]["cards"]
    server.restart()
    table.act(0, "end_turn")
    [bought] = [event for event in until(lambda: sights)[0].events if event["kind"] == "buy_card"]
    assert card in next(each for each in table.log(0) if each["kind"] == "buy_card").values()
    assert card not in bought.values()


def test_a_slow_table_waits_out_its_delay_without_holding_up_another(api):
    slow = api.playing([BOT, BOT], bot_delay_ms=60_000)
    before = slow.snapshot()
    let_the_bots_work(api)
    assert slow.snapshot() == before


def test_a_faster_pace_applies_to_the_move_that_is_already_waiting(api):
    table = api.playing([HUMAN, BOT], position=trading() | {"turn": 1}, bot_delay_ms=60_000)
    table.host("PATCH", body={"bot_delay_ms": 0}).expect()
    let_the_bots_work(api)
    assert 1 in [entry["seat"] for entry in table.log()]


def test_a_bot_that_fails_does_not_stall_its_table(api, monkeypatch, caplog):
    monkeypatch.setattr(CasualFounder, "choose", lambda *_: 1 / 0)
    table = api.playing([HUMAN, BOT], position=trading() | {"turn": 1})
    until(lambda: table.snapshot()["waiting"] == [0])
    assert "ZeroDivisionError" in caplog.text


def test_bots_alone_give_up_on_a_game_that_cannot_end(server, api, monkeypatch):
    monkeypatch.setattr("skerry.host.table_state.TURN_LIMIT", 6)
    table = api.playing([BOT, BOT], position={"game": "colony", "founders": [{}, {}]})
    until(lambda: server.service.host.table(table.id).state.bot_to_move() is None)
    assert table.snapshot()["view"]["turns"] == 7
