"""What the team's income is worth, and so what a corner or a good is."""

from collections.abc import Iterable
from math import exp, log

from skerry.games.colony.bots.hands import Hand, as_hand, plus
from skerry.games.colony.model.components import GOODS
from skerry.games.reunion.bots.casual.outlook import SeaOutlook
from skerry.games.reunion.bots.expert.weights import Weights
from skerry.games.reunion.model.components import GOLD

Income = tuple[int, ...]
"""The pips of each good, and then of gold."""
_EARNING = (*GOODS, GOLD)

_USUAL_PIPS, _USUAL_PRICE, _USUAL_STRENGTH = 8, 5, 36
_SURPLUS = {4: 0.4, 3: 0.55, 2: 0.75}
"""By the bank's rate, what a pip keeps of its worth when there is too much of its good."""
_ENOUGH = 1.6
"""The multiple of its share in spending at which a good has mostly become surplus."""


class Economy:
    def __init__(self, outlook: SeaOutlook, weights: Weights, to_go: float) -> None:
        """`to_go` is about how many more points the match will last."""
        self._outlook, self._weights, self._growth = outlook, weights, weights.growth * to_go
        state = outlook.state
        self._incomes, self._rates = {}, {}
        for seat in outlook.side:
            founder = state.founders[seat]
            self._incomes[seat] = self.income_of([*founder.buildings, *founder.cities])
            self._rates[seat] = as_hand(state.rates[seat])
        self._now = self._team_strength(self._incomes, self._rates)
        usual = log(1 + _USUAL_PIPS / max(_USUAL_STRENGTH, self._now))
        self.unit = (1 + self._growth * usual) / _USUAL_PRICE
        self.rates = self._rates[outlook.seat]
        self.income = self._incomes[outlook.seat]
        """What the founder's hand receives."""
        if outlook.united:
            self.income = plus(*self._incomes.values())
        self.spares = [
            self.unit * (weights.spare + weights.rare / (1 + pips / 3)) for pips in self.income[:-1]
        ]
        """By good, what one is worth when it is not saved for anything."""

    def income_of(self, corners: Iterable[str]) -> Income:
        chart, earned = self._outlook.state.chart, dict.fromkeys(_EARNING, 0)
        for corner in corners:
            for tile in self._outlook.geometry.tiles_at[corner]:
                if (kind := chart.tiles[tile].kind) in earned:
                    earned[kind] += chart.tile_pips(tile)
        return tuple(earned.values())

    def spare_worth(self, goods: Hand) -> float:
        return sum(map(float.__mul__, self.spares, goods))

    def gain(self, seat: int, *corners: str) -> float:
        """From what one of the partners' new settlements or cities there would earn."""
        outlook, chart = self._outlook, self._outlook.state.chart
        incomes = self._incomes | {seat: plus(self._incomes[seat], self.income_of(corners))}
        rates = self._rates
        if not chart.harbour_at.keys().isdisjoint(corners):
            rates = rates | {seat: tuple(map(min, rates[seat], as_hand(chart.rates(corners))))}
        hoped = outlook.fog_pips * sum(len(chart.unknown_at(corner)) for corner in corners)
        added = self._team_strength(incomes, rates) - self._now + 0.7 * hoped
        return self._growth * log(1 + added / max(_USUAL_STRENGTH, self._now))

    def _team_strength(self, incomes: dict[int, Income], rates: dict[int, Hand]) -> float:
        pooled = self._strength(plus(*incomes.values()), tuple(map(min, *rates.values())))
        if self._outlook.united:
            return pooled
        apart = sum(self._strength(incomes[seat], rates[seat]) for seat in incomes)
        return apart + self._weights.pooling * (pooled - apart)

    def _strength(self, income: Income, rates: Hand) -> float:
        """The income in pips, each weighed by how much use it is."""
        strength, whole = self._weights.gold * income[-1], sum(income) + 3
        for earned, need, rate in zip(income, self._weights.needs, rates, strict=False):
            enough = _ENOUGH * need * whole
            used = enough * (1 - exp(-earned / enough))
            strength += 1.15 * (used + _SURPLUS[rate] * (earned - used))
            strength += self._weights.variety * earned / (earned + 2)
        return strength
