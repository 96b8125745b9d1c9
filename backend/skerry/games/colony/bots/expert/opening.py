"""The first two settlements and their roads, chosen as a pair against the rivals' likely picks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from skerry.engine.decision import Move
from skerry.games.colony.bots.expert import reasons
from skerry.games.colony.bots.expert.appraisal import Appraiser
from skerry.games.colony.bots.expert.decider import Decider
from skerry.games.colony.bots.expert.planning import Planner
from skerry.games.colony.bots.expert.scene import Holding, Scene
from skerry.games.colony.bots.hands import Hand, as_hand
from skerry.games.colony.rules.building import crowded

CORNERS = 14
"""How many corners are weighed for the settlement now."""
LIKELY = 10
"""Among how many a rival is expected to pick."""
PARTNERS = 6
"""How many are weighed as the second to each first."""

Placed = tuple[tuple[int, str], ...]
"""Imagined settlements, each with its seat."""


class Start(NamedTuple):
    worth: float
    appraiser: Appraiser
    holding: Holding


class _Placing(Decider):
    @cached_property
    def _to_come(self) -> list[int]:
        """The seats that are still to place a settlement, in order (C9)."""
        seats, placed = len(self.scene.founders), len(self.scene.state.building_at)
        turn = placed if self.decision.offers("build_settlement") else placed - 1
        first = self.scene.seat - min(turn, 2 * seats - 1 - turn)
        order = [(first + offset) % seats for offset in range(seats)]
        return (order + order[::-1])[placed:]

    @cached_property
    def _by_appeal(self) -> list[str]:
        corners = [
            corner for corner in self.scene.geometry.corners if corner not in self.scene.crowded
        ]
        return sorted(corners, key=lambda corner: -self._strength((corner,)))

    def _strength(self, corners: Sequence[str]) -> float:
        economy = self.scene.economy
        return economy.strength(economy.income(corners, ()), economy.rates(corners))

    def _favourites(self, seat: int, placed: Placed, among: int) -> list[str]:
        """Of that many of the best open corners, those that suit the seat come first."""
        own = [*self.scene.pieces[seat].settlements, *(at for each, at in placed if each == seat)]
        closed = crowded(self.scene.geometry, [corner for _, corner in placed])
        corners = [corner for corner in self._by_appeal if corner not in closed][:among]
        return sorted(corners, key=lambda at: -self._strength([*own, at])) if own else corners

    def _after_rivals(self, placed: Placed) -> Placed:
        """Goes on until the founder is to place again, or everyone is done."""
        for seat in self._to_come[len(placed) :]:
            if seat == self.scene.seat:
                break
            placed += ((seat, self._favourites(seat, placed, LIKELY)[0]),)
        return placed

    def _appraiser(self, placed: Placed) -> Appraiser:
        scene = self.scene
        founders = []
        for seat, founder in enumerate(scene.founders):
            corners = founder["settlements"] + [at for owner, at in placed if owner == seat]
            founders.append(founder | {"settlements": corners, "points": len(corners)})
        view = scene.view | {"founders": founders}
        return Appraiser(Scene(view, scene.seat, (), scene.mind), scene.seat)


class FirstSettlements(_Placing):
    def candidates(self) -> Iterable[Move]:
        corners = self._favourites(self.scene.seat, (), len(self.scene.geometry.corners))[:CORNERS]
        return [Move("build_settlement", {"corner": corner}) for corner in corners]

    def worth(self, move: Move) -> float:
        return self.start_after(move).worth

    def start_after(self, move: Move) -> Start:
        """Once every founder has placed both settlements."""
        seat = self.scene.seat
        placed = self._after_rivals(((seat, move.args["corner"]),))
        if self.now.pieces.settlements:
            return self._start(placed, move.args["corner"])
        starts = (
            self._start(self._after_rivals((*placed, (seat, second))), second)
            for second in self.in_time(self._favourites(seat, placed, 3 * PARTNERS)[:PARTNERS])
        )
        return max(starts, key=lambda start: start.worth)

    def _start(self, placed: Placed, second: str) -> Start:
        appraiser = self._appraiser(placed)
        holding = Holding(appraiser.scene.pieces[self.scene.seat], self._pay(second))
        return Start(appraiser.worth(holding), appraiser, holding)

    def _pay(self, corner: str) -> Hand:
        """C11."""
        tiles = self.scene.geometry.tiles_at[corner]
        return as_hand(Counter(self.scene.map.tiles[tile].kind for tile in tiles))

    def reason(self, move: Move) -> str:
        return reasons.for_corner(self.scene, move.args["corner"])


class FirstRoads(_Placing):
    @cached_property
    def planner(self) -> Planner:
        """With the settlements that are still to come, the founder's own among them."""
        placed = self._after_rivals(())
        if len(placed) < len(self._to_come):
            second = self._favourites(self.scene.seat, placed, 3 * PARTNERS)[0]
            placed = self._after_rivals((*placed, (self.scene.seat, second)))
        return Planner(self._appraiser(placed))

    def worth(self, move: Move) -> float:
        edge, appraiser = move.args["edge"], self.appraiser
        estate = appraiser.estate(appraiser.scene.pieces[self.scene.seat].with_roads((edge,)))
        # Rivals may pick otherwise, so whatever is open now counts for a little.
        tip = next(
            end for end in self.scene.geometry.ends[edge] if end not in self.scene.state.building_at
        )
        beyond = [
            at for at in self.scene.geometry.corners_beside[tip] if at not in self.scene.crowded
        ]
        return estate.worth + 0.002 * sum(map(self.scene.map.corner_pips, beyond))

    def reason(self, move: Move) -> str:
        pieces = self.appraiser.scene.pieces[self.scene.seat]
        return reasons.for_road(self.appraiser, pieces, move.args["edge"])
