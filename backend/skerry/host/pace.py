"""How long bots leave between moves, so that people can follow them and answer them."""

from skerry.engine.decision import TERMS, Decision
from skerry.host.moment import Moment

ANSWER_SECONDS = 15.0
BRISK_SECONDS = 8.0
"""The same at a table with no bot delay."""
GLANCE_SECONDS = 5.0
"""For someone who cannot accept, and may want to counter."""


def pause(moment: Moment, now: float) -> float:
    """A reply needs less time to be followed than a move, and a sealed answer shows nothing."""
    match, seconds = moment.match, moment.record.bot_delay_ms / 1000
    if match and match.held:
        return moment.opened_at + match.least_seconds - now if moment.is_timed else 0
    if match and match.least_seconds:  # However slow the pace, the bots must not prolong the step.
        return min(seconds / 5, match.least_seconds / match.seats / 2)
    if match and match.sealed:
        return seconds / 5
    return seconds / 2 if match and moment.bot_to_move() not in match.waiting else seconds


def patience(moment: Moment, now: float) -> float:
    """How much longer the bot whose turn it is leaves an offer open for people to answer."""
    match, seats = moment.match, moment.record.seats
    if not match or moment.bot_to_move() not in match.waiting:
        return 0
    allowed = [
        _time_to_answer(moment, decision)
        for seat, decision in moment.offered.items()
        if not decision.answered
        and not seats[seat].level
        and seats[seat].token_hash in moment.online
    ]
    return moment.offered_at + max(allowed) - now if allowed else 0


def _time_to_answer(moment: Moment, decision: Decision) -> float:
    can_agree = any(TERMS in choice.args and not choice.fields for choice in decision.choices)
    # In company, a shorter wait would tell the others what the seat does not hold.
    if can_agree or not moment.record.is_solo:
        return ANSWER_SECONDS if moment.is_timed else BRISK_SECONDS
    return GLANCE_SECONDS if moment.is_timed else 0
