"""What a founder's pieces are worth, and what they could be added to next."""

from math import log
from typing import NamedTuple

from skerry.games.colony.bots.expert.awards import Races
from skerry.games.colony.bots.expert.exposure import Exposure, Targets
from skerry.games.colony.bots.expert.scene import FURTHEST, Holding, Pieces, Scene, Way
from skerry.games.colony.bots.hands import Hand, plus, times
from skerry.games.colony.model.state import AWARD_POINTS
from skerry.games.colony.rules.building import crowded
from skerry.games.island.longest_route import longest_walk, route_length

PROSPECTS = 3
"""How many sites count at once."""


class Goal(NamedTuple):
    """Something to save up for."""

    thing: str
    """A piece, "card" or "route"."""
    price: Hand
    gain: float
    points: int


class Site(NamedTuple):
    prospect: float
    """What it is worth while it is still to be won."""
    gain: float
    corner: str
    way: Way
    keeps: float
    """The chance that no rival gets there first."""


class Buildings(NamedTuple):
    """All that follows from the settlements and cities alone."""

    worth: float
    income: Hand
    rates: Hand
    strength: float
    crowded: set[str]
    upgrades: list[tuple[float, str]]
    """What a city would gain on each settlement, best first."""
    gains: dict[str, float]
    """What a settlement would gain, for the corners asked about so far."""
    richest_tile: int
    """The most pips that the raider could stop."""
    raided: int
    """The pips that she stops now."""
    exposure: Exposure


class Estate(NamedTuple):
    worth: float
    points: int
    """For buildings and the longest route."""
    buildings: Buildings
    route: int
    holds_route: bool
    route_lead: float
    routes: list[int]
    """Every founder's."""
    route_holder: int | None
    sites: list[Site]
    """Best first."""
    prospects: float
    """What the best few of them add to the worth."""
    goals: list[Goal]


class EstateValuer:
    """Values one founder's pieces, as they are or as they might be by the end of the turn."""

    def __init__(self, scene: Scene, seat: int) -> None:
        self.scene, self.seat, self.races = scene, seat, Races(scene, seat)
        self._geometry, self._supply, self._prices = scene.geometry, scene.supply, scene.prices
        weights, opening = scene.weights, scene.view["phase"] == "setup"
        needed = scene.view["target"] - max(2, scene.likely_points(seat))
        self.growth: float = max(0.2, needed - 1) * (
            weights.opening_growth if opening else weights.growth
        )
        """Points for each unit of log income: the time to win goes with points needed / income."""
        others = (each for at, each in enumerate(scene.founders) if at != seat)
        self.most_shown = max(each["points"] for each in others)
        """The most points that a rival shows."""
        self.cuts = scene.state.cuts(seat)
        self.work = 0
        """How many estates, holdings and sets of cards were valued. Each takes about as long."""
        self.prospect = weights.opening_prospect if opening else weights.prospect
        self._targets = Targets(scene, seat)
        self._contest = scene.contest(seat)
        self._built = scene.pieces[seat]
        self._estates: dict[Pieces, Estate] = {}
        self._buildings: dict[tuple[tuple[str, ...], ...], Buildings] = {}
        self._routes: dict[tuple[str, ...], int] = {
            self._built.roads: scene.founders[seat]["route"]
        }

    def estate(self, pieces: Pieces) -> Estate:
        if pieces not in self._estates:
            self.work += 1
            self._estates[pieces] = self._estate(pieces)
        return self._estates[pieces]

    def points_needed(self, holding: Holding) -> float:
        points = self.estate(holding.pieces).points + self.scene.cards.charters[self.seat]
        points += AWARD_POINTS * self.races.holds_patrol(holding.patrols)
        return self.scene.view["target"] - points

    def _estate(self, pieces: Pieces) -> Estate:
        buildings = self._buildings.get(pieces[:2]) or self._value_buildings(pieces)
        roads_left, routes = self._supply["road"] - len(pieces.roads), self._all_routes(pieces)
        sites = self._sites(pieces, buildings, roads_left)
        holds_route = self.races.holds_route(routes)
        route_worth = self.races.route_worth(routes, roads_left)
        goals = self._building_goals(pieces, buildings, sites)
        short = self.races.route_to_beat(routes) + 1 - routes[self.seat]
        if not holds_route and 0 < short <= min(FURTHEST, roads_left):
            longer = [*routes[: self.seat], routes[self.seat] + short, *routes[self.seat + 1 :]]
            gain = self.races.route_worth(longer, roads_left - short) - route_worth
            goals.append(Goal("route", times(self._prices["road"], short), gain, AWARD_POINTS))
        prospects = self._prospects(pieces, sites)
        return Estate(
            buildings.worth + prospects + route_worth,
            len(pieces.settlements) + 2 * len(pieces.cities) + AWARD_POINTS * holds_route,
            buildings,
            routes[self.seat],
            holds_route,
            self.races.route_lead(routes, roads_left),
            routes,
            self.races.route_holder(routes),
            sites,
            prospects,
            goals,
        )

    def _value_buildings(self, pieces: Pieces) -> Buildings:
        settlements, cities, _ = pieces
        economy, scene = self.scene.economy, self.scene
        income, rates = economy.income(settlements, cities), economy.rates(settlements + cities)
        strength = economy.strength(income, rates)
        new = [corner for corner in settlements + cities if corner not in scene.state.building_at]
        worth = len(settlements) + 2 * len(cities) + self.growth * log(strength)
        for corner in new:
            odds = self._contest.get(corner, 0)
            worth += scene.weights.blocking * sum(economy.yields[corner]) * odds / (1 + odds)
        upgrades = [
            (self._gain(plus(income, economy.yields[corner]), rates, strength), corner)
            for corner in (settlements if len(cities) < self._supply["city"] else ())
        ]
        upgrades.sort(reverse=True)
        for rank, (gain, _) in enumerate(upgrades[: self._supply["city"] - len(cities)]):
            worth += scene.weights.upgrade * gain * scene.weights.next_prospect**rank
        stakes = self._stakes(pieces)
        richest, raided = max(stakes.values(), default=0), stakes.get(scene.view["raider"] or "", 0)
        worth -= self.growth * scene.weights.exposure * richest / strength
        closed = scene.crowded | crowded(scene.geometry, new)
        exposure = self._targets.exposure(stakes, income, rates)
        buildings = Buildings(
            worth, income, rates, strength, closed, upgrades, {}, richest, raided, exposure
        )
        self._buildings[settlements, cities] = buildings
        return buildings

    def _stakes(self, pieces: Pieces) -> dict[str, int]:
        stakes: dict[str, int] = {}
        for corner in pieces.settlements + 2 * pieces.cities:
            for tile in self._geometry.tiles_at[corner]:
                stakes[tile] = stakes.get(tile, 0) + self.scene.map.tile_pips(tile)
        return stakes

    def _gain(self, income: Hand, rates: Hand, before: float) -> float:
        return 1 + self.growth * log(self.scene.economy.strength(income, rates) / before)

    def _sites(self, pieces: Pieces, buildings: Buildings, roads_left: int) -> list[Site]:
        economy, per_road, sites = self.scene.economy, self.scene.weights.per_road, []
        for corner, way in self.scene.ways(pieces, self.cuts, min(FURTHEST, roads_left)).items():
            if corner in buildings.crowded:
                continue
            if corner not in buildings.gains:
                income = plus(buildings.income, economy.yields[corner])
                rates = economy.rates((corner,), buildings.rates)
                buildings.gains[corner] = self._gain(income, rates, buildings.strength)
            gain = buildings.gains[corner]
            # The further the founder has to go, the longer the rivals have.
            keeps = 1 / (1 + self._contest.get(corner, 0) * (1 + len(way)) / 2)
            prospect = self.prospect * gain * keeps * per_road ** len(way)
            sites.append(Site(prospect, gain, corner, way, keeps))
        return sorted(sites, reverse=True)

    def _prospects(self, pieces: Pieces, sites: list[Site]) -> float:
        """The best few sites that leave room for each other."""
        pieces_left = (
            self._supply["settlement"]
            + self._supply["city"]
            - len(pieces.settlements + pieces.cities)
        )
        worth, share, left = 0.0, 1.0, min(PROSPECTS, pieces_left)
        closed: tuple[str, ...] = ()
        for site in sites:
            if left and site.corner not in closed:
                worth += share * site.prospect
                share *= self.scene.weights.next_prospect
                closed += self._geometry.corners_beside[site.corner]
                left -= 1
        return worth

    def _building_goals(
        self, pieces: Pieces, buildings: Buildings, sites: list[Site]
    ) -> list[Goal]:
        goals = [Goal("city", self._prices["city"], gain, 1) for gain, _ in buildings.upgrades[:1]]
        if len(pieces.settlements) < self._supply["settlement"]:
            nearest = FURTHEST
            for site in sites:  # A worse site is a goal too, if it is nearer.
                if len(site.way) < nearest:
                    nearest = len(site.way)
                    price = plus(self._prices["settlement"], times(self._prices["road"], nearest))
                    keeps = 1 / (1 + self._contest.get(site.corner, 0) / 2)
                    goals.append(Goal("settlement", price, keeps * site.gain - site.prospect, 1))
        return goals

    def _all_routes(self, pieces: Pieces) -> list[int]:
        """Every founder's. A new settlement may have cut a rival's."""
        scene = self.scene
        routes = [founder["route"] for founder in scene.founders]
        routes[self.seat] = self._route(pieces.roads)
        new = [at for at in pieces.settlements + pieces.cities if at not in scene.state.building_at]
        for corner in new:
            owners = [
                scene.state.link_at.get(edge, self.seat) for edge in self._geometry.edges_at[corner]
            ]
            for rival in owners:
                if rival != self.seat and owners.count(rival) > 1:
                    links = [self._geometry.ends[edge] for edge in scene.pieces[rival].roads]
                    routes[rival] = route_length(links, scene.state.cuts(rival).union(new))
        return routes

    def _route(self, roads: tuple[str, ...]) -> int:
        if roads not in self._routes:
            self._routes[roads] = self._measure(roads)
        return self._routes[roads]

    def _measure(self, roads: tuple[str, ...]) -> int:
        """From the route without one of the new roads, if that one has a loose end."""
        unused = set(roads)
        for road in sorted(unused.difference(self._built.roads)):
            for end in self._geometry.ends[road]:
                if len(unused.intersection(self._geometry.edges_at[end])) == 1:
                    before = self._route(tuple([each for each in roads if each != road]))
                    return max(before, longest_walk(self._geometry.exits, end, unused, self.cuts))
        return route_length([self._geometry.ends[road] for road in roads], self.cuts)
