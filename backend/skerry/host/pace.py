"""How long bots leave between moves, so that people can follow them and answer them."""

from math import inf

from skerry.engine.decision import TERMS, Decision
from skerry.host.table_state import TableState, offered

ANSWER_SECONDS = 15.0
BRISK_SECONDS = 8.0
"""The same at a table with no bot delay."""
GLANCE_SECONDS = 5.0
"""For someone who cannot accept, and may want to counter."""
WRITING_SECONDS = 10.0
"""From each word that a guest is writing a counter."""
LONGEST_SECONDS = 90.0
"""From the offer, however long they write, so that a forgotten sheet stalls nobody for good."""


def pause(state: TableState, now: float) -> float:
    """A reply needs less time to be followed than a move, and a sealed answer shows nothing."""
    match, seconds = state.match, state.record.bot_delay_ms / 1000
    if state.unasked:
        return 0
    if match and match.held:
        return state.opened_at + match.least_seconds - now if state.keeps_minimum_time else 0
    if match and match.least_seconds:  # However slow the pace, the bots must not prolong the step.
        return min(seconds / 5, match.least_seconds / match.seats / 2)
    if match and match.sealed:
        return seconds / 5
    return seconds / 2 if match and state.bot_to_move() not in match.waiting else seconds


def patience(state: TableState, now: float) -> float:
    """How much longer the bot whose turn it is leaves an offer open for people to answer."""
    match, seats = state.match, state.record.seats
    if not match or state.bot_to_move() not in match.waiting:
        return 0
    deadlines = [
        _deadline(state, seat, decision)
        for seat, decision in offered(match).items()
        if not seats[seat].level and (state.are_arriving or seats[seat].token_hash in state.online)
    ]
    return max([now, *deadlines]) - now


def _deadline(state: TableState, seat: int, decision: Decision) -> float:
    to_answer = -inf if decision.answered else state.offered_at + _time_to_answer(state, decision)
    to_write = state.writing.get(seat, -inf) + WRITING_SECONDS
    return min(max(to_answer, to_write), state.offered_at + LONGEST_SECONDS)


def _time_to_answer(state: TableState, decision: Decision) -> float:
    can_agree = any(TERMS in choice.args and not choice.fields for choice in decision.choices)
    # In company, a shorter wait would tell the others what the seat does not hold.
    if can_agree or not state.record.is_solo:
        return ANSWER_SECONDS if state.is_timed else BRISK_SECONDS
    return GLANCE_SECONDS if state.is_timed else 0
