"""The story of a finished match."""

from marshmallow import Schema, fields

from skerry.web.schemas.replies import always
from skerry.web.schemas.requests import about


class SeatLuckSchema(Schema):
    received = always.number()
    expected = fields.Float(required=True, **about("To one decimal place."))


class LuckSchema(Schema):
    counts = always.text(**about("What is counted, in a sentence."))
    seats = always.many(SeatLuckSchema)


class MomentSchema(Schema):
    move = always.number(allow_none=True, **about("Of the replay. Null if the match had none."))
    text = always.text()
    deeds = always.many(fields.String(), **about("What was done, in the log's words."))


class StorySchema(Schema):
    luck = always.maybe(LuckSchema)
    turning_point = fields.Nested(MomentSchema, required=True)
    swing = fields.Nested(MomentSchema, required=True)
