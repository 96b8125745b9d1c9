"""One number, in points, for how well a founder stands when their turn ends."""

from math import exp, log
from typing import NamedTuple

from skerry.games.colony.expert.estate import Estate, Goal, Surveyor
from skerry.games.colony.expert.hands import KINDS, PRICES, Hand
from skerry.games.colony.expert.scene import Pieces, Scene
from skerry.games.colony.state import AWARD_POINTS, SAFE_HAND

WON = 100.0
_USUAL_PIPS = 8
_USUAL_PRICE = 5
"""A unit is a building on a usual corner, shared among the goods that it usually costs."""
_GLUT = 3


class Holding(NamedTuple):
    """All that a founder's own turn can change."""

    pieces: Pieces
    hand: Hand
    bought: int = 0
    """Cards bought and not yet seen."""
    patrols: int = 0
    """Patrols played."""


class Appraiser(Surveyor):
    def __init__(self, scene: Scene, seat: int) -> None:
        super().__init__(scene, seat)
        weights, buildings = scene.weights, self.estate(scene.pieces[seat]).buildings
        usual_gain = 1 + self.growth * log(1 + _USUAL_PIPS / max(15, buildings.strength))
        self.unit = usual_gain / _USUAL_PRICE
        self.spares = [
            self.unit * (weights.spare + weights.rare / (1 + earned / 3))
            for earned in buildings.income
        ]
        """By good, what one is worth when it is not saved for anything."""
        self._seven_chance = 1 - (5 / 6) ** len(scene.founders)
        self._worths: dict[Holding, float] = {}
        self._card_worths: dict[tuple[int, int], float] = {}

    def worth(self, holding: Holding) -> float:
        if holding not in self._worths:
            self._worths[holding] = self._worth(holding)
        return self._worths[holding]

    def points_needed(self, holding: Holding) -> float:
        points = self.estate(holding.pieces).points + self.scene.cards.charters[self.seat]
        points += AWARD_POINTS * self.races.holds_patrol(holding.patrols)
        needed: float = self.scene.view["target"] - points
        return needed

    def _worth(self, holding: Holding) -> float:
        estate, needed = self.estate(holding.pieces), self.points_needed(holding)
        if needed <= 0:
            return WON
        cards = self._cards_worth(holding.bought, holding.patrols)
        worth = estate.worth + cards + self._goods_worth(holding.hand, estate)
        charter = self.scene.cards.charter_chance
        if needed <= 1:
            worth += self.scene.weights.finish * 2 * (1 - (1 - charter) ** holding.bought)
        goals = self._goals(holding, estate)
        promises = [self._promise(goal, holding.hand, estate, needed) for goal in goals]
        best, second, *_ = sorted([0, 0, *promises], reverse=True)
        return worth + best + self.scene.weights.second_goal * second

    def goal(self, holding: Holding) -> Goal | None:
        """What the founder would be saving for."""
        estate, needed = self.estate(holding.pieces), self.points_needed(holding)
        return max(
            self._goals(holding, estate),
            key=lambda goal: self._promise(goal, holding.hand, estate, needed),
            default=None,
        )

    def _goals(self, holding: Holding, estate: Estate) -> list[Goal]:
        _, _, bought, played = holding
        if bought == self.scene.view["deck"]:
            return estate.goals
        gain = self._cards_worth(bought + 1, played) - self._cards_worth(bought, played)
        return [*estate.goals, Goal("card", PRICES["card"], gain, 0)]

    def _cards_worth(self, bought: int, played: int) -> float:
        """Of those bought unseen, and of the place in the race that all the Patrols give."""
        if (bought, played) not in self._card_worths:
            cards, weights = self.scene.cards, self.scene.weights
            charter, patrol = cards.charter_chance, cards.patrol_chance
            each = charter * weights.charter + self.unit * (
                patrol * weights.patrol + (1 - charter - patrol) * weights.other_card
            )
            held = cards.patrols[self.seat] - played + bought * patrol
            race = self.races.patrol_worth(played, held)
            self._card_worths[bought, played] = bought * each + race
        return self._card_worths[bought, played]

    def _goods_worth(self, hand: Hand, estate: Estate) -> float:
        """As spares, less what a seven is likely to take before the founder's next turn."""
        weights, worth = self.scene.weights, 0.0
        for count, spare in zip(hand, self.spares, strict=True):
            worth += spare * (count if count <= _GLUT else _GLUT + weights.glut * (count - _GLUT))
        held = sum(hand)
        earning = sum(estate.buildings.income) / 36 * len(self.scene.founders) / 2
        over = 1.0 if held > SAFE_HAND else exp((held - SAFE_HAND - 1) / (earning + 0.1)) * 0.8
        lost = max(held, SAFE_HAND + 1) / 2
        return worth - self.unit * weights.seven * self._seven_chance * over * lost

    def _promise(self, goal: Goal, hand: Hand, estate: Estate, needed: float) -> float:
        """What the goal adds to the worth of the goods, which falls with the wait for the rest."""
        weights, (_, income, rates, *_) = self.scene.weights, estate.buildings
        gain = goal.gain + weights.finish * (goal.points >= needed)
        missing: list[int] = []
        trades: list[float] = []
        flow = 0.0
        for kind in KINDS:
            price, left = goal.price[kind], hand[kind] - goal.price[kind]
            gain -= price * self.spares[kind]
            if left < 0:
                missing += [kind] * -left
            else:
                flow += income[kind] / rates[kind] * (1 + left / rates[kind])
                if left >= rates[kind]:
                    trades += [(rates[kind] - 1) * self.spares[kind]] * (left // rates[kind])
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
        return gain * weights.saving / (1 + weights.saving) * exp(-weights.impatience * rolls)
