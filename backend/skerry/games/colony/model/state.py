"""Everything there is to know about a match of Colony."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, Self, TypeVar

from skerry.engine.options import OptionValue
from skerry.engine.steps import Play, State, Step
from skerry.games.colony.model.box import Box
from skerry.games.colony.model.components import GOODS
from skerry.games.colony.model.map import Map
from skerry.games.colony.model.scenario import Scenario
from skerry.games.island.goods import Amounts, Goods
from skerry.games.island.longest_route import longest_walk, route_length

CITY_POINTS = 2
AWARD_POINTS = 2
SAFE_HAND = 7

Scores = Callable[[int], int]
"""Each seat's points, counted one way or another."""


@dataclass(slots=True)
class Founder:
    settlements: list[str] = field(default_factory=list)
    cities: list[str] = field(default_factory=list)
    roads: list[str] = field(default_factory=list)
    hand: Goods = field(default_factory=lambda: dict.fromkeys(GOODS, 0))
    cards: list[str] = field(default_factory=list)
    """Unplayed, oldest first."""
    patrols: int = 0
    route: int = 0

    @property
    def buildings(self) -> list[str]:
        return self.settlements + self.cities

    def copy(self) -> "Founder":
        return Founder(
            self.settlements[:],
            self.cities[:],
            self.roads[:],
            self.hand.copy(),
            self.cards[:],
            self.patrols,
            self.route,
        )


@dataclass(frozen=True)
class Terms:
    """A swap, from the side of whoever put it forward."""

    give: Goods
    get: Goods
    serial: int


@dataclass(frozen=True)
class Answer:
    kind: Literal["accept", "decline", "counter", "lapsed"]
    terms: Terms | None = None
    """What its author stands ready to do: None once declined or lapsed."""


@dataclass(frozen=True)
class Offer:
    """The active founder's open offer."""

    terms: Terms
    answers: tuple[Answer | None, ...]
    """By seat."""


@dataclass(slots=True, kw_only=True)
class ColonyState(State):
    """A scenario's state replaces the `chart`, the `scenario` and any of the policies below."""

    scenario: ClassVar[Scenario[Any]] = Scenario()

    options: dict[str, OptionValue]
    chart: Map
    raiders: tuple[str | None, ...]
    """The tile of each home island's raider, once she is on the map."""
    founders: list[Founder]
    bank: Goods
    deck: dict[str, int]
    """A bag: the top card is drawn when it is bought."""
    turn: int
    """The active seat."""
    phase: Literal["setup", "opening", "action"]
    dice: tuple[int, int] | None = None
    next_rolls: tuple[tuple[int, int], ...] = ()
    """Rolls that a position has fixed in advance."""
    dice_drawn: tuple[tuple[int, int], ...] = ()
    """The cards that have left the dice deck since it was last full (C52)."""
    longest_route: int | None = None
    largest_patrol: int | None = None
    offer: Offer | None = None
    terms_made: int = 0
    new_cards: int = 0
    """How many of the active founder's cards, the last ones, were bought this turn."""
    card_played: bool = False
    last_stir: int = 0
    """The last turn on which a piece was built or a card bought or played (C50)."""
    paired_with: int | None = None
    """On a paired turn, the roller whom it follows (C58). The two count as one of `turns`."""
    card_window: bool = False
    """Whether this is a paired turn on which nothing has been done yet (C60)."""

    box: Box = field(init=False, compare=False, repr=False)
    """The chart's, kept at hand."""

    # Derived from the founders' pieces, and kept in step by building.py. A change replaces them,
    # so copies share them.
    building_at: Mapping[str, int] = field(init=False, compare=False)
    link_at: Mapping[str, int] = field(init=False, compare=False)
    stakes: Mapping[str, Mapping[int, int]] = field(init=False, compare=False)
    """By tile and seat, how many goods the tile pays."""
    rates: Sequence[Amounts] = field(init=False, compare=False)

    def __post_init__(self) -> None:
        self.box = self.chart.box
        seated = list(enumerate(self.founders))
        self.building_at = {corner: seat for seat, each in seated for corner in each.buildings}
        self.link_at = {edge: seat for seat, _ in seated for edge in self.links(seat)}
        geometry = self.box.geometry
        built_on = {tile for at in self.building_at for tile in geometry.tiles_at.get(at, ())}
        self.stakes = {
            tile: self._stakes_in(tile) if tile in built_on else {} for tile in geometry.tiles
        }
        self.refresh_rates()

    @property
    def seats(self) -> int:
        return len(self.founders)

    @property
    def active(self) -> Founder:
        return self.founders[self.turn]

    def left(self, seat: int, piece: str) -> int:
        """How many of `piece` are still in the founder's supply (C7)."""
        left = self.box.supply[piece]
        for each in self.team(seat):
            left -= len(self.placed(each, piece))
        return left

    def rivals(self, seat: int) -> list[int]:
        team = self.team(seat)
        return [other for other in range(len(self.founders)) if other not in team]

    def pair_of(self, roller: int) -> int | None:
        """Who takes a paired turn after that founder's, if the table plays with them (C58)."""
        gap = self.box.pair_gap
        return None if gap is None else (roller + gap) % self.seats

    def refresh_rates(self) -> None:
        self.rates = [self.harbour_rates(seat) for seat in range(self.seats)]

    def refresh_stakes(self, corner: str) -> None:
        tiles = self.box.geometry.tiles_at[corner]
        self.stakes = {**self.stakes, **{tile: self._stakes_in(tile) for tile in tiles}}

    def _stakes_in(self, tile: str) -> dict[int, int]:
        stakes: dict[int, int] = {}
        for corner in self.box.geometry.corners_of[tile]:
            if corner in self.building_at:
                seat = self.building_at[corner]
                stakes[seat] = stakes.get(seat, 0) + 1 + (corner in self.founders[seat].cities)
        return stakes

    # Policies

    @property
    def target(self) -> int:
        """The points that win (C51)."""
        return self.options["pointsToWin"]  # type: ignore[return-value]

    def home(self, seat: int) -> int:
        """Which of the box's `homes` the founder starts on, and whose raider they move."""
        return 0

    def team(self, seat: int) -> tuple[int, ...]:
        """Who shares the founder's supply of pieces and their win, in seat order."""
        return (seat,)

    def allies(self, seat: int) -> tuple[int, ...]:
        """Who shares the founder's goods, cards and harbours, and builds on from their pieces."""
        return (seat,)

    def hand(self, seat: int) -> Goods:
        """The goods that the founder spends from."""
        return self.founders[seat].hand

    def traders(self) -> Sequence[int]:
        """Who may answer the active founder's offer. On a paired turn there is none (C59)."""
        return self.rivals(self.turn) if self.paired_with is None else []

    def placed(self, seat: int, piece: str) -> list[str]:
        founder = self.founders[seat]
        if piece == "road":
            return founder.roads
        return founder.cities if piece == "city" else founder.settlements

    def links(self, seat: int) -> list[str]:
        """The edges that hold the founder's pieces."""
        return self.founders[seat].roads

    def link_kind(self, edge: str) -> str:
        """Of the link that stands there."""
        return "road"

    def harbour_rates(self, seat: int) -> Goods:
        return self.chart.rates(self.founders[seat].buildings)

    def measure_route(self, seat: int) -> int:
        """C38."""
        ends = self.box.geometry.ends
        return route_length([ends[edge] for edge in self.links(seat)], self.cuts(seat))

    def route_after(self, seat: int, road: str) -> int:
        """The same, just after a road is built: any longer route ends where that road does."""
        geometry, founder = self.box.geometry, self.founders[seat]
        roads = set(founder.roads)
        for end in geometry.ends[road]:
            if len(roads.intersection(geometry.edges_at[end])) == 1:
                return max(founder.route, longest_walk(geometry.exits, end, roads, self.cuts(seat)))
        return self.measure_route(seat)  # It joins two roads.

    def cuts(self, seat: int) -> set[str]:
        """The buildings that stop the founder's roads (C25)."""
        return self.building_at.keys() - self.founders[seat].buildings

    def hand_limit(self, seat: int) -> int:
        """The most goods that the founder's hand keeps whole on a 7 (C19)."""
        return SAFE_HAND

    def discard_due(self, seat: int) -> int:
        """How many goods the founder must choose to give up on a 7 (C19)."""
        held = sum(self.hand(seat).values())
        return held // 2 if held > self.hand_limit(seat) else 0

    def public_points(self, seat: int) -> int:
        """A founder's points without their Charters (C41)."""
        founder = self.founders[seat]
        points = len(founder.settlements) + CITY_POINTS * len(founder.cities)
        if self.longest_route == seat:
            points += AWARD_POINTS
        if self.largest_patrol == seat:
            points += AWARD_POINTS
        return points

    def most_points(self, seat: int) -> int:
        """The most that the founder can have, for all that rivals know."""
        return self.public_points(seat) + len(self.founders[seat].cards)

    def wins(self, seat: int, scores: Scores) -> bool:
        """Whether the founder would win on their own turn (C42)."""
        return scores(seat) >= self.target

    def deadlock_score(self, seat: int, scores: Scores) -> int:
        """What is compared after a deadlock or a called last round (C50, C66)."""
        return scores(seat)

    def drop_fixed_luck(self) -> None:
        self.next_rolls = ()

    def keep_across_undo(self, later: Self) -> None:
        self.terms_made = later.terms_made

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.stack = self.stack[:]
        twin.result = self.result
        twin.turns = self.turns
        twin.last_round = self.last_round
        twin.options = self.options
        twin.chart = self.chart
        twin.raiders = self.raiders
        twin.founders = [founder.copy() for founder in self.founders]
        twin.bank = self.bank.copy()
        twin.deck = self.deck.copy()
        twin.turn = self.turn
        twin.phase = self.phase
        twin.dice = self.dice
        twin.next_rolls = self.next_rolls
        twin.dice_drawn = self.dice_drawn
        twin.longest_route = self.longest_route
        twin.largest_patrol = self.largest_patrol
        twin.offer = self.offer
        twin.terms_made = self.terms_made
        twin.new_cards = self.new_cards
        twin.card_played = self.card_played
        twin.last_stir = self.last_stir
        twin.paired_with = self.paired_with
        twin.card_window = self.card_window
        twin.box = self.box
        twin.building_at = self.building_at
        twin.link_at = self.link_at
        twin.stakes = self.stakes
        twin.rates = self.rates
        return twin


AnyColonyState = TypeVar("AnyColonyState", bound=ColonyState)
ColonyPlay = Play[ColonyState]


class ColonyStep(Step[ColonyState]):
    def fits(self, state: ColonyState) -> bool:
        """Unless it says otherwise, a step belongs to a turn."""
        return state.phase != "setup"


class ActiveStep(ColonyStep):
    """A step that asks the active founder."""

    def waiting(self, state: ColonyState) -> Sequence[int]:
        return (state.turn,)
