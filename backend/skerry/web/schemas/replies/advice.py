"""What the expert advises, and its review of a match."""

from marshmallow import Schema, fields

from skerry.web.schemas.replies import always
from skerry.web.schemas.replies.log import PartSchema
from skerry.web.schemas.requests import about


class MoveSchema(Schema):
    verb = always.text()
    args = fields.Dict(required=True)
    label = always.text()


class SentenceSchema(Schema):
    text = always.text()
    parts = always.many(PartSchema)


class AdviceSchema(Schema):
    decision = always.text(**about("The `id` of the decision that it answers."))
    advised = fields.Nested(MoveSchema, required=True)
    reason = fields.Nested(SentenceSchema, required=True)


class SuggestionSchema(Schema):
    decision = always.text(**about("The `id` of the decision that it answers."))
    suggested = fields.Nested(MoveSchema, required=True)


class DisagreementSchema(Schema):
    move = always.number(**about("The replay's frame that follows the move."))
    seat = always.number()
    played = fields.Nested(MoveSchema, required=True)
    advised = fields.Nested(MoveSchema, required=True)
    reason = fields.Nested(SentenceSchema, required=True)
    margin = fields.Float(required=True, **about("Roughly, in points."))


class ReviewSchema(Schema):
    ready = always.flag()
    progress = fields.Float(required=True, **about("From 0 to 1."))
    compared = always.number(**about("How many moves, leaving out forced ones."))
    disagreements = always.many(DisagreementSchema, **about("Empty until it is ready."))
