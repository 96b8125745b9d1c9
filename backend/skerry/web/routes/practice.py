"""Learning a game at a practice table."""

from skerry.engine.events import Json
from skerry.host import lessons
from skerry.host.credentials import hashed
from skerry.host.table import Table
from skerry.web.context import site
from skerry.web.routing import Route, Who
from skerry.web.schemas.practice import GuideStepSchema, NewPracticeSchema, PracticeSeatSchema
from skerry.web.schemas.replies.snapshots import SnapshotSchema


@Route("POST", "/api/practice", Who.HOST, body=NewPracticeSchema(), reply=PracticeSeatSchema())
def open_practice(game: str, name: str, request_id: str) -> Json:
    """Starts a game's lesson against casual bots. Safe to repeat."""
    table, token = site().host.lessons.for_host(game, name, request_id)
    return {"id": table.id, "token": token}


@Route("POST", "/api/tables/{id}/practice", Who.SEAT, reply=PracticeSeatSchema())
def practise_while_waiting(table: Table, token: str) -> Json:
    """Starts the lesson for a guest in a lobby, who keeps their seat. Safe to repeat."""
    table.require_seat(token)
    site().gate.admit_note(table, hashed(token))
    return {"id": site().host.lessons.for_guest(table, token).id, "token": token}


@Route("PUT", "/api/tables/{id}/guide", Who.SEAT, body=GuideStepSchema(), reply=SnapshotSchema())
def note_guide_step(table: Table, token: str, step: int | None, bots_wait: bool) -> str:
    """Notes where the learner is in the guide, and whether the bots wait for them to read."""
    return lessons.note_step(table, token, step, bots_wait)
