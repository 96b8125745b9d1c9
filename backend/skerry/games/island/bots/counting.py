"""Counts what the seats hold from the events that one of them saw."""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from typing import Any, Generic, Protocol, Self, TypeVar

from skerry.games.island.goods import Amounts, Goods, total


class Ledger:
    """What each seat is sure to hold, what it could hold at most, and what it holds on average.

    Hands begin empty. After a start from a position, only `sure` is still true as far as it goes.
    """

    def __init__(self, seats: int, kinds: Collection[str]) -> None:
        self.sure = [dict.fromkeys(kinds, 0) for _ in range(seats)]
        self.mean = [dict.fromkeys(kinds, 0.0) for _ in range(seats)]
        self._slack = [dict.fromkeys(kinds, 0) for _ in range(seats)]
        """How many more than `sure` there could be of each kind, and then of all together."""
        self._unknown = [0] * seats

    def copy(self) -> Self:
        twin = copy(self)
        twin.sure, twin.mean = [*map(dict, self.sure)], [*map(dict, self.mean)]
        twin._slack, twin._unknown = [*map(dict, self._slack)], [*self._unknown]
        return twin

    def move(self, giver: int | None, taker: int | None, things: Amounts) -> None:
        """None is the bank."""
        for kind, count in things.items():
            if giver is not None:
                if count > self.sure[giver][kind]:
                    self._learn(giver, kind, count)
                self.sure[giver][kind] -= count
                self.mean[giver][kind] = max(0, self.mean[giver][kind] - count)
            if taker is not None:
                self.sure[taker][kind] += count
                self.mean[taker][kind] += count

    def move_unseen(self, giver: int, taker: int | None, count: int) -> None:
        sure, mean, most = self.sure[giver], self.mean[giver], self.most(giver)
        share = count / max(count, sum(mean.values()), 1)
        if taker is not None:
            likely = {kind: held * share for kind, held in mean.items()}
            self.gain_unseen(taker, count, likely, most)
        doubted = {kind: min(count, held) for kind, held in sure.items()}
        for kind, held in mean.items():
            sure[kind] -= doubted[kind]
            mean[kind] -= held * share
        self._loosen(giver, doubted, sum(doubted.values()) - count)

    def gain_unseen(
        self, seat: int, count: int, likely: Mapping[str, float], most: Amounts
    ) -> None:
        for kind, more in likely.items():
            self.mean[seat][kind] += more
        self._loosen(seat, {kind: min(count, each) for kind, each in most.items()}, count)

    def show(self, seat: int, things: Amounts) -> None:
        """The seat holds exactly so many of these kinds."""
        self.sure[seat].update(things)
        self.mean[seat].update(things)
        self._slack[seat].update(dict.fromkeys(things, 0))
        self._loosen(seat, {}, 0)

    def show_at_least(self, seat: int, things: Amounts) -> None:
        for kind, count in things.items():
            if count > self.sure[seat][kind]:
                self._learn(seat, kind, count)
            self.mean[seat][kind] = max(count, self.mean[seat][kind])

    def most(self, seat: int) -> Goods:
        return {kind: sure + self._slack[seat][kind] for kind, sure in self.sure[seat].items()}

    def doubts(self, seat: int) -> dict[str, float]:
        """What the seat holds on average beyond what is sure."""
        sure = self.sure[seat]
        return {kind: max(0, held - sure[kind]) for kind, held in self.mean[seat].items()}

    def _learn(self, seat: int, kind: str, count: int) -> None:
        """Some of the seat's unknown things prove to be of this kind."""
        found, self.sure[seat][kind] = count - self.sure[seat][kind], count
        self._loosen(seat, {kind: -found}, -found)

    def _loosen(self, seat: int, kinds: Amounts, in_all: int) -> None:
        """Widens the doubt about a hand. Negative amounts narrow it."""
        slack = {kind: max(0, was + kinds.get(kind, 0)) for kind, was in self._slack[seat].items()}
        unknown = self._unknown[seat] = max(0, min(self._unknown[seat] + in_all, total(slack)))
        self._slack[seat] = {kind: min(each, unknown) for kind, each in slack.items()}


def has_seen_all(events: Sequence[Mapping[str, Any]]) -> bool:
    """False after a start from a position, and for a bot that remembers nothing."""
    return bool(events) and events[0]["kind"] == "first"


class Count(Protocol):
    def note(self, event: Any) -> None: ...

    def copy(self) -> Self: ...


C = TypeVar("C", bound=Count)


class Recount(Generic[C]):
    """A cache: a seat's events mostly go on from those that it last brought, which were counted."""

    def __init__(self, begin: Callable[[int], C]) -> None:
        self._begin = begin
        self._last: dict[tuple[int, int], tuple[list[Any], C]] = {}

    def of(self, events: Sequence[Any], seat: int, seats: int) -> C:
        """The count is shared, so it must not be changed."""
        events = list(events)
        read, count = self._last.get((seat, seats)) or ([], self._begin(seats))
        if events[: len(read)] != read:
            read, count = [], self._begin(seats)
        if len(events) > len(read):
            count = count.copy()
            for event in events[len(read) :]:
                count.note(event)
            self._last[seat, seats] = events, count
        return count
