"""Shots, fights, captures, munitions and Phoenix rubble."""

import pytest

from tests.colony.helpers import assert_refused, log, public, verbs
from tests.pyroclast.helpers import (
    AGNES,
    BRAM,
    DOT,
    ELI,
    RICH,
    build,
    choices,
    corner,
    fire,
    founder,
    hands,
    in_action,
    in_opening,
    kinds,
    next_turn,
    number,
    offered,
    open_fire,
    order,
    outlook,
    pair,
    phoenixes,
    piece,
    pieces,
    play,
    react,
    reloaded,
    rubble,
    shown,
    stores,
    targets,
    worded,
)

MISS, HIT = 1, 6
HOLDS = {"hold_fire", "stand_down"}
# By sort of piece: same hex, zone one, zone two and out of range, from S3.
AFLOAT = ("S3", "S4", "S5", "S6")
COAST = ("D14 D15", "E14 E15", "F12 F13", "F12 G11")
CORNERS = ("D14", "D13", "E11", "D9")
CELLS = ("S3", "3,0", "2,0", "1,0")


def shot(gun, target, *dice, bram="", agnes="", **hand):
    """Agnes has opened fire with one volley on a piece of Bram's."""
    match = in_action(founder(f"{gun}; {agnes}", ore=9, **hand), founder(f"{bram}; {target}"))
    return fire(open_fire(match, gun, target), gun, target, *dice)


def siege(*others, agnes="", ore=9, **rest):
    """Agnes's Castle has missed Bram's City and held, so that the first melee round begins."""
    others = others or [founder("city D11; keep 2,0", ore=9)]
    match = in_action(founder(f"castle 1,0; {agnes}", ore=ore), *others, **rest)
    fire(open_fire(match, "castle 1,0", "city D11"), "castle 1,0", "city D11", MISS)
    match.act(AGNES, "hold_fire")
    return match


def ending(match):
    """Why the latest move ended the fight."""
    assert shown(match, "fight") is None
    (event,) = [event for event in match.events if event.kind == "fight_over"]
    return event.facts["cause"]


def rates(match):
    return {each.args["rate"] for each in choices(match, "exchange")}


# Range and dice


@pytest.mark.rule("P90", "P91")
@pytest.mark.parametrize(
    ("kind", "sites", "needs", "after"),
    [
        ("sloop", AFLOAT, (2, 4, 6), "destroyed"),
        ("schooner", AFLOAT, (3, 5, 6), "defeated"),
        ("frigate", AFLOAT, (4, 5, 6), "schooner"),
        ("flagship", AFLOAT, (4, 5, 6), "frigate"),
        ("road", COAST, (3, 5, 6), "destroyed"),
        ("bridge", COAST, (3, 5, 6), "destroyed"),
        ("village", CORNERS, (4, 5, 6), "defeated"),
        ("city", CORNERS, (3, 5, 6), "village"),
        ("capital", CORNERS, (3, 5, 6), "city"),
        ("keep", CELLS, (4, 5, 6), "destroyed"),
        ("castle", CELLS, (5, 6, 6), "keep"),
        ("palace", CELLS, (5, 6, 6), "castle"),
    ],
)
def test_what_a_shot_needs_and_does(kind, sites, needs, after):
    for site, least in zip(sites, needs, strict=False):
        gun = "keep S3" if kind == "frigate" else "frigate S3"
        match = in_action(founder(gun, ore=2), founder(f"{kind} {site}"))
        (target,) = pieces(match, BRAM)
        fire(open_fire(match, gun, target), gun, target, least - 1)
        assert (pieces(match, BRAM), shown(match, "step")) == ([target], "volley")
        fire(match, gun, target, least)
        left = {"destroyed": [], "defeated": [target]}.get(after, [f"{after} {site}"])
        assert (pieces(match, BRAM), shown(match, "step") == "capture") == (
            left,
            after == "defeated",
        )
    beyond = in_action(founder("frigate S3", ore=2), founder(f"{kind} {sites[3]}"))
    assert_refused(beyond, AGNES, "open_fire", because="No opposing piece is within two cells")


@pytest.mark.rule("P90", "E12")
def test_distances_from_a_keep_and_how_they_are_told():
    near, far = corner("1,0 2,0 2,-1"), corner("3,0 3,-1 S3")
    bram = founder(f"city {near}; road D11 D12; village {far}; sloop S3; palace 2,0")
    (choice,) = worded(in_action(founder("keep 1,0; road D9 D10", ore=1), bram), "open_fire")
    assert choice["label"] == "Open fire from your Keep at 1,0"
    assert {each["label"]: each["preview"] for each in choice["fields"][0]["options"]} == {
        "Bram's City at D11: same hex, hit on 3 or more (67%), down to a Village": {"needs": 3},
        "Bram's road on D11-D12: zone one, hit on 5 or more (33%), destroyed": {"needs": 5},
        "Bram's Palace at 2,0: zone one, hit on 6 (17%), down to a Castle": {"needs": 6},
        "Bram's Village at D14: zone two, hit on 6 (17%), then yours for 2 food. "
        "Firing bans you from S3, unless you own it": {"needs": 6},
    }


@pytest.mark.rule("P57", "P88", "P92")
@pytest.mark.parametrize(
    ("gun", "cannons"),
    [("keep S3", 1), ("castle S3", 2), ("palace S3", 3), ("frigate S3", 1), ("flagship S3", 2)],
)
def test_a_volley_has_a_paid_shot_for_up_to_each_cannon(gun, cannons):
    match = in_action(founder(gun, ore=5, cannonball=1), founder("road D14 D15"))
    args = pair(open_fire(match, gun, "road D14-D15"), gun, "road D14-D15")
    allowed = f"1 to {cannons} shots" if cannons > 1 else "fires 1 shot,"
    for shots in ({}, {"ore": cannons + 1}, {"cannonball": 2}, {"ore": cannons, "cannonball": 1}):
        assert_refused(match, AGNES, "fire", args | {"shots": shots}, because=allowed)
    match.chance.outcomes += [MISS] * cannons
    match.act(AGNES, "fire", args | {"shots": {"cannonball": 1, "ore": cannons - 1}})
    assert (match.chance.outcomes, stores(match)[AGNES]) == ([], {})
    assert (hands(match)[AGNES], match.state.bank["ore"]) == ({"ore": 6 - cannons}, 24 + cannons)


@pytest.mark.rule("P78", "P88", "P93", "P126")
def test_only_an_armed_piece_that_can_be_loaded_opens_fire_and_only_after_the_roll():
    bram = founder("village D14")
    for agnes, because in (
        (founder("schooner S3; distressed frigate S3; capital D12", ore=1), "fortification or"),
        (founder("frigate S3", gold=9), "an Ore or a cannonball"),
    ):
        assert_refused(in_action(agnes, bram), AGNES, "open_fire", because=because)
    agnes = founder("frigate S3; sloop S4; road D13 D14", cards="ewe", cannonball=1)
    assert_refused(in_opening(agnes, bram), AGNES, "open_fire", because="Roll first")
    match = in_action(agnes, bram)
    for gun, target, because in (
        ("sloop S4", "village D14", "Only your own fortification"),
        ("frigate S3", "road D13-D14", "an opponent's piece"),
    ):
        assert_refused(match, AGNES, "open_fire", pair(match, gun, target), because=because)
    assert_refused(play(match, "ewe"), AGNES, "open_fire", because="locked")


@pytest.mark.rule("P54")
def test_rubble_is_no_target():
    assert not choices(in_action(founder("keep 1,0", ore=1), founder(rubble="D9")), "open_fire")


@pytest.mark.rule("P92")
def test_all_dice_are_read_against_the_row_before_the_volley_and_spare_hits_are_wasted():
    assert pieces(shot("palace 1,0", "castle 2,0", 6, 5, 5), BRAM) == ["keep 2,0"]
    assert pieces(shot("palace 1,0", "capital D9", 3, 2, 3), BRAM) == ["village D9"]
    match = shot("palace 1,0", "keep 2,0", 6, 6, 6, bram="road D11 D12")
    assert (pieces(match, BRAM), hands(match)[AGNES]) == (["road D11-D12"], {"ore": 6})
    assert log(match) == [
        "Agnes's Palace at 1,0 fired on Bram's Keep at 2,0, needing 5, and rolled 6, 6 and 6. "
        "3 hits: it is destroyed.",
        "The fight is over: its target has fallen.",
    ]


# Opening fire


@pytest.mark.rule("P93", "P127", "P129", "P133", "E21")
def test_a_blocked_lead_pays_nothing_but_has_had_its_use():
    agnes = founder("keep 1,0 2,0", ore=3, cannonball=1)
    bram, eli = founder("capital D11; city H1; village H5", cards="king"), founder("city A1 A5")
    match = in_action(agnes, bram, founder(cards="zen_master"), eli)
    open_fire(match, "keep 1,0", "capital D11")
    assert log(match, BRAM) == ["Agnes aimed the Keep at 1,0 at your Capital at D11."]
    assert match.decision(BRAM)["prompt"] == "Agnes's Keep opens fire on your Capital. React?"
    quiet = react(reloaded(match), dot="zen_master")
    assert (hands(quiet), shown(quiet, "fight")) == ([{}, {}, {}, {"ore": 3}], None)
    react(match, bram="king", dot="zen_master")
    assert public(match, "cards_count") == [0, 0, 1, 0]
    match.act(BRAM, "raid", {"cell": "0,0", "victim": AGNES})
    react(match)
    args = pair(match, "keep 1,0", "capital D11")
    assert_refused(match, AGNES, "open_fire", args, because="opens fire once a turn")
    assert targets(match, "open_fire", "keep 2,0") == {"capital D11"}


@pytest.mark.rule("P123", "P127", "P128")
def test_opening_fire_is_no_raid_and_no_knights_and_melee_volleys_are_no_attack():
    cards = "knight brunor king queen princess prince zen_master go_fish"
    agnes = founder("keep 1,0", cards="king", ore=3)
    match = in_action(agnes, founder("city D11; keep 2,0", cards=cards, ore=1))
    open_fire(match, "keep 1,0", "city D11")
    assert offered(match, "react", BRAM) == {"king", "queen", "zen_master"}
    fire(react(match), "keep 1,0", "city D11", MISS).act(AGNES, "hold_fire")
    fire(match, "keep 2,0", "keep 1,0", MISS)
    assert (kinds(match), shown(match, "step")) == (["volley"], "volley")


@pytest.mark.rule("P93")
def test_a_piece_leads_again_in_its_owners_next_turn():
    match = in_action(founder("keep 1,0", ore=2), founder("road D9 D10 D11"), seats=2, rolls=[3, 3])
    fire(open_fire(match, "keep 1,0", "road D9-D10"), "keep 1,0", "road D9-D10", HIT)
    assert_refused(match, AGNES, "open_fire", because="once a turn")
    next_turn(match)
    next_turn(match)
    assert targets(match, "open_fire", "keep 1,0") == {"road D10-D11"}


@pytest.mark.rule("P94", "D10")
def test_the_lead_must_fire_once_and_may_fire_twice_before_anyone_else():
    agnes, bram = founder("keep 1,0 2,-1", ore=3), founder("city D11; keep 2,0", ore=1)
    match = open_fire(in_action(agnes, bram), "keep 1,0", "city D11")
    assert (verbs(match, AGNES), match.decision(AGNES)["prompt"]) == (
        {"fire", "offer"},
        "First strike: fire",
    )
    for gun, target in (("keep 2,-1", "city D11"), ("keep 1,0", "keep 2,0")):
        args = pair(match, gun, target) | {"shots": {"ore": 1}}
        assert_refused(match, AGNES, "fire", args, because="only the lead fires")
    fire(match, "keep 1,0", "city D11", MISS)
    assert (match.waiting, verbs(match, AGNES)) == ([AGNES], {"fire", "offer", *HOLDS})
    fire(match, "keep 1,0", "city D11", MISS)
    assert (match.waiting, match.decision(BRAM)["prompt"]) == (
        [BRAM],
        "Melee round 1: fire or hold",
    )


@pytest.mark.rule("P88", "P94")
def test_an_attacker_who_trades_the_ore_away_ends_the_fight_unfired():
    match = in_action(founder("keep 1,0", ore=4), founder("city D11; keep 2,0", ore=1))
    open_fire(match, "keep 1,0", "city D11")
    match.act(AGNES, "exchange", {"rate": "X1", "give": "ore", "get": "fish"})
    assert_refused(match, AGNES, "fire", because="an Ore or a cannonball")
    match.act(AGNES, "hold_fire")
    assert (ending(match), shown(match, "step")) == ("unfired", "action")
    assert log(match)[-1] == "The fight is over: the first shot could not be paid for."


# The melee


@pytest.mark.rule("P95", "P151", "D10")
def test_the_defender_acts_first_then_the_rest_in_turn_order_and_the_attacker_last():
    bram, eli = founder("keep 2,-1", ore=2), founder("keep 1,1")
    match, asked = siege(bram, founder("city D11; keep 2,0"), eli), []
    for _ in range(8):
        (seat,) = match.waiting
        asked.append(seat)
        if seat == BRAM:
            fire(match, "keep 2,-1", "castle 1,0", MISS)
        else:
            match.act(seat, "hold_fire")
    assert asked == [DOT, BRAM, ELI, AGNES] * 2


@pytest.mark.rule("P95")
def test_each_armed_piece_fires_one_volley_a_round():
    match = siege(founder("city D11; keep 2,0 2,-1", ore=9), agnes="keep 1,1")
    fire(match, "keep 2,0", "castle 1,0", MISS)
    args = pair(match, "keep 2,0", "castle 1,0") | {"shots": {"ore": 1}}
    assert_refused(match, BRAM, "fire", args, because="one volley in a melee round")
    fire(match, "keep 2,-1", "castle 1,0", MISS)
    fire(match, "keep 1,1", "city D11", MISS)
    fire(match, "castle 1,0", "keep 2,0", MISS, MISS)
    assert (shown(match, "fight")["round"], len(choices(match, "fire", BRAM))) == (2, 2)


def test_a_volleys_choice_names_its_gun_apart_from_its_label():
    match = siege(founder("city D11; keep 2,0; frigate S4 S4", ore=1), agnes="keep 3,0")
    match.act(BRAM, "hold_fire")
    fire(match, "keep 3,0", "city D11", MISS).act(AGNES, "hold_fire")
    assert [each["preview"] for each in worded(match, "fire", BRAM)] == [
        {"gun": gun} for gun in ("Keep at 2,0", "Frigate 1 at S4", "Frigate 2 at S4")
    ]


@pytest.mark.rule("P96")
def test_anyone_may_aim_at_the_target_or_at_what_has_fired_if_in_range_and_not_their_own():
    bram = founder("city D11; keep 2,0 2,-1", ore=9)
    dot = founder("keep 1,1; frigate S4", ore=9)
    match = siege(bram, dot, founder("keep -3,0", ore=1), agnes="keep 0,1")
    assert targets(match, "fire", "keep 2,0", BRAM) == {"castle 1,0"}
    args = pair(match, "keep 2,0", "keep 0,1") | {"shots": {"ore": 1}}
    assert_refused(match, BRAM, "fire", args, because="a piece that has fired")
    fire(match, "keep 2,0", "castle 1,0", MISS).act(BRAM, "hold_fire")
    assert targets(match, "fire", "keep 1,1", DOT) == {"castle 1,0", "city D11", "keep 2,0"}
    assert targets(match, "fire", "frigate S4", DOT) == {"city D11", "keep 2,0"}
    fire(match, "keep 1,1", "keep 2,0", HIT).act(DOT, "hold_fire")
    assert match.waiting == [AGNES]
    assert targets(match, "fire", "keep 0,1") == {"city D11", "keep 1,1"}


@pytest.mark.rule("P149", "P151")
def test_a_founder_with_a_gun_in_range_is_asked_alike_with_or_without_ore():
    loaded, empty = (siege(founder("city D11; keep 2,0", **{good: 2})) for good in ("ore", "clay"))
    assert outlook(loaded, AGNES, DOT, None) == outlook(empty, AGNES, DOT, None)
    assert (verbs(loaded, BRAM), verbs(empty, BRAM)) == ({"fire", *HOLDS}, HOLDS)
    assert_refused(empty, BRAM, "fire", because="an Ore or a cannonball")


@pytest.mark.rule("P95", "P126")
def test_those_who_are_locked_or_stood_down_are_not_asked():
    match = siege(founder("city D11; keep 2,0", ore=9), founder("keep 1,1", ore=9))
    match.state.founders[DOT].locked = True
    match.act(BRAM, "stand_down")
    assert (log(match), match.waiting) == (["Bram stood down for the rest of the fight."], [AGNES])
    fire(match, "castle 1,0", "city D11", MISS)
    assert (shown(match, "fight")["round"], match.waiting) == (2, [AGNES])


@pytest.mark.rule("P97", "P147")
def test_the_attacker_may_trade_goods_before_a_volley_and_the_others_only_answer():
    agnes = founder("keep 1,0", court="king", ore=1, gold=2)
    match = in_action(agnes, founder("city D11; keep 2,0", gold=1), founder(ore=1))
    match.act(BRAM, "offer", {"to": AGNES, "give": {"gold": 1}, "get": {}})
    fire(open_fire(match, "keep 1,0", "city D11"), "keep 1,0", "city D11", MISS)
    assert (shown(match, "offers"), list(match.prompted)) == ([], [AGNES])
    match.act(AGNES, "exchange", {"rate": "X2", "give": "gold", "get": "ore"})
    fire(match, "keep 1,0", "city D11", MISS)
    assert verbs(match, BRAM) == HOLDS
    match.act(BRAM, "hold_fire")
    pact = {"to": DOT, "give": {"leader:king": 1}, "get": {"ore": 1}}
    assert_refused(match, AGNES, "offer", pact, because="not on offer")
    match.act(AGNES, "offer", {"to": "all", "give": {"gold": 1}, "get": {"ore": 1}})
    match = reloaded(match)
    assert (match.waiting, verbs(match, DOT)) == ([AGNES], {"accept", "decline"})
    match.act(DOT, "accept", {"seat": AGNES})
    assert match.state.now.actions == 3
    assert pieces(fire(match, "keep 1,0", "city D11", HIT), BRAM)[0] == "village D11"


@pytest.mark.rule("P97")
@pytest.mark.parametrize("verb", ["fire", "hold_fire", "stand_down"])
def test_the_attackers_offer_lapses_when_they_fire_or_hold(verb):
    match = siege(founder("city D11"))
    match.act(AGNES, "offer", {"to": DOT, "give": {"ore": 1}, "get": {}})
    if verb == "fire":
        fire(match, "castle 1,0", "city D11", MISS)
    else:
        match.act(AGNES, verb)
    assert (shown(match, "offers"), log(match)[0]) == ([], "Agnes's offer lapsed.")


@pytest.mark.rule("P147")
def test_after_200_actions_a_fight_is_finished_without_trading():
    match = siege(founder("city D11"))
    match.state.note(actions=199)
    match.act(AGNES, "exchange", {"rate": "X1", "give": "ore", "get": "fish"})
    assert verbs(match, AGNES) == {"fire", *HOLDS}


# The end of a fight


@pytest.mark.rule("P98", "E14")
def test_a_fight_ends_at_once_when_the_lead_is_disarmed():
    bram, dot = founder("keep 3,0", ore=1), founder("castle 3,-1", ore=2)
    match = open_fire(in_action(founder("frigate S4", ore=3), bram, dot), "frigate S4", "keep 3,0")
    fire(fire(match, "frigate S4", "keep 3,0", 4), "frigate S4", "keep 3,0", 2)
    assert log(match)[0].endswith("needing 5, and rolled 2. No hit.")
    fire(match, "keep 3,0", "frigate S4", 5)
    assert (ending(match), pieces(match, AGNES), match.waiting) == (
        "lead",
        ["schooner S4"],
        [AGNES],
    )
    assert log(match, AGNES) == [
        "Bram's Keep at 3,0 fired on your Frigate at S4, needing 5, and rolled 5. "
        "1 hit: it is now a Schooner.",
        "The fight is over: the piece that began it can no longer fire.",
    ]


@pytest.mark.rule("P98")
def test_demotion_ends_nothing_while_the_lead_is_armed_but_its_destruction_does():
    match = fire(siege(), "keep 2,0", "castle 1,0", HIT)
    fire(match, "keep 1,0", "city D11", HIT)
    assert (shown(match, "fight")["round"], pieces(match, BRAM)[0]) == (2, "village D11")
    assert ending(fire(match, "keep 2,0", "keep 1,0", HIT)) == "lead"


@pytest.mark.rule("P98")
def test_a_round_without_a_shot_ends_the_fight_even_for_an_undefended_target():
    match = siege(founder("city D11"))
    assert (match.waiting, shown(match, "fight")["round"]) == ([AGNES], 1)
    match.act(AGNES, "hold_fire")
    assert (ending(match), shown(match, "step")) == ("quiet", "action")


@pytest.mark.rule("P98", "D10")
def test_the_attacker_withdraws_instead_of_firing():
    match = fire(siege(), "keep 2,0", "castle 1,0", MISS)
    assert worded(match, "stand_down")[0]["label"] == "Withdraw"
    match.act(AGNES, "stand_down")
    assert (ending(match), log(match)[-1]) == ("withdrew", "The fight is over: Agnes withdrew.")


@pytest.mark.rule("P98")
@pytest.mark.parametrize("in_melee", [False, True])
def test_standing_down_after_a_volley_lets_the_others_answer_it(in_melee):
    agnes, bram = founder("keep 1,0 1,1", ore=9), founder("city D11; keep 2,0", ore=9)
    match = open_fire(in_action(agnes, bram), "keep 1,0", "city D11")
    fire(match, "keep 1,0", "city D11", MISS)
    if in_melee:
        match.act(AGNES, "hold_fire")
        match.act(BRAM, "hold_fire")
        fire(match, "keep 1,1", "city D11", MISS)
    assert worded(match, "stand_down")[0]["label"] == "Withdraw after the next round of fire"
    match.act(AGNES, "stand_down")
    assert ending(fire(reloaded(match), "keep 2,0", "keep 1,0", MISS)) == "withdrew"


@pytest.mark.rule("P98")
def test_a_fight_lasts_twenty_melee_rounds():
    match = siege(founder("city D11"), ore=22)
    for round_ in range(1, 21):
        assert shown(match, "fight")["round"] == round_
        fire(match, "castle 1,0", "city D11", MISS)
    assert ending(match) == "rounds"


# Captures and demotions


@pytest.mark.rule("P84", "P92", "P99", "D11", "E13")
def test_two_hits_take_a_city_and_its_harbour():
    match = reloaded(shot("flagship S3", "city D14", 3, 3, fish=1, grain=2))
    assert match.decision(AGNES)["prompt"] == "Capture Bram's Village at D14?"
    assert_refused(match, AGNES, "capture", {"goods": {"fish": 1}}, because="2 for a Village")
    match.act(AGNES, "capture", {"goods": {"fish": 1, "grain": 1}})
    assert log(match) == ["Agnes captured Bram's Village at D14, for 1 Grain and 1 Fish."]
    assert (pieces(match, AGNES), hands(match)[AGNES]) == (
        ["flagship S3", "village D14"],
        {"grain": 1, "ore": 7},
    )
    assert (public(match, "bans")[AGNES], rates(match) >= {"X4", "X5", "X6"}) == (["S3"], True)


@pytest.mark.rule("P7", "P67", "P99", "P143")
def test_a_captured_schooner_costs_one_food_and_is_exempt_with_a_new_voyage():
    prize = {"kind": "schooner", "site": "S3", "home": "S1", "tally": 2}
    bram = {"pieces": [prize], "court": ["knight"]}
    match = in_action(founder("frigate S4", ore=1, fleece=1), bram)
    fire(open_fire(match, "frigate S4", "schooner S3"), "frigate S4", "schooner S3", HIT)
    match.act(AGNES, "capture", {"goods": {"fleece": 1}})
    status = {"id": 2, "seat": AGNES, "exempt": True, "home": "S3", "tally": 0}
    assert (piece(match, "schooner S3").items() >= status.items(), hands(match)[AGNES]) == (
        True,
        {},
    )


@pytest.mark.rule("P99", "P101", "P151", "D11")
@pytest.mark.parametrize(
    ("target", "left", "told"),
    [
        ("schooner S4", {}, "Bram's Schooner at S4 sank."),
        (
            "village D14",
            {"D14": 13},
            "Bram's Village at D14 fell to rubble, and may be reborn in three rounds.",
        ),
    ],
)
def test_a_founder_with_no_food_is_asked_and_can_only_let_it_fall(target, left, told):
    match = shot("frigate S3", target, HIT)
    assert verbs(match, AGNES) == {"raze"}
    assert_refused(match, AGNES, "capture", because="1 food for a Schooner")
    match.act(AGNES, "raze")
    assert (pieces(match, BRAM), phoenixes(match), log(match)) == ([], left, [told])


@pytest.mark.rule("P57", "P99", "P114")
@pytest.mark.parametrize(
    ("held", "pirate", "target", "is_asked"),
    [
        ("schooner S8 S9 S10 S11", False, "schooner S4", False),
        ("schooner S8 S9 S10 S11", True, "schooner S4", True),
        ("village H1 H3 H5 H7 H9 G1", False, "village D14", False),
        ("", True, "village D13", False),
        ("", True, "village D14", True),
    ],
)
def test_limits_and_a_pirates_coast_forbid_a_capture(held, pirate, target, is_asked):
    match = in_action(founder(f"frigate S3; {held}", pirate=pirate, ore=1, fish=2), founder(target))
    (option,) = worded(match, "open_fire")[0]["fields"][0]["options"]
    assert ("then yours" in option["label"]) == is_asked
    fire(open_fire(match, "frigate S3", target), "frigate S3", target, HIT)
    assert (shown(match, "step"), pieces(match, BRAM)) == (
        ("capture", [target]) if is_asked else ("action", [])
    )


@pytest.mark.rule("P96", "P98", "P99")
def test_whoever_fires_the_shot_captures_and_only_the_targets_fall_ends_the_fight():
    bram = founder("city D11; frigate S3", ore=1)
    match = siege(bram, founder("castle 3,0", ore=4, fish=3), founder("keep 2,0", ore=1))
    match.act(DOT, "hold_fire")
    fire(match, "keep 2,0", "castle 1,0", MISS).act(AGNES, "hold_fire")
    fire(match, "frigate S3", "keep 2,0", MISS)
    match = reloaded(fire(match, "castle 3,0", "frigate S3", 5, 5))
    match.act(DOT, "capture", {"goods": {"fish": 1}})
    match.act(ELI, "hold_fire")
    match.act(AGNES, "hold_fire")
    assert ending(fire(match, "castle 3,0", "city D11", HIT, HIT)) == "target"
    match.act(DOT, "capture", {"goods": {"fish": 2}})
    assert pieces(match, DOT) == ["village D11", "schooner S3", "castle 3,0"]


@pytest.mark.rule("P100")
def test_a_demoted_settlement_may_exceed_the_limit_and_no_more_are_gained_meanwhile():
    bram = founder("village H1 H3 H5 H7 H9 G1; city D9", rubble="A1", **RICH)
    match = in_action(founder("keep 1,0", ore=1), bram, rolls=[3])
    fire(open_fire(match, "keep 1,0", "city D9"), "keep 1,0", "city D9", HIT)
    match.act(AGNES, "stand_down")
    match = reloaded(match)
    next_turn(match)
    for left in ("H1", "H3"):
        assert_refused(match, BRAM, "build_village", because="You have all 6")
        build(match, "city", left, BRAM)
    assert offered(match, "build_village", BRAM) == {"A1"}


@pytest.mark.rule("P100", "P114")
@pytest.mark.parametrize(
    ("fleet", "pirate", "left"),
    [
        ("frigate S8", False, ["frigate S4"]),
        ("frigate S8 S8", False, ["schooner S4"]),
        ("frigate S8 S8; schooner S9 S9 S10 S10", False, ["sloop S4"]),
        ("frigate S8 S8; schooner S9 S9 S10 S10; sloop" + " S11 S12" * 4, False, []),
        ("frigate S8 S8", True, ["frigate S4"]),
    ],
)
def test_a_demoted_vessel_drops_to_the_highest_class_with_a_piece_to_spare(fleet, pirate, left):
    match = in_action(founder("keep S3", ore=1), founder(f"{fleet}; flagship S4", pirate=pirate))
    fire(open_fire(match, "keep S3", "flagship S4"), "keep S3", "flagship S4", HIT)
    assert [each for each in pieces(match, BRAM) if each.endswith("S4")] == left


@pytest.mark.rule("P66", "P67", "P78", "P143")
def test_demotion_keeps_post_and_voyage_and_ends_distress_below_a_frigate():
    ship = {"kind": "flagship", "site": "S4", "distress": True, "home": "S1", "tally": 3}
    match = in_action(founder("keep S3", ore=2), {"pieces": [ship], "court": ["nelson", "king"]})
    fire(open_fire(match, "keep S3", "flagship S4"), "keep S3", "flagship S4", HIT)
    assert piece(match, "frigate S4")["distress"]
    fire(match, "keep S3", "frigate S4", HIT)
    status = {"exempt": False, "distress": False, "home": "S1", "tally": 3}
    assert piece(reloaded(match), "schooner S4").items() >= status.items()


@pytest.mark.rule("P135")
def test_achievements_are_rechecked_after_a_fight():
    bram = founder("road D9 D10 D11 D12 D13 D14")
    match = in_action(founder("keep 1,0", ore=1), bram, achievements={"longest_route": BRAM})
    fire(open_fire(match, "keep 1,0", "road D10-D11"), "keep 1,0", "road D10-D11", HIT)
    assert log(match)[-1] == "Bram lost Longest Route, and nobody holds it."


# Bans


@pytest.mark.rule("P84")
@pytest.mark.parametrize(
    ("target", "bans"),
    [
        *((target, ["S3"]) for target in ("sloop S3", "keep S3", "city D14", "city C13")),
        *((target, []) for target in ("sloop S4", "keep 3,0", "city D15", "road C13 D14")),
    ],
)
def test_even_a_miss_at_a_harbours_cell_or_dock_corner_brings_a_ban(target, bans):
    match = in_action(founder("frigate S4", ore=1), founder(target))
    (name,) = pieces(match, BRAM)
    fire(open_fire(match, "frigate S4", name), "frigate S4", name, MISS)
    assert public(match, "bans") == [bans, [], [], []]


@pytest.mark.rule("P72", "P83", "P84")
def test_a_ban_bars_that_harbours_rates_and_upgrades_for_good():
    agnes = founder("frigate S3; sloop S3 S7", court="knight", **RICH)
    match = in_action(agnes, founder("sloop S3"), seats=2, rolls=[3, 3])
    assert ("X5" in rates(match), len(offered(match, "build_schooner"))) == (True, 1)
    theirs = {"piece": number(match, "frigate S3"), "target": 4}
    match.act(AGNES, "open_fire", theirs)
    match.chance.outcomes.append(HIT)
    match.act(AGNES, "fire", theirs | {"shots": {"ore": 1}})
    assert "Agnes fired on the harbour at S3, and may now use it only as owner." in log(match)
    order(match, "feed", "frigate S3", food="fish")
    next_turn(match)
    next_turn(match)
    assert (rates(match), offered(match, "build_schooner")) == ({"X1", "X2", "X3"}, {3})
    assert_refused(match, AGNES, "build_schooner", {"vessel": 2}, because="banned from S3")


# Munitions


@pytest.mark.rule("P57", "P89", "P148")
@pytest.mark.parametrize(
    ("munition", "cost", "name"),
    [
        ("cannonball", {"ore": 1}, "a cannonball"),
        ("standard_keg", {"timber": 4, "ore": 1, "gold": 2}, "a Standard keg"),
        ("ultra_keg", {"timber": 3, "ore": 4, "gold": 4}, "an Ultra keg"),
    ],
)
def test_what_munitions_cost(munition, cost, name):
    match = in_action(founder(**cost))
    match.act(AGNES, f"buy_{munition}")
    assert (hands(match)[AGNES], stores(match)[AGNES]) == ({}, {munition: 1})
    assert log(match) == [f"Agnes bought {name}."]
    assert_refused(match, AGNES, f"buy_{munition}", because="Need ")


@pytest.mark.rule("P89")
def test_munitions_are_outside_the_hand_and_safe_from_a_seven():
    bram = founder("village D9; keep S1", cannonball=50, ultra_keg=2, clay=1)
    match = in_opening(founder("village H1"), bram, rolls=[7])
    match.act(AGNES, "roll")
    match.act(AGNES, "raid", {"cell": "1,0", "victim": BRAM})
    assert stores(match)[:DOT] == [{}, {"cannonball": 50, "ultra_keg": 2}]
    assert public(match, "goods_count")[BRAM] == 0


@pytest.mark.rule("P36", "P89")
def test_at_every_turns_end_anyone_with_no_fortification_loses_their_munitions():
    bram, dot = founder("keep 2,0", cannonball=2), founder("keep S1", standard_keg=1)
    match = in_action(founder("frigate S4", cannonball=1, ultra_keg=1), bram, dot)
    open_fire(match, "frigate S4", "keep 2,0")
    fire(match, "frigate S4", "keep 2,0", HIT, pay="cannonball").act(AGNES, "end_turn")
    assert stores(match)[:DOT] == [{"ultra_keg": 1}, {"cannonball": 2}]
    match.act(AGNES, "done")
    assert stores(match) == [{}, {}, {"standard_keg": 1}, {}]
    assert "Bram lost 2 cannonballs, having no fortification for a store." in log(match)


# Phoenix rubble


@pytest.mark.rule("P53", "P101", "E15")
@pytest.mark.parametrize(("seats", "round_", "due"), [(4, 6, 33), (2, 1, 7), (6, 1, 19)])
def test_phoenix_rubble_is_reborn_after_three_rounds(seats, round_, due):
    agnes, bram = founder("keep 1,0", ore=1), founder("village D9")
    match = in_action(agnes, bram, seats=seats, round=round_, rolls=[3] * 19)
    fire(open_fire(match, "keep 1,0", "village D9"), "keep 1,0", "village D9", HIT)
    match.act(AGNES, "raze")
    assert (phoenixes(match), public(match, "points")[BRAM]) == ({"D9": due}, 0)
    while shown(match, "turns") < due:
        next_turn(match)
    assert pieces(match, BRAM) == []
    match.act(AGNES, "end_turn")
    assert (pieces(match, BRAM), rubble(match)) == (["village D9"], {})
    assert "Your Village at D9 rose again from its rubble." in log(match, BRAM)


@pytest.mark.rule("P55", "P101", "E15")
def test_a_village_next_door_clears_phoenix_rubble_for_good():
    match = in_action(founder("city D12; road D12 D11 D10", **RICH), {"phoenix": {"D9": 1}})
    build(match, "village", "D10")
    match.act(AGNES, "end_turn")
    assert (rubble(match), pieces(match, BRAM)) == ({}, [])


@pytest.mark.rule("P101")
@pytest.mark.parametrize("held", ["village H1 H3 H5 H7 H9 G1", "city D10"])
def test_phoenix_rubble_that_limits_or_spacing_forbid_becomes_ordinary(held):
    match = in_action({}, founder(held) | {"phoenix": {"D9": 1}})
    match.act(AGNES, "end_turn")
    assert (phoenixes(match), "village D9" in pieces(match, BRAM)) == ({"D9": None}, False)
    assert log(match)[-1].startswith("Bram's rubble at D9 stays rubble")


@pytest.mark.rule("P7", "P55", "P101")
def test_the_oldest_is_reborn_first_as_a_new_village_that_clears_its_neighbours():
    bram = founder("village H1 H3 H5 H7 H9") | {"phoenix": {"D9": 1, "A1": 1}}
    match = in_action({}, bram, founder(rubble="D8") | {"phoenix": {"D10": 1}})
    match.act(AGNES, "end_turn")
    assert (pieces(match, BRAM)[-1], pieces(match, DOT)) == ("village D9", [])
    assert phoenixes(match) == {"A1": None}


@pytest.mark.rule("P36", "P101", "P145")
def test_a_rebirth_comes_before_the_victory_check():
    held = "capital A1; city C3 C5 C7 C9; village F3 F5; keep 1,1 2,1"
    match = in_action(founder(held) | {"phoenix": {"D9": 1}}, options={"target": 16})
    match.act(AGNES, "end_turn")
    assert match.result == {"winners": [AGNES], "scores": [16, 0, 0, 0]}
