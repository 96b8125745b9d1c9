"""Everything there is to know about a match of Forum."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal, Self

from skerry.engine.steps import Play, State, Step
from skerry.games.forum.model.box import BOX, Box
from skerry.games.forum.model.colonia import Colonia
from skerry.games.forum.model.components import CARDS_PER_ROUND, ROUNDS, ROUNDS_PER_CYCLE
from skerry.games.forum.model.mosaic import Mosaic, mosaic_of
from skerry.games.forum.model.trajan import TRAJAN_CARDS, TrajanCard


@dataclass(frozen=True)
class Line:
    """One line of a score sheet: `count` things at `each` points, and a `bonus`."""

    kind: str
    count: int
    each: int
    bonus: int = 0
    of: str | None = None
    """The crane's colour, or the citizen row."""

    @property
    def points(self) -> int:
        return self.count * self.each + self.bonus


Scoring = tuple[tuple[Line, ...], ...]
"""One scoring phase, by seat."""


@dataclass(slots=True, kw_only=True)
class ForumState(State):
    box: ClassVar[Box] = BOX

    introductory: bool
    beginners: tuple[int, ...]
    mosaic_rows: tuple[str, ...]
    trajan: tuple[str | None, ...]
    """The id of each cycle's card."""
    colonias: list[Colonia]
    supply: dict[str, dict[str, int]]
    """Building tiles, by size and then by colour."""
    start: int
    """The start player."""
    phase: Literal["setup", "pick", "turn", "upkeep"] = "setup"
    round: int = 0
    revealed_streets: tuple[str, ...] = ()
    """Every street card so far. The rest are drawn as they are revealed (F99)."""
    turn: int | None = None
    """The seat whose turn it is, if it is anyone's."""
    exchanged: tuple[str, ...] = ()
    """The verbs of this turn's exchanges (F55)."""
    undoable: bool = False
    """Whether the latest answer of this turn could be taken back (F103)."""
    drafts: list[Colonia] = field(default_factory=list)
    """During a sealed step, each seat's Colonia as that seat alone sees it (F101)."""
    choosing: tuple[int, ...] = ()
    """The seats that have yet to finish a sealed step."""
    scorings: tuple[Scoring, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.colonias)

    @property
    def cycle(self) -> int:
        """Counts from 0, to index what differs by cycle."""
        return max(self.round - 1, 0) // ROUNDS_PER_CYCLE

    @property
    def round_limit(self) -> int:
        return self.last_round or ROUNDS

    @property
    def whole_round(self) -> int:
        """F107."""
        return self.round if self.phase == "pick" or self.turn == self.start else self.round + 1

    @property
    def is_scoring_round(self) -> bool:
        """Whether a scoring phase follows this round (F108)."""
        return self.round % ROUNDS_PER_CYCLE == 0 or self.round == self.last_round

    @property
    def is_ending(self) -> bool:
        is_called_scoring = self.phase == "upkeep" and self.round % ROUNDS_PER_CYCLE != 0
        return self.result is not None or is_called_scoring

    @property
    def mosaic(self) -> Mosaic:
        return mosaic_of(self.mosaic_rows)

    @property
    def trajan_card(self) -> TrajanCard | None:
        card = self.trajan[self.cycle]
        return TRAJAN_CARDS[card] if card else None

    @property
    def lit_streets(self) -> tuple[str, ...]:
        """This round's, which a view and a position call `streets`."""
        return self.revealed_streets[-CARDS_PER_ROUND:]

    @property
    def mover(self) -> int:
        assert self.turn is not None, "only the steps of a turn ask whose it is"
        return self.turn

    @property
    def own(self) -> Colonia:
        """The Colonia of the seat whose turn it is."""
        return self.colonias[self.mover]

    @property
    def taken_spaces(self) -> set[str]:
        return {space for colonia in self.colonias for space in colonia.envoys}

    @property
    def has_built(self) -> bool:
        """Whether this turn's building stands, so that the turn only waits to be ended."""
        return any(step.name == "end_turn" for step in self.stack)

    def left_of(self, seat: int) -> int:
        """Who plays next, and whose passed tile the seat receives (F1)."""
        return (seat + 1) % self.seats

    def right_of(self, seat: int) -> int:
        return (seat - 1) % self.seats

    def turns_before(self, seat: int) -> int:
        """How many seats play before this one in the round."""
        return (seat - self.start) % self.seats

    def copy(self) -> Self:
        twin = self.with_colonias([colonia.copy() for colonia in self.colonias])
        twin.stack, twin.drafts = self.stack[:], [draft.copy() for draft in self.drafts]
        return twin

    def with_colonias(self, colonias: list[Colonia]) -> Self:
        """A copy with no steps or drafts. Bots make many, and `replace` is three times as slow."""
        return type(self)(
            stack=[],
            result=self.result,
            turns=self.turns,
            last_round=self.last_round,
            introductory=self.introductory,
            beginners=self.beginners,
            mosaic_rows=self.mosaic_rows,
            trajan=self.trajan,
            colonias=colonias,
            supply={size: left.copy() for size, left in self.supply.items()},
            start=self.start,
            phase=self.phase,
            round=self.round,
            revealed_streets=self.revealed_streets,
            turn=self.turn,
            exchanged=self.exchanged,
            undoable=self.undoable,
            choosing=self.choosing,
            scorings=self.scorings,
        )


ForumPlay = Play[ForumState]


class ForumStep(Step[ForumState]):
    phases: ClassVar[tuple[str, ...]] = ("turn",)
    """Those in which it can be pending."""
    leads_on: ClassVar[bool] = False
    """Whether it schedules what follows its phase. One such step lies under all the others."""

    def fits(self, state: ForumState) -> bool:
        return state.phase in self.phases and (state.stack[0] is self) == self.leads_on
