"""What a swap does for the team, and for a rival."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from skerry.games.colony.bots.hands import as_hand, minus
from skerry.games.colony.bots.trading import SHORTLIST, Market, Trader, bids, swapped
from skerry.games.island.bots.trading import Swap
from skerry.games.reunion.bots.expert import reasons
from skerry.games.reunion.bots.expert.decider import Decider, Scene


class Trade(Trader, Decider):
    hidden_gain = 0.25
    """A rival team's gain already counts almost in full."""

    @cached_property
    def market(self) -> Market:
        view, state = self.outlook.view, self.outlook.state
        return Market(self.seat, self.sight.decision, view, state, self.scene.events)

    @property
    def unit(self) -> float:
        return self.scene.prospects.economy.unit

    def gain(self, swap: Swap) -> float:
        return self.scene.hand_worth(swapped(self.scene.hand, swap)) - self.scene.worth

    def rivals_gain(self, rival: int, swap: Swap) -> float:
        """They are put in their own shoes, with the hand that an imagined match deals them."""
        if rival not in self._scenes:
            sight = replace(self.sight, seat=rival, view=self.matches[0].view(rival), events=())
            self._scenes[rival] = Scene(sight, self.expert, self.weights)
        scene = self._scenes[rival]
        hand = tuple(map(max, scene.hand, as_hand(swap.give)))
        return scene.hand_worth(swapped(hand, swap)) - scene.hand_worth(hand)

    @cached_property
    def _scenes(self) -> dict[int, Scene]:
        return {}

    def spite(self, rival: int) -> float:
        return self.scene.prospects.races.spite[rival]

    def to_go(self, rival: int) -> float:
        return self.scene.prospects.races.to_win[rival]

    def likely_hand(self, rival: int) -> Sequence[float]:
        return self.scene.likely_hands[rival]

    def wishes(self) -> Iterator[Swap]:
        """What a goal can do without, for the one good that it lacks."""
        hand = self.scene.hand
        for goal in self.scene.budget.goals(hand)[:SHORTLIST]:
            left = minus(hand, goal.price)
            lacking, spare = (tuple(max(0, sign * count) for count in left) for sign in (-1, 1))
            if sum(lacking) == 1:
                yield from bids(spare, lacking)

    def aim(self, swap: Swap) -> str:
        return reasons.aim(self.scene, swapped(self.scene.hand, swap), as_hand(swap.get))

    def is_out_of_time(self) -> bool:
        return self.expert.is_out_of_time
