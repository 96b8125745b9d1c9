"""The host key, seat tokens and table codes."""

import base64
import hashlib
import hmac
import os
import secrets
from collections.abc import Callable, Container
from pathlib import Path

# No vowels, so that codes spell nothing, and none of the characters that people misread.
_CODE_ALPHABET = "BCDFGHJKMNPQRTVWXZ34679"
_CODE_LENGTH = 6


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_for_join(table_id: str, request_id: str) -> str:
    """The same for every repeat of a join, so that neither secret has to be stored."""
    digest = hmac.digest(table_id.encode(), request_id.encode(), "sha256")
    return base64.urlsafe_b64encode(digest[:24]).decode()


def hashed(token: str) -> str:
    """What is kept in place of a token. Tokens are random, so a plain hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def new_table_id(is_taken: Callable[[str], bool]) -> str:
    return _new_code(_CODE_LENGTH, is_taken)


def new_claim_code(taken: Container[str]) -> str:
    """Short enough to read out across a room. It only tells requests apart, and proves nothing."""
    return _new_code(3, lambda code: code in taken)


def _new_code(length: int, is_taken: Callable[[str], bool]) -> str:
    while True:
        code = "".join(secrets.choice(_CODE_ALPHABET) for _ in range(length))
        if not is_taken(code):
            return code


def tidy_code(code: str) -> str:
    """A table's or a claim's code from what someone typed, in any case and with stray spaces."""
    return "".join(code.split()).upper()


def host_key(folder: Path) -> str:
    """`SKERRY_HOST_KEY`, or else the key kept in the data folder, made on first use."""
    if key := os.environ.get("SKERRY_HOST_KEY", "").strip():
        return key
    path = folder / "host-key"
    if path.exists() and (key := path.read_text(encoding="utf-8-sig").strip()):
        return key
    key = new_token()
    path.touch(mode=0o600)
    path.write_text(f"{key}\n", encoding="utf-8")
    return key
