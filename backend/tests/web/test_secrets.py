"""No route gives out what a live match hides, and no credential is written down."""

import json

import pytest

from skerry.host.credentials import hashed
from skerry.web.routing import ROUTES
from tests.support.positions import trading
from tests.support.servers import ServeProcess

# Seat 0 alone holds this card, and thirteen of a good.
HIDDEN = {"hand": {"timber": 13, "clay": 1}, "cards": ["embargo"]}
BODIES = {
    "enter_map": {"code": "C"},
    "swap_on_map": {"code": "C", "part": "tiles", "one": "0,0", "other": "0,1"},
    "open_table": {"game": "colony", "seats": [{"kind": "human"}] * 2},
    "change_settings": {"bot_delay_ms": 59_000},
    "set_seat": {"kind": "human"},
    "move_seat": {"to": 1},
    "join": {"name": "Cy"},
    "pick_shield": {"shield": "green"},
    "find_seats": {"tokens": ["guess"]},
    "poll": {},
    "open_practice": {"game": "colony", "name": "Cy", "request_id": "learn"},
    "note_guide_step": {"step": 1},
    "set_clock": {"turn_seconds": 60, "answer_seconds": 30},
    "give_time": {"seconds": 30},
    "act": {"decision": "0", "request_id": "a", "verb": "end_turn"},
    "preview": {"decision": "0", "verb": "end_turn"},
    "quote": {"decision": "0", "give": {"timber": 4}, "get": {"ore": 1}},
    "writing": {"decision": "0"},
    "undo": {"request_id": "b", "undo": "a"},
    "chat": {"request_id": "c", "text": "Hi"},
    "nudge": {"request_id": "d"},
    "hand_over_seat": {"request_id": "hand over"},
    "take_back_seat": {"request_id": "e"},
    "wait_for_seat": {"name": "Eve", "request_id": "f"},
    "begin_tunnel_check": {"address": "https://games.test"},
    "switch_tunnel_on": {"code": "a", "proof": "b"},
    "name_device": {"device": "a device's own secret"},
    "rename_regular": {"name": "Flo"},
    "merge_regular": {"into": "b"},
    "split_regular": {"name": "Flo"},
    "play_on": {"request_id": "g", "move": 0},
    "play_on_alone": {"request_id": "h", "move": 0, "seat": 0},
    "claim_seat": {"seat": 0},
}


def leaks(text):
    found = ["embargo"] if "embargo" in text.lower() else []

    def look(value):
        found.extend(["hand"] if value.get("timber") == 13 else [])
        return value

    if text.startswith("{"):
        json.loads(text, object_hook=look)
    return found


@pytest.mark.rule("C46")
@pytest.mark.parametrize("caller", ["nobody", "host", "rival"])
def test_no_route_gives_out_a_hand_a_card_or_a_credential(api, caller):
    position, answered = trading() | {"founders": [HIDDEN, {}]}, 0
    for route in ROUTES:
        table = api.playing(position=position, bot_delay_ms=60_000)
        assert set(leaks(json.dumps(table.snapshot(0)))) == {"embargo", "hand"}
        code, pending = table.claim(0)
        reply = api.send(
            route.method,
            route.path.format(id=table.id, seat=0, code=code, game="colony", regular="a"),
            BODIES[route.handler.__name__] if route.body else None,
            {"nobody": None, "host": api.key, "rival": table.tokens[1]}[caller],
        )
        assert reply.status not in (400, 404, 405, 500), route
        answered += reply.status < 300
        if (route.path, caller) == ("/api/backup", "host"):
            continue  # The saved file itself, which is the host's and holds every hand.
        text = f"{reply.headers}{reply.body.decode()}"
        credentials = [api.key, pending, *table.tokens.values()]
        assert [each for each in credentials if each in text or hashed(each) in text] == [], route
        if "{id}" in route.path or route.path == "/api/tables":  # The rest describe the games.
            assert leaks(reply.body.decode()) == [], route
    assert answered >= 8


def test_tokens_reach_neither_the_disk_nor_the_output_and_count_for_nothing_in_a_url(tmp_path):
    with ServeProcess(tmp_path) as server:
        api, welcome = server.api, server.output
        table = api.playing(position=trading())
        code, token = table.claim(1)
        with table.watch(1) as socket:
            socket.receive()
            table.host("POST", f"/claims/{code}/approve").expect()
        table.act(0, "end_turn")
        assert api.get(f"{table.path}?token={token}").expect()["you"] is None
        api.get(f"/api/tables?key={api.key}").refusal(401, "bad_credentials")
        assert server.output == welcome
        kept = b"".join(path.read_bytes() for path in server.data.glob("skerry.db*"))
    assert hashed(token).encode() in kept
    assert [
        each for each in (api.key, token, *table.tokens.values()) if each.encode() in kept
    ] == []
