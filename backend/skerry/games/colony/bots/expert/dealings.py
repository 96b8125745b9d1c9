"""What has come of a founder's trading with each rival, read from the events."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from skerry.engine.decision import Move
from skerry.games.colony.bots.expert.scene import Holding
from skerry.games.colony.bots.hands import Hand, as_goods, as_hand, minus, plus
from skerry.games.colony.events import Event, Traded


class Swap(NamedTuple):
    """From the founder's side."""

    give: Hand
    get: Hand

    @classmethod
    def of(cls, terms: Mapping[str, Any]) -> "Swap":
        return cls(as_hand(terms["give"]), as_hand(terms["get"]))

    @property
    def mirrored(self) -> "Swap":
        return Swap(self.get, self.give)

    @property
    def excess(self) -> int:
        """How many more goods it gives than it gets."""
        return sum(self.give) - sum(self.get)

    def made_from(self, hand: Hand) -> Hand:
        return plus(minus(hand, self.give), self.get)

    def applied(self, holding: Holding) -> Holding:
        return holding._replace(hand=self.made_from(holding.hand))

    def as_move(self, verb: str) -> Move:
        return Move(verb, {"give": as_goods(self.give), "get": as_goods(self.get)})


class Dealings:
    def __init__(self, seat: int, rivals: Iterable[int], events: Iterable[Event]) -> None:
        self._seat = seat
        self.refused: set[Swap] = set()
        """Every offer of the founder's that ended without its terms being met, and the open one."""
        self.offers_this_turn = 0
        self.refusals = dict.fromkeys(rivals, 0)
        """By rival, the offers in a row that they have declined or ignored."""
        self.trades_this_turn: Counter[int] = Counter()
        """By rival, like `excess`."""
        self.excess: Counter[int] = Counter()
        """How many more goods they have had from the founder than they gave."""
        self._quiet_turns = 0
        self._latest: Swap | None = None
        for event in events:
            self._note(event)

    def is_worth_asking(self, rival: int) -> bool:
        """After a second refusal it waits two turns, and twice as long after each further one."""
        refusals = self.refusals[rival]
        return refusals < 2 or self._quiet_turns >= 2 ** (refusals - 1)

    def _note(self, event: Event) -> None:
        if event["kind"] == "end_turn":
            self.trades_this_turn.clear()
            self.offers_this_turn = 0
            self._quiet_turns += event["seat"] == self._seat
        elif event["kind"] == "offer" and event["seat"] == self._seat:
            self._latest, self._quiet_turns = Swap.of(event), 0
            self.refused.add(self._latest)
            self.offers_this_turn += 1
            self.refusals = {rival: count + 1 for rival, count in self.refusals.items()}
        elif event["kind"] == "accept" or event["kind"] == "counter":
            if event["poster"] == self._seat:
                self.refusals[event["seat"]] = 0
        elif event["kind"] == "trade" and self._seat in (event["seat"], event["partner"]):
            self._note_trade(event)

    def _note_trade(self, event: Traded) -> None:
        rival, swap = event["partner"], Swap.of(event)
        if rival == self._seat:
            rival, swap = event["seat"], swap.mirrored
        elif swap == self._latest:
            self.refused.discard(swap)
        self.trades_this_turn[rival] += 1
        self.excess[rival] += swap.excess
