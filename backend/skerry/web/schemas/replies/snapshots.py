"""All that one viewer is sent."""

from marshmallow import Schema, fields
from marshmallow.validate import OneOf

from skerry.web.schemas.clock import ClockSchema
from skerry.web.schemas.practice import PracticeSchema
from skerry.web.schemas.replies import always
from skerry.web.schemas.replies.decisions import DecisionSchema, UndoOfferSchema
from skerry.web.schemas.replies.log import LogEntrySchema, MessageSchema
from skerry.web.schemas.replies.maps import LobbyMapSchema
from skerry.web.schemas.replies.seats import PendingClaimSchema, RoomSchema, SeatSchema
from skerry.web.schemas.replies.standings import LastRoundSchema, ResultSchema, StandingSchema
from skerry.web.schemas.requests import about


class SnapshotSchema(Schema):
    table = always.text()
    game = always.text()
    version = always.number()
    status = always.text(validate=OneOf(["lobby", "playing", "over"]))
    options = fields.Dict(required=True)
    map = always.maybe(LobbyMapSchema)
    prepared = always.flag()
    bot_delay_ms = always.number()
    you = always.number(allow_none=True)
    seats = always.many(SeatSchema)
    waiting = always.many(fields.Integer())
    clock = fields.Nested(ClockSchema, required=True)
    headline = always.text(allow_none=True)
    view = fields.Dict(required=True, allow_none=True)
    standings = always.many(StandingSchema, allow_none=True)
    decision = always.maybe(DecisionSchema)
    log = always.many(LogEntrySchema)
    result = always.maybe(ResultSchema)
    last_round = always.maybe(LastRoundSchema)
    undo = always.maybe(UndoOfferSchema)
    chat = always.many(MessageSchema)
    rematch = always.text(allow_none=True, **about("The table that follows this one."))
    played_on = always.text(
        allow_none=True, **about("The latest table at which these people play on from the replay.")
    )
    from_move = always.number(
        allow_none=True, **about("At a table taken from a replay, the move that it follows.")
    )
    claims = always.many(PendingClaimSchema)
    practice = always.maybe(PracticeSchema)
    room = always.maybe(RoomSchema)


class ChangesSchema(Schema):
    """A snapshot as changes to the text of an earlier one."""

    since = always.text(**about("The earlier one's tag, or empty if none is needed."))
    tag = always.text(**about("Names the text that results."))
    changes = fields.List(
        fields.Raw(),
        required=True,
        **about("Pieces to join: fresh text, or [start, end] of the earlier text."),
    )


class PolledSchema(Schema):
    snapshot = always.maybe(SnapshotSchema)
