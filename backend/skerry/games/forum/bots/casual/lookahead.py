"""Tries moves of the seat's own turn on copies of the table, by the real rules."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple, Protocol

from skerry.engine.chance import Chance
from skerry.engine.decision import Move
from skerry.engine.moves import all_moves
from skerry.engine.steps import Play, Step
from skerry.games.forum.bots.casual import weights
from skerry.games.forum.model.box import BuildingTile
from skerry.games.forum.model.colonia import Colonia
from skerry.games.forum.model.components import parts_of
from skerry.games.forum.model.state import ForumPlay, ForumState, ForumStep
from skerry.games.forum.rules.asking import TurnStep
from skerry.games.forum.rules.building import BenefitOrder, Build, sites_for
from skerry.games.forum.rules.envoys import PlaceEnvoy, envoy_spaces
from skerry.games.forum.rules.exchanges import exchange
from skerry.games.forum.rules.gains import AreaBonus
from skerry.games.forum.rules.payments import payments

_PAYMENTS_BEFORE_SCORING = 2


class Outcome(NamedTuple):
    move: Move
    state: ForumState
    """With all that the move sets off resolved."""


class _NoChance(Chance):
    def below(self, limit: int, stream: str = "") -> int:
        raise AssertionError("a turn draws only face-down tiles, and those are guessed beforehand")


class Measure(Protocol):
    """What a lookahead asks of an appraisal."""

    is_last_turn: bool

    def worth(self, colonia: Colonia) -> float: ...

    def layout(self, colonia: Colonia) -> float: ...

    def forum(self, colonia: Colonia) -> float: ...


class Lookahead:
    def __init__(self, appraisal: Measure) -> None:
        self._appraisal = appraisal

    def best(self, state: ForumState, step: TurnStep) -> Outcome:
        outcomes = self.outcomes(state, step)
        if len(outcomes) == 1:
            return outcomes[0]
        return max(outcomes, key=lambda outcome: self._appraisal.worth(outcome.state.own))

    def outcomes(self, state: ForumState, step: TurnStep) -> list[Outcome]:
        if isinstance(step, Build):
            return [Outcome(Move("no_build"), state), *self._builds(state)]
        return [self._answered(state, step, move) for move in self._candidates(state, step)]

    def after(self, state: ForumState, *steps: Step[ForumState]) -> ForumState:
        play = _trial(state)
        play.then(*steps)
        return self._resolved(play.state)

    def worth_after(self, state: ForumState, *steps: ForumStep) -> float:
        return self._appraisal.worth(self.after(state, *steps).own)

    def _answered(self, state: ForumState, step: TurnStep, *moves: Move) -> Outcome:
        """Exchanges may come before the answer. Asked again, the bot finds the later moves."""
        play = _trial(state)
        for move in moves[:-1]:
            exchange(play, move)
        step.resolve(play, state.mover, moves[-1])
        return Outcome(moves[0], self._resolved(play.state))

    def _builds(self, state: ForumState) -> Iterator[Outcome]:
        """Each tile that can be paid for, on its best site."""
        own, empty = state.own, state.own.empty_cells
        step = Build(extra=True)  # No end of turn follows an extra.
        # Before a scoring, the cheapest way to pay may break up a set.
        tried = _PAYMENTS_BEFORE_SCORING if self._appraisal.is_last_turn else 1
        for name, tile in state.box.building_tiles.items():
            ways = payments(own, state.exchanged, tile.cost)
            if ways and state.supply[tile.size][tile.colour] and (sites := sites_for(tile, empty)):
                build = Move("build", {"tile": name, "site": self._best_site(own, tile, sites)})
                for way in ways[:tried]:
                    yield self._answered(state, step, *way.exchanges, build)

    def _best_site(self, own: Colonia, tile: BuildingTile, sites: list[str]) -> str:
        return max(sites, key=partial(self._worth_with, own, tile))

    def _worth_with(self, own: Colonia, tile: BuildingTile, site: str) -> float:
        """Cost and benefits are the same on every site, so they are left out."""
        built = own.copy()
        built.buildings.update(zip(parts_of(site), tile.buildings, strict=True))
        return self._appraisal.layout(built)

    def _resolved(self, state: ForumState) -> ForumState:
        """Works off the pending steps. Each is answered on its own, or the tree would explode."""
        while state.stack:
            step, pending = state.stack.pop(), state.stack
            if isinstance(step, BenefitOrder):
                # The order seldom matters, and is weighed when it is really asked.
                step.foreseen(state).run(Play(state, _NoChance()))
            elif isinstance(step, TurnStep):
                state = self.best(state, step).state
                state.stack = pending
            else:
                step.run(Play(state, _NoChance()))
        return state

    def _candidates(self, state: ForumState, step: TurnStep) -> list[Move]:
        if isinstance(step, PlaceEnvoy) and (spaces := envoy_spaces(state, step.to)):
            return [Move("place_envoy", {"space": self.best_spaces(state, spaces)[0]})]
        return all_moves(step.decision(state, state.mover).choices)

    def best_spaces(self, state: ForumState, spaces: list[str]) -> list[str]:
        """The best first. There are too many spaces to play each one out."""
        own, taken, areas = state.own.copy(), state.taken_spaces, state.mosaic.areas
        bonus = weights.AREA_BONUS * AreaBonus().count(state)

        def worth(space: str) -> float:
            own.envoys = (*state.own.envoys, space)
            completes = space in areas and len(areas[space] - taken) == 1
            return self._appraisal.forum(own) + bonus * completes

        return sorted(spaces, key=worth, reverse=True)


def _trial(state: ForumState) -> ForumPlay:
    """A copy with nothing pending. It shares the rivals' Colonias, which no turn changes."""
    colonias = state.colonias[:]
    colonias[state.mover] = state.own.copy()
    return Play(state.with_colonias(colonias), _NoChance())
