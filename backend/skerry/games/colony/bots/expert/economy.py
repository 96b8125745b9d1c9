"""What an income is good for, given its mix of goods and the harbours to trade it at."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import exp
from operator import mul

from skerry.games.colony.bots.expert.weights import Weights
from skerry.games.colony.bots.hands import KINDS, NOTHING, Hand, as_hand, plus
from skerry.games.colony.model.components import BANK_RATE, GOODS
from skerry.games.colony.model.map import Map

_NO_HARBOUR: Hand = (BANK_RATE,) * len(GOODS)
_LEAST_STRENGTH = 3.0
"""Even a founder who earns nothing gets something by theft and cards."""


class Economy:
    """One map's. An income is a `Hand` of pips: what 36 rolls bring."""

    def __init__(self, chart: Map, weights: Weights) -> None:
        self._weights, geometry = weights, chart.box.geometry
        self.yields = dict.fromkeys(geometry.corners, NOTHING)
        """By corner, the income of a settlement."""
        island = NOTHING
        for tile, ground in chart.tiles.items():
            earned = as_hand({ground.kind: chart.tile_pips(tile)})
            island = plus(island, earned)
            for corner in geometry.corners_of[tile]:
                self.yields[corner] = plus(self.yields[corner], earned)
        self.harbours = {corner: as_hand(chart.rates([corner])) for corner in chart.harbour_at}
        """By corner, the rates that it gives."""
        usual = sum(island) / len(GOODS)
        self._worths = [
            getattr(weights, good) * ((usual + 1) / (plenty + 1)) ** weights.scarcity
            for good, plenty in zip(GOODS, island, strict=True)
        ]
        self._surplus = {
            4: weights.surplus_at_four,
            3: weights.surplus_at_three,
            2: weights.surplus_at_two,
        }

    def income(self, settlements: Sequence[str], cities: Sequence[str]) -> Hand:
        earned = [self.yields[corner] for corner in (*settlements, *cities, *cities)]
        return tuple(map(sum, zip(NOTHING, *earned, strict=True)))

    def rates(self, buildings: Iterable[str], rates: Hand = _NO_HARBOUR) -> Hand:
        for corner in buildings:
            if corner in self.harbours:
                rates = tuple(map(min, rates, self.harbours[corner]))
        return rates

    def strength(self, income: Hand, rates: Hand) -> float:
        """The income in pips, each weighed by how much use it is."""
        weights = self._weights
        timber, clay, fleece, grain, ore = income
        enough = weights.enough * sum(income) + 1
        strength = _LEAST_STRENGTH
        for kind in KINDS:
            if earned := income[kind]:
                used = enough * (1 - exp(-earned / enough))
                strength += self._worths[kind] * (
                    used + self._surplus[rates[kind]] * (earned - used)
                )
        return (
            strength
            + weights.road_set * min(timber, clay)
            + weights.settlement_set * min(timber, clay, fleece, grain)
            + weights.city_set * min(ore, 1.5 * grain)
            + weights.card_set * min(fleece, grain, ore)
        )


@lru_cache(maxsize=2048)
def purchases(income: Hand, rates: Hand, price: Hand) -> float:
    """How many times an income pays a price, with its surplus traded at the bank."""
    times = 0.0
    for _ in range(4):  # Each estimate tells better which goods are left over.
        worths = [
            1 / rates[kind] if not times or income[kind] > times * price[kind] else 1
            for kind in KINDS
        ]
        times = sum(map(mul, worths, income)) / sum(map(mul, worths, price))
    return times


economy_of = lru_cache(maxsize=32)(Economy)
