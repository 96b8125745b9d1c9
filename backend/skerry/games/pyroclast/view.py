"""What one viewer may know (P148-P151). Every field is listed here; none is copied wholesale."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal, TypedDict, cast

from skerry.engine.events import Viewer
from skerry.engine.options import OptionValue
from skerry.games.island.goods import Goods, total
from skerry.games.pyroclast.events import AttackFacts, PieceFacts, RubbleFacts
from skerry.games.pyroclast.model.board import Board, Piece, Rubble, facts_of
from skerry.games.pyroclast.model.components import KINDS, MUNITIONS
from skerry.games.pyroclast.model.geography import ISLAND
from skerry.games.pyroclast.model.map import Map, Tile
from skerry.games.pyroclast.model.state import (
    Fight,
    Founder,
    Offer,
    PyroclastState,
    PyroclastStep,
    Turn,
    with_tuples,
)
from skerry.games.pyroclast.rules.achievements import CONTESTED, shepherd_price
from skerry.games.pyroclast.rules.roll.harvest import yield_of
from skerry.games.pyroclast.rules.scoring import points, ranking
from skerry.games.pyroclast.rules.sea.fishing import catch_of
from skerry.games.pyroclast.rules.trade.bank import rates_of
from skerry.games.pyroclast.rules.trade.pacts import veiled
from skerry.games.pyroclast.rules.war.attacks import Attack

PLENTY = 6
"""From here up, the bank's stock of a good is not told."""

# Most moves leave most pieces alone, and a board that is met again has its indexes ready.
_known_piece = lru_cache(maxsize=2048)(Piece)
_known_board = lru_cache(maxsize=16)(Board)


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


def view(state: PyroclastState, viewer: Viewer) -> View:
    top = state.stack[-1] if state.stack else None
    attacks = [step for step in state.stack if isinstance(step, Attack)]
    now, costs, limits = state.now, state.box.costs, state.box.limits
    own = None if viewer is None else state.founders[viewer]
    draft, freed = (now.draft, state.freed) if viewer == state.turn else (None, ())
    return {
        "options": dict(state.options),
        "target": state.target,
        "kinds": {
            name: {"cost": dict(costs[name]), "limit": limits[name], "hit_on": list(kind.hit_on)}
            for name, kind in KINDS.items()
        },
        "munition_costs": {munition: dict(costs[munition]) for munition in MUNITIONS},
        "card_cost": dict(costs["card"]),
        "shepherd_price": dict(shepherd_price(state)),
        "tiles": {at: {"kind": t.kind, "number": t.number} for at, t in state.chart.tiles.items()},
        "yields": {tile: yield_of(state, tile) for tile in ISLAND.tiles},
        "harbours": dict(state.chart.harbours),
        "rivers": list(state.chart.rivers),
        "lava": list(state.lava),
        "hotspot": state.hotspot,
        "raider": state.raider,
        "pieces": [*map(_piece, state.board.pieces)],
        "pieces_made": state.pieces_made,
        "rubble": [each.facts for each in state.board.rubble],
        "first": state.first,
        "turn": state.turn,
        "turns": state.turns,
        "round": state.round,
        "last_round": state.last_round,
        "phase": state.phase,
        "step": top.name if top else None,
        "about": _about(top),
        "pending": [{"step": step.name, "about": _about(step)} for step in reversed(state.stack)],
        "attack": attacks[-1].facts if attacks else None,
        "fight": _fight(state.fight) if state.fight else None,
        "dice": list(state.dice) if state.dice else None,
        "now": {
            "card_played": now.card_played,
            "jesting": now.jesting,
            "extras": list(now.extras),
            "led": list(now.led),
            "sailed": list(now.sailed),
            "fed": list(now.fed),
            "ship_in": now.ship_in,
            "jumps": now.jumps,
            "proposed": now.proposed,
            "passed": now.passed,
            "passed_target": now.passed_target,
            "actions": now.actions,
            "offerers": list(now.offerers),
            "orderers": list(now.orderers),
        },
        "offers": [_offer(offer, viewer) for offer in state.offers],
        "terms_made": state.terms_made,
        "bank": {good: count if count < PLENTY else None for good, count in state.bank.items()},
        "deck": total(state.deck),
        "spent": list(state.spent),
        "achievements": dict(state.holders),
        "founders": [_founder(state, seat) for seat in range(state.seats)],
        "ranking": ranking(state) if state.result else None,
        "hand": dict(own.hand) if own else None,
        "cards": list(own.cards) if own else None,
        "freed": list(freed) if own else None,
        "orders": list(own.orders) if own else None,
        "draft": {"card": draft.card, "mode": draft.mode} if draft else None,
        "rates": None if viewer is None else _rates(state, viewer),
    }


def _about(step: object) -> About:
    return cast(About, step.about()) if isinstance(step, PyroclastStep) else {}


def _founder(state: PyroclastState, seat: int) -> FounderView:
    founder = state.founders[seat]
    return {
        "points": points(state, seat),
        "goods_count": total(founder.hand),
        "cards_count": len(founder.cards),
        "court": list(founder.court),
        "permits": list(founder.permits),
        "locked": founder.locked,
        "munitions": dict(founder.munitions),
        "bans": list(founder.bans),
        "pirate": founder.pirate,
        "wronged": founder.wronged,
        "catch": catch_of(state, seat),
        "measures": {name: measure(state, seat) for name, (measure, _) in CONTESTED.items()},
    }


def _offer(offer: Offer, viewer: Viewer) -> OfferView:
    shown = dict if viewer in (offer.seat, *offer.to) else veiled
    return {
        "seat": offer.seat,
        "to": list(offer.to),
        "give": shown(offer.give),
        "get": shown(offer.get),
        "pieces": [*map(facts_of, offer.pieces)],
        "terms": offer.serial,
        "declined": list(offer.declined),
    }


def _piece(piece: Piece) -> PieceView:
    return {
        "id": piece.id,
        "kind": piece.kind,
        "seat": piece.seat,
        "site": piece.site,
        "exempt": piece.exempt,
        "distress": piece.distress,
        "home": piece.home,
        "tally": piece.tally,
    }


def _fight(fight: Fight) -> FightView:
    return {
        "attacker": fight.attacker,
        "defender": fight.defender,
        "lead": fight.lead,
        "target": fight.target,
        "round": fight.round,
        "guns": list(fight.guns),
        "volleys": list(fight.volleys),
        "stood_down": list(fight.stood_down),
    }


def _rates(state: PyroclastState, seat: int) -> dict[str, RateView]:
    return {
        name: {"pay": pay, "gives": list(gives), "receive": receive, "gets": list(gets)}
        for name, (pay, gives, receive, gets) in rates_of(state, seat).items()
    }


def state_from_view(view: View, viewer: Viewer) -> PyroclastState:
    """The table as the viewer knows it, so that words and bots can use the rules and not peek.

    It has no steps, offers, deck or other hands.
    """
    founders = [*map(_founder_from, view["founders"])]
    if viewer is not None:
        founders[viewer].hand = dict(view["hand"] or {})
        founders[viewer].cards = tuple(view["cards"] or ())
    tiles = {place: Tile(**tile) for place, tile in view["tiles"].items()}
    pieces = tuple([_known_piece(**piece) for piece in view["pieces"]])
    freed = tuple(view["freed"] or ()) if view["now"]["jesting"] else None
    state = PyroclastState(
        stack=[],
        turns=view["turns"],
        last_round=view["last_round"],
        options=dict(view["options"]),
        chart=Map(tiles, view["harbours"], tuple(view["rivers"])),
        founders=founders,
        bank={good: PLENTY if count is None else count for good, count in view["bank"].items()},
        deck={},
        first=view["first"],
        turn=view["turn"],
        phase=view["phase"],
        board=_known_board(pieces, tuple(Rubble(**each) for each in view["rubble"])),
        pieces_made=view["pieces_made"],
        lava=tuple(view["lava"]),
        hotspot=view["hotspot"],
        raider=view["raider"],
        dice=(view["dice"][0], view["dice"][1]) if view["dice"] else None,
        spent=tuple(view["spent"]),
        holders=dict(view["achievements"]),
        terms_made=view["terms_made"],
        now=Turn(**with_tuples(view["now"]), freed=freed),
        fight=Fight(**with_tuples(view["fight"])) if view["fight"] else None,
    )
    costs = {name: kind["cost"] for name, kind in view["kinds"].items()}
    state.box = replace(
        state.box,
        costs={**costs, **view["munition_costs"], "card": view["card_cost"]},
        limits={name: kind["limit"] for name, kind in view["kinds"].items()},
        shepherd_price=view["shepherd_price"]["fleece"],  # With the sales so far in it.
    )
    return state


def _founder_from(seen: FounderView) -> Founder:
    return Founder(
        court=tuple(seen["court"]),
        permits=tuple(seen["permits"]),
        locked=seen["locked"],
        munitions=dict(seen["munitions"]),
        bans=tuple(seen["bans"]),
        pirate=seen["pirate"],
        wronged=seen["wronged"],
    )
