"""Reunion at a table, over HTTP: teams in the lobby, undo, and what each screen is sent."""

import pytest

from tests.colony.helpers import PLENTY
from tests.fuzz.hosts import UNLIMITED
from tests.reunion.helpers import ADA, ANN, BEN, UNITED, founder, position, worth
from tests.support.api import BOT, HUMAN
from tests.support.servers import LocalServer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with LocalServer(tmp_path_factory.mktemp("reunion") / "data", limits=UNLIMITED) as running:
        yield running


def table_at(api, *founders, **rest):
    return api.playing([HUMAN] * 4, game="reunion", position=position(*founders, **rest), seed=1)


def roles(snapshot):
    return [(seat["team"], seat["role"]) for seat in snapshot["seats"]]


@pytest.mark.rule("R2", "R3")
def test_the_list_of_games_gives_each_seats_role(api):
    games = {game["id"]: game for game in api.get("/api/games").expect()["games"]}
    assert games["reunion"]["roles"] == {
        str(2 * teams): [
            {"team": team, "name": home} for home in ("West", "East") for team in range(teams)
        ]
        for teams in (2, 3, 4)
    }
    assert games["colony"]["roles"]["3"] == [None] * 3


@pytest.mark.rule("R2", "R3", "R20")
def test_the_lobby_shows_teams_and_options_and_follows_the_seat_count(api):
    table = api.lobby([HUMAN, BOT] * 2, game="reunion", options={"discoveryReward": True})
    assert roles(table.snapshot()) == [(0, "West"), (1, "West"), (0, "East"), (1, "East")]
    assert table.snapshot()["options"]["discoveryReward"] is True
    assert "4, 6 or 8" in table.host("PATCH", body={"seat_count": 5}).refusal(422, "illegal")
    larger = table.host("PATCH", body={"seat_count": 6}).expect()
    assert roles(larger)[2:4] == [(2, "West"), (0, "East")]
    assert roles(api.lobby().snapshot()) == [(None, None)] * 2


@pytest.mark.rule("R8")
def test_bots_fill_a_table_of_eight_under_names_of_their_own(api):
    table = api.lobby([HUMAN] * 8, game="reunion", bot_delay_ms=60_000)
    table.join("Ann")
    started = table.start()
    assert len({seat["name"] for seat in started["seats"]}) == 8
    founders = started["view"]["founders"]
    assert roles(started) == [(each["team"], each["home"].title()) for each in founders]


def test_moves_at_sea_that_show_nothing_new_can_be_taken_back(api):
    ann = founder("C8", ships="C8 C9 D9", hand=PLENTY, cards=["patrol"])
    table = table_at(api, ann, found="3,2 ore 5; 2,3 sea")
    moves = [
        ("move_ship", {"ship": "C9-D9", "edge": "B8-C8"}),
        ("build_ship", {"edge": "C9-D9"}),
        ("build_settlement", {"corner": "D9"}),
        ("play_card", {"card": "patrol"}),
        ("move_pirate", {"tile": "3,1"}),
    ]
    before = []
    for verb, args in moves:
        before.append(table.views())
        table.act(ANN, verb, args)
    for expected in reversed(before):
        table.undo(ANN)
        assert table.views() == expected


@pytest.mark.rule("R31", "R44")
@pytest.mark.parametrize("ada", [{}, founder(ships="D8 D9")], ids=["discovery", "union"])
def test_a_discovery_or_a_union_is_final_and_so_is_all_before_it(api, ada):
    table = table_at(api, founder("C8", hand=PLENTY), {}, ada, found="3,2 sea" if ada else "")
    assert table.act(ANN, "build_ship", {"edge": "C8-C9"}, request_id="first")["undo"]
    snapshot = table.act(ANN, "build_ship", {"edge": "C9-D9"}, request_id="second")
    assert snapshot["log"][-1]["kind"] == ("union" if ada else "discover")
    assert snapshot["undo"] is None
    for move in ("first", "second"):
        table.request(ANN, "undo", undo=move).refusal(409, "stale")


@pytest.mark.rule("R35")
def test_a_gold_pick_can_be_taken_back_until_the_next_seat_moves(api):
    rest = {"found": "3,2 gold 9", "phase": "opening", "next_rolls": [[4, 5]]}
    table = table_at(api, {}, founder("D9"), founder("D11"), **rest)
    table.act(ANN, "roll")
    table.act(BEN, "take_goods", {"goods": {"ore": 1}})
    assert table.undo(BEN)["waiting"] == [BEN]
    table.act(BEN, "take_goods", {"goods": {"clay": 1}})
    table.act(ADA, "take_goods", {"goods": {"clay": 1}})
    assert table.snapshot(BEN)["undo"] is None


@pytest.mark.rule("R57")
@pytest.mark.parametrize(("united", "is_final"), [(UNITED, True), ([None, None], False)])
def test_ending_a_turn_is_final_if_a_teams_cards_might_have_won_the_next(api, united, is_final):
    founders = worth(10, ANN, cards=["patrol"]), {}, worth(10, ADA)
    table = table_at(api, *founders, turn=BEN, unions=united)
    assert (table.act(BEN, "end_turn")["undo"] is None) == is_final


@pytest.mark.rule("R60")
def test_partners_have_no_private_channel(api):
    table = table_at(api, unions=UNITED)
    table.request(ANN, "chat", text="Sail east").expect()
    assert {each["chat"][-1]["text"] for each in table.snapshots().values()} == {"Sail east"}
