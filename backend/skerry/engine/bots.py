"""What a bot is given, and the one bot that can play any game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple

from skerry.engine.decision import Choice, Counts, Decision, Field, Id, Move, One, ids_in
from skerry.engine.events import Json

_TRIES = 10_000

TURN_LIMIT = 5000
"""Where a game among bots alone is given up."""


class Sight(NamedTuple):
    """All that a bot may go on: what its seat sees now, and what it `remembers` seeing."""

    seat: int
    decision: Decision
    view: Json
    events: Sequence[Json]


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
        choices = [each for each in sight.decision.choices if each.verb not in self.shunned]
        verb = self.rng.choice(list(dict.fromkeys(choice.verb for choice in choices)))
        return random_move(
            self.rng.choice([each for each in choices if each.verb == verb]), self.rng
        )


def random_move(choice: Choice, rng: Random) -> Move:
    """A legal way to fill in `choice`. Raises, rather than hangs, on one that has none."""
    for _ in range(_TRIES):
        args = dict(choice.args)
        for field in choice.fields:
            barred = ids_in(args[field.apart_from]) if field.apart_from else set()
            args[field.name] = _random_value(field, barred, rng)
            if args[field.name] is None:
                break  # An earlier field took all that this one could have had.
        else:
            return Move(choice.verb, args)
    raise ValueError(f"{choice.verb} is on offer, but its fields cannot be filled in")


def _random_value(field: Field, barred: set[Id], rng: Random) -> Any:
    pool: Sequence[Id]
    if isinstance(field, Counts):
        pool = [item for item, most in field.items.items() for _ in range(most)]
    else:
        pool = field.options
    if barred:
        pool = [option for option in pool if option not in barred]
    if isinstance(field, One):
        return rng.choice(pool) if pool else None
    if len(pool) < field.min:
        return None
    chosen = rng.sample(pool, rng.randint(field.min, min(field.max, len(pool))))
    return {item: chosen.count(item) for item in chosen} if isinstance(field, Counts) else chosen
