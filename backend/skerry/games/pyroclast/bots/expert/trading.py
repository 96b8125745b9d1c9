"""Which offers the expert takes, and which it makes. Worths here are in basic goods."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import islice

from skerry.engine.decision import Decision, Move
from skerry.games.island.bots.trading import TOO_LITTLE, Dealings, Swap, is_near_winning
from skerry.games.island.goods import Amounts, lacking, total
from skerry.games.pyroclast.bots.casual.outlook import points_of
from skerry.games.pyroclast.bots.expert.decider import KeenDecider
from skerry.games.pyroclast.bots.expert.gunnery import danger
from skerry.games.pyroclast.model.components import BASIC, FORTIFICATIONS, GOODS
from skerry.games.pyroclast.model.deck import CARDS
from skerry.games.pyroclast.rules.trade.offers import EVERYONE
from skerry.games.pyroclast.rules.trade.pacts import CARD, LEADER, PIECE, named
from skerry.games.pyroclast.rules.war.guns import armed
from skerry.games.pyroclast.view import OfferView
from skerry.language import N_

# Whatever is hard to price sells dearer than it buys, so no round of trades can drain the founder.
SELLS_FOR: Mapping[str, float] = dict.fromkeys(BASIC, 1.0) | {
    "fish": 0.25, "gold": 2, "cannonball": 1.5, "standard_keg": 10, "ultra_keg": 16,
}  # fmt: skip
BUYS_FOR: Mapping[str, float] = dict.fromkeys(BASIC, 1.0) | {
    "fish": 0.2, "gold": 1.25, "cannonball": 1, "standard_keg": 3, "ultra_keg": 5,
}  # fmt: skip
CARD_SELLS_FOR = 5
LEADER_BUYS_FOR, CARD_BUYS_FOR = 2.0, 0.5
PIECE_SHARE = 0.5
"""Of a piece's points. Its owner knows better what it is worth."""
GLUT, GLUT_FLOOR = 0.1, 0.3
"""What a good loses for each of its kind in hand, and the share that it always keeps."""
NEEDED = 0.8
"""What a good gains when the best plan needs it."""
LEAST_GAIN = 0.2
RIVALS_GAIN = 0.4
"""On each good that they get, since they asked for it."""
SHOT_AT_US = 1.0
"""What Ore adds to that in the hand of a rival with a gun."""
LAST_ROUNDS = 2
MOST_LACKING = 2
LIKELY = 0.75
"""A rival is asked only for a good of which the count gives them this much."""


class Trader:
    def __init__(self, decider: KeenDecider, decision: Decision) -> None:
        self.decider, self.outlook, self.decision = decider, decider.outlook, decision

    @cached_property
    def dealings(self) -> Dealings:
        return Dealings([self.outlook.seat], self.outlook.opponents, self.outlook.events)

    def is_near_winning(self, rival: int) -> bool:
        outlook, state = self.outlook, self.outlook.state
        is_ending = state.round_limit and state.round_limit - state.round < LAST_ROUNDS
        best = max(map(outlook.points, range(state.seats))) if is_ending else state.target
        return is_near_winning(best - outlook.points(rival), state.target)

    def _hand_worth(self, hand: Amounts) -> float:
        plans, worth = self.decider.plans, 0.0
        for good in GOODS:
            weight = self.outlook.weights[good] if good in BASIC else BUYS_FOR[good]
            needed = plans[0].cost[good] if plans else 0
            for nth in range(hand[good]):
                worth += weight * max(GLUT_FLOOR, 1 - GLUT * nth) + NEEDED * (nth < needed)
        return worth

    def _goods_gain(self, swap: Swap) -> float:
        hand = self.outlook.hand
        return self._hand_worth(swap.made_from(hand)) - self._hand_worth(hand)

    def _help(self, rival: int, give: Amounts) -> float:
        """What the founder minds of the rival's getting that."""
        shots = give.get("ore", 0) * bool(armed(self.outlook.state, rival))
        return RIVALS_GAIN * self.outlook.spite[rival] * _asking_price(give) + SHOT_AT_US * shots

    def _things_worth(self, offer: OfferView) -> float:
        """Of all that it brings but goods. A piece under a rival's gun may soon be taken back."""
        outlook, items = self.outlook, offer["give"]
        pieces = (each for each in offer["pieces"] if f"{PIECE}{each['id']}" in items)
        safe = (
            each["piece"] for each in pieces if not danger(outlook, each["piece"], each["site"])
        )
        worth = PIECE_SHARE * sum(map(points_of, safe)) / outlook.good
        for card in (CARDS[name] for name in named(items, CARD) + named(items, LEADER)):
            worth += LEADER_BUYS_FOR if card.tags and "pirate" not in card.tags else CARD_BUYS_FOR
        if outlook.board.of(outlook.seat, FORTIFICATIONS):
            worth += sum(BUYS_FOR[each] * items.get(each, 0) for each in outlook.founder.munitions)
        return worth

    def _gain(self, offer: OfferView) -> float:
        swap = Swap.of(offer).mirrored
        things = {item: count for item, count in swap.give.items() if item not in GOODS}
        gain = self._goods_gain(swap) + self._things_worth(offer) - _asking_price(things)
        return gain - self._help(offer["seat"], swap.give) - LEAST_GAIN

    def offer_of(self, rival: int) -> OfferView:
        return next(offer for offer in self.outlook.view["offers"] if offer["seat"] == rival)

    def _acceptance(self, rival: int) -> Move | None:
        choices = (each for each in self.decision.choices if each.verb == "accept")
        return next((Move("accept", c.args) for c in choices if c.args["seat"] == rival), None)

    def objection(self, rival: int) -> str | None:
        """The first reason to decline that rival's offer, as a message that may name them."""
        offer = self.offer_of(rival)
        give, get = Swap.of(offer).mirrored
        if not self._acceptance(rival):
            return N_("You cannot meet the terms that {name} asks for.")
        if self.outlook.state.fight:
            return N_("In a fight, whatever you give {name} may pay for another shot.")
        if any(item.startswith((PIECE, LEADER)) for item in give):
            return N_("Pieces and leaders go on earning for you, so keep them from {name}.")
        paid = sum(BUYS_FOR[good] * get.get(good, 0) for good in GOODS) + self._things_worth(offer)
        is_near, is_lopsided = self.is_near_winning(rival), _asking_price(give) > paid
        if objection := self.dealings.objection(rival, is_near, is_lopsided):
            return objection
        return TOO_LITTLE if self._gain(offer) <= (0 if give else -LEAST_GAIN) else None

    def answer(self) -> Move | None:
        """To an offer that waits for one."""
        for verb, _, args in self.decision.choices:
            if verb == "decline":
                taken = None if self.objection(args["seat"]) else self._acceptance(args["seat"])
                return taken or Move(verb, args)
        return None

    def answer_worth(self, move: Move) -> float:
        """In points. Anything but accepting changes nothing."""
        if move.verb != "accept":
            return 0
        rival = move.args["seat"]
        gain = self._gain(self.offer_of(rival)) + LEAST_GAIN
        return self.outlook.good * (min(gain, -LEAST_GAIN) if self.objection(rival) else gain)

    def before(self, move: Move) -> Move | None:
        """An offer, before it pays the bank or ends its turn. One that nobody took is withdrawn."""
        outlook, decision = self.outlook, self.decision
        if move.verb in ("accept", "decline") or not decision.offers("end_turn"):
            return None
        if decision.offers("withdraw"):
            return Move("withdraw")
        is_due = move.verb == "end_turn" or (move.verb == "exchange" and move.args["give"] in BASIC)
        if not is_due or outlook.points_needed <= 0 or not decision.offers("offer"):
            return None
        best = max(self._offers(), key=lambda each: each[0], default=None)
        return best[1] if best else None

    @cached_property
    def _partners(self) -> list[int]:
        founders = self.outlook.state.founders
        free = (seat for seat in self.outlook.opponents if not founders[seat].locked)
        return [s for s in free if self.dealings.may_ask(s) and not self.is_near_winning(s)]

    def _offers(self) -> Iterator[tuple[float, Move]]:
        """Each asks for one good that the best plan lacks, and comes with its gain."""
        outlook = self.outlook
        if not (total(outlook.hand) and self._partners and self.decider.plans):
            return
        short = lacking(outlook.hand, self.decider.plans[0].cost)
        for wanted in [good for good in BASIC if good in short and total(short) <= MOST_LACKING]:
            holders = [s for s in self._partners if outlook.likely_held(s, wanted) >= LIKELY]
            is_for_all = 1 < len(holders) == len(outlook.opponents)
            for takers in [holders] if is_for_all else [[seat] for seat in holders]:
                for spare in BASIC:
                    yield from islice(self._bids(takers, spare, wanted), 1)

    def _bids(self, takers: list[int], spare: str, wanted: str) -> Iterator[tuple[float, Move]]:
        """The more generous first: after a refusal it goes up to two, if the bank asks more."""
        outlook = self.outlook
        most = min(
            2 if any(self.dealings.refusals[seat] for seat in takers) else 1,
            outlook.lots[spare] - 1,
            outlook.hand[spare] - self.decider.plans[0].cost[spare],
        )
        for count in range(most, 0, -1):
            swap = Swap({spare: count}, {wanted: 1})
            gain = self._goods_gain(swap) - max(self._help(seat, swap.give) for seat in takers)
            if gain > LEAST_GAIN and not all(self.dealings.has_refused(s, swap) for s in takers):
                to = EVERYONE if len(takers) > 1 else takers[0]
                yield gain, Move("offer", {"to": to, **swap._asdict()})


def _asking_price(items: Amounts) -> float:
    return sum(SELLS_FOR.get(item, CARD_SELLS_FOR) * count for item, count in items.items())
