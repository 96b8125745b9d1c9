"""The `casual` level: a decent player who follows rules of thumb and searches nothing."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from skerry.engine.bots import Bot, Sight
from skerry.engine.checking import checked
from skerry.engine.decision import Counts, Decision, Move, only_move
from skerry.engine.errors import Refused
from skerry.engine.moves import all_moves
from skerry.games.pyroclast.bots.casual.decider import Decider
from skerry.games.pyroclast.bots.casual.goods import discards, takings
from skerry.games.pyroclast.bots.casual.kegs import planting
from skerry.games.pyroclast.bots.casual.outlook import Outlook
from skerry.games.pyroclast.bots.random import AGREE

SHUNNED = frozenset(
    {"offer", "withdraw", "accept", "cancel", "scuttle"}
    | {"propose", "propose_target", "set_orders", "set_permits"}
)


def considered(decision: Decision) -> Decision:
    choices = [each for each in decision.choices if each.verb not in SHUNNED]
    return replace(decision, choices=choices)


class CasualIslander(Bot):
    def choose(self, sight: Sight) -> Move:
        decision = considered(sight.decision)
        if decision.offers("vote"):
            return AGREE
        for choice in decision.choices:
            if choice.verb == "decline":
                return Move(choice.verb, choice.args)
        if forced := only_move(decision):
            return forced
        return self.decide(self.decider(sight, decision))

    def decider(self, sight: Sight, decision: Decision) -> Decider:
        return Decider(Outlook(sight.view, sight.seat), decision)

    def decide(self, decider: Decider) -> Move:
        decision = decider.decision
        if decision.offers("roll"):
            return next(allowed(decision, decider.before_rolling()), Move("roll"))
        if decision.offers("end_turn"):
            return next(allowed(decision, decider.in_action_phase()), Move("end_turn"))
        if decision.offers("feed"):
            return next(allowed(decision, decider.feeding()), Move("done"))
        if decision.offers("fire") or decision.offers("stand_down"):
            return next(allowed(decision, decider.in_a_fight()), Move("stand_down"))
        if decision.offers("plant"):
            return planting(decider.outlook, decision.choices)
        return self._answer(decider)

    def _answer(self, decider: Decider) -> Move:
        """To a question, where each choice has one field at most."""
        for verb, fields, _args in decider.decision.choices:
            if fields and isinstance(field := fields[0], Counts):
                pick = takings if verb == "take_goods" else discards
                return Move(verb, {field.name: pick(decider.outlook, decider.plans, field)})
        moves = all_moves(decider.decision.choices)
        self.rng.shuffle(moves)  # Ties should not always fall on the same seat or side.
        return max(moves, key=decider.worth)


def allowed(decision: Decision, wishes: Iterable[Move]) -> Iterator[Move]:
    for move in wishes:
        if decision.offers(move.verb):
            with suppress(Refused):
                yield checked(decision, move)
