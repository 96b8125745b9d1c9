"""How much of a founder's income lies open to the raider. No rival blocks a tile of their own."""

from typing import NamedTuple

from skerry.games.colony.bots.expert.scene import Scene
from skerry.games.colony.bots.hands import Hand, as_hand, minus

_OTHERS_COUNT = 0.7
"""To a raiding rival, beside this founder, who expects to be the one to beat."""
_CHOOSINESS = 4
"""A tile's chance of being picked goes with this power of the pips that it would stop."""


class Exposure(NamedTuple):
    """The first three are in pips, as an average over the rivals who might raid."""

    likely: float
    """What one raid stops."""
    worst: float
    """The most that it could."""
    unshared: float
    """All that is earned on tiles where the rival has no building."""
    weakness: float
    """The largest share of strength that hangs on one tile, by how many rivals could block it."""


class Targets:
    def __init__(self, scene: Scene, seat: int) -> None:
        self._scene = scene
        self._rivals = [each for each in range(len(scene.founders)) if each != seat]
        self._others = {
            tile: _OTHERS_COUNT * scene.map.tile_pips(tile) * (sum(on.values()) - on.get(seat, 0))
            for tile, on in scene.state.stakes.items()
        }
        self._open = [
            [tile for tile, on in scene.state.stakes.items() if rival not in on]
            for rival in self._rivals
        ]

    def exposure(self, pips: dict[str, int], income: Hand, rates: Hand) -> Exposure:
        """Of a founder who earns those pips, by tile."""
        draws = {
            tile: (pips.get(tile, 0) + others) ** _CHOOSINESS
            for tile, others in self._others.items()
        }
        likely = worst = 0.0
        raiders = dict.fromkeys(pips, 0.0)
        for tiles in self._open:
            own = [tile for tile in tiles if pips.get(tile)]
            if own:
                likely += sum(draws[at] * pips[at] for at in own) / sum(
                    map(draws.__getitem__, tiles)
                )
                worst += max(map(pips.__getitem__, own))
            for tile in own:
                raiders[tile] += 1 / len(self._rivals)
        strength, grounds = self._scene.economy.strength, self._scene.map.tiles
        whole, unshared, weakness = strength(income, rates), 0.0, 0.0
        for tile, share in raiders.items():
            if share:
                left = strength(minus(income, as_hand({grounds[tile].kind: pips[tile]})), rates)
                unshared += share * pips[tile]
                weakness = max(weakness, share * (1 - left / whole))
        return Exposure(likely / len(self._rivals), worst / len(self._rivals), unshared, weakness)
