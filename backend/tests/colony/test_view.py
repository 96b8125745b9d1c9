import json

import pytest

from skerry import Refused
from tests.colony.helpers import (
    ANN,
    BEN,
    CARD,
    CY,
    DEFAULTS,
    HARBOURS,
    NINE_POINTS,
    TILES,
    in_action,
    in_opening,
    log,
    public,
    rolled,
    seen,
)
from tests.engine.scripted import Scripted

ANNS = {
    "settlements": ["A1"],
    "cities": ["C4"],
    "roads": ["C4-C5", "C5-C6"],
    "hand": {"timber": 2, "ore": 1},
    "cards": ["charter", "patrol"],
    "patrols": 3,
}


@pytest.mark.rule("C43", "C44")
def test_everything_a_spectator_sees():
    view = rolled(5, ANNS, largest_patrol=ANN).view(None)
    assert view.pop("founders")[ANN] == {
        "settlements": ["A1"],
        "cities": ["C4"],
        "roads": ["C4-C5", "C5-C6"],
        "supply": {"road": 13, "settlement": 4, "city": 3},
        "rates": {"timber": 3, "clay": 3, "fleece": 3, "grain": 3, "ore": 3},
        "patrols": 3,
        "route": 2,
        "points": 5,
        "goods_count": 3,
        "hand_limit": 7,
        "cards_count": 2,
        "charters": None,
    }
    assert view.pop("costs")["card"] == CARD
    assert view == {
        "options": DEFAULTS,
        "target": 10,
        "tiles": TILES,
        "harbours": HARBOURS,
        "raider": "0,0",
        "raiders": ["0,0"],
        "traders": [BEN, CY],
        "paired_with": None,
        "card_window": False,
        "turn": ANN,
        "turns": 1,
        "phase": "action",
        "step": "action",
        "pending": [{"step": "action", "about": {}}],
        "last_round": None,
        "last_stir": 0,
        "dice": [2, 3],
        "dice_left": None,
        "card_played": False,
        "new_cards": 0,
        "offer": None,
        "bank": {"timber": 17, "clay": 19, "fleece": 19, "grain": 19, "ore": 18},
        "deck": 20,
        "longest_route": None,
        "largest_patrol": ANN,
        "hand": None,
        "cards": None,
    }


@pytest.mark.rule("C43", "C46")
def test_a_seat_sees_what_is_public_and_its_own_hand_and_cards():
    match = in_action(ANNS)
    empty = {"timber": 0, "clay": 0, "fleece": 0, "grain": 0, "ore": 0}
    own = {"hand": {**empty, "timber": 2, "ore": 1}, "cards": ["charter", "patrol"]}
    assert match.view(ANN) == {**match.view(None), **own}
    assert match.view(BEN) == {**match.view(None), "hand": empty, "cards": []}


@pytest.mark.rule("C46")
def test_only_the_dump_holds_the_whole_state():
    match = in_opening({}, {"cards": ["embargo"]}, rolls=[11])
    sent = json.dumps([match.view(ANN), match.decision(ANN), seen(match, ANN)])
    for secret in ("embargo", "[5, 6]", "seed"):
        assert secret in json.dumps(match.dump())
        assert secret not in sent


@pytest.mark.rule("C43")
def test_only_the_buyer_learns_the_card():
    match = in_action({"hand": CARD}, chance=Scripted("embargo"))
    match.act(ANN, "buy_card")
    assert log(match, ANN) == ["You bought an Embargo."]
    for viewer in (BEN, None):
        assert seen(match, viewer) == [{"kind": "buy_card", "seat": ANN, "paid": CARD}]
        assert log(match, viewer) == ["Ann bought a card."]


@pytest.mark.rule("C45")
def test_only_thief_and_victim_learn_the_stolen_good():
    match = rolled(7, {}, {"settlements": ["A1"], "hand": {"clay": 1}})
    match.act(ANN, "move_raider", {"tile": "0,-2"})
    assert [log(match, viewer)[-1] for viewer in (ANN, BEN, CY, None)] == [
        "You stole 1 Clay from Ben.",
        "Ann stole 1 Clay from you.",
        "Ann stole a good from Ben.",
        "Ann stole a good from Ben.",
    ]
    assert seen(match, CY)[-1] == {"kind": "steal", "seat": ANN, "victim": BEN}


@pytest.mark.rule("C45")
def test_charters_and_no_other_cards_are_shown_at_the_end():
    match = in_opening({**NINE_POINTS, "cards": ["charter"]}, {"cards": ["charter", "harvest"] * 2})
    assert public(match, "charters") == [1, 2, 0]
    assert "harvest" not in json.dumps(match.view(CY))


@pytest.mark.parametrize("viewer", [3, -1, True, 0.0, "0"])
def test_there_is_no_view_for_a_seat_that_is_not_one(viewer):
    with pytest.raises(Refused, match="Seats run from 0 to 2"):
        in_action().view(viewer)
