"""What a finished match offers."""

from typing import Any

from skerry.engine.events import Json
from skerry.host.table import Table
from skerry.web.context import site
from skerry.web.routes.lobby import invitation
from skerry.web.routing import Route, Who
from skerry.web.schemas.playing_on import OwnTableSchema, PlayOnAloneSchema, PlayOnSchema
from skerry.web.schemas.replies.advice import ReviewSchema
from skerry.web.schemas.replies.afterwards import ChartsSchema, FrameSchema
from skerry.web.schemas.replies.seats import InvitationSchema
from skerry.web.schemas.replies.story import StorySchema
from skerry.web.schemas.requests import ReplayQuerySchema, ReviewQuerySchema


@Route("GET", "/api/tables/{id}/replay", Who.ANYONE, query=ReplayQuerySchema(), reply=FrameSchema())
def replay(table: Table, move: int) -> Json:
    """A finished match after one of its moves, with every hand open."""
    return site().host.replay(table).frame(move)


@Route("GET", "/api/tables/{id}/charts", Who.ANYONE, reply=ChartsSchema())
def charts(table: Table) -> Json:
    """A finished match in figures."""
    return {"charts": site().host.replay(table).statistics()}


@Route("GET", "/api/tables/{id}/story", Who.ANYONE, reply=StorySchema())
def story(table: Table) -> Json:
    """A finished match's luck, turning point and biggest swing."""
    return site().host.replay(table).story()


@Route(
    "GET", "/api/tables/{id}/review", Who.ANYONE, query=ReviewQuerySchema(), reply=ReviewSchema()
)
def review(table: Table, seat: int | None = None) -> Json:
    """The moves of a finished match with which an expert most disagrees. Ask until it is ready."""
    return site().host.reviewer.review(table, seat)


@Route("POST", "/api/tables/{id}/rematch", Who.HOST, reply=InvitationSchema())
def rematch(table: Table) -> Any:
    """Starts a new match with the same seats, tokens and options. Safe to repeat."""
    return invitation(site().host.rematch(table))


@Route("POST", "/api/tables/{id}/play-on", Who.HOST, body=PlayOnSchema(), reply=InvitationSchema())
def play_on(table: Table, move: int, request_id: str) -> Any:
    """Starts a new table from a moment of the replay, with the same seats and tokens."""
    return invitation(site().host.playing_on.together(table, move, request_id))


@Route(
    "POST",
    "/api/tables/{id}/play-on/alone",
    Who.HOST_OR_SEAT,
    body=PlayOnAloneSchema(),
    reply=OwnTableSchema(),
)
def play_on_alone(table: Table, token: str | None, **wishes: Any) -> Any:
    """Starts a new table from a moment of the replay, for one person against bots."""
    following, token = site().host.playing_on.alone(table, token, **wishes)
    return invitation(following) | {"token": token}
