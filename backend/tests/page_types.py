"""Writes each game's `View` and `Event` as types for the page, so that the two cannot differ."""

import json
from collections import abc
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from skerry.engine.game import GAMES

FOLDER = Path(__file__).parents[2] / "frontend" / "types"
_PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", Any: "any"}


def view_type(game):
    return import_module(f"skerry.games.{game}.view").View


def event_type(game):
    return import_module(f"skerry.games.{game}.events").Event


class _Declarations:
    def __init__(self, game):
        self._names, self.texts = {}, []
        self._spelt(view_type(game))
        self._names[object()] = "Event"
        events = get_args(event_type(game)) or [event_type(game)]
        members = "".join(f"\n  | {self._spelt(each)}" for each in events)
        self.texts.append(f"export type Event ={members};")

    def _spelt(self, hint):
        origin, args = get_origin(hint), get_args(hint)
        if is_typeddict(hint):
            return self._names.get(hint) or self._declared(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, args))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self._spelt, args)))
        if origin in (dict, abc.Mapping):
            return f"Record<string, {self._spelt(args[1])}>"
        if origin is tuple and ... not in args:
            return f"[{', '.join(map(self._spelt, args))}]"
        if origin in (list, tuple, abc.Sequence):
            item = self._spelt(args[0])
            return f"({item})[]" if "|" in item else f"{item}[]"
        return "null" if hint in (None, NoneType) else _PLAIN[hint]

    def _declared(self, shape):
        name = shape.__name__.lstrip("_")
        if name in self._names.values():  # As when a scenario extends its base game's.
            name = shape.__module__.split(".")[2].title() + name
        self._names[shape] = name
        fields = [
            f"  {key}?: {self._spelt(get_args(hint)[0])};\n"
            if get_origin(hint) is NotRequired
            else f"  {key}{'?' * (key in shape.__optional_keys__)}: {self._spelt(hint)};\n"
            for key, hint in get_type_hints(shape, include_extras=True).items()
        ]
        self.texts.append(f"export type {name} = {{\n{''.join(fields)}}};")
        return name


def declarations(game):
    head = f"// Written by `make page-types` from games/{game}/view and events.py."
    return "\n\n".join([head, *_Declarations(game).texts]) + "\n"


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in GAMES:
        (FOLDER / f"{name}.d.ts").write_text(declarations(name), encoding="utf-8", newline="\n")
