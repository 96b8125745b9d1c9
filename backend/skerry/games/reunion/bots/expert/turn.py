"""The action phase, and a Road Crew's links: the first move toward the turn's best ending."""

from collections.abc import Iterator
from functools import cached_property

from skerry.engine.decision import Move
from skerry.engine.match import Match
from skerry.games.colony.bots.casual.outlook import Link
from skerry.games.colony.bots.casual.roads import promise
from skerry.games.colony.bots.hands import KINDS, ONE_OF, bank_trade, minus, plus, times
from skerry.games.colony.model.components import GOODS
from skerry.games.reunion.bots.casual.fleet import ship_moves
from skerry.games.reunion.bots.expert import reasons
from skerry.games.reunion.bots.expert.budget import WON, Basket, Spending
from skerry.games.reunion.bots.expert.cards import CardPlay
from skerry.games.reunion.bots.expert.decider import Decider
from skerry.games.reunion.bots.expert.projects import Project, Purchase
from skerry.games.reunion.bots.expert.trading import Trade
from skerry.language import _

_HURRY = 0.001
"""Of two moves that lead to the same ending, the one that takes longer loses this."""
_SHIP_MOVE = 0.3
"""In units, for a free move to a better berth."""
_SPENDING = frozenset(
    {"build_road", "build_ship", "build_settlement", "build_city", "buy_card", "bank_trade"}
)


class _Building(Decider):
    def planned(self, move: Move) -> Iterator[tuple[int, Project]]:
        """The projects that begin with the move."""
        for at, project in enumerate(self.scene.budget.projects):
            if project.purchases[0].move == move and not project.is_partners:
                yield at, project

    def purchase(self, move: Move) -> Purchase:
        (site,) = move.args.values()
        return self.scene.prospects.purchase(move.verb.removeprefix("build_"), site)

    def bought(self, move: Move, start: Basket) -> tuple[float, Project | None]:
        """The worth of the best turn that begins with a purchase, and the project it is for."""
        budget, hand = self.scene.budget, self.scene.hand
        ways = [
            (budget.best(hand, start.with_purchase(at, project.purchases[0])).worth, project)
            for at, project in self.planned(move)
        ]
        if ways:
            return max(ways, key=lambda way: way[0])
        return budget.best(hand, start.with_purchase(None, self.purchase(move))).worth, None


class FreeLinks(_Building):
    def _bought(self, move: Move) -> tuple[float, Project | None]:
        links = self.outlook.view["pending"][0]["about"]["roads"]
        assert isinstance(links, int)
        return self.bought(move, self.scene.budget.empty._replace(free_links=links))

    def worth(self, move: Move) -> float:
        return self._bought(move)[0] + _HURRY * promise(self.outlook, Link.built_by(move))

    def reason(self, move: Move) -> str:
        return reasons.for_purchase(self.scene, self.purchase(move), self._bought(move)[1])


class Turn(_Building):
    @cached_property
    def _plan(self) -> Spending:
        return self.scene.budget.best(self.scene.hand)

    @cached_property
    def _cards(self) -> CardPlay:
        return self.sharing(CardPlay)

    @cached_property
    def _trade(self) -> Trade:
        return self.sharing(Trade)

    @cached_property
    def _ship_move(self) -> Move | None:
        decision, prospects = self.sight.decision, self.scene.prospects
        if not decision.offers("move_ship"):
            return None
        ways = [project.way for project in prospects.projects]
        return next(ship_moves(self.outlook, decision, ways, prospects.course), None)

    def best(self) -> Move:
        """What costs no goods comes first, since it can only add to what they will buy."""
        can_spend = any(choice.verb in _SPENDING for choice in self.sight.decision.choices)
        if can_spend and self._plan.worth > WON - 1:
            return self._spend()
        for decider in (self._trade, self._cards):
            move = max(decider.candidates(), key=decider.worth, default=None)
            if move and decider.worth(move) > 0:
                return move
        move = self._ship_move or self._trade.offer()
        return move or (self._spend() if can_spend else Move("end_turn"))

    def _spend(self) -> Move:
        if not (project := self._first):
            return max(self._endings(), key=self.worth)
        lacking = minus(project.purchases[0].price, self.scene.hand)
        trades = (bank_trade(give, get) for give, get in self._plan.trades if lacking[get] > 0)
        return next(trades, project.purchases[0].move)

    @property
    def _first(self) -> Project | None:
        begun = zip(self.scene.budget.projects, self._plan.basket.bought, strict=True)
        return next((project for project, count in begun if count), None)

    def _endings(self) -> Iterator[Move]:
        """A bank trade can wait until it is known what it is for, unless a seven threatens."""
        yield Move("end_turn")
        hand, rates = self.scene.hand, self.scene.prospects.economy.rates
        for give in KINDS if sum(hand) >= self.outlook.safe_hand - 1 else ():
            for get in KINDS if hand[give] >= rates[give] else ():
                if get != give and self.outlook.view["bank"][GOODS[get]]:
                    yield bank_trade(give, get)

    def worth(self, move: Move) -> float:
        budget, hand = self.scene.budget, self.scene.hand
        match move.verb:
            case "end_turn":
                return budget.kept(hand)
            case "bank_trade":
                give, get = (GOODS.index(move.args[side]) for side in ("give", "get"))
                paid = times(ONE_OF[give], self.scene.prospects.economy.rates[give])
                return budget.best(plus(minus(hand, paid), ONE_OF[get])).worth - _HURRY
            case "play_card":
                return self._plan.worth + self._cards.worth(move)
            case "move_ship":
                gain = _SHIP_MOVE * self.unit * (move == self._ship_move)
                return self._plan.worth + gain + super().worth(move)
            case verb if verb in _SPENDING:
                return self.bought(move, budget.empty)[0]
        return self._plan.worth + self._trade.worth(move)

    def outcome(self, match: Match, move: Move) -> float:
        """What a ship's move scores or loses for the team."""
        before = self.matches[0].state
        now, then = (
            state.team_score(self.seat, state.public_points) for state in (match.state, before)
        )
        return WON if match.result else float(now - then)

    def reason(self, move: Move) -> str:
        match move.verb:
            case "play_card":
                return self._cards.reason(move)
            case "offer" | "confirm":
                return self._trade.reason(move)
            case "move_ship":
                return self._ship_reason(move.args["edge"])
            case "end_turn":
                return reasons.for_waiting(self.scene)
        return self._spending_reason(move)

    def _spending_reason(self, move: Move) -> str:
        if self._plan.worth > WON - 1:
            left = sum(self._plan.basket.bought) + len(self._plan.trades) - 1
            return _("With it you can win this turn.") if left else _("It wins the game.")
        if not (project := self._first):
            hand = plus(self.scene.hand, ONE_OF[GOODS.index(move.args["get"])])
            return _(
                "It brings you nearer to {aim}, and leaves less for a seven to take.",
                aim=reasons.aim(self.scene, hand, minus(hand, self.scene.hand)),
            )
        if move.verb == "bank_trade":
            return _("It helps to pay for {aim} this turn.", aim=reasons.aim_of(project))
        return reasons.for_purchase(self.scene, project.purchases[0], project)

    def _ship_reason(self, edge: str) -> str:
        ship = self.scene.prospects.purchase("ship", edge)._replace(points=0)
        project = next((each for _at, each in self.planned(ship.move)), None)
        if not ship.unites and self.outlook.state.chart.unknown_at(edge):
            return _("Moving a ship is free, and there it lifts the fog.")
        if not ship.unites and project and project.aim == "route":
            return _("Moving a ship is free, and it is of more use there.")
        return reasons.for_purchase(self.scene, ship, project)
