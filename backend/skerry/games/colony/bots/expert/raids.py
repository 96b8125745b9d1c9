"""Where the raider does the most good, and whom to rob."""

from collections.abc import Sequence
from functools import cached_property

from skerry.engine.decision import Move
from skerry.engine.phrases import who
from skerry.games.colony.bots.expert.decider import Decider
from skerry.games.colony.bots.expert.rivals import Stand, danger, safety
from skerry.games.colony.bots.hands import KINDS, ONE_OF, minus, plus
from skerry.games.colony.model.components import GOODS
from skerry.games.island.names import pictured_good
from skerry.language import _, listed, ngettext

ALARMING = 0.3
"""The chance of a rival's winning on their next turn that is worth a mention."""
_WINNING_GOOD = 8
"""The points in a good that wins the game."""


class Raid(Decider):
    def worth(self, move: Move) -> float:
        if move.verb == "steal":
            return self.thefts[move.args["seat"]]
        return self.tile_worth(move.args["tile"])

    def tile_worth(self, tile: str) -> float:
        thefts = [self.thefts.get(seat, 0) for seat in self.scene.state.stakes[tile]]
        return self.blocking_worth(tile) + max(thefts, default=0)

    def blocking_worth(self, tile: str) -> float:
        """Each founder loses the goods that the tile would pay, and scarce ones hurt most."""
        scene, worth = self.scene, 0.0
        for seat, blocked in scene.blocked(tile).items():
            income, rates = scene.income(seat), scene.rates(seat)
            lost = scene.strengths[seat]
            lost -= scene.economy.strength(minus(income, blocked), rates)
            worth += lost * (
                -1 if seat == scene.seat else scene.weights.spite * scene.threats[seat]
            )
        relief = sum(
            safety(scene, stand, tile) - self._safeties[rival]
            for rival, stand in self._stands.items()
            if rival in scene.state.stakes[tile]
        )
        return worth / 36 * scene.weights.raid_rolls * self.appraiser.unit + relief

    def relief(self, rival: int, hand: Sequence[float]) -> float:
        """What it is worth that a rival with only this hand left is less likely to win next."""
        return safety(self.scene, self._stands[rival], None, hand) - self._safeties[rival]

    @cached_property
    def _stands(self) -> dict[int, Stand]:
        return {stand.seat: stand for stand in self.appraiser.stands(self.now)}

    @cached_property
    def _safeties(self) -> dict[int, float]:
        return {rival: safety(self.scene, stand, None) for rival, stand in self._stands.items()}

    @cached_property
    def _gains(self) -> list[float]:
        """From one more of each good, with the rest of the turn in which to spend it."""
        now, best = self.now, self.planner.best
        plain = best(now).worth
        plans = [best(now._replace(hand=plus(now.hand, one))) for one in ONE_OF]
        return [self.scene.weights.theft * min(_WINNING_GOOD, plan.worth - plain) for plan in plans]

    @cached_property
    def thefts(self) -> dict[int, float]:
        """For each rival who can be robbed, the founder's likely gain and the rival's loss."""
        scene, thefts = self.scene, {}
        for rival, hand in scene.likely_hands.items():
            founder = scene.founders[rival]
            if founder["goods_count"] and rival not in scene.spared:
                gain = 0.0
                for kind in KINDS:
                    left = [max(0, hand[each] - (each == kind)) for each in KINDS]
                    share = hand[kind] / founder["goods_count"]
                    gain += share * (self._gains[kind] + self.relief(rival, left))
                loss = self.appraiser.unit * scene.weights.spite * scene.threats[rival]
                thefts[rival] = gain + scene.weights.theft * loss
        return thefts

    def reason(self, move: Move) -> str:
        if move.verb == "steal":
            return self._theft_reason(move.args["seat"])
        scene, tile = self.scene, move.args["tile"]
        pips = scene.map.tile_pips(tile)
        hit = [seat for seat in scene.state.stakes[tile] if seat != scene.seat]
        if not hit:
            return _("No rival can be hurt for less than it would cost you.")
        hit.sort(key=lambda seat: -scene.threats[seat])
        if not pips:
            return _("It costs you nothing, and lets you rob {name}.", name=who(hit[0]))
        cost = ngettext(
            "It stops {good} for {names} on {count} roll in 36.",
            "It stops {good} for {names} on {count} rolls in 36.",
            pips,
            good=pictured_good(scene.view["tiles"][tile]["kind"]),
            names=listed([*map(who, hit)]),
        )
        warning = next(filter(None, map(self._warning, hit)), None)
        return f"{cost} {warning}" if warning else cost

    def _warning(self, rival: int) -> str | None:
        threats = self.scene.threats
        if danger(self.scene, self._stands[rival], None) >= ALARMING:
            return _("{name} could win next turn.", name=who(rival))
        if len(threats) > 1 and threats[rival] == max(threats.values()):
            return _("{name} is the greatest danger.", name=who(rival))
        return None

    def _theft_reason(self, rival: int) -> str:
        if warning := self._warning(rival):
            return warning
        hand = self.scene.likely_hands[rival]
        kind = max(KINDS, key=lambda kind: hand[kind] * self._gains[kind])
        good = pictured_good(GOODS[kind])
        return _("{name} is likely to hold {good}, which you can use.", name=who(rival), good=good)
