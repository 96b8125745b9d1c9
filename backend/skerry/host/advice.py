"""What an expert would do in a person's place."""

import json
import logging
import threading
import time
from concurrent.futures import Future, wait
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, TypeVar
from weakref import WeakKeyDictionary
from zlib import crc32

from skerry.engine.bots import Advice, Expert, Sight
from skerry.engine.checking import checked
from skerry.engine.decision import Move
from skerry.engine.errors import Refused
from skerry.engine.events import Json
from skerry.engine.game import Game
from skerry.engine.match import Match
from skerry.engine.phrases import spoken
from skerry.host import deadlines
from skerry.host.bot_input import require_decision, sight_of
from skerry.host.pool import Pool, Urgency, WorkerLost
from skerry.host.store.store import Store
from skerry.host.table import Table
from skerry.language import _, current_language

logger = logging.getLogger(__name__)

T = TypeVar("T")


def find_expert(game: Game[Any, Any]) -> type[Expert] | None:
    return next((bot for bot in game.bots.values() if issubclass(bot, Expert)), None)


def require_expert(game: Game[Any, Any]) -> type[Expert]:
    if expert := find_expert(game):
        return expert
    raise Refused(_("{title} has no expert to ask.", title=game.title), "no_expert")


def consult(
    kind: type[Expert], sight: Sight, instead_of: Move | None = None, asked: float | None = None
) -> Advice:
    """Seeded by the sight alone. It is hurried only if told when it was `asked`."""
    rng = Random(f"advice/{sight.seat}/{len(sight.events)}")
    expert = kind(rng) if asked is None else deadlines.hurried(kind, rng, asked)
    advice = expert.advise(sight, instead_of)
    return advice._replace(move=checked(sight.decision, advice.move))


def advice_mark(sight: Sight, move: Move) -> int:
    """Stands for a `checked` move at one moment, in `Record.advised`."""
    return crc32(json.dumps([sight.seat, len(sight.events), *move], sort_keys=True).encode())


def in_words(match: Match, seat: int, move: Move) -> Json:
    """A move that the seat may make now, in its `checked` form, as on the wire."""
    decision = match.legal(seat)
    assert decision, "the move was checked against it"
    label = match.wording(seat).move_label(decision, move)
    return {"verb": move.verb, "args": dict(move.args), "label": label}


def awaited(answer: Future[T]) -> T:
    try:
        return answer.result()
    except WorkerLost as error:
        logger.warning("An expert gave no answer. %s", error)
        raise Refused(
            _("The expert gave no answer. Try again in a moment."), "unavailable"
        ) from None


class Adviser:
    """Keeps each seat's latest answer, so that asking again and again costs one think."""

    def __init__(self, store: Store, pool: Pool) -> None:
        self._store, self._pool = store, pool
        self._lock = threading.Lock()
        self._latest: WeakKeyDictionary[Table, dict[int, tuple[Match, str, Future[Advice]]]] = (
            WeakKeyDictionary()
        )

    def advise(self, table: Table, token: str) -> Json:
        asked, sight = time.monotonic(), None
        with table.lock:
            seat, state = table.require_seat(token), table.state
            expert, match = require_expert(state.record.rules), state.started
            if not (state.record.is_solo or state.record.seats[seat].has_bulb):
                raise Refused(
                    _("At a table of several people, advice needs the bulb. Ask the host for it."),
                    "not_solo",
                )
            require_decision(state, seat)
            if not state.record.coached:
                table.amend(lambda record: replace(record, coached=True))
            with self._lock:
                latest = self._latest.setdefault(table, {})
            about, language, answer = latest.get(seat, (None, None, None))
            if answer is None or about is not match or language != current_language():
                sight, answer = sight_of(state, seat, self._store, expert.remembers), Future()
                latest[seat] = match, current_language(), answer
        if sight:
            try:
                answer.set_result(_noted(table, sight, self._in_time(expert, sight, asked)))
            except Exception as error:
                latest.pop(seat, None)
                answer.set_exception(error)
        advice = answer.result()
        return {
            "decision": match.decision_id(seat),
            "advised": in_words(match, seat, advice.move),
            "reason": spoken(advice.reason, seat, match.names),
        }

    def _in_time(self, expert: type[Expert], sight: Sight, asked: float) -> Advice:
        """If the pool is cold or late, the expert thinks here, for whatever time is left."""
        think = partial(consult, asked=asked)
        if self._pool.is_warm:
            answer = self._pool.submit(Urgency.AWAITED, think, expert, sight)
            if wait([answer], deadlines.seconds_to_wait(asked)).done:
                return awaited(answer)
            answer.cancel()
        self._pool.warm()
        return think(expert, sight)


def _noted(table: Table, sight: Sight, advice: Advice) -> Advice:
    """A review has time to find a better move, and must not fault the one that was advised."""
    mark = advice_mark(sight, advice.move)
    if mark not in table.state.record.advised:
        table.amend(lambda record: replace(record, advised=(*record.advised, mark)))
    return advice
