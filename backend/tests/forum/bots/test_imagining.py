"""What an imagined table makes of the tiles that a seat has seen. Conformance checks the rest."""

from collections import Counter
from random import Random

import pytest

from skerry import Match
from skerry.engine.bots import RandomBot, Sight
from skerry.engine.events import visible_to
from skerry.games.forum.model.components import FACES
from tests.forum.helpers import BEN, CORNERS, CY, begun, cleared


def moments(seats, seed, **options):
    """Each moment of a random match, with the sight of a seat that is asked."""
    match, rng = Match("forum", seats, options, seed), Random(seed)
    events = [*match.events]
    while match.waiting:
        seat = rng.choice(match.waiting)
        if rng.random() < 0.25 or match.state.phase == "setup":
            yield match, match.sight(seat, visible_to(seat, events))
        match.act(seat, *RandomBot(rng).choose(Sight(seat, match.legal(seat), {}, ())))
        events += match.events


def without_undo(state):
    return state.stack, state.turns, state.scorings, state.exchanged


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_an_imagined_table_holds_no_tile_that_the_seat_has_seen_elsewhere(seats):
    for match, sight in moments(seats, seats, beginnerSeats=[0, 1]):
        imagined, real = sight.imagine(Random(1)), match.state
        state, seat = imagined.state, sight.seat
        match.game.verify(state)
        assert imagined.view(seat) == sight.view
        assert imagined.legal(seat) == sight.decision
        assert without_undo(state) == without_undo(real)
        assert state.colonias[seat].bag == real.colonias[seat].bag
        assert state.colonias[seat].tiles == real.colonias[seat].tiles
        for rival, colonia in enumerate(state.colonias):
            assert colonia.hand.keys() == real.colonias[rival].hand.keys()
            assert unseen(state, rival) == unseen(real, rival)
        receiver = state.right_of(seat)
        passed = state.colonias[receiver].hand.get("received")
        assert passed == real.colonias[receiver].hand.get("received")


def unseen(state, seat):
    """The faces of a colour that are face down, on the river or in a closed hand."""
    colonia, receiver = state.colonias[seat], state.right_of(seat)
    kept = colonia.hand.get("kept") if seat != state.turn else None
    passed = state.colonias[receiver].hand.get("received") if receiver != state.turn else None
    return Counter(colonia.bag) + Counter(filter(None, [colonia.river, kept, passed]))


@pytest.mark.rule("F30")
def test_without_events_a_lone_tile_is_its_holders_own_if_the_neighbour_has_none_to_spare():
    took_nothing = cleared({"ship": FACES.total() - len(CORNERS)})
    ben = cleared({"hand": {"kept": "red+coin", "received": "merchant"}})
    cy = cleared({"hand": {"kept": "red+coin"}})
    match = begun(took_nothing, ben, cy, phase="turn", turn=BEN, start=BEN)
    imagined = match.sight(BEN).imagine(Random(1)).state
    match.game.verify(imagined)
    assert imagined.colonias[CY].hand.keys() == {"kept"}
