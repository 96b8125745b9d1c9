"""Forum at a table, over HTTP: undo, sealed answers and the marking of beginners."""

from random import Random

import pytest

from tests.forum.helpers import ANN, BEN, CY, cleared, position
from tests.fuzz.hosts import UNLIMITED
from tests.support.api import HUMAN, Table
from tests.support.player import any_move
from tests.support.servers import LocalServer

RICH = {"stock": {"builder": 2, "red": 2, "assistant": 2, "tribune": 2}, "ship": 2}
IDLE = cleared({"stock": {"builder": 1}})
HAND = {"hand": {"kept": "merchant", "received": "red+coin"}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with LocalServer(tmp_path_factory.mktemp("forum") / "data", limits=UNLIMITED) as running:
        yield running


def table_at(api, *colonias, **rest):
    return api.playing(game="forum", position=position(*colonias, **rest), seed=1)


def test_a_whole_turn_can_be_taken_back_move_by_move(api):
    table = table_at(api, cleared(RICH | HAND | {"tracks": {"library": 1}}), IDLE, phase="turn")
    moves = [
        ("use_tiles", {"tile": "kept", "both": True}, "paid 2 tribunes to use both tiles"),
        ("citizen_row", {"row": "merchant2"}, "placed a merchant in Merchant II"),
        ("recolour", {"give": "red", "get": "blue"}, "exchanged 1 red worker and 1 assistant"),
        ("build", {"tile": "library+fountain", "site": "B1+B2"}, "built a library and a"),
        ("benefit_order", {"first": "fountain"}, "began with the fountain"),
        ("place_envoy", {"space": "F1"}, "sent an envoy to a blue space"),
        ("area_bonus", {"bonuses": ["vp"]}, "took 2 points"),
        ("track_benefit", {"step": 2}, "took a library benefit: a builder"),
    ]
    before = []
    for verb, args, label in moves:
        before.append(table.views())
        assert table.act(ANN, verb, args)["undo"]["label"].startswith(f"Undo “You {label}")
    for expected in reversed(before):
        offered = table.undo(ANN)["undo"]
        assert table.views() == expected
    assert offered is None


@pytest.mark.rule("F33")
def test_a_move_that_shows_the_next_hand_is_final(api):
    table = table_at(api, cleared({"stock": {"red": 2}}), IDLE | HAND, phase="build")
    assert table.act(ANN, "promote", {"give": "red"})["undo"]
    assert table.act(ANN, "build", {"tile": "column", "site": "B1"})["undo"]
    snapshot = table.act(ANN, "end_turn")
    assert (snapshot["view"]["colonias"][BEN]["hand"], snapshot["undo"]) == (HAND["hand"], None)


@pytest.mark.rule("F67")
@pytest.mark.parametrize(("cell", "is_final"), [("A1", False), ("F5", True)])
def test_market_4_is_final_when_it_turns_a_tile_over(api, cell, is_final):
    ann = RICH | {"tracks": {"market": 3}, "empty": ["B1"]}
    table = table_at(api, ann, phase="build")
    table.act(ANN, "build", {"tile": "market", "site": "B1"})
    table.act(ANN, "track_benefit", {"step": 4})
    assert (table.act(ANN, "grid_tile", {"cell": cell})["undo"] is None) == is_final


@pytest.mark.rule("F83")
def test_the_last_turn_of_a_cycle_can_be_taken_back_until_someone_pays(api):
    town = cleared({"stock": {"builder": 1, "coin": 1}, "citizens": {"merchant1": 1}})
    table = table_at(api, town, town, phase="build", round=4, turn=BEN)
    table.act(BEN, "no_build")
    assert table.undo(BEN)["view"]["step"] == "build"
    table.act(BEN, "no_build")
    table.act(ANN, "upkeep", {"rows": []})
    assert [table.snapshot(seat)["undo"] for seat in (ANN, BEN)] == [None, None]


def answer_in_secret(table, rng):
    """Plays a sealed step, checking each answer but the last. Returns the verbs checked."""
    name, checked = table.snapshot()["view"]["step"], set()
    while (before := table.snapshots())[None]["view"]["step"] == name:
        seat = rng.choice(before[None]["waiting"])
        verb, args = any_move(before[seat]["decision"], rng)
        moved = table.act(seat, verb, args)
        assert moved["undo"] is None
        if moved["view"]["step"] != name:
            break
        checked.add(verb)
        has_finished = seat not in moved["waiting"]
        for viewer in before.keys() - {seat}:
            after = table.snapshot(viewer)
            changed = {key for key in after if after[key] != before[viewer][key]}
            assert changed == ({"version", "waiting", "headline"} if has_finished else set())
            assert after["version"] == before[viewer]["version"] + has_finished
    return checked


@pytest.mark.rule("F16", "F26", "F83", "F97", "F101")
def test_a_sealed_answer_is_final_and_shows_others_only_who_has_finished(api):
    seats, rng = [HUMAN] * 3, Random(0)
    table = api.playing(seats, game="forum", options={"beginnerSeats": [ANN, CY]}, seed=1)
    checked = [answer_in_secret(table, rng) for _ in range(4)]
    checked.append(answer_in_secret(api.playing(seats, game="forum", position="upkeep"), rng))
    assert checked == [
        {"place_cranes"},
        {"place_starters"},
        {"handicap_citizen"},
        {"pick_tile", "pass_tile"},
        {"upkeep"},
    ]


def beginners(table):
    return table.snapshot()["options"]["beginnerSeats"]


def test_the_games_list_gives_each_options_kind(api):
    games = {game["id"]: game for game in api.get("/api/games").expect()["games"]}
    introductory, marks = games["forum"]["options"]
    assert (introductory["kind"], len(introductory["values"])) == ("one", 2)
    assert (marks["kind"], marks["default"], marks["values"]) == ("seats", [], [])


def test_marks_follow_people_round_the_lobby(api):
    table = api.lobby([HUMAN] * 4, game="forum", options={"beginnerSeats": [2, 0]})
    table.join("Ann")
    for method, end, body, marked in [
        ("POST", "/seats/0/move", {"to": 3}, [2, 3]),
        ("POST", "/seats/2/move", {"to": 3}, [2, 3]),
        ("PATCH", "", {"seat_count": 3}, [2]),
        ("PATCH", "", {"seat_count": 2}, [1]),
        ("PATCH", "", {"seat_count": 4}, [1]),
        ("PATCH", "", {"seat_count": 3, "options": {"beginnerSeats": [0, 2]}}, [0, 2]),
    ]:
        table.host(method, end, body).expect()
        assert beginners(table) == marked
    assert [each["stock"]["coin"] for each in table.start()["view"]["colonias"]] == [2, 1, 2]


def test_a_mark_on_no_seat_is_refused(api):
    body = {"game": "forum", "seats": [HUMAN] * 2, "options": {"beginnerSeats": [2]}}
    assert "0 to 1" in api.post("/api/tables", body, api.key).refusal(422, "illegal")
    table = api.lobby([HUMAN] * 3, game="forum", options={"beginnerSeats": [1]})
    change = {"seat_count": 2, "options": {"beginnerSeats": [2]}}
    assert "0 to 1" in table.host("PATCH", body=change).refusal(422, "illegal")
    assert (beginners(table), len(table.snapshot()["seats"])) == ([1], 3)


def test_marks_outlast_a_restart_and_reach_the_rematch(server, api):
    last = position(IDLE, phase="build", round=12)
    table = api.lobby(game="forum", position=last, options={"beginnerSeats": [BEN]})
    table.join("Ann")
    table.join("Ben")
    server.restart()
    table.start()
    assert table.act(ANN, "no_build")["status"] == "over"
    server.restart()
    following = Table(api, table.host("POST", "/rematch").expect()["id"])
    assert beginners(table) == beginners(following) == [BEN]
    assert [each["stock"]["coin"] for each in following.snapshot()["view"]["colonias"]] == [1, 2]
