"""Every kind of prompt that a game has, found in the conformance suite's playthroughs."""

from dataclasses import dataclass
from functools import cache, cached_property
from math import ceil
from typing import NamedTuple

from skerry.engine.decision import Counts
from skerry.engine.game import GAMES
from skerry.engine.steps import Step
from skerry.host.log import LATEST
from tests.conformance.driver import play_through
from tests.conformance.tables import tables_for
from tests.support.effort import LONG

MOST_CHOICES = 800
"""Pyroclast's verbs combine into 600 kinds of prompt, whose 9,000 choices would take hours."""


@dataclass(frozen=True, eq=False)
class Prompt:
    """One seat's view of a match, just after a move."""

    table: object
    seat: int
    match: object
    before: tuple
    """The driver's latest moments. The last of them led here."""

    def __str__(self):
        return f"{self.step} in {self.table.name}, seat {self.seat}"

    @property
    def step(self):
        return self.match.state.stack[-1].name if self.match.state.stack else "the end"

    @property
    def choices(self):
        decision = self.match.legal(self.seat)
        return decision.choices if decision else ()

    @cached_property
    def traits(self):
        """For each choice, its kind of prompt and all that may give it controls of its own."""
        wording, required = self.match.wording(self.seat), self.match.legal(self.seat).required
        return [
            {(self.step, required), (*_shape(choice), bool(wording.caution(choice, None)))}
            for choice in self.choices
        ]


def _shape(choice):
    flags = tuple((name, value is True) for name, value in choice.args.items())
    return choice.verb, flags, tuple(field.name for field in choice.fields)


class Found(NamedTuple):
    prompts: list
    """The fullest for each step, required or not, and set of verbs."""
    news: list
    """A moment just after each kind of event, for the seat that moved and for another."""


def _fullness(decision):
    fields = [field for choice in decision.choices for field in choice.fields]
    offered = [field.items if isinstance(field, Counts) else field.options for field in fields]
    return 10 * len(decision.choices) + sum(map(len, offered))


def _tables(game):
    """Every position, and of the new tables the two largest, whose screens are the fullest."""
    tables = list(tables_for(game))
    new = sorted((table for table in tables if not table.position), key=lambda table: -table.seats)
    return tables if LONG else [*new[:2], *(table for table in tables if table.position)]


@cache
def found_in(game):
    fullest, news = {}, {}
    for table in _tables(game):
        played = play_through(table)
        moments = played.moments
        matches = [*(moment.match for moment in moments), played.last]
        for at, match in enumerate(matches):
            before = tuple(moments[max(0, at - LATEST) : at])
            for seat in match.prompted:
                decision = match.legal(seat)
                verbs = frozenset(choice.verb for choice in decision.choices)
                kind = match.state.stack[-1].name, decision.required, verbs
                if kind not in fullest or _fullness(decision) >= fullest[kind][0]:
                    fullest[kind] = _fullness(decision), Prompt(table, seat, match, before)
            for last in before[-1:]:
                for event in last.events:
                    for seat in (last.seat, (last.seat + 1) % match.seats):
                        kind = event.kind, seat == event.seat
                        news.setdefault(kind, Prompt(table, seat, match, before))
    distinct = {(id(each.match), each.seat): each for each in news.values()}
    return Found([prompt for _, prompt in fullest.values()], list(distinct.values()))


@cache
def sample_of(game):
    """Prompts, each with some of its choices: a choice for every trait, at few and full prompts."""
    prompts, seen, sample = found_in(game).prompts, set(), []

    def unseen(prompt):
        return set().union(*prompt.traits) - seen

    while True:
        prompt = max(prompts, key=lambda each: (len(unseen(each)), len(each.choices)))
        if not unseen(prompt):
            return sample
        choices = []
        for traits, choice in zip(prompt.traits, prompt.choices, strict=True):
            if not traits <= seen:
                choices.append(choice)
                seen.update(traits)
        sample.append((prompt, choices))


def to_walk(game):
    """The sample, or in the long run every kind of prompt, with all its choices or a share."""
    if not LONG:
        return sample_of(game)
    prompts = found_in(game).prompts
    stride = ceil(sum(len(each.choices) for each in prompts) / MOST_CHOICES)
    shares = [
        (each, each.choices[at % min(stride, len(each.choices)) :: stride])
        for at, each in enumerate(prompts)
    ]
    return shares if stride == 1 else [*sample_of(game), *shares]


def offering(game, verb):
    """One prompt of the sample, with one choice of that verb."""
    return next(
        (prompt, [choice])
        for prompt, choices in sample_of(game)
        for choice in choices
        if choice.verb == verb
    )


def kinds_in(game):
    """By the game's own account: each step that asks anything, and each verb."""
    steps = {step.name for step in GAMES[game].steps if step.decision is not Step.decision}
    return {*(("step", name) for name in steps), *(("verb", verb) for verb in GAMES[game].verbs)}
