"""The luck of two dice."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from skerry.engine.chance import PAIRS
from skerry.engine.events import Json
from skerry.engine.luck import Draw
from skerry.games.island.geometry import pips
from skerry.language import N_

COUNTS = N_("Goods that the rolls brought, against what each seat's sites should have paid.")


class Stake(NamedTuple):
    """What a seat is owed when a number is rolled."""

    seat: int
    number: int
    goods: int


def number_rolled(events: Sequence[Json]) -> int:
    return next(int(sum(event["dice"])) for event in events if event["kind"] == "roll")


def dice_draws(stakes: Iterable[Stake], rolled: int) -> Iterator[Draw]:
    """The same stakes give what was received and what was expected, so only the dice differ."""
    for seat, number, goods in stakes:
        yield Draw(seat, goods * (number == rolled), Fraction(goods * pips(number), len(PAIRS)))
