"""The advice bulb, which the host can give to guests at a table of several people."""

from dataclasses import replace

from skerry.engine.errors import Refused
from skerry.engine.events import Event, Json
from skerry.engine.phrases import Voice, who
from skerry.host import seating
from skerry.host.record import Record
from skerry.language import _, listed

GIVEN, TAKEN = "bulb_given", "bulb_taken"
"""The kinds of its events."""


def switched(record: Record, seat: int, has_bulb: bool) -> seating.Change:
    guest = seating.guest_at(record, seat)
    if guest.is_free:
        raise Refused(_("Nobody sits in that chair yet."))
    if guest.has_bulb == has_bulb:
        return record, None
    record = seating.with_seat(record, seat, replace(guest, has_bulb=has_bulb))
    return record, Event(GIVEN if has_bulb else TAKEN, None, {"seats": [seat]})


def at_the_start(record: Record) -> Event | None:
    """A lobby has no log, so the match's own begins by saying who has the bulb."""
    seats = [at for at, seat in enumerate(record.seats) if seat.has_bulb]
    return Event(GIVEN, None, {"seats": seats}) if seats else None


def sentence(event: Json, voice: Voice) -> str | None:
    """None for an event that is not the bulb's."""
    if event["kind"] not in (GIVEN, TAKEN):
        return None
    first, *others = seats = event["seats"]
    if event["kind"] == TAKEN:
        return voice.about(
            first,
            "The host took the advice bulb back from [you].",
            "The host took the advice bulb back from {name}.",
        )
    if others:
        return _("The host gave the advice bulb to {names}.", names=listed([*map(who, seats)]))
    return voice.about(
        first, "The host gave [you] the advice bulb.", "The host gave {name} the advice bulb."
    )
