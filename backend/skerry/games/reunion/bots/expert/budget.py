"""What a hand is worth: the best that it can buy now, bank trades included, and what is left."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import islice
from math import exp
from typing import NamedTuple

from skerry.engine.bots import Expert
from skerry.games.colony.bots.hands import KINDS, NOTHING, Hand, as_hand, minus, plus
from skerry.games.colony.model.components import GOODS
from skerry.games.reunion.bots.expert.projects import Project, Prospects, Purchase
from skerry.games.reunion.model.components import LINKS

WON = 100.0
_MOST_BASKETS, _FEWEST_BASKETS, _ALL_BASKETS = 400, 25, 2500
"""How many are weighed for one hand; the same once many have been for all hands; and that many."""
_GLUT = 3


class Goal(NamedTuple):
    """The next few purchases of a project, to be saved for."""

    project: Project
    price: Hand
    gain: float
    """Over what the goods are worth as spares."""


class Basket(NamedTuple):
    """Purchases to make in one turn."""

    bought: tuple[int, ...]
    """By project, how many of its purchases."""
    price: Hand = NOTHING
    worth: float = 0
    points: int = 0
    unites: bool = False
    free_links: int = 0

    def with_purchase(self, at: int | None, purchase: Purchase) -> "Basket":
        """`at` is the place of its project, if it has one."""
        bought = self.bought
        if at is not None:
            bought = (*bought[:at], bought[at] + 1, *bought[at + 1 :])
        is_free = bool(self.free_links) and purchase.thing in LINKS
        return Basket(
            bought,
            self.price if is_free else plus(self.price, purchase.price),
            self.worth + purchase.worth,
            self.points + purchase.points,
            self.unites or purchase.unites,
            self.free_links - is_free,
        )


class Spending(NamedTuple):
    worth: float
    basket: Basket
    left: Hand
    trades: tuple[tuple[int, int], ...]
    """The kinds given to the bank and got from it."""


class Budget:
    def __init__(self, prospects: Prospects, expert: Expert) -> None:
        self._expert = expert
        self._outlook, self._weights = prospects.outlook, prospects.weights
        self._economy, self.projects = prospects.economy, prospects.projects
        self._bank = as_hand(self._outlook.view["bank"])
        self._goals: dict[tuple[int, int], Goal | None] = {}
        self._weighed = 0
        self.empty = Basket((0,) * len(self.projects))

    def best(self, hand: Hand, start: Basket | None = None) -> Spending:
        """Of all that the founder could add to `start` in this turn."""
        is_spent = self._weighed >= _ALL_BASKETS or self._expert.is_out_of_time
        most = _FEWEST_BASKETS if is_spent else _MOST_BASKETS
        ways = list(islice(self._ways(hand, start or self.empty, 0), most))
        self._weighed += len(ways)
        return max(ways, key=lambda way: way.worth)

    def _ways(self, hand: Hand, basket: Basket, first: int) -> Iterator[Spending]:
        if not (paid := self._paid(hand, basket.price)):
            return
        left, trades = paid
        if self._wins(basket):
            yield Spending(WON - (sum(basket.bought) + len(trades)) / 100, basket, left, trades)
            return
        yield Spending(basket.worth + self.kept(left, basket), basket, left, trades)
        for at in range(first, len(self.projects)):
            project, bought = self.projects[at], basket.bought[at]
            if bought < len(project.purchases) - project.is_partners:
                yield from self._ways(hand, basket.with_purchase(at, project.purchases[bought]), at)

    def _paid(self, hand: Hand, price: Hand) -> tuple[Hand, tuple[tuple[int, int], ...]] | None:
        """What is left, and the bank trades that it takes. None if they cannot cover it."""
        left, rates, spares = list(minus(hand, price)), self._economy.rates, self._economy.spares
        trades = []
        for get in KINDS:
            while left[get] < 0:
                plenty = [kind for kind in KINDS if left[kind] >= rates[kind]]
                if not plenty or -left[get] > self._bank[get]:
                    return None
                give = min(plenty, key=lambda at: rates[at] * spares[at] - left[at] / 1000)
                left[give] -= rates[give]
                left[get] += 1
                trades.append((give, get))
        return tuple(left), tuple(trades)

    def _wins(self, basket: Basket) -> bool:
        outlook = self._outlook
        if basket.unites and basket.points >= outlook.team_points_needed:
            return True
        return basket.points >= outlook.points_needed

    def kept(self, hand: Hand, basket: Basket | None = None) -> float:
        """The worth of goods that have to wait for a later turn."""
        weights, spares = self._weights, self._economy.spares
        worth = self._economy.spare_worth(hand) - self._at_risk(sum(hand))
        for kind in KINDS:
            if hand[kind] > _GLUT:
                worth -= weights.glut * spares[kind] * (hand[kind] - _GLUT)
        promises = [self._promise(goal, hand) for goal in self._open_goals(basket or self.empty)]
        first, second, *_ = sorted([*promises, 0, 0], reverse=True)
        return worth + first + weights.second_goal * second

    def goals(self, hand: Hand) -> list[Goal]:
        """What the goods are best saved for, best first."""
        goals = list(self._open_goals(self.empty))
        return nlargest(len(goals), goals, key=lambda goal: self._promise(goal, hand))

    def _open_goals(self, basket: Basket) -> Iterator[Goal]:
        for place in enumerate(basket.bought):
            if place not in self._goals:
                self._goals[place] = self._goal(self.projects[place[0]], place[1])
            if goal := self._goals[place]:
                yield goal

    def _goal(self, project: Project, bought: int) -> Goal | None:
        """As far into the project as gains most for its goods."""
        basket, goals = self.empty, []
        for purchase in project.purchases[bought:]:
            basket = basket.with_purchase(None, purchase)
            gain = basket.worth - self._economy.spare_worth(basket.price) + 2 * self._wins(basket)
            if gain > 0:
                goals.append(Goal(project, basket.price, gain))
        return max(goals, key=lambda goal: goal.gain / sum(goal.price), default=None)

    def _promise(self, goal: Goal, hand: Hand) -> float:
        """Its gain, which fades with the rolls that it would take to afford."""
        economy, gain = self._economy, goal.gain
        income, rates = economy.income, economy.rates
        missing: list[int] = []
        lots: list[float] = []  # What each bank trade that the hand could make would waste.
        flow = 0.3 + income[-1]  # The pips that could become any good.
        for kind, left in enumerate(minus(hand, goal.price)):
            if left < 0:
                missing += [kind] * -left
            else:
                flow += 0.4 * income[kind] / rates[kind] * (1 + left / rates[kind])
                lots += [(rates[kind] - 1) * economy.spares[kind]] * (left // rates[kind])
        missing.sort(key=income.__getitem__)
        gain -= sum(sorted(lots)[: len(missing)])
        waits = [0.0] * len(GOODS)
        for kind in missing[len(lots) :]:
            waits[kind] += 36 / (income[kind] + flow)
        rolls = 0.6 * max(waits) + 0.4 * sum(waits)
        return gain * self._weights.saving * exp(-self._weights.impatience * rolls)

    def _at_risk(self, held: int) -> float:
        """What a seven is likely to take before either of the hand's owners can spend again."""
        outlook, limit = self._outlook, self._outlook.safe_hand
        rolls: float = outlook.state.seats / len(outlook.friends)
        earned = sum(self._economy.income) / 36 * rolls / 2 + 0.1
        too_many = 1 if held > limit else 0.8 * exp((held - limit - 1) / earned)
        lost: float = (1 - (5 / 6) ** rolls) * too_many * max(held, limit + 1) / 2
        return lost * self._weights.seven * self._economy.unit
