"""Seats changing hands in mid-match. Each change is announced to the table."""

from dataclasses import replace

from skerry.engine.errors import Refused, quoted
from skerry.engine.events import Event
from skerry.host.credentials import new_claim_code, tidy_code
from skerry.host.limits import Limits
from skerry.host.player_text import same_name, tidy_name
from skerry.host.record import DEFAULT_BOT_LEVEL, Claim, Record, Seat, require_distinct
from skerry.language import _

Change = tuple[Record, Event | None]
"""The new record, and what the table is told."""


def claim(
    record: Record,
    seat: int,
    token_hash: str,
    asker: str | None,
    limits: Limits,
    name: str | None = None,
) -> Change:
    """Asks for a seat back or, with a `name`, for one that a bot is playing.

    The new token holds nothing until the host approves.
    """
    if name is None:
        guest_at(record, seat)
    elif record.seat(seat).level:
        name = tidy_name(name)
        require_distinct(name, record.seats)
    else:
        raise Refused(
            _("{name} is playing that seat. Choose one that a bot plays.", name=record.names[seat])
        )
    if asker and sum(each.asker == asker for each in record.claims) >= limits.claims_each:
        raise Refused(
            _("This device has several requests waiting. Ask the host to answer them."), "too_many"
        )
    if len(record.claims) >= limits.claims:
        raise Refused(_("Too many requests are waiting for the host already."), "too_many")
    code = new_claim_code({each.code for each in record.claims})
    made = Claim(code, seat, token_hash, asker, name)
    return replace(record, claims=(*record.claims, made)), None


def withdraw(record: Record, token_hash: str) -> Change:
    for each in record.claims:
        if each.token_hash == token_hash:
            return decline(record, each.code)
    raise Refused(_("That request is no longer waiting."), "stale")


def approve(record: Record, code: str) -> Change:
    """Gives the seat to the claim's token, which revokes the old one and ends any stand-in."""
    won = _claim(record, code)
    held = record.seats[won.seat]
    if won.name:
        seat, event = _taken_over(held, won), Event("took_over", won.seat, {"former": held.name})
    else:
        seat = replace(held, token_hash=won.token_hash, first_token_hash=held.guest, level=None)
        event = Event("seat_reclaimed", won.seat, {})
    others = tuple(each for each in record.claims if not _are_rivals(each, won))
    return replace(with_seat(record, won.seat, seat), claims=others), event


def _taken_over(held: Seat, won: Claim) -> Seat:
    return replace(
        held,
        kind="human",
        level=None,
        name=won.name,
        token_hash=won.token_hash,
        first_token_hash=None,
        has_bulb=False,
    )


def _are_rivals(one: Claim, other: Claim) -> bool:
    """Whether they ask for one seat, or under one name."""
    return one.seat == other.seat or bool(one.name and same_name(one.name, other.name or ""))


def decline(record: Record, code: str) -> Change:
    lost = _claim(record, code)
    return replace(record, claims=tuple(each for each in record.claims if each is not lost)), None


def stand_in(record: Record, seat: int) -> Change:
    """Lets a bot play a guest's seat. The guest keeps their token."""
    guest = guest_at(record, seat)
    if guest.level:
        return record, None
    record = with_seat(record, seat, replace(guest, level=DEFAULT_BOT_LEVEL))
    return record, Event("stand_in", seat, {})


def hand_over(record: Record, seat: int, level: str) -> Change:
    """The same at the guest's own wish, to a bot of their choice."""
    guest = guest_at(record, seat)
    record.rules.bot(level)
    if guest.level == level:
        return record, None
    record = with_seat(record, seat, replace(guest, level=level))
    return record, Event("handed_over", seat, {"level": level})


def hand_back(record: Record, seat: int) -> Change:
    """Latecomers who were asking for the seat are too late."""
    guest = guest_at(record, seat)
    if not guest.level:
        return record, None
    claims = tuple(each for each in record.claims if not (each.name and each.seat == seat))
    record = with_seat(record, seat, replace(guest, level=None))
    return replace(record, claims=claims), Event("handed_back", seat, {})


def with_seat(record: Record, at: int, seat: Seat) -> Record:
    """Unlike `Record.with_seat`, it leaves each bot the name that it has played under."""
    return replace(record, seats=(*record.seats[:at], seat, *record.seats[at + 1 :]))


def guest_at(record: Record, seat: int) -> Seat:
    if record.seat(seat).kind == "bot":
        raise Refused(_("That seat is {name}'s, who is a bot.", name=record.seats[seat].name))
    return record.seats[seat]


def _claim(record: Record, code: str) -> Claim:
    for each in record.claims:
        if each.code == tidy_code(code):
            return each
    raise Refused(_("No request with the code {code} is waiting.", code=quoted(code)), "stale")
