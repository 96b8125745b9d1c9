"""Completes the table that a seat sees into a match that can be played on."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, cast

from skerry.engine.bots import Sight
from skerry.engine.chance import PAIRS
from skerry.engine.steps import Step
from skerry.games.colony.bots.dealing import deal_cards, deal_goods
from skerry.games.colony.events import Event
from skerry.games.colony.model.state import Answer, AnyColonyState, Offer, Terms
from skerry.games.colony.rules.raider import Discards
from skerry.games.colony.view import OfferView, PendingView, TableView


def imagine(
    state: AnyColonyState, sight: Sight, steps: Iterable[type[Step[Any]]], rng: Random
) -> AnyColonyState:
    """Fills in `state`, which is the sight's `state_from_view`."""
    view, events = cast(TableView, sight.view), cast(Sequence[Event], sight.events)
    kinds = {step.name: step for step in steps}
    state.stack = [_step(each, kinds, state.seats) for each in reversed(view["pending"])]
    if dice := view["dice"]:
        state.dice = dice[0], dice[1]
    state.dice_drawn = _dice_drawn(view, events, rng)
    if offer := view["offer"]:
        state.offer = _offer(offer, state.seats)
        state.terms_made = max([offer["terms"], *(at.get("terms", 0) for at in offer["answers"])])
    deal_goods(state, view, sight.seat, events, rng)
    deal_cards(state, view, sight.seat, events, rng)
    return state


def _step(pending: PendingView, kinds: Mapping[str, type[Step[Any]]], seats: int) -> Step[Any]:
    if pending["step"] == Discards.name:  # Whoever has chosen in secret chooses again.
        return Discards((None,) * seats)
    facts = pending["about"].items()
    fields = {name: tuple(fact) if isinstance(fact, list) else fact for name, fact in facts}
    return kinds[pending["step"]](**fields)


def _dice_drawn(
    view: TableView, events: Sequence[Event], rng: Random
) -> tuple[tuple[int, int], ...]:
    """The latest rolls that the seat remembers, and any others that it takes (C52)."""
    count = len(PAIRS) - (view["dice_left"] or len(PAIRS))
    if not count:
        return ()
    rolls = [event["dice"] for event in events if event["kind"] == "roll"] or [view["dice"] or []]
    known = dict.fromkeys((roll[0], roll[1]) for roll in rolls[-count:] if roll)
    others = [pair for pair in PAIRS if pair not in known]
    return (*rng.sample(others, count - len(known)), *known)


def _offer(offer: OfferView, seats: int) -> Offer:
    answers: list[Answer | None] = [None] * seats
    for each in offer["answers"]:
        answers[each["seat"]] = Answer(each["answer"], _terms(each) if "terms" in each else None)
    return Offer(_terms(offer), tuple(answers))


def _terms(shown: Mapping[str, Any]) -> Terms:
    return Terms(dict(shown["give"]), dict(shown["get"]), shown["terms"])
