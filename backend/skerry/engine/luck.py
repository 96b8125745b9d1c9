"""What chance gave each seat, against what it gives on average."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, NamedTuple

from skerry.engine.events import Json
from skerry.engine.steps import S


class Draw(NamedTuple):
    """One seat's share of one act of chance. `expected` is the mean of `received`."""

    seat: int
    received: int
    expected: Fraction


@dataclass(frozen=True)
class Luck(Generic[S]):
    """How a game measures luck."""

    counts: str
    """A sentence that says what is counted, marked with `N_`."""
    events: Collection[str]
    """The kinds of event that mark a move in which chance may have acted."""
    draws: Callable[[S, S, Sequence[Json]], Iterable[Draw]]
    """From the states before and after such a move, and its unredacted events."""
