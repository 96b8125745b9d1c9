"""People who wait at a full lobby, and the room that the host could make for them."""

import time
from dataclasses import dataclass, replace
from typing import TypedDict

from skerry.engine.errors import Refused
from skerry.host import shields
from skerry.host.limits import Limits
from skerry.host.player_text import tidy_name
from skerry.host.record import Record, Seat
from skerry.language import _


@dataclass(frozen=True)
class Newcomer:
    name: str
    token_hash: str
    shield: str | None
    """The one that they wish for."""
    until: float
    """When they stop waiting, by `time.monotonic`."""


Newcomers = tuple[Newcomer, ...]
"""In order of arrival. They are never saved: a page that is still waiting asks again."""


class Room(TypedDict):
    """Either `seat`, which a bot could give up, or a larger `seat_count`."""

    newcomers: list[str]
    seat: int | None
    seat_count: int | None


def room(record: Record, waiting: Newcomers) -> Room | None:
    """None if a chair is free already, or none can be had."""
    if any(seat.is_free for seat in record.seats):
        return None
    names = [each.name for each in waiting]
    if bots := [at for at, seat in enumerate(record.seats) if seat.kind == "bot"]:
        return Room(newcomers=names, seat=bots[-1], seat_count=None)
    larger = [count for count in record.rules.seat_counts if count > len(record.seats)]
    if not larger or record.position is not None:
        return None
    enough = (count for count in larger if count >= len(record.seats) + len(waiting))
    return Room(newcomers=names, seat=None, seat_count=min(enough, default=max(larger)))


def added(
    record: Record,
    waiting: Newcomers,
    name: str,
    token_hash: str,
    shield: str | None,
    limits: Limits,
) -> Newcomers:
    """One who is waiting already keeps their name and place, and has their time afresh."""
    until = time.monotonic() + limits.newcomer_seconds
    if any(each.token_hash == token_hash for each in waiting):
        return tuple(
            replace(each, until=until) if each.token_hash == token_hash else each
            for each in waiting
        )
    if len(waiting) >= limits.newcomers:
        raise Refused(_("Too many requests are waiting for the host already."), "too_many")
    # A trial seating refuses a bad name now, while its owner can still change it.
    # Bots are left out of it, as a game has names for no more than a table's worth of people.
    guests = (record.seats[at] for at in record.people)
    ahead = (Seat("human", name=each.name, token_hash=each.token_hash) for each in waiting)
    replace(record, seats=(*guests, *ahead, Seat("human"))).with_guest(name, token_hash)
    return (*waiting, Newcomer(tidy_name(name), token_hash, shield, until))


def seated(record: Record, waiting: Newcomers) -> tuple[Record, Newcomers]:
    """Gives the free chairs to those who came first. The rest wait on, if there is any hope."""
    free = sum(seat.is_free for seat in record.seats)
    for each in waiting[:free]:
        record = record.with_checked_guest(each.name, each.token_hash)
        record = shields.welcomed(record, each.token_hash, each.shield)
    return record, waiting[free:] if room(record, ()) else ()


def unexpired(waiting: Newcomers) -> Newcomers:
    return tuple(each for each in waiting if each.until > time.monotonic())
