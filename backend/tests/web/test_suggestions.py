"""The suggested answers to setup decisions, and the playing time on each game's card."""

import pytest

from skerry.web.schemas.replies.advice import SuggestionSchema
from tests.support.api import HUMAN
from tests.support.positions import trading

TABLES = [
    ("colony", 2, {}),
    ("reunion", 4, {}),
    ("pyroclast", 2, {"jumpStart": True}),
    ("forum", 2, {"beginnerSeats": [0]}),
]


def ask(table, seat):
    return table.api.get(f"{table.path}/suggestion", table.tokens.get(seat))


@pytest.mark.parametrize(("game", "seats", "options"), TABLES)
def test_suggestions_carry_friends_through_setup_and_then_stop(api, game, seats, options):
    table = api.playing([HUMAN] * seats, game=game, options=options, seed=1)
    while True:
        seat = table.snapshot()["waiting"][0]
        before = table.snapshot(seat)
        if before["view"]["phase"] != "setup":
            break
        answer = ask(table, seat).expect()
        assert SuggestionSchema().validate(answer) == {}
        assert before["decision"]["has_suggestion"]
        assert answer["decision"] == before["decision"]["id"]
        table.act(seat, answer["suggested"]["verb"], answer["suggested"]["args"])
    assert "has_suggestion" not in before["decision"]
    ask(table, seat).refusal(409, "not_setup")


def test_asking_changes_nothing_for_anyone_and_is_not_coaching(api, server):
    host = server.service.host
    table = api.playing(game="forum", seed=1)
    before, record = table.snapshots(), host.table(table.id).state.record
    assert ask(table, 0).expect() == ask(table, 0).expect()
    assert table.snapshots() == before
    assert host.table(table.id).state.record == record


def test_only_a_seat_with_a_setup_decision_is_answered(api):
    table = api.playing(seed=1)
    [asked] = table.snapshot()["waiting"]
    ask(table, 1 - asked).refusal(409, "not_asked")
    ask(table, None).refusal(401, "bad_credentials")
    ask(api.playing(position=trading()), 0).refusal(409, "not_setup")


def test_every_game_gives_a_range_of_minutes(api):
    for game in api.get("/api/games").expect()["games"]:
        assert 0 < game["minutes"]["least"] < game["minutes"]["most"]
