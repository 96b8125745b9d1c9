"""Which swaps an expert posts, counters and takes, in Colony and in its scenarios."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from heapq import nlargest
from typing import NamedTuple

from skerry.engine.decision import Decision, Move
from skerry.engine.phrases import who
from skerry.games.colony.bots.hands import Hand, as_goods, as_hand, minus, plus, selections
from skerry.games.colony.events import Event
from skerry.games.colony.model.components import GOODS
from skerry.games.colony.model.state import ColonyState
from skerry.games.colony.view import AnswerView, TableView, open_offer
from skerry.games.island.bots.trading import TOO_LITTLE, Dealings, Swap, is_near_winning
from skerry.language import _

_WINNING = 50
"""In points: only a swap that wins the game gains this much."""
SHORTLIST = 3
# The rest are in units.
LEAST_GAIN = 0.1
"""A swap that does less for the founder is not worth the bother."""
LEAST_OFFER, REFUSAL = 0.3, 0.15
"""The same for an offer, which takes everyone's time, and its rise with each that is refused."""
PAST_EXCESS = 0.15
"""On a rival's terms, the charge for each good that they have come out ahead so far."""


class Market(NamedTuple):
    """What a trader can see."""

    seat: int
    decision: Decision
    view: TableView
    state: ColonyState
    events: Sequence[Event]


def swapped(hand: Hand, swap: Swap) -> Hand:
    return plus(minus(hand, as_hand(swap.give)), as_hand(swap.get))


def bids(spare: Sequence[int], wanted: Hand) -> Iterator[Swap]:
    """One or two of the spare goods for what is wanted."""
    for give in (*selections(spare, 1), *selections(spare, 2)):
        yield Swap(as_goods(give), as_goods(wanted))


class Trader(ABC):
    """An expert supplies the prices. Worths are in points, over not trading."""

    hidden_gain = 0.5
    """In units. A rival knows their own plans, so their own terms bring them at least this."""

    @property
    @abstractmethod
    def market(self) -> Market: ...

    @property
    @abstractmethod
    def unit(self) -> float:
        """About what one good is worth."""

    @abstractmethod
    def gain(self, swap: Swap) -> float: ...

    def rough_gain(self, swap: Swap) -> float:
        """Good enough to rank swaps by, if that is cheaper."""
        return self.gain(swap)

    @abstractmethod
    def rivals_gain(self, rival: int, swap: Swap) -> float:
        """The swap is from the rival's side."""

    @abstractmethod
    def spite(self, rival: int) -> float:
        """The share of their gain that counts as a loss."""

    @abstractmethod
    def to_go(self, rival: int) -> float:
        """The points that they are likely to lack."""

    @abstractmethod
    def likely_hand(self, rival: int) -> Sequence[float]: ...

    @abstractmethod
    def wishes(self) -> Iterable[Swap]:
        """The swaps that might be worth an offer."""

    @abstractmethod
    def aim(self, swap: Swap) -> str:
        """What the goods that it brings are for."""

    @abstractmethod
    def is_out_of_time(self) -> bool: ...

    def candidates(self) -> Iterator[Move]:
        """The answers to the founder's own offer that could be confirmed."""
        choices = self.market.decision.choices
        return (Move(verb, args) for verb, _fields, args in choices if verb == "confirm")

    def offer(self) -> Move | None:
        dealings, market = self._dealings, self.market
        if not market.decision.offers("offer"):
            return None
        rivals = [*filter(dealings.may_ask, market.view["traders"])]
        refusals = min((dealings.refusals[rival] for rival in rivals), default=0)
        swap = self._proposal(self.wishes(), rivals, LEAST_OFFER + REFUSAL * refusals)
        return swap and Move("offer", swap._asdict())

    def best(self) -> Move:
        """The answer to a rival's offer."""
        if not self.market.decision.offers("accept"):
            return Move("decline")
        if self.worth(Move("accept")) > 0:
            return Move("accept")
        counter = self._proposal(self._counters(), [self.market.state.turn], LEAST_OFFER)
        return Move("counter", counter._asdict()) if counter else Move("decline")

    def worth(self, move: Move) -> float:
        """An offer is only a question, so it counts for nothing either way."""
        if move.verb not in ("accept", "counter", "confirm"):
            return 0
        rival, swap = move.args.get("seat", self.market.state.turn), self._swap(move)
        if move.verb != "confirm":
            return self._swap_worth(rival, swap, is_theirs=move.verb == "accept")
        is_counter = self._answer(move)["answer"] == "counter"
        worth = self._swap_worth(rival, swap, is_theirs=is_counter)
        if is_counter or self._is_near_winning(rival):
            return worth
        return max(worth, self.gain(swap) / 100)  # It stands by its own terms while they do good.

    def reason(self, move: Move) -> str:
        if move.verb == "decline":
            return self._refusal()
        aim = self.aim(self._swap(move))
        if move.verb == "offer":
            return _("It brings you nearer to {aim}, and a rival can spare it.", aim=aim)
        if move.verb == "counter":
            name = who(self.market.state.turn)
            return _("It brings you nearer to {aim}, and {name} still gains.", aim=aim, name=name)
        return _("It brings you nearer to {aim}.", aim=aim)

    def _refusal(self) -> str:
        poster, swap = self.market.state.turn, self._swap(Move("accept"))
        name = who(poster)
        if not self.market.decision.offers("accept"):
            return _("You do not have what {name} wants.", name=name)
        if objection := self._objection(poster, swap.excess > 0 or self.gain(swap) <= 0):
            return _(objection, name=name)
        if self._dealings.excess[poster] > 0:
            return _("{name} has already had more goods from you than you got back.", name=name)
        return _(TOO_LITTLE, name=name)

    @cached_property
    def _dealings(self) -> Dealings:
        seat, _decision, _view, state, events = self.market
        return Dealings(state.team(seat), range(state.seats), events)

    def _is_near_winning(self, rival: int) -> bool:
        return is_near_winning(self.to_go(rival), self.market.view["target"])

    def _objection(self, rival: int, is_lopsided: bool = False) -> str | None:
        return self._dealings.objection(rival, self._is_near_winning(rival), is_lopsided)

    def _answer(self, confirmation: Move) -> AnswerView:
        answers = open_offer(self.market.view)["answers"]
        return next(each for each in answers if each["seat"] == confirmation.args["seat"])

    def _swap(self, move: Move) -> Swap:
        """From the founder's side."""
        if move.verb in ("offer", "counter"):
            return Swap.of(move.args)
        theirs = self._answer(move) if move.verb == "confirm" else open_offer(self.market.view)
        return Swap.of(theirs).mirrored

    def _swap_worth(self, rival: int, swap: Swap, is_theirs: bool = False) -> float:
        """The founder's gain, less the share of the rival's that is a danger.

        A rival who sets the terms picks those that the founder misjudges, so they must do better.
        """
        own, unit = self.gain(swap), self.unit
        if own > _WINNING and self.market.seat == self.market.state.turn:
            return own  # The game is over before the rival can use what they got.
        if self._objection(rival, is_lopsided=is_theirs and swap.excess > 0):
            return min(own, -unit)
        owed = max(0, self._dealings.excess[rival] + swap.excess)
        worth = own - unit * (LEAST_GAIN + is_theirs * PAST_EXCESS * owed)
        if worth <= 0:
            return worth  # That spares planning the rival's turn.
        theirs = max(self.rivals_gain(rival, swap.mirrored), is_theirs * self.hidden_gain * unit)
        return worth - self.spite(rival) * theirs

    def _counters(self) -> Iterator[Swap]:
        """What the poster wants, for another good or for one more. A turn gets one counter."""
        wanted, given = self._swap(Move("accept"))
        for good in () if self._dealings.has_countered else GOODS:
            for get in ({good: 1}, {**given, good: given.get(good, 0) + 1}):
                if not wanted.get(good) and get != given and Swap(wanted, get).excess <= 0:
                    yield Swap(wanted, get)

    def _proposal(self, swaps: Iterable[Swap], rivals: Sequence[int], least: float) -> Swap | None:
        """The swap that does most for the founder, of those that one of the rivals would take."""
        rivals = [rival for rival in rivals if not self._objection(rival)]
        if not rivals or self.is_out_of_time():
            return None
        possible = [swap for swap in swaps if self._takers(rivals, swap)]
        shortlist = nlargest(SHORTLIST, possible, key=self.rough_gain)
        gains = [(self.gain(swap), swap) for swap in shortlist if not self.is_out_of_time()]
        for gain, swap in sorted(gains, key=lambda each: -each[0]):
            for rival in self._takers(rivals, swap):
                if gain < least * self.unit or self.is_out_of_time():
                    return None
                if self._swap_worth(rival, swap) > 0 and self.rivals_gain(rival, swap.mirrored) > 0:
                    return swap
        return None

    def _takers(self, rivals: Iterable[int], swap: Swap) -> list[int]:
        """Those who are likely to have the goods, and have not refused it before."""
        asked = as_hand(swap.get)
        return [
            rival
            for rival in rivals
            if all(held + 0.5 >= n for held, n in zip(self.likely_hand(rival), asked, strict=True))
            and not self._dealings.has_refused(rival, swap)
        ]
