"""The positions in seeds/ keep the promises that screenshots and browser tests rely on."""

from collections import Counter

import pytest

from skerry import Match
from skerry.engine.game import find_game
from skerry.games.colony.model.box import box_for
from tests.colony.helpers import ANN, BEN, DI, hand, options, public, verbs

COLONY = find_game("colony")


def load(name, seed=1):
    return Match.from_position(COLONY.position(name), seed=seed)


@pytest.mark.parametrize("name", COLONY.position_names())
def test_a_named_position_is_a_whole_chart_in_mid_game(name):
    match = load(name)
    view = match.view(None)
    assert view == load(name, seed=2).view(None)
    kinds = Counter(tile["kind"] for tile in view["tiles"].values())
    assert kinds == box_for(match.seats).tile_mix
    assert min(public(match, "points")) >= (2 if name == "lesson" else 3)
    assert match.waiting == [ANN]


def test_trade():
    match = load("trade")
    assert match.seats == 4
    assert all(len(hand(match, seat)) == 5 for seat in range(4))
    assert set(public(match, "rates")[ANN].values()) <= {2, 3}
    builds = {"build_road", "build_settlement", "build_city"}
    assert verbs(match, ANN) == {*builds, "buy_card", "bank_trade", "offer", "end_turn"}


def test_seven():
    match = load("seven")
    match.act(ANN, "roll")
    assert (match.seats, match.view(None)["dice"], match.waiting) == (4, [3, 4], [ANN, BEN])
    match.act(ANN, "discard", {"goods": {"timber": 2, "fleece": 2}})
    match.act(BEN, "discard", {"goods": {"grain": 2, "ore": 2}})
    match.act(ANN, "move_raider", {"tile": "0,-1"})
    assert len(options(match, ANN, "steal")) == 2


def test_cards():
    match = load("cards")
    assert (match.seats, match.view(None)["phase"]) == (4, "opening")
    assert match.view(ANN)["cards"] == ["patrol", "road_crew", "harvest", "embargo", "charter"]
    assert options(match, ANN, "play_card") == {"patrol", "road_crew", "harvest", "embargo"}


def test_last_point():
    match = load("last-point")
    assert (match.seats, public(match, "points")[ANN]) == (4, 9)
    match.act(ANN, "build_city", {"corner": min(options(match, ANN, "build_city"))})
    assert (match.result["winners"], match.result["scores"][ANN]) == ([ANN], 10)


def test_duel():
    match = load("duel")
    assert (match.seats, verbs(match, ANN)) == (2, {"roll", "play_card"})


def test_six():
    match = load("six")
    assert (match.seats, match.view(None)["paired_with"]) == (6, DI)
    builds = {"build_road", "build_settlement", "build_city"}
    assert verbs(match, ANN) == {*builds, "buy_card", "play_card", "bank_trade", "end_turn"}
