"""Tunes the weights of Colony's expert by self-play, and rewrites seeds/colony/expert.json.

Each trial nudges every weight at random, and plays one game with the nudge and one with its
opposite, on the same chart with the same dice. The weights then move toward the nudges that did
better (simultaneous perturbation). Its games share no seed with the arena's.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, replace
from math import exp
from random import Random
from statistics import fmean

from skerry import Match
from skerry.cli.tournament import play_out
from skerry.data import data_dir
from skerry.games.colony.bots.casual import CasualFounder
from skerry.games.colony.expert.bot import ExpertFounder
from skerry.games.colony.expert.weights import TUNED, Weights

SEATS = 4
NUDGE = 0.3
"""In log space, so every weight stays above zero."""
LEAD_FOR_A_WIN = 8
"""Points ahead or behind count too, as they tell more of a game than who won it."""


class Silent(ExpertFounder):
    """Posts no offers. Among casual bots, who decline them all, they only take time."""

    def choose(self, sight):
        choices = [choice for choice in sight.decision.choices if choice.verb != "offer"]
        return super().choose(replace(sight, decision=sight.decision._replace(choices=choices)))


def play(weights, sparring, seed):
    """Returns whether the weights won, and their score. `sparring` seats an expert opposite."""
    rng = Random(f"tuning/{seed}")
    match, seat = Match("colony", SEATS, seed=rng.getrandbits(63)), rng.randrange(SEATS)
    bots = [CasualFounder(Random(rng.getrandbits(63))) for _ in range(SEATS)]
    bots[seat] = (ExpertFounder if sparring else Silent)(rng, weights)
    if sparring:
        bots[(seat + SEATS // 2) % SEATS] = ExpertFounder(rng, sparring)
    play_out(match, bots)
    scores, won = match.result["scores"], seat in match.result["winners"]
    lead = scores.pop(seat) - max(scores)
    return won, won + lead / LEAD_FOR_A_WIN


def moved(weights, steps):
    values = asdict(weights).items()
    return Weights(**{name: value * exp(steps[name]) for name, value in values})


def trial(weights, spars, seed):
    """Returns the share of its two games that were won, and the slope that they show by weight."""
    rng = Random(f"nudge/{seed}")
    signs = {name: rng.choice((-1, 1)) for name in asdict(weights)}
    (won, up), (won_too, down) = (
        play(moved(weights, {name: way * signs[name] for name in signs}), spars and weights, seed)
        for way in (NUDGE, -NUDGE)
    )
    return (won + won_too) / 2, {name: sign * (up - down) / 2 for name, sign in signs.items()}


def tuned(weights, pool, arguments):
    """Yields the weights after each round, with the share of its games that were won."""
    for number in range(arguments.rounds):
        seeds = [f"{arguments.seed}/{number}/{each}" for each in range(arguments.trials)]
        spars = [each < arguments.sparring * len(seeds) for each in range(len(seeds))]
        wins, slopes = zip(*pool.map(trial, [weights] * len(seeds), spars, seeds), strict=True)
        pace = arguments.pace * len(seeds) / (number * len(seeds) + 600)  # It settles as it learns.
        steps = {name: pace * fmean(each[name] for each in slopes) for name in asdict(weights)}
        weights = moved(weights, {name: NUDGE * max(-1, min(1, steps[name])) for name in steps})
        yield weights, fmean(wins)


def main():
    parser = argparse.ArgumentParser(prog="make tune", description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--trials", type=int, default=200, help="in each round")
    parser.add_argument("--sparring", type=float, default=0.1, help="share with an expert rival")
    parser.add_argument("--pace", type=float, default=35, help="how far the weights move")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", default=data_dir("seeds") / "colony" / "expert.json")
    arguments = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for number, (weights, won) in enumerate(tuned(TUNED, pool, arguments), start=1):
            rounded = {name: float(f"{value:.3g}") for name, value in asdict(weights).items()}
            with open(arguments.out, "w") as out:  # noqa: PTH123
                print(json.dumps(rounded, indent=2), file=out)
            print(f"Round {number}: the nudged weights won {won:.1%}", flush=True)


if __name__ == "__main__":
    main()
