"""Whole moves in words, as advice and the review give them."""

import re

from skerry import Match
from skerry.engine.decision import Choice, Move, One
from tests.forum.helpers import ANN, building, spaces_of


def test_a_building_is_named_once_with_its_place():
    match = building({"stock": {"builder": 1}})
    move = Move("build", {"tile": "library", "site": "C1"})
    label = match.wording(ANN).move_label(match.legal(ANN), move)
    assert label == "Build a library, in the Merchant I row (C1)"


def test_a_pick_says_take_once():
    match = Match.from_position({"game": "forum", "round": 2, "colonias": [{}, {}]}, 1)
    choice = next(each for each in match.legal(ANN).choices if not each.args["tribune"])
    move = Move("pick_tile", {**choice.args, "cell": choice.fields[0].options[0]})
    label = match.wording(ANN).move_label(match.legal(ANN), move)
    assert re.fullmatch(rf"(Row|Column) \w: Take [^:]+ \({move.args['cell']}\)", label)


def test_a_space_with_nothing_to_note_has_no_comma():
    match = building({})
    eagle = min(spaces_of("E"))
    field = One("space", [eagle])
    label = match.wording(ANN).option_label(Choice("place_envoy", (field,)), field, eagle)
    assert label == f"To an eagle ({eagle})"
