"""Buying cannonballs and kegs, and losing those that have no store (P57, P89, ST5)."""

from skerry.engine.decision import Choice
from skerry.games.pyroclast.components import FORTIFICATIONS, MUNITIONS, STANDARD
from skerry.games.pyroclast.hands import can_pay, pay
from skerry.games.pyroclast.state import PLANT, PyroclastPlay, PyroclastState

BUY_VERBS = {f"buy_{munition}": munition for munition in MUNITIONS}


def buying(state: PyroclastState, seat: int) -> list[Choice]:
    return [
        Choice(verb) for verb, each in BUY_VERBS.items() if can_pay(state, seat, MUNITIONS[each])
    ]


def buy(play: PyroclastPlay, seat: int, munition: str) -> None:
    pay(play.state, seat, MUNITIONS[munition])
    play.state.founders[seat].munitions[munition] += 1
    play.announce("buy_munition", seat, munition=munition)


def powder(play: PyroclastPlay, seat: int) -> None:
    """The Powder Keg card."""
    state = play.state
    state.founders[seat].munitions[STANDARD] += 1
    state.note(extras=(*state.now.extras, PLANT))


def spoil(play: PyroclastPlay) -> None:
    state = play.state
    for seat in state.turn_order:
        founder = state.founders[seat]
        lost = {munition: count for munition, count in founder.munitions.items() if count}
        if lost and not state.board.of(seat, FORTIFICATIONS):
            founder.munitions = dict.fromkeys(MUNITIONS, 0)
            play.announce("spoiled", seat, munitions=lost)
