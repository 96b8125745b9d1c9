"""The expert's thought is bounded, however large the hand and however many the sites."""

from random import Random

import pytest

from skerry import Match, Sight
from skerry.engine.playout import play_out
from skerry.games.colony.bots.expert import planning
from skerry.games.colony.bots.expert.bot import ExpertFounder
from tests.colony.helpers import ANN, ANY_TIME, BEN, GOODS, in_action, playing, rolled

WHOLE_BANK = dict.fromkeys(GOODS, 19)
STREWN = {
    "settlements": ["C4", "E7"],
    "roads": ["A2-A3", "A6-A7", "B5-B6", "C1-C2", "C9-C10", "D3-D4", "D7-D8", "E2-E3", "F4-F5"],
    "hand": dict.fromkeys(GOODS, 17),
}
"""With a site for a road almost anywhere, and the goods to build on them all."""
LONG_GAME = {"pointsToWin": 15}


def work(match, seat):
    """Of the seat's move, which is made."""
    sight = Sight(seat, match.legal(seat), match.view(seat), [e.revealed() for e in match.events])
    decider = ExpertFounder(Random(1)).search(sight)
    match.act(seat, *decider.best())
    return decider.appraiser.work


@pytest.mark.rule("C19")
def test_it_weighs_few_of_the_ways_to_discard_half_the_bank():
    match = rolled(7, {}, {"settlements": ["C4"], "hand": WHOLE_BANK})
    assert work(match, BEN) < 2000


@pytest.mark.parametrize(
    "start",
    [
        lambda: playing("road_crew", STREWN, options=LONG_GAME),
        lambda: in_action(
            {**STREWN, "cards": ["patrol", "road_crew", "harvest", "embargo"]},
            options=LONG_GAME | ANY_TIME,
        ),
    ],
    ids=["road_crew", "action"],
)
def test_it_stops_searching_at_its_limit_and_still_moves(start, monkeypatch):
    monkeypatch.setattr(planning, "MOST_WORK", 1000)
    assert 1000 <= work(start(), ANN) < 1500


class Late(ExpertFounder):
    """Its time is always up. It notes the most work that a move took."""

    is_out_of_time = True
    most_work = 0

    def choose(self, sight):
        decider = self.search(sight)
        move = decider.best()
        self.most_work = max(self.most_work, decider.appraiser.work)
        return move


def test_out_of_time_it_looks_one_purchase_ahead_and_still_finishes_a_game():
    match, bots = Match("colony", 2, {"pointsToWin": 6}, seed=1), [Late(Random(1))] * 2
    play_out(match, bots)
    assert match.result
    assert bots[0].most_work < 300


def test_out_of_time_it_answers_at_once_with_the_fullest_hand():
    cards = ["patrol", "road_crew", "harvest", "embargo"]
    match = in_action({**STREWN, "cards": cards}, options=LONG_GAME | ANY_TIME)
    late = Late(Random(1))
    match.act(ANN, *late.choose(Sight(ANN, match.legal(ANN), match.view(ANN), [])))
    assert late.most_work < 400
