"""Runs every benchmark, or those named, and exits with 1 if a figure misses its target."""

import argparse
import sys

from benchmarks import (
    crowd,
    eight_seats,
    engine,
    expert,
    first_page,
    first_play,
    long_match,
    memory,
    move_latency,
    paint,
    pyroclast,
    saved_matches,
    thinking,
)

BENCHMARKS = {
    "first_page": first_page,
    "memory": memory,
    "move_latency": move_latency,
    "eight_seats": eight_seats,
    "pyroclast": pyroclast,
    "crowd": crowd,
    "thinking": thinking,
    "long_match": long_match,
    "saved_matches": saved_matches,
    "first_play": first_play,
    "paint": paint,
    "engine": engine,
    "expert": expert,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or BENCHMARKS
    if unknown := [name for name in names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark {unknown[0]!r}. There is: {', '.join(BENCHMARKS)}")
    missed = False
    for name in names:
        for figure in BENCHMARKS[name].measure():
            print(figure, flush=True)
            missed |= not figure.met
    return int(missed)


sys.exit(main())
