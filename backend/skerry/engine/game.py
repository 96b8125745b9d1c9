"""What a game gives the engine, and the register of games."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from skerry.data import data_dir, read_seed
from skerry.engine.bots import Bot, Sight
from skerry.engine.chance import Chance
from skerry.engine.codec import Codec
from skerry.engine.decision import Choice, Decision
from skerry.engine.errors import Refused, quoted
from skerry.engine.events import Json, Viewer
from skerry.engine.luck import Luck
from skerry.engine.maps import MapMaker
from skerry.engine.options import AnyOption, Options, OptionValue
from skerry.engine.statistics import History
from skerry.engine.steps import Play, Result, S, Step
from skerry.engine.wording import Wording
from skerry.language import _, listed

V = TypeVar("V", bound=Mapping[str, Any])
"""A game's `View`."""


class Role(NamedTuple):
    team: int
    """Teams count from 0."""
    name: str
    """What sets the seat apart within its team."""


class TurnAt(NamedTuple):
    seat: int
    number: int
    """Tells this turn of the seat's from its others."""


class Game(ABC, Generic[S, V]):
    """The rules of one game. A game holds no state of its own."""

    name: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    """Marked with `N_`, as are the words of its options and roles."""
    seat_counts: ClassVar[Sequence[int]]
    minutes: ClassVar[tuple[int, int]]
    """How long a brisk and a leisurely table may take. docs/setting-up.md gives the method."""
    options: ClassVar[Sequence[AnyOption]] = ()
    verbs: ClassVar[Sequence[str]]
    previewed: ClassVar[Collection[str]] = ()
    """The verbs whose moves may be tried on a copy. No secret may bear on what they bring about."""
    idle_verbs: ClassVar[Collection[str]] = ()
    """The verbs that let play go on and spend nothing, such as ending a turn or passing."""
    pass_verbs: ClassVar[Collection[str]] = ()
    """The answers to a question that is put, even with no other answer, only to hide a hand."""
    quiet_events: ClassVar[Collection[str]] = ()
    """The kinds of event that never change points alone. A match's story passes over them."""
    luck: ClassVar[Luck[Any] | None] = None
    steps: ClassVar[Sequence[type[Step[Any]]]]
    bots: ClassVar[Mapping[str, type[Bot]]]
    """Bots by level. Every game has `random` and `casual`."""
    bot_names: ClassVar[Sequence[str]]
    """One for each seat of the largest table."""
    state_type: type[S]

    @abstractmethod
    def begin(self, seats: int, options: Options, chance: Chance) -> Play[S]:
        """A new match, with its first steps scheduled."""

    def begin_at(self, position: Mapping[str, Any], options: Options, chance: Chance) -> Play[S]:
        """A match that starts in mid-game. Refuses a position that breaks the rules."""
        raise Refused(_("{title} cannot start from a position.", title=self.title))

    @abstractmethod
    def first_seat(self, state: S) -> int:
        """Who leads the first round of a match that has just begun. The rest follow by number."""

    def is_setting_up(self, state: S) -> bool:
        """Whether play has yet to begin. Until it does, every decision has a suggested answer."""
        return False

    def turn_at(self, state: S) -> TurnAt | None:
        """The turn in play, if any. A host's clock times every other question as an answer."""
        return None

    def required_choices(self, state: S, decision: Decision) -> Sequence[Choice]:
        """What a host may do for a seat that is out of time. None of it spends by choice."""
        idle = [choice for choice in decision.choices if choice.verb in self.idle_verbs]
        return idle or decision.choices

    def roles(self, seats: int) -> Sequence[Role | None]:
        """In a game of teams, what each seat at a table of that size plays as."""
        return [None] * seats

    def map_maker(self, seats: int) -> MapMaker[S] | None:
        """In a game whose map a table may choose, the maps for that many seats."""
        return None

    def points(self, state: S) -> Sequence[float]:
        """By seat, with hidden points. In a game of teams, each seat has its team's."""
        names = [""] * state.seats
        return [
            self.wording(self.view(state, seat), seat, names).standing(seat)["points"]
            for seat in range(state.seats)
        ]

    def written_points(self, points: float) -> str:
        return str(points)

    def called_result(self, state: S) -> Result:
        """For a game whose rules play on past a called last round. The most points win."""
        seats, scores = range(state.seats), tuple(self.points(state))
        return Result(tuple(seat for seat in seats if scores[seat] == max(scores)), scores, True)

    def upgrade(self, state: S) -> None:
        """Fills in what a loaded state lacks for its age, such as options added since."""

    @abstractmethod
    def verify(self, state: S) -> None:
        """Refuses a state in which something is lost, doubled or out of place."""

    @abstractmethod
    def view(self, state: S, viewer: Viewer) -> V:
        """What `viewer` may know, built up field by field and sharing nothing with the state."""

    @abstractmethod
    def imagine(self, sight: Sight, rng: Random) -> S:
        """A state with the sight's view and decision. What the seat cannot know is dealt."""

    @abstractmethod
    def estimate(self, state: S, seat: int) -> float:
        """The seat's score together with what its position promises, in points. Bots rank by it."""

    @abstractmethod
    def wording(self, view: V, viewer: Viewer, names: Sequence[str]) -> Wording: ...

    @abstractmethod
    def narrate(self, event: Any, view: V, viewer: Viewer) -> str:
        """A redacted event as a sentence for `viewer`, with the marks of `phrases`.

        `view` is a spectator's, then or at any later time. It is for naming places.
        """

    def catalogue(self) -> Json:
        """The names, costs and texts of the components, for the page. No match changes them."""
        return {}

    @abstractmethod
    def statistics(self, history: History[S], names: Sequence[str]) -> list[Json]:
        """A finished match in charts. `history` leaves out undone moves. Read it once."""

    def milestones(self, state: S) -> Mapping[str, bool]:
        """By name, whether a finished match saw each thing that the arena should count."""
        return {}

    @cached_property
    def codec(self) -> Codec:
        return Codec(self.steps)

    def check_seats(self, seats: object) -> None:
        if type(seats) is not int or seats not in self.seat_counts:
            allowed = listed([*map(str, self.seat_counts)], "or")
            raise Refused(
                _(
                    "{title} is for {allowed} seats, not {seats}.",
                    title=self.title,
                    allowed=allowed,
                    seats=quoted(seats),
                )
            )

    def with_defaults(self, options: object, seats: int | None = None) -> dict[str, OptionValue]:
        """Checks `options` for that many seats, or for the most, and fills in the ones left out."""
        if not isinstance(options, Mapping):
            raise Refused(_("The options must be an object of names and values."), "malformed")
        known = {option.name: option for option in self.options}
        for name in options:
            if name not in known:
                names = ", ".join(known)
                raise Refused(
                    _(
                        "{title} has no option {name}. It has: {names}.",
                        title=self.title,
                        name=quoted(name),
                        names=names,
                    )
                )
        return {
            name: option.checked(options.get(name, option.default), seats or self.seat_counts[-1])
            for name, option in known.items()
        }

    def bot(self, level: str) -> type[Bot]:
        if not isinstance(level, str) or level not in self.bots:
            levels = ", ".join(self.bots)
            raise Refused(
                _(
                    "{title} has no {level} bot. It has: {levels}.",
                    title=self.title,
                    level=quoted(level),
                    levels=levels,
                )
            )
        return self.bots[level]

    def position_names(self) -> list[str]:
        folder = data_dir("seeds") / self.name / "positions"
        return sorted(path.stem for path in folder.glob("*.json"))

    def lesson(self) -> Json | None:
        """The `position`, `seats` and `seed` of the game's guided start, if it has one."""
        name = f"{self.name}/lesson.json"
        return read_seed(name) if (data_dir("seeds") / name).is_file() else None

    def position(self, name: str) -> Json:
        """One of the named positions that ship with the game."""
        if name not in self.position_names():
            names = ", ".join(self.position_names())
            raise Refused(
                _(
                    "{title} has no position {name}. It has: {names}.",
                    title=self.title,
                    name=quoted(name),
                    names=names,
                )
            )
        position: Json = read_seed(f"{self.name}/positions/{name}.json")
        return position


GAMES: dict[str, Game[Any, Any]] = {}


def register(game: Game[Any, Any]) -> None:
    GAMES[game.name] = game


def find_game(name: object) -> Game[Any, Any]:
    if not isinstance(name, str) or name not in GAMES:
        names = ", ".join(GAMES)
        raise Refused(
            _("There is no game {name}. There is: {names}.", name=quoted(name), names=names)
        )
    return GAMES[name]
