"""What the founder makes of the table: their income, their rivals and what things are worth.

Every worth in this package is in points, so that a card, a corner and a voyage can be compared.
"""

from collections.abc import Callable, Hashable, Mapping
from functools import cache, cached_property, wraps
from math import prod
from typing import Any, TypeVar, cast

from skerry.games.island.bots.rivalry import spite_toward
from skerry.games.island.geometry import pips
from skerry.games.island.goods import total
from skerry.games.pyroclast.bots.estimate import income
from skerry.games.pyroclast.model.board import Piece
from skerry.games.pyroclast.model.components import BASIC, GOODS, KINDS, SETTLEMENTS
from skerry.games.pyroclast.model.deck import CARDS
from skerry.games.pyroclast.model.geography import HARBOUR_AT, ISLAND, SEA_AT, distance
from skerry.games.pyroclast.rules.achievements import CONTESTED
from skerry.games.pyroclast.rules.building.sites import upgradable
from skerry.games.pyroclast.rules.scoring import ACHIEVEMENT_QUARTERS, QUARTERS
from skerry.games.pyroclast.rules.sea.harbours import owned_harbours
from skerry.games.pyroclast.rules.trade.bank import Rate, rates_of
from skerry.games.pyroclast.rules.war.guns import armed, in_range, needs
from skerry.games.pyroclast.view import View, state_from_view

ACHIEVEMENT = ACHIEVEMENT_QUARTERS / QUARTERS
GOOD = 0.14
"""One basic good in hand."""
WEIGHTS: Mapping[str, float] = dict.fromkeys(BASIC, 1.0) | {"ore": 1.15, "fish": 0.2, "gold": 2.5}
"""Of each good, against a basic one."""
PIP = 0.012
"""A pip of income, for each point that the founder still needs, up to `FORESIGHT` of them."""
FORESIGHT = 13
LAST_POINTS = 2
"""With this few points to go, nothing is kept for later."""
SCARCITY = 0.7
"""What a basic good gains in weight when the founder earns none of it."""
AMPLE_PIPS = 3
"""The income at which half of that gain is left."""
LAVA_RISK = (0.2, 0.24, 0.1, 0.03)
"""By distance from the hotspot, about how likely a tile is to be struck before the game ends."""
GUN_RISK = 1.2
"""How likely a Village is to be lost to a gun, against the chance of one shot."""
FIRST_GENERIC_PIPS = 4.0
"""A generic harbour is the one steady source of Gold."""
FIRST_HARBOUR_PIPS = 1.5
"""Any harbour launches Sloops."""
SPECIALTY_SHARE = 0.25
"""What a specialty harbour adds to the founder's income of its good."""
RACE_SHARE = 0.7
"""A contested achievement can be lost again, so a step toward it counts for less."""
DEFENCE = 0.4
"""Of a step that guards an achievement held by no more than `NARROW_LEAD`."""
NARROW_LEAD = 2


def points_of(kind: str) -> float:
    return KINDS[kind].quarters / QUARTERS


def hit_chance(gun: Piece, target: Piece) -> float:
    return odds(gun.site, target.kind, target.site)


@cache
def odds(cell: str, kind: str, site: str) -> float:
    """That one shot from the cell hits a piece of that kind on the site. It is 0 out of range."""
    gun, target = Piece(0, "keep", 0, cell), Piece(0, kind, 1, site)
    return (7 - needs(gun, target)) / 6 if in_range(gun, [target]) else 0


@cache
def _safety(hotspot: str, tiles: tuple[str, ...]) -> float:
    away = (distance(hotspot, tile) for tile in tiles)
    return prod(1 - LAVA_RISK[steps] for steps in away if steps < len(LAVA_RISK))


Pricing = TypeVar("Pricing", bound=Callable[..., Any])


def remembered(price: Pricing) -> Pricing:
    """For a function of an outlook that one decision asks the same thing many times."""

    @wraps(price)
    def recall(outlook: "Outlook", *args: Hashable) -> Any:
        key = price, args
        if (known := outlook.memory.get(key)) is None:
            known = outlook.memory[key] = price(outlook, *args)
        return known

    return cast(Pricing, recall)


class Outlook:
    menace = 2.0
    """What an opposing gun will cost a settlement, against the chance of one shot."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat = view, seat
        self.state = state_from_view(view, seat)
        self.board, self.box, self.map = self.state.board, self.state.box, self.state.chart
        self.founder = self.state.founders[seat]
        self.hand = self.founder.hand
        self.opponents = self.state.opponents(seat)
        self.points_needed = self.state.target - self.points(seat)
        self.catch = view["founders"][seat]["catch"]
        self.pip = PIP * min(max(self.points_needed - 1, 1), FORESIGHT)
        self.catch_worth = self.pip * pips(7) * WEIGHTS["fish"]
        """Of one more Fish on every seven."""
        self.memory: dict[Hashable, Any] = {}

    @cached_property
    def playable(self) -> list[str]:
        """The cards in hand, but for those that would make a pirate of the founder."""
        cards, is_pirate = self.founder.cards, self.founder.pirate
        return [card for card in cards if is_pirate or "pirate" not in CARDS[card].tags]

    @cached_property
    def rival_guns(self) -> list[Piece]:
        return [gun for seat in self.opponents for gun in armed(self.state, seat)]

    @cached_property
    def targets(self) -> list[Piece]:
        """What it is worth placing a gun for: opponents' settlements and guns."""
        homes = (piece for seat in self.opponents for piece in self.board.of(seat, SETTLEMENTS))
        return [*homes, *self.rival_guns]

    @cached_property
    def rates(self) -> Mapping[str, Rate]:
        return rates_of(self.state, self.seat)

    @cached_property
    def lots(self) -> Mapping[str, int]:
        """How many of each good buy whichever basic good the founder likes."""
        rates = [rate for rate in self.rates.values() if set(BASIC) <= set(rate.gets)]
        return {good: min(rate.pay for rate in rates if good in rate.gives) for good in GOODS}

    @cached_property
    def gold_kept(self) -> int:
        """The Gold that is kept for a Capital, a Castle or the like, and never exchanged."""
        if self.points_needed <= LAST_POINTS:
            return 0
        costs = self.box.costs
        kinds = (kind for kind in KINDS if "gold" in costs[kind])
        due = (costs[kind]["gold"] for kind in kinds if upgradable(self.state, self.seat, kind))
        return min(due, default=0)

    @cached_property
    def harbour_kinds(self) -> list[str]:
        """Of the founder's harbours."""
        return [self.map.harbours[each] for each in owned_harbours(self.state, self.seat)]

    @cached_property
    def income(self) -> Mapping[str, int]:
        return self.income_of(self.seat)

    @remembered
    def income_of(self, seat: int) -> Mapping[str, int]:
        """What 36 rolls pay, the raider aside."""
        return income(self.state, seat, blocked=None)

    @cached_property
    def weights(self) -> Mapping[str, float]:
        """A good counts for more while the founder earns little of it."""
        scarce = {
            good: WEIGHTS[good] + SCARCITY / (1 + self.income[good] / AMPLE_PIPS) for good in BASIC
        }
        return {**WEIGHTS, **scarce}

    def goods_held(self, seat: int) -> int:
        return self.view["founders"][seat]["goods_count"]

    def likely_held(self, seat: int, good: str) -> float:
        """A guess: an opponent's hand looks like their income."""
        if seat == self.seat:
            return self.hand[good]
        income = self.income_of(seat)
        return self.goods_held(seat) * income[good] / (total(income) or 1)

    def points(self, seat: int) -> float:
        return self.view["founders"][seat]["points"]

    @cached_property
    def spite(self) -> Mapping[int, float]:
        """What the founder gains by a point's loss to each seat, their own included."""
        points = {seat: self.points(seat) for seat in self.opponents}
        return {self.seat: -1} | spite_toward(points, self.state.target)

    def safety(self, *tiles: str) -> float:
        """The chance that lava spares them all."""
        return _safety(self.state.hotspot, tiles)

    @cached_property
    def _harvests(self) -> Mapping[str, float]:
        """By tile, its pips by the weight of what it pays."""
        return {t: self.map.pips(t) * self.weights[good] for t, good in self.view["yields"].items()}

    def harvest(self, corner: str) -> float:
        return sum(map(self._harvests.__getitem__, ISLAND.tiles_at[corner]))

    def level_worth(self, corner: str) -> float:
        """Of one more level of settlement there: its point and its harvests."""
        return (1 + self.harvest(corner) * self.pip) * self.safety(*ISLAND.tiles_at[corner])

    @remembered
    def corner_worth(self, corner: str) -> float:
        """Of a new Village there."""
        worth = self.level_worth(corner) + len(SEA_AT[corner]) * self.catch_worth
        worth += self.harbour_worth(HARBOUR_AT[corner]) if corner in HARBOUR_AT else 0
        return worth * (1 - GUN_RISK * self.exposure(corner))

    def exposure(self, corner: str) -> float:
        """The best chance that an opponent's shot would have at a Village there."""
        return max([odds(gun.site, "village", corner) for gun in self.rival_guns], default=0)

    def harbour_worth(self, harbour: str) -> float:
        trade = self.map.harbours[harbour]
        gain = FIRST_GENERIC_PIPS if trade == "any" else SPECIALTY_SHARE * self.income[trade]
        if trade in self.harbour_kinds:
            gain = 0
        elif not self.harbour_kinds:
            gain += FIRST_HARBOUR_PIPS
        return gain * self.pip + self.race_worth("harbour_master")

    def measure(self, achievement: str, seat: int) -> int:
        return self.view["founders"][seat]["measures"][achievement]

    @remembered
    def short_of(self, achievement: str) -> int:
        """How far the founder is from taking a contested achievement. A lead of one is 0."""
        best = max(self.measure(achievement, seat) for seat in self.opponents)
        return max(best + 1, CONTESTED[achievement][1]) - self.measure(achievement, self.seat)

    def race_worth(self, achievement: str, gain: int = 1) -> float:
        """Of adding `gain` to what a contested achievement measures."""
        short = self.short_of(achievement)
        if self.state.holders[achievement] == self.seat:
            return DEFENCE * (short > -NARROW_LEAD)
        return ACHIEVEMENT if gain >= short else ACHIEVEMENT * RACE_SHARE * gain / short
