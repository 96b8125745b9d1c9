"""Deals the hands that a seat cannot see, as its count of them allows."""

from collections import Counter
from collections.abc import Collection, Mapping
from copy import copy
from random import Random
from typing import Self

from skerry.games.island.goods import Amounts, Goods

_TRIES = 12
"""A deal can corner itself, and be left with goods that the last hand cannot have."""
_UNLIKELY = 0.05
"""The least leaning toward a good that a hand could hold, since an average is no limit."""
_RULED_OUT = 1e-6
"""Such a good is dealt only if nothing else is left."""

Likely = Mapping[int, Mapping[str, float]]
"""What each hand holds on average."""


class Dealer:
    """Fills hands of known `sizes` from the `unseen` things. Of a kind that is `due`, all go."""

    def __init__(
        self, sizes: Mapping[int, int], unseen: Amounts, due: Collection[str] = ()
    ) -> None:
        self.hands = {seat: dict.fromkeys(unseen, 0) for seat in sizes}
        self.left: Goods = dict(unseen)
        self._all = unseen
        self._room, self._due = dict(sizes), due
        self._spare = sum(sizes.values()) - sum(unseen[kind] for kind in due)
        """The room for kinds that are not due."""

    def top_up(self, seat: int, things: Amounts) -> None:
        """The hand comes to hold these, as far as the deal can then still be finished."""
        for kind, wanted in things.items():
            if (short := wanted - self.hands[seat][kind]) > 0:
                self._give(seat, kind, min(short, self._room[seat], self._available(kind)))

    def finished(self, rng: Random, likely: Likely, most: Mapping[int, Amounts] | None) -> Self:
        """A whole deal. Only a count of the whole match knows the `most` that a hand can hold."""
        for _ in range(_TRIES):
            deal = copy(self)
            deal.hands = {seat: dict(hand) for seat, hand in self.hands.items()}
            deal.left, deal._room = dict(self.left), dict(self._room)
            if deal._fill(rng, likely, most or dict.fromkeys(self.hands, self._all)):
                break
        return deal

    def finish_evenly(self, rng: Random) -> None:
        """As from a shuffled pile, where nothing is due."""
        pile = rng.sample(list(Counter(self.left).elements()), self._spare)
        for seat, kind in zip(self._takers(), pile, strict=True):
            self._give(seat, kind, 1)

    def _fill(self, rng: Random, likely: Likely, most: Mapping[int, Amounts]) -> bool:
        """Returns whether every hand kept within its `most`."""
        leanings = {
            seat: {kind: max(_UNLIKELY, likely[seat][kind] - count) for kind, count in hand.items()}
            for seat, hand in self.hands.items()
        }
        takers, is_possible = self._takers(), True
        rng.shuffle(takers)
        for seat in takers:
            hand, kinds = self.hands[seat], [kind for kind in self.left if self._available(kind)]
            odds = {k: leanings[seat][k] if hand[k] < most[seat][k] else _RULED_OUT for k in kinds}
            [kind] = rng.choices(kinds, [*odds.values()])
            is_possible &= odds[kind] > _RULED_OUT
            self._give(seat, kind, 1)
        return is_possible

    def _takers(self) -> list[int]:
        return [seat for seat, room in self._room.items() for _ in range(room)]

    def _available(self, kind: str) -> int:
        return self.left[kind] if kind in self._due else min(self.left[kind], self._spare)

    def _give(self, seat: int, kind: str, count: int) -> None:
        self.hands[seat][kind] += count
        self.left[kind] -= count
        self._room[seat] -= count
        self._spare -= 0 if kind in self._due else count
