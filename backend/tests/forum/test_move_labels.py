"""Whole moves in words, as advice and the review give them."""

from skerry.engine.decision import Move
from tests.forum.helpers import ANN, building


def test_a_building_is_named_once_with_its_place():
    match = building({"stock": {"builder": 1}})
    move = Move("build", {"tile": "library", "site": "C1"})
    label = match.wording(ANN).move_label(match.legal(ANN), move)
    assert label == "Build a library, in the Merchant I row (C1)"
