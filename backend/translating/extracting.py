"""Finds every message in the host, the page and the seeds.

Babel's own extractors miss a message that is worded inside another's arguments, so the calls are
found here. They look the same in Python and JavaScript, whose formatters both use double quotes.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog

ROOT = Path(__file__).parents[2]
SEED_FIELDS = ("name", "short", "text", "second", "label", "known_as", "gist")
"""The fields of a component that players read."""

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_JOINED = rf"{_STRING}(?:\s*{_STRING})*"
_CALL = re.compile(
    r"(?<![\w.])(_|N_|NN_|ngettext|pgettext)\(\s*(?=\")|\.(about|between)\((?:[^\"(),]+,)+\s*(?=\")"
)
_ARGUMENT = re.compile(rf"({_JOINED})\s*(?:,\s*|(?=\)))")

Found = tuple[str | tuple[str, str], str | None]
"""A message, or its singular and plural, with its context."""


def template(root: Path = ROOT) -> Catalog:
    """Every message, with the files that use it."""
    catalogue = Catalog(project="Skerry")
    code = [*root.glob("backend/skerry/**/*.py"), *root.glob("frontend/static/**/*.js")]
    for path in sorted([*code, *root.glob("seeds/*/*.json")]):
        text = path.read_text("utf-8")
        for message, context in _in_code(text) if path in code else _in_seed(json.loads(text)):
            where = [(path.relative_to(root).as_posix(), None)]
            known = catalogue.add(message, locations=where, context=context)
            known.flags.clear()  # Babel guesses at formats, and a "%" is none.
    return catalogue


def _in_code(text: str) -> Iterator[Found]:
    for call in _CALL.finditer(text):
        strings = list(_leading_strings(text, call.end()))
        if call[1] in ("ngettext", "NN_"):
            yield (strings[0], strings[1]), None
        elif call[1] == "pgettext":
            yield strings[1], strings[0]
        else:
            yield from ((string, None) for string in strings)


def _leading_strings(text: str, at: int) -> Iterator[str]:
    while argument := _ARGUMENT.match(text, at):
        yield "".join(map(json.loads, re.findall(_STRING, argument[1])))
        at = argument.end()


def _in_seed(data: object, field: str = "") -> Iterator[Found]:
    if isinstance(data, dict):
        for name, inner in data.items():
            yield from _in_seed(inner, name)
    elif isinstance(data, list):
        for inner in data:
            yield from _in_seed(inner, field)
    elif data and isinstance(data, str) and field in SEED_FIELDS:
        yield data, None
