"""A small neural network: the log odds that a founder wins, from how they stand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import dist, exp, hypot, tanh
from operator import mul

from skerry.data import read_seed

SEED = "colony/expert.json"
GROUPS = ("rivals", "estate", "cards", "hand", "outlay")
"""Of features. Each has its own weights, so a search weighs only those that it changed."""

Numbers = Sequence[float]


@dataclass(frozen=True, eq=False)
class Network:
    bias: Numbers
    layers: dict[str, Sequence[Numbers]]
    """By group, then by hidden unit, a weight for each feature."""
    output: Numbers
    """A weight for each unit but the last, which goes straight to the output."""

    @cached_property
    def _units(self) -> dict[str, list[tuple[Numbers, float]]]:
        return {
            group: [(tuple(unit), hypot(*unit) ** 2) for unit in layer]
            for group, layer in self.layers.items()
        }

    def weighed(self, group: str, features: Numbers) -> list[float]:
        """What one group of features adds to each hidden unit."""
        # These are dot products, by the law of cosines: `dist` is Python 3.11's one quick way.
        point, size = tuple(map(float, features)), hypot(*features) ** 2
        return [(size + own - dist(unit, point) ** 2) / 2 for unit, own in self._units[group]]

    def log_odds(self, sums: Numbers) -> float:
        return sum(map(mul, self.output, map(tanh, sums)), sums[-1])


def squashed(lead: float) -> float:
    """Log odds, or a lead in a race, as the chance of winning."""
    return 1 / (1 + exp(-max(-30, lead)))


@cache
def trained() -> Network:
    """The one that ships, and that `make tune` goes on from."""
    return Network(**read_seed(SEED))
