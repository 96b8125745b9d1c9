from itertools import islice

from tests.support.api import BOT, HUMAN
from tests.support.bots import bots_held, let_the_bots_work
from tests.support.player import play
from tests.support.positions import OFFER, last_point, trading

ROAD, NEXT_ROAD = {"edge": "C5-C6"}, {"edge": "C6-C7"}


def refused(table, seat, undo):
    before = table.snapshots()
    message = table.request(seat, "undo", undo=undo).refusal(409, "stale")
    return "cannot be undone" in message and table.snapshots() == before


def test_moves_are_taken_back_one_by_one_newest_first(api):
    table = api.playing(position=trading())
    start = table.views()
    table.act(0, "build_road", ROAD, request_id="first")
    between = table.views()
    offered = table.act(0, "build_road", NEXT_ROAD)["undo"]
    built = table.log(0)[-1]
    assert (built["site"], offered["label"]) == ("C6-C7", f"Undo “{built['text']}”")
    assert refused(table, 0, "first")
    table.undo(0)
    assert table.views() == between
    assert refused(table, 0, offered["id"])
    assert table.undo(0)["undo"] is None
    assert table.views() == start


def test_only_the_mover_may_undo(api):
    table = api.playing(position=trading())
    table.act(0, "build_road", ROAD, request_id="road")
    assert [table.snapshot(viewer)["undo"] for viewer in (1, None)] == [None, None]
    assert refused(table, 1, "road")
    table.request(None, "undo", undo="road").refusal(401, "bad_credentials")


def test_everyone_sees_an_undo(api):
    table = api.playing(position=trading())
    table.act(0, "build_road", ROAD)
    with table.watch() as socket:
        socket.receive()
        table.undo(0)
        assert socket.receive() == table.snapshot()
    for viewer, name in [(0, "You"), (1, "Ann"), (None, "Ann")]:
        built, undid = (entry["text"] for entry in table.log(viewer)[-2:])
        assert built.startswith(f"{name} built a road between ")
        assert undid == f"{name} undid “{built}”"


def test_undo_goes_back_to_the_roll_and_no_further(api):
    table = api.playing(position=trading() | {"phase": "opening", "next_rolls": [[1, 2]]})
    rolled = table.act(0, "roll", request_id="roll")
    table.act(0, "build_road", ROAD)
    after = table.undo(0)
    assert (rolled["undo"], after["undo"], after["view"]) == (None, None, rolled["view"])
    assert refused(table, 0, "roll")


def test_a_draw_is_final_and_so_is_all_before_it(api):
    position = trading()
    position["founders"][0]["hand"] |= {"fleece": 1, "grain": 1, "ore": 1}
    table = api.playing(position=position)
    table.act(0, "build_road", ROAD, request_id="road")
    assert table.act(0, "buy_card", request_id="card")["undo"] is None
    assert refused(table, 0, "card")
    assert refused(table, 0, "road")


def test_a_reveal_is_final(api):
    table = api.playing(position={"game": "colony", "founders": [{"cards": ["embargo"]}, {}]})
    assert table.act(0, "play_card", {"card": "embargo"})["undo"]
    assert table.act(0, "name_good", {"good": "ore"}, request_id="ore")["undo"] is None
    assert refused(table, 0, "ore")


def test_the_winning_move_is_final(api):
    table = api.playing(position=last_point())
    assert table.act(0, "build_city", {"corner": "C4"}, request_id="win")["undo"] is None
    assert refused(table, 0, "win")


def test_a_move_by_another_seat_ends_the_chance_but_talk_does_not(api):
    table = api.playing(position=trading())
    table.act(0, "offer", OFFER, request_id="offer")
    table.request(1, "chat", text="No!").expect()
    table.request(1, "nudge").expect()
    assert table.snapshot(0)["undo"]["id"] == "offer"
    table.act(1, "decline")
    assert table.snapshot(0)["undo"] is None
    assert refused(table, 0, "offer")


def test_decisions_from_before_an_undo_are_stale(api):
    table = api.playing(position=trading())
    own = [table.snapshot(0)["decision"]["id"], table.act(0, "offer", OFFER)["decision"]["id"]]
    rival = table.snapshot(1)["decision"]["id"]
    table.undo(0)
    for old in own:
        table.attempt(0, "end_turn", decision=old).refusal(409, "stale")
    table.act(0, "offer", OFFER | {"get": {"ore": 2}})
    table.attempt(1, "accept", decision=rival).refusal(409, "stale")


def test_retries_neither_undo_twice_nor_redo_even_across_a_restart(server, api):
    table = api.playing(position=trading())
    start = table.views()
    table.act(0, "build_road", ROAD)
    table.act(0, "build_road", NEXT_ROAD, request_id="second")
    once = table.undo(0, request_id="undo")
    for _ in range(2):
        assert table.undo(0, request_id="undo") == once
        assert table.act(0, "build_road", NEXT_ROAD, request_id="second") == once
        server.restart()
    table.undo(0)
    assert table.views() == start


def test_a_bot_that_was_about_to_move_does_not(api, monkeypatch, caplog):
    table = api.playing([HUMAN, BOT], position=trading())
    with bots_held(monkeypatch) as until_thinking:
        table.act(0, "end_turn")
        until_thinking()
        undone = table.undo(0)
    let_the_bots_work(api)
    assert table.snapshot(0) == undone
    assert (undone["waiting"], caplog.text) == ([0], "")


def test_in_random_play_every_undo_on_offer_restores_the_table(api):
    table = api.playing(seed=1)
    last, undone = {}, set()
    for snapshot in islice(play(table), 400):
        seat, offered = snapshot["you"], snapshot["undo"]
        is_reply = offered and offered["id"] == (last[seat]["decision"] or {}).get("id")
        if is_reply and offered["label"] not in undone:
            undone.add(offered["label"])
            assert table.undo(seat)["view"] == last[seat]["view"]
        last[seat] = snapshot
    assert len(undone) > 10
