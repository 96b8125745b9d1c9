"""What a swap does for the founder, and for a rival."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from skerry.games.colony.bots.expert import reasons
from skerry.games.colony.bots.expert.appraisal import Appraiser
from skerry.games.colony.bots.expert.counting import nearest_hand
from skerry.games.colony.bots.expert.decider import Decider
from skerry.games.colony.bots.expert.planning import Planner
from skerry.games.colony.bots.expert.scene import Holding
from skerry.games.colony.bots.hands import KINDS, ONE_OF, as_hand
from skerry.games.colony.bots.trading import Market, Trader, bids, swapped
from skerry.games.island.bots.trading import Swap


class Trade(Trader, Decider):
    @cached_property
    def market(self) -> Market:
        scene = self.scene
        return Market(scene.seat, self.decision, scene.view, scene.state, scene.events)

    @property
    def unit(self) -> float:
        return self.appraiser.unit

    def gain(self, swap: Swap) -> float:
        return self._gain(self.planner, self.now, swap)

    def rough_gain(self, swap: Swap) -> float:
        return self.appraiser.worth(_after(self.now, swap))

    def rivals_gain(self, rival: int, swap: Swap) -> float:
        """They are put in their own shoes, with the hand that the counting gives them."""
        if rival not in self._planners:
            self._planners[rival] = Planner(Appraiser(self.scene, rival))
        hand = tuple(map(max, nearest_hand(self.likely_hand(rival)), as_hand(swap.give)))
        return self._gain(self._planners[rival], Holding(self.scene.pieces[rival], hand), swap)

    @cached_property
    def _planners(self) -> dict[int, Planner]:
        return {}

    def _gain(self, planner: Planner, holding: Holding, swap: Swap) -> float:
        """The roller and their pair can build at once."""
        if self.scene.can_spend(planner.appraiser.seat):
            return planner.best(_after(holding, swap)).worth - planner.best(holding).worth
        return planner.appraiser.worth(_after(holding, swap)) - planner.appraiser.worth(holding)

    def spite(self, rival: int) -> float:
        return self.scene.threats[rival]

    def to_go(self, rival: int) -> float:
        return self.scene.view["target"] - self.scene.likely_points(rival)

    def likely_hand(self, rival: int) -> Sequence[float]:
        return self.scene.likely_hands[rival]

    def wishes(self) -> Iterator[Swap]:
        """For one good that the hand or a goal lacks."""
        hand, estate = self.now.hand, self.appraiser.estate(self.now.pieces)
        for kind in KINDS:
            if not hand[kind] or any(goal.price[kind] > hand[kind] for goal in estate.goals):
                yield from bids([0 if each == kind else hand[each] for each in KINDS], ONE_OF[kind])

    def aim(self, swap: Swap) -> str:
        return reasons.aim(self.planner, _after(self.now, swap), using=as_hand(swap.get))

    def is_out_of_time(self) -> bool:
        return self.scene.is_out_of_time()


def _after(holding: Holding, swap: Swap) -> Holding:
    return holding._replace(hand=swapped(holding.hand, swap))
