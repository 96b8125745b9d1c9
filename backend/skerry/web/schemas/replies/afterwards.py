"""The replay and the charts of a finished match."""

from marshmallow import Schema, fields
from marshmallow.validate import OneOf

from skerry.web.schemas.replies import always
from skerry.web.schemas.replies.log import LogEntrySchema
from skerry.web.schemas.replies.standings import LastRoundSchema, StandingSchema
from skerry.web.schemas.requests import about


class FrameSchema(Schema):
    move = always.number()
    last = always.number()
    names = always.many(fields.String(), **about("The seats' at that move."))
    last_round = always.maybe(LastRoundSchema)
    view = fields.Dict(required=True, **about("The spectator's."))
    views = always.many(fields.Dict(), **about("Each seat's own."))
    standings = always.many(StandingSchema, **about("Each as that seat knew it."))
    log = always.many(LogEntrySchema, **about("This move's entries, with their secrets."))
    recent = always.many(LogEntrySchema, **about("The latest entries, ending with those."))


class SeriesSchema(Schema):
    label = always.text()
    seat = always.number(allow_none=True)
    values = always.many(fields.Float())
    reference = always.flag()


class ChartSchema(Schema):
    id = always.text()
    title = always.text()
    kind = always.text(validate=OneOf(["lines", "bars"]))
    axis = always.text()
    labels = always.many(fields.String())
    series = always.many(SeriesSchema)
    summary = always.text()


class ChartsSchema(Schema):
    charts = always.many(ChartSchema)
