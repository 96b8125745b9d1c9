"""Reunion's casual bot, from positions on one pair of home islands."""

import json
from itertools import pairwise
from random import Random

import pytest

from skerry import Match
from skerry.cli import main
from skerry.engine.bots import Sight
from skerry.engine.decision import Move
from skerry.games.reunion.bots.casual.outlook import SeaOutlook
from skerry.games.reunion.model.components import FOG_COAST, HOMES, REGIONS, WATERS
from tests.support.asking import choose, move

pytestmark = pytest.mark.rule("R8")

# West as it lies on the chart. East has the same tiles in the same reading order.
ISLAND = """
    ore:10   grain:4   fleece:9   clay:2
       grain:5   ore:6   timber:10
    clay:11   fleece:3   fleece:4
       grain:8   timber:5
    timber:12
"""
END_TURN = Move("end_turn")
SHIP = {"timber": 1, "fleece": 1}
SETTLEMENT = {"timber": 1, "clay": 1, "fleece": 1, "grain": 1}
CITY = {"grain": 2, "ore": 3}

# The partners face each other along row D, from C7 in the West to D16 in the East.
HOME = {"settlements": ["C7"]}
PARTNER = {"settlements": ["D16"]}
CHANNEL = dict.fromkeys(["2,3", "3,2", "3,3", "4,2", "4,3", "5,2"], "sea")
CROSSING = "C7 D7 D8 D9 D10 D11 D12 D13 D14 D15 D16"
HEMMED_IN = {
    "west": {"settlements": ["B6", "B8", "C4", "D6"]},
    "east": {"settlements": ["D18", "E15", "E17"]},
}


def tile(text):
    kind, _, number = text.partition(":")
    return {"kind": kind, "number": int(number) if number else None}


def line(corners):
    """The edges that join those corners."""
    return [
        next(edge for edge in WATERS.edges_at[a] if b in WATERS.ends[edge])
        for a, b in pairwise(corners.split())
    ]


def position(own, partner=None, west=None, east=None, known=None, seed=1, **rest):
    """The bot has seat 0 and its partner seat 2. `west` and `east` are the rivals."""
    tiles = {
        cell: tile(text)
        for home in HOMES
        for cell, text in zip(REGIONS[home], ISLAND.split(), strict=True)
    }
    given = {
        "game": "reunion",
        "phase": "action",
        "tiles": tiles | {cell: tile(text) for cell, text in (known or {}).items()},
        "founders": [HOME | own, west or {}, PARTNER | (partner or {}), east or {}],
    }
    return Match.from_position(given | rest, seed=seed)


def united(own, partner=None, **rest):
    own = {"ships": line(CROSSING)} | own
    return position(own, partner, known=CHANNEL, longest_route=0, **rest)


def turn(match):
    """The bot's moves up to the end of its turn or of the game."""
    moves = []
    while match.waiting == [0]:
        moves.append(move(match))
        assert len(moves) < 60
    return moves


def verbs(moves):
    return [each.verb for each in moves]


def outlook(match, seat=0):
    return SeaOutlook(match.view(seat), seat)


def ship_on(corners):
    (edge,) = line(corners)
    return Move("build_ship", {"edge": edge})


def after_a_seven(own, **rest):
    match = position(own, phase="opening", next_rolls=[[3, 4]], **rest)
    match.act(0, "roll")
    return match


def after_setup(seats, seed):
    match = Match("reunion", seats, seed=seed)
    while match.view(None)["phase"] == "setup":
        move(match, match.waiting[0])
    return match


# Setup


@pytest.mark.parametrize("seats", [4, 6, 8])
def test_it_opens_on_a_coast_that_faces_the_fog_with_a_ship(seats):
    founders = after_setup(seats, seed=1).view(None)["founders"]
    assert all(FOG_COAST.intersection(each["settlements"]) for each in founders)
    assert all(len(each["ships"]) >= 1 for each in founders)


def test_it_opens_on_timber_and_fleece():
    incomes = [outlook(after_setup(4, seed), seed).income for seed in range(4)]
    assert all(income["timber"] and income["fleece"] for income in incomes)


# Sailing to the partner


def test_it_builds_ships_toward_its_partner():
    own = {"ships": line("C7 D7 D8 D9"), "hand": SHIP}
    assert choose(position(own, known=CHANNEL)) == ship_on("D9 D10")


def test_it_heads_for_the_partners_nearest_ship():
    own = {"ships": line("C7 D7 D8 D9 D10"), "hand": SHIP}
    partner = {"ships": line("D16 D15 D14 E14 E13 E12 E11")}
    match = position(own, partner, known=CHANNEL | {"3,4": "sea"})
    assert choose(match) == ship_on("D10 E10")


def test_a_ship_does_not_stop_at_the_partners_road():
    own = {"ships": line("C7 D7 D8 D9 D10 D11 D12 D13 D14 D15"), "hand": SHIP}
    partner = {"settlements": ["E17"], "roads": line("E17 E16 D16")}
    match = position(own, partner, east={"settlements": ["D17"]}, known=CHANNEL)
    assert choose(match) != ship_on("D15 D16")


def test_it_takes_another_channel_round_land():
    own = {"ships": line("C7 D7 D8 D9 D10"), "hand": SHIP}
    known = {"2,3": "sea", "3,2": "ore:3", "3,3": "grain:4", "2,4": "sea"}
    assert choose(position(own, known=known)) == ship_on("D10 E10")


def test_it_settles_land_that_bars_the_way_and_goes_on_by_road():
    own = {"ships": line("C7 D7 D8 D9"), "hand": SETTLEMENT | {"timber": 2, "clay": 2}}
    known = {"2,3": "ore:3", "3,2": "grain:4", "3,3": "clay:5", "4,2": "ore:9"}
    assert turn(position(own, known=known))[:2] == [
        Move("build_settlement", {"corner": "D9"}),
        Move("build_road", {"edge": "D9-D10"}),
    ]


def test_a_road_crew_launches_ships():
    match = position({"ships": line("C7 D7 D8 D9"), "cards": ["road_crew"]}, known=CHANNEL)
    assert turn(match)[:3] == [
        Move("play_card", {"card": "road_crew"}),
        ship_on("D9 D10"),
        ship_on("D10 D11"),
    ]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_it_reaches_a_partner_who_never_moves(seed):
    match = position({"settlements": ["C7", "D4"]}, seed=seed)
    while not outlook(match).united:
        assert not match.result
        seat = match.waiting[0]
        idle = [verb for verb in ("roll", "end_turn") if match.legal(seat).offers(verb)]
        if seat and idle:
            match.act(seat, idle[0])
        else:
            move(match, seat)


# Moving ships


def test_it_moves_a_spare_ship_to_unite():
    own = {"ships": [*line(CROSSING)[:-1], *line("C7 C8")]}
    match = position(own, known=CHANNEL)
    assert move(match) == Move("move_ship", {"ship": "C7-C8", "edge": "D15-D16"})
    assert outlook(match).united


def test_it_leaves_the_ship_that_leads_the_way():
    match = position({"ships": line("C7 D7 D8 D9 D10")}, known=CHANNEL)
    assert match.legal(0).offers("move_ship")
    assert choose(match) == END_TURN


def test_a_spare_ship_lifts_the_fog_once_the_team_is_united():
    match = united({"ships": [*line(CROSSING), *line("D10 E10"), "C7-C8"]}, **HEMMED_IN)
    assert move(match).verb == "move_ship"
    assert "discover" in [event.kind for event in match.events]


# New land and gold


def test_it_explores_when_it_has_nowhere_to_settle():
    match = united({"hand": {"timber": 2, "fleece": 2}}, **HEMMED_IN)
    assert verbs([move(match), move(match)]) == ["build_ship", "build_ship"]
    assert "discover" in [event.kind for event in match.events]


def test_it_settles_gold_for_the_island_point():
    own = {"ships": line("C7 D7 D8 D9"), "roads": line("C7 C6 C5"), "hand": SETTLEMENT}
    match = position(own, known={"2,3": "sea", "3,2": "gold:9"})
    assert Move("build_settlement", {"corner": "D9"}) in turn(match)
    assert match.view(0)["founders"][0]["island_point"]


def test_it_picks_gold_for_its_plan():
    own = {"settlements": ["C7", "D9"], "hand": CITY | {"ore": 2}}
    known = {"2,3": "sea", "3,2": "gold:11"}
    match = position(own, known=known, phase="opening", next_rolls=[[5, 6]])
    match.act(0, "roll")
    move(match)
    assert match.view(0)["hand"]["ore"] == 3


# The raider and the pirate

RIVAL_FLEET = {"settlements": ["G14"], "ships": line("G14 G13 G12"), "hand": {"ore": 2}}


def test_the_pirate_robs_a_rival_that_the_raider_cannot_reach():
    match = after_a_seven({}, east=RIVAL_FLEET)
    assert move(match).verb == "move_pirate"
    assert match.view(0)["hand"]["ore"] == 1


def test_a_ship_with_goods_is_robbed_before_a_narrow_leader_with_none_is_blocked():
    match = after_a_seven({}, west={"settlements": ["A1", "A3"]}, east=RIVAL_FLEET)
    assert move(match).verb == "move_pirate"
    assert match.view(0)["hand"]["ore"] == 1


def test_the_pirate_goes_to_the_rim_to_rob_an_outer_ship():
    rival = {"settlements": ["H19"], "ships": line("H19 H20"), "hand": {"ore": 2}}
    match = after_a_seven({}, east=rival)
    assert move(match) == Move("move_pirate", {"tile": "5,7"})
    assert match.view(0)["hand"]["ore"] == 1


def test_the_pirate_keeps_off_the_partner():
    partner = {"settlements": ["F14"], "ships": line("F14 F13")}
    rival = RIVAL_FLEET | {"settlements": ["G13"], "ships": line("G13 G12")}
    for seed in range(5):
        match = after_a_seven({}, partner=partner, east=rival)
        sight = Sight(0, match.legal(0), match.view(0), ())
        chosen = match.game.bot("casual")(Random(seed)).choose(sight)
        assert chosen == Move("move_pirate", {"tile": "2,6"})


def test_the_raider_spares_the_partners_outpost():
    rival = {"cities": ["C4"], "hand": {"ore": 1}}
    assert choose(after_a_seven({}, west=rival)).args == {"tile": "1,1"}
    outpost = {"settlements": ["D16", "B5"]}
    assert choose(after_a_seven({}, partner=outpost, west=rival)).args == {"tile": "0,1"}


def test_a_patrol_drives_the_pirate_off_its_course():
    own = {"ships": line("C7 D7 D8"), "cards": ["patrol"]}
    rival = {"cities": ["C4"], "hand": {"ore": 1}}
    match = position(own, west=rival, pirate="2,2", phase="opening")
    assert verbs([move(match), move(match)]) == ["play_card", "move_pirate"]


# The team


def test_it_spends_the_shared_hand():
    assert "build_city" in verbs(turn(united({"hand": {"ore": 3}}, {"hand": {"grain": 2}})))


def test_it_plays_the_partners_card():
    match = united({"hand": {"ore": 3}}, {"cards": ["harvest"]})
    assert choose(match) == Move("play_card", {"card": "harvest"})


def test_it_knows_that_a_team_hand_is_safe_up_to_fourteen():
    assert outlook(united({})).safe_hand == 14
    assert outlook(position({})).safe_hand == 7


def test_it_leaves_the_last_settlement_for_its_partner():
    corners = ["A1", "A3", "A5", "A7", "A9", "C1", "C3", "C7"]
    own = {"settlements": corners, "roads": line("C7 C6 C5"), "hand": SETTLEMENT}
    match = position(own)
    assert match.legal(0).offers("build_settlement")
    assert "build_settlement" not in verbs(turn(match))


NEARLY_THERE = {"cities": ["A1", "A3", "A5", "A7"], "settlements": ["C7"]}
RICH_PARTNER = {"cities": ["H14", "H16", "H18", "H20"], "cards": ["charter"]}


def test_it_counts_toward_the_teams_target():
    match = united(NEARLY_THERE, RICH_PARTNER)
    assert outlook(match).points_needed == 22 - (9 + 2) - (9 + 1) - 1


def test_it_unites_before_all_else_when_that_wins():
    own = NEARLY_THERE | {"ships": line(CROSSING)[:-1], "hand": {"timber": 1, "ore": 4, "grain": 2}}
    partner = RICH_PARTNER | {"settlements": ["D16", "F20"]}
    match = position(own, partner, known=CHANNEL, longest_route=0)
    assert verbs(turn(match)) == ["bank_trade", "build_ship"]
    assert match.result["winners"] == [0, 2]


def test_it_declines_every_offer():
    match = position({"hand": {"clay": 1}}, west={"hand": {"ore": 3}}, turn=1)
    match.act(1, "offer", {"give": {"ore": 3}, "get": {"clay": 1}})
    assert choose(match) == Move("decline")


# Whole games


def arena(capsys, words):
    assert main(["arena", "reunion", *words.split(), "--seed", "1", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_casual_teams_unite_and_win_by_points(capsys):
    options = "--option discoveryReward=true --option shuffleHarbours=true"
    report = arena(capsys, f"--bots {','.join(['casual'] * 6)} --games 1 {options}")
    assert report["milestones"] == {"points": 1, "deadlock": 0, "union": 1}


def test_a_casual_team_beats_a_random_one(capsys):
    assert arena(capsys, "--bots casual,random,casual,random --games 2")["wins"] == [2, 0, 2, 0]
