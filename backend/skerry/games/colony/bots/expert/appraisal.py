"""One number, in points, for how well a founder stands when their turn ends.

Rules of thumb and a trained network each give one. They err in different ways, so it is a blend.
"""

from collections.abc import Iterable
from functools import cached_property
from math import exp, inf, log

from skerry.games.colony.bots.expert.estate import EstateValuer, Goal
from skerry.games.colony.bots.expert.network import Numbers
from skerry.games.colony.bots.expert.network_value import LOG_ODDS_A_POINT, NetworkValuer
from skerry.games.colony.bots.expert.rivals import Stands
from skerry.games.colony.bots.expert.savings import Saving, Savings
from skerry.games.colony.bots.expert.scene import Holding, Scene
from skerry.games.colony.bots.hands import NOTHING
from skerry.games.colony.model.state import SAFE_HAND

WON = 100.0
_USUAL_PIPS = 8
_USUAL_PRICE = 5
_LOPSIDED, _DECIDED = 2.5, 4.5
"""In log odds of winning or of losing: where trust in the network begins to fade, and is gone."""


class Appraiser(EstateValuer):
    def __init__(self, scene: Scene, seat: int) -> None:
        super().__init__(scene, seat)
        buildings = self.estate(scene.pieces[seat]).buildings
        usual_gain = 1 + self.growth * log(1 + _USUAL_PIPS / max(15, buildings.strength))
        self.unit = usual_gain / _USUAL_PRICE
        """A building on a usual corner, shared among the goods that it usually costs."""
        self._savings = Savings(scene, seat, self.unit, buildings.income)
        self._learnt = NetworkValuer(self)
        self._worths: dict[Holding, float] = {}
        self._card_worths: dict[tuple[int, int], float] = {}

    def worth(self, holding: Holding) -> float:
        if holding not in self._worths:
            self.work += 1
            self._worths[holding] = self._worth(holding)
        return self._worths[holding]

    def goals(self, holding: Holding) -> list[Goal]:
        """What the founder might be saving for, best first."""
        return [saving.goal for saving in self._saved(holding)]

    def stands(self, holding: Holding) -> Stands:
        """What it leaves to each rival."""
        return self._learnt.rivals.after(holding)

    def inputs(self, holding: Holding) -> list[Numbers]:
        """What the network reads, for training it."""
        return self._learnt.inputs(holding, _waits(self._saved(holding)))

    @cached_property
    def _trust(self) -> float:
        """The network cannot tell good moves from bad in a game that is as good as over."""
        now = Holding(self.scene.pieces[self.seat], NOTHING)
        if self.points_needed(now) <= 0:
            return 0
        log_odds = LOG_ODDS_A_POINT * self._learnt.worth(now, _waits(self._saved(now)))
        share = (_DECIDED - abs(log_odds)) / (_DECIDED - _LOPSIDED)
        return self.scene.weights.trust * max(0, min(1, share))

    def _worth(self, holding: Holding) -> float:
        needed, trust = self.points_needed(holding), self._trust
        if needed <= 0:
            return WON
        saved = self._saved(holding)
        learnt = self._learnt.worth(holding, _waits(saved)) + self._correction(holding)
        return trust * learnt + (1 - trust) * self._by_rule(holding, needed, saved)

    def _correction(self, holding: Holding) -> float:
        weights, pieces = self.scene.weights, holding.pieces
        worth = weights.settlement * len(pieces.settlements) + weights.city * len(pieces.cities)
        if self.scene.view["phase"] != "setup":
            worth += weights.pip * sum(self.estate(pieces).buildings.income)
        return worth + weights.unsafe_hand * (sum(holding.hand) > SAFE_HAND)

    def _by_rule(self, holding: Holding, needed: float, saved: list[Saving]) -> float:
        weights, estate = self.scene.weights, self.estate(holding.pieces)
        worth = estate.worth + self._cards_worth(holding.bought, holding.patrols)
        worth += self._savings.as_spares(holding.hand) - self._limelight(needed)
        worth -= self._savings.at_risk(holding.hand, estate.buildings.income)
        for saving, share in zip(saved, (1, weights.second_goal), strict=False):
            worth += share * max(0, saving.promise)
        if needed <= 1:
            worth += (
                2 * weights.finish * (1 - (1 - self.scene.cards.charter_chance) ** holding.bought)
            )
        return worth

    def _saved(self, holding: Holding) -> list[Saving]:
        """How far the hand goes toward each goal, best first."""
        pieces, hand, bought, played = holding
        estate, needed = self.estate(pieces), self.points_needed(holding)
        goals = estate.goals
        if bought < self.scene.view["deck"]:
            gain = self._cards_worth(bought + 1, played) - self._cards_worth(bought, played)
            goals = [*goals, Goal("card", self.scene.prices["card"], gain, 0)]
        savings = [self._savings.toward(goal, hand, estate.buildings, needed) for goal in goals]
        return sorted(savings, reverse=True)

    def _cards_worth(self, bought: int, played: int) -> float:
        """Of those bought unseen, and of the place in the race that all the Patrols give."""
        if (bought, played) not in self._card_worths:
            cards, weights = self.scene.cards, self.scene.weights
            charter, patrol = cards.charter_chance, cards.patrol_chance
            other = 1 - charter - patrol
            each = charter + self.unit * (patrol * weights.patrol + other * weights.other_card)
            held = cards.patrols[self.seat] - played + bought * patrol
            race = self.races.patrol_worth(played, held)
            self._card_worths[bought, played] = bought * each + race
        return self._card_worths[bought, played]

    def _limelight(self, needed: float) -> float:
        """Everyone robs whoever shows the most points, for as long as the game goes on."""
        scene = self.scene
        shown = scene.view["target"] - needed - scene.cards.charters[self.seat]
        lead = log(1 + exp(2 * (shown - self.most_shown + 0.5))) / 2
        return scene.weights.limelight * self.unit * min(lead, 2) * min(1, needed / 4)


def _waits(saved: Iterable[Saving]) -> Numbers:
    waits = dict.fromkeys(("city", "settlement", "card", "route"), inf)
    for _, rolls, goal in saved:
        waits[goal.thing] = min(rolls, waits[goal.thing])
    return [*waits.values()]
