"""The fields of a view. The page's types are written from them."""

from typing import Literal, TypedDict

from skerry.engine.options import OptionValue
from skerry.games.island.goods import Goods
from skerry.games.pyroclast.events import AttackFacts, PieceFacts, RubbleFacts

PLENTY = 6
"""From here up, the bank's stock of a good is not told."""


class KindView(TypedDict):
    cost: Goods
    limit: int
    hit_on: list[int]


class TileView(TypedDict):
    kind: str
    number: int


class PieceView(TypedDict):
    id: int
    kind: str
    seat: int
    site: str
    exempt: bool
    distress: bool
    home: str | None
    tally: int


class About(TypedDict, total=False):
    """Whatever a pending step lists as `shown`."""

    seat: int
    seats: list[int]
    kind: str
    kinds: list[str]
    to: str | None
    times: int
    levels: int
    optional: bool
    corner: str
    due: list[int]
    claims: list[Goods]
    offered: bool
    card: str
    only_plants: bool
    count: int
    victim: int | None
    piece: int
    option: str
    points: int | None
    after: list[int]
    mode: str
    index: int
    attack: AttackFacts


class PendingView(TypedDict):
    step: str
    about: About


class FightView(TypedDict):
    attacker: int
    defender: int
    lead: int
    target: int
    round: int
    guns: list[int]
    volleys: list[int]
    stood_down: list[int]


class TurnView(TypedDict):
    card_played: bool
    jesting: bool
    extras: list[str]
    led: list[int]
    sailed: list[int]
    fed: list[int]
    ship_in: bool
    jumps: int
    proposed: bool
    passed: str | None
    passed_target: int | None
    actions: int
    offerers: list[int]
    orderers: list[int]


class OfferView(TypedDict):
    seat: int
    to: list[int]
    give: Goods
    get: Goods
    pieces: list[PieceFacts]
    terms: int
    declined: list[int]


class FounderView(TypedDict):
    points: float
    goods_count: int
    cards_count: int
    court: list[str]
    permits: list[int]
    locked: bool
    munitions: Goods
    bans: list[str]
    pirate: bool
    wronged: bool
    catch: int
    measures: dict[str, int]


class DraftView(TypedDict):
    card: str
    mode: str


class RateView(TypedDict):
    pay: int
    gives: list[str]
    receive: int
    gets: list[str]


class View(TypedDict):
    """From `hand` on, the fields are the viewer's own, and None for a spectator."""

    options: dict[str, OptionValue]
    target: int
    kinds: dict[str, KindView]
    munition_costs: dict[str, Goods]
    card_cost: Goods
    shepherd_price: Goods
    tiles: dict[str, TileView]
    yields: dict[str, str]
    harbours: dict[str, str]
    rivers: list[int]
    lava: list[str]
    hotspot: str
    raider: str | None
    pieces: list[PieceView]
    pieces_made: int
    rubble: list[RubbleFacts]
    first: int
    turn: int
    turns: int
    round: int
    last_round: int | None
    """The one that the host has called, which takes the place of the round limit."""
    phase: Literal["setup", "opening", "action"]
    step: str | None
    about: About
    pending: list[PendingView]
    attack: AttackFacts | None
    fight: FightView | None
    dice: list[int] | None
    now: TurnView
    offers: list[OfferView]
    terms_made: int
    bank: dict[str, int | None]
    deck: int
    spent: list[str]
    achievements: dict[str, int | None]
    founders: list[FounderView]
    ranking: list[int] | None
    hand: Goods | None
    cards: list[str] | None
    freed: list[str] | None
    orders: list[str] | None
    draft: DraftView | None
    rates: dict[str, RateView] | None
