"""The rules of trade that every expert keeps."""

import pytest

from skerry.games.island.bots.trading import Dealings, Swap, is_near_winning

ANN, BEN, ADA, BO = range(4)
TERMS = {"give": {"ore": 2}, "get": {"clay": 1}}


def event(kind, seat, **facts):
    return {"kind": kind, "seat": seat, **facts}


def dealings(*events):
    return Dealings((ANN, ADA), (BEN, BO), events)


def asked_on(turns, *answers):
    """The turns on which Ann may ask Ben, if she asks whenever she may."""
    events, asked = [], []
    for turn in range(turns):
        if dealings(*events).may_ask(BEN):
            asked.append(turn)
            events += [event("offer", ANN, **TERMS), *answers]
            assert not dealings(*events).may_ask(BEN)
        events += [event("end_turn", ANN), event("end_turn", BEN)]
    return asked


@pytest.mark.parametrize(
    "answers", [[], [event("decline", BEN, poster=ANN)], [event("accept", BO, poster=ANN)]]
)
def test_each_offer_that_a_rival_lets_pass_doubles_the_wait(answers):
    assert asked_on(40, *answers) == [0, 2, 6, 14, 30]


@pytest.mark.parametrize(
    "answer",
    [
        event("accept", BEN, poster=ANN),
        event("counter", BEN, poster=ANN),
        event("trade", ANN, partner=BEN, **TERMS),
    ],
)
def test_a_rival_who_shows_interest_is_asked_once_in_every_turn(answer):
    assert asked_on(4, answer) == [0, 1, 2, 3]


def test_a_partners_offer_counts_but_only_for_those_it_was_made_to():
    past = dealings(event("offer", ADA, to=[BO], **TERMS), event("end_turn", ADA))
    assert (past.may_ask(BEN), past.may_ask(BO)) == (True, False)


def test_terms_stay_refused_until_that_rival_trades():
    past = dealings(event("offer", ANN, **TERMS), event("trade", ANN, partner=BO, **TERMS))
    assert [past.has_refused(rival, Swap.of(TERMS)) for rival in (BEN, BO)] == [True, False]


def test_trades_count_for_one_rival_and_one_turn_whoever_posted_them():
    trades = [event("trade", ANN, partner=BEN, **TERMS), event("trade", BEN, partner=ADA, **TERMS)]
    assert "traded enough" in dealings(*trades).objection(BEN, is_near=False)
    assert not dealings(*trades).objection(BO, is_near=False)
    assert not dealings(*trades, event("end_turn", BEN)).objection(BEN, is_near=False)
    assert (dealings(trades[0]).excess[BEN], dealings(*trades).excess[BEN]) == (1, 0)


@pytest.mark.parametrize(("target", "near"), [(10, 3), (20, 5)])
def test_a_rival_is_near_winning_sooner_in_a_long_game(target, near):
    assert is_near_winning(near, target)
    assert not is_near_winning(near + 0.5, target)
