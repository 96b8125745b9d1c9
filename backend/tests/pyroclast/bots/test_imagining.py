"""What a seat imagines beyond what conformance checks: counted hands, and what is still to come."""

from random import Random

import pytest

from skerry import Match
from skerry.engine.events import visible_to
from skerry.engine.moves import list_moves
from skerry.engine.playout import play_out
from skerry.engine.search import Search, SearchingExpert
from skerry.games.pyroclast.bots.counting import COUNTS
from skerry.games.pyroclast.model.board import Board, Rubble
from tests.conformance.driver import play_through
from tests.conformance.tables import tables_for
from tests.pyroclast.helpers import AGNES, AWAY, BRAM, DOT, founder, in_action

TABLES = {table.name.removeprefix("pyroclast-"): table for table in tables_for("pyroclast")}
PACTS = {"tradePacts": True}


def deals(match, seat, events=()):
    return [match.sight(seat, events).imagine(Random(seed)) for seed in range(8)]


def with_events(played):
    """Each moment, with all that the seat to move has seen."""
    seen = [visible_to(seat, played.first_events) for seat in range(played.last.seats)]
    for moment in played.moments:
        yield moment.match, moment.seat, seen[moment.seat]
        for seat, events in enumerate(seen):
            events += visible_to(seat, moment.events)


@pytest.mark.parametrize("name", ["feud", "thin-bank", "pasture", "broadside", "buccaneers"])
def test_what_is_pending_and_what_is_counted_are_true(name):
    for match, seat, events in with_events(play_through(TABLES[name])):
        real, count = match.state, COUNTS.of(events, seat, match.seats)
        imagined = match.sight(seat, events).imagine(Random(0)).state
        known = slice(-1 if match.sealed else None)
        assert imagined.stack[known] == real.stack[known]
        assert (imagined.now.offerers, imagined.pieces_made) == (
            real.now.offerers,
            real.pieces_made,
        )
        for rival in real.opponents(seat):
            for good, sure in count.goods.sure[rival].items():
                assert sure <= min(real.hand(rival)[good], imagined.hand(rival)[good])


@pytest.mark.rule("P148")
def test_a_hand_is_known_exactly_until_something_goes_unseen():
    match = Match("pyroclast", 3, {"jumpStart": False}, seed=4)
    bot, events = match.game.bot("casual")(Random(0)), visible_to(AGNES, match.events)
    while not any("count" in event and "goods" not in event for event in events):
        if AGNES in match.prompted:
            imagined = match.sight(AGNES, events).imagine(Random(0)).state
            assert [*map(imagined.hand, range(3))] == [*map(match.state.hand, range(3))]
        seat = match.waiting[0]
        match.act(seat, *bot.choose(match.sight(seat)))
        events += visible_to(AGNES, match.events)
    assert match.state.round > 2


@pytest.mark.rule("P148")
@pytest.mark.parametrize("seed", [1, 2])
def test_the_real_hand_is_always_one_that_could_be_dealt(seed):
    match = Match("pyroclast", 4, PACTS, seed=seed)
    bot, events = match.game.bot("random")(Random(seed)), visible_to(AGNES, match.events)
    doubts = 0
    for _ in range(1500):
        seat = match.waiting[0]
        match.act(seat, *bot.choose(match.sight(seat)))
        events += visible_to(AGNES, match.events)
        ledger = COUNTS.of(events, AGNES, 4).goods
        for rival in () if match.sealed else match.state.opponents(AGNES):
            sure, most = ledger.sure[rival], ledger.most(rival)
            assert all(sure[good] <= n <= most[good] for good, n in match.state.hand(rival).items())
            doubts += sure != most
    assert doubts


@pytest.mark.rule("P148")
def test_an_unseen_haul_is_dealt_in_every_way_that_it_could_have_gone_and_no_other():
    match = in_action(founder(AWAY), founder(ore=2), founder(clay=4))
    events = [
        {"kind": "first", "seat": AGNES},
        {"kind": "gain", "seat": DOT, "goods": {"ore": 2, "clay": 4}},
        {"kind": "seize", "seat": BRAM, "victim": DOT, "count": 2},
    ]
    sight = match.sight(AGNES, events)
    hands = [sight.imagine(Random(seed)).state.hand(BRAM) for seed in range(60)]
    assert {(hand["ore"], hand["clay"]) for hand in hands} == {(0, 2), (1, 1), (2, 0)}


def test_a_count_follows_events_that_an_undo_has_changed():
    def gain(good):
        return {"kind": "gain", "seat": BRAM, "goods": {good: 1}}

    assert COUNTS.of([gain("ore"), gain("ore")], AGNES, 2).goods.sure[BRAM]["ore"] == 2
    assert COUNTS.of([gain("ore"), gain("clay")], AGNES, 2).goods.sure[BRAM]["ore"] == 1


@pytest.mark.rule("P151")
def test_a_card_in_an_offer_is_known_only_to_those_it_is_between():
    match = in_action(founder(AWAY, cards="king ewe", ore=1), founder(clay=1), options=PACTS)
    match.act(AGNES, "offer", {"to": BRAM, "give": {"card:king": 1}, "get": {"clay": 1}})
    assert all("king" in each.state.active.cards for each in deals(match, BRAM))
    assert not all("king" in each.state.active.cards for each in deals(match, DOT))
    for each in deals(match, DOT):
        each.game.verify(each.state)


@pytest.mark.rule("P151")
def test_a_card_that_was_traded_away_is_remembered():
    match = in_action(founder(AWAY, cards="king"), founder(cards="ewe", clay=1), options=PACTS)
    match.act(AGNES, "offer", {"to": BRAM, "give": {"card:king": 1}, "get": {"clay": 1}})
    match.act(BRAM, "accept", {"seat": AGNES})
    imagined = deals(match, AGNES, visible_to(AGNES, match.events))
    assert all("king" in each.state.founders[BRAM].cards for each in imagined)


@pytest.mark.rule("P149")
def test_rivals_hold_all_that_a_thin_bank_lacks():
    match = in_action(founder(AWAY), founder(gold=9, ore=2), founder(gold=8, clay=3))
    for each in deals(match, AGNES):
        assert (each.state.bank["gold"], each.view(AGNES)) == (3, match.view(AGNES))


def test_a_called_last_round_ends_an_imagined_match():
    match = in_action(founder(AWAY), seats=2)
    match.call_last_round()
    imagined = match.sight(AGNES).imagine(Random(0))
    play_out(imagined, [match.game.bot("random")(Random(seat)) for seat in range(2)])
    assert imagined.result["called"]


class FewMoves(Search):
    def candidates(self):
        return list_moves(self.sight.decision, self.expert.rng, most=6)


class Greedy(SearchingExpert):
    """The first of the best moves is often one that changes nothing, if that is as good as any."""

    def search(self, sight):
        return FewMoves(sight, self)


def test_the_best_estimate_builds_and_then_ends_even_a_last_turn_that_loses():
    behind, ahead = founder(AWAY, grain=2, ore=3), founder("city D9 D13")
    match = in_action(ahead, behind, seats=2, turn=BRAM, round=40, options={"roundLimit": 40})
    verbs = []
    while not match.result and len(verbs) < 9:
        move = Greedy(Random(0)).choose(match.sight(BRAM))
        match.act(BRAM, *move)
        verbs.append(move.verb)
    assert verbs == ["build_city", "end_turn"]


def test_the_best_estimate_ends_a_turn_at_which_a_rival_is_reborn_on_the_seats_site():
    match = in_action(founder("village D9; road D9 D10 D11"), seats=2)
    match.state.board = Board(match.state.board.pieces, (Rubble(BRAM, "D11", match.state.turns),))
    assert Greedy(Random(0)).choose(match.sight(AGNES)).verb == "end_turn"
