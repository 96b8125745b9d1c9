"""Where an expert would have played a finished match differently.

Requests do the work, a slice each and one move at a time. So a review that nobody is waiting for
costs nothing, and however many are asked for, the pool holds one piece of one.
"""

import logging
import threading
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

from skerry.engine.bots import Expert
from skerry.engine.checking import checked
from skerry.engine.decision import Move, only_move
from skerry.engine.events import Json, visible_to
from skerry.engine.match import Match
from skerry.engine.phrases import spoken
from skerry.host.advice import advice_mark, awaited, consult, in_words, require_expert
from skerry.host.limits import Limits
from skerry.host.pool import JobFailed, Pool, Urgency
from skerry.host.replay import require_over
from skerry.host.store.rows import MoveRow, events_seen, not_undone
from skerry.host.store.store import Store
from skerry.host.table import Table
from skerry.language import current_language

logger = logging.getLogger(__name__)

LISTED = 5


class _Verdict(NamedTuple):
    turn: int
    disagreement: Json | None


@dataclass
class _Review:
    """One seat's, as far as it has got."""

    total: int
    done: int = 0
    compared: int = 0
    worst: list[tuple[int, Json]] = field(default_factory=list)
    """Disagreements with their turns, the widest first."""

    def add(self, turn: int, disagreement: Json) -> None:
        """Advice that was passed over for several moves of a turn is listed once."""
        ranked = sorted([*self.worst, (turn, disagreement)], key=lambda each: _rank(each[1]))
        distinct: dict[tuple[int, str], tuple[int, Json]] = {}
        for when, each in ranked:
            distinct.setdefault((when, each["advised"]["label"]), (when, each))
        self.worst = list(distinct.values())[:LISTED]


class Reviewer:
    def __init__(self, store: Store, pool: Pool, limits: Limits) -> None:
        self._store, self._pool, self._limits = store, pool, limits
        self._lock, self._working = threading.Lock(), threading.Lock()
        self._reviews: WeakKeyDictionary[Table, dict[str, list[_Review]]] = WeakKeyDictionary()

    def review(self, table: Table, seat: int | None) -> Json:
        """Of one seat, or of every person's. Ask again until it is `ready`."""
        record = table.state.record
        expert = require_expert(record.rules)
        require_over(table)
        if seat is not None:
            record.seat(seat)
        by_seat = self._reviews_of(table)
        reviews = {at: by_seat[at] for at in (record.people if seat is None else [seat])}
        seconds = self._limits.review_seconds
        if not _are_ready(reviews) and self._working.acquire(timeout=seconds):
            try:
                self._work(table, expert, reviews, time.monotonic() + seconds)
            finally:
                self._working.release()
        is_ready = _are_ready(reviews)
        worst = [each for review in reviews.values() for _, each in review.worst]
        done = sum(review.done for review in reviews.values())
        return {
            "ready": is_ready,
            "progress": 1.0 if is_ready else done / sum(each.total for each in reviews.values()),
            "compared": sum(review.compared for review in reviews.values()),
            "disagreements": sorted(worst, key=_rank)[:LISTED] if is_ready else [],
        }

    def _reviews_of(self, table: Table) -> list[_Review]:
        """Each language has its own, as an expert words its reasons while it thinks."""
        with self._lock:
            reviews, language = self._reviews.setdefault(table, {}), current_language()
            if language not in reviews:
                movers = [move.seat for move in not_undone(self._store.moves(table.id))]
                seats = range(len(table.state.record.seats))
                reviews[language] = [_Review(movers.count(seat)) for seat in seats]
            return reviews[language]

    def _work(
        self, table: Table, expert: type[Expert], reviews: dict[int, _Review], until: float
    ) -> None:
        moves = not_undone(self._store.moves(table.id))
        for seat, review in reviews.items():
            events: list[Json] = []
            own = 0
            for number, move in enumerate(moves):
                own += move.seat == seat
                if own > review.done:
                    for verdict in self._judge(table, expert, move, events):
                        review.compared += 1
                        if verdict.disagreement:
                            review.add(verdict.turn, {"move": number, **verdict.disagreement})
                    review.done += 1
                    if time.monotonic() >= until:
                        return
                events += events_seen([move], seat)

    def _judge(
        self, table: Table, expert: type[Expert], move: MoveRow, events: Sequence[Json]
    ) -> list[_Verdict]:
        if move.is_by_table:
            return []
        before = self._store.state(table.id, move.number - 1)
        advised = table.state.record.advised
        job = _compare_each, expert, before, move.seat, events, move.moves, advised
        try:
            return awaited(self._pool.submit(Urgency.UNATTENDED, *job))
        except JobFailed:  # Such as a move that today's rules would refuse.
            logger.exception("Move %d at table %s could not be reviewed.", move.number, table.id)
            return []


def _compare_each(
    expert: type[Expert],
    before: Json,
    seat: int,
    events: Sequence[Json],
    chain: Sequence[Move],
    advised: Collection[int],
) -> list[_Verdict]:
    """Runs in the pool, where the expert is shown the seat's sight alone."""
    match = Match.load(before, timed=True)
    verdicts = [_compare(expert, match, seat, events, chain[0], advised)]
    for made, following in pairwise(chain):
        match.act(seat, *made)
        events = [*events, *visible_to(seat, match.events)]
        verdicts.append(_compare(expert, match, seat, events, following, advised))
    return [*filter(None, verdicts)]


def _compare(
    expert: type[Expert],
    match: Match,
    seat: int,
    events: Sequence[Json],
    made: Move,
    advised: Collection[int],
) -> _Verdict | None:
    """None if the move was forced."""
    decision = match.legal(seat)
    assert decision, "the seat moved from here"
    if only_move(decision):
        return None
    played, sight = checked(decision, made), match.sight(seat, events)
    if advice_mark(sight, played) in advised:
        return _Verdict(match.state.turns, None)
    advice = consult(expert, sight, played)
    margin = round(advice.margin, 2)
    if advice.move == played or margin <= 0:
        return _Verdict(match.state.turns, None)
    disagreement = {
        "seat": seat,
        "played": in_words(match, seat, played),
        "advised": in_words(match, seat, advice.move),
        "reason": spoken(advice.reason, seat, match.names),
        "margin": margin,
    }
    return _Verdict(match.state.turns, disagreement)


def _are_ready(reviews: dict[int, _Review]) -> bool:
    return all(review.done == review.total for review in reviews.values())


def _rank(disagreement: Json) -> tuple[float, int]:
    return -disagreement["margin"], disagreement["move"]
