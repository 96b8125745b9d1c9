"""The shape of decisions, their ids and their labels."""

import pytest

from tests.colony.helpers import (
    ANN,
    ANY_TIME,
    BEN,
    CY,
    GOODS,
    PLENTY,
    choice,
    in_action,
    in_opening,
    labels,
    path,
    playing,
    rolled,
)

CLAY_FOR_ORE = {"give": {"clay": 1}, "get": {"ore": 1}}


def ids(match):
    return [(match.decision(seat) or {}).get("id") for seat in range(match.seats)]


def renewed(match, *move):
    """The seats that hold a decision with a new id after the move."""
    before = ids(match)
    match.act(*move)
    return [seat for seat, now in enumerate(ids(match)) if now not in (None, before[seat])]


def test_a_decision_on_the_wire():
    decision = in_opening({"cards": ["harvest", "harvest", "charter"]}).decision(ANN)
    card = {"name": "card", "label": "Choose a card", "kind": "one"}
    assert isinstance(decision.pop("id"), str)
    assert decision.pop("unavailable")[0] == {
        "verb": "build_road",
        "label": "Build a road",
        "reason": "Roll first",
    }
    assert decision == {
        "prompt": "Play a card before the roll, or just roll",
        "required": True,
        "choices": [
            {"verb": "roll", "label": "Roll the dice", "args": {}, "fields": []},
            {
                "verb": "play_card",
                "label": "Play a card",
                "args": {},
                "fields": [{**card, "options": [{"id": "harvest", "label": "Harvest"}]}],
                "has_preview": True,
            },
        ],
    }


def test_an_offer_gives_from_the_hand_and_asks_up_to_fixed_maxima():
    give, get = choice(in_action({"hand": {"clay": 2, "ore": 1}}), ANN, "offer")["fields"]
    assert [item["max"] for item in give.pop("items")] == [0, 2, 0, 0, 1]
    assert give == {"name": "give", "label": "You give", "kind": "counts", "min": 1, "max": 3}
    assert get == {
        "name": "get",
        "label": "You get",
        "kind": "counts",
        "items": [{"id": good, "label": good.title(), "max": 19} for good in GOODS],
        "min": 1,
        "max": 76,
        "apart_from": "give",
    }


def test_a_bank_trade_is_one_choice_for_each_good_given():
    choices = in_action({"hand": {"clay": 4, "ore": 5, "grain": 3}}).decision(ANN)["choices"]
    fixed = [each["args"] for each in choices if each["verb"] == "bank_trade"]
    assert fixed == [{"give": "clay"}, {"give": "ore"}]


def test_what_is_unavailable_says_what_is_missing():
    decision = in_action({"settlements": ["C4"], "hand": {"timber": 1, "ore": 1}}).decision(ANN)
    assert {entry["verb"]: entry["reason"] for entry in decision["unavailable"]} == {
        "build_road": "Need 1 Clay",
        "build_settlement": "Need 1 Clay, 1 Fleece and 1 Grain",
        "build_city": "Need 2 Grain and 2 Ore",
        "buy_card": "Need 1 Fleece and 1 Grain",
        "play_card": "No card to play",
        "bank_trade": "Too few of any one good",
    }


def test_a_founder_with_goods_and_no_site_is_told_so():
    reasons = [
        entry["reason"] for entry in in_action({"hand": PLENTY}).decision(ANN)["unavailable"]
    ]
    assert reasons[:3] == [
        "No free edge to build on",
        "Build a road to a free site first",
        "No settlement to upgrade",
    ]


def test_an_id_changes_when_its_seat_moves_and_not_when_another_does():
    match = in_action({"hand": PLENTY}, {"hand": PLENTY}, {"hand": PLENTY})
    assert renewed(match, ANN, "offer", CLAY_FOR_ORE) == [ANN, BEN, CY]
    assert renewed(match, BEN, "accept") == [BEN]
    assert renewed(match, CY, "decline") == [CY]
    assert renewed(match, ANN, "buy_card") == [ANN]
    assert renewed(match, ANN, "offer", CLAY_FOR_ORE) == [ANN]


def test_one_discard_does_not_make_another_stale():
    match = rolled(7, {"hand": {"ore": 8}}, {"hand": {"clay": 8}}, {"hand": {"grain": 8}})
    assert renewed(match, ANN, "discard", {"goods": {"ore": 4}}) == []
    assert renewed(match, CY, "discard", {"goods": {"grain": 4}}) == []
    assert renewed(match, BEN, "discard", {"goods": {"clay": 4}}) == [ANN]


@pytest.mark.parametrize(
    "moves",
    [
        [("withdraw", {}), ("offer", CLAY_FOR_ORE)],
        [("play_card", {"card": "embargo"}), ("name_good", {"good": "ore"})],
        [("end_turn", {})],
    ],
)
def test_an_id_does_not_come_back_after_its_step_has_changed(moves):
    match = in_action({"hand": PLENTY, "cards": ["embargo"]}, options=ANY_TIME)
    match.act(ANN, "offer", CLAY_FOR_ORE)
    before = ids(match)[BEN]
    for move in moves:
        match.act(ANN, *move)
    assert ids(match)[BEN] not in (None, before)


def test_corners_are_labelled_by_meaning_and_id_with_the_best_first():
    match = in_action({"settlements": ["A1", "C4", "B9"], "hand": PLENTY}, raider="-1,0")
    assert list(labels(match, ANN, "build_city").values()) == [
        "City by Grain 6, Timber 11 and Timber 12: 8 pips, Timber 11 under the cat (C4)",
        "City by Ore 10: 3 pips, general harbour (A1)",
        "City by Clay 10: 3 pips, Ore harbour (B9)",
    ]


def test_roads_are_labelled_by_where_they_lead():
    ann = {"settlements": ["A1"], "roads": [*path("A1 A2 A3"), "A5-A6"], "hand": PLENTY}
    match = in_action({**ann, "roads": [*ann["roads"], "B5-B6"]}, {"cities": ["B4"]})
    roads = labels(match, ANN, "build_road")
    assert roads["A3-B4"] == "Road between Ore 10 and Fleece 2: to Ben's city by Grain 6 (A3-B4)"
    assert roads["A5-B6"] == "Road between Timber 9 and Fleece 2: joining your roads (A5-B6)"
    assert roads["B5-C6"] == (
        "Road between Grain 6 and Grain 4: "
        "to a free site by Grain 6, Grain 4 and the desert (B5-C6)"
    )
    assert roads["A1-B2"] == (
        "Road on the west coast of Ore 10: toward a free site by Timber 12, Timber harbour (A1-B2)"
    )


def test_tiles_are_labelled_by_whom_the_raider_would_block():
    match = playing("patrol", {"settlements": ["A1"]}, {"cities": ["B4"]})
    tiles = labels(match, ANN, "move_raider")
    assert next(iter(tiles.values())) == "Cat to Grain 6: blocks Ben (0,-1)"
    assert tiles["0,-2"] == "Cat to Ore 10: blocks you and Ben (0,-2)"
    assert tiles["0,2"] == "Cat to Fleece 11: no buildings (0,2)"


def test_the_headline_names_everyone_awaited():
    match = rolled(7, {}, {"hand": {"ore": 8}}, {"hand": {"clay": 8}})
    assert match.wording(None).headline(match.waiting) == "Waiting for Ben and Cy to discard"
    assert match.wording(CY).headline(match.waiting) == "Waiting for Ben and you to discard"
