"""All that the team could put goods toward, purchase by purchase, with what each brings."""

from collections.abc import Iterator
from functools import cache, cached_property
from heapq import nlargest
from typing import NamedTuple

from skerry.engine.decision import Move
from skerry.games.colony.bots.casual.outlook import Link, Tip, Way
from skerry.games.colony.bots.casual.roads import ways_to_settle
from skerry.games.colony.bots.hands import Hand, as_hand
from skerry.games.colony.model.state import AWARD_POINTS
from skerry.games.reunion.bots.casual.courses import Course
from skerry.games.reunion.bots.casual.outlook import SeaOutlook
from skerry.games.reunion.bots.casual.voyages import course_to_new_land, course_to_partner
from skerry.games.reunion.bots.expert.economy import Economy
from skerry.games.reunion.bots.expert.races import Races
from skerry.games.reunion.bots.expert.weights import Weights
from skerry.games.reunion.model.components import BOX, LINKS
from skerry.games.reunion.rules.union import would_give_island_point, would_unite

PRICES = {thing: as_hand(cost) for thing, cost in BOX.costs.items()}
_DECK = sum(BOX.deck.values())
CHARTER_CHANCE, _PATROL_CHANCE = BOX.deck["charter"] / _DECK, BOX.deck["patrol"] / _DECK
_CITIES, _SITES, _CARDS, _ROUTE_LINKS = 2, 3, 3, 4
"""How many of each are planned at once."""
_QUEUE = 0.92
"""One card is played in a turn, so each that waits leaves the next this share of its worth."""
_ALMOST_WON = 3.0
"""What a win is worth, beyond its last point, while it is only a chance."""


class Purchase(NamedTuple):
    thing: str
    site: str
    worth: float
    points: int = 0
    unites: bool = False

    @property
    def move(self) -> Move:
        if self.thing == "card":
            return Move("buy_card")
        return Move(f"build_{self.thing}", {"edge" if self.thing in LINKS else "corner": self.site})

    @property
    def price(self) -> Hand:
        return PRICES[self.thing]


class Project(NamedTuple):
    aim: str
    """A `city`, `settlement` or `card`; or the `union`, the longest `route` or new `land`."""
    purchases: tuple[Purchase, ...]
    is_partners: bool = False
    """Whether the last purchase is left to the partner, who spends from the same hand."""

    @property
    def way(self) -> Way:
        return tuple(Link(each.thing, each.site) for each in self.purchases if each.thing in LINKS)


class Prospects:
    """One founder's, as the table stands."""

    def __init__(self, outlook: SeaOutlook, weights: Weights) -> None:
        self.outlook, self.weights = outlook, weights
        self.races = Races(outlook, weights)
        self.economy = Economy(outlook, weights, self.races.to_go)
        self._route_with = cache(outlook.route_with)

    @cached_property
    def _tips(self) -> list[Tip]:
        return self.outlook.tips()

    @cached_property
    def _ways(self) -> dict[str, Way]:
        """To each site within reach."""
        return ways_to_settle(self.outlook, self._tips) if self.outlook.supply["settlement"] else {}

    @cached_property
    def course(self) -> Course | None:
        return course_to_partner(self.outlook, self._tips)

    @cached_property
    def projects(self) -> list[Project]:
        settlements = list(self._settlements())
        voyages = self._union() if self.course else () if settlements else self._new_land()
        return [*self._cities(), *settlements, *voyages, *self._routes(), *self._cards()]

    def purchase(self, thing: str, site: str) -> Purchase:
        """One that no project begins with, such as a person might choose."""
        seat, link = self.outlook.seat, Link(thing, site)
        if thing not in LINKS:
            return self._building(thing, site, seat)
        toward = [
            self._settling(way, self._building("settlement", corner, seat)).purchases[0]
            for corner, way in self._ways.items()
            if way[:1] == (link,)
        ]
        return max([*self._links((link,)), *toward], key=lambda each: each.worth)

    def _building(self, piece: str, corner: str, seat: int) -> Purchase:
        state, is_new = self.outlook.state, piece == "settlement"
        points = 1 + (is_new and would_give_island_point(state, seat, corner))
        unites = is_new and would_unite(state, seat, piece, corner)
        worth = points + self.economy.gain(seat, corner)
        if is_new and self.course and corner == self.course.landing:
            worth += self._headway(self.course)
        return Purchase(piece, corner, worth, points, unites)

    def _links(self, way: Way, each: float = 0) -> list[Purchase]:
        """Each is worth `each`, and what it does for the route and the union."""
        outlook, races, links = self.outlook, self.races, []
        before = outlook.founder["route"]
        for at, link in enumerate(way):
            after = self._route_with(way[: at + 1])
            worth = each + races.route_worth(after) - races.route_worth(before)
            if self.course and link in self.course.way:
                worth += self._headway(self.course)
            points = AWARD_POINTS * (races.takes_route(after) and not races.takes_route(before))
            unites = would_unite(outlook.state, outlook.seat, *link)
            links.append(Purchase(*link, worth, points, unites))
            before = after
        return links

    def _headway(self, course: Course) -> float:
        return self.weights.headway * self.economy.unit + self.weights.union / course.effort

    def _cities(self) -> Iterator[Project]:
        outlook = self.outlook
        for seat in outlook.friends:
            sites = outlook.state.founders[seat].settlements
            cities = (self._building("city", corner, seat) for corner in sites)
            count = min(_CITIES, outlook.supply["city"]) if seat == outlook.seat else 1
            for city in nlargest(count, cities, key=lambda each: each.worth):
                if outlook.state.left(seat, "city"):
                    yield Project("city", (city,), is_partners=seat != outlook.seat)

    def _settlements(self) -> Iterator[Project]:
        """The best few that leave room for one another, each with the links that lead there."""
        outlook, room = self.outlook, min(_SITES, self.outlook.supply["settlement"])
        ways = self._ways
        sites = {corner: self._building("settlement", corner, outlook.seat) for corner in ways}
        taken: list[str] = []
        for corner in sorted(ways, key=lambda at: -sites[at].worth / (2 + len(ways[at]))):
            if len(taken) == room:
                break
            if not set(taken).isdisjoint(outlook.geometry.corners_beside[corner]):
                continue
            site = sites[corner]
            if site.points > 1 and any(sites[other].points > 1 for other in taken):
                site = site._replace(worth=site.worth - 1, points=1)  # R54 gives only one.
            taken.append(corner)
            yield self._settling(ways[corner], site)
            if outlook.united and site.points == 1 and outlook.points_needed > 1:
                partners = self._building("settlement", corner, outlook.partner)
                if partners.points > 1 and not ways[corner]:
                    yield Project("settlement", (partners,), is_partners=True)

    def _settling(self, way: Way, site: Purchase) -> Project:
        """The links take their price out of the settlement's worth, and a share of the rest."""
        spare_worth = self.economy.spare_worth
        prices = [spare_worth(PRICES[link.piece]) for link in way]
        gain = site.worth - sum(prices) - spare_worth(site.price)
        shares = [price + self.weights.link_share * gain for price in prices]
        links = [
            link._replace(worth=link.worth + share)
            for link, share in zip(self._links(way), shares, strict=True)
        ]
        return Project("settlement", (*links, site._replace(worth=site.worth - sum(shares))))

    def _union(self) -> Iterator[Project]:
        assert self.course
        if way := self._sure(self.course.way):
            yield Project("union", tuple(self._links(way)))

    def _new_land(self) -> Iterator[Project]:
        course = course_to_new_land(self.outlook, self._tips)
        if course and (way := self._sure(course.way)[:1]):
            yield Project("land", (*self._links(way, self.weights.exploring * self.economy.unit),))

    def _sure(self, way: Way) -> Way:
        """As far as neither fog nor pirate is in the way."""
        unsure = (at for at, link in enumerate(way) if not self.outlook.suits(*link))
        return way[: min(_ROUTE_LINKS, next(unsure, len(way)))]

    def _routes(self) -> Iterator[Project]:
        """By road and by sea, the link that lengthens the route most, and those that follow it."""
        outlook, races, length = self.outlook, self.races, self.outlook.founder["route"]
        if races.route_worth(length + _ROUTE_LINKS) - races.route_worth(length) < self.economy.unit:
            return
        for piece in LINKS:
            ways = [
                self._carried_on((link,), onward, min(_ROUTE_LINKS, outlook.supply[piece]))
                for tip in outlook.route_tips()
                if tip.piece == piece and outlook.supply[piece]
                for link, onward in outlook.exits(tip)
                if self._route_with((link,)) > length
            ]
            if ways:
                way = max(ways, key=lambda way: self._route_with(way[:1]) + len(way))
                yield Project("route", tuple(self._links(way)))

    def _carried_on(self, way: Way, tip: Tip, most: int) -> Way:
        longest = way
        for link, onward in self.outlook.exits(tip):
            if len(longest) < most and link not in way:
                longest = max(longest, self._carried_on((*way, link), onward, most), key=len)
        return longest

    def _cards(self) -> Iterator[Project]:
        outlook, weights, races = self.outlook, self.weights, self.races
        waiting = len(outlook.cards) - outlook.cards.count("charter")
        held = float(outlook.cards.count("patrol"))
        charter = 1 + _ALMOST_WON * (outlook.points_needed <= 1)
        other_chance = 1 - CHARTER_CHANCE - _PATROL_CHANCE
        use = _PATROL_CHANCE * weights.patrol + other_chance * weights.other_card
        cards = []
        for bought in range(min(_CARDS, outlook.view["deck"])):
            race = races.patrol_worth(0, held + _PATROL_CHANCE) - races.patrol_worth(0, held)
            played = (use * self.economy.unit + race) * _QUEUE ** (waiting + bought)
            cards.append(Purchase("card", "", CHARTER_CHANCE * charter + played))
            held += _PATROL_CHANCE
        if cards:
            yield Project("card", tuple(cards))
