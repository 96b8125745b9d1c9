"""Seats, and the ways to get one."""

from marshmallow import Schema, fields
from marshmallow.validate import OneOf

from skerry.host.shields import SHIELDS
from skerry.web.schemas.replies import always
from skerry.web.schemas.requests import about


class InvitationSchema(Schema):
    id = always.text()
    join_url = always.text()
    join_urls = always.many(fields.String(), **about("One for each network, best first."))
    tunnel_url = fields.String(
        required=True, allow_none=True, **about("The one of them for friends far away.")
    )


class SeatedSchema(Schema):
    seat = always.number()
    token = always.text()


class SeatSchema(Schema):
    name = always.text(allow_none=True, **about("Null while the chair is empty."))
    kind = always.text(validate=OneOf(["human", "bot"]))
    level = always.text(allow_none=True)
    connected = always.flag()
    team = fields.Integer(required=True, allow_none=True)
    role = always.text(allow_none=True, **about("What the seat is within its team."))
    shield = always.text(validate=OneOf(SHIELDS), **about("It gives the seat its emblem."))
    colour = always.text(validate=OneOf(SHIELDS), **about("The shield's own, or the team's."))
    has_bulb = always.flag(**about("Whether the host lets this guest ask for advice."))


class RoomSchema(Schema):
    newcomers = always.many(
        fields.String(), **about("The names of those who wait, the first first.")
    )
    seat = always.number(allow_none=True, **about("A bot's seat that the host could free."))
    seat_count = always.number(allow_none=True, **about("Or else, a size that it could grow to."))


class WaitingSchema(Schema):
    name = always.text()
    seat = always.number(allow_none=True, **about("Null while waiting."))
    token = always.text(**about("It holds the seat once there is one."))


class PendingClaimSchema(Schema):
    code = always.text()
    seat = always.number()
    name = fields.String(**about("Only a latecomer's claim has one."))


class ClaimedSchema(PendingClaimSchema):
    token = always.text()
