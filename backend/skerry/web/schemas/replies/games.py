"""What the host offers: games, their options, and languages."""

from marshmallow import Schema, fields
from marshmallow.validate import OneOf

from skerry.web.schemas.replies import always
from skerry.web.schemas.replies.common import LabelledSchema
from skerry.web.schemas.requests import about


class GameOptionSchema(Schema):
    name = always.text()
    kind = always.text(validate=OneOf(["one", "seats"]))
    label = always.text()
    help = always.text()
    default = fields.Raw(required=True)
    values = always.many(LabelledSchema)


class RoleSchema(Schema):
    team = fields.Integer(required=True)
    name = always.text()


class MinutesSchema(Schema):
    least = always.number()
    most = always.number()


class GameSchema(Schema):
    id = always.text()
    title = always.text()
    blurb = always.text()
    seats = always.many(fields.Integer())
    minutes = fields.Nested(MinutesSchema, required=True, **about("An estimate of playing time."))
    options = always.many(GameOptionSchema)
    roles = fields.Dict(
        fields.String(),
        fields.List(fields.Nested(RoleSchema, allow_none=True)),
        required=True,
        **about("For each seat count, the seats' roles in a game of teams."),
    )
    bot_levels = always.many(fields.String())
    has_expert = fields.Boolean(required=True, **about("Whether it has advice and reviews."))
    has_guide = fields.Boolean(required=True, **about("Whether it has a guided start."))
    positions = always.many(fields.String())


class GamesSchema(Schema):
    games = always.many(GameSchema)


class LanguageSchema(Schema):
    id = always.text()
    name = always.text()
    model_translated = fields.Boolean(required=True)


class LanguagesSchema(Schema):
    languages = always.many(LanguageSchema)


class CatalogueSchema(Schema):
    catalogue = fields.Dict(required=True, **about("In the game's own terms."))
