"""Colony agrees with Catanatron, an engine written by others, but for what `left_out` names."""

import json
import os
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.outside.lockstep import Difference, compare_game
from tests.support.effort import LONG

SEATS = (2, 3, 4)
GAMES = 300 if LONG else 3
"""For each number of seats."""

AT_LEAST = {
    "setup build_settlement": 50,
    "setup build_road": 50,
    "offered build_road": 200,
    "offered build_settlement": 20,
    "offered build_city": 10,
    "offered bank_trade": 400,
    "build_road": 80,
    "build_settlement": 15,
    "build_city": 10,
    "buy_card": 50,
    "production": 500,
    "short bank": 10,
    "bank_trade at 2": 10,
    "bank_trade at 3": 20,
    "bank_trade at 4": 80,
    "discard": 30,
    "move_raider": 120,
    "theft": 50,
    "patrol": 25,
    "largest patrol": 4,
    "free road": 4,
    "harvest": 2,
    "embargo": 2,
    "win": 6,
}
"""How often each comparison must come up in nine games."""


@pytest.mark.rule("C2", "C5", "C6", "C7", "C9", "C10", "C11", "C12", "C17", "C18", "C19", "C20")
@pytest.mark.rule("C21", "C22", "C23", "C24", "C25", "C26", "C27", "C28", "C33", "C34", "C35")
@pytest.mark.rule("C36", "C37", "C40", "C41", "C42")
def test_both_engines_play_the_same_games():
    tally = Counter()
    for seats in SEATS:
        for number in range(GAMES):
            tally += compare_game(seats, number)
    print(*(f"{count:>9,}  {kind}" for kind, count in sorted(tally.items())), sep="\n")
    rare = {kind: tally[kind] for kind, n in AT_LEAST.items() if tally[kind] < n * GAMES // 3}
    assert rare == {}


@pytest.mark.parametrize(
    ("target", "wrong", "difference"),
    [
        ("state.SETTLEMENT_COST_FREQDECK", [1, 1, 1, 1, 1], "bank"),
        ("models.actions.ROAD_COST_FREQDECK", [2, 1, 0, 0, 0], "build_road moves"),
        ("models.board.Board.get_player_port_resources", lambda *_: [None], "bank_trade moves"),
        ("models.board.Board.is_enemy_node", lambda *_: False, "build_road moves"),
        ("state.yield_resources", lambda *_: ({}, []), "hands"),
        ("state_functions.mantain_largets_army", lambda *_: None, "largest patrol"),
    ],
)
def test_a_rule_changed_in_catanatron_is_caught(monkeypatch, target, wrong, difference):
    monkeypatch.setattr(f"catanatron.{target}", wrong)
    with pytest.raises(Difference, match=f"^{difference}: "):
        play_some()


@pytest.mark.parametrize(
    ("options", "difference"),
    [({"friendlyRaider": True}, "move_raider moves"), ({"pointsToWin": 5}, "winners")],
)
def test_a_rule_changed_in_skerry_is_caught(options, difference):
    with pytest.raises(Difference, match=f"^{difference}: "):
        play_some(**options)


def play_some(**options):
    for number in range(10):
        compare_game(4, number, **options)


def test_a_game_repeats_whatever_the_hash_seed_and_leaves_global_random_alone():
    before = random.getstate()
    here = compare_game(3, 0)
    assert random.getstate() == before
    code = "import json, tests.outside.lockstep as it; print(json.dumps(it.compare_game(3, 0)))"
    other = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    printed = subprocess.check_output(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": other},
    )
    assert json.loads(printed) == here
