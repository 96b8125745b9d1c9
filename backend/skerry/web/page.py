"""Serves the static page, compressed."""

import gzip
import re
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path

from flask import Blueprint, Response, abort, request

from skerry.data import data_dir

STATIC = data_dir("frontend/static")

# Not asked of the system: the Windows registry can map .js to text/plain, which blocks modules.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
_IMPORT = re.compile(rb'^@import "([^"]+)";', re.MULTILINE)

page = Blueprint("page", __name__)


@page.get("/")
@page.get("/j/<code>")
def index(code: str = "") -> Response:
    """One document serves every address; the script reads the table's code from it."""
    return asset("index.html")


@page.get("/static/<path:name>")
def asset(name: str) -> Response:
    path = _files().get(name)
    if path is None:
        abort(404)
    zipped = request.accept_encodings["gzip"] > 0
    body, tag = _packed(_read(path), zipped)
    response = Response(body, mimetype=_TYPES[path.suffix])
    if zipped:
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    response.cache_control.no_cache = True  # So that an upgrade never meets yesterday's script.
    response.set_etag(tag)
    response.make_conditional(request)
    return response


@lru_cache(1)
def _files() -> dict[str, Path]:
    """Every file that may be served, so that no path from outside reaches the disk."""
    found = (path for path in STATIC.rglob("*") if path.suffix in _TYPES)
    return {path.relative_to(STATIC).as_posix(): path for path in found}


def _read(path: Path) -> bytes:
    """A style sheet comes with its imports in place, which spares a phone a request for each."""
    body = path.read_bytes()
    if path.suffix != ".css":
        return body
    return _IMPORT.sub(lambda found: _read(path.parent / found[1].decode()), body)


@lru_cache(512)
def _packed(content: bytes, zipped: bool) -> tuple[bytes, str]:
    body = gzip.compress(content, mtime=0) if zipped else content
    return body, blake2b(body, digest_size=8).hexdigest()
