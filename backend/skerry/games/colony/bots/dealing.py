"""Deals the goods and cards that a seat cannot see, as its count of them allows."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random

from skerry.games.colony.bots.counting import STAYS_UNPLAYED, card_history, count_goods
from skerry.games.colony.events import Event
from skerry.games.colony.model.components import GOODS
from skerry.games.colony.model.state import ColonyState
from skerry.games.colony.rules.scoring import points
from skerry.games.colony.view import TableView
from skerry.games.island.bots.counting import has_seen_all
from skerry.games.island.bots.dealing import Dealer

_KEPT = ("patrol", "charter")
"""The cards that never leave the table."""


def deal_goods(
    state: ColonyState, view: TableView, seat: int, events: Sequence[Event], rng: Random
) -> None:
    counted = count_goods(view, state, seat, events)
    own = state.hand(seat)
    out = {good: state.box.stock - state.bank[good] - own[good] for good in GOODS}
    sizes = {holder: view["founders"][holder]["goods_count"] for holder in counted}
    dealer = Dealer(sizes, out, due=GOODS)
    for holder in counted:
        dealer.top_up(holder, _on_offer(state, holder))
    for holder, hand in counted.items():
        dealer.top_up(holder, dict(zip(GOODS, hand.sure, strict=True)))
    likely = {at: dict(zip(GOODS, hand.likely, strict=True)) for at, hand in counted.items()}
    most = {at: hand.most for at, hand in counted.items()} if has_seen_all(events) else None
    for holder, dealt in dealer.finished(rng, likely, most).hands.items():
        state.hand(holder).update(dealt)


def _on_offer(state: ColonyState, holder: int) -> Counter[str]:
    """Terms stand only while their author can pay (C31)."""
    shown: Counter[str] = Counter()
    if offer := state.offer:
        for ally in state.allies(holder):
            answer = offer.answers[ally]
            if terms := offer.terms if ally == state.turn else answer and answer.terms:
                shown |= Counter(terms.give)
    return shown


def deal_cards(
    state: ColonyState, view: TableView, seat: int, events: Sequence[Event], rng: Random
) -> None:
    """Parts allies' cards as the view lists them, deals the others', and leaves the deck."""
    counts = [founder["cards_count"] for founder in view["founders"]]
    seen = view["cards"] or []
    played, ages = card_history(events, state.seats)
    unseen = _unseen(state, seen, played, view["deck"] + sum(counts) - len(seen), rng)
    listed = iter(seen)
    for ally in sorted(state.allies(seat), key=lambda each: each == state.turn):
        state.founders[ally].cards = [next(listed) for _ in range(counts[ally])]
    hidden = [each for each in range(state.seats) if each not in state.allies(seat)]
    # The active side is dealt first, since it surely lacks the Charters that would have won.
    for each in sorted(hidden, key=lambda each: each not in state.allies(state.turn)):
        for age in [*ages[each], *[0] * counts[each]][: counts[each]]:
            _deal_card(state, each, age, unseen, rng)
    state.deck = {card: unseen[card] for card in state.box.deck}


def _unseen(
    state: ColonyState, seen: Sequence[str], played: Counter[str], count: int, rng: Random
) -> Counter[str]:
    """The `count` cards in the deck and in hidden hands."""
    unseen = Counter(state.box.deck) - Counter(seen)
    unseen["patrol"] -= sum(founder.patrols for founder in state.founders)
    spendable = Counter({card: unseen[card] for card in unseen if card not in _KEPT})
    forgotten = list((spendable - played).elements())
    rng.shuffle(forgotten)
    spent = [*(spendable & played).elements(), *forgotten]
    return unseen - Counter(spent[: unseen.total() - count])


def _deal_card(state: ColonyState, seat: int, age: int, unseen: Counter[str], rng: Random) -> None:
    """A card that is held turn after turn is ever more likely to be a Charter."""
    cards = state.founders[seat].cards
    cards.append("charter")
    would_have_won = state.wins(seat, partial(points, state))
    odds = {card: count * STAYS_UNPLAYED**age for card, count in unseen.items()}
    odds["charter"] = 0 if would_have_won else unseen["charter"]
    if any(odds.values()):
        [cards[-1]] = rng.choices(list(odds), list(odds.values()))
    unseen[cards[-1]] -= 1
