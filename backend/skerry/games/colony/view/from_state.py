"""What one viewer may know (C43-C46). Every field is listed here; none is copied wholesale."""

from typing import Any

from skerry.engine.events import Viewer
from skerry.engine.steps import Step
from skerry.games.colony.model.state import Answer, ColonyState, Offer, Terms
from skerry.games.colony.rules.dice import dice_left
from skerry.games.colony.view.types import (
    AnswerView,
    FounderView,
    OfferView,
    PendingView,
    TableView,
    TermsView,
    View,
)
from skerry.games.island.goods import total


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
