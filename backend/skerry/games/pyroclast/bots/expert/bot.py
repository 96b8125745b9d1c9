"""The `expert` level: the casual bot's plans at better prices, with gunnery, trade and a search."""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from skerry.engine.bots import Sight
from skerry.engine.decision import Move, only_move
from skerry.engine.match import DECIDED, Match
from skerry.engine.search import Search, SearchingExpert
from skerry.games.pyroclast.bots.casual.bot import allowed, considered
from skerry.games.pyroclast.bots.expert import reasons
from skerry.games.pyroclast.bots.expert.decider import KeenDecider, KeenIslander
from skerry.games.pyroclast.bots.expert.outlook import KeenOutlook
from skerry.games.pyroclast.bots.expert.trading import Trader
from skerry.games.pyroclast.bots.random import AGREE

TALK = frozenset(
    {"offer", "withdraw", "cancel", "vote"}
    | {"propose", "propose_target", "set_orders", "set_permits"}
)
"""Moves that are neither better nor worse than what the expert would do."""
SPRINT = 4
"""With more points than this to go, no win is looked for."""
SPRINT_PLANS = 3
SPRINT_ACTIONS = 60
"""After this many in a turn it trusts its first thought, which never undoes a move."""
MOST_MOVES = 30
"""Of a turn that is played on in an imagined match."""


class TurnSearch(Search):
    """It takes its first thought, unless playing the turn out shows another move to win."""

    deals = 2

    @cached_property
    def decider(self) -> KeenDecider:
        return KeenDecider(KeenOutlook(self.sight), considered(self.sight.decision))

    @cached_property
    def trader(self) -> Trader:
        return Trader(self.decider, self.sight.decision)

    @cached_property
    def first_thought(self) -> Move:
        decision = self.decider.decision
        if decision.offers("vote"):
            return AGREE
        if answer := self.trader.answer():
            return answer
        if not decision.required:
            return Move("set_orders", {"orders": self.sight.view["orders"]})
        return only_move(decision) or KeenIslander(self.expert.rng).decide(self.decider)

    @cached_property
    def winning_move(self) -> Move | None:
        """One that wins this turn in every deal, where the first thought may not."""
        others = [move for move in self.candidates() if move != self.first_thought]
        for move in (self.first_thought, *others) if others else ():
            if self.expert.is_out_of_time:
                break
            if all(self._tried(match.copy(), move) > DECIDED / 2 for match in self.matches):
                return move
        return None

    def candidates(self) -> Iterator[Move]:
        """Other ways to the last points, when the hand could bring that many."""
        decider, thought = self.decider, self.first_thought.verb
        outlook, decision = decider.outlook, decider.decision
        is_close = (
            0 < outlook.points_needed <= SPRINT and outlook.state.now.actions < SPRINT_ACTIONS
        )
        is_free = decision.offers("end_turn") and thought not in ("feed", "accept", "decline")
        if not (is_close and is_free):
            return
        steps = [(plan, decider.toward(plan, {})) for plan in decider.plans]
        moves = [move for _, step in steps for move in step]
        if sum(plan.worth for plan, step in steps if step) >= outlook.points_needed:
            yield from allowed(decision, moves[:SPRINT_PLANS])

    def best(self) -> Move:
        move = self.first_thought
        return self.winning_move or self.trader.before(move) or move

    def worth(self, move: Move) -> float:
        decision = self.sight.decision
        if decision.offers("decline"):
            return self.trader.answer_worth(move)
        if not decision.required or decision.offers("vote"):
            return 0
        return super().worth(self.first_thought if move.verb in TALK else move)

    def outcome(self, match: Match, move: Move) -> float:
        """The founder's lead over their rivals, once the turn has been played on."""
        self._play_on(match)
        if match.result:
            return match.estimate(self.seat)
        spite = self.decider.outlook.spite
        return -sum(share * match.estimate(seat) for seat, share in spite.items())

    def _play_on(self, match: Match) -> None:
        state, turns = match.state, self.sight.view["turns"]
        bot, play = KeenIslander(Random(0)), match.unattended()
        for _ in range(MOST_MOVES):
            is_rivals = state.turn != self.seat and len(state.stack) == 1
            if not state.stack or not turns or state.turns > turns or is_rivals:
                return
            if self.expert.is_out_of_time:
                return
            step = state.stack[-1]
            seat = step.waiting(state)[0]
            sight = Sight(seat, step.decision(state, seat), match.view(seat), ())
            play.make(seat, sight.decision, bot.choose(sight))

    def reason(self, move: Move) -> str:
        if move == self.winning_move:
            return reasons.winning()
        if move.verb in ("offer", "withdraw", "accept", "decline"):
            return reasons.trading(self.trader, move)
        return reasons.reason(self.decider, move)


class ExpertIslander(SearchingExpert):
    def search(self, sight: Sight) -> TurnSearch:
        return TurnSearch(sight, self)
