"""Trading with rivals: what a swap does for each side, and which to post, counter or take."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from heapq import nlargest

from skerry.engine.decision import Move
from skerry.engine.phrases import who
from skerry.games.colony.bots.expert import advice
from skerry.games.colony.bots.expert.appraisal import WON, Appraiser
from skerry.games.colony.bots.expert.counting import imagined
from skerry.games.colony.bots.expert.dealings import Dealings, Swap
from skerry.games.colony.bots.expert.decider import Decider
from skerry.games.colony.bots.expert.planning import Planner
from skerry.games.colony.bots.expert.scene import Holding
from skerry.games.colony.bots.hands import KINDS, ONE_OF, plus, selections
from skerry.games.colony.view import AnswerView, open_offer
from skerry.language import _

OFFERS_A_TURN = 2
NEAR_WINNING = 2.5
"""A rival this many points or fewer from the target, with their likely Charters, gets no help."""
LEAST_GAIN = 0.1
"""In units: a swap that does less for the founder is not worth the bother."""
LEAST_OFFER = 0.3
"""The same for an offer, which takes everyone's time. It rises with each one that is refused."""
REFUSAL = 0.15
SHORTLIST = 3
TRADES_A_TURN = 2
"""With one rival. Whoever asks again and again is looking for the expert's mistakes."""
EXCESS = 0.35
"""In units, on a rival's terms: the charge for each good that they ask beyond those they give."""
PAST_EXCESS = 0.15
"""The same for each that they have had already."""
HIDDEN_GAIN = 0.5
"""In units: a rival knows their own plans, so their own terms bring them at least this."""


class Trader(Decider):
    """What posting an offer and answering one have in common."""

    @cached_property
    def _sides(self) -> dict[int, tuple[Planner, Holding]]:
        return {self.scene.seat: (self.planner, self.now)}

    @cached_property
    def dealings(self) -> Dealings:
        return Dealings(self.scene.seat, self.scene.rivals, self.scene.events)

    def _side(self, seat: int) -> tuple[Planner, Holding]:
        """A rival is put in their own shoes, with the hand that the counting gives them."""
        if seat not in self._sides:
            scene = self.scene
            holding = Holding(scene.pieces[seat], imagined(scene.likely_hands[seat]))
            self._sides[seat] = Planner(Appraiser(scene, seat)), holding
        return self._sides[seat]

    def gain(self, seat: int, swap: Swap) -> float:
        """For a founder who makes the swap. The roller and their pair can build at once."""
        planner, holding = self._side(seat)
        holding = holding._replace(hand=tuple(map(max, holding.hand, swap.give)))
        if self.scene.can_spend(seat):
            return planner.best(swap.applied(holding)).worth - planner.best(holding).worth
        return planner.appraiser.worth(swap.applied(holding)) - planner.appraiser.worth(holding)

    def is_near_winning(self, rival: int) -> bool:
        return self.scene.view["target"] - self.scene.likely_points(rival) <= NEAR_WINNING

    def has_had_enough(self, rival: int) -> bool:
        return self.dealings.trades_this_turn[rival] >= TRADES_A_TURN

    def swap_worth(self, rival: int, swap: Swap, is_theirs: bool = False) -> float:
        """The founder's gain, less the share of the rival's that is a danger.

        A rival who sets the terms picks those that the founder misjudges, so they must do better.
        """
        own, unit = self.gain(self.scene.seat, swap), self.appraiser.unit
        if own > WON / 2 and self.scene.seat == self.scene.state.turn:
            return own  # The game is over before the rival can use what they got.
        if self.is_near_winning(rival) or self.has_had_enough(rival):
            return min(own, -unit)
        worth = own - unit * (LEAST_GAIN + is_theirs * self._wariness(rival, swap))
        if worth <= 0:
            return worth  # That spares planning the rival's turn.
        theirs = max(self.gain(rival, swap.mirrored), is_theirs * HIDDEN_GAIN * unit)
        return worth - self.scene.threats[rival] * theirs

    def _wariness(self, rival: int, swap: Swap) -> float:
        owed = max(0, self.dealings.excess[rival] + min(0, swap.excess))
        return EXCESS * max(0, swap.excess) + PAST_EXCESS * owed

    def would_take(self, rival: int, swap: Swap) -> bool:
        """Whether the rival is likely to have the goods, and to do well enough out of it."""
        likely = self.scene.likely_hands[rival]
        has_goods = all(likely[kind] + 0.5 >= swap.get[kind] for kind in KINDS)
        return has_goods and self.gain(rival, swap.mirrored) > 0

    def proposal(self, swaps: Iterable[Swap], rivals: Sequence[int], least: float) -> Swap | None:
        """The swap that does most for the founder, of those that one of the rivals would take."""
        rivals = [rival for rival in rivals if not self.is_near_winning(rival)]
        rivals = [rival for rival in rivals if not self.has_had_enough(rival)]
        if not rivals or self.scene.is_out_of_time():
            return None
        worth, likely = self.appraiser.worth, self.scene.likely_hands
        most = [max(likely[rival][kind] for rival in rivals) + 0.5 for kind in KINDS]
        possible = [swap for swap in swaps if all(map(float.__ge__, most, swap.get))]
        shortlist = nlargest(SHORTLIST, possible, key=lambda swap: worth(swap.applied(self.now)))
        gains = {swap: self.gain(self.scene.seat, swap) for swap in self.in_time(shortlist)}
        for swap in self.in_time(sorted(gains, key=lambda swap: -gains[swap])):
            if gains[swap] < least * self.appraiser.unit:
                break
            for rival in self.in_time(rivals):
                if self.would_take(rival, swap) and self.swap_worth(rival, swap) > 0:
                    return swap
        return None

    def aim(self, swap: Swap) -> str:
        return advice.aim(self.planner, swap.applied(self.now), using=swap.get)


class Poster(Trader):
    """The trades of the founder's own turn."""

    def candidates(self) -> Iterator[Move]:
        for choice in self.decision.choices:
            if choice.verb == "confirm":
                yield Move("confirm", choice.args)

    def offer(self) -> Move | None:
        dealings = self.dealings
        if dealings.offers_this_turn >= OFFERS_A_TURN or not self.decision.offers("offer"):
            return None
        rivals = [*filter(dealings.is_worth_asking, self.scene.view["traders"])]
        swaps = (swap for swap in self._swaps() if swap not in dealings.refused)
        refusals = min((dealings.refusals[rival] for rival in rivals), default=0)
        swap = self.proposal(swaps, rivals, LEAST_OFFER + REFUSAL * refusals)
        return swap and swap.as_move("offer")

    def _swaps(self) -> Iterator[Swap]:
        """One or two goods for one, of those that a goal lacks."""
        hand, estate = self.now.hand, self.appraiser.estate(self.now.pieces)
        for kind in KINDS:
            if not hand[kind] or any(goal.price[kind] > hand[kind] for goal in estate.goals):
                others = [0 if each == kind else hand[each] for each in KINDS]
                for give in (*selections(others, 1), *selections(others, 2)):
                    yield Swap(give, ONE_OF[kind])

    def _answer(self, move: Move) -> AnswerView:
        answers = open_offer(self.scene.view)["answers"]
        return next(each for each in answers if each["seat"] == move.args["seat"])

    def _agreed(self, move: Move) -> Swap:
        return Swap.of(self._answer(move)).mirrored

    def worth(self, move: Move) -> float:
        """Over not trading. An offer is only a question, so it counts for nothing either way."""
        if move.verb != "confirm":
            return 0
        rival, swap = move.args["seat"], self._agreed(move)
        is_counter = self._answer(move)["answer"] == "counter"
        worth = self.swap_worth(rival, swap, is_theirs=is_counter)
        if not is_counter and not self.is_near_winning(rival):
            # It stands by its own terms while they still do it good, whoever takes them.
            return max(worth, self.gain(self.scene.seat, swap) / 100)
        return worth

    def reason(self, move: Move) -> str:
        if move.verb == "offer":
            aim = self.aim(Swap.of(move.args))
            return _("It brings you nearer to {aim}, and a rival can spare it.", aim=aim)
        return _("It brings you nearer to {aim}.", aim=self.aim(self._agreed(move)))


class Reply(Trader):
    """The answer to a rival's offer."""

    @property
    def _poster(self) -> int:
        return self.scene.state.turn

    @property
    def _offered(self) -> Swap:
        return Swap.of(open_offer(self.scene.view)).mirrored

    def best(self) -> Move:
        if self.decision.offers("accept") and self.worth(Move("accept")) > 0:
            return Move("accept")
        counter = self.proposal(self._counters(), [self._poster], LEAST_OFFER)
        return counter.as_move("counter") if counter else Move("decline")

    def _counters(self) -> Iterator[Swap]:
        """What the poster wants, for another good or for one more."""
        wanted, given = self._offered
        if self.decision.offers("accept"):
            for kind in KINDS:
                for get in () if wanted[kind] else (ONE_OF[kind], plus(given, ONE_OF[kind])):
                    if get != given:
                        yield Swap(wanted, get)

    def _swap(self, move: Move) -> Swap:
        return Swap.of(move.args) if move.verb == "counter" else self._offered

    def worth(self, move: Move) -> float:
        if move.verb == "decline":
            return 0
        return self.swap_worth(self._poster, self._swap(move), is_theirs=move.verb == "accept")

    def reason(self, move: Move) -> str:
        poster = who(self._poster)
        if move.verb == "accept":
            return _("It brings you nearer to {aim}.", aim=self.aim(self._offered))
        if move.verb == "counter":
            aim = self.aim(self._swap(move))
            return _("It brings you nearer to {aim}, and {name} still gains.", aim=aim, name=poster)
        if not self.decision.offers("accept"):
            return _("You do not have what {name} wants.", name=poster)
        if self.is_near_winning(self._poster):
            return _("{name} is too close to winning.", name=poster)
        if self.has_had_enough(self._poster):
            return _("You have traded enough with {name} for one turn.", name=poster)
        if self.gain(self.scene.seat, self._offered) <= 0:
            return _("You would give more than you get.")
        if self.dealings.excess[self._poster] > 0:
            return _("{name} has already had more goods from you than you got back.", name=poster)
        return _("It does too little for you, beside what it does for {name}.", name=poster)
