"""What the expert works out about hands and cards that it cannot see."""

from random import Random

import pytest

from skerry import Match, Sight
from skerry.games.colony.bots.expert.counting import Cards, likely_hands, nearest_hand
from skerry.games.colony.model.components import GOODS
from tests.colony.helpers import ANN, BEN, CY, in_action


def watched(seats, seed, moves=400):
    """Each moment of a random match, with the events that seat 0 has seen."""
    match, events = Match("colony", seats, seed=seed), []
    bot = match.game.bot("random")(Random(seed))
    while not match.result and (moves := moves - 1):
        events += filter(None, (event.seen_by(ANN) for event in match.events))
        yield match, events
        seat = match.waiting[0]
        match.act(seat, *bot.choose(Sight(seat, match.legal(seat), {}, ())))


def held(match, seat):
    return [match.view(seat)["hand"][good] for good in GOODS]


@pytest.mark.rule("C43", "C44", "C45")
@pytest.mark.parametrize("seed", range(3))
def test_the_count_is_exact_until_a_theft_goes_unseen_and_close_after(seed):
    errors, blind_errors = [], []
    for match, events in watched(4, seed):
        is_exact = all("good" in event for event in events if event["kind"] == "steal")
        view = match.view(ANN)
        blind = likely_hands(view, ANN, [])
        for rival, likely in likely_hands(view, ANN, events).items():
            real = held(match, rival)
            assert sum(likely) == pytest.approx(sum(real))
            assert sum(nearest_hand(likely)) == sum(real)
            if is_exact:
                assert likely == pytest.approx(real)
            else:
                errors += [abs(a - b) for a, b in zip(likely, real, strict=True)]
                blind_errors += [abs(a - b) for a, b in zip(blind[rival], real, strict=True)]
    assert 0 < sum(errors) < sum(blind_errors) / 2


def test_an_unseen_theft_is_shared_out_by_what_the_victim_held():
    match = in_action({}, {"hand": {"ore": 2, "clay": 1}}, {"hand": {"ore": 1}})
    events = [
        {"kind": "harvest", "seat": BEN, "goods": {"ore": 3, "clay": 1}},
        {"kind": "steal", "seat": CY, "victim": BEN},
    ]
    assert likely_hands(match.view(ANN), ANN, events)[CY] == pytest.approx(
        [0, 0.25, 0, 0, 0.75], abs=0.01
    )


def test_with_no_history_a_lone_rival_holds_what_the_bank_lacks():
    match = in_action({"hand": {"ore": 1}}, {"hand": {"ore": 2, "fleece": 3}})
    assert nearest_hand(likely_hands(match.view(ANN), ANN, [])[BEN]) == (0, 0, 3, 0, 2)


def test_a_card_that_is_never_played_looks_more_and_more_like_a_charter():
    view = in_action({}, {"cards": ["patrol"]}).view(ANN)
    bought, passed = {"kind": "buy_card", "seat": BEN}, {"kind": "end_turn", "seat": BEN}
    chances = [Cards(view, ANN, [bought, *[passed] * n]).charters[BEN] for n in (1, 3, 9)]
    assert chances[0] == pytest.approx(5 / 25)
    assert chances[0] < chances[1] < 0.9 < chances[2]


def test_cards_that_were_seen_cannot_be_drawn():
    cards = Cards(in_action({"cards": ["charter"] * 5}, {"patrols": 4}).view(ANN), ANN, [])
    assert (cards.charter_chance, cards.patrol_chance) == (0, pytest.approx(10 / 16))
