"""The rules, as steps."""

from collections.abc import Sequence
from dataclasses import dataclass

from skerry.engine.chance import Chance
from skerry.engine.decision import Choice, Decision, Move, One
from skerry.engine.steps import Play, Result, Step
from skerry.games.pearls.state import BED_BONUS, DEPTHS, PearlsState


def begin(seats: int, rounds: int, chance: Chance) -> Play[PearlsState]:
    beds = [chance.pick(DEPTHS) for _ in range(seats)]
    state = PearlsState(
        stack=[NextTurn()], rounds=rounds, pearls=[0] * seats, beds=beds, bonuses=[0] * seats
    )
    play = Play(state, chance)
    for seat, bed in enumerate(beds):
        play.confide("bed", seat, audience=(seat,), secret={"depth": bed}, facts=None)
    return play


@dataclass(frozen=True)
class NextTurn(Step[PearlsState]):
    """Asks nobody, so it runs by itself."""

    name = "next_turn"

    def run(self, play: Play[PearlsState]) -> None:
        state = play.state
        if state.turns < state.rounds * state.seats:
            state.turns += 1
            play.then(Dive(), self)
        else:
            scores = state.scores
            winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
            play.finish(Result(winners, scores))


@dataclass(frozen=True)
class Dive(Step[PearlsState]):
    """A die that beats the depth brings up that many pearls."""

    name = "dive"

    def waiting(self, state: PearlsState) -> Sequence[int]:
        return (state.diver,)

    def decision(self, state: PearlsState, seat: int) -> Decision:
        return Decision([Choice("dive", (One("depth", DEPTHS),))])

    def answer(self, play: Play[PearlsState], seat: int, move: Move) -> None:
        state, depth = play.state, move.args["depth"]
        caught = depth if play.chance.die() > depth else 0
        state.pearls[seat] += caught
        if caught == state.beds[seat]:
            state.bonuses[seat] += BED_BONUS
        play.announce("dive", seat, depth=depth, caught=caught)
