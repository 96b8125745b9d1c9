"""The `expert` level. It uses no chance of its own, so one sight always gives one move."""

from collections.abc import Sequence
from random import Random
from typing import cast

from skerry.engine.bots import Sight
from skerry.engine.search import SearchingExpert
from skerry.games.colony.bots.expert.cards import CardPlay, Embargo, GoodsChoice, RoadCrew
from skerry.games.colony.bots.expert.decider import Decider
from skerry.games.colony.bots.expert.network import Network, trained
from skerry.games.colony.bots.expert.opening import FirstRoads, FirstSettlements
from skerry.games.colony.bots.expert.raids import Raid
from skerry.games.colony.bots.expert.scene import Mind, Scene
from skerry.games.colony.bots.expert.trading import Trade
from skerry.games.colony.bots.expert.turn import Turn
from skerry.games.colony.bots.expert.weights import Weights
from skerry.games.colony.events import Event

_DECIDERS: dict[str, type[Decider]] = {
    "setup_settlement": FirstSettlements,
    "setup_road": FirstRoads,
    "opening": CardPlay,
    "action": Turn,
    "discards": GoodsChoice,
    "harvest": GoodsChoice,
    "embargo": Embargo,
    "road_crew": RoadCrew,
    "move_raider": Raid,
    "steal": Raid,
}
"""By step."""


class ExpertFounder(SearchingExpert):
    def __init__(
        self, rng: Random, weights: Weights | None = None, network: Network | None = None
    ) -> None:
        super().__init__(rng)
        self._weights, self._network = weights or Weights(), network or trained()

    def search(self, sight: Sight) -> Decider:
        events = cast(Sequence[Event], sight.events)
        mind = Mind(self._weights, self._network, lambda: self.is_out_of_time)
        scene = Scene(sight.view, sight.seat, events, mind)
        kind = Trade if sight.decision.offers("decline") else _DECIDERS[sight.view["step"]]
        return kind(sight, self, scene)
