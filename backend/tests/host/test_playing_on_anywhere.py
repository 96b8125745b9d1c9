"""Every kind of moment in every game can be played on, by experts who saw nothing before it."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest

from skerry.engine.decision import Move
from skerry.engine.game import GAMES
from skerry.host.advice import consult
from skerry.host.bot_input import sight_of
from skerry.host.host import Host
from tests.support.effort import LONG
from tests.support.positions import OFFER, trading

CALLED_IN_ROUND = 9 if LONG else 5
"""In Forum no scoring would follow it, but for the call."""
MOVES_ON = 12 if LONG else 2


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.setattr("skerry.host.bot_runner.BotRunner.wake", lambda *_: None)
    host = Host(tmp_path)
    yield host
    host.close()


def advance(table, choose):
    state = table.state
    if state.is_held:
        return table.close_step()
    match = state.match
    seat = replace(state, record=with_bots(state)).bot_to_move()
    return table.move(seat, match.decision_id(seat), choose(state, seat))


def with_bots(state):
    seats = tuple(replace(seat, level="casual") for seat in state.record.seats)
    return replace(state.record, seats=seats)


def casually(state, seat):
    return state.match.game.bot("casual")(Random(state.moves)).choose(state.match.sight(seat))


def expertly(host, state, seat):
    expert = state.match.game.bot("expert")
    return consult(expert, sight_of(state, seat, host.folder.store, True)).move


def kind_of(match):
    step = match.state.stack[-1].name if match.state.stack else None
    is_part_answered = match.sealed and len(match.waiting) < match.seats
    has_offer = len(match.prompted) > len(match.waiting)
    return step, is_part_answered, has_offer, match.held, match.state.is_ending


def called_match(host, game):
    """A finished table, and a move for each kind of moment in it."""
    table = host.open_table(game, [{"kind": "human"}] * 4, seed=3)
    table.lobby.join("Ann")
    table.start()
    moments = {kind_of(table.state.match): 0}
    while not (match := table.state.match).result:
        if match.state.round >= CALLED_IN_ROUND and not match.last_round:
            table.call_last_round()
        else:
            advance(table, casually)
        moments[kind_of(table.state.match)] = table.state.moves - 1
    return table, [0, *moments.values()]


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_moment_plays_on_unbound_by_the_last_round(host, game):
    table, moves = called_match(host, game)
    for move in moves:
        following = host.playing_on.together(table, move, str(move))
        match = host.folder.store.match(following.id, 0)  # Loading checks that it is sound.
        assert (match.last_round, match.result) == (None, None)
        assert following.state.record.origin.move <= move
        for _ in range(MOVES_ON):
            advance(following, partial(expertly, host))
        assert not following.state.match.result

    following.call_last_round()
    first = match.state.round
    while not following.state.match.result:
        advance(following, casually)
    assert host.replay(following).story()
    points = host.replay(following).statistics()[0]
    assert int(points["labels"][0]) in (first - 1, first)
    assert points["labels"][-1] == str(following.state.match.state.round)


@pytest.mark.parametrize("answers", [0, 1, 2])
def test_experts_settle_an_offer_that_they_never_saw_made(host, answers):
    table = host.open_table("colony", [{"kind": "human"}] * 3, position=trading(3), seed=1)
    table.lobby.join("Ann")
    table.start()
    table.move(0, table.state.match.decision_id(0), Move("offer", OFFER))
    table.call_last_round()
    while not table.state.match.result:
        advance(table, casually)
    following = host.playing_on.together(table, 2 + answers, "r")
    assert following.state.match.state.offer
    for _ in range(4):
        advance(following, partial(expertly, host))
