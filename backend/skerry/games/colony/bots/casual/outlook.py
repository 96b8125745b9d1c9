"""How the game stands for one founder, and what a corner is worth to them."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from skerry.engine.decision import Move
from skerry.games.colony.model.components import GOODS
from skerry.games.colony.model.state import ColonyState
from skerry.games.colony.rules.building import open_corners, reached
from skerry.games.colony.view import TableView
from skerry.games.island.bots.rivalry import spite_toward
from skerry.games.island.goods import Goods

# Corners are valued in pips: one pip is one good in 36 rolls.
PIP_WORTH = {"timber": 1.0, "clay": 1.0, "fleece": 0.85, "grain": 1.1, "ore": 1.1}
NEW_GOOD_WORTH = 2.0
GENERAL_HARBOUR_WORTH = 1.5
SPECIAL_HARBOUR_SHARE = 0.3
"""What a special harbour adds to each pip of its good."""


class Link(NamedTuple):
    """One that is yet to be built. In Colony itself it is always a road."""

    piece: str
    edge: str

    @classmethod
    def built_by(cls, move: Move) -> "Link":
        return cls(move.verb.removeprefix("build_"), move.args["edge"])

    @property
    def move(self) -> Move:
        return Move(f"build_{self.piece}", {"edge": self.edge})


class Tip(NamedTuple):
    """A corner, and the kind of link that could go on from it."""

    corner: str
    piece: str


Way = tuple[Link, ...]
"""In the order in which they would be built."""


class Outlook:
    """A scenario's bot extends this with its own links, teams and scoring."""

    def __init__(self, view: TableView, state: ColonyState, seat: int) -> None:
        self.view, self.state, self.seat = view, state, seat
        self.box, self.geometry = state.box, state.box.geometry
        self.founder = view["founders"][seat]
        self.friends = state.allies(seat)
        """The seats whose hand, harbours and pieces the founder may use."""
        self.side = state.team(seat)
        """The seats that win with the founder."""
        self.others = {other: each for other, each in enumerate(view["founders"]) if other != seat}
        self.rivals = {other: each for other, each in self.others.items() if other not in self.side}
        self.safe_hand = state.hand_limit(seat)
        self.hand, self.cards = state.hand(seat), state.founders[seat].cards
        self.rates, self.supply = self.founder["rates"], self.founder["supply"]
        self.points_needed = view["target"] - self.founder["points"] - self.cards.count("charter")
        founders = [state.founders[friend] for friend in self.friends]
        self.buildings = [corner for each in founders for corner in each.buildings]
        """The founder's and their friends'."""
        self.income = dict.fromkeys(GOODS, 0)
        """Pips by good. The raider is left out, since she moves on."""
        for corner in self.buildings + [city for each in founders for city in each.cities]:
            for good, pips in self.earnings(corner).items():
                self.income[good] += pips

    @cached_property
    def open_corners(self) -> frozenset[str]:
        return open_corners(self.state)

    @cached_property
    def spite(self) -> dict[int, float]:
        points = {seat: rival["points"] for seat, rival in self.rivals.items()}
        return spite_toward(points, self.view["target"])

    def earnings(self, corner: str) -> Goods:
        """The pips, by good, of a settlement at `corner`."""
        earned: Goods = {}
        for tile in self.geometry.tiles_at[corner]:
            if (good := self.state.chart.tiles[tile].kind) in GOODS:
                earned[good] = earned.get(good, 0) + self.state.chart.tile_pips(tile)
        return earned

    def city_worth(self, corner: str) -> float:
        return sum(PIP_WORTH[good] * pips for good, pips in self.earnings(corner).items())

    def settlement_worth(self, corner: str) -> float:
        """What a city would add there, and more for a new good or a useful harbour."""
        earned = self.earnings(corner)
        worth = self.city_worth(corner)
        worth += NEW_GOOD_WORTH * sum(not self.income[good] for good in earned)
        harbour = self.state.chart.harbour_kinds.get(corner)
        if harbour in GOODS:
            worth += SPECIAL_HARBOUR_SHARE * (self.income[harbour] + earned.get(harbour, 0))
        elif harbour and harbour not in map(self.state.chart.harbour_kinds.get, self.buildings):
            worth += GENERAL_HARBOUR_WORTH
        return worth

    def settlement_points(self, corner: str) -> int:
        return 1

    def rivals_hold(self, good: str) -> float:
        """Whatever the bank and the founder do not."""
        return self.box.stock - self.state.bank[good] - self.hand[good]

    def is_raided(self) -> bool:
        """Whether a raider that the founder could move is costing their side goods."""
        state = self.state
        tile = state.raiders[state.home(self.seat)]
        return bool(tile and state.chart.tile_pips(tile) and state.stakes[tile].keys() & self.side)

    def wants_patrol(self) -> bool:
        """Whether a Patrol would clear away something that is in the founder's way."""
        return self.is_raided()

    def is_blocked(self, corner: str) -> bool:
        """Whether another's building stops the founder's links there (C25)."""
        return self.state.building_at.get(corner, self.seat) not in self.friends

    def tips(self) -> list[Tip]:
        """Wherever the founder could build on from."""
        return [Tip(corner, "road") for corner in sorted(reached(self.state, self.seat))]

    def route_tips(self) -> list[Tip]:
        """Those from which it is worth trying to lengthen the founder's route."""
        return self.tips()

    def exits(self, tip: Tip) -> Iterator[tuple[Link, Tip]]:
        """The links that could leave `tip`, each with its far end."""
        corner, piece = tip
        if not self.is_blocked(corner):
            for edge in self.geometry.edges_at[corner]:
                if edge not in self.state.link_at and self.suits(piece, edge):
                    yield Link(piece, edge), Tip(self.geometry.far_end(edge, corner), piece)

    def suits(self, piece: str, edge: str) -> bool:
        """Whether that kind of link may stand on the edge."""
        return True

    def route_with(self, way: Way) -> int:
        """The founder's route length once `way` is built."""
        built = self.state.copy()
        for piece, edge in way:
            built.placed(self.seat, piece).append(edge)
        return built.measure_route(self.seat)
