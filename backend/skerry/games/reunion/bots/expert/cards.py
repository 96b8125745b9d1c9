"""Which card to play, and what to do with it. Also gold and the discard."""

from collections.abc import Iterator

from skerry.engine.decision import Counts, Move
from skerry.engine.moves import all_moves
from skerry.games.colony.bots.hands import (
    KINDS,
    NOTHING,
    ONE_OF,
    Hand,
    as_goods,
    as_hand,
    minus,
    plus,
    selections,
    times,
)
from skerry.games.colony.model.components import GOODS
from skerry.games.colony.model.state import AWARD_POINTS
from skerry.games.colony.rules.cards import CREW_ROADS, HARVEST_GOODS
from skerry.games.island.names import pictured_good
from skerry.games.reunion.bots.expert import reasons
from skerry.games.reunion.bots.expert.budget import WON
from skerry.games.reunion.bots.expert.decider import Decider
from skerry.games.reunion.bots.expert.raids import LOST_GOOD, Raid
from skerry.language import N_, _


class GoodsChoice(Decider):
    """A discard, or what gold or a Harvest takes."""

    def candidates(self) -> Iterator[Move]:
        """All but the last two goods are chosen one at a time."""
        ((verb, (field,), _args),) = self.sight.decision.choices
        assert isinstance(field, Counts)
        most, chosen = as_hand(field.items), NOTHING
        for _good in range(field.min - HARVEST_GOODS):
            more = (plus(chosen, ONE_OF[kind]) for kind in KINDS if chosen[kind] < most[kind])
            chosen = max(more, key=lambda goods: self.scene.budget.kept(self._after(verb, goods)))
        for last in selections(minus(most, chosen), field.min - sum(chosen)):
            yield Move(verb, {"goods": as_goods(plus(chosen, last))})

    def _after(self, verb: str, goods: Hand) -> Hand:
        return (minus if verb == "discard" else plus)(self.scene.hand, goods)

    def worth(self, move: Move) -> float:
        return self.scene.hand_worth(self._after(move.verb, as_hand(move.args["goods"])))

    def reason(self, move: Move) -> str:
        goods = as_hand(move.args["goods"])
        hand = self._after(move.verb, goods)
        if move.verb == "discard":
            return _("What is left goes furthest toward {aim}.", aim=reasons.aim(self.scene, hand))
        return _("These bring you nearest to {aim}.", aim=reasons.aim(self.scene, hand, goods))


class Embargo(Decider):
    def _hauls(self, good: str) -> dict[int, float]:
        """By rival hand."""
        hands, state = self.scene.likely_hands.items(), self.outlook.state
        return {state.allies(rival)[0]: hand[GOODS.index(good)] for rival, hand in hands}

    def _haul(self, good: str) -> Hand:
        return times(ONE_OF[GOODS.index(good)], round(sum(self._hauls(good).values())))

    def worth(self, move: Move) -> float:
        scene, good = self.scene, move.args["good"]
        harm = sum(scene.prospects.races.spite[at] * n for at, n in self._hauls(good).items())
        return scene.hand_worth(plus(scene.hand, self._haul(good))) + LOST_GOOD * self.unit * harm

    def reason(self, move: Move) -> str:
        good, haul = move.args["good"], self._haul(move.args["good"])
        return _(
            "Your rivals hold {goods}, to put toward {aim}.",
            goods=pictured_good(good, sum(haul)),
            aim=reasons.aim(self.scene, plus(self.scene.hand, haul), haul),
        )


class CardPlay(Decider):
    """The opening of a turn: a card, or the roll. The action phase asks it about cards too."""

    def candidates(self) -> Iterator[Move]:
        """Most cards are better played after the roll, if they can be."""
        view = self.outlook.view
        can_wait = view["phase"] == "opening" and view["options"]["cardTiming"] != "beforeRoll"
        if view["phase"] == "opening":
            yield Move("roll")
        plays = (choice for choice in self.sight.decision.choices if choice.verb == "play_card")
        for move in all_moves(plays):
            if not can_wait or (move.args["card"] == "patrol" and self.outlook.is_raided()):
                yield move

    def worth(self, move: Move) -> float:
        """Over keeping the card."""
        if move.verb == "roll":
            return 0
        weights, cards, card = self.weights, self.outlook.cards, move.args["card"]
        kept = {"patrol": weights.keep_patrol, "embargo": weights.keep_embargo}
        # Only one card is played in a turn, so a queue of them must keep moving, as must the last.
        queue = len(cards) - cards.count("charter")
        patience = min(1, self.scene.prospects.races.to_go / 6) / queue
        keeping = kept.get(card, weights.keep_card) * patience * self.unit
        return self._played(card) - self.scene.worth - keeping

    def _played(self, card: str) -> float:
        budget, hand = self.scene.budget, self.scene.hand
        if card == "road_crew":
            return budget.best(hand, budget.empty._replace(free_links=CREW_ROADS)).worth
        if card == "embargo":
            embargo = self.sharing(Embargo)
            return max(embargo.worth(Move("name_good", {"good": good})) for good in GOODS)
        if card == "harvest":
            bank = as_hand(self.outlook.view["bank"])
            takings = selections(bank, min(HARVEST_GOODS, sum(bank)))
            return max(budget.best(plus(hand, goods)).worth for goods in takings)
        races, held = self.scene.prospects.races, self.outlook.cards.count(card)
        points = AWARD_POINTS * races.takes_patrol()
        race = races.patrol_worth(1, held - 1) - races.patrol_worth(0, held)
        spent = budget.best(hand, budget.empty._replace(points=points)).worth
        return spent + race + self.sharing(Raid).patrol_worth()

    def reason(self, move: Move) -> str:
        if move.verb == "roll":
            if len(self.sight.decision.choices) == 1:
                return _("There is nothing else to do first.")
            return _("Your cards will do more later.")
        card = move.args["card"]
        if self._played(card) > WON - 1:
            return _("With it you can win this turn.")
        if card == "patrol" and self.scene.prospects.races.takes_patrol():
            return _("It takes the largest patrol.")
        if card == "patrol" and self.outlook.is_raided():
            return _("It lets you move the cat off your team's tile.")
        return _(_USES[card])


_USES = {
    "patrol": N_("It takes a good, holds up a rival and counts toward the largest patrol."),
    "road_crew": N_("You have a good use for two roads or ships now."),
    "harvest": N_("Two goods of your choice go a long way now."),
    "embargo": N_("Your rivals hold enough of one good to make it worth while."),
}
