"""Practice tables and their guides."""

from marshmallow import Schema, fields
from marshmallow.validate import Length, Range

from skerry.web.schemas.replies import always
from skerry.web.schemas.requests import about

LAST_STEP = 99


class NewPracticeSchema(Schema):
    game = fields.String(required=True)
    name = fields.String(required=True)
    request_id = fields.String(
        required=True,
        validate=Length(1, 128),
        **about("Long, random and secret: a repeat gets the same table and token."),
    )


class PracticeSeatSchema(Schema):
    id = always.text()
    token = always.text(**about("It holds seat 0 there."))


class GuideStepSchema(Schema):
    step = fields.Integer(
        required=True,
        strict=True,
        allow_none=True,
        validate=Range(0, LAST_STEP),
        **about("Null ends the guide for good."),
    )
    bots_wait = fields.Boolean(load_default=False, truthy={True}, falsy={False})


class PracticeSchema(Schema):
    step = always.number(allow_none=True, **about("Null once the guide has ended."))
    bots_wait = always.flag()
    lobby = always.text(allow_none=True, **about("The table at which the learner is waiting."))
