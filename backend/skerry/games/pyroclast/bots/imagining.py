"""A whole state that agrees with one seat's sight. What the seat cannot know is dealt."""

from collections import Counter
from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from skerry.engine.bots import Sight
from skerry.engine.steps import Step
from skerry.games.island.bots.counting import has_seen_all
from skerry.games.island.bots.dealing import Dealer
from skerry.games.island.goods import Goods, total
from skerry.games.pyroclast.bots.counting import COUNTS, cards_in
from skerry.games.pyroclast.bots.estimate import income
from skerry.games.pyroclast.events import PieceFacts
from skerry.games.pyroclast.model.board import Piece, facts_of
from skerry.games.pyroclast.model.box import BOX
from skerry.games.pyroclast.model.components import GOODS
from skerry.games.pyroclast.model.deck import CARDS
from skerry.games.pyroclast.model.state import Draft, Offer, PyroclastState, with_tuples
from skerry.games.pyroclast.rules.cards.reactions import Announce, ReactionWindow
from skerry.games.pyroclast.rules.hands import held
from skerry.games.pyroclast.rules.roll.seven import Discards, discards
from skerry.games.pyroclast.rules.roll.volcano import Shepherd
from skerry.games.pyroclast.rules.trade import pacts
from skerry.games.pyroclast.rules.turn.phases import ActionPhase
from skerry.games.pyroclast.rules.turn.vote import Vote, called_by
from skerry.games.pyroclast.rules.war.attacks import Attack
from skerry.games.pyroclast.rules.war.fight import Volley
from skerry.games.pyroclast.view import PLENTY, OfferView, View, state_from_view

_TRADING = (ActionPhase.name, Volley.name, Shepherd.name)


def imagine(sight: Sight, rng: Random, steps: Iterable[type[Step[Any]]]) -> PyroclastState:
    """Rivals have no orders or draft, and have yet to give their sealed answers."""
    view: View = sight.view
    state = state_from_view(view, sight.seat)
    state.box = BOX
    state.shepherd_sales = view["shepherd_price"]["fleece"] - BOX.shepherd_price
    state.founders[sight.seat].orders = tuple(view["orders"] or ())
    _deal_goods(state, sight, rng)
    _deal_cards(state, sight, rng)
    state.offers = tuple(_offer(state, seen, rng) for seen in view["offers"])
    if view["draft"]:
        state.note(draft=Draft(**view["draft"]))
    if state.now.jesting and state.turn != sight.seat:
        state.note(freed=state.active.cards)
    kinds = {step.name: step for step in steps}
    pending = reversed(view["pending"])
    state.stack = [_step(state, kinds[each["step"]], each["about"]) for each in pending]
    return state


def _step(state: PyroclastState, kind: type[Step[Any]], about: Mapping[str, Any]) -> Step[Any]:
    fields = with_tuples(about)
    if kind is Discards:
        return discards(**fields)
    if kind is Vote:
        return called_by(state, state.turn, **fields)
    if kind is ReactionWindow:
        return ReactionWindow(**fields, answers=(None,) * len(fields["seats"]))
    if kind is Announce:
        return Announce(Attack(**fields["attack"]))
    return Attack(**fields["attack"]) if kind is Attack else kind(**fields)


def _backed_offers(sight: Sight) -> list[OfferView]:
    """The rivals' offers that are taken to be payable, newest first.

    In the middle of an action one may be about to lapse, and the events say whether it is.
    """
    view: View = sight.view
    offers = view["offers"] if view["step"] in _TRADING or not sight.events else []
    return [offer for offer in reversed(offers) if offer["seat"] != sight.seat]


def _deal_goods(state: PyroclastState, sight: Sight, rng: Random) -> None:
    """So far the bank has the least that it could. Where that is exact, rivals hold the rest."""
    view: View = sight.view
    stock, own = BOX.bank(state.seats), state.hand(sight.seat)
    sizes = {seat: view["founders"][seat]["goods_count"] for seat in state.opponents(sight.seat)}
    out = {good: stock[good] - own[good] - state.bank[good] for good in GOODS}
    dealer = Dealer(sizes, out, due=[good for good in GOODS if state.bank[good] < PLENTY])
    for offer in _backed_offers(sight):
        dealer.top_up(offer["seat"], held(offer["give"]))
    ledger = COUNTS.of(sight.events, sight.seat, state.seats).goods
    for seat in sizes:
        dealer.top_up(seat, ledger.sure[seat])
    likely = {seat: ledger.mean[seat] for seat in sizes}
    most = {seat: ledger.most(seat) for seat in sizes} if has_seen_all(sight.events) else None
    if not most:
        likely = {seat: _with_guess(state, seat, likely[seat], sizes[seat]) for seat in sizes}
    deal = dealer.finished(rng, likely, most)
    for seat, hand in deal.hands.items():
        state.founders[seat].hand = hand
    state.bank = {good: state.bank[good] + deal.left[good] for good in GOODS}


def _with_guess(
    state: PyroclastState, seat: int, counted: Mapping[str, float], size: int
) -> dict[str, float]:
    """What the events do not account for looks like the founder's income, but may be anything."""
    earned, unknown = income(state, seat, state.raider), max(0, size - sum(counted.values()))
    share = unknown / (total(earned) + len(GOODS))
    return {good: counted[good] + share * (earned[good] + 1) for good in GOODS}


def _deal_cards(state: PyroclastState, sight: Sight, rng: Random) -> None:
    view: View = sight.view
    seen = Counter(state.spent)
    for founder in state.founders:
        seen.update([*founder.cards, *(CARDS[leader].printed for leader in founder.court)])
    sizes = {seat: view["founders"][seat]["cards_count"] for seat in state.opponents(sight.seat)}
    dealer = Dealer(sizes, {card: count - seen[card] for card, count in BOX.deck.items()})
    for offer in _backed_offers(sight):
        dealer.top_up(offer["seat"], cards_in(offer["give"]))
    ledger = COUNTS.of(sight.events, sight.seat, state.seats).cards
    for seat in sizes:
        dealer.top_up(seat, ledger.sure[seat])
    dealer.finish_evenly(rng)
    for seat, hand in dealer.hands.items():
        state.founders[seat].cards = tuple(Counter(hand).elements())
    state.deck = dealer.left


def _offer(state: PyroclastState, seen: OfferView, rng: Random) -> Offer:
    """A veiled card is one that the maker holds or, if it is asked for, any other (P151)."""
    give, get = dict(seen["give"]), dict(seen["get"])
    hand = state.founders[seen["seat"]].cards
    if giving := give.pop(pacts.UNNAMED_CARD, 0):
        lost = giving - len(hand)  # Played since, so that the offer is about to lapse.
        give |= _items([*hand, *_others(hand, lost, rng)] if lost > 0 else rng.sample(hand, giving))
    if getting := get.pop(pacts.UNNAMED_CARD, 0):
        get |= _items(_others(cards_in(give), getting, rng))
    pieces = tuple(_as_offered(state, facts) for facts in seen["pieces"])
    to, declined = tuple(seen["to"]), tuple(seen["declined"])
    return Offer(seen["seat"], to, give, get, seen["terms"], declined, pieces)


def _others(cards: Iterable[str], count: int, rng: Random) -> list[str]:
    """Of other kinds than `cards`."""
    barred = set(cards)
    return rng.sample([card for card in Counter(BOX.deck).elements() if card not in barred], count)


def _items(cards: Iterable[str]) -> Goods:
    return dict(Counter(pacts.CARD + card for card in cards))


def _as_offered(state: PyroclastState, facts: PieceFacts) -> Piece:
    """One that has since changed or gone keeps its old facts, so that the offer lapses."""
    piece = state.board.by_id.get(facts["id"])
    if piece and facts_of(piece) == facts:
        return piece
    return Piece(facts["id"], facts["piece"], facts["seat"], facts["site"])
