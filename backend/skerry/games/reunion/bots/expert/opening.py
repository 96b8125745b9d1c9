"""Setup: two settlements that suit the partner's, and a short way to them."""

from functools import cached_property

from skerry.engine.decision import Move
from skerry.engine.phrases import who
from skerry.games.colony.bots.casual.outlook import Link, Tip
from skerry.games.colony.bots.casual.roads import promise, ways_to_settle
from skerry.games.reunion.bots.casual.courses import distances
from skerry.games.reunion.bots.casual.opening import first_ship
from skerry.games.reunion.bots.expert import reasons
from skerry.games.reunion.bots.expert.decider import Decider
from skerry.games.reunion.model.components import FOG_COAST, HOME_CORNERS, WATERS
from skerry.language import _

_SECONDS = 12
"""How many corners are tried as the second to a first settlement."""
_FIRST_SHIP = 2.0


class FirstSettlements(Decider):
    @cached_property
    def _crossings(self) -> dict[str, float]:
        """By corner, about how many links the union would take from there."""
        outlook = self.outlook
        shore = HOME_CORNERS[outlook.state.home(outlook.partner)] & FOG_COAST
        far = distances(WATERS, shore.intersection(outlook.mate["settlements"]) or shore)
        inland = self.weights.inland
        return {at: links + inland * (at not in FOG_COAST) for at, links in far.items()}

    def _start_worth(self, *corners: str) -> float:
        crossing = min(self._crossings[at] for at in (*corners, *self.outlook.buildings))
        gain = self.scene.prospects.economy.gain(self.seat, *corners)
        return gain - self.weights.opening_link * crossing

    def worth(self, move: Move) -> float:
        corner = move.args["corner"]
        if self.outlook.buildings:
            return self._start_worth(corner)
        # Each neighbour who places before the founder's second turn takes one of the best corners.
        barred = {corner, *WATERS.corners_beside[corner]}
        for _turn in range(self._neighbours_between):
            if taken := next((at for at in self._open if at not in barred), None):
                barred |= {taken, *WATERS.corners_beside[taken]}
        seconds = [at for at in self._open if at not in barred][:_SECONDS]
        return max((self._start_worth(corner, at) for at in seconds), default=0)

    @cached_property
    def _open(self) -> list[str]:
        corners = (move.args["corner"] for move in self.candidates())
        return sorted(corners, key=self._start_worth, reverse=True)

    @cached_property
    def _neighbours_between(self) -> int:
        state = self.outlook.state
        later = (seat for seat, rival in self.outlook.rivals.items() if not rival["settlements"])
        return 2 * sum(state.home(seat) == state.home(self.seat) for seat in later)

    def reason(self, move: Move) -> str:
        corner = move.args["corner"]
        earns = reasons.for_corner(self.scene, corner)
        if corner in FOG_COAST and FOG_COAST.isdisjoint(self.outlook.buildings):
            sails = _("From this coast you can sail to {name}.", name=who(self.outlook.partner))
            return f"{earns} {sails}"
        return earns


class FirstLinks(Decider):
    @cached_property
    def _first_ship(self) -> Link | None:
        return first_ship(self.outlook)

    def worth(self, move: Move) -> float:
        link = Link.built_by(move)
        return promise(self.outlook, link) / 20 + _FIRST_SHIP * (link == self._first_ship)

    def reason(self, move: Move) -> str:
        link, outlook = Link.built_by(move), self.outlook
        if link == self._first_ship:
            return _("It sets sail for {name}'s island.", name=who(outlook.partner))
        ways = ways_to_settle(outlook, [Tip(outlook.founder["settlements"][-1], link.piece)])
        ahead = (corner for corner, way in ways.items() if link in way)
        if corner := max(ahead, key=outlook.settlement_worth, default=None):
            return reasons.for_way(self.scene, corner, len(ways[corner]))
        return _("It keeps the most open to you.")
