"""The advice bulb at a table of several people."""

from dataclasses import replace
from random import Random

import pytest

from skerry.engine.game import GAMES
from tests.conformance.kit import kit_for
from tests.conformance.secrecy import scrambled
from tests.host.experts import Bench
from tests.support.api import BOT, HUMAN, Table
from tests.support.positions import last_point, seven, trading

STILL = {"bot_delay_ms": 60_000}


@pytest.fixture(autouse=True)
def bench(monkeypatch):
    return Bench(monkeypatch)


def give(table, seat, method="PUT"):
    return table.host(method, f"/seats/{seat}/bulb")


def ask(table, seat):
    return table.api.get(f"{table.path}/advice", table.tokens[seat])


def holders(table):
    return [seat["name"] for seat in table.snapshot()["seats"] if seat["has_bulb"]]


def told(table, seat=None):
    return [
        entry["text"].replace("\u2068", "").replace("\u2069", "")
        for entry in table.log(seat)
        if entry["kind"].startswith("bulb")
    ]


def test_it_is_given_and_taken_in_mid_match_and_everyone_is_told_once(api):
    table = api.playing(position=trading())
    table.act(0, "build_road", {"edge": "C5-C6"})
    give(table, 1).expect()
    assert "host" in ask(table, 0).refusal(409, "not_solo")
    for method in ("PUT", "PUT"):
        give(table, 0, method).expect()
    assert holders(table) == ["Ann", "Ben"]
    assert ask(table, 0).expect()["advised"]
    for method in ("DELETE", "DELETE"):
        give(table, 0, method).expect()
    ask(table, 0).refusal(409, "not_solo")
    assert told(table, 1) == [
        "The host gave you the advice bulb.",
        "The host gave Ann the advice bulb.",
        "The host took the advice bulb back from Ann.",
    ]
    assert table.snapshot(0)["undo"]


def test_it_follows_the_guest_and_not_the_chair(server, api):
    table = api.lobby([HUMAN] * 3, **STILL)
    for name in ("Ann", "Ben", "Cy"):
        give(table, table.join(name)).expect()
    table.host("PUT", "/seats/2", HUMAN).expect()
    table.join("Di")
    table.host("POST", "/seats/0/move", {"to": 2}).expect()
    server.restart()
    table.start()
    assert holders(table) == ["Ben", "Ann"]
    assert told(table) == ["The host gave the advice bulb to Ben and Ann."]
    table.host("POST", f"/claims/{table.claim(1)[0]}/approve").expect()
    table.host("PUT", "/seats/2/stand-in").expect()
    late = api.post(f"{table.path}/claims", {"seat": 2, "name": "Eve"}).expect(201)
    table.host("POST", f"/claims/{late['code']}/approve").expect()
    assert holders(table) == ["Ben"]


def test_it_goes_on_to_a_rematch_and_only_asking_marks_a_match(server, api):
    table = api.playing(position=last_point())
    give(table, 0).expect()
    live = server.service.host.table(table.id)
    assert not live.state.record.coached
    ask(table, 0).expect()
    assert live.state.record.coached
    table.act(0, "build_city", {"corner": "C4"})
    give(table, 1).refusal(409, "not_asked")
    rematch = Table(api, table.host("POST", "/rematch").expect()["id"])
    assert (holders(rematch), told(rematch)) == (["Ann"], ["The host gave Ann the advice bulb."])


def test_only_a_seated_guest_can_have_it(api):
    table = api.lobby([HUMAN, BOT])
    for seat, cause in [(0, "Nobody sits"), (1, "a bot"), (2, "no seat 2")]:
        assert cause in give(table, seat).refusal(422, "illegal")


def test_two_who_ask_at_one_moment_each_get_their_own_answer(api):
    table = api.playing([HUMAN] * 3, position=seven())
    table.act(0, "roll")
    for seat in (0, 1):
        give(table, seat).expect()
    for seat, advice in [(seat, ask(table, seat).expect()) for seat in (0, 1)]:
        table.act(seat, advice["advised"]["verb"], advice["advised"]["args"])


@pytest.mark.parametrize("game", GAMES)
def test_advice_is_the_same_with_the_hidden_cards_scrambled(server, api, bench, game):
    table = api.playing([HUMAN] * 4, game=game, seed=2, bot_delay_ms=0)
    live, rng = server.service.host.table(table.id), Random(1)
    bot = GAMES[game].bot("casual")(rng)
    while (match := live.state.match).state.round < 3 or len(match.waiting) > 1:
        seat = match.waiting[0]
        live.move(seat, match.decision_id(seat), bot.choose(match.sight(seat)))
    [seat] = match.waiting
    give(table, seat).expect()
    advice, twin = ask(table, seat).expect(), scrambled(match, seat, kit_for(game), rng)
    assert twin.dump()["state"] != match.dump()["state"]
    live.state = replace(live.state, match=twin)
    assert (ask(table, seat).expect(), len(bench.jobs)) == (advice, 2)
