"""Plays the bots' moves at every table, and closes a step that has had its minimum time.

It also passes for a lone guest who can do nothing else. Experts think in the pool meanwhile.
"""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from math import inf
from random import Random
from typing import NamedTuple

from skerry.engine.bots import Bot, Expert, Sight
from skerry.engine.decision import Move
from skerry.host import deadlines, pace
from skerry.host.bot_input import sight_of
from skerry.host.pool import Pool, Urgency
from skerry.host.record import DEFAULT_BOT_LEVEL, Record
from skerry.host.scheduler import Scheduler
from skerry.host.store.store import Store, Unsaved
from skerry.host.table import Table
from skerry.host.table_state import TableState

logger = logging.getLogger(__name__)


class _Thought(NamedTuple):
    state: TableState
    seat: int
    asked: float
    move: Future[Move]


class BotRunner:
    def __init__(self, store: Store, pool: Pool, scheduler: Scheduler) -> None:
        self._store, self._pool, self._scheduler = store, pool, scheduler
        self._thoughts: dict[Table, _Thought] = {}
        """The tables at which an expert is thinking. Only a table's own jobs touch its entry."""

    def prepare(self, record: Record) -> None:
        """Readies the pool for a table that starts, if it seats an expert."""
        bots = (record.rules.bot(seat.level) for seat in record.seats if seat.level)
        if any(issubclass(bot, Expert) for bot in bots):
            self._pool.warm()

    def wake(self, table: Table) -> None:
        """Has the table's next bot move made, after the table's delay."""
        self._scheduler.add(table, self._serve, pace.pause(table.state, time.monotonic()))

    def _serve(self, table: Table) -> None:
        state, now = table.state, time.monotonic()
        if thought := self._thoughts.get(table):
            self._hear(table, thought)
        elif state.unasked:
            self._pass(table)
        elif not state.is_held:
            self._take_turn(table, state, now)
        elif pace.pause(state, now) > 0:  # It was woken for an answer that has come since.
            self.wake(table)
        else:
            table.close_step()

    def _pass(self, table: Table) -> None:
        with table.lock:
            if unasked := table.state.unasked:  # Somebody may have come since.
                table.move_for(*unasked, "unasked")

    def _hear(self, table: Table, thought: _Thought) -> None:
        """Makes the expert's move, or the casual bot's if the expert is late."""
        state, seat, asked, move = thought
        if not move.done() and (seconds := deadlines.seconds_to_wait(asked)):
            self._scheduler.add(table, self._serve, seconds)
            return
        del self._thoughts[table]
        if move.done():
            self._play(table, state, seat, move.result)
        else:
            move.cancel()
            logger.info("The expert in seat %d at table %s was late.", seat, table.id)
            casual = state.record.rules.bot(DEFAULT_BOT_LEVEL)
            self._play(table, state, seat, partial(self._think_here, state, seat, casual))

    def _take_turn(self, table: Table, state: TableState, now: float) -> None:
        """Thinks outside the table's lock."""
        seat, record = state.bot_to_move(), state.record
        if seat is None:
            return
        if seconds := pace.patience(state, now):
            self._scheduler.add(table, self._serve, seconds)
            return
        bot = record.rules.bot(record.seats[seat].level or "random")
        if issubclass(bot, Expert):
            if self._pool.is_warm:
                self._ask_the_pool(table, state, seat, bot)
                return
            self._pool.warm()  # That takes longer than a move may, so this one is made here.
        self._play(table, state, seat, partial(self._think_here, state, seat, bot))

    def _ask_the_pool(self, table: Table, state: TableState, seat: int, bot: type[Bot]) -> None:
        urgency, asked = (
            Urgency.AWAITED if state.record.people else Urgency.UNATTENDED,
            time.monotonic(),
        )
        sight = sight_of(state, seat, self._store, bot.remembers)
        move = self._pool.submit(urgency, _choose, bot, state.seed_for("bot"), asked, sight)
        self._thoughts[table] = _Thought(state, seat, asked, move)
        self._scheduler.add(table, self._serve, deadlines.seconds_to_wait(asked))
        move.add_done_callback(partial(self._note_answer, table))

    def _note_answer(self, table: Table, move: Future[Move]) -> None:
        """One that comes too late must not cut short the pause before the next move."""
        if (thought := self._thoughts.get(table)) and thought.move is move:
            self._scheduler.add(table, self._serve, -inf)

    def _think_here(self, state: TableState, seat: int, bot: type[Bot]) -> Move:
        seed, asked = state.seed_for("bot"), time.monotonic()
        return _choose(bot, seed, asked, sight_of(state, seat, self._store, bot.remembers))

    def _play(self, table: Table, state: TableState, seat: int, think: Callable[[], Move]) -> None:
        """If an expert fails the casual bot makes that move, and if that fails the random one."""
        rules = state.record.rules
        is_expert = issubclass(rules.bot(state.record.seats[seat].level or "random"), Expert)
        for level in (DEFAULT_BOT_LEVEL, "random") if is_expert else ("random",):
            try:
                return self._move(table, state, seat, think())
            except Unsaved:
                raise  # The move was fine, and the same bot should try again.
            except Exception:
                logger.exception("The bot in seat %d at table %s failed.", seat, table.id)
            think = partial(self._think_here, state, seat, rules.bot(level))
        return self._move(table, state, seat, think())

    def _move(self, table: Table, state: TableState, seat: int, move: Move) -> None:
        match = state.started
        with table.lock:
            latest = table.state
            is_current = latest.match is match and latest.record.seats[seat].level
            if is_current and not pace.patience(latest, time.monotonic()):
                table.move(seat, match.decision_id(seat), move)
            else:  # Meanwhile a move came in, the owner came back or a guest began a counter.
                self.wake(table)


def _choose(kind: type[Bot], seed: str | None, asked: float, sight: Sight) -> Move:
    rng = Random(seed)
    bot = deadlines.hurried(kind, rng, asked) if issubclass(kind, Expert) else kind(rng)
    return bot.choose(sight)
