"""Trading with rivals: what a swap does for each side, and which to post, counter or take."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from skerry.engine.decision import Move
from skerry.engine.phrases import who
from skerry.games.colony.bots.expert.dealings import Swap
from skerry.games.colony.bots.hands import KINDS, ONE_OF, Hand, minus, plus, selections
from skerry.games.colony.view import open_offer
from skerry.games.reunion.bots.expert import reasons
from skerry.games.reunion.bots.expert.budget import WON
from skerry.games.reunion.bots.expert.haggling import Haggling
from skerry.games.reunion.bots.expert.thought import Scene, Thought
from skerry.language import _

NEAR_WINNING = 3.5
"""A rival team this many points or fewer from winning, with its likely Charters, gets no help."""
LEAST_GAIN, LEAST_OFFER = 0.1, 0.5
"""In units, what a swap must do to be taken, and to be worth everyone's time."""
ANY_GAIN = 0.25
"""In units, the least that a rival is taken to gain by a swap that they ask for."""
SHORTLIST = 3


class _Trader(Thought):
    @cached_property
    def haggling(self) -> Haggling:
        return Haggling(self.outlook.side, self.scene.events)

    @cached_property
    def _scenes(self) -> dict[int, Scene]:
        return {}

    def gain(self, swap: Swap) -> float:
        return self.scene.hand_worth(swap.made_from(self.scene.hand)) - self._now

    @cached_property
    def _now(self) -> float:
        return self.scene.hand_worth(self.scene.hand)

    def rivals_gain(self, rival: int, swap: Swap) -> float:
        """They are put in their own shoes, with the hand that an imagined match deals them."""
        if rival not in self._scenes:
            sight = replace(self.sight, seat=rival, view=self.matches[0].view(rival), events=())
            self._scenes[rival] = Scene(sight, self.expert, self.weights)
        scene = self._scenes[rival]
        hand = tuple(map(max, scene.hand, swap.get))
        return scene.hand_worth(swap.mirrored.made_from(hand)) - scene.hand_worth(hand)

    def is_near_winning(self, rival: int) -> bool:
        return self.scene.prospects.races.to_win[rival] <= NEAR_WINNING

    def swap_worth(self, rival: int, swap: Swap) -> float:
        """The team's gain, less the share of the rival's that is a danger."""
        own = self.gain(swap)
        if own > WON / 2 and self.seat == self.outlook.state.turn:
            return own  # The game is over before the rival can use what they got.
        if self.is_near_winning(rival):
            return min(own, -self.unit)
        # A person may see a use that the expert does not, and all the more for extra goods.
        extra = max(0, swap.excess) + self.haggling.trades_now
        theirs = max(self.rivals_gain(rival, swap), ANY_GAIN * self.unit * (1 + extra))
        return own - self.scene.prospects.races.spite[rival] * theirs - LEAST_GAIN * self.unit

    def proposal(self, swaps: Iterable[Swap], rivals: Sequence[int]) -> Swap | None:
        """The swap that does most for the team, of those that one of the rivals might take."""
        gains = {swap: self.gain(swap) for swap in swaps}
        for swap in sorted(gains, key=gains.__getitem__, reverse=True)[:SHORTLIST]:
            for rival in rivals if gains[swap] > LEAST_OFFER * self.unit else ():
                is_worth_it = self.could_pay(rival, swap.get) and self.swap_worth(rival, swap) > 0
                if is_worth_it and self.rivals_gain(rival, swap) > 0:
                    return swap
        return None

    def could_pay(self, rival: int, goods: Hand) -> bool:
        return min(map(float.__sub__, self.scene.likely_hands[rival], goods)) > -0.5

    def aim(self, swap: Swap) -> str:
        return reasons.aim(self.scene, swap.made_from(self.scene.hand), swap.get)


class Poster(_Trader):
    """The trades of the founder's own turn."""

    def candidates(self) -> Iterator[Move]:
        for choice in self.sight.decision.choices:
            if choice.verb == "confirm":
                yield Move("confirm", choice.args)

    def offer(self) -> Move | None:
        is_free = self.sight.decision.offers("offer") and not self.outlook.view["offer"]
        if not is_free or self.expert.is_out_of_time:
            return None
        rivals = [each for each in self.outlook.view["traders"] if self.haggling.may_ask(each)]
        rivals = [each for each in rivals if not self.is_near_winning(each)]
        swap = self.proposal(self._swaps(rivals), rivals) if rivals else None
        return swap and swap.as_move("offer")

    def _swaps(self, rivals: Sequence[int]) -> Iterator[Swap]:
        """One or two goods that a goal can do without, for the one that it lacks."""
        hand = self.scene.hand
        for goal in self.scene.budget.goals(hand)[:SHORTLIST]:
            left = minus(hand, goal.price)
            lacking, spare = (tuple(max(0, sign * count) for count in left) for sign in (-1, 1))
            if sum(lacking) == 1 and any(self.could_pay(rival, lacking) for rival in rivals):
                for give in (*selections(spare, 1), *selections(spare, 2)):
                    yield Swap(give, lacking)

    def _answer(self, move: Move) -> Mapping[str, Any]:
        answers = open_offer(self.outlook.view)["answers"]
        return next(each for each in answers if each["seat"] == move.args["seat"])

    def worth(self, move: Move) -> float:
        """Over not trading. An offer is only a question, so it counts for nothing either way."""
        if move.verb != "confirm":
            return 0
        rival, answer = move.args["seat"], self._answer(move)
        worth = self.swap_worth(rival, swap := Swap.of(answer).mirrored)
        if answer["answer"] == "accept" and not self.is_near_winning(rival):
            return max(worth, self.gain(swap) / 100)  # It stands by its own terms.
        return worth

    def reason(self, move: Move) -> str:
        if move.verb == "offer":
            aim = self.aim(Swap.of(move.args))
            return _("It brings you nearer to {aim}, and a rival can spare it.", aim=aim)
        return _(
            "It brings you nearer to {aim}.", aim=self.aim(Swap.of(self._answer(move)).mirrored)
        )


class Reply(_Trader):
    """The answer to a rival's offer."""

    @property
    def _poster(self) -> int:
        return self.outlook.state.turn

    def _swap(self, move: Move) -> Swap:
        if move.verb == "counter":
            return Swap.of(move.args)
        return Swap.of(open_offer(self.outlook.view)).mirrored

    def best(self) -> Move:
        if not self.sight.decision.offers("accept"):
            return Move("decline")
        if self.worth(Move("accept")) > 0:
            return Move("accept")
        counter = self.proposal(self._counters(), [self._poster])
        return counter.as_move("counter") if counter else Move("decline")

    def _counters(self) -> Iterator[Swap]:
        """What the poster wants, for another good or for one more. A turn gets one counter."""
        wanted, given = self._swap(Move("accept"))
        for kind in () if self.haggling.has_countered else KINDS:
            for get in () if wanted[kind] else (ONE_OF[kind], plus(given, ONE_OF[kind])):
                if get != given and self.could_pay(self._poster, get):
                    yield Swap(wanted, get)

    def worth(self, move: Move) -> float:
        if move.verb == "decline":
            return 0
        swap = self._swap(move)
        worth = self.swap_worth(self._poster, swap)
        return min(worth, -LEAST_GAIN * self.unit) if sum(swap.give) > sum(swap.get) else worth

    def reason(self, move: Move) -> str:
        poster, swap = who(self._poster), self._swap(move)
        if move.verb == "accept":
            return _("It brings you nearer to {aim}.", aim=self.aim(swap))
        if move.verb == "counter":
            aim = self.aim(swap)
            return _("It brings you nearer to {aim}, and {name} still gains.", aim=aim, name=poster)
        if not self.sight.decision.offers("accept"):
            return _("You do not have what {name} wants.", name=poster)
        if self.is_near_winning(self._poster):
            return _("{name} is too close to winning.", name=poster)
        if sum(swap.give) > sum(swap.get) or self.gain(swap) <= 0:
            return _("You would give more than you get.")
        return _("It does too little for you, beside what it does for {name}.", name=poster)
