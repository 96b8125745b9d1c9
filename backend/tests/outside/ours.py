"""A match of Colony, read and played through the public API. A move is `(verb, detail)`."""

from collections import Counter
from itertools import combinations_with_replacement, product

from skerry import Counts, Match
from skerry.engine.chance import Chance


class _Luck(Chance):
    """Copies of a match share it, so a roll can be tried again."""

    def __init__(self, rng):
        self._rng = rng

    def below(self, limit, stream=""):
        return self._rng.randrange(limit)


class Colony:
    def __init__(self, seats, options, rng):
        self.match = Match("colony", seats, options, chance=_Luck(rng))
        self._look()

    def _look(self):
        self.views = [self.match.view(seat) for seat in range(self.match.seats)]
        self.view = self.views[0]

    def facts(self):
        """All that is compared after a move, but points."""
        view, founders = self.view, self.view["founders"]
        return {
            "turn": view["turn"],
            "hands": [own["hand"] for own in self.views],
            "bank": view["bank"],
            "cards": [sorted(own["cards"]) for own in self.views],
            "deck": view["deck"],
            "settlements": [set(founder["settlements"]) for founder in founders],
            "cities": [set(founder["cities"]) for founder in founders],
            "roads": [set(founder["roads"]) for founder in founders],
            "raider": view["raider"],
            "patrols": [founder["patrols"] for founder in founders],
            "largest patrol": view["largest_patrol"],
        }

    def points(self):
        return [
            founder["points"] + own["cards"].count("charter")
            for founder, own in zip(self.view["founders"], self.views, strict=True)
        ]

    def moves(self):
        """The arguments of each move on offer. Catanatron has no trades between founders."""
        (seat,) = self.match.waiting
        return {
            (choice.verb, detail): args
            for choice in self.match.legal(seat).choices
            if choice.verb != "offer"
            for args in _fillings(choice)
            for detail in self._details(seat, choice.verb, args)
        }

    def _details(self, seat, verb, args):
        if verb == "bank_trade":
            return [(args["give"], args["get"], self.view["founders"][seat]["rates"][args["give"]])]
        if verb == "move_raider":
            return [(args["tile"], victim) for victim in self._victims(seat, args)]
        if verb == "take_goods":
            return [tuple(sorted(Counter(args["goods"]).elements()))]
        return list(args.values()) or [None]

    def _victims(self, seat, args):
        trial = self.match.copy()
        trial.act(seat, "move_raider", args)
        if _asks_whom(trial, seat):
            return trial.legal(seat).choices[0].fields[0].options
        return [_told(trial).get("steal", {}).get("victim")]

    def play(self, move, args, sevens):
        """Makes a move, and returns its events by kind."""
        (seat,), (verb, detail) = self.match.waiting, move
        if verb == "roll" and not sevens:
            self.match = _rolled_without_a_seven(self.match, seat)
        else:
            self.match.act(seat, verb, args)
        if verb == "move_raider" and _asks_whom(self.match, seat):
            self.match.act(seat, "steal", {"seat": detail[1]})
        self._look()
        return _told(self.match)

    def discarders(self):
        return [seat for seat in self.match.waiting if self.match.legal(seat).offers("discard")]

    def discard(self, discards):
        for seat, goods in discards.items():
            self.match.act(seat, "discard", {"goods": goods})
        self._look()


def _fillings(choice):
    names = [field.name for field in choice.fields]
    for values in product(*map(_values, choice.fields)):
        args = {**choice.args, **dict(zip(names, values, strict=True))}
        if all(args[f.name] != args[f.apart_from] for f in choice.fields if f.apart_from):
            yield args


def _values(field):
    if not isinstance(field, Counts):
        return field.options
    sizes = range(field.min, field.max + 1)
    bags = (Counter(ids) for n in sizes for ids in combinations_with_replacement(field.items, n))
    return [dict(bag) for bag in bags if bag <= Counter(field.items)]


def _asks_whom(match, seat):
    return not match.result and match.legal(seat).offers("steal")


def _told(match):
    return {event.kind: event.revealed() for event in match.events}


def _rolled_without_a_seven(match, seat):
    while True:
        trial = match.copy()
        trial.act(seat, "roll")
        if sum(_told(trial)["roll"]["dice"]) != 7:
            return trial
