"""Coming and going: claims, bots that stand in, the advice bulb and the last round."""

from skerry.engine.events import Json
from skerry.host import seating
from skerry.host.advice import require_expert
from skerry.host.credentials import hashed
from skerry.host.record import DEFAULT_BOT_LEVEL
from skerry.host.table import Table
from skerry.web.context import site
from skerry.web.routing import Route, Who
from skerry.web.schemas.replies.saved import HoldingsSchema
from skerry.web.schemas.replies.seats import ClaimedSchema
from skerry.web.schemas.replies.snapshots import SnapshotSchema
from skerry.web.schemas.requests import ClaimSchema, HandOverSchema, RequestSchema, TokensSchema


@Route("POST", "/api/seats", Who.ANYONE, body=TokensSchema(), reply=HoldingsSchema())
def find_seats(tokens: list[str]) -> Json:
    """The tables at which these tokens hold seats, the most recently used first."""
    return {"tables": list(site().host.seats_held_by(tokens))}


@Route(
    "POST",
    "/api/tables/{id}/claims",
    Who.ANYONE,
    body=ClaimSchema(),
    reply=ClaimedSchema(),
    status=201,
)
def claim_seat(table: Table, seat: int, name: str | None = None) -> Json:
    """Asks for a guest's seat back, or for a bot's. The token holds it once the host approves."""
    site().gate.admit_note(table)
    code, token = table.seats.claim(seat, site().gate.client(), name)
    return {"code": code, "seat": seat, "token": token}


@Route("DELETE", "/api/tables/{id}/claim", Who.SEAT, reply=SnapshotSchema())
def withdraw_claim(table: Table, token: str) -> str:
    """Withdraws the waiting claim whose token is sent."""
    return table.reseat(lambda record: seating.withdraw(record, hashed(token)))


@Route("POST", "/api/tables/{id}/claims/{code}/approve", Who.HOST, reply=SnapshotSchema())
def approve_claim(table: Table, code: str) -> str:
    """Moves the seat to the claim's token, revokes the old one and tells the table."""
    return table.reseat(lambda record: seating.approve(record, code))


@Route("DELETE", "/api/tables/{id}/claims/{code}", Who.HOST, reply=SnapshotSchema())
def decline_claim(table: Table, code: str) -> str:
    """Turns a claim down."""
    return table.reseat(lambda record: seating.decline(record, code))


@Route("PUT", "/api/tables/{id}/seats/{seat}/stand-in", Who.HOST, reply=SnapshotSchema())
def begin_stand_in(table: Table, seat: int) -> str:
    """Lets a casual bot play a guest's seat, and tells the table."""
    return table.reseat(lambda record: seating.stand_in(record, seat))


@Route("DELETE", "/api/tables/{id}/seats/{seat}/stand-in", Who.HOST, reply=SnapshotSchema())
def end_stand_in(table: Table, seat: int) -> str:
    """Has the table wait for the guest again."""
    return table.reseat(lambda record: seating.hand_back(record, seat))


@Route("PUT", "/api/tables/{id}/seats/{seat}/bulb", Who.HOST, reply=SnapshotSchema())
def give_bulb(table: Table, seat: int) -> str:
    """Lets a guest ask for advice although other people play, and tells the table."""
    require_expert(table.state.record.rules)
    return table.seats.switch_bulb(seat, True)


@Route("DELETE", "/api/tables/{id}/seats/{seat}/bulb", Who.HOST, reply=SnapshotSchema())
def take_bulb(table: Table, seat: int) -> str:
    """Takes the advice bulb back, and tells the table."""
    return table.seats.switch_bulb(seat, False)


@Route("POST", "/api/tables/{id}/last-round", Who.HOST, reply=SnapshotSchema())
def call_last_round(table: Table) -> str:
    """Ends the match once every seat has had as many turns, and one more. Safe to repeat."""
    return table.call_last_round()


@Route(
    "POST", "/api/tables/{id}/hand-over", Who.SEAT, body=HandOverSchema(), reply=SnapshotSchema()
)
def hand_over_seat(
    table: Table, token: str, request_id: str, level: str = DEFAULT_BOT_LEVEL
) -> str:
    """Lets a bot play one's own seat, and tells the table."""
    return table.seats.hand_over(token, request_id, level)


@Route("POST", "/api/tables/{id}/take-back", Who.SEAT, body=RequestSchema(), reply=SnapshotSchema())
def take_back_seat(table: Table, token: str, request_id: str) -> str:
    """Takes one's own seat back from a bot that stands in."""
    return table.seats.take_back(token, request_id)
