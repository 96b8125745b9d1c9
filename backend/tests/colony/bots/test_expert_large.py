"""The expert on the large island, where turns come in pairs."""

from random import Random

import pytest

from skerry import Match, Move, Sight
from skerry.games.colony.bots.expert import features
from skerry.games.colony.bots.expert.bot import ExpertFounder
from skerry.language import speaking
from tests.colony.bots.helpers import Table, verbs
from tests.colony.helpers import ANN, BEN, CITY, DI

NINE_POINTS = {"cities": ["H1", "H3", "H5"], "settlements": ["F2", "F4", "F6"]}
SHORT_OF_A_WIN = {**NINE_POINTS, "hand": {**CITY, "ore": 2, "timber": 1}}


def table(founders, seats=6, **rest):
    """Ann has rolled, and Di sits three seats on."""
    seated = [founders.get(seat, {}) for seat in range(seats)]
    position = {"game": "colony", "phase": "action", "founders": seated, **rest}
    return Table(Match.from_position(position, seed=1))


def scene(at, seat):
    sight = Sight(seat, at.match.legal(seat), at.match.view(seat), [])
    return ExpertFounder(Random(1)).search(sight).scene


@pytest.mark.rule("C60")
def test_on_a_paired_turn_it_plays_its_card_first_and_wins():
    at = table({DI: {**SHORT_OF_A_WIN, "cards": ["harvest"]}})
    at.act(ANN, "end_turn")
    assert at.reason(DI) == "With it you can win this turn."
    with speaking("de"):
        assert at.reason(DI) == "Damit kannst du in diesem Zug gewinnen."
    assert verbs([at.move(DI) for _ in range(3)]) == ["play_card", "take_goods", "build_city"]
    assert at.match.result["winners"] == [DI]


@pytest.mark.rule("C59")
def test_on_a_paired_turn_it_makes_no_offer_for_what_it_lacks():
    at = table({ANN: {"hand": {"ore": 5}}, DI: SHORT_OF_A_WIN})
    at.act(ANN, "end_turn")
    assert at.advise(DI).move == Move("end_turn")
    assert at.reason(DI) == "Save for a city: you are 1 Ore short."


@pytest.mark.parametrize(("seat", "is_a_win"), [(DI, True), (BEN, False)])
def test_a_trade_is_a_win_for_the_founder_whose_paired_turn_comes_next(seat, is_a_win):
    at = table({ANN: {"hand": {"ore": 1}}, seat: SHORT_OF_A_WIN})
    at.act(ANN, "offer", {"give": {"ore": 1}, "get": {"timber": 1}})
    advice = at.advise(seat, instead_of=Move("decline"))
    assert (advice.move.verb, advice.margin == 10) == ("accept", is_a_win)


def test_even_so_it_does_not_help_a_roller_who_could_win_first():
    ann = {"cities": ["A1", "A3", "A5", "A7"], "hand": {"ore": 1}}
    at = table({ANN: ann, DI: SHORT_OF_A_WIN})
    at.act(ANN, "offer", {"give": {"ore": 1}, "get": {"timber": 1}})
    assert at.advise(DI).move.verb == "decline"


@pytest.mark.rule("C58")
@pytest.mark.parametrize(("seats", "after_rolling", "after_pairing"), [(5, 2, 3), (6, 3, 3)])
def test_it_fears_a_seven_only_until_its_next_turn_of_either_kind(
    seats, after_rolling, after_pairing
):
    at = table({}, seats)
    assert scene(at, ANN).rolls_between_turns(ANN) == after_rolling
    at.act(ANN, "end_turn")
    assert scene(at, DI).rolls_between_turns(DI) == after_pairing


def test_the_network_is_shown_the_three_rivals_nearest_to_winning():
    leaders = {3: NINE_POINTS, 4: {"cities": ["A1", "A3"]}, 5: {"cities": ["A5", "A7"]}}

    def shown(founders):
        at = table(founders)
        sight = Sight(ANN, at.match.legal(ANN), at.match.view(ANN), [])
        decider = ExpertFounder(Random(1)).search(sight)
        return features.of_rivals(decider.scene, decider.appraiser.stands(decider.now))

    assert shown(leaders | {BEN: {"hand": {"ore": 3}}}) == shown(leaders)
    assert shown(leaders | {BEN: {"cities": ["C2", "C4", "C6"]}}) != shown(leaders)
