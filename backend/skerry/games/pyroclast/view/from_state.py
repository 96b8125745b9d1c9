"""What one viewer may know (P148-P151). Every field is listed here; none is copied wholesale."""

from typing import cast

from skerry.engine.events import Viewer
from skerry.games.island.goods import total
from skerry.games.pyroclast.model.board import Piece, facts_of
from skerry.games.pyroclast.model.components import KINDS, MUNITIONS
from skerry.games.pyroclast.model.geography import ISLAND
from skerry.games.pyroclast.model.state import (
    Fight,
    Offer,
    PyroclastState,
    PyroclastStep,
)
from skerry.games.pyroclast.rules.achievements import CONTESTED, shepherd_price
from skerry.games.pyroclast.rules.roll.harvest import yield_of
from skerry.games.pyroclast.rules.scoring import points, ranking
from skerry.games.pyroclast.rules.sea.fishing import catch_of
from skerry.games.pyroclast.rules.trade.bank import rates_of
from skerry.games.pyroclast.rules.trade.pacts import veiled
from skerry.games.pyroclast.rules.war.attacks import Attack
from skerry.games.pyroclast.view.types import (
    PLENTY,
    About,
    FightView,
    FounderView,
    OfferView,
    PieceView,
    RateView,
    View,
)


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
