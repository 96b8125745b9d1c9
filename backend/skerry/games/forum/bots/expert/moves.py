"""Every decision but a pick or a pass: each move is made, and the rest of the turn played out."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from skerry.engine.bots import Expert, Sight
from skerry.engine.decision import Move
from skerry.engine.match import Match
from skerry.engine.moves import all_moves
from skerry.engine.search import Search
from skerry.games.forum.bots.casual.picks import guess_faces
from skerry.games.forum.bots.expert import reasons
from skerry.games.forum.bots.expert.appraisal import FittedAppraisal
from skerry.games.forum.bots.expert.planner import Planner
from skerry.games.forum.bots.expert.weights import Weights
from skerry.games.forum.model.colonia import Colonia
from skerry.games.forum.model.components import PLOTS
from skerry.games.forum.model.state import ForumState, ForumStep
from skerry.games.forum.rules.asking import TurnStep
from skerry.games.forum.rules.building import Build, EndTurn
from skerry.games.forum.rules.envoys import PlaceEnvoy, envoy_spaces
from skerry.games.forum.rules.tiles import GridTile
from skerry.language import _

_PLANS_TRIED = 3
_SPACES_TRIED = 4
_WORTH_TELLING = 0.5
"""The fewest points that a reason makes anything of."""


@dataclass(frozen=True)
class _Halt(ForumStep):
    """Lies under an imagined match's steps, so that no move runs on into the next turn."""

    def waiting(self, state: ForumState) -> tuple[int, ...]:
        return (0,)


class ForumSearch(Search):
    def __init__(self, sight: Sight, expert: Expert, weights: Weights) -> None:
        super().__init__(sight, expert)
        self.weights = weights

    @cached_property
    def matches(self) -> list[Match]:
        """One is enough, since faces are averaged and no move is played beyond the seat's turn."""
        match = self.sight.imagine(self.expert.rng)
        state = match.state
        if state.turn is None:
            state.stack[:-1] = [_Halt()]
        else:
            state.stack[0] = _Halt()
            guess_faces(state.own)
        return [match]

    @cached_property
    def state(self) -> ForumState:
        state: ForumState = self.matches[0].state
        return state

    def appraisal(self, state: ForumState, seat: int, has_played: bool) -> FittedAppraisal:
        return FittedAppraisal(self.weights, state, seat, has_played)


class SealedSearch(ForumSearch):
    """The setting up, and the upkeep."""

    def candidates(self) -> Iterable[Move]:
        # Shuffled, so that ties do not give every game the same opening.
        moves = all_moves(self.sight.decision.choices)
        self.expert.rng.shuffle(moves)
        return moves[:1] if self.sight.decision.offers("place_cranes") else moves

    def outcome(self, match: Match, move: Move) -> float:
        own = (match.state.drafts or match.state.colonias)[self.seat]
        if move.verb == "upkeep":
            return self.appraisal(self.state, self.seat, True).worth_once_paid(own)
        own.tiles |= dict.fromkeys(PLOTS)
        return self.appraisal(self.state, self.seat, False).worth(own)

    def reason(self, move: Move) -> str:
        own = self.state.drafts[self.seat]
        if move.verb == "upkeep":
            return reasons.for_upkeep(self.state, own, move.args["rows"])
        if move.verb == "place_cranes":
            return _("Every corner is as easy to uncover as another, so any arrangement will do.")
        return reasons.for_row(own, move.args["row"])


class TurnSearch(ForumSearch):
    @cached_property
    def _own(self) -> FittedAppraisal:
        return self.appraisal(self.state, self.seat, True)

    @cached_property
    def _planner(self) -> Planner:
        return Planner(self._own, self.expert)

    @property
    def _step(self) -> TurnStep:
        step = self.state.stack[-1]
        assert isinstance(step, TurnStep), "no other step asks during a turn"
        return step

    def candidates(self) -> Iterable[Move]:
        state, step, planner = self.state, self._step, self._planner
        if isinstance(step, PlaceEnvoy):
            spaces = planner.best_spaces(state, envoy_spaces(state, step.to))[:_SPACES_TRIED]
            return [*(Move("place_envoy", {"space": at}) for at in spaces), Move("decline_envoy")]
        if not isinstance(step, Build | EndTurn | GridTile):
            return all_moves(self.sight.decision.choices)
        outcomes = planner.outcomes(state, step)
        outcomes.sort(key=lambda outcome: -self._own.worth(outcome.state.own))
        moves = [outcome.move for outcome in outcomes[:_PLANS_TRIED]]
        if moves[0].verb == "no_build" and step == Build():
            moves += planner.idle_exchanges(state)
        return moves

    def outcome(self, match: Match, move: Move) -> float:
        hindrance = sum(self._losses(move).values()) / (self.state.seats - 1)
        return self._own.worth(self._played_out(match.state)) + hindrance

    def _played_out(self, state: ForumState) -> Colonia:
        steps = state.stack[:0:-1]
        if steps[-1:] == [Build()]:
            steps.append(EndTurn())  # A lookahead's building action schedules none.
        return self._planner.after(state, *steps).own

    def _losses(self, move: Move) -> dict[int, float]:
        """What an envoy takes from each rival's prospects in the Forum."""
        if move.verb != "place_envoy":
            return {}
        before, after = self.state, self.state.copy()
        after.own.envoys += (move.args["space"],)
        losses = {}
        for rival, colonia in enumerate(before.colonias):
            if rival != self.seat and colonia.envoys:
                has_played = before.turns_before(rival) < before.turns_before(self.seat)
                now, then = (self.appraisal(it, rival, has_played) for it in (before, after))
                losses[rival] = now.forum(colonia) - then.forum(colonia)
        return losses

    def reason(self, move: Move) -> str:
        state, args = self.state, move.args
        match move.verb:
            case "build":
                return reasons.for_build(state, self._own, move)
            case "no_build":
                return reasons.for_not_building(len(self._planner.outcomes(state, self._step)) > 1)
            case "citizen_row":
                return reasons.for_row(state.own, args["row"])
            case "benefit_order":
                worths = [*map(self.worth, self.candidates())]
                return reasons.for_order(args["first"], max(worths) - min(worths) > _WORTH_TELLING)
            case "place_envoy":
                return reasons.for_envoy(state, args["space"], self._most_hindered(move))
            case "decline_envoy":
                return _("This envoy would gain you no more in the Forum than on your ship.")
            case "end_turn":
                return _("No exchange would leave you better off, so the turn is done.")
            case "use_tiles" if args["both"]:
                return _("The second tile brings more than the two tribunes that it costs.")
            case "grid_tile" if args["cell"] in PLOTS:
                return _("It clears a cell to build on, and you use the tile that lay there.")
        tried = self.matches[0].copy()
        tried.unattended().make(self.seat, self.sight.decision, move)
        after = self._planner.answered(state, self._step, move)
        return reasons.for_gains(state, after, self._played_out(tried.state))

    def _most_hindered(self, move: Move) -> int | None:
        beside = self.state.mosaic.beside[move.args["space"]]
        losses = {
            rival: loss
            for rival, loss in self._losses(move).items()
            if loss > _WORTH_TELLING
            and not set(beside).isdisjoint(self.state.colonias[rival].envoys)
        }
        return max(losses, key=losses.__getitem__, default=None)
