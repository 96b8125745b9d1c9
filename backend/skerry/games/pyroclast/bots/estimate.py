"""A quick measure of how a founder stands: their points, and what they have toward more."""

from skerry.engine.chance import SeededChance
from skerry.engine.match import DECIDED
from skerry.engine.steps import Play
from skerry.games.island.geometry import pips
from skerry.games.island.goods import Goods, lacking, total
from skerry.games.pyroclast.model.board import Board
from skerry.games.pyroclast.model.components import (
    GOODS,
    KINDS,
    SAFE_HAND,
    SETTLEMENTS,
    UPGRADES,
    VESSELS,
)
from skerry.games.pyroclast.model.deck import CARDS
from skerry.games.pyroclast.model.geography import ISLAND
from skerry.games.pyroclast.model.state import PyroclastState
from skerry.games.pyroclast.rules.achievements import CONTESTED, recheck
from skerry.games.pyroclast.rules.building.buying import raise_phoenixes
from skerry.games.pyroclast.rules.building.posts import can_man
from skerry.games.pyroclast.rules.building.sites import is_spaced, link_ends
from skerry.games.pyroclast.rules.cards.free_builds import FreePiece, FreeRescue, FreeUpgrade
from skerry.games.pyroclast.rules.cards.goods_effects import Embargo, TakeGoods
from skerry.games.pyroclast.rules.roll.harvest import yield_of
from skerry.games.pyroclast.rules.scoring import is_last_turn, points, ranking
from skerry.games.pyroclast.rules.sea.fishing import catch_of
from skerry.games.pyroclast.rules.trade.offers import addressees

# All in points.
GOOD = 0.05
WEIGHTS = dict.fromkeys(GOODS, 1.0) | {"fish": 0.3, "gold": 1.6}
"""Of each good, against a basic one."""
AT_RISK = 0.02
"""Off each good that a seven could take."""
PIP = 0.005
"""Of one pip of income, for each point that is still needed."""
SAVING = 0.45
"""Of holding all that a piece worth a point costs."""
SITE, NEAR_SITE = 0.35, 0.1
"""Of a place for a Village that the founder's links reach, and of one a road further."""
RACE = 0.8
"""Of being level with the best at a contested achievement."""
LEADER, STIMULUS, GIFT = 0.23, 0.14, 0.25
"""Of an unplayed card, and of what a card is about to give."""
HASTE = 1e-5
"""Of each step onward, so that a bot which takes the best estimate never marks time."""

_LAND_UPGRADES = {kind: to for kind, to in UPGRADES.items() if kind not in VESSELS}
_GIFTS = (FreePiece, FreeRescue, FreeUpgrade, TakeGoods, Embargo)


def estimate(state: PyroclastState, seat: int) -> float:
    state = _with_rebirths(state)
    score = points(state, seat)
    if _is_out_of_turns(state, seat):
        return score - DECIDED - 1  # Below the loss itself, which nobody should put off.
    sites = _open_sites(state, seat)
    earned = sum(WEIGHTS[good] * n for good, n in income(state, seat, state.raider).items())
    return (
        score
        + PIP * earned * max(1, state.target - score)
        + _room_to_grow(state, seat, sites)
        + _races(state, seat)
        + _goods(state, seat, bool(sites))
        + _cards(state, seat)
        + HASTE * _progress(state, seat)
    )


def income(state: PyroclastState, seat: int, blocked: str | None) -> Goods:
    """What 36 rolls would pay, but for the `blocked` tile."""
    earned = dict.fromkeys(GOODS, 0)
    earned["fish"] = pips(7) * catch_of(state, seat)
    for piece in state.board.of(seat, SETTLEMENTS):
        for tile in ISLAND.tiles_at[piece.site]:
            if tile != blocked:
                earned[yield_of(state, tile)] += KINDS[piece.kind].earns * state.chart.pips(tile)
    return earned


def _with_rebirths(state: PyroclastState) -> PyroclastState:
    """Nobody gains by putting off the end of the turn, so the Villages that it brings count now."""
    if all(rubble.reborn != state.turns for rubble in state.board.rubble):
        return state
    play = Play(state.copy(), SeededChance(0))
    raise_phoenixes(play)
    recheck(play)
    return play.state


def _is_out_of_turns(state: PyroclastState, seat: int) -> bool:
    return seat == state.turn and is_last_turn(state) and ranking(state)[0] != seat


def _open_sites(state: PyroclastState, seat: int) -> list[str]:
    if not state.has_spare(seat, "village"):
        return []
    return [each for each in link_ends(state.board, seat) if is_spaced(state.board, each)]


def _room_to_grow(state: PyroclastState, seat: int, sites: list[str]) -> float:
    if sites:
        return SITE + NEAR_SITE * (len(sites) > 1)
    return NEAR_SITE * (state.has_spare(seat, "village") and _is_near_a_site(state.board, seat))


def _is_near_a_site(board: Board, seat: int) -> bool:
    return any(
        edge not in board.on_land and is_spaced(board, beyond)
        for corner in link_ends(board, seat)
        if board.owner(corner) in (None, seat)
        for edge, beyond in ISLAND.exits[corner]
    )


def _races(state: PyroclastState, seat: int) -> float:
    worth = 0.0
    for name, (measure, least) in CONTESTED.items():
        holder = state.holders[name]
        mark = least if holder is None else max(least, measure(state, holder))
        worth += RACE * min(1, measure(state, seat) / mark)
    return worth


def _goods(state: PyroclastState, seat: int, has_site: bool) -> float:
    """They count for more as they near the price of a piece that the founder could place."""
    hand, board = state.hand(seat), state.board
    aims = ["village"] * has_site + ["keep"]
    aims += [to for kind, to in _LAND_UPGRADES.items() if board.counts[seat, kind]]
    nearest = 0.0
    for kind in aims:
        cost = state.box.costs[kind]
        saved = 1 - total(lacking(hand, cost)) / total(cost)
        if saved > nearest and _could_place(state, seat, kind):
            nearest = saved
    worth = GOOD * sum(WEIGHTS[good] * hand[good] for good in GOODS)
    return worth + SAVING * nearest**2 - AT_RISK * max(0, total(hand) - SAFE_HAND)


def _could_place(state: PyroclastState, seat: int, kind: str) -> bool:
    if not state.has_spare(seat, kind):
        return False
    below = state.board.of(seat, [KINDS[kind].made_from or ""])
    return not KINDS[kind].post or can_man(state, seat, kind, below[0] if below else None)


def _cards(state: PyroclastState, seat: int) -> float:
    worth = sum(LEADER if CARDS[card].tags else STIMULUS for card in state.founders[seat].cards)
    top = state.stack[-1]
    return worth + GIFT * (isinstance(top, _GIFTS) and top.seat == seat)


def _progress(state: PyroclastState, seat: int) -> int:
    """It rises with the roll, the turn's end and each offer that the founder answers."""
    stages = ("opening", "action", "end_turn")
    base = state.stack[0].name
    onward = len(stages) * state.turns + (stages.index(base) if base in stages else 0)
    return onward - addressees(state.offers).count(seat)
