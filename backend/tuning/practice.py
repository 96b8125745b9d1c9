"""Plays the games that the network learns from. They share no seed with the arena's."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from skerry import Bot, Match, Move, Sight
from skerry.engine.decision import only_move
from skerry.engine.playout import play_out
from skerry.games.colony.bots.casual.bot import CasualFounder
from skerry.games.colony.bots.expert.appraisal import WON
from skerry.games.colony.bots.expert.bot import ExpertFounder
from skerry.games.colony.bots.expert.decider import Decider
from skerry.games.colony.bots.expert.network import Network, Numbers
from skerry.games.colony.bots.expert.opening import FirstSettlements
from tuning.haggler import Haggler

VARIED_TABLES = 0.35
"""The share with other rivals than casual bots, and with other seat counts and options."""
WHIMS = 0.1
"""The share of a pupil's choices between purchases in which it may try a lesser one."""
WHIM = 0.3
"""In points: about how much worse that may be."""
OPENING_WHIM = 0.12
_PURCHASES = ("build_road", "build_settlement", "build_city", "buy_card", "end_turn")


class Lesson(NamedTuple):
    """One expert's game."""

    positions: list[list[Numbers]]
    """What the network read for each first settlement, and at the end of each turn."""
    regrets: list[float]
    """For each, the points that whims cost on the way from the position before."""
    won: bool
    lead: int
    """Over the best rival, at the end."""


class Pupil(ExpertFounder):
    """It tries some lesser moves, or the network would never learn what is wrong with them."""

    def __init__(self, rng: Random, network: Network) -> None:
        super().__init__(rng, network=network)
        self.positions, self.regrets, self._regret = [], [], 0.0

    def choose(self, sight: Sight) -> Move:
        decider = self.search(sight)
        if isinstance(decider, FirstSettlements):
            move = self._tried(decider, [*decider.candidates()], OPENING_WHIM)
            _, appraiser, holding = decider.start_after(move)
            self._note(appraiser.inputs(holding))
            return move
        move = only_move(sight.decision) or decider.best()
        if sight.view["step"] == "action" and move.verb in _PURCHASES and self.rng.random() < WHIMS:
            others = [each for each in decider.candidates() if each.verb in _PURCHASES]
            if decider.worth(move) < WON - 1:
                move = self._tried(decider, [move, self.rng.choice(others)], WHIM)
        if move.verb == "end_turn":
            self._note(decider.appraiser.inputs(decider.now))
        return move

    def _tried(self, decider: Decider, moves: Sequence[Move], whim: float) -> Move:
        worths = [*map(decider.worth, moves)]
        chosen = max(range(len(moves)), key=lambda at: worths[at] + self.rng.gauss(0, whim))
        self._regret += max(worths) - worths[chosen]
        return moves[chosen]

    def _note(self, position: list[Numbers]) -> None:
        self.positions.append(position)
        self.regrets.append(self._regret)
        self._regret = 0.0


def _rival(rng: Random, networks: Sequence[Network]) -> Bot:
    own = Random(rng.getrandbits(63))
    earlier = ExpertFounder(own, network=rng.choice(networks))
    return rng.choice([CasualFounder(own), Haggler(own), Pupil(own, networks[-1]), earlier])


def practise(networks: Sequence[Network], seed: str) -> list[Lesson]:
    """The last network is the pupil's, and the others are its earlier selves."""
    rng = Random(f"practice/{seed}")
    rivals, options = [CasualFounder(rng)] * 3, {}
    if rng.random() < VARIED_TABLES:
        rivals = [_rival(rng, networks) for _ in range(rng.choice((1, 2, 2, 3, 3, 3, 3, 4, 5)))]
        options = {
            "pointsToWin": rng.choice((7, 10, 10, 10, 12, 15)),
            "cardTiming": rng.choice(("beforeRoll", "beforeOrAfterRoll")),
        }
    bots = [Pupil(Random(rng.getrandbits(63)), networks[-1]), *rivals]
    match = Match("colony", len(bots), options, seed=rng.getrandbits(63))
    play_out(match, bots)
    if not match.result:
        return []
    winners, scores = match.result["winners"], match.result["scores"]
    return [
        Lesson(
            bot.positions,
            bot.regrets,
            seat in winners,
            scores[seat] - max(scores[:seat] + scores[seat + 1 :]),
        )
        for seat, bot in enumerate(bots)
        if isinstance(bot, Pupil)
    ]
