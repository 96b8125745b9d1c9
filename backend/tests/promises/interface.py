"""The public interface as data. Run as a program, it records today's in `interface.json`."""

import argparse
import inspect
import json
import sys
from pathlib import Path

import skerry
from skerry.cli import arena, serve
from skerry.cli.tournament import Tournament
from skerry.engine.game import GAMES
from skerry.web import openapi, routes  # noqa: F401 (importing the routes declares them)
from tests.promises.breaks import breaks

RECORD = Path(__file__).with_name("interface.json")
_PROSE = ("description", "summary")


def recorded():
    return json.loads(RECORD.read_text())


def today():
    document = {key: value for key, value in openapi.document().items() if key != "info"}
    interface = {
        "python": {name: _described(getattr(skerry, name)) for name in skerry.__all__},
        "commands": {"serve": _flags(serve), "arena": _flags(arena)},
        "arena_json": _arena_keys(),
        "games": {name: _game(game) for name, game in GAMES.items()},
        "openapi": _without_prose(document),
    }
    return json.loads(json.dumps(interface))


def _described(thing):
    if inspect.ismodule(thing):
        return {}
    described = {"parameters": _parameters(thing)}
    if inspect.isclass(thing):
        described["members"] = {name: _member(thing, name) for name in _member_names(thing)}
        described["unpacks_as"] = list(getattr(thing, "_fields", ()))
        described["must_define"] = sorted(getattr(thing, "__abstractmethods__", ()))
    return described


def _member_names(kind):
    """Those of Skerry's own, attributes that are only annotated included."""
    own = [each for each in kind.__mro__ if each.__module__.startswith("skerry")]
    names = {name for each in own for name in (*vars(each), *inspect.get_annotations(each))}
    return sorted(name for name in names if not name.startswith("_"))


def _member(kind, name):
    member = getattr(kind, name, None)
    return {"parameters": _parameters(member)} if inspect.isroutine(member) else {}


def _parameters(function):
    return [
        {"name": each.name, "kind": each.kind.name.lower()}
        | ({} if each.default is each.empty else {"default": repr(each.default)})
        for each in inspect.signature(function).parameters.values()
    ]


def _flags(command):
    parser = argparse.ArgumentParser(add_help=False)
    command.configure(parser)
    return {
        name: {"required": action.required, "takes_a_value": action.nargs != 0}
        for action in parser._actions
        for name in action.option_strings or [action.dest]
    }


def _arena_keys():
    tournament = Tournament(GAMES["colony"], ["random"] * 2, {"pointsToWin": 5}, seed=1)
    tournament.play_game()
    return sorted(tournament.report())


def _game(game):
    return {
        "seats": list(game.seat_counts),
        "verbs": sorted(game.verbs),
        "bots": sorted(game.bots),
        "positions": game.position_names(),
        "options": {option.name: _option(option) for option in game.options},
    }


def _option(option):
    return {"default": option.default, "values": list(getattr(option, "values", ()))}


def _without_prose(part):
    if isinstance(part, dict):
        return {
            key: _without_prose(value)
            for key, value in part.items()
            if not (key in _PROSE and isinstance(value, str))
        }
    return [*map(_without_prose, part)] if isinstance(part, list) else part


def record():
    if RECORD.exists() and (broken := list(breaks(recorded(), today()))):
        sys.exit("Not recorded, as programs would break:\n" + "\n".join(broken))
    RECORD.write_text(json.dumps(today(), indent=1, sort_keys=True) + "\n")
