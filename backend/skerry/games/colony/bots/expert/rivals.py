"""What a founder's turn leaves to each rival, and how likely that rival is to win on their next."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import floor, log, prod
from typing import NamedTuple

from skerry.games.colony.bots.expert.estate import EstateValuer
from skerry.games.colony.bots.expert.network import squashed
from skerry.games.colony.bots.expert.scene import FURTHEST, Holding, Scene
from skerry.games.colony.bots.hands import KINDS, NOTHING, Hand, minus, plus, times
from skerry.games.colony.model.state import AWARD_POINTS
from skerry.games.colony.rules.scoring import FEWEST_PATROLS, SHORTEST_ROUTE

_OUT_OF_REACH = 4
"""So many points are too seldom gained in one turn to be feared."""
_PAID_LOG_ODDS = 1.8
"""That a rival who should just have the goods does have them when their turn comes."""
_LOG_ODDS_A_GOOD = 4.0


class Stand(NamedTuple):
    """One rival's place in the races."""

    seat: int
    points: int
    """Those that they show."""
    room: float
    """For the best site that is left to them."""
    to_site: int | None
    """The roads to their nearest."""
    route: int
    to_route: int | None
    """The roads that would take the longest route, unless they hold it."""
    is_a_patrol_short: bool


Stands = tuple[Stand, ...]


class _Claim(NamedTuple):
    """A site that a rival is near."""

    room: float
    roads: int
    spoilers: frozenset[str]
    """The edges and corners on which another's piece would end their hopes of it."""


class Rivals:
    def __init__(self, valuer: EstateValuer) -> None:
        self._valuer, self._scene = valuer, valuer.scene
        seats = range(len(self._scene.founders))
        self._claims = {seat: [*self._claims_of(seat)] for seat in seats if seat != valuer.seat}

    def _claims_of(self, rival: int) -> Iterator[_Claim]:
        scene, geometry = self._scene, self._scene.geometry
        for corner, way in scene.sites_near[rival].items():
            spoilers = {corner, *geometry.corners_beside[corner], *way}
            spoilers.update(*(geometry.ends[edge] for edge in way))
            room = scene.room(corner) * scene.weights.per_road ** len(way)
            yield _Claim(room, len(way), frozenset(spoilers))

    def after(self, holding: Holding) -> Stands:
        scene, view, pieces = self._scene, self._scene.view, holding.pieces
        estate, races = self._valuer.estate(pieces), self._valuer.races
        placed = {*pieces.roads, *pieces.settlements, *pieces.cities}
        patrols, routes = races.patrols_after(holding.patrols), estate.routes
        holders = [estate.route_holder, races.patrol_holder(holding.patrols)]
        before = [view["longest_route"], view["largest_patrol"]]
        stands = []
        for seat, claims in self._claims.items():
            left = [claim for claim in claims if claim.spoilers.isdisjoint(placed)]
            awards = holders.count(seat) - before.count(seat)
            to_route = max(1, max(SHORTEST_ROUTE, max(routes) + 1) - routes[seat])
            stand = Stand(
                seat,
                scene.founders[seat]["points"] + AWARD_POINTS * awards,
                max(left).room if left else 0,
                left[0].roads if left else None,
                routes[seat],
                None if seat == holders[0] else to_route,
                seat != holders[1] and patrols[seat] >= max(FEWEST_PATROLS - 1, *patrols),
            )
            stands.append(stand)
        return tuple(stands)


class _Gain(NamedTuple):
    points: int
    price: Hand
    chance: float = 1


def danger(
    scene: Scene, stand: Stand, raider: str | None, hand: Sequence[float] | None = None
) -> float:
    """The chance that the rival wins on their next turn, with that hand or else the counted one."""
    seat = stand.seat
    needed = max(1, scene.view["target"] - stand.points - scene.cards.charters[seat])
    if needed >= _OUT_OF_REACH:
        return 0
    income = minus(scene.income(seat), scene.blocked(raider).get(seat, NOTHING))
    hand, rolls = hand or scene.likely_hand(seat), scene.rolls_until_turn(seat)
    goods = [hand[kind] + income[kind] * rolls / 36 for kind in KINDS]
    gains, fewest = [*_gains(scene, stand)], floor(needed)
    enough = more = 0.0  # The Charters are a guess, so `needed` lies between two numbers.
    for size in range(len(gains)):
        for chosen in combinations(gains, size + 1):
            points, prices, chances = zip(*chosen, strict=True)
            if sum(points) >= fewest:
                price = [*map(sum, zip(*prices, strict=True))]
                chance = prod(chances) * _affording(price, goods, scene.rates(seat))
                enough, more = max(enough, chance), max(more, chance * (sum(points) > fewest))
    return enough + (needed - fewest) * (more - enough)


def safety(
    scene: Scene, stand: Stand, raider: str | None, hand: Sequence[float] | None = None
) -> float:
    """The `danger` as a worth in points, which is 0 at best."""
    return scene.weights.alarm * log(1 - danger(scene, stand, raider, hand))


def _gains(scene: Scene, stand: Stand) -> Iterator[_Gain]:
    founder, prices = scene.founders[stand.seat], scene.prices
    supply = founder["supply"]
    if founder["settlements"] and supply["city"]:
        yield _Gain(1, prices["city"])
    if stand.to_site is not None and supply["settlement"]:
        yield _Gain(1, plus(prices["settlement"], times(prices["road"], stand.to_site)))
    if stand.to_route and stand.to_route <= min(FURTHEST, supply["road"]):
        yield _Gain(AWARD_POINTS, times(prices["road"], stand.to_route))
    if stand.is_a_patrol_short:
        yield _Gain(AWARD_POINTS, NOTHING, min(1, scene.cards.patrols[stand.seat]))


def _affording(price: Sequence[int], goods: Sequence[float], rates: Hand) -> float:
    """The chance of it, from the goods expected and what the bank would give for the spare ones."""
    balance = 0.0
    for kind in KINDS:
        left = goods[kind] - price[kind]
        balance += left if left < 0 else round(left, 3) // rates[kind]
    return squashed(_PAID_LOG_ODDS + _LOG_ODDS_A_GOOD * min(0.25, balance))
