"""What goods in hand are worth: as spares, toward a goal, and at the mercy of a seven."""

from math import exp
from typing import NamedTuple

from skerry.games.colony.bots.expert.estate import Buildings, Goal
from skerry.games.colony.bots.expert.scene import Scene
from skerry.games.colony.bots.hands import KINDS, Hand
from skerry.games.colony.model.state import SAFE_HAND

_GLUT = 3


class Saving(NamedTuple):
    promise: float
    """What the goal adds to the worth of the goods."""
    rolls: float
    """The wait for those that it lacks."""
    goal: Goal


class Savings:
    def __init__(self, scene: Scene, seat: int, unit: float, income: Hand) -> None:
        self._weights = weights = scene.weights
        self._unit, self._rolls = unit, scene.rolls_between_turns(seat)
        self._spares = [unit * (weights.spare + weights.rare / (1 + pips / 3)) for pips in income]
        """By good, what one is worth when it is not saved for anything."""

    def as_spares(self, hand: Hand) -> float:
        worth, glut = 0.0, self._weights.glut
        for count, spare in zip(hand, self._spares, strict=True):
            worth += spare * (count if count <= _GLUT else _GLUT + glut * (count - _GLUT))
        return worth

    def at_risk(self, hand: Hand, income: Hand) -> float:
        """What a seven is likely to take before the founder can spend again."""
        held, seven = sum(hand), 1 - (5 / 6) ** self._rolls
        earned_by_then = sum(income) / 36 * self._rolls / 2 + 0.1
        too_many = 1 if held > SAFE_HAND else 0.8 * exp((held - SAFE_HAND - 1) / earned_by_then)
        return self._unit * self._weights.seven * seven * too_many * max(held, SAFE_HAND + 1) / 2

    def toward(self, goal: Goal, hand: Hand, buildings: Buildings, needed: float) -> Saving:
        weights, income, rates = self._weights, buildings.income, buildings.rates
        gain = goal.gain + weights.finish * (goal.points >= needed)
        missing: list[int] = []
        trades: list[float] = []  # What each that the hand could make would waste.
        flow = 0.0  # The pips that the bank could turn into anything.
        for kind in KINDS:
            price, left = goal.price[kind], hand[kind] - goal.price[kind]
            gain -= price * self._spares[kind]
            if left < 0:
                missing += [kind] * -left
            else:
                flow += income[kind] / rates[kind] * (1 + left / rates[kind])
                trades += [(rates[kind] - 1) * self._spares[kind]] * (left // rates[kind])
        if trades:
            missing.sort(key=income.__getitem__)
            gain -= sum(sorted(trades)[: len(missing)])
            del missing[: len(trades)]
        longest = total = 0.0
        for kind in missing:
            wait = 36 / (income[kind] + weights.trade_flow * flow + 0.3)
            total += wait
            longest = max(longest, wait * missing.count(kind))
        rolls = longest + weights.overlap * (total - longest)
        return Saving(gain * weights.saving * exp(-weights.impatience * rolls), rolls, goal)
