"""Searches the ways to spend a hand in one turn, bank trades included."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from skerry.engine.decision import Move
from skerry.games.colony.bots.expert.appraisal import WON, Appraiser
from skerry.games.colony.bots.expert.scene import Holding, Pieces
from skerry.games.colony.bots.hands import KINDS, Hand, as_hand, bank_trade, minus, selections
from skerry.games.colony.model.box import BOX
from skerry.games.colony.model.state import SAFE_HAND

BEAM = 6
"""How many plans of each length are taken further."""
PAYMENTS = 4
"""How many ways of trading for one price are tried."""
EFFORT = 1500
"""After how many holdings the beam narrows. A count, unlike a clock, keeps the moves repeatable."""
MOST_WORK = 7000
"""Where searching stops, in `EstateValuer.work`. A huge hand with a card can get there."""
_HURRY = 1e-6
"""Of two plans that end as well, the shorter is better."""


class Plan(NamedTuple):
    worth: float
    moves: tuple[Move, ...]
    holding: Holding
    """Where they lead."""


class Planner:
    def __init__(self, appraiser: Appraiser) -> None:
        self.appraiser, self._scene = appraiser, appraiser.scene
        self._bank = as_hand(self._scene.view["bank"])
        self._plans: dict[Holding, Plan] = {}
        self._effort = 0
        # Each piece of work takes longer on the large island, which has more sites to weigh.
        self._most_work = MOST_WORK * len(BOX.geometry.tiles) // len(self._scene.geometry.tiles)

    def best(self, start: Holding) -> Plan:
        if start not in self._plans:
            self._plans[start] = self._search(start)
        return self._plans[start]

    @property
    def is_spent(self) -> bool:
        return self.appraiser.work >= self._most_work or self._scene.is_out_of_time()

    def _search(self, start: Holding) -> Plan:
        best = Plan(self.ending_worth(start), (), start)
        beam, seen = [best], {start}
        while beam and best.worth < WON - 1:
            longer = []
            for plan in beam:
                for moves, holding in self._steps(plan.holding):
                    if self.appraiser.work >= self._most_work:
                        break
                    if holding not in seen:
                        seen.add(holding)
                        worth = self.appraiser.worth(holding) - _HURRY * len(plan.moves + moves)
                        longer.append(Plan(worth, plan.moves + moves, holding))
            self._effort += len(longer)
            longer.sort(key=lambda plan: -plan.worth)
            beam = longer[: BEAM if self._effort < EFFORT else int(self._effort < 2 * EFFORT)]
            for plan in longer:
                if plan.worth > best.worth:
                    ended = plan._replace(worth=plan.worth - self._dawdling(plan.holding))
                    best = max(best, ended, key=lambda each: each.worth)
            if self._scene.is_out_of_time():  # Not sooner, or a late turn would build nothing.
                break
        return best

    def ending_worth(self, holding: Holding) -> float:
        return self.appraiser.worth(holding) - self._dawdling(holding)

    def _dawdling(self, holding: Holding) -> float:
        """An appraisal rates goods for a building almost as the building, so it needs a push."""
        for thing in ("city", "settlement"):
            is_paid = min(minus(holding.hand, self._scene.prices[thing])) >= 0
            if (
                is_paid
                and self.appraiser.worth(holding) < WON
                and any(self._purchases(thing, holding))
            ):
                return self._scene.weights.dawdling
        return 0

    def _steps(self, holding: Holding) -> Iterator[tuple[tuple[Move, ...], Holding]]:
        """Each thing that could be bought next, with the trades that pay for it."""
        pieces, hand, bought, patrols = holding
        rates = self.appraiser.estate(pieces).buildings.rates
        for thing, price in self._scene.prices.items():
            payments = list(islice(self._payments(hand, price, rates), PAYMENTS))
            for move, built in self._purchases(thing, holding) if payments else ():
                for trades, left in payments:
                    yield (*trades, move), Holding(built, left, bought + (thing == "card"), patrols)
        if sum(hand) >= SAFE_HAND:  # Or a trade can wait until it is known what it is for.
            for give in KINDS:
                for get in KINDS if hand[give] >= rates[give] else ():
                    if get != give and self._bank[get]:
                        left = traded(hand, give, get, rates)
                        yield (bank_trade(give, get),), holding._replace(hand=left)

    def _payments(
        self, hand: Hand, price: Hand, rates: Hand
    ) -> Iterator[tuple[tuple[Move, ...], Hand]]:
        """The bank trades that would cover a price, each with the hand that is left after it."""
        left = minus(hand, price)
        missing = [kind for kind in KINDS for _ in range(-left[kind])]
        if not missing:
            yield (), left
            return
        spare = [max(0, left[kind]) // rates[kind] for kind in KINDS]
        if sum(spare) < len(missing) or any(-left[kind] > self._bank[kind] for kind in missing):
            return
        ways = sorted(
            selections(spare, len(missing)),
            key=lambda sold: sum(count * rate for count, rate in zip(sold, rates, strict=True)),
        )
        for sold in ways:
            given = [kind for kind in KINDS for _ in range(sold[kind])]
            after = tuple([max(0, left[kind]) - sold[kind] * rates[kind] for kind in KINDS])
            yield tuple(map(bank_trade, given, missing)), after

    def _purchases(self, thing: str, holding: Holding) -> Iterator[tuple[Move, Pieces]]:
        pieces = holding.pieces
        estate = self.appraiser.estate(pieces)
        if thing == "card" and holding.bought < self._scene.view["deck"]:
            yield Move("buy_card"), pieces
        elif thing == "city":
            for _, corner in estate.buildings.upgrades[:3]:
                yield Move("build_city", {"corner": corner}), pieces.with_city(corner)
        elif thing == "settlement" and len(pieces.settlements) < self._scene.supply["settlement"]:
            for corner in [site.corner for site in estate.sites if not site.way]:
                yield Move("build_settlement", {"corner": corner}), pieces.with_settlement(corner)
        elif thing == "road":
            for edge in self.road_sites(pieces):
                yield Move("build_road", {"edge": edge}), pieces.with_roads((edge,))

    def road_sites(self, pieces: Pieces) -> list[str]:
        if len(pieces.roads) == self._scene.supply["road"]:
            return []
        cuts, taken = self.appraiser.cuts, self._scene.state.link_at
        edges_at = self._scene.geometry.edges_at
        reached = [corner for corner in self._scene.ways(pieces, cuts, 0) if corner not in cuts]
        edges = dict.fromkeys(edge for corner in reached for edge in edges_at[corner])
        return [edge for edge in edges if edge not in taken and edge not in pieces.roads]


def traded(hand: Hand, give: int, get: int, rates: Hand) -> Hand:
    return tuple([hand[kind] - rates[kind] * (kind == give) + (kind == get) for kind in KINDS])
