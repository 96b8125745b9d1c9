"""Bags of goods, as counts by name."""

from collections.abc import Mapping

Goods = dict[str, int]
Amounts = Mapping[str, int]


def total(bag: Amounts) -> int:
    return sum(bag.values())


def covers(bag: Amounts, cost: Amounts) -> bool:
    for good in cost:  # noqa: SIM110 (`all` takes three times as long, on every move)
        if bag[good] < cost[good]:
            return False
    return True


def lacking(bag: Amounts, cost: Amounts) -> Goods:
    """What `bag` is short of to pay `cost`."""
    return {good: count - bag[good] for good, count in cost.items() if count > bag[good]}


def transfer(amounts: Amounts, source: Goods, target: Goods) -> None:
    for good, count in amounts.items():
        source[good] -= count
        target[good] += count
