"""Which card to play before the roll or after it, and what to do with it. Also the discard."""

from collections.abc import Iterable
from functools import cached_property
from heapq import nlargest
from itertools import chain, takewhile

from skerry.engine.decision import Counts, Move
from skerry.games.colony.bots.expert import reasons
from skerry.games.colony.bots.expert.appraisal import WON
from skerry.games.colony.bots.expert.decider import Decider
from skerry.games.colony.bots.expert.planning import Plan
from skerry.games.colony.bots.expert.raids import Raid
from skerry.games.colony.bots.expert.scene import Holding
from skerry.games.colony.bots.hands import (
    ONE_OF,
    as_goods,
    as_hand,
    minus,
    plus,
    selections,
    skimmed,
    times,
)
from skerry.games.colony.model.components import GOODS
from skerry.games.colony.rules.cards import CREW_ROADS, HARVEST_GOODS
from skerry.games.island.names import pictured_good
from skerry.language import N_, _

SHORTLIST = 4
"""How many of the holdings that look best have their whole turn planned."""
WEIGHED_GOODS = 12
"""How many goods of a discard are chosen with care. The ways to choose grow as its fourth power."""


class _Effect(Decider):
    """A move that changes the founder's holding, with the rest of the turn still to come."""

    @cached_property
    def _raid(self) -> Raid:
        return self.sharing(Raid)

    def after(self, move: Move) -> Holding:
        hand, pieces = self.now.hand, self.now.pieces
        if move.verb == "build_road":
            return self.now._replace(pieces=pieces.with_roads((move.args["edge"],)))
        if move.verb == "name_good":
            haul = times(ONE_OF[GOODS.index(move.args["good"])], self.haul(move.args["good"]))
            return self.now._replace(hand=plus(hand, haul))
        change = minus if move.verb == "discard" else plus
        return self.now._replace(hand=change(hand, as_hand(move.args["goods"])))

    def haul(self, good: str) -> int:
        return round(sum(hand[GOODS.index(good)] for hand in self.scene.likely_hands.values()))

    def plan(self, holdings: Iterable[Holding]) -> Plan:
        first, *others = holdings
        in_time = chain([first], takewhile(lambda holding: not self.planner.is_spent, others))
        shortlist = nlargest(SHORTLIST, in_time, key=self.appraiser.worth)
        return max(map(self.planner.best, self.in_time(shortlist)), key=lambda plan: plan.worth)

    def with_roads(self, holding: Holding, roads: int) -> list[Holding]:
        """Wherever that many free roads could go, or as many as there is room for."""
        holdings = [holding]
        for _road in range(roads):
            holdings = [
                each._replace(pieces=each.pieces.with_roads((edge,)))
                for each in holdings
                for edge in self.planner.road_sites(each.pieces)
            ] or holdings
        return list(dict.fromkeys(holdings))


class GoodsChoice(_Effect):
    """A discard, or what a Harvest takes."""

    def candidates(self) -> Iterable[Move]:
        (choice,) = self.decision.choices
        verb, (field,) = choice.verb, choice.fields
        assert isinstance(field, Counts)
        most = as_hand(field.items)
        shed = skimmed(most, field.min - WEIGHED_GOODS)
        moves = (
            Move(verb, {"goods": as_goods(plus(shed, rest))})
            for rest in selections(minus(most, shed), field.min - sum(shed))
        )
        timely = self.in_time(moves)
        return nlargest(SHORTLIST, timely, key=lambda move: self.appraiser.worth(self.after(move)))

    def worth(self, move: Move) -> float:
        if not self.scene.can_spend(self.scene.seat):
            return self.appraiser.worth(self.after(move))
        return self.planner.best(self.after(move)).worth

    def reason(self, move: Move) -> str:
        if move.verb == "discard":
            aim = reasons.aim(self.planner, self.after(move))
            return _("What is left goes furthest toward {aim}.", aim=aim)
        aim = reasons.aim(self.planner, self.after(move), using=as_hand(move.args["goods"]))
        return _("These bring you nearest to {aim}.", aim=aim)


class Embargo(_Effect):
    def worth(self, move: Move) -> float:
        scene, kind = self.scene, GOODS.index(move.args["good"])
        lost = sum(scene.threats[rival] * hand[kind] for rival, hand in scene.likely_hands.items())
        harm = lost * self.appraiser.unit * scene.weights.spite
        for rival, hand in scene.likely_hands.items():
            harm += self._raid.relief(rival, [*hand[:kind], 0, *hand[kind + 1 :]])
        return self.planner.best(self.after(move)).worth + harm

    def reason(self, move: Move) -> str:
        good, aim = move.args["good"], reasons.aim(self.planner, self.after(move))
        goods = pictured_good(good, self.haul(good))
        return _("Your rivals hold {goods}, to put toward {aim}.", goods=goods, aim=aim)


class RoadCrew(_Effect):
    def worth(self, move: Move) -> float:
        events = self.scene.events
        is_first = bool(events) and events[-1]["kind"] == "play_card"
        return self.plan(self.with_roads(self.after(move), is_first * (CREW_ROADS - 1))).worth

    def reason(self, move: Move) -> str:
        return reasons.for_road(self.appraiser, self.now.pieces, move.args["edge"])


class CardPlay(_Effect):
    """The opening of a turn: a card, or the roll. A turn's action phase asks it about cards too."""

    def candidates(self) -> Iterable[Move]:
        moves = list(super().candidates())
        if self.scene.view["options"]["cardTiming"] == "beforeRoll":
            return moves
        # A card can wait until the roll has paid out, unless the raider is in the way of that.
        return [move for move in moves if move.verb == "roll" or self._frees(move.args["card"])]

    def worth(self, move: Move) -> float:
        return 0 if move.verb == "roll" else self.gain(move.args["card"])

    def gain(self, card: str) -> float:
        """From playing a card now, over keeping it."""
        weights, held = self.scene.weights, self.scene.state.founders[self.scene.seat].cards
        plain = self.planner.best(self.now).worth
        if card == "patrol":
            played = self.planner.best(self.now._replace(patrols=1)).worth + self._raid_gain()
            kept = weights.keep_patrol_raided if self._frees(card) else weights.keep_patrol
        else:
            played = self._played(card)
            kept = weights.keep_embargo if card == "embargo" else weights.keep_card
        if played >= WON - 1:
            return played - plain
        # Only one card is played in a turn, so a queue of them must keep moving, as must the last.
        queue = len(held) - held.count("charter")
        patience = min(1, 3 * (1 - self.appraiser.races.lateness)) / queue**2
        return played - plain - kept * patience * self.appraiser.unit

    def _played(self, card: str) -> float:
        if card == "road_crew":
            return self.plan(self.with_roads(self.now, CREW_ROADS)).worth
        if card == "embargo":
            embargo = self.sharing(Embargo)
            return max(embargo.worth(Move("name_good", {"good": good})) for good in GOODS)
        bank = as_hand(self.scene.view["bank"])
        takings = selections(bank, min(HARVEST_GOODS, sum(bank)))
        return self.plan(
            self.now._replace(hand=plus(self.now.hand, each)) for each in takings
        ).worth

    def _raid_gain(self) -> float:
        scene, raid, raider = self.scene, self._raid, self.scene.view["raider"]
        tiles = [
            tile
            for tile in scene.geometry.tiles
            if tile != raider and scene.spared.isdisjoint(scene.state.stakes[tile])
        ]
        before = raid.blocking_worth(raider) if raider else 0
        return max(map(raid.tile_worth, tiles), default=0) - before

    def _frees(self, card: str) -> bool:
        blocked = self.scene.blocked(self.scene.view["raider"])
        return card == "patrol" and any(blocked.get(self.scene.seat, ()))

    def reason(self, move: Move) -> str:
        if move.verb == "roll":
            if len(self.decision.choices) == 1:
                return _("There is nothing else to do first.")
            return _("Your cards will do more later.")
        card, races = move.args["card"], self.appraiser.races
        if self.gain(card) > WON / 2:
            return _("With it you can win this turn.")
        if card == "patrol" and races.holds_patrol(1) and not races.holds_patrol(0):
            return _("It takes the largest patrol.")
        return _("It frees your tile, and takes a good.") if self._frees(card) else _(_USES[card])


_USES = {
    "patrol": N_("It takes a good, holds up a rival and counts toward the largest patrol."),
    "road_crew": N_("You have a good use for two roads now."),
    "harvest": N_("Two goods of your choice go a long way now."),
    "embargo": N_("Your rivals hold enough of one good to make it worth while."),
}
