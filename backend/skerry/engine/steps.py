"""Pending work is data: a stack of small frozen steps inside the state."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from skerry.engine.chance import Chance
from skerry.engine.checking import checked
from skerry.engine.decision import Decision, Move
from skerry.engine.events import Event

S = TypeVar("S", bound="State")
S_co = TypeVar("S_co", bound="State", covariant=True)


class Step(Generic[S]):
    """One piece of pending work. Subclasses are frozen dataclasses, so copies can share them.

    The top step asks while it is `waiting` for a seat, and otherwise runs by itself. It leaves the
    stack before `answer` or `run` is called; one that has more to do schedules itself again.
    """

    name: ClassVar[str]
    """Identifies the step in stored matches, so it never changes."""
    sealed: ClassVar[bool] = False
    """True where seats answer at once and in secret. Such answers cannot be taken back."""
    least_seconds: ClassVar[float] = 0
    """How long it stays open at a table with people, however fast the answers come."""
    shown: ClassVar[tuple[str, ...]] = ()
    """The fields that every viewer may know, in a game whose view lists what is pending."""
    prompts_others: ClassVar[bool] = False
    """Whether it overrides `prompted`. If not, nobody need work out `waiting` a second time."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.prompts_others = cls.prompted is not Step.prompted

    def waiting(self, state: S) -> Sequence[int]:
        """The seats whose answer the step needs."""
        return ()

    def prompted(self, state: S) -> Sequence[int]:
        """The seats that may answer, whether or not the step needs them to."""
        return self.waiting(state)

    def shown_waiting(self, state: S) -> Sequence[int]:
        """Whom the table is told that it waits for, which differs if who has answered is secret."""
        return self.waiting(state)

    def decision(self, state: S, seat: int) -> Decision:
        """What a prompted seat may do."""
        raise NotImplementedError

    def vet(self, state: S, seat: int, move: Move) -> None:
        """Refuses the rare move that a decision cannot help describing."""

    def answer(self, play: "Play[S]", seat: int, move: Move) -> None:
        """Applies a move that has been checked against the decision."""
        raise NotImplementedError

    def run(self, play: "Play[S]") -> None:
        """Does the step's work once it waits for nobody."""

    def fits(self, state: S) -> bool:
        """Whether it could be pending in a loaded state. It checks its own fields and needs."""
        return True

    def foreseen(self, state: S) -> "Step[S] | None":
        """What a preview runs when it comes to this step, or None if it stops here."""
        return None if self.sealed or self.waiting(state) else self


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]
    scores: tuple[int | float, ...]
    called: bool = False
    """Whether the match ended because its last round had been called."""


@dataclass(slots=True, kw_only=True)
class State(ABC):
    """A whole match but for chance. Each game adds its own fields."""

    stack: list[Step[Any]]
    result: Result | None = None
    turns: int = 0
    """How many turns have begun."""
    last_round: int | None = None
    """The round with which the match ends, once that has been called."""

    @property
    @abstractmethod
    def seats(self) -> int: ...

    @property
    def round(self) -> int:
        """From 1, or 0 before the first turn. In a round each seat has one of the `turns`."""
        return -(-self.turns // self.seats)

    @property
    def round_limit(self) -> int | None:
        """The round with which the match ends at the latest, if there is one."""
        return self.last_round

    @property
    def whole_round(self) -> int:
        """The first round in which every seat still has a turn, counting one under way."""
        return self.round if self.turns % self.seats == 1 else self.round + 1

    @property
    def result_fits(self) -> bool:
        """Whether there is a result, with nothing pending and a score for each seat."""
        result, seats = self.result, range(self.seats)
        return (
            result is not None
            and not self.stack
            and len(result.scores) == len(seats)
            and set(result.winners) <= set(seats)
        )

    @property
    def is_ending(self) -> bool:
        """Whether it is over, or at a stage that only a called last round has brought about."""
        return self.result is not None

    def drop_fixed_luck(self) -> None:  # noqa: B027
        """Forgets any luck that a position has set in advance."""

    @abstractmethod
    def copy(self) -> Self:
        """A state that shares nothing mutable with this one."""

    def keep_across_undo(self, later: Self) -> None:  # noqa: B027
        """After an undo, takes from `later` what must not go back, such as a serial counter."""


class Play(Generic[S_co]):
    """One move being worked out: the state, the chance to draw on and the events so far."""

    __slots__ = ("_chance", "final", "recorded", "state", "timed")

    def __init__(self, state: S_co, chance: Chance, timed: bool = False) -> None:
        self.state = state
        self.timed = timed
        """Whether a step with a minimum time stays open."""
        self._chance = chance
        self.recorded: list[tuple[Any, ...]] = []
        """The fields of each event. They are built on demand, as the arena reads few."""
        self.final = False
        """True once the move cannot fairly be taken back."""

    @property
    def chance(self) -> Chance:
        self.final = True
        return self._chance

    @property
    def events(self) -> list[Event]:
        return [Event(*fields) for fields in self.recorded]

    def then(self, *steps: Step[Any]) -> None:
        """Schedules `steps`, in the order given, ahead of all that is pending."""
        self.state.stack += steps[::-1]

    def announce(self, kind: str, seat: int | None, /, **facts: Any) -> None:
        self.recorded.append((kind, seat, facts))

    def confide(
        self,
        kind: str,
        seat: int,
        *,
        audience: tuple[int, ...],
        secret: Mapping[str, Any],
        facts: Mapping[str, Any] | None,
    ) -> None:
        """Records an event with a secret part. With `facts=None`, all of it is secret."""
        self.recorded.append((kind, seat, facts, secret, audience))

    def finish(self, result: Result) -> None:
        self.state.result = result
        self.state.stack.clear()
        self.final = True

    def make(self, seat: int, decision: Decision, move: Move) -> Sequence[int]:
        """The one path for a move, at a table, in the arena or in a preview.

        `decision` is the top step's for the seat. A refusal changes nothing. Returns the seats that
        are prompted next.
        """
        move, state = checked(decision, move), self.state
        state.stack[-1].vet(state, seat, move)
        state.stack.pop().answer(self, seat, move)
        return self.settle()

    def settle(self) -> Sequence[int]:
        """Runs steps until one has to ask or, if `timed`, to stay open; or the match ends.

        Returns the seats that are prompted then.
        """
        state = self.state
        stack = state.stack
        while stack:
            step = stack[-1]
            waiting = step.waiting(state)
            if waiting or (self.timed and step.least_seconds):
                return step.prompted(state) if step.prompts_others else waiting
            stack.pop().run(self)
        return ()
