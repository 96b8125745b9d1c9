"""The WebSocket that pushes snapshots. Moves travel over HTTP."""

import contextlib
import json
import logging
import re
from collections.abc import Iterator
from typing import Any

from flask import Blueprint, request
from flask_sock import ConnectionClosed, Sock
from wsproto.utilities import LocalProtocolError, RemoteProtocolError

from skerry.engine.errors import Refused
from skerry.engine.events import Json
from skerry.host.feeds import Feed
from skerry.language import _, best_language, current_language
from skerry.web import bodies, compression, guards, languages
from skerry.web.changes import Held
from skerry.web.context import site
from skerry.web.errors import FAULT, error_body
from skerry.web.schemas.requests import HelloSchema

logger = logging.getLogger(__name__)

# A vanished phone looks present for up to two ping intervals.
SERVER_OPTIONS = {"ping_interval": 10, "max_message_size": 4096}
HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 4.0
"""Scripts cannot see pings, so a quiet socket says this often that it is alive."""
NORMAL, GOING_AWAY, POLICY_VIOLATION, INTERNAL_ERROR, TRY_AGAIN_LATER = 1000, 1001, 1008, 1011, 1013

sockets = Blueprint("sockets", __name__)
_HELLO = HelloSchema()
_KEY = re.compile(r"[A-Za-z0-9+/]{22}==")
# The last is a send that crossed the client's close.
_GONE = (ConnectionClosed, OSError, LocalProtocolError)


def table_socket(ws: Any, id: str) -> None:
    code = NORMAL
    try:
        # Read before any refusal, as a close with data unread resets the connection.
        hello = ws.receive(HELLO_SECONDS)
        if hello is None:
            raise Refused(_("The first message must hold a token, and none came."), "malformed")
        raw = hello.encode() if isinstance(hello, str) else hello
        wishes = bodies.read(raw, _HELLO, _("The first message"))
        token = wishes.pop("token")
        languages.answer_in(best_language([wishes.pop("language", current_language())]))
        with _room():
            table = site().gate.table(id, token)
            seat_token = None if token and site().host.is_key(token) else token
            with table.following.watch(seat_token) as feed:
                _push(ws, feed, **wishes)
                if feed.refusal:
                    raise feed.refusal()
                code = GOING_AWAY
    except Refused as refusal:
        is_passing = refusal.code in ("too_many", "too_often", "unavailable")
        code = TRY_AGAIN_LATER if is_passing else POLICY_VIOLATION
        _send_error(ws, refusal.code, refusal.message)
    except _GONE:
        pass
    except Exception:
        logger.exception("A socket failed.")
        code = INTERNAL_ERROR
        _send_error(ws, "fault", _(FAULT))
    finally:
        _finish(ws, code)


def tunnel_check_socket(ws: Any, code: str) -> None:
    """Answers one message with the check's proof, which shows that both ways work."""
    closing = NORMAL
    try:
        with _room():
            if ws.receive(HELLO_SECONDS) is not None:
                ws.send(json.dumps({"proof": site().tunnel.check(code).proof}))
    except Refused as refusal:
        closing = POLICY_VIOLATION
        _send_error(ws, refusal.code, refusal.message)
    except _GONE:
        pass
    finally:
        _finish(ws, closing)


Sock().route("/api/tables/<id>/socket", bp=sockets)(table_socket)
Sock().route("/api/tunnel/checks/<code>/socket", bp=sockets)(tunnel_check_socket)


@sockets.before_request
def _check_handshake() -> None:
    if request.headers.get("Sec-WebSocket-Version", "").strip() != "13":
        raise Refused(_("A socket's handshake needs “Sec-WebSocket-Version: 13”."), "malformed")
    if not _KEY.fullmatch(request.headers.get("Sec-WebSocket-Key", "").strip()):
        raise Refused(
            _("A socket's handshake needs a Sec-WebSocket-Key of 16 bytes in base64."), "malformed"
        )


@sockets.errorhandler(RemoteProtocolError)
@sockets.errorhandler(UnicodeError)
@sockets.errorhandler(ConnectionError)
def _failed_handshake(error: Exception) -> tuple[Json, int]:
    """Only the library's handshake can raise these, as `table_socket` lets nothing out."""
    return error_body("malformed", _("A header of this socket's handshake cannot be read.")), 400


@contextlib.contextmanager
def _room() -> Iterator[None]:
    spare = site().spare_sockets
    if not spare.acquire(blocking=False):
        raise Refused(_("The host has all the sockets it can take. Poll instead."), "too_many")
    try:
        yield
    finally:
        spare.release()


def _push(ws: Any, feed: Feed, changes: bool, gzip: bool) -> None:
    ws.sock.on_close = feed.close
    sent = Held()

    def send(text: str) -> None:
        ws.send(
            compression.packed(text.encode()) if gzip and len(text) >= compression.LARGE else text
        )

    while ws.connected and not feed.closed:
        snapshot = feed.take(timeout=HEARTBEAT_SECONDS)
        guards.readmit()
        if snapshot and changes:
            # From what this socket sent last, so a reader that skips ahead misses nothing.
            newest = Held.of(snapshot.text)
            send(sent.changes_to(newest))
            sent = newest
        elif snapshot:
            send(snapshot.text)
        elif not feed.closed:
            send(json.dumps({"heartbeat": True, **({"since": sent.tag} if changes else {})}))
        while ws.receive(0) is not None:  # The library's inbox has no bound.
            pass
        ws.sock.unread = 0


def _send_error(ws: Any, code: str, message: str) -> None:
    with contextlib.suppress(*_GONE):
        ws.send(json.dumps(error_body(code, message)))


def _finish(ws: Any, code: int) -> None:
    """Closes cleanly. Otherwise an HTTP response would follow the close frame."""
    with contextlib.suppress(*_GONE):
        ws.close(code)
    ws.thread.join(1)
    ws.sock.close()
