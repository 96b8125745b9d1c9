"""The casual bot's lookahead, carried on to the exchanges that end a turn."""

from collections.abc import Hashable

from skerry.engine.bots import Expert
from skerry.engine.decision import Move
from skerry.engine.moves import all_moves
from skerry.games.forum.bots.casual.lookahead import Lookahead, Outcome
from skerry.games.forum.bots.expert.appraisal import FittedAppraisal
from skerry.games.forum.model.box import BuildingTile
from skerry.games.forum.model.colonia import Colonia
from skerry.games.forum.model.state import ForumState
from skerry.games.forum.rules.asking import TurnStep
from skerry.games.forum.rules.building import Build, EndTurn
from skerry.games.forum.rules.exchanges import EXCHANGES, exchange_choices, terms

_ONCE_A_TURN = ("swap", "hire_builder")


class Planner(Lookahead):
    """It lasts for one decision."""

    def __init__(self, appraisal: FittedAppraisal, expert: Expert) -> None:
        super().__init__(appraisal)
        self._expert = expert
        self._sites: dict[Hashable, str] = {}

    def idle_exchanges(self, state: ForumState) -> list[Move]:
        """Those worth making with no building to pay for. Most can wait until a set counts."""
        verbs, card = [*_ONCE_A_TURN], state.trajan_card
        if self._appraisal.is_last_turn and card:
            verbs += ["hire_worker"] * ("worker" in card.set.needs)
            verbs += ["promote"] * ("builder" in card.set.needs)
        choices = exchange_choices(state.own, state.exchanged)
        return all_moves(choice for choice in choices if choice.verb in verbs)

    def best(self, state: ForumState, step: TurnStep) -> Outcome:
        """A second building multiplies the work, so a hurried expert plans none."""
        if step == Build(extra=True) and self._expert.is_out_of_time:
            return Outcome(Move("no_build"), state)
        return super().best(state, step)

    def outcomes(self, state: ForumState, step: TurnStep) -> list[Outcome]:
        if not isinstance(step, EndTurn):
            return super().outcomes(state, step)
        exchanged = [self._answered(state, step, move) for move in self.idle_exchanges(state)]
        return [Outcome(Move("end_turn"), state), *exchanged]

    def answered(self, state: ForumState, step: TurnStep, move: Move) -> Colonia:
        """The mover's Colonia, once all that the move itself sets off is resolved."""
        if move.verb not in EXCHANGES:
            return self._answered(state, step, move).state.own
        own, (give, get) = state.own.copy(), terms(move)
        own.pay(give)
        own.gain(get)
        return own

    def _best_site(self, own: Colonia, tile: BuildingTile, sites: list[str]) -> str:
        """The stock hardly bears on it, so it is found once for every way to get there."""
        key = tile.buildings, *own.buildings, *own.tiles, *map(len, own.citizens.values())
        if key not in self._sites:
            self._sites[key] = super()._best_site(own, tile, sites)
        return self._sites[key]
