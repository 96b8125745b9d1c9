"""The `expert` level. It weighs every move by what it does for the team."""

from random import Random

from skerry.engine.bots import Sight
from skerry.engine.search import Search, SearchingExpert
from skerry.games.reunion.bots.expert.cards import CardPlay, Embargo, GoodsChoice
from skerry.games.reunion.bots.expert.decider import Decider, Scene
from skerry.games.reunion.bots.expert.opening import FirstLinks, FirstSettlements
from skerry.games.reunion.bots.expert.raids import Raid
from skerry.games.reunion.bots.expert.trading import Trade
from skerry.games.reunion.bots.expert.turn import FreeLinks, Turn
from skerry.games.reunion.bots.expert.weights import Weights

_DECIDERS: dict[str, type[Decider]] = {
    "setup_settlement": FirstSettlements,
    "setup_road": FirstLinks,
    "opening": CardPlay,
    "action": Turn,
    "discards": GoodsChoice,
    "harvest": GoodsChoice,
    "gold": GoodsChoice,
    "embargo": Embargo,
    "road_crew": FreeLinks,
    "move_raider": Raid,
    "steal": Raid,
}
"""By step."""


class ExpertSeafarer(SearchingExpert):
    def __init__(self, rng: Random, weights: Weights | None = None) -> None:
        super().__init__(rng)
        self._weights = weights or Weights()

    def search(self, sight: Sight) -> Search:
        kind = Trade if sight.decision.offers("decline") else _DECIDERS[sight.view["step"]]
        return kind(sight, self, Scene(sight, self, self._weights))
