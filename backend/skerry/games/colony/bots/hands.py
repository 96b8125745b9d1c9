"""Hands as counts in the order of `GOODS`, which a search can hash and add up quickly."""

from collections.abc import Iterator, Sequence
from operator import add, sub

from skerry.engine.decision import Move
from skerry.games.colony.model.components import GOODS
from skerry.games.island.goods import Amounts, Goods

Hand = tuple[int, ...]
KINDS = range(len(GOODS))
NOTHING: Hand = (0,) * len(GOODS)
ONE_OF = [tuple(int(kind == each) for each in KINDS) for kind in KINDS]


def as_hand(goods: Amounts) -> Hand:
    return tuple([goods.get(good, 0) for good in GOODS])


def as_goods(hand: Hand) -> Goods:
    return {good: count for good, count in zip(GOODS, hand, strict=True) if count}


def plus(hand: Hand, more: Hand) -> Hand:
    return tuple(map(add, hand, more))


def minus(hand: Hand, less: Hand) -> Hand:
    return tuple(map(sub, hand, less))


def times(hand: Hand, factor: int) -> Hand:
    return tuple([count * factor for count in hand])


def selections(most: Sequence[int], size: int) -> Iterator[Hand]:
    """Every hand of that size with no more of any good than `most` has."""
    if not most:
        yield ()
        return
    for count in range(max(0, size - sum(most[1:])), min(most[0], size) + 1):
        for rest in selections(most[1:], size - count):
            yield count, *rest


def skimmed(hand: Hand, size: int) -> Hand:
    """That many of its goods, each taken from the kind of which most are left."""
    left = hand
    for _ in range(size):
        left = minus(left, ONE_OF[left.index(max(left))])
    return minus(hand, left)


def bank_trade(give: int, get: int) -> Move:
    return Move("bank_trade", {"give": GOODS[give], "get": GOODS[get]})
