"""What one viewer may know (C43-C46). Every field is listed here; none is copied wholesale."""

from functools import lru_cache
from typing import Any, Literal, NotRequired, TypedDict, TypeVar, cast

from skerry.engine.events import Viewer
from skerry.engine.options import OptionValue
from skerry.engine.steps import Step
from skerry.games.colony.model.map import Map, Tile
from skerry.games.colony.model.state import Answer, ColonyState, Founder, Offer, Terms
from skerry.games.colony.rules.dice import dice_left
from skerry.games.island.goods import Goods, total

AnyMap = TypeVar("AnyMap", bound=Map)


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


def view(state: ColonyState, viewer: Viewer) -> View:
    return {**table_view(state, viewer), "raider": state.raiders[0]}


def table_view(state: ColonyState, viewer: Viewer) -> TableView:
    return {
        "options": dict(state.options),
        "target": state.target,
        "costs": {thing: dict(cost) for thing, cost in state.box.costs.items()},
        "tiles": {
            place: {"kind": tile.kind, "number": tile.number}
            for place, tile in state.chart.tiles.items()
        },
        "harbours": dict(state.chart.harbours),
        "raiders": list(state.raiders),
        "turn": state.turn,
        "turns": state.turns,
        "paired_with": state.paired_with,
        "card_window": state.card_window,
        "phase": state.phase,
        "step": state.stack[-1].name if state.stack else None,
        "pending": [_pending(step) for step in reversed(state.stack)],
        "last_round": state.last_round,
        "last_stir": state.last_stir,
        "dice": list(state.dice) if state.dice else None,
        "dice_left": dice_left(state),
        "card_played": state.card_played,
        "new_cards": state.new_cards,
        "offer": _offer(state.offer, state.turn) if state.offer else None,
        "traders": list(state.traders()),
        "bank": dict(state.bank),
        "deck": total(state.deck),
        "longest_route": state.longest_route,
        "largest_patrol": state.largest_patrol,
        "founders": [_founder(state, seat) for seat in range(state.seats)],
        "hand": None if viewer is None else dict(state.hand(viewer)),
        "cards": None if viewer is None else _cards(state, viewer),
    }


def _pending(step: Step[Any]) -> PendingView:
    facts: dict[str, Any] = {}
    for name in step.shown:
        fact = getattr(step, name)
        facts[name] = list(fact) if isinstance(fact, tuple) else fact
    return {"step": step.name, "about": facts}


def _cards(state: ColonyState, viewer: int) -> list[str]:
    """Those that the viewer may play, with any that were bought this turn last."""
    holders = sorted(state.allies(viewer), key=lambda seat: seat == state.turn)
    return [card for seat in holders for card in state.founders[seat].cards]


def _founder(state: ColonyState, seat: int) -> FounderView:
    founder = state.founders[seat]
    return {
        "settlements": list(founder.settlements),
        "cities": list(founder.cities),
        "roads": list(founder.roads),
        "supply": {piece: state.left(seat, piece) for piece in state.box.supply},
        "rates": dict(state.rates[seat]),
        "patrols": founder.patrols,
        "route": founder.route,
        "points": state.public_points(seat),
        "goods_count": total(state.hand(seat)),
        "hand_limit": state.hand_limit(seat),
        "cards_count": len(founder.cards),
        "charters": founder.cards.count("charter") if state.result else None,
    }


def _offer(offer: Offer, poster: int) -> OfferView:
    answers = [_answer(seat, answer) for seat, answer in enumerate(offer.answers) if answer]
    return {"seat": poster, **_terms(offer.terms), "answers": answers}


def _answer(seat: int, answer: Answer) -> AnswerView:
    if answer.terms:
        return {"seat": seat, "answer": answer.kind, **_terms(answer.terms)}
    return {"seat": seat, "answer": answer.kind}


def _terms(terms: Terms) -> TermsView:
    return {"give": dict(terms.give), "get": dict(terms.get), "terms": terms.serial}


def open_offer(view: TableView) -> OfferView:
    assert view["offer"], "only asked for while an offer is open"
    return view["offer"]


def state_from_view(view: TableView, viewer: Viewer) -> ColonyState:
    """The table as far as the viewer sees it, so that wording and bots can ask the rules.

    The deck and rivals' hands and cards are empty. No step is pending and no offer is open.
    """
    state = ColonyState(chart=map_from_view(view, Map), **table_from_view(view))
    deal_in(state, view, viewer)
    return state


def table_from_view(view: TableView) -> dict[str, Any]:
    """The public fields that Colony's state shares with a scenario's."""
    return {
        "stack": [],
        "options": dict(view["options"]),
        "raiders": tuple(view["raiders"]),
        "founders": [
            Founder(
                list(each["settlements"]),
                list(each["cities"]),
                list(each["roads"]),
                patrols=each["patrols"],
                route=each["route"],
            )
            for each in view["founders"]
        ],
        "bank": dict(view["bank"]),
        "deck": {},
        "turn": view["turn"],
        "turns": view["turns"],
        "last_round": view["last_round"],
        "last_stir": view["last_stir"],
        "paired_with": view["paired_with"],
        "card_window": view["card_window"],
        "phase": view["phase"],
        "longest_route": view["longest_route"],
        "largest_patrol": view["largest_patrol"],
        "new_cards": view["new_cards"],
        "card_played": view["card_played"],
    }


def deal_in(state: ColonyState, view: TableView, viewer: Viewer) -> None:
    """Gives the viewer the goods and cards that they may use, an ally's among them."""
    if viewer is not None:
        state.hand(viewer).update(view["hand"] or {})
        state.founders[viewer].cards += view["cards"] or []


def map_from_view(view: TableView, kind: type[AnyMap]) -> AnyMap:
    tiles = tuple([(place, tile["kind"], tile["number"]) for place, tile in view["tiles"].items()])
    made = _map(kind, tiles, tuple(view["harbours"].items()))  # type: ignore[arg-type]
    return cast(AnyMap, made)


@lru_cache(maxsize=32)
def _map(
    kind: type[Map],
    tiles: tuple[tuple[str, str, int | None], ...],
    harbours: tuple[tuple[str, str], ...],
) -> Map:
    """Kept, since a map seldom changes and much is worked out from it."""
    return kind({place: Tile(terrain, number) for place, terrain, number in tiles}, dict(harbours))
