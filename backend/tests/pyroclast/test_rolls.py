"""The turn, harvests and sevens."""

import pytest

from tests.colony.helpers import assert_refused, log, public, seen, verbs
from tests.pyroclast.helpers import (
    AGNES,
    AWAY,
    BRAM,
    DOT,
    EAST,
    ELI,
    RICH,
    RIVERS,
    build,
    corner,
    erupted,
    founder,
    hands,
    in_action,
    in_opening,
    kinds,
    next_turn,
    offered,
    play,
    raid,
    raids,
    rolled,
    shown,
)


@pytest.mark.rule("P4", "P33", "P34", "P36", "D3", "D7")
def test_a_turn_is_a_roll_then_actions_and_passes_clockwise():
    match = in_opening(founder("village B10", cards="knight", **RICH), rolls=[3] * 5)
    assert verbs(match, AGNES) == {"roll", "play_card", "release", "set_orders"}
    assert_refused(match, AGNES, "buy_card", because="Roll first")
    match.act(AGNES, "roll")
    assert verbs(match, AGNES) >= {"build_road", "buy_card", "play_card", "exchange", "offer"}
    assert_refused(match, AGNES, "roll", because="not possible now")
    assert_refused(match, BRAM, "end_turn", because="not your turn")
    turns = []
    for _ in range(4):
        next_turn(match)
        turns.append([shown(match, key) for key in ("turn", "turns", "round")])
    assert turns == [[BRAM, 2, 1], [DOT, 3, 1], [ELI, 4, 1], [AGNES, 5, 2]]


@pytest.mark.rule("P35")
@pytest.mark.parametrize("total", range(2, 13))
def test_what_each_total_brings(total):
    match = rolled(total, founder(AWAY), luck=[EAST])
    assert kinds(match)[1:] == {2: ["eruption"], 7: [], 12: ["eruption"]}.get(total, ["earn"])
    assert shown(match, "step") == ("seven_raid" if total == 7 else "action")


@pytest.mark.rule("P33", "P69")
@pytest.mark.parametrize(
    ("left", "gold"), [("road D9 D10; keep 1,0", 1), ("sloop S2", 0), ("village D9", 0)]
)
def test_a_founder_with_no_settlement_and_no_vessel_starts_with_a_gold(left, gold):
    assert in_opening(founder(left)).view(AGNES)["hand"]["gold"] == gold


@pytest.mark.rule("P37", "P150", "D16")
@pytest.mark.parametrize("start", [in_opening, in_action])
def test_anyone_may_release_fish_while_the_active_founder_thinks(start):
    match = start(founder(AWAY), founder(fish=3, ore=1))
    assert (offered(match, "release", BRAM), match.waiting) == ({1, 2, 3}, [AGNES])
    match.act(BRAM, "release", {"fish": 2})
    assert (hands(match)[BRAM], log(match)) == ({"ore": 1, "fish": 1}, ["Bram released 2 Fish."])


@pytest.mark.rule("P37")
def test_fish_cannot_be_released_once_a_seven_is_rolled():
    assert verbs(rolled(7, founder(AWAY), founder(fish=8)), BRAM) == {"discard"}


@pytest.mark.rule("P37", "P149", "D16")
def test_a_standing_order_releases_fish_down_to_seven_goods_before_each_roll():
    others = founder(fish=6, ore=4), founder(fish=1, ore=9), founder(fish=9)
    match = in_opening(founder(AWAY, fish=7), *others, rolls=[7])
    before = match.view(ELI)
    for seat in (AGNES, BRAM, DOT):
        match.act(seat, "set_orders", {"orders": ["release_fish"]})
        assert (match.view(ELI), match.events) == (before, [])
    match.act(AGNES, "roll")
    assert hands(match) == [{"fish": 7}, {"ore": 4, "fish": 3}, {"ore": 9}, {"fish": 9}]
    assert match.waiting == [DOT, ELI]


@pytest.mark.rule("P37")
def test_standing_orders_survive_an_undo():
    match = in_action(founder(AWAY, **RICH))
    earlier = match.copy()
    build(match, "road", "C3-C4")
    match.act(AGNES, "set_orders", {"orders": ["always_pass"]})
    assert match.rewound(earlier, AGNES).view(AGNES)["orders"] == ["always_pass"]


@pytest.mark.rule("P38", "P48")
@pytest.mark.parametrize(("lava", "good"), [([], "timber"), (["1,0"], "gold")])
def test_a_tile_pays_by_level_and_lava_pays_gold(lava, good):
    founders = founder("village D9"), founder("city D11"), founder("capital E10")
    assert hands(rolled(10, *founders, lava=lava)) == [{good: 1}, {good: 2}, {good: 3}, {}]
    assert hands(rolled(10, *founders, lava=lava, raider="1,0")) == [{}] * 4


def short_of_ore(**rest):
    """A 4 owes Agnes 2 Ore and Dot 3, and the bank has 3."""
    others = founder(ore=20, timber=20), founder("capital F11"), founder("village H1", ore=7)
    return rolled(4, founder("city E11"), *others, **rest)


@pytest.mark.rule("P5", "P38", "P39")
def test_a_short_bank_pays_in_turn_order():
    match = short_of_ore(turn=DOT, options={"bankPanic": False})
    assert (hands(match)[AGNES], hands(match)[DOT]) == ({}, {"ore": 3})
    assert shown(match, "step") == "action"


@pytest.mark.rule("P39", "P128", "D6", "E3")
def test_a_panic_runs_a_seven_and_then_meets_what_claims_it_can():
    match = short_of_ore()
    assert (hands(match)[AGNES], hands(match)[DOT]) == ({"ore": 2}, {"ore": 1})
    match.act(DOT, "panic")
    match.act(BRAM, "discard", {"goods": {"timber": 19, "ore": 1}})
    raid(match, "0,0", seat=DOT)
    assert (hands(match)[DOT], hands(match)[ELI]) == ({"ore": 2}, {"ore": 7, "fish": 2})
    assert (shown(match, "step"), match.waiting) == ("action", [AGNES])


@pytest.mark.rule("P39", "D6")
def test_those_left_short_are_asked_in_turn_order_until_one_panics():
    founders = founder("city E11"), founder("village F9"), founder("city F11"), founder(ore=30)
    match = rolled(4, *founders, turn=BRAM)
    match.act(BRAM, "stay_calm")
    calm = match.copy()
    calm.act(DOT, "stay_calm")
    calm.act(AGNES, "stay_calm")
    assert (shown(calm, "step"), hands(calm)[:ELI]) == ("action", [{}, {}, {}])
    match.act(DOT, "panic")
    match.act(ELI, "discard", {"goods": {"ore": 15}})
    raid(match, "0,0", seat=DOT)
    assert (shown(match, "step"), hands(match)[:ELI]) == (
        "action",
        [{"ore": 2}, {"ore": 1}, {"ore": 2}],
    )


@pytest.mark.rule("P5", "P39", "P44", "P45")
def test_no_other_shortage_causes_a_panic():
    match = erupted(EAST, founder("city D7"), founder(gold=19))
    assert (shown(match, "step"), hands(match)[AGNES]) == ("action", {"gold": 1})
    founders = founder("village D15"), founder("village H1", cards="fast_food"), founder(fish=47)
    match = play(in_opening(*founders, turn=BRAM), "fast_food", "feast", BRAM)
    assert (shown(match, "step"), [hand["fish"] for hand in hands(match)[:DOT]]) == (
        "opening",
        [1, 2],
    )


@pytest.mark.rule("P1", "P40", "P150", "D4")
def test_everyone_over_seven_discards_half_at_once_and_in_private():
    agnes = founder(AWAY, ore=7, cards="knight knight")
    match = rolled(7, agnes, founder(fish=4, gold=4), founder(clay=9))
    assert match.waiting == [BRAM, DOT]
    assert_refused(match, DOT, "discard", {"goods": {"clay": 5}}, because="exactly 4")
    match.act(DOT, "discard", {"goods": {"clay": 4}})
    assert (public(match, "goods_count"), match.events) == ([7, 8, 9, 0], [])
    match.act(BRAM, "discard", {"goods": {"fish": 1, "gold": 3}})
    assert hands(match) == [{"ore": 7}, {"fish": 3, "gold": 1}, {"clay": 5}, {}]
    assert log(match, DOT) == ["Bram discarded 4 goods.", "You discarded 4 Clay."]


@pytest.mark.rule("P41", "P63", "D5")
def test_a_land_raid_goes_to_another_unfortified_tile_and_must_name_a_victim_there():
    founders = founder("village D7"), founder("village D9; keep 1,-1"), founder("village E11")
    match = rolled(7, *founders, raider="2,0", lava=["1,0"])
    found = raids(match)
    assert (found[BRAM], found[DOT]) == ({"0,0", "1,0"}, {"1,0", "1,1"})
    assert (set(found), len(found[None]), "-1,0" in found[None]) == ({BRAM, DOT, None}, 32, True)
    for cell in ("1,-1", "2,0"):
        assert_refused(match, AGNES, "raid", {"cell": cell, "victim": BRAM}, because="must move")
    assert_refused(match, AGNES, "raid", {"cell": "1,0", "victim": None}, because="that victim")


@pytest.mark.rule("P6", "P41", "P128", "P150")
def test_a_seven_takes_one_good_blind_and_nobody_can_react():
    bram = founder("village D9", cards="king", ore=2, gold=1)
    match = raid(rolled(7, founder(AWAY), bram, luck=["gold"]), "1,0", BRAM)
    assert match.chance.bags == [{"ore": 2, "gold": 1}]
    assert (hands(match)[:DOT], shown(match, "step")) == ([{"gold": 1}, {"ore": 2}], "action")
    told = [any("goods" in event for event in seen(match, seat)) for seat in (0, 1, 2, None)]
    assert told == [True, True, False, False]


@pytest.mark.rule("P40", "P42", "P63")
def test_a_captain_in_court_lets_a_seven_raid_a_harbour():
    bram = founder("village D14 H6; keep S9", ore=2)
    assert "S3" not in raids(rolled(7, founder("village B10", cards="nelson"), bram))[BRAM]
    match = rolled(7, founder("village B10", court="fishy_captain"), bram, raider="S5")
    harbours = {victim: {c for c in cells if c[0] == "S"} for victim, cells in raids(match).items()}
    assert harbours == {BRAM: {"S3"}, None: {f"S{n}" for n in (1, 7, 11, 13, 15, 17, 19, 21, 23)}}
    raid(match, "S3", BRAM)
    assert (hands(match)[AGNES], shown(match, "raider")) == ({"ore": 1, "fish": 1}, "S3")


@pytest.mark.rule("P40", "P43", "P44", "E2")
@pytest.mark.parametrize(("cell", "catch"), [("0,0", 5), ("S3", 2)])
def test_the_catch_comes_after_the_discards_and_the_raid(cell, catch):
    bram = founder(f"city {corner('S3 S4 3,0')}; sloop S3 S3; bridge D15 E15", grain=8, fish=3)
    match = rolled(7, founder(AWAY, court="sea_captain"), bram)
    match.act(BRAM, "discard", {"goods": {"grain": 2, "fish": 3}})
    assert hands(raid(match, cell))[BRAM] == {"grain": 6, "fish": catch}


@pytest.mark.rule("P26", "P44", "P78")
def test_a_vessel_on_a_raided_river_fishes_and_one_in_distress_does_not():
    fleet = founder("flagship S2; distressed frigate S6; sloop 2,0")
    assert public(in_action(fleet, raider="2,0", **RIVERS), "catch")[AGNES] == 2
