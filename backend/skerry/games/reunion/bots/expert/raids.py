"""Which figure to move and where, and whom to rob."""

from collections.abc import Iterable
from functools import cached_property

from skerry.engine.decision import Move
from skerry.engine.moves import all_moves
from skerry.engine.phrases import who
from skerry.games.colony.bots.hands import ONE_OF, plus
from skerry.games.colony.model.components import GOODS
from skerry.games.colony.rules.raider import MoveRaider, spared_rivals
from skerry.games.island.names import pictured_good
from skerry.games.reunion.bots.expert.decider import Decider
from skerry.games.reunion.model.rim import EDGES_ROUND
from skerry.language import _, listed, ngettext

LOST_GOOD = 0.55
"""The units that a good is worth to whoever loses it, or goes without it."""


class Raid(Decider):
    def patrol_worth(self) -> float:
        """Of the best raid that a Patrol would allow."""
        decision = MoveRaider().decision(self.outlook.state, self.seat)
        return max(map(self.worth, all_moves(decision.choices)))

    def worth(self, move: Move) -> float:
        """Over leaving both figures where they are."""
        if move.verb == "steal":
            return self._thefts[move.args["seat"]]
        tile = move.args["tile"]
        theft = max((self._thefts[seat] for seat in self._victims(move)), default=0)
        if move.verb == "move_raider":
            return theft + self._blocking(tile) - self._blocking(self._raider)
        return theft + self._hindering(tile) - self._hindering_now

    @property
    def _raider(self) -> str | None:
        return self.outlook.state.raiders[self.outlook.state.home(self.seat)]

    def _victims(self, move: Move) -> list[int]:
        state, tile = self.outlook.state, move.args["tile"]
        exposed: Iterable[int] = (
            state.stakes[tile]
            if move.verb == "move_raider"
            else state.ship_owners(EDGES_ROUND[tile])
        )
        return [seat for seat in exposed if seat in self._thefts]

    def _harm(self, losses: Iterable[tuple[int, int]]) -> float:
        """A loss of the team's own counts against it in full."""
        spite = self.scene.prospects.races.spite
        return self.unit * sum(loss * spite.get(seat, -1) for seat, loss in losses)

    def _blocking(self, tile: str | None) -> float:
        if not tile:
            return 0
        state = self.outlook.state
        goods = state.chart.tile_pips(tile) / 36 * self.weights.raid_rolls
        return LOST_GOOD * goods * self._harm(state.stakes[tile].items())

    def _hindering(self, cell: str) -> float:
        return self.weights.hindrance * self._harm(self.outlook.hindered_at(cell).items())

    @cached_property
    def _hindering_now(self) -> float:
        cell, course = self.outlook.state.pirate, self.scene.prospects.course
        if not cell:
            return 0
        is_held_up = course and any(link.edge in EDGES_ROUND[cell] for link in course.way[:2])
        return self._hindering(cell) - self.unit * bool(is_held_up)

    @cached_property
    def _gains(self) -> list[float]:
        """From one more of each good."""
        scene = self.scene
        return [scene.hand_worth(plus(scene.hand, one)) - scene.worth for one in ONE_OF]

    @cached_property
    def _thefts(self) -> dict[int, float]:
        """For each rival who can be robbed, the team's likely gain and the rival's loss."""
        spared, thefts = spared_rivals(self.outlook.state), {}
        for rival, hand in self.scene.likely_hands.items():
            if (count := self.outlook.rivals[rival]["goods_count"]) and rival not in spared:
                gain = sum(held * each for held, each in zip(hand, self._gains, strict=True))
                thefts[rival] = gain / count + LOST_GOOD * self._harm([(rival, 1)])
        return thefts

    def reason(self, move: Move) -> str:
        if move.verb == "steal":
            return self._theft_reason(move.args["seat"])
        state, tile = self.outlook.state, move.args["tile"]
        if move.verb == "move_pirate":
            return self._pirate_reason(move)
        if not (hit := [seat for seat in state.stakes[tile] if seat in self.outlook.rivals]):
            return _("No rival can be hurt for less than it would cost you.")
        return ngettext(
            "It stops {good} for {names} on {count} roll in 36.",
            "It stops {good} for {names} on {count} rolls in 36.",
            state.chart.tile_pips(tile),
            good=pictured_good(state.chart.tiles[tile].kind),
            names=listed([*map(who, hit)]),
        )

    def _pirate_reason(self, move: Move) -> str:
        if victims := self._victims(move):
            name = who(max(victims, key=self._thefts.__getitem__))
            if self._blocking(self._raider) > 0:
                return _("It robs {name}, and leaves the cat where she hurts a rival.", name=name)
            return _("It lets you rob {name}.", name=name)
        if self._hindering_now < 0:
            return _("It takes the pirate out of your team's way.")
        return _("Moving the cat would do you less good.")

    def _theft_reason(self, rival: int) -> str:
        spite, hand = self.scene.prospects.races.spite, self.scene.likely_hands[rival]
        if spite[rival] == max(spite.values()) > min(spite.values()):
            return _("{name} is the greatest danger.", name=who(rival))
        _worth, good = max(zip(map(float.__mul__, hand, self._gains), GOODS, strict=True))
        return _(
            "{name} is likely to hold {good}, which you can use.",
            name=who(rival),
            good=pictured_good(good),
        )
