"""The rules of trade that every expert keeps, and the ledger of its dealings that they rest on."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from skerry.games.island.bots.rivalry import THREAT_POINTS
from skerry.games.island.goods import Amounts, total
from skerry.language import N_

TRADES_A_TURN = 2
"""With one rival. Whoever asks again and again is looking for the expert's mistakes."""
NEAR_WINNING = 0.25
"""Of the target. An award and a few builds can bring that much in one turn."""

TOO_LITTLE = N_("It does too little for you, beside what it does for {name}.")


class Swap(NamedTuple):
    give: Amounts
    get: Amounts

    @classmethod
    def of(cls, terms: Mapping[str, Any]) -> "Swap":
        """From the side of whoever set the terms."""
        return cls(terms["give"], terms["get"])

    @property
    def mirrored(self) -> "Swap":
        return Swap(self.get, self.give)

    @property
    def excess(self) -> int:
        """How many more things it gives than it gets."""
        return total(self.give) - total(self.get)

    def made_from(self, hand: Amounts) -> dict[str, int]:
        give, get = self
        return {good: held - give.get(good, 0) + get.get(good, 0) for good, held in hand.items()}


def is_near_winning(to_go: float, target: float) -> bool:
    return to_go <= max(THREAT_POINTS, NEAR_WINNING * target)


class Dealings:
    """Between a `side`, which is a seat or a team, and each rival. It is read from the events."""

    def __init__(
        self, side: Collection[int], rivals: Collection[int], events: Iterable[Mapping[str, Any]]
    ) -> None:
        self._side, self._rivals = side, rivals
        self.refusals: Counter[int] = Counter()
        """By rival, the offers in a row that they have declined or ignored."""
        self.excess: Counter[int] = Counter()
        """By rival, how many more things they have had than they gave."""
        self.has_offered = self.has_countered = False
        """In this turn."""
        self._trades: Counter[int] = Counter()
        self._turns = 0
        """The side's own that have ended."""
        self._asked_in: dict[int, int] = {}
        self._refused: dict[int, list[Swap]] = defaultdict(list)
        for event in events:
            self._note(event)

    def may_ask(self, rival: int) -> bool:
        """A turn has one offer, and each that the rival lets pass doubles the wait for the next."""
        refusals = self.refusals[rival]
        is_rested = not refusals or self._turns - self._asked_in[rival] >= 2**refusals
        return is_rested and not self.has_offered

    def has_refused(self, rival: int, swap: Swap) -> bool:
        """Since the last trade that came of an offer to them."""
        return swap in self._refused[rival]

    def objection(self, rival: int, is_near: bool, is_lopsided: bool = False) -> str | None:
        """Why to make no such trade, whatever it gains. `{name}` in the message is the rival."""
        if is_near:
            return N_("{name} is too close to winning.")
        if self._trades[rival] >= TRADES_A_TURN:
            return N_("You have traded enough with {name} for one turn.")
        return N_("You would give more than you get.") if is_lopsided else None

    def _note(self, event: Mapping[str, Any]) -> None:
        kind, side = event["kind"], self._side
        if kind == "end_turn":
            self._turns += event["seat"] in side
            self.has_offered = self.has_countered = False
            self._trades.clear()
        elif kind == "offer" and event["seat"] in side:
            self.has_offered = True
            for rival in event.get("to", self._rivals):
                self.refusals[rival] += 1
                self._asked_in[rival] = self._turns
                self._refused[rival].append(Swap.of(event))
        elif kind in ("accept", "counter"):
            self.has_countered |= kind == "counter" and event["seat"] in side
            if event["poster"] in side:
                self.refusals[event["seat"]] = 0
        elif kind == "trade" and (event["seat"] in side) != (event["partner"] in side):
            self._note_trade(event)

    def _note_trade(self, event: Mapping[str, Any]) -> None:
        rival, swap = event["partner"], Swap.of(event)
        if rival in self._side:
            rival, swap = event["seat"], swap.mirrored
        else:
            self.refusals[rival] = 0
            self._refused[rival].clear()
        self._trades[rival] += 1
        self.excess[rival] += swap.excess
