"""Every failure leaves as `{"error": {"code", "message"}}`."""

import logging

from flask import Flask, Response, jsonify
from werkzeug.exceptions import HTTPException

from skerry.engine.errors import Refused
from skerry.engine.events import Json
from skerry.language import N_, _

logger = logging.getLogger(__name__)

STATUS = {
    "malformed": 400,
    "bad_credentials": 401,
    "forbidden": 403,
    "unknown_table": 404,
    "table_full": 409,
    "stale": 409,
    "not_asked": 409,
    "started": 409,
    "shield_taken": 409,
    "not_over": 409,
    "not_solo": 409,
    "not_setup": 409,
    "no_expert": 409,
    "illegal": 422,
    "name_taken": 422,
    "too_often": 429,
    "too_many": 429,
    "damaged": 409,
    "fault": 500,
    "unsaved": 503,
    "unavailable": 503,
}
FAULT = N_("The host hit a fault and changed nothing. Try something else.")
_REJECTIONS = {
    404: N_("There is nothing at this address."),
    405: N_("This address does not take that method."),
    413: N_("The request is too large."),
}


def error_body(code: str, message: str) -> Json:
    return {"error": {"code": code, "message": message}}


def _reply(status: int, code: str, message: str) -> Response:
    response = jsonify(error_body(code, message))
    response.status_code = status
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def install(app: Flask) -> None:
    @app.errorhandler(Refused)
    def refused(refusal: Refused) -> Response:
        return _reply(STATUS[refusal.code], refusal.code, refusal.message)

    @app.errorhandler(HTTPException)
    def rejected(error: HTTPException) -> Response:
        code = error.name.lower().replace(" ", "_")
        status = error.code or 500
        known = _REJECTIONS.get(status)
        response = _reply(status, code, _(known) if known else error.description or error.name)
        response.headers.extend(
            (name, value) for name, value in error.get_headers() if name == "Allow"
        )
        return response

    @app.errorhandler(Exception)
    def failed(error: Exception) -> Response:
        logger.error("A request failed.", exc_info=error)
        return _reply(500, "fault", _(FAULT))
