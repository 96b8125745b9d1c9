"""A founder's position as the numbers that the network reads. Most lie between 0 and 1.

They come in groups, by how often a search changes them. None depends on where it began.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import exp, log, prod, sqrt
from typing import NamedTuple

from skerry.games.colony.bots.expert.economy import purchases
from skerry.games.colony.bots.expert.estate import Buildings, Estate, EstateValuer
from skerry.games.colony.bots.expert.network import squashed
from skerry.games.colony.bots.expert.rivals import Stand, Stands, danger
from skerry.games.colony.bots.expert.routes import WIDEST_GAP, gap, open_route
from skerry.games.colony.bots.expert.scene import FURTHEST, Holding, Pieces, Scene
from skerry.games.colony.bots.hands import KINDS, NOTHING, Hand, as_hand, minus, plus
from skerry.games.colony.model.components import COSTS
from skerry.games.colony.model.state import SAFE_HAND

MOST_RIVALS = 3
"""At a larger table the network is told most about those nearest to winning."""
_CITY, _SETTLEMENT, _CARD, _ROAD = (
    as_hand(COSTS[thing]) for thing in ("city", "settlement", "card", "road")
)
_PRICES = (_CITY, _SETTLEMENT, _CARD)
_USUAL_MIX = (3, 3, 3, 5, 5)
"""About the proportions in which a whole game spends the goods."""


class HeldCards(NamedTuple):
    """A founder's development cards. For a rival they are averages."""

    needed: float
    """The points still needed, with these Charters."""
    most_shown: int
    """The most points that a rival shows."""
    played: int
    """Patrols played in the turn being planned."""
    patrols: float
    charters: float
    others: float
    bought: int
    """How many of those were still in the deck when the turn was planned."""


class _Runner(NamedTuple):
    pace: float
    """The log of the time that the rival needs to win."""
    needed: float
    strength: float
    goods: int
    stand: Stand


def _runner(scene: Scene, stand: Stand) -> _Runner:
    needed = max(0.5, scene.view["target"] - stand.points - scene.cards.charters[stand.seat])
    strength, goods = scene.strengths[stand.seat], scene.founders[stand.seat]["goods_count"]
    return _Runner(
        log((max(0, needed - goods / 10) + 1) / strength), needed, strength, goods, stand
    )


def of_rivals(scene: Scene, stands: Stands) -> list[float]:
    runners = sorted(_runner(scene, stand) for stand in stands)[:MOST_RIVALS]
    places = [*runners, *[runners[-1]] * (MOST_RIVALS - len(runners))]
    first, fewest, raider = runners[0], min(each.needed for each in runners), scene.view["raider"]
    raided = sum(scene.blocked(raider).get(first.stand.seat, NOTHING))
    return [
        first.pace + 1.8,
        places[1].pace + 1.6,
        sum(exp(-2 * each.pace) for each in runners) ** -0.5 * 10,
        fewest / 8,
        1 / (fewest + 1),
        first.strength / 40,
        scene.cards.charter_chance * 3,
        (MOST_RIVALS - len(runners)) / 2,
        *(
            feature
            for _, needed, strength, goods, stand in places
            for feature in (needed / 8, log(strength / 25), stand.room, min(goods, 12) / 8)
        ),
        1 - prod(1 - danger(scene, stand, raider) for stand in stands),
        max(stand.route + min(scene.income(stand.seat)[:2]) / 3 for stand in stands) / 10,
        max(_patrols_to_come(scene, stand.seat) for stand in stands) / 5,
        scene.state.box.pair_gap is not None,
        scene.view["phase"] == "setup",
        3 * raided / (sum(scene.income(first.stand.seat)) + 1),
        *(
            feature
            for *_, stand in places
            for feature in (
                _output(scene.income(stand.seat), scene.rates(stand.seat), _CITY),
                stand.to_route is None,
                stand.to_site is None,
            )
        ),
        max(stand.route for stand in stands) / 8,
        sum(scene.cards.patrols[stand.seat] for stand in stands) / 2,
        max(scene.founders[stand.seat]["patrols"] for stand in stands) / 3,
        scene.cards.patrol_chance * 2,
    ]


def _output(income: Hand, rates: Hand, price: Hand) -> float:
    return log(0.3 + purchases(income, rates, price))


def _patrols_to_come(scene: Scene, seat: int) -> float:
    _, _, fleece, grain, ore = scene.income(seat)
    return scene.founders[seat]["patrols"] + scene.cards.patrols[seat] + min(fleece, grain, ore) / 4


def of_estate(valuer: EstateValuer, pieces: Pieces) -> list[float]:
    estate = valuer.estate(pieces)
    buildings, race = estate.buildings, squashed(estate.route_lead / 1.5)
    return [
        3.2 - log(buildings.strength),
        len(pieces.settlements) / 5,
        len(pieces.cities) / 4,
        buildings.richest_tile / 10,
        buildings.raided / 6,
        *_of_income(buildings.income, buildings.rates),
        *_of_room(valuer, pieces, estate),
        estate.holds_route,
        race,
        race * (not estate.holds_route),
        estate.route / 10,
        max(-4, min(4, estate.route_lead)) / 4,
        *_of_roads(valuer, pieces, estate.route),
        *_of_exposure(buildings),
        *_of_prospects(valuer, pieces, estate),
        squashed(_route_to_come(valuer, pieces, estate) / 1.5),
        len(pieces.roads) / 10,
    ]


def _of_exposure(buildings: Buildings) -> list[float]:
    (likely, worst, unshared, weakness), pips = buildings.exposure, sum(buildings.income) + 1
    return [likely / 8, 4 * likely / pips, 4 * worst / pips, unshared / pips, 4 * weakness]


def _of_prospects(valuer: EstateValuer, pieces: Pieces, estate: Estate) -> list[float]:
    """What the next settlement would do for the income, and how urgent it is."""
    scene, economy = valuer.scene, valuer.scene.economy
    income, rates = estate.buildings.income, estate.buildings.rates
    growth = harbour = contested = 0.0
    most = scene.supply["settlement"] + scene.supply["city"]
    if estate.sites and len(pieces.settlements + pieces.cities) < most:
        best = estate.sites[0].corner
        grown = plus(income, economy.yields[best]), economy.rates((best,), rates)
        growth = _output(*grown, _USUAL_MIX) - _output(income, rates, _USUAL_MIX)
    for _, _, corner, way, keeps in estate.sites:
        nearness = scene.weights.per_road ** len(way)
        if corner in economy.harbours:
            better = economy.rates((corner,), rates)
            saved = sum([income[kind] * (1 / better[kind] - 1 / rates[kind]) for kind in KINDS])
            harbour = max(harbour, keeps * nearness * saved)
        if len(way) < 2:
            contested = max(contested, (1 - keeps) * nearness)
    usual = valuer.prospect * (1 + 0.3 * valuer.growth)
    return [estate.prospects / usual, growth, 10 * harbour / (sum(income) + 1), contested]


def _route_to_come(valuer: EstateValuer, pieces: Pieces, estate: Estate) -> float:
    """The founder's lead, once everyone has built the roads of some 25 rolls."""
    scene, buildings = valuer.scene, estate.buildings
    roads = 0.7 * (0.3 + purchases(buildings.income, buildings.rates, _ROAD))
    own = estate.route + min(scene.supply["road"] - len(pieces.roads), roads)
    return own - max(
        route
        + min(
            scene.founders[seat]["supply"]["road"],
            0.7 * purchases(scene.income(seat), scene.rates(seat), _ROAD),
        )
        for seat, route in enumerate(estate.routes)
        if seat != valuer.seat
    )


@lru_cache(maxsize=256)
def _of_income(income: Hand, rates: Hand) -> Sequence[float]:
    timber, clay, fleece, grain, ore = income
    return [
        *(pips / 12 for pips in income),
        *(1 - exp(-pips / 3) for pips in income),
        min(timber, clay) / 6,
        min(timber, clay, fleece, grain) / 5,
        min(ore, 1.5 * grain) / 9,
        min(fleece, grain, ore) / 5,
        sum(income[kind] ** 2 * (1 / rates[kind] - 0.25) for kind in KINDS) / (sum(income) + 1),
        max(rates) < 4,
        sum(income[kind] / rates[kind] for kind in KINDS) / 8,
        min(income) / 3,
        *(
            _output(income, rates, price)
            for price in (_CITY, plus(_SETTLEMENT, _ROAD), _CARD, _ROAD, _USUAL_MIX)
        ),
    ]


def _of_room(valuer: EstateValuer, pieces: Pieces, estate: Estate) -> list[float]:
    """What there is still to build. Sites count by how many roads away they are."""
    scene, upgrades = valuer.scene, estate.buildings.upgrades
    pips = [sum(scene.economy.yields[corner]) for _, corner in upgrades]
    room, count, best = ([0.0] * (FURTHEST + 1) for _ in range(3))
    closed: set[str] = set()
    for _, gain, corner, way, keeps in estate.sites:
        roads = len(way)
        best[roads] = max(best[roads], keeps * (gain - 1))
        if corner not in closed:
            closed.update(scene.geometry.corners_beside[corner])
            room[roads] += keeps * scene.room(corner)
            count[roads] += keeps
    scale = 4 / valuer.growth  # Turns a gain back into the share by which income grows.
    return [
        max(pips, default=0) / 10,
        sum(pips) / 30,
        bool(pips),
        scale * (upgrades[0][0] - 1) if upgrades else 0,
        len(pieces.settlements) == scene.supply["settlement"],
        *map(sqrt, accumulate(room)),
        *[scale * gain for gain in accumulate(best, max)],
        *[min(3, sites) / 3 for sites in accumulate(count[:FURTHEST])],
    ]


def _of_roads(valuer: EstateValuer, pieces: Pieces, route: int) -> list[float]:
    scene, cuts = valuer.scene, valuer.cuts
    left, aside = scene.supply["road"] - len(pieces.roads), (len(pieces.roads) - route) / 4
    growing = open_route(scene, pieces, cuts, route) if left else 0
    apart = gap(scene, pieces, cuts, min(WIDEST_GAP, left))
    nearness = (WIDEST_GAP + 1 - apart) / WIDEST_GAP if apart else 0
    boxed_in = max(-3, growing - route) / 3 if growing else -1
    return [min(4, left) / 4, boxed_in, aside, nearness, nearness * aside]


def of_cards(valuer: EstateValuer, cards: HeldCards) -> list[float]:
    view, races, needed = valuer.scene.view, valuer.races, cards.needed
    lead = view["target"] - needed - cards.charters - cards.most_shown
    patrol_lead = races.patrol_lead(cards.played, cards.patrols)
    holds, race = races.holds_patrol(cards.played), squashed(patrol_lead / 1.2)
    return [
        needed / 8,
        1 / (needed + 1),
        log(needed + 1) - 1.6,
        holds,
        race,
        race * (not holds),
        min(3, cards.patrols) / 2,
        min(1, cards.patrols),
        min(3, cards.others) / 2,
        min(10, max(0, view["deck"] - cards.bought)) / 10,
        squashed(2 * lead + 1),
        max(-4, min(4, lead)) / 4,
        *[max(0, min(1, most + 1 - needed)) for most in (1, 2, 3)],
        min(6, races.patrols_after(cards.played)[valuer.seat]) / 4,
        max(-3, min(3, patrol_lead)) / 3,
        min(3, cards.charters) / 2,
        1 / (needed + cards.charters + 1),
    ]


def of_hand(hand: Hand) -> list[float]:
    held, (timber, clay, _, grain, _) = sum(hand), hand
    return [
        *[min(count, 3) / 3 for count in hand],
        min(held, 12) / 8,
        held > SAFE_HAND,
        exp(min(0, held - SAFE_HAND - 1) / 2),
        *map(bool, hand),
        *[sum([short for short in minus(price, hand) if short > 0]) / 4 for price in _PRICES],
        min(3, timber, clay) / 2,
        grain > 1,
    ]


def of_outlay(valuer: EstateValuer, holding: Holding, waits: Sequence[float]) -> list[float]:
    """`waits` are the rolls until a city, a settlement, a card and the route can be paid for."""
    buildings, held = valuer.estate(holding.pieces).buildings, sum(holding.hand)
    bought = rare = lots = 0.0
    for count, pips, rate in zip(holding.hand, buildings.income, buildings.rates, strict=True):
        if count:
            bought += count / rate
            rare += min(count, 2) / (1 + pips / 2)
            lots += count // rate
    swollen = held + sum(buildings.income) * valuer.scene.rolls_between_turns(valuer.seat) / 72
    return [
        bought / 2,
        *[exp(-rolls / 8) for rolls in waits],
        exp(-min(waits[:2]) / 4),
        rare / 2,
        squashed(swollen - SAFE_HAND - 0.5) * min(held, 12) / 8,
        min(lots, 3) / 2,
    ]
