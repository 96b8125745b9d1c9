"""Playing on from a moment of a replay."""

from marshmallow import fields
from marshmallow.validate import Length, Range

from skerry.web.schemas.replies import always
from skerry.web.schemas.replies.seats import InvitationSchema
from skerry.web.schemas.requests import RequestSchema, about


class PlayOnSchema(RequestSchema):
    move = fields.Integer(
        required=True, strict=True, validate=Range(min=0), **about("As the replay counts them.")
    )


class PlayOnAloneSchema(PlayOnSchema):
    seat = fields.Integer(required=True, strict=True, **about("The one to play."))
    name = fields.String(**about("If left out, a guest's own, or for the host the seat's."))
    level = fields.String(
        validate=Length(min=1), **about("Of the bots that replace people. `casual` if left out.")
    )


class OwnTableSchema(InvitationSchema):
    token = always.text(**about("It holds the chosen seat."))
