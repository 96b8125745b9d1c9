"""What a bot is given, and the one bot that can play any game."""

import time
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import floor, inf
from operator import attrgetter
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

from skerry.engine.decision import Choice, Counts, Decision, Field, Id, Move, One, ids_in, move_from
from skerry.engine.events import Json

if TYPE_CHECKING:
    from skerry.engine.match import Match

T = TypeVar("T")

_TRIES = range(10_000)

TURN_LIMIT = 5000
"""Where a game among bots alone is given up."""
WIDEST_MARGIN = 10.0
"""The `Advice.margin` of a win let slip."""


@dataclass(slots=True)
class Sight:
    """All that a bot may go on: what its seat sees now, and what it `remembers` seeing."""

    seat: int
    decision: Decision
    view: Any
    events: Sequence[Json]
    game: str = ""

    def imagine(self, rng: Random) -> "Match":
        """A playable match that agrees with all of this. The rest is dealt from `rng`."""
        from skerry.engine.match import Match  # A match's game has bots, so this cannot come first.

        return Match.imagined(self, rng)


class Bot(ABC):
    """A bot keeps nothing between moves that it could not rebuild from its `Sight`."""

    looks: ClassVar[bool] = True
    """False for a bot that reads only its decision, which spares building the rest."""
    remembers: ClassVar[bool] = False
    """True for a bot that reads `Sight.events`. Any other is given none."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    @abstractmethod
    def choose(self, sight: Sight) -> Move: ...


class Advice(NamedTuple):
    move: Move
    reason: str
    """One sentence to the seat, marked up with `phrases.who` and `phrases.pictured`."""
    margin: float = 0.0
    """Roughly how many points better the move is than the one that it was compared with."""


class Expert(Bot):
    """A bot that searches, and can say why it moves. A host has it think in another process."""

    remembers = True
    deadline = inf
    """By `time.monotonic`. Only a host sets one, so the arena's games repeat on any machine."""

    @property
    def is_out_of_time(self) -> bool:
        """If so, the search should answer with the best that it has found."""
        return time.monotonic() >= self.deadline

    @abstractmethod
    def advise(self, sight: Sight, instead_of: Move | None = None) -> Advice:
        """The move that `choose` makes. `instead_of` is a legal move to measure it against."""

    def choose(self, sight: Sight) -> Move:
        return self.advise(sight).move


class RandomBot(Bot):
    """Picks a verb, then its arguments, uniformly."""

    looks = False
    shunned: ClassVar[frozenset[str]] = frozenset()
    """Verbs that it never picks."""

    def choose(self, sight: Sight) -> Move:
        choices = sight.decision.choices
        choice = choices[0]
        if len(choices) > 1:
            groups = _by_verb(self.shunned, *map(_verb, choices))
            places = groups[0] if len(groups) == 1 else _any_of(groups, self.rng)
            choice = choices[places[0]]
            if choice.args:
                choice = choices[_any_of(places, self.rng)]
        return random_move(choice, self.rng) if choice.fields or choice.args else _bare(choice.verb)


_verb = attrgetter("verb")


@lru_cache(maxsize=1024)
def _by_verb(shunned: frozenset[str], *verbs: str) -> list[list[int]]:
    """For each verb that is not shunned, its places among `verbs`."""
    wanted = dict.fromkeys(verb for verb in verbs if verb not in shunned)
    return [[place for place, verb in enumerate(verbs) if verb == each] for each in wanted]


def _any_of(items: Sequence[T], rng: Random) -> T:
    """As `rng.choice`, in half the time."""
    return items[floor(rng.random() * len(items))]


_bare = cache(Move)


def random_move(choice: Choice, rng: Random) -> Move:
    """A legal way to fill in `choice`. Raises, rather than hangs, on one that has none."""
    for _ in _TRIES:
        args = {**choice.args}
        for field in choice.fields:
            barred = ids_in(args[field.apart_from]) if field.apart_from else ()
            if type(field) is One and field.options and not barred:
                value = _any_of(field.options, rng)
            elif (value := _random_value(field, barred, rng)) is None:
                break  # An earlier field took all that this one could have had.
            args[field.name] = value
        else:
            return move_from((choice.verb, args))
    raise ValueError(f"{choice.verb} is on offer, but its fields cannot be filled in")


def _random_value(field: Field, barred: Collection[Id], rng: Random) -> Any:
    pool: list[Id] = []
    if isinstance(field, Counts):
        for item, most in field.items.items():
            pool += [item] * most
    else:
        pool += field.options
    if barred:
        pool = [option for option in pool if option not in barred]
    if isinstance(field, One):
        return _any_of(pool, rng) if pool else None
    if len(pool) < field.min:
        return None
    size = _any_of(range(field.min, min(field.max, len(pool)) + 1), rng)
    chosen: dict[Id, int] = {}
    for _ in range(size):
        drawn = pool.pop(floor(rng.random() * len(pool)))
        chosen[drawn] = chosen.get(drawn, 0) + 1
    return chosen if isinstance(field, Counts) else list(chosen)
