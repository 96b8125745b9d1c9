"""The story of a finished match."""

from skerry.web.schemas.replies.story import StorySchema
from tests.support.api import BOT, HUMAN
from tests.support.positions import last_point
from tests.support.waiting import until


def story_of(table):
    reply = table.api.get(f"{table.path}/story").expect()
    assert StorySchema().validate(reply) == {}
    return reply


def test_it_stays_shut_until_the_end(api):
    for table in (api.lobby(), api.playing()):
        assert "over" in table.host("GET", "/story").refusal(409, "not_over")


def test_a_match_of_one_move_claims_no_luck_and_leaves_out_what_was_undone(api):
    position = last_point()
    position["founders"][0]["hand"] = {"timber": 4, "grain": 2, "ore": 3}
    table = api.playing([HUMAN] * len(position["founders"]), position=position, seed=1)
    table.act(0, "bank_trade", {"give": "timber", "get": "clay"})
    table.undo(0)
    table.act(0, "build_city", {"corner": "C4"})
    told = story_of(table)
    assert told["luck"] is None
    assert told["turning_point"] == {
        "move": None,
        "text": "Ann led from start to finish.",
        "deeds": [],
    }
    assert told["swing"]["move"] == 1
    assert told["swing"]["text"] == "In one move, Ann gained 1 point on the best rival."
    assert "city" in told["swing"]["deeds"][0]


def test_a_whole_match_agrees_with_its_replay(api):
    table = api.playing([BOT, BOT], seed=1, options={"pointsToWin": 5})
    [winner] = until(lambda: table.snapshot()["result"])["winners"]
    told = story_of(table)

    def lead(move):
        standings = api.get(f"{table.path}/replay?move={move}").expect()["standings"]
        return standings[winner]["points"] - standings[1 - winner]["points"]

    turn = told["turning_point"]["move"]
    assert lead(turn - 1) <= 0 < lead(turn)
    earned = [entry["earned"] for entry in table.log() if entry["kind"] == "earn"]
    assert [seat["received"] for seat in told["luck"]["seats"]] == [
        sum(sum(each[seat].values()) for each in earned) for seat in (0, 1)
    ]
