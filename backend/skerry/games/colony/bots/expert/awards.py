"""What a founder's place in the races for the two awards is worth."""

from collections.abc import Sequence
from math import inf

from skerry.games.colony.bots.expert.network import squashed
from skerry.games.colony.bots.expert.scene import Scene
from skerry.games.colony.model.state import AWARD_POINTS
from skerry.games.colony.rules.scoring import FEWEST_PATROLS, SHORTEST_ROUTE
from skerry.games.island.awards import contested


class Races:
    def __init__(self, scene: Scene, seat: int) -> None:
        self._scene, self._seat, self._weights = scene, seat, scene.weights
        others = [each for each in range(len(scene.founders)) if each != seat]
        self._played: list[int] = [founder["patrols"] for founder in scene.founders]
        self._patrols_to_beat = max(
            FEWEST_PATROLS - 1, *(self._played[each] + scene.cards.patrols[each] for each in others)
        )
        leading = max(scene.likely_points(each) for each in range(len(scene.founders)))
        self.lateness: float = min(1, leading / (scene.view["target"] - 1))
        """From 0 at the start to 1 when somebody is a point from winning."""

    def patrols_after(self, played: int) -> list[int]:
        """Every founder's, once this one has played that many more."""
        counts = self._played[:]
        counts[self._seat] += played
        return counts

    def patrol_holder(self, played: int) -> int | None:
        holder = self._scene.view["largest_patrol"]
        return contested(holder, self.patrols_after(played), FEWEST_PATROLS) if played else holder

    def holds_patrol(self, played: int) -> bool:
        return self.patrol_holder(played) == self._seat

    def patrol_lead(self, played: int, held: float) -> float:
        """Above zero if the founder is set to have the award. A holder wins a tie."""
        total = self._played[self._seat] + played + held
        return total - self._patrols_to_beat + self.holds_patrol(played) - 0.5

    def patrol_worth(self, played: int, held: float) -> float:
        """With that many more played, and `held` in hand."""
        holds, weights = self.holds_patrol(played), self._weights
        race = squashed(self.patrol_lead(played, held) / weights.patrol_spread)
        return AWARD_POINTS * self._blend(holds, race)

    def route_holder(self, routes: Sequence[int]) -> int | None:
        return contested(self._scene.view["longest_route"], routes, SHORTEST_ROUTE)

    def holds_route(self, routes: Sequence[int]) -> bool:
        return self.route_holder(routes) == self._seat

    def route_to_beat(self, routes: Sequence[int]) -> int:
        return max(SHORTEST_ROUTE - 1, *routes[: self._seat], *routes[self._seat + 1 :])

    def route_lead(self, routes: Sequence[int], roads_left: int) -> float:
        lead = routes[self._seat] - self.route_to_beat(routes) + self.holds_route(routes) - 0.5
        return lead if lead + roads_left > 0 else -inf

    def route_worth(self, routes: Sequence[int], roads_left: int) -> float:
        """With every founder's route at these lengths."""
        holds, weights = self.holds_route(routes), self._weights
        race = squashed(self.route_lead(routes, roads_left) / weights.route_spread)
        season = weights.route_early + (1 - weights.route_early) * self.lateness
        worth = AWARD_POINTS * weights.route_award * season * self._blend(holds, race)
        holder = self._scene.view["longest_route"]
        if holder in self._scene.threats and self.route_holder(routes) != holder:
            worth += AWARD_POINTS * weights.spite * season * self._scene.threats[holder]
        return worth

    def _blend(self, holds: bool, race: float) -> float:
        return self._weights.held_award * holds + (1 - self._weights.held_award) * race
