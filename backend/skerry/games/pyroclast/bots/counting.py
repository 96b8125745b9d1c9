"""The goods and unplayed cards that a seat can count from its events (P148-P151)."""

from collections import Counter
from copy import copy
from typing import Self

from skerry.games.island.bots.counting import Ledger, Recount
from skerry.games.island.goods import Amounts, Goods
from skerry.games.pyroclast.events import Event
from skerry.games.pyroclast.model.box import BOX
from skerry.games.pyroclast.model.components import GOODS
from skerry.games.pyroclast.model.deck import CARDS
from skerry.games.pyroclast.rules.building.buying import scuttling_cost
from skerry.games.pyroclast.rules.hands import held
from skerry.games.pyroclast.rules.roll.volcano import SHEPHERD_FEE
from skerry.games.pyroclast.rules.trade import pacts
from skerry.games.pyroclast.rules.war.attacks import LOOT


def cards_in(items: Amounts) -> Goods:
    """The unplayed cards that one side of an offer names."""
    return Counter(pacts.named(items, pacts.CARD))


class Count:
    def __init__(self, seats: int) -> None:
        self.goods, self.cards = Ledger(seats, GOODS), Ledger(seats, BOX.deck)
        self._shepherd_price = BOX.shepherd_price

    def copy(self) -> Self:
        twin = copy(self)
        twin.goods, twin.cards = self.goods.copy(), self.cards.copy()
        return twin

    def note(self, event: Event) -> None:
        if cost := _paid_to_bank(event):
            self.goods.move(event["seat"], None, cost)
        else:
            self._note_own(event)
            self._note_between(event)
            self._note_everyones(event)
            self._note_shown(event)

    def _note_own(self, event: Event) -> None:
        match event["kind"]:
            case "gain" | "relief" | "setup_pay":
                self.goods.move(None, event["seat"], event["goods"])
            case "exchange":
                self.goods.move(event["seat"], None, event["give"])
                self.goods.move(None, event["seat"], event["get"])
            case "discard":
                self._lose(event["seat"], None, event.get("goods"), event["count"])
            case "redealt":
                self._redeal(event["seat"], event["count"])
            case "award" if event["award"] == "good_shepherd":
                self.goods.move(event["seat"], None, {"fleece": self._shepherd_price})
                self._shepherd_price += 1
            case "play_card" | "react":
                self.cards.move(event["seat"], None, {CARDS[event["card"]].printed: 1})
            case "offer":
                self.goods.show_at_least(event["seat"], held(event["give"]))
                self.cards.show_at_least(event["seat"], cards_in(event["give"]))

    def _note_between(self, event: Event) -> None:
        match event["kind"]:
            case "build":
                self.goods.move(event["seat"], event["payee"], event["paid"])
            case "seize" | "plunder":
                self._lose(event["victim"], event["seat"], event.get("goods"), event["count"])
            case "trade":
                self._hand_over(event["seat"], event["partner"], event["give"])
                self._hand_over(event["partner"], event["seat"], event["get"])

    def _note_everyones(self, event: Event) -> None:
        goods = self.goods
        match event["kind"]:
            case "earn" | "late_claims":
                for seat, earned in enumerate(event["earned"]):
                    goods.move(None, seat, earned)
            case "catch":
                for seat, count in enumerate(event["caught"]):
                    goods.move(None, seat, {"fish": count})
            case "food_aid":
                for seat, given in enumerate(event["given"]):
                    goods.move(seat, None, {"fish": given})
                    goods.move(None, seat, {"fish": event["got"][seat]})

    def _note_shown(self, event: Event) -> None:
        goods = self.goods
        match event["kind"]:
            case "fish_lost":
                for seat in range(len(event["lost"])):
                    goods.show(seat, {"fish": 0})
            case "herd":
                for seat in range(len(event["before"])):
                    extra = event["remainder"] if seat == event["seat"] else 0
                    goods.show(seat, {"fleece": event["share"] + extra})
            case "embargo":
                goods.move(None, event["seat"], {event["good"]: sum(event["taken"])})
                for seat in set(range(len(event["taken"]))) - {event["seat"]}:
                    goods.show(seat, {event["good"]: 0})
            case "plunder":
                goods.show(event["victim"], dict.fromkeys(LOOT, 0))

    def _lose(self, giver: int, taker: int | None, seen: Amounts | None, count: int) -> None:
        if seen is None:
            self.goods.move_unseen(giver, taker, count)
        else:
            self.goods.move(giver, taker, seen)

    def _redeal(self, seat: int, count: int) -> None:
        """The new hand is a sample of all that the table held (L13)."""
        pile = {good: sum(hand[good] for hand in self.goods.mean) for good in GOODS}
        share = count / max(1, sum(pile.values()))
        self.goods.show(seat, dict.fromkeys(GOODS, 0))
        likely = {good: pile[good] * share for good in GOODS}
        self.goods.gain_unseen(seat, count, likely, most=dict.fromkeys(GOODS, count))

    def _hand_over(self, giver: int, taker: int, items: Amounts) -> None:
        self.goods.move(giver, taker, held(items))
        self.cards.move(giver, taker, cards_in(items))
        self.cards.move_unseen(giver, taker, items.get(pacts.UNNAMED_CARD, 0))


def _paid_to_bank(event: Event) -> Amounts | None:
    """If a payment is all that the event does to the hands."""
    cost: Amounts | None = None
    match event["kind"]:
        case "buy_card":
            cost = BOX.costs["card"]
        case "buy_munition":
            cost = BOX.costs[event["munition"]]
        case "scuttle":
            cost = scuttling_cost(BOX, event["piece"])
        case "sail" | "feed" | "rescue" if food := event.get("food"):
            cost = {food: 1}
        case "release":
            cost = {"fish": event["fish"]}
        case "calm" | "steer":
            cost = SHEPHERD_FEE
        case "volley":
            cost = held(event["shots"])
        case "capture":
            cost = event["paid"]
    return cost


COUNTS = Recount(Count)
