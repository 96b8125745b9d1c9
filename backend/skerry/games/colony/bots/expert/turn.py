"""The action phase: a card, a trade with a rival, or the first move of the best plan."""

from skerry.engine.decision import Move
from skerry.games.colony.bots.expert import reasons
from skerry.games.colony.bots.expert.appraisal import WON
from skerry.games.colony.bots.expert.cards import CardPlay
from skerry.games.colony.bots.expert.decider import Decider
from skerry.games.colony.bots.expert.planning import traded
from skerry.games.colony.bots.expert.scene import Holding
from skerry.games.colony.bots.expert.trading import Trade
from skerry.games.colony.bots.hands import minus
from skerry.games.colony.model.components import GOODS

_TRADES = ("offer", "confirm", "withdraw")


class Turn(Decider):
    def best(self) -> Move:
        plan = self.planner.best(self.now)
        if plan.worth < WON - 1:
            poster = self.sharing(Trade)
            plays = [move for move in self.candidates() if move.verb == "play_card"]
            moves = self.in_time([*poster.candidates(), *plays])
            gainful = max(moves, key=self.worth, default=None)
            if gainful and self.worth(gainful) > plan.worth:
                return gainful
            if offer := poster.offer():
                return offer
        return plan.moves[0] if plan.moves else Move("end_turn")

    def worth(self, move: Move) -> float:
        if move.verb == "end_turn":
            return self.planner.ending_worth(self.now)
        if move.verb == "play_card" or move.verb in _TRADES:
            return self.planner.best(self.now).worth + self._expert_in(move).worth(move)
        return self.planner.best(self._after(move)).worth

    def _expert_in(self, move: Move) -> Decider:
        return self.sharing(Trade) if move.verb in _TRADES else self.sharing(CardPlay)

    def _after(self, move: Move) -> Holding:
        pieces, hand, prices = self.now.pieces, self.now.hand, self.scene.prices
        match move:
            case "bank_trade", {"give": give, "get": get}:
                rates = self.scene.rates(self.scene.seat)
                return Holding(pieces, traded(hand, GOODS.index(give), GOODS.index(get), rates))
            case "build_road", {"edge": edge}:
                return Holding(pieces.with_roads((edge,)), minus(hand, prices["road"]))
            case "build_settlement", {"corner": corner}:
                return Holding(pieces.with_settlement(corner), minus(hand, prices["settlement"]))
            case "build_city", {"corner": corner}:
                return Holding(pieces.with_city(corner), minus(hand, prices["city"]))
        return Holding(pieces, minus(hand, prices["card"]), bought=1)

    def reason(self, move: Move) -> str:
        if move.verb == "play_card" or move.verb in _TRADES:
            return self._expert_in(move).reason(move)
        return reasons.for_plan(self.planner, self.now)
