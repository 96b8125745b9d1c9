"""The charts shown once a match is over."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from skerry.engine.events import Json
from skerry.engine.statistics import History, leaders, points_chart, seats_chart
from skerry.games.colony.events import Event
from skerry.games.colony.model.state import ColonyState
from skerry.games.colony.rules.scoring import points
from skerry.games.island.dice_chart import dice_chart
from skerry.games.island.goods import total
from skerry.games.island.names import goods_count
from skerry.language import N_, NN_, _, ngettext

_FLOWS = (N_("Earned"), N_("Traded for"), N_("Stolen"), N_("Lost"))


def statistics(history: History[ColonyState], names: Sequence[str]) -> list[Json]:
    rounds: dict[int, list[int]] = {}
    events: list[Json] = []
    for state, happened in history:
        events += [event.revealed() for event in happened]
        scores = [points(state, seat) for seat in range(state.seats)]
        # The move that ends a round, or the setup, also begins the next round's first turn.
        if state.round:
            rounds.setdefault(state.round - 1, scores)
    rounds[state.round] = scores
    note = _("Charters are included.")
    points_by_round = points_chart(rounds, names, note)
    return [points_by_round, dice_chart(events), _goods(cast(list[Event], events), names)]


def _goods(events: Sequence[Event], names: Sequence[str]) -> Json:
    """How many goods came to each founder, and how many were taken away.

    Earned: paid by the bank for the second settlement, for rolls, for a Harvest, and whatever a
    scenario announces as one.
    Traded for: received in trades, from the bank or a founder.
    Stolen: taken from rivals, with the raider or an Embargo.
    Lost: taken by rivals in those two ways, or discarded on a seven.

    What a founder chose to spend, on building or in a trade, is in none of them.
    """
    flows = _flows(events)
    earned, lost = flows[0], flows[-1]
    earners = NN_("{names} earned the most: {goods}.", "{names} earned the most: {goods}.")
    losers = NN_("{names} lost the most: {goods}.", "{names} lost the most: {goods}.")
    summary = [
        _most(earned, earners, names) or _("Nobody earned any goods."),
        _most(lost, losers, names) or _("Nobody lost any goods."),
    ]
    labelled = dict(zip(map(_, _FLOWS), flows, strict=True))
    return seats_chart("goods", _("Goods"), labelled, names, " ".join(summary))


def _flows(events: Sequence[Event]) -> list[Counter[int]]:
    """By seat, for each of `_FLOWS`."""
    flows: list[Counter[int]] = [Counter() for label in _FLOWS]
    earned, traded, stolen, lost = flows
    for event in events:
        match event["kind"]:
            case "setup_pay" | "harvest":
                earned[event["seat"]] += total(event["goods"])
            case "earn":
                earned.update(dict(enumerate(map(total, event["earned"]))))
            case "bank_trade":
                traded[event["seat"]] += total(event["get"])
            case "trade":
                traded[event["seat"]] += total(event["get"])
                traded[event["partner"]] += total(event["give"])
            case "steal":
                stolen[event["seat"]] += 1
                lost[event["victim"]] += 1
            case "embargo":
                stolen[event["seat"]] += sum(event["taken"])
                lost.update(dict(enumerate(event["taken"])))
            case "discard":
                lost[event["seat"]] += total(event["goods"])
    return flows


def _most(flow: Counter[int], message: tuple[str, str], names: Sequence[str]) -> str | None:
    counts = [flow[seat] for seat in range(len(names))]
    most = max(counts)
    if not most:
        return None
    return ngettext(
        *message, counts.count(most), names=leaders(counts, names), goods=goods_count(most)
    )
