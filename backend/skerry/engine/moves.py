"""Spells a decision out as whole moves, for bots that try them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations, islice
from random import Random
from typing import Any

from skerry.engine.bots import random_move
from skerry.engine.decision import Args, Choice, Decision, Field, Id, Move, One, Some, ids_in


def list_moves(decision: Decision, rng: Random, most: int = 100) -> list[Move]:
    """Every move of each choice, or a sample of about `most` from a choice that has more."""
    return [move for choice in decision.choices for move in moves_of(choice, rng, most)]


def all_moves(choices: Iterable[Choice]) -> list[Move]:
    """For choices that are known to have few."""
    return [Move(verb, args) for verb, fields, fixed in choices for args in _filled(fields, fixed)]


def moves_of(choice: Choice, rng: Random, most: int) -> list[Move]:
    ways = list(islice(_filled(choice.fields, choice.args), most + 1))
    if len(ways) <= most:
        return [Move(choice.verb, args) for args in ways]
    drawn = [random_move(choice, rng) for _ in range(most)]
    return [move for at, move in enumerate(drawn) if move not in drawn[:at]]


def _filled(fields: Sequence[Field], args: Args) -> Iterator[Args]:
    if not fields:
        yield dict(args)
        return
    field = fields[0]
    for value in _values(field, ids_in(args[field.apart_from]) if field.apart_from else ()):
        yield from _filled(fields[1:], {**args, field.name: value})


def _values(field: Field, barred: Collection[Id]) -> Iterator[Any]:
    if isinstance(field, One):
        yield from (option for option in field.options if option not in barred)
    elif isinstance(field, Some):
        options = [option for option in field.options if option not in barred]
        for size in range(field.min, min(field.max, len(options)) + 1):
            yield from map(list, combinations(options, size))
    else:
        caps = [(item, cap) for item, cap in field.items.items() if item not in barred]
        for size in range(field.min, min(field.max, sum(cap for _, cap in caps)) + 1):
            yield from _counts(caps, size)


def _counts(caps: Sequence[tuple[str, int]], size: int) -> Iterator[dict[str, int]]:
    if not size:
        yield {}
        return
    (item, cap), *others = caps
    least = max(0, size - sum(cap for _, cap in others))
    for count in range(least, min(cap, size) + 1):
        for rest in _counts(others, size - count):
            yield {item: count, **rest} if count else rest
