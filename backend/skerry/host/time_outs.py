"""Moves for a guest whose time has run out: only what is required, and nothing spent by choice."""

import logging
from contextlib import suppress
from dataclasses import replace
from random import Random

from skerry.engine.bots import random_move
from skerry.engine.checking import NotOffered, checked
from skerry.engine.decision import Move, only_move
from skerry.engine.events import Event
from skerry.engine.match import Match
from skerry.host import host_time
from skerry.host.clock import Timer
from skerry.host.record import DEFAULT_BOT_LEVEL
from skerry.host.scheduler import Scheduler
from skerry.host.table import Table
from skerry.host.table_state import TableState

logger = logging.getLogger(__name__)


class TimeOuts:
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler

    def watch(self, table: Table) -> None:
        """Has the table looked at when its next deadline comes."""
        if deadlines := [timer.deadline or 0 for timer in _unanswered(table.state)]:
            self._scheduler.add(table, self._serve, (min(deadlines) - host_time.now()) / 1000)

    def _serve(self, table: Table) -> None:
        with table.lock:
            table.following.update_presence()  # The guest may have left since the last sweep.
            told: set[int] = set()
            while table.is_open and (seat := _overdue(table.state)) is not None:
                state = table.state
                rng = Random(state.seed_for("time-out"))
                news = None if seat in told else _announcement(state.started, seat)
                table.move_for(seat, required_move(state.started, seat, rng), "timed_out", news)
                told.add(seat)
            if table.is_open:
                self.watch(table)


def _unanswered(state: TableState) -> list[Timer]:
    """The running timers of those who really have yet to answer, which may be a secret."""
    running = [timer for timer in state.record.clock.timers if timer.deadline is not None]
    waiting = state.match.waiting if state.match and running else ()
    return [timer for timer in running if timer.seat in waiting]


def _overdue(state: TableState) -> int | None:
    now = host_time.now()
    return next((each.seat for each in _unanswered(state) if not each.stopped(now).left_ms), None)


def _announcement(match: Match, seat: int) -> Event:
    """A step has a minimum time to hide who has answered. There only the seat itself is told."""
    if match.least_seconds:
        return Event("timed_out", seat, None, {}, (seat,))
    return Event("timed_out", seat, {})


def required_move(match: Match, seat: int, rng: Random) -> Move:
    """Of several that would do, such as what to discard, the casual bot's, or else any."""
    decision = match.legal(seat)
    assert decision, "the match is waiting for the seat"
    required = replace(decision, choices=match.game.required_choices(match.state, decision))
    if move := only_move(required):
        return move
    try:
        bot = match.game.bot(DEFAULT_BOT_LEVEL)(rng)
        with suppress(NotOffered):
            return checked(required, bot.choose(match.sight(seat)))
    except Exception:
        logger.exception("The casual bot failed to choose for a seat that was out of time.")
    return random_move(rng.choice(required.choices), rng)
