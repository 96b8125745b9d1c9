"""Following a table without a socket, moving and talking."""

from skerry.engine.decision import Move
from skerry.engine.events import Json
from skerry.host.credentials import hashed
from skerry.host.table import Table
from skerry.web import changes
from skerry.web.context import site
from skerry.web.routing import Route, Who
from skerry.web.schemas.replies.advice import AdviceSchema, SuggestionSchema
from skerry.web.schemas.replies.common import NothingSchema
from skerry.web.schemas.replies.decisions import ForeseenSchema, QuotedSchema
from skerry.web.schemas.replies.log import LogSchema, WholeChatSchema
from skerry.web.schemas.replies.snapshots import PolledSchema, SnapshotSchema
from skerry.web.schemas.requests import (
    ActionSchema,
    AnswerSchema,
    BankTradeSchema,
    ChatSchema,
    PollSchema,
    RequestSchema,
    UndoSchema,
    WritingSchema,
)
from skerry.web.schemas.sight import SightQuerySchema, SightReplySchema


@Route("GET", "/api/tables/{id}", Who.VIEWER, reply=SnapshotSchema())
def snapshot(table: Table, token: str | None) -> str:
    """What the viewer may see now."""
    return table.snapshot(token)


@Route("POST", "/api/tables/{id}/poll", Who.VIEWER, body=PollSchema(), reply=PolledSchema())
def poll(table: Table, token: str | None, version: int) -> str:
    """Stands in for the socket: the snapshot if it has changed, and the seat shown as connected."""
    earlier, latest = table.following.last_polled(token), table.following.poll(token)
    news = "null" if latest.version == version else changes.as_asked(latest.text, earlier)
    return f'{{"snapshot":{news}}}'


@Route("GET", "/api/tables/{id}/log", Who.VIEWER, reply=LogSchema())
def whole_log(table: Table, token: str | None) -> Json:
    """The viewer's log from the start. A snapshot has only the latest entries."""
    return {"log": table.whole_log(token)}


@Route(
    "GET", "/api/tables/{id}/sight", Who.SEAT, query=SightQuerySchema(), reply=SightReplySchema()
)
def sight(table: Table, token: str, events: bool) -> Json:
    """What a bot is given: the decision in ids alone, the view and what the seat has seen."""
    return table.sight(token, events)


@Route("POST", "/api/tables/{id}/actions", Who.SEAT, body=ActionSchema(), reply=SnapshotSchema())
def act(
    table: Table,
    token: str,
    decision: str,
    request_id: str,
    verb: str,
    args: Json,
    then: list[Json],
) -> str:
    """Makes a move, or several as one."""
    return table.act(token, decision, request_id, Move(verb, args), [Move(**each) for each in then])


@Route("POST", "/api/tables/{id}/preview", Who.SEAT, body=AnswerSchema(), reply=ForeseenSchema())
def preview(table: Table, token: str, decision: str, verb: str, args: Json) -> Json:
    """What a move would bring about. Nothing changes, and nobody is told."""
    return {"preview": table.preview(token, decision, Move(verb, args))}


@Route("POST", "/api/tables/{id}/quote", Who.SEAT, body=BankTradeSchema(), reply=QuotedSchema())
def quote(table: Table, token: str, decision: str, give: Json, get: Json) -> Json:
    """The moves of a bank trade at the best rates. Nothing changes, and nobody is told."""
    return table.quote(token, decision, give, get)


@Route("POST", "/api/tables/{id}/writing", Who.SEAT, body=WritingSchema(), reply=NothingSchema())
def writing(table: Table, token: str, decision: str, writing: bool) -> Json:
    """Has a bot leave its offer open while the seat writes a counter."""
    table.note_writing(token, decision, writing)
    return {}


@Route("GET", "/api/tables/{id}/advice", Who.SEAT, reply=AdviceSchema())
def advice(table: Table, token: str) -> Json:
    """What an expert would do in the place of a lone guest, or of one with the bulb."""
    return site().host.adviser.advise(table, token)


@Route("GET", "/api/tables/{id}/suggestion", Who.SEAT, reply=SuggestionSchema())
def suggestion(table: Table, token: str) -> Json:
    """A sensible answer to the seat's setup decision, at any table."""
    return site().host.suggest(table, token)


@Route("POST", "/api/tables/{id}/undo", Who.SEAT, body=UndoSchema(), reply=SnapshotSchema())
def undo(table: Table, token: str, request_id: str, undo: str) -> str:
    """Takes back the move that the snapshot's `undo` names."""
    return table.undo(token, undo, request_id)


@Route("POST", "/api/tables/{id}/chat", Who.SEAT, body=ChatSchema(), reply=SnapshotSchema())
def chat(table: Table, token: str, request_id: str, **words: str) -> str:
    """Says something to everyone at the table, spectators included."""
    return table.talk.say(
        token, request_id, words, lambda: site().gate.admit_note(table, hashed(token))
    )


@Route("GET", "/api/tables/{id}/chat", Who.VIEWER, reply=WholeChatSchema())
def whole_chat(table: Table, token: str | None) -> Json:
    """The chat from the start. A snapshot has only the latest messages."""
    return {"chat": table.talk.whole_chat(token)}


@Route("POST", "/api/tables/{id}/nudge", Who.SEAT, body=RequestSchema(), reply=SnapshotSchema())
def nudge(table: Table, token: str, request_id: str) -> str:
    """Nudges the people whom the table is waiting for."""
    return table.talk.nudge(token, request_id)
