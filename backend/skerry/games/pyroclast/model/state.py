"""Everything there is to know about a match of Pyroclast."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from math import inf
from typing import ClassVar, Literal, Self, cast

from skerry.engine.decision import Choice, Decision
from skerry.engine.events import Json
from skerry.engine.options import OptionValue
from skerry.engine.steps import Play, State, Step
from skerry.games.island.goods import Goods
from skerry.games.pyroclast.model.board import Board, Piece
from skerry.games.pyroclast.model.box import BOX, Box
from skerry.games.pyroclast.model.components import ACHIEVEMENTS, GOODS, KEGS, MUNITIONS, VESSELS
from skerry.games.pyroclast.model.geography import CRATER, is_coastal
from skerry.games.pyroclast.model.map import Map

TARGETS = range(10, 41)
NO_LIMIT = "off"
"""The round limit of a match that has none."""
MOST_ACTIONS = 200
MOST_ORDERS = 10
PLANT, SURPRISE = EXTRAS = ("plant", "surprise")
"""The further card plays of a limited kind: those of ST5 and of P116."""


@dataclass(slots=True)
class Founder:
    hand: Goods = field(default_factory=lambda: dict.fromkeys(GOODS, 0))
    cards: tuple[str, ...] = ()
    court: tuple[str, ...] = ()
    permits: tuple[int, ...] = ()
    """Who may use the harbours that the founder has fortified (P64)."""
    locked: bool = False
    orders: tuple[str, ...] = ()
    """Private standing orders (P37, P131)."""
    munitions: Goods = field(default_factory=lambda: dict.fromkeys(MUNITIONS, 0))
    bans: tuple[str, ...] = ()
    """The harbours that the founder has fired on (P84)."""
    pirate: bool = False
    wronged: bool = False
    """Whether lava or an opponent's keg has ever cost them a piece or a level (P110)."""

    @property
    def kegs(self) -> list[str]:
        """The kinds that they have in store."""
        return [keg for keg in KEGS if self.munitions[keg]]


@dataclass(frozen=True)
class Offer:
    seat: int
    to: tuple[int, ...]
    give: Goods
    get: Goods
    """Like `give`, it may hold the items of a Trade Pact as well as goods."""
    serial: int
    declined: tuple[int, ...] = ()
    pieces: tuple[Piece, ...] = ()
    """Those that it names, as they stood when it was made."""


@dataclass(frozen=True)
class Draft:
    """An attack that the active founder is still putting together, and has told nobody of."""

    card: str
    mode: str


@dataclass(frozen=True)
class Fight:
    """An engagement (P93-P98). `lead`, `target` and `guns` are the ids of pieces."""

    attacker: int
    defender: int
    lead: int
    target: int
    round: int = 0
    """Of the melee, after 0 for the first strike."""
    guns: tuple[int, ...] = ()
    """Those that have fired in it, and so may be fired at."""
    volleys: tuple[int, ...] = ()
    """The gun of each volley in this round."""
    stood_down: tuple[int, ...] = ()


@dataclass(frozen=True)
class Turn:
    """What lasts for one turn."""

    card_played: bool = False
    jesting: bool = False
    """Whether a Court Jester has freed cards (L14)."""
    freed: tuple[str, ...] | None = None
    """Those that are left, once it has. They are private."""
    extras: tuple[str, ...] = ()
    """The `EXTRAS` that are left."""
    sailed: tuple[int, ...] = ()
    fed: tuple[int, ...] = ()
    led: tuple[int, ...] = ()
    """Like `sailed` and `fed`, the ids of pieces. These have opened fire (P93)."""
    ship_in: bool = False
    """Whether Ship Sails In has been played (ST8)."""
    jumps: int = 0
    proposed: bool = False
    passed: str | None = None
    """The option that a vote has switched from the next turn."""
    passed_target: int | None = None
    """The points, if that vote was on a number of the proposer's choosing."""
    offerers: tuple[int, ...] = ()
    """The seat of each offer that was made (P147)."""
    orderers: tuple[int, ...] = ()
    """The seat of each public order that a waiting founder gave (P147)."""
    actions: int = 0
    """Only public ones count, so the number is public too."""
    draft: Draft | None = None

    @property
    def has_actions(self) -> bool:
        return self.actions < MOST_ACTIONS

    def has_orders(self, seat: int) -> bool:
        return self.orderers.count(seat) < MOST_ORDERS


@dataclass(slots=True, kw_only=True)
class PyroclastState(State):
    box: Box = field(default=BOX, init=False)
    """Not stored: every match is played with the one box."""
    options: dict[str, OptionValue]
    chart: Map
    """Stored matches know the map by this name."""
    founders: list[Founder]
    bank: Goods
    deck: dict[str, int]
    """A bag: a card is drawn when it is dealt or bought."""
    first: int
    turn: int
    """The active seat."""
    phase: Literal["setup", "opening", "action"] = "setup"
    board: Board = field(default_factory=Board)
    pieces_made: int = 0
    lava: tuple[str, ...] = ()
    hotspot: str = CRATER
    raider: str | None = None
    """None is out to sea."""
    dice: tuple[int, int] | None = None
    next_rolls: tuple[tuple[int, int], ...] = ()
    """Rolls that a position has fixed in advance."""
    spent: tuple[str, ...] = ()
    """Stimulus cards that have left the game."""
    holders: dict[str, int | None] = field(default_factory=lambda: dict.fromkeys(ACHIEVEMENTS))
    shepherd_sales: int = 0
    offers: tuple[Offer, ...] = ()
    """The open ones: at most one for each seat."""
    terms_made: int = 0
    now: Turn = field(default_factory=Turn)
    fight: Fight | None = None
    shots_fired: int = 0

    @property
    def seats(self) -> int:
        return len(self.founders)

    @property
    def active(self) -> Founder:
        return self.founders[self.turn]

    @property
    def target(self) -> int:
        return cast(int, self.options["target"])

    @property
    def round_limit(self) -> int | None:
        limit = self.options["roundLimit"]
        return self.last_round or (None if limit == NO_LIMIT else cast(int, limit))

    @property
    def freed(self) -> tuple[str, ...]:
        """The cards that a Jester has freed, as far as the active founder still holds them."""
        if not self.now.freed:
            return ()
        return tuple((Counter(self.now.freed) & Counter(self.active.cards)).elements())

    def hand(self, seat: int) -> Goods:
        return self.founders[seat].hand

    def has_seats(self, *seats: int | None) -> bool:
        """Whether all are at the table. None names nobody, and so passes."""
        return all(seat is None or seat in range(self.seats) for seat in seats)

    def clockwise(self, start: int) -> list[int]:
        return [(start + offset) % self.seats for offset in range(self.seats)]

    @property
    def turn_order(self) -> list[int]:
        """P4."""
        return self.clockwise(self.turn)

    def opponents(self, seat: int) -> list[int]:
        return [other for other in range(self.seats) if other != seat]

    def limit(self, seat: int, kind: str) -> float:
        """P57, P114."""
        return inf if kind in VESSELS and self.founders[seat].pirate else self.box.limits[kind]

    def has_spare(self, seat: int, kind: str) -> bool:
        return self.board.counts[seat, kind] < self.limit(seat, kind)

    def may_hold(self, seat: int, kind: str, site: str) -> bool:
        """A pirate keeps to the coast (P114)."""
        return not self.founders[seat].pirate or kind in VESSELS or is_coastal(site)

    def may_gain(self, seat: int, kind: str, site: str) -> bool:
        return self.has_spare(seat, kind) and self.may_hold(seat, kind, site)

    def note(self, **changes: object) -> None:
        """Changes what lasts for this turn."""
        self.now = replace(self.now, **changes)  # type: ignore[arg-type]

    def note_action(self) -> None:
        """P147."""
        self.note(actions=self.now.actions + 1)

    def note_fed(self, *ships: int) -> None:
        """P76."""
        self.note(fed=(*self.now.fed, *ships))

    def drop_fixed_luck(self) -> None:
        self.next_rolls = ()

    def keep_across_undo(self, later: Self) -> None:
        self.terms_made = later.terms_made
        for founder, since in zip(self.founders, later.founders, strict=True):
            founder.orders = since.orders
        # Like orders, a draft is private, and so outlasts the undo of another founder's move.
        is_same_choice = (
            self.turns == later.turns
            and len(self.stack) == len(later.stack) == 1
            and self.active.pirate == later.active.pirate
        )
        self.note(draft=later.now.draft if is_same_choice else None)

    def copy(self) -> Self:
        twin = copy(self)
        twin.stack = self.stack[:]
        twin.founders = [
            replace(founder, hand=founder.hand.copy(), munitions=founder.munitions.copy())
            for founder in self.founders
        ]
        twin.bank, twin.deck, twin.holders = self.bank.copy(), self.deck.copy(), self.holders.copy()
        return twin


PyroclastPlay = Play[PyroclastState]


def with_tuples(fields: Mapping[str, object]) -> Json:
    """Lists become tuples."""
    return {name: tuple(each) if isinstance(each, list) else each for name, each in fields.items()}


def _copied(value: object) -> object:
    return [*map(copy, value)] if isinstance(value, tuple) else copy(value)


class PyroclastStep(Step[PyroclastState]):
    def about(self) -> Json:
        """What everyone may know while it is pending. A field that is not `shown` is private."""
        return {name: _copied(getattr(self, name)) for name in self.shown}

    def fits(self, state: PyroclastState) -> bool:
        return state.phase != "setup"

    def names_above(self, state: PyroclastState) -> list[str]:
        """Of the pending steps that come before it, and so may change what it relies on."""
        at = next(at for at, step in enumerate(state.stack) if step is self)
        return [step.name for step in state.stack[at + 1 :]]


NOTHING = PyroclastStep()
"""What a preview runs in place of a step that it assumes to change nothing."""


@dataclass(frozen=True)
class SeatStep(PyroclastStep):
    """Asks one seat, and is skipped when that seat has no choice (P6)."""

    shown: ClassVar[tuple[str, ...]] = ("seat",)
    seat: int

    def choices(self, state: PyroclastState) -> Sequence[Choice]:
        return ()

    def waiting(self, state: PyroclastState) -> tuple[int, ...]:
        return (self.seat,) if self.choices(state) else ()

    def decision(self, state: PyroclastState, seat: int) -> Decision:
        return Decision(self.choices(state))

    def fits(self, state: PyroclastState) -> bool:
        return super().fits(state) and state.has_seats(self.seat)
