"""What a seat may do, and what it would bring about."""

from marshmallow import INCLUDE, Schema, fields
from marshmallow.validate import OneOf

from skerry.web.schemas.replies import always
from skerry.web.schemas.replies.common import LabelledSchema
from skerry.web.schemas.requests import VerbSchema, about


class CountedSchema(LabelledSchema):
    max = always.number()


def _preview() -> fields.Dict:
    return fields.Dict(**about("What it would bring about, in the game's terms."))


def _caution() -> fields.String:
    return fields.String(**about("What it would cost for good. Ask first."))


class PreviewedSchema(LabelledSchema):
    short = fields.String()
    detail = fields.String(**about("With `short`, the label in two parts."))
    preview = _preview()
    caution = _caution()


class OutcomeSchema(Schema):
    """Each game adds facts of its own."""

    class Meta:
        unknown = INCLUDE

    args = fields.Dict(required=True)
    points = fields.Float(required=True, **about("The change in your score."))
    text = always.text()


class ForeseenSchema(Schema):
    preview = always.maybe(OutcomeSchema)


class QuoteSchema(Schema):
    moves = always.many(VerbSchema)
    give = fields.Dict(fields.String(), fields.Integer(), required=True)
    get = fields.Dict(fields.String(), fields.Integer(), required=True)


class QuotedSchema(Schema):
    quote = always.maybe(QuoteSchema)
    reason = always.text(allow_none=True, **about("Why there is no quote."))


class FieldSchema(Schema):
    name = always.text()
    label = always.text()
    kind = always.text(validate=OneOf(["one", "some", "counts"]))
    options = always.many(PreviewedSchema, required=False)
    items = always.many(CountedSchema, required=False)
    min = fields.Integer()
    max = fields.Integer()
    apart_from = fields.String()


class ChoiceSchema(Schema):
    verb = always.text()
    label = always.text()
    args = fields.Dict(required=True)
    preview = _preview()
    has_preview = fields.Boolean(**about("Whether `preview` answers for it."))
    caution = _caution()
    # `fields` is taken by Schema itself.
    parts = always.many(FieldSchema, data_key="fields")


class UnavailableSchema(Schema):
    verb = always.text()
    label = always.text()
    reason = always.text()
    missing = fields.Dict(fields.String(), fields.Integer())
    withheld = fields.Dict(fields.String(), fields.String(), **about("By card, why it must wait."))


class DecisionSchema(Schema):
    id = always.text()
    prompt = always.text()
    required = always.flag()
    choices = always.many(ChoiceSchema)
    unavailable = always.many(UnavailableSchema)
    has_suggestion = fields.Boolean(**about("Whether `suggestion` answers for it."))
    bank_rates = fields.Dict(**about("By the good given and the good wanted, `[pay, receive]`."))


class UndoOfferSchema(Schema):
    id = always.text()
    label = always.text()
