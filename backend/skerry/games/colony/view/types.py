"""The fields of a view. The page's types are written from them."""

from typing import Literal, NotRequired, TypedDict

from skerry.engine.options import OptionValue
from skerry.games.island.goods import Goods


class TileView(TypedDict):
    kind: str
    number: int | None


class FounderView(TypedDict):
    settlements: list[str]
    cities: list[str]
    roads: list[str]
    supply: dict[str, int]
    rates: Goods
    patrols: int
    route: int
    points: int
    goods_count: int
    hand_limit: int
    cards_count: int
    charters: int | None


class TermsView(TypedDict):
    give: Goods
    get: Goods
    terms: int


class AnswerView(TypedDict):
    """It has terms for as long as it stands."""

    seat: int
    answer: Literal["accept", "decline", "counter", "lapsed"]
    give: NotRequired[Goods]
    get: NotRequired[Goods]
    terms: NotRequired[int]


class OfferView(TermsView):
    seat: int
    answers: list[AnswerView]


class PendingView(TypedDict):
    step: str
    about: dict[str, int | str | list[int]]


class TableView(TypedDict):
    """What the views of Colony and of its scenarios have in common."""

    options: dict[str, OptionValue]
    target: int
    costs: dict[str, Goods]
    tiles: dict[str, TileView]
    harbours: dict[str, str]
    raiders: list[str | None]
    turn: int
    turns: int
    paired_with: int | None
    card_window: bool
    phase: Literal["setup", "opening", "action"]
    step: str | None
    pending: list[PendingView]
    last_round: int | None
    last_stir: int
    dice: list[int] | None
    dice_left: int | None
    card_played: bool
    new_cards: int
    offer: OfferView | None
    traders: list[int]
    bank: Goods
    deck: int
    longest_route: int | None
    largest_patrol: int | None
    founders: list[FounderView]
    hand: Goods | None
    cards: list[str] | None


class View(TableView):
    raider: str | None


def open_offer(view: TableView) -> OfferView:
    assert view["offer"], "only asked for while an offer is open"
    return view["offer"]
