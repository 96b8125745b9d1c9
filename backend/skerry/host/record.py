"""A table apart from its match: the game, who sits where, and the settings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from skerry.engine.codec import Codec
from skerry.engine.errors import Refused, quoted
from skerry.engine.events import Json
from skerry.engine.game import Game, find_game
from skerry.engine.maps import MapMaker
from skerry.engine.match import Match
from skerry.engine.options import OptionValue
from skerry.host.clock import Clock
from skerry.host.player_text import isolated, same_name, tidy_name
from skerry.host.practice import Practice
from skerry.language import _, pgettext

DEFAULT_BOT_LEVEL = "casual"
DEFAULT_BOT_DELAY_MS = 700

_CODEC = Codec()


@dataclass(frozen=True)
class Seat:
    kind: Literal["human", "bot"]
    level: str | None = None
    """The bot that plays the seat. At a guest's seat it is a stand-in."""
    name: str | None = None
    token_hash: str | None = None
    first_token_hash: str | None = None
    """The one that the guest joined with, once a claim has replaced it."""
    shield: str | None = None
    """A guest's own. A seat without one has what `shields.borne` leaves it."""
    has_picked: bool = False
    """Whether the guest asked for that shield, which may then colour their team."""
    has_bulb: bool = False
    """Whether the host lets this guest ask for advice, though other people play."""

    @property
    def guest(self) -> str | None:
        """Tells one guest from another, whatever their chair or device."""
        return self.first_token_hash or self.token_hash

    @property
    def is_free(self) -> bool:
        return self.kind == "human" and self.token_hash is None


def require_distinct(name: str, seats: Iterable[Seat]) -> None:
    """Refuses a name that would be taken for the reader's, or for one of these seats'."""
    # A language may have one word for the reader on a seat, and another in a sentence.
    for word in ("You", _("You"), pgettext("subject of a sentence", "You")):
        if same_name(name, word):
            raise Refused(
                _("Skerry calls each player “{word}”, so choose another name.", word=word)
            )
    if any(same_name(seat.name or "", name) for seat in seats):
        raise Refused(
            _("Someone here is already called {name}. Choose another name.", name=name),
            "name_taken",
        )


@dataclass(frozen=True)
class Claim:
    """A request for a seat, by someone whose token is gone or by a latecomer."""

    code: str
    seat: int
    token_hash: str
    asker: str | None = None
    """Tells the clients that ask apart."""
    name: str | None = None
    """A latecomer's, who asks for a seat that a bot is playing."""

    @property
    def shown(self) -> Json:
        return {"code": self.code, "seat": self.seat} | ({"name": self.name} if self.name else {})


@dataclass(frozen=True)
class Origin:
    """How a table came to be taken from a replay."""

    move: int
    request: str
    """A hash, by which a repeat of the request finds the table."""
    guest: str | None = None
    """The `Seat.guest` who asked for it, unless the host did."""


@dataclass(frozen=True)
class Record:
    id: str
    game: str
    seats: tuple[Seat, ...]
    options: dict[str, OptionValue]
    bot_delay_ms: int = DEFAULT_BOT_DELAY_MS
    seed: int | None = None
    position: Json | None = None
    rematch: str | None = None
    """The id of the table that follows this one."""
    claims: tuple[Claim, ...] = ()
    joined: tuple[str, ...] = ()
    """The hash of every token that a join has given out, so that a repeat revives none."""
    map: str | None = None
    """The code of the map on which the match starts, if the table can choose one."""
    devices: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By `Seat.guest`, the hashes of the devices on which they have held their seat."""
    coached: bool = False
    """Whether anyone has had the expert's advice, which keeps the match out of the league."""
    advised: tuple[int, ...] = ()
    """The `advice_mark` of each move that the expert has advised."""
    clock: Clock = field(default_factory=Clock)
    practice: Practice | None = None
    origin: Origin | None = None
    played_on: str | None = None
    """The id of the latest table at which the same people play on from this one's replay."""

    def dump(self) -> Json:
        dumped: Json = _CODEC.dump(self)
        return dumped

    @classmethod
    def load(cls, data: Json) -> Self:
        """Options that the game has gained since the record was saved get their defaults."""
        record = _CODEC.load(data, cls)
        defaults = record.rules.with_defaults({})
        return replace(record, options=defaults | record.options)

    @property
    def rules(self) -> Game[Any, Any]:
        return find_game(self.game)

    @property
    def map_maker(self) -> MapMaker[Any] | None:
        return self.rules.map_maker(len(self.seats)) if self.position is None else None

    @property
    def prepared(self) -> bool:
        """Whether the luck or the position was known in advance, which every seat is told."""
        return self.seed is not None or self.position is not None or self.origin is not None

    @property
    def people(self) -> list[int]:
        """The seats that guests hold, whether or not a bot stands in."""
        return [at for at, seat in enumerate(self.seats) if seat.token_hash]

    @property
    def names(self) -> list[str]:
        """As they go into sentences."""
        return [isolated(seat.name or "") for seat in self.seats]

    @property
    def is_solo(self) -> bool:
        return len(self.people) == 1

    @property
    def has_company(self) -> bool:
        """Whether a second person holds a seat or asks for one, from whom hands must be hidden."""
        return len(self.people) + sum(claim.name is not None for claim in self.claims) > 1

    def checked(self) -> Self:
        """The record with its defaults filled in, or `Refused` if no match could start from it."""
        rules = self.rules
        rules.check_seats(len(self.seats))
        seats = tuple(
            replace(seat, level=seat.level or DEFAULT_BOT_LEVEL) if seat.kind == "bot" else seat
            for seat in self.seats
        )
        for seat in seats:
            if seat.level:
                rules.bot(seat.level)
        options = rules.with_defaults((self.position or {}).get("options", {})) | self.options
        record = replace(self, options=rules.with_defaults(options, len(seats)))._seating(seats)
        if self.position is not None:
            match = record.new_match()
            if match.game is not rules:
                raise Refused(
                    _(
                        "The position is for {other}, not {title}.",
                        other=match.game.title,
                        title=rules.title,
                    )
                )
            if match.seats != len(seats):
                raise Refused(
                    _(
                        "The position is for {wanted} seats, and the table has {seats}.",
                        wanted=match.seats,
                        seats=len(seats),
                    )
                )
        return record

    def afresh(self) -> Self:
        """The same people and options for a rematch, with nothing prepared and no stand-ins."""
        seats = tuple(
            replace(seat, level=None) if seat.kind == "human" else seat for seat in self.seats
        )
        return replace(
            self,
            seats=seats,
            seed=None,
            position=None,
            map=None,
            rematch=None,
            origin=None,
            played_on=None,
            claims=(),
            joined=(),
            coached=False,
            advised=(),
            practice=None,
            clock=Clock(self.clock.allowance),
        )

    def without_ways_to(self, gone: str) -> Self:
        rematch, played_on = (None if to == gone else to for to in (self.rematch, self.played_on))
        return replace(self, rematch=rematch, played_on=played_on)

    def new_match(self) -> Match:
        if self.position is None:
            match = Match(self.game, len(self.seats), self.options, self.seed, map_code=self.map)
        else:
            match = Match.from_position({**self.position, "options": self.options}, self.seed)
        match.names = self.names
        return match

    def with_guest(self, typed_name: str, token_hash: str) -> Self:
        """Seats a guest in the first free chair."""
        name = tidy_name(typed_name)
        if not any(seat.is_free for seat in self.seats):
            raise Refused(_("This table is full."), "table_full")
        require_distinct(name, (seat for seat in self.seats if seat.token_hash))
        return self.with_checked_guest(name, token_hash)

    def with_checked_guest(self, name: str, token_hash: str) -> Self:
        """The same for a name that was accepted earlier, perhaps in another language."""
        free = next(at for at, seat in enumerate(self.seats) if seat.is_free)
        seated = self.with_seat(free, Seat("human", name=name, token_hash=token_hash))
        return replace(seated, joined=(*self.joined, token_hash))

    def seat(self, at: int) -> Seat:
        if at not in range(len(self.seats)):
            raise Refused(
                _(
                    "There is no seat {seat}. Seats run from 0 to {last}.",
                    seat=quoted(at),
                    last=len(self.seats) - 1,
                )
            )
        return self.seats[at]

    def with_seat(self, at: int, seat: Seat) -> Self:
        self.seat(at)
        return self._seating((*self.seats[:at], seat, *self.seats[at + 1 :]))

    def with_seats_swapped(self, one: int, other: int) -> Self:
        self.seat(one)
        self.seat(other)
        swap = {one: other, other: one}
        return self._in_order([swap.get(at, at) for at in range(len(self.seats))])

    def with_seat_count(self, count: int) -> Self:
        """Adds empty chairs, or takes away the last ones that hold no guest."""
        self.rules.check_seats(count)
        order = list(range(max(count, len(self.seats))))
        spare = [at for at, seat in enumerate(self.seats) if not seat.token_hash]
        while len(order) > count:
            if not spare:
                raise Refused(
                    _("{guests} guests are seated. Free a seat first.", guests=len(order))
                )
            order.remove(spare.pop())
        return self._in_order(order)

    def _in_order(self, order: Sequence[int]) -> Self:
        """Seats people by the numbers that they had. A number that nobody had is an empty chair."""
        seats = tuple(self.seats[at] if at < len(self.seats) else Seat("human") for at in order)
        options = {
            option.name: option.reseated(self.options.get(option.name, option.default), order)
            for option in self.rules.options
        }
        return replace(self, options=options)._seating(seats)

    def with_empty_chairs_filled(self) -> Self:
        bot = Seat("bot", DEFAULT_BOT_LEVEL)
        return self._seating(tuple(bot if seat.is_free else seat for seat in self.seats))

    def _seating(self, seats: tuple[Seat, ...]) -> Self:
        """The record with these seats. Bots take the game's names that no guest has."""
        guests = [seat.name for seat in seats if seat.kind == "human" and seat.name]
        names = (
            name
            for name in self.rules.bot_names
            if not any(same_name(name, guest) for guest in guests)
        )
        return replace(
            self,
            seats=tuple(
                replace(seat, name=next(names)) if seat.kind == "bot" else seat for seat in seats
            ),
        )
