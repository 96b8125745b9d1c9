"""Rates, permits and offers."""

import pytest

from tests.colony.helpers import assert_refused, log, public, verbs
from tests.pyroclast.helpers import (
    AGNES,
    BASIC,
    BRAM,
    DOT,
    ELI,
    RICH,
    choices,
    founder,
    hands,
    in_action,
    in_opening,
    next_turn,
    offered,
    shown,
)
from tests.pyroclast.war import rates

LIGHT = (*BASIC, "fish")
ANYONES = {"X1", "X2", "X3"}
HOST = founder("village D14 E14")
"""Owns S3, which is generic, and S5, the Ore harbour."""


def exchange(match, rate, give, get):
    match.act(AGNES, "exchange", {"rate": rate, "give": give, "get": get})


def offer(match, give, get, seat=AGNES, to="all"):
    match.act(seat, "offer", {"to": to, "give": give, "get": get})


@pytest.mark.rule("P82")
@pytest.mark.parametrize(
    ("rate", "held", "pay", "gives", "receive", "gets"),
    [
        pytest.param("X1", "", 4, LIGHT, 1, LIGHT, marks=pytest.mark.rule("X1")),
        pytest.param("X2", "", 1, ["gold"], 1, BASIC, marks=pytest.mark.rule("X2")),
        pytest.param("X3", "", 1, ["gold"], 4, ["fish"], marks=pytest.mark.rule("X3")),
        pytest.param("X4", "city B1", 1, BASIC, 1, ["fish"], marks=pytest.mark.rule("X4")),
        pytest.param("X5", "city B1", 3, BASIC, 1, LIGHT, marks=pytest.mark.rule("X5")),
        pytest.param("X6", "city B1", 4, BASIC, 1, ["gold"], marks=pytest.mark.rule("X6")),
        pytest.param("X7", "city H6", 2, ["timber"], 1, BASIC, marks=pytest.mark.rule("X7")),
        pytest.param("X8", "schooner S5", 2, BASIC, 1, ["ore"], marks=pytest.mark.rule("X8")),
        pytest.param("X9", "frigate S5", 1, BASIC, 1, ["ore"], marks=pytest.mark.rule("X9")),
        pytest.param("X10", "flagship S3", 1, LIGHT, 1, LIGHT, marks=pytest.mark.rule("X10")),
    ],
)
def test_what_a_rate_takes_and_gives(rate, held, pay, gives, receive, gets):
    match = in_action(founder(held, **RICH), HOST)
    found = [each for each in choices(match, "exchange") if each.args["rate"] == rate]
    pairs = {(each.args["give"], get) for each in found for get in each.fields[0].options}
    assert pairs == {(give, get) for give in gives for get in gets if give != get}
    give, get = min(pairs)
    exchange(match, rate, give, get)
    assert hands(match)[:DOT] == [RICH | {give: 9 - pay, get: 9 + receive}, {}]


@pytest.mark.rule("X11")
@pytest.mark.parametrize("goods", [{"ore": 2}, {"clay": 1, "fish": 1}])
def test_a_flagship_abroad_buys_any_two_goods_but_gold_for_a_gold(goods):
    match, args = in_action(founder("flagship S3", gold=1), HOST), {"rate": "X11", "give": "gold"}
    assert_refused(match, AGNES, "exchange", args | {"goods": {"gold": 2}}, because="another good")
    match.act(AGNES, "exchange", args | {"goods": goods})
    assert hands(match)[AGNES] == goods


@pytest.mark.rule("P82", "P83")
@pytest.mark.parametrize(
    ("held", "more"),
    [
        ("village B1", "X4 X5 X6"),
        ("village H6", "X7"),
        ("sloop S3 S5; flagship S4", ""),
        ("schooner S3", "X5 X6"),
        ("frigate S3", "X5 X6"),
        ("flagship S3", "X5 X6 X10 X11"),
        ("flagship S7", "X5 X6"),
        ("flagship S19; village B1", "X4 X5 X6"),
        ("schooner S5", "X8"),
        ("frigate S5", "X8 X9"),
        ("flagship S5", "X8 X9"),
        ("frigate S9", "X8"),
        ("frigate S9; village H6", "X7 X8"),
    ],
)
def test_who_has_which_rates(held, more):
    assert rates(in_action(founder(held, **RICH), HOST)) == ANYONES | set(more.split())


@pytest.mark.rule("P82")
def test_rates_are_for_the_active_founders_action_phase_and_need_the_bank_to_pay_in_full():
    assert not choices(in_opening(founder(**RICH)), "exchange")
    match = in_action(founder(gold=1, clay=4, ore=1), founder(fish=47, timber=30, gold=1))
    assert (rates(match), choices(match, "exchange", BRAM)) == ({"X1", "X2"}, [])
    for rate, give, get, because in (
        ("X1", "clay", "timber", "the bank holds"),
        ("X1", "clay", "clay", "another good"),
        ("X1", "ore", "clay", "takes 4 Ore"),
        ("X5", "clay", "ore", "no rate X5"),
    ):
        args = {"rate": rate, "give": give, "get": get}
        assert_refused(match, AGNES, "exchange", args, because=because)


@pytest.mark.rule("P43", "P83")
def test_a_closed_harbour_has_no_rates():
    assert rates(in_action(founder("village D14; flagship S3", **RICH), raider="S3")) == ANYONES


@pytest.mark.rule("P64", "P83", "D16")
def test_a_fortified_harbour_bars_even_its_owner_until_a_permit_is_given():
    agnes = founder("village D14; sloop S3", court="knight", **RICH)
    match = in_action(agnes, founder("keep S3"), founder("keep 1,0"))
    assert (rates(match), choices(match, "build_schooner")) == (ANYONES, [])
    assert offered(match, "build_sloop") == {"S3"}
    assert not choices(match, "set_permits", DOT)
    match.act(BRAM, "set_permits", {"seats": [AGNES, ELI]})
    assert public(match, "permits") == [[], [AGNES, ELI], [], []]
    assert (rates(match) - ANYONES, offered(match, "build_schooner")) == ({"X4", "X5", "X6"}, {2})
    match.act(BRAM, "set_permits", {"seats": [ELI]})
    assert rates(match) == ANYONES
    assert "X4" in rates(in_action(founder("village D14; keep S3", **RICH)))


@pytest.mark.rule("P64", "P82", "E27")
def test_a_loop_of_exchanges_gains_nothing():
    match = in_action(founder("flagship S3", gold=1), HOST)
    exchange(match, "X3", "gold", "fish")
    for _ in range(4):
        exchange(match, "X10", "fish", "ore")
    exchange(match, "X6", "ore", "gold")
    assert hands(match)[AGNES] == {"gold": 1}
    match = in_action(founder("flagship S3", gold=1), founder("village D14; keep S3"))
    exchange(match, "X3", "gold", "fish")
    assert rates(match) == {"X1"}


@pytest.mark.rule("P85", "P151", "D14")
def test_the_first_legal_acceptance_completes_an_offer():
    match = in_action(founder(ore=2), founder(), founder(gold=1), founder(gold=1))
    offer(match, {"ore": 2}, {"gold": 1})
    assert (match.waiting, shown(match, "offers")[0]["get"]) == ([AGNES], {"gold": 1})
    assert verbs(match, BRAM) & {"accept", "decline"} == {"decline"}
    match.act(ELI, "accept", {"seat": AGNES})
    assert hands(match) == [{"gold": 1}, {}, {"gold": 1}, {"ore": 2}]
    assert (shown(match, "offers"), choices(match, "accept", DOT)) == ([], [])


@pytest.mark.rule("P85")
def test_opponents_offer_only_to_the_active_founder_and_one_side_may_be_empty():
    assert not choices(in_opening(founder(ore=2)), "offer")
    match = in_action(founder(ore=2), founder(fish=1))
    assert offered(match, "offer") == {"all", BRAM, DOT, ELI}
    assert offered(match, "offer", BRAM) == {AGNES}
    offer(match, {"fish": 1}, {}, BRAM, to=AGNES)
    offer(match, {"ore": 1}, {}, to=DOT)
    assert not choices(match, "accept", ELI)
    match.act(AGNES, "accept", {"seat": BRAM})
    match.act(DOT, "accept", {"seat": AGNES})
    assert hands(match) == [{"ore": 1, "fish": 1}, {}, {"ore": 1}, {}]


@pytest.mark.rule("P85")
@pytest.mark.parametrize(
    ("give", "get", "because"),
    [
        ({}, {}, "something on one side"),
        ({"ore": 3}, {}, "at most 2"),
        ({"ore": 1}, {"ore": 2}, "both"),
    ],
)
def test_an_offer_that_makes_no_sense_is_refused(give, get, because):
    args = {"to": BRAM, "give": give, "get": get}
    assert_refused(in_action(founder(ore=2)), AGNES, "offer", args, because=because)


@pytest.mark.rule("P85")
def test_a_new_offer_replaces_the_old_one_and_makes_its_terms_stale():
    match = in_action(founder(ore=2), founder(fish=2))
    offer(match, {"ore": 2}, {"fish": 1})
    (old,) = choices(match, "accept", BRAM)
    offer(match, {"ore": 1}, {"fish": 2})
    assert len(shown(match, "offers")) == 1
    assert_refused(match, BRAM, "accept", old.args, because="have changed", code="stale")


@pytest.mark.rule("P36", "P85")
@pytest.mark.parametrize(
    "moves",
    [
        [(AGNES, "withdraw")],
        [(AGNES, "end_turn")],
        [(seat, "decline", {"seat": AGNES}) for seat in (ELI, BRAM, DOT)],
        [(AGNES, "release", {"fish": 1})] * 2,
    ],
)
def test_how_an_offer_lapses(moves):
    match = in_action(founder(fish=3))
    offer(match, {"fish": 2}, {"ore": 1})
    for move in moves:
        assert shown(match, "offers")
        match.act(*move)
    assert (shown(match, "offers"), bool(log(match))) == ([], True)


@pytest.mark.rule("P147")
def test_a_seat_makes_ten_offers_a_turn():
    match = in_action(rolls=[3])
    for _ in range(10):
        offer(match, {}, {"ore": 1}, DOT, to=AGNES)
    assert [bool(choices(match, "offer", seat)) for seat in (AGNES, DOT)] == [True, False]
    next_turn(match)
    assert choices(match, "offer", DOT)


@pytest.mark.rule("P147")
def test_after_200_actions_only_the_turns_end_is_left():
    match = in_action(founder("flagship S3", cards="knight", ore=1), HOST)
    match.state.note(actions=198)
    exchange(match, "X10", "ore", "clay")
    exchange(match, "X10", "clay", "ore")
    assert verbs(match, AGNES) == {"set_orders", "end_turn"}
    for verb in ("exchange", "play_card", "sail"):
        assert_refused(match, AGNES, verb, because="all that one turn allows")


@pytest.mark.rule("P85", "P147")
def test_a_founder_is_told_why_they_cannot_make_an_offer():
    def reason(match, seat):
        entries = match.decision(seat)["unavailable"]
        return next((each["reason"] for each in entries if each["verb"] == "offer"), None)

    match = in_opening(founder(**RICH), HOST)
    assert reason(match, AGNES) == "Roll first"
    assert reason(match, BRAM) == "Trading opens after the roll"
    match = in_action(founder(**RICH), HOST)
    for _ in range(10):
        assert reason(match, AGNES) is None
        match.act(AGNES, "offer", {"to": BRAM, "give": {"ore": 1}, "get": {}})
    assert reason(match, AGNES) == "No more offers this turn"
