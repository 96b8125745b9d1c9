"""What every one of the expert's searches starts from."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar, cast

from skerry.engine.bots import Expert, Sight
from skerry.engine.search import Search
from skerry.games.colony.bots.counting import count_goods
from skerry.games.colony.bots.hands import Hand, as_hand
from skerry.games.colony.events import Event
from skerry.games.reunion.bots.casual.outlook import SeaOutlook
from skerry.games.reunion.bots.expert.budget import Budget
from skerry.games.reunion.bots.expert.projects import Prospects
from skerry.games.reunion.bots.expert.weights import Weights

AnyDecider = TypeVar("AnyDecider", bound="Decider")


class Scene:
    """What is worked out once for a decision, and only if it is asked for."""

    def __init__(self, sight: Sight, expert: Expert, weights: Weights) -> None:
        self._expert = expert
        self.weights, self.outlook = weights, SeaOutlook(sight.view, sight.seat)
        self.events = cast(Sequence[Event], sight.events)
        self.hand = as_hand(self.outlook.hand)

    @cached_property
    def prospects(self) -> Prospects:
        return Prospects(self.outlook, self.weights)

    @cached_property
    def budget(self) -> Budget:
        return Budget(self.prospects, self._expert)

    @cached_property
    def likely_hands(self) -> dict[int, list[float]]:
        """By rival, on average. United partners have the same one."""
        outlook, state = self.outlook, self.outlook.state
        counted = count_goods(outlook.view, state, outlook.seat, self.events)
        return {rival: counted[state.allies(rival)[0]].likely for rival in outlook.rivals}

    @cached_property
    def worth(self) -> float:
        """Of the hand as it is."""
        return self.hand_worth(self.hand)

    def hand_worth(self, hand: Hand) -> float:
        """It can be spent at once in a turn of the founder's, or of their ally's."""
        if self.outlook.state.turn in self.outlook.friends:
            return self.budget.best(hand).worth
        return self.budget.kept(hand)


class Decider(Search):
    def __init__(self, sight: Sight, expert: Expert, scene: Scene) -> None:
        super().__init__(sight, expert)
        self.scene, self.outlook, self.weights = scene, scene.outlook, scene.weights

    def sharing(self, kind: type[AnyDecider]) -> AnyDecider:
        """Another decider within this one, which is spared the work already done."""
        return kind(self.sight, self.expert, self.scene)

    @property
    def unit(self) -> float:
        return self.scene.prospects.economy.unit
