"""Pyroclast's expert, from positions on the Reference board."""

from random import Random

import pytest

from skerry import Match
from skerry.engine.bots import random_move
from skerry.engine.checking import checked
from skerry.engine.decision import Move
from skerry.engine.events import visible_to
from skerry.engine.phrases import spoken
from skerry.games.island.goods import total
from skerry.games.pyroclast.bots.expert import reasons
from skerry.games.pyroclast.bots.expert.bot import ExpertIslander
from skerry.games.pyroclast.bots.expert.decider import KeenIslander
from skerry.games.pyroclast.model.components import BASIC
from skerry.games.pyroclast.model.geography import distance_to
from skerry.games.pyroclast.wording.verbs import VERBS
from tests.pyroclast.bots.table import (
    END_TURN,
    INLAND,
    ROUNDED,
    founder,
    position,
    roads,
    verbs,
)
from tests.support.effort import long_only

pytestmark = pytest.mark.rule("P152")

SHORT_OF_A_CITY = {"grain": 2, "ore": 2, "clay": 2}
TEN_POINTS = {"layout": "reference", "target": 10}


class Table:
    """A match, with what each seat has seen of it."""

    def __init__(self, match):
        self.match, self.seen = match, [[] for _ in range(match.seats)]
        self._note()

    def _note(self):
        for seat, events in enumerate(self.seen):
            events += visible_to(seat, self.match.events)

    def act(self, seat, verb, args=None):
        self.match.act(seat, verb, args)
        self._note()

    def advice(self, seat=0, instead_of=None):
        sight = self.match.sight(seat, self.seen[seat])
        advice = ExpertIslander(Random(1)).advise(sight, instead_of)
        return advice._replace(reason=spoken(advice.reason, seat, self.match.names)["text"])

    def turn(self):
        """Seat 0's moves until it would end its turn. Its offers are declined."""
        moves = []
        while 0 in self.match.waiting and (move := self.advice().move) != END_TURN:
            self.act(0, *move)
            moves.append(move)
            for offer in self.match.state.offers:
                for seat in offer.to:
                    self.act(seat, "decline", {"seat": 0})
        return moves

    def answer(self, give, get):
        """To an offer by seat 1, whose turn it is."""
        self.act(1, "offer", {"to": 0, "give": give, "get": get})
        advice = self.advice()
        self.act(0, *advice.move)
        return advice


def asked(hand, rival="city:F9", own=INLAND, **rest):
    trader = founder(rival, hand=dict.fromkeys((*BASIC, "fish"), 9), cards=["fish_kill"])
    return Table(position(founder(own, hand=hand, cards=["king"]), [trader], turn=1, **rest))


def test_its_frigate_closes_in_before_it_fires_and_then_captures():
    own = founder(f"{INLAND} frigate:S6", hand={"fish": 3, "ore": 6})
    table = Table(position(own, [founder("village:C13 city:F2")], **ROUNDED))
    moves = table.turn()
    assert verbs(moves)[:3] == ["feed", "sail", "open_fire"]
    assert distance_to(moves[1].args["cell"], "C13") == 0
    assert table.match.state.board.owner("C13") == 0


@pytest.mark.parametrize(
    ("own", "hand", "label"),
    [
        (INLAND, {"grain": 2, "ore": 3}, "Build a City by Timber 6, Ore 5 and Grain 10"),
        (INLAND, {"grain": 2, "ore": 2, "fish": 4}, "Give the bank 4 Fish for 1 Ore"),
        (
            f"{INLAND} keep:-1,-2",
            {"ore": 1, "fish": 2},
            "Fire at Seat 2's Village by Timber 6 from your Keep",
        ),
    ],
)
def test_advice_names_its_move_in_a_short_line(own, hand, label):
    match = position(founder(own, hand=hand), [founder("village:B2")])
    assert match.wording(0).move_label(match.legal(0), Table(match).advice().move) == label


def test_it_builds_its_keep_where_the_gun_has_a_target():
    own = founder(hand={"timber": 2, "clay": 2, "ore": 2}, court=["knight"])
    advice = Table(position(own, [founder("village:B2")])).advice()
    assert advice.move == Move("build_keep", {"cell": "-1,-2"})
    assert "its cannon has a good target" in advice.reason


def test_it_finds_a_win_that_its_first_thought_would_miss():
    """A Keep is the best buy, but the same goods pay for a Schooner and a Village."""
    pieces = f"city:C4 city:A5 city:H8 village:F2 village:C13 sloop:S3 {roads('C4 C5 C6')}"
    hand = {"timber": 2, "clay": 2, "fleece": 3, "grain": 1, "ore": 2}
    own = founder(pieces, hand=hand, court=["king", "knight", "knight"])
    rival = founder("city:F9 village:G10 village:E14")
    table = Table(position(own, [rival], options=TEN_POINTS, **ROUNDED))
    assert KeenIslander(Random(1)).choose(table.match.sight(0)).verb == "build_keep"
    assert "winning in this very turn" in table.advice().reason
    table.turn()
    table.act(0, "end_turn")
    assert table.match.result["winners"] == [0]


def test_a_review_measures_a_missed_city_but_never_faults_table_talk():
    table = Table(position(founder(hand={"grain": 2, "ore": 3})))
    assert table.advice().move.verb == "build_city"
    assert table.advice(instead_of=END_TURN).margin > 0.5
    assert table.advice(instead_of=Move("set_orders", {"orders": []})).margin == 0


def test_it_takes_a_fair_swap_for_what_it_lacks_twice_a_turn():
    table = asked(SHORT_OF_A_CITY | {"ore": 0, "clay": 3})
    for _ in range(2):
        assert table.answer({"ore": 1}, {"clay": 1}).move.verb == "accept"
    assert "traded enough" in table.answer({"ore": 1}, {"clay": 1}).reason


@pytest.mark.parametrize(
    ("give", "get", "why"),
    [
        ({"ore": 1}, {"clay": 2}, "more than you get"),
        ({"fish": 4}, {"clay": 1}, "more than you get"),
        ({"card:fish_kill": 1}, {"clay": 1}, "more than you get"),
        ({"ore": 3}, {"card:king": 1}, "more than you get"),
        ({"timber": 1}, {"ore": 1}, "too little"),
        ({"ore": 9, "grain": 9}, {"piece:1": 1}, "Pieces and leaders"),
        ({"ore": 9}, {"gold": 1}, "cannot meet"),
    ],
)
def test_it_declines_a_poor_offer_however_often_it_is_made(give, get, why):
    table = asked(SHORT_OF_A_CITY)
    for _ in range(3):
        advice = table.answer(give, get)
        assert advice.move.verb == "decline"
        assert why in advice.reason


def test_no_run_of_offers_leaves_it_with_fewer_goods():
    rng, accepted = Random(1), 0
    for _ in range(15):
        table = asked(dict.fromkeys(BASIC, 2))
        for _ in range(10):
            give, get = ({good: rng.randint(1, 3)} for good in rng.sample(BASIC, 2))
            accepted += table.answer(give, get).move.verb == "accept"
        assert total(table.match.state.hand(0)) >= 10
    assert accepted


def test_it_trades_nothing_to_a_rival_who_is_about_to_win():
    rival = "city:F9 city:G4 city:H8 city:F13"
    table = asked(SHORT_OF_A_CITY, rival, options=TEN_POINTS)
    assert "too close to winning" in table.answer({"ore": 3}, {"clay": 1}).reason
    table = Table(
        position(
            founder(hand=SHORT_OF_A_CITY), [founder(rival, hand={"ore": 7})], options=TEN_POINTS
        )
    )
    assert "offer" not in verbs(table.turn())


def wanting_ore():
    rival = founder("city:G4", hand={"ore": 7})
    return Table(position(founder(hand=SHORT_OF_A_CITY), [rival]))


def test_it_offers_a_spare_good_for_the_last_one_and_withdraws_if_nobody_answers():
    table = wanting_ore()
    advice = table.advice()
    assert advice.move == Move("offer", {"to": 1, "give": {"clay": 1}, "get": {"ore": 1}})
    assert "nearer to a City" in advice.reason
    label = table.match.wording(0).move_label(table.match.legal(0), advice.move)
    assert label == "Offer 1 Clay to Seat 2 for 1 Ore"
    table.act(0, *advice.move)
    assert verbs(table.turn()) == ["withdraw"]


def test_after_a_refusal_it_waits_two_rounds_and_never_makes_the_same_offer_again():
    refused = {"kind": "offer", "seat": 0, "to": [1], "give": {"timber": 1}, "get": {"ore": 1}}
    events, rounds = [refused], []
    for number in range(8):
        table = wanting_ore()
        table.seen[0] = events
        if "offer" in verbs(table.turn()):
            rounds.append(number)
        events += [{"kind": "end_turn", "seat": seat} for seat in (0, 1)]
    assert rounds == [2]


def test_every_move_that_it_could_advise_has_a_reason():
    never = {"scuttle", "release", "cancel", "set_permits", "propose", "propose_target"}
    trades = {"offer", "withdraw", "accept", "decline"}
    assert {*reasons.BY_VERB, *reasons.TELLERS} == VERBS.keys() - never - trades


def _play(seats, seed, turns):
    """Seat 0 errs now and then, which leads to positions that an expert would avoid."""
    rng = Random(seed)
    switches = ("rivers", "jumpStart", "tradePacts", "bankPanic", "dryBridges")
    options = {name: rng.random() < 0.5 for name in switches} | {"target": 12, "roundLimit": 40}
    table = Table(match := Match("pyroclast", seats, options, seed=seed))
    while not match.result and match.state.turns < turns:
        offered = [seat for seat in match.prompted if match.legal(seat).offers("decline")]
        seat = (offered or match.waiting)[0]
        decision = match.legal(seat)
        slip = random_move(rng.choice(decision.choices), rng)
        is_slip = seat == 0 and slip.verb != "offer" and rng.random() < 0.1
        advice = table.advice(seat, slip if is_slip else None)
        assert advice.reason.endswith(".")
        assert 0 <= advice.margin <= 10
        assert match.wording(seat).move_label(decision, checked(decision, advice.move))
        assert match.state.now.actions < 100
        table.act(seat, *(slip if is_slip else advice.move))
    return match


@pytest.mark.parametrize("seats", [2, 6])
def test_it_advises_at_every_step_of_the_first_rounds(seats):
    _play(seats, seats, turns=24)


@long_only
@pytest.mark.parametrize("seed", range(10))
def test_experts_finish_at_every_seat_count_with_any_options(seed):
    assert _play(2 + seed % 5, seed, turns=1000).result
