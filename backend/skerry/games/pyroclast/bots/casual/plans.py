"""Something to save up for, and how plans rank."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from skerry.engine.decision import Move
from skerry.games.island.goods import Amounts, total
from skerry.games.pyroclast.bots.casual.bank import rolls_to_afford
from skerry.games.pyroclast.bots.casual.outlook import Outlook
from skerry.games.pyroclast.model.board import Piece
from skerry.games.pyroclast.model.components import GOODS
from skerry.games.pyroclast.rules.building.buying import BUILD_VERBS, placing, upgrading

SPENDING_ROLLS = 1.5
"""Goods in hand are not free: each one that a plan uses counts as a wait of this many rolls."""


class Plan(NamedTuple):
    aim: str
    """A kind of piece, an achievement or `card`."""
    worth: float
    first_move: Move
    first_cost: Amounts
    cost: Amounts
    """Of the whole plan, with every good named."""
    points: float = 0
    """What it is sure to score."""


def purchase(
    aim: str,
    worth: float,
    move: Move,
    price: Amounts,
    points: float = 0,
    then: Sequence[Amounts] = (),
) -> Plan:
    cost = dict.fromkeys(GOODS, 0)
    for each in (price, *then):
        for good, count in each.items():
            cost[good] += count
    return Plan(aim, worth, move, price, cost, points)


def building(outlook: Outlook, worth: float, moves: Sequence[Move], points: float = 0) -> Plan:
    first, *later = (outlook.box.costs[BUILD_VERBS[move.verb]] for move in moves)
    return purchase(BUILD_VERBS[moves[-1].verb], worth, moves[0], first, points, later)


def build_move(kind: str, where: str | Piece) -> Move:
    """Places a piece on a site, or upgrades one."""
    (choice,) = placing(kind, [where]) if isinstance(where, str) else upgrading(kind, [where])
    name = choice.fields[0].name
    if isinstance(where, str):
        return Move(choice.verb, {name: where})
    return Move(choice.verb, {name: where.id if name == "vessel" else where.site})


def _delay(plan: Plan, wait: int) -> float:
    return wait + SPENDING_ROLLS * total(plan.cost)


def ranked(
    outlook: Outlook, plans: Iterable[Plan], effort: Callable[[Plan, int], float] = _delay
) -> list[Plan]:
    """By what they bring for their `effort`, given the rolls to wait. A win now comes first."""

    def merit(plan: Plan) -> tuple[bool, float]:
        wait = rolls_to_afford(outlook, plan.cost)
        return not wait and plan.points >= outlook.points_needed, plan.worth / effort(plan, wait)

    return sorted((plan for plan in plans if plan.worth > 0), key=merit, reverse=True)
