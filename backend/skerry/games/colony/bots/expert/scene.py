"""The table as one seat knows it: the map, every founder's pieces and what the counting says."""

from collections.abc import Callable, Container, Sequence
from functools import cached_property
from math import exp, log
from typing import NamedTuple

from skerry.games.colony.bots.expert.counting import Cards, likely_hands
from skerry.games.colony.bots.expert.economy import economy_of
from skerry.games.colony.bots.expert.network import Network, squashed
from skerry.games.colony.bots.expert.weights import Weights
from skerry.games.colony.bots.hands import Hand, as_hand
from skerry.games.colony.events import Event
from skerry.games.colony.model.components import GOODS
from skerry.games.colony.rules.building import crowded
from skerry.games.colony.rules.raider import spared_rivals
from skerry.games.colony.rules.scoring import FEWEST_PATROLS, SHORTEST_ROUTE
from skerry.games.colony.view import View, state_from_view

Way = tuple[str, ...]
"""The roads to build, in order."""

FURTHEST = 3
"""How many roads ahead a site is looked for."""


class Pieces(NamedTuple):
    """One founder's, each kind in sorted order."""

    settlements: tuple[str, ...]
    cities: tuple[str, ...]
    roads: tuple[str, ...]

    def with_settlement(self, corner: str) -> "Pieces":
        return Pieces(tuple(sorted((*self.settlements, corner))), self.cities, self.roads)

    def with_city(self, corner: str) -> "Pieces":
        settlements = tuple([each for each in self.settlements if each != corner])
        return Pieces(settlements, tuple(sorted((*self.cities, corner))), self.roads)

    def with_roads(self, way: Way) -> "Pieces":
        return Pieces(self.settlements, self.cities, tuple(sorted((*self.roads, *way))))


class Holding(NamedTuple):
    """All that a founder's own turn can change."""

    pieces: Pieces
    hand: Hand
    bought: int = 0
    """Cards bought and not yet seen."""
    patrols: int = 0
    """Patrols played."""


class Mind(NamedTuple):
    """What the expert brings to every scene."""

    weights: Weights
    network: Network
    is_out_of_time: Callable[[], bool]


class Scene:
    def __init__(self, view: View, seat: int, events: Sequence[Event], mind: Mind) -> None:
        self.view, self.seat, self.events, self.mind = view, seat, events, mind
        self.weights, self.network, self.is_out_of_time = mind
        self.state = state = state_from_view(view, seat)
        self.map, self.geometry, self.supply = state.chart, state.box.geometry, state.box.supply
        self.prices = {thing: as_hand(cost) for thing, cost in state.box.costs.items()}
        self.founders, self.rivals = view["founders"], state.rivals(seat)
        self.spared = spared_rivals(state)
        self.hand = as_hand(state.hand(seat))
        self.economy = economy_of(state.chart, self.weights)
        self.pieces = [
            Pieces(*(tuple(sorted(kind)) for kind in (each.settlements, each.cities, each.roads)))
            for each in state.founders
        ]
        self._incomes = [self.economy.income(each.settlements, each.cities) for each in self.pieces]
        self._rates = [as_hand(founder["rates"]) for founder in self.founders]
        self.strengths = [*map(self.economy.strength, self._incomes, self._rates)]
        self.crowded = crowded(self.geometry, state.building_at)
        self._pair = state.pair_of(state.turn) if state.paired_with is None else state.turn
        """Who has the paired turn, now or before the next roll."""

    def can_spend(self, seat: int) -> bool:
        """Whether the founder gets to build before the next turn's roll."""
        return seat in (self.state.turn, self._pair)

    def rolls_between_turns(self, seat: int) -> int:
        """From the end of the founder's turn until they can spend again (C58)."""
        seats, gap = self.state.seats, self.state.box.pair_gap
        if gap is None:
            return seats
        return gap if seat == self._pair else seats - gap

    def rolls_until_turn(self, seat: int) -> int:
        """From now until the founder can next spend, the roll of their own turn included."""
        state = self.state
        roller = state.turn if state.paired_with is None else state.paired_with
        rolls, gap = (seat - roller - 1) % state.seats + 1, state.box.pair_gap
        return rolls if gap is None else min(rolls, (seat - gap - roller) % state.seats)

    @cached_property
    def cards(self) -> Cards:
        return Cards(self.view, self.seat, self.events)

    @cached_property
    def likely_hands(self) -> dict[int, list[float]]:
        return likely_hands(self.view, self.seat, self.events)

    def likely_hand(self, seat: int) -> Sequence[float]:
        return self.hand if seat == self.seat else self.likely_hands[seat]

    def likely_points(self, seat: int) -> float:
        return self.founders[seat]["points"] + self.cards.charters[seat]

    def income(self, seat: int) -> Hand:
        return self._incomes[seat]

    def rates(self, seat: int) -> Hand:
        return self._rates[seat]

    def room(self, corner: str) -> float:
        """About 1 for a usual site. The point that it scores counts as a few pips."""
        return (sum(self.economy.yields[corner]) + 5) / 12

    @cached_property
    def threats(self) -> dict[int, float]:
        """Each rival's share of the danger: the chance that it is they who win, if a rival does."""
        odds = {rival: exp(self._form(rival)) for rival in self.rivals}
        return {rival: each / sum(odds.values()) for rival, each in odds.items()}

    def _form(self, seat: int) -> float:
        """In log odds. The factors were fitted to who went on to win, and then softened."""
        founder, weights = self.founders[seat], self.weights
        needed = max(0.5, self.view["target"] - self.likely_points(seat))
        patrols = [
            each["patrols"] + self.cards.patrols[at] for at, each in enumerate(self.founders)
        ]
        routes = [each["route"] for each in self.founders]
        awards = 0.0  # How many more they are likely to end with than they hold.
        for counts, least, holder, spread in (
            (patrols, FEWEST_PATROLS, self.view["largest_patrol"], weights.patrol_spread),
            (routes, SHORTEST_ROUTE, self.view["longest_route"], weights.route_spread),
        ):
            holds, to_beat = holder == seat, max(least - 1, *counts[:seat], *counts[seat + 1 :])
            awards += squashed((counts[seat] - to_beat + holds - 0.5) / spread) - holds
        sites = self.sites_near[seat].items()
        room = max((self.room(at) * weights.per_road ** len(way) for at, way in sites), default=0)
        return (
            1.56 * log(self.strengths[seat])
            - 0.61 * needed
            + 2.0 * awards
            + 0.55 * room
            + 0.5 * min(10, founder["goods_count"]) / (needed + 1)
        )

    def ways(self, pieces: Pieces, cuts: Container[str], most: int) -> dict[str, Way]:
        """The shortest way to each corner that `most` more roads would reach."""
        ways: dict[str, Way] = dict.fromkeys(pieces.settlements + pieces.cities, ())
        for road in pieces.roads:
            a, b = self.geometry.ends[road]
            ways[a] = ways[b] = ()
        ahead, taken, exits = list(ways), self.state.link_at, self.geometry.exits
        for _ in range(most):
            tips, ahead = ahead, []
            for tip in tips:
                if tip not in cuts:
                    for edge, onward in exits[tip]:
                        if onward not in ways and edge not in taken:
                            ways[onward] = (*ways[tip], edge)
                            ahead.append(onward)
        return ways

    @cached_property
    def sites_near(self) -> list[dict[str, Way]]:
        """By seat, the way to each open corner within two roads, nearest first."""
        near = []
        for seat, founder in enumerate(self.founders):
            most = min(2, founder["supply"]["road"])
            ways = self.ways(self.pieces[seat], self.state.cuts(seat), most)
            near.append({at: way for at, way in ways.items() if at not in self.crowded})
        return near

    def contest(self, seat: int) -> dict[str, float]:
        """By open corner, the odds that the founder's rivals settle on it or beside it first."""
        odds: dict[str, float] = {}
        for rival, sites in enumerate(self.sites_near):
            if rival == seat:
                continue
            theirs: dict[str, float] = {}
            for corner, way in sites.items():
                risk = self.weights.race_lost * self.weights.race_per_road ** len(way)
                for near in (corner, *self.geometry.corners_beside[corner]):
                    theirs.setdefault(near, risk)
            for corner, risk in theirs.items():
                odds[corner] = odds.get(corner, 0) + risk
        return odds

    def blocked(self, tile: str | None) -> dict[int, Hand]:
        """By seat, the income that the raider would stop on a tile."""
        if tile is None:
            return {}
        kind, pips = self.map.tiles[tile].kind, self.map.tile_pips(tile)
        return {
            seat: as_hand({kind: pips * stake} if kind in GOODS else {})
            for seat, stake in self.state.stakes[tile].items()
        }
