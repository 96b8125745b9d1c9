"""Plays one game in both engines, and compares them before and after every move."""

import random
from collections import Counter
from contextlib import contextmanager

from tests.outside import left_out
from tests.outside.ours import Colony
from tests.outside.theirs import Catanatron

# How readily each verb is picked. Building first keeps games short and charts full.
_WEIGHTS = {"build_city": 30, "build_settlement": 30, "play_card": 4, "bank_trade": 3}
_HOARDING_WEIGHTS = _WEIGHTS | {"end_turn": 30}
_HOARDING_TURNS = 120
"""Every third game starts with no sevens and little spending, to drain the bank."""
_MOST_MOVES = 20_000


class Difference(AssertionError):
    """The engines disagree."""


def compare_game(seats, number, **options):
    """Plays the game with that number to its end. Returns a count of what was compared."""
    with _global_random(f"theirs/{seats}/{number}"):
        return _Lockstep(seats, number, options).run()


@contextmanager
def _global_random(seed):
    before = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(before)


class _Lockstep:
    def __init__(self, seats, number, options):
        self.name, self.tally, self.last = f"game {number} of {seats} seats", Counter(), None
        self.rng = random.Random(f"{seats}/{number}")
        self.hoarding_turns = _HOARDING_TURNS if number % 3 == 2 else 0
        timing = {"cardTiming": ("beforeRoll", "beforeOrAfterRoll")[number % 2]}
        self.ours = Colony(seats, timing | options, self.rng)
        self.theirs = Catanatron(self.ours.view, self.tally)

    def run(self):
        while not self.ours.match.result:
            assert self.tally["moves"] < _MOST_MOVES, f"{self.name} does not end"
            if self.ours.discarders() or self.theirs.state.is_discarding:
                self._discard()
            else:
                self._move()
            self.tally["moves"] += 1
            if self.ours.match.result and left_out.deadlock(self.theirs):
                break
            theirs = self.theirs.facts()
            for name, ours in self.ours.facts().items():
                self._same(name, ours, theirs[name])
            self._compare_score()
        return self.tally

    def _same(self, what, ours, theirs):
        if ours != theirs:
            raise Difference(
                f"{what}: Skerry has {ours} and Catanatron {theirs}, "
                f"in {self.name}, after move {self.tally['moves']}, {self.last}"
            )

    def _discard(self):
        discards = self.theirs.discard()
        self._same("discarders", sorted(self.ours.discarders()), sorted(discards))
        self.ours.discard(discards)  # Refused unless each is the number that Skerry wants.
        self.last = "discard", discards
        self.tally["discard"] += len(discards)

    def _move(self):
        ours, theirs = self.ours.moves(), self.theirs.moves()
        cards = {card for verb, card in ours if verb == "play_card"}
        allowed = {("play_card", card) for card in left_out.card_timing(self.theirs, cards)}
        offered = theirs.keys() | allowed
        for verb in sorted({verb for verb, _ in ours.keys() ^ offered}):
            self._same(f"{verb} moves", _details(ours, verb), _details(offered, verb))

        verbs = sorted({verb for verb, _ in ours})
        before = self.ours.view
        hoarding = before["turns"] < self.hoarding_turns
        weights = _HOARDING_WEIGHTS if hoarding else _WEIGHTS
        (verb,) = self.rng.choices(verbs, [weights.get(each, 1) for each in verbs])
        self.last = move = verb, self._pick(verb, _details(ours, verb))
        told = self.ours.play(move, ours[move], sevens=not hoarding)
        if verb == "play_card":
            self.theirs.play_card(move[1])
        else:
            self.theirs.play(theirs[move], told)
        self.tally.update(f"offered {each}" for each in verbs)
        self.tally.update(_kinds(move, told, before, self.ours.view))

    def _pick(self, verb, details):
        if verb == "bank_trade":  # Mostly for a good that is lacking, so that more gets built.
            hand = self.theirs.hand(self.theirs.turn)
            return self.rng.choices(details, [1 if hand[get] else 9 for _, get, _ in details])[0]
        return self.rng.choice(details)

    def _compare_score(self):
        view, result = self.ours.view, self.ours.match.result
        points = left_out.route_lengths_and_the_award(self.theirs, view)
        self._same("points", self.ours.points(), points)
        winners = left_out.wins_out_of_turn(self.theirs, points)
        if result:
            self._same("winners", result["winners"], winners)
            self.tally["win"] += 1
        elif self.last != ("play_card", "patrol"):  # C42: a card is resolved first.
            self._same("winners", [], winners)


def _details(moves, verb):
    """Sorted, so that nothing depends on the order of Catanatron's sets."""
    return sorted((detail for each, detail in moves if each == verb), key=repr)


def _kinds(move, told, before, after):
    """The names under which a move is counted."""
    verb, detail = move
    if before["phase"] == "setup":
        yield f"setup {verb}"
    elif verb == "build_road" and before["bank"] == after["bank"]:
        yield "free road"
    elif verb == "bank_trade":
        yield f"bank_trade at {detail[2]}"
    else:
        yield detail if verb == "play_card" else verb
    if verb == "roll" and before["bank"] != after["bank"]:
        yield "production"
    if told.get("earn", {}).get("short"):
        yield "short bank"
    if "steal" in told:
        yield "theft"
    if before["largest_patrol"] != after["largest_patrol"]:
        yield "largest patrol"
