"""Counts goods and cards from what one seat saw."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from skerry.games.colony.events import Event, SwapEvent
from skerry.games.colony.model.components import GOODS
from skerry.games.colony.model.state import ColonyState
from skerry.games.colony.view import TableView
from skerry.games.island.bots.counting import Ledger
from skerry.games.island.goods import Goods

_KINDS = range(len(GOODS))
_ANYTHING = 0.01
"""No good is ruled out altogether, since a match may have begun at a position."""
_FITTING_ROUNDS = 8
STAYS_UNPLAYED = 0.6
"""The chance that a founder who plays no card in a turn has kept one that they could play."""


class _Tally(Ledger):
    """Allies have one hand, so all that either ever gained or lost is put down to the first."""

    def __init__(self, state: ColonyState) -> None:
        super().__init__(state.seats, GOODS)
        self._state = state
        self.holders = [state.allies(seat)[0] for seat in range(state.seats)]

    def note(self, event: Event) -> None:
        at = self.holders
        match event["kind"]:
            case "earn":
                for holder, goods in zip(at, event["earned"], strict=True):
                    self.move(None, holder, goods)
            case "build" | "buy_card":
                self.move(at[event["seat"]], None, event["paid"])
            case "setup_pay" | "harvest":
                self.move(None, at[event["seat"]], event["goods"])
            case "discard":
                self.move(at[event["seat"]], None, event["goods"])
            case "bank_trade":
                self._swap(at[event["seat"]], None, event)
            case "trade":
                self._swap(at[event["seat"]], at[event["partner"]], event)
            case "steal":
                self._rob(at[event["victim"]], at[event["seat"]], event.get("good"))
            case "embargo":
                self._embargo(event["seat"], event["good"], event["taken"])

    def _swap(self, holder: int, other: int | None, event: SwapEvent) -> None:
        self.move(holder, other, event["give"])
        self.move(other, holder, event["get"])

    def _rob(self, victim: int, thief: int, good: str | None) -> None:
        if good:
            self.move(victim, thief, {good: 1})
        else:
            self.move_unseen(victim, thief, 1)

    def _embargo(self, seat: int, good: str, taken: Sequence[int]) -> None:
        self.move(None, self.holders[seat], {good: sum(taken)})
        for rival in self._state.rivals(seat):
            self.show(self.holders[rival], {good: 0})


class Counted(NamedTuple):
    """A hidden hand, in the order of `GOODS`."""

    sure: list[int]
    doubtful: list[float]
    """What else it holds, on average."""
    most: Goods

    @property
    def likely(self) -> list[float]:
        return [sure + more for sure, more in zip(self.sure, self.doubtful, strict=True)]


def count_goods(
    view: TableView, state: ColonyState, seat: int, events: Iterable[Event]
) -> dict[int, Counted]:
    """Each hand that the seat cannot see, by its holder. It is exact until a theft goes unseen.

    The goods in doubt are fitted to the size of each hand and to what the bank is missing.
    """
    tally = _Tally(state)
    for event in events:
        tally.note(event)
    hidden = sorted({*tally.holders} - {tally.holders[seat]})
    sure = {rival: [*tally.sure[rival].values()] for rival in hidden}
    doubts = {rival: [more + _ANYTHING for more in tally.doubts(rival).values()] for rival in sure}
    out = [state.box.stock - state.bank[good] - state.hand(seat)[good] for good in GOODS]
    for _ in range(_FITTING_ROUNDS):
        for kind in _KINDS:
            column = [row[kind] for row in doubts.values()]
            fitted = _scaled(column, out[kind] - sum(row[kind] for row in sure.values()))
            for row, count in zip(doubts.values(), fitted, strict=True):
                row[kind] = count
        for rival, row in doubts.items():
            row[:] = _scaled(row, view["founders"][rival]["goods_count"] - sum(sure[rival]))
    return {rival: Counted(sure[rival], doubts[rival], tally.most(rival)) for rival in sure}


def _scaled(counts: Sequence[float], total: float) -> list[float]:
    factor = max(0, total) / (sum(counts) or 1)
    return [count * factor for count in counts]


def card_history(events: Iterable[Event], seats: int) -> tuple[Counter[str], list[list[int]]]:
    """The cards played, and for each card held, the turns in which it might have been."""
    played: Counter[str] = Counter()
    ages: list[list[int]] = [[] for _ in range(seats)]
    has_played = False
    for event in events:
        if event["kind"] == "buy_card":
            ages[event["seat"]].append(-1)
        elif event["kind"] == "play_card":
            played[event["card"]] += 1
            has_played, held = True, ages[event["seat"]]
            if old_enough := [age for age in held if age >= 0]:
                held.remove(min(old_enough))
        elif event["kind"] == "end_turn":
            held = ages[event["seat"]]
            held[:] = [age + (age < 0 or not has_played) for age in held]
            has_played = False
    return played, [[max(0, age) for age in each] for each in ages]
