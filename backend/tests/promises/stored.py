"""What a release stored, kept in `format_N/`. A game added later has a folder of its own.

A released folder is never made again: it stands for the files that people have.
"""

import json
import lzma
import sqlite3
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random

from benchmarks.histories import casual_move
from skerry import Match
from skerry.engine.game import GAMES
from skerry.engine.match import FORMAT
from tests.conformance.driver import play_through
from tests.conformance.tables import tables_for
from tests.support.api import BOT, HUMAN, NAMES
from tests.support.servers import LocalServer

FOLDERS = sorted(Path(__file__).parent.glob("format_*"))
SHORT = {"colony": {"pointsToWin": 8}, "pyroclast": {"target": 16}}
_WORDING = ("text", "parts", "label", "prompt", "reason", "unavailable", "hint", "preview")
_FACTS = (
    "game",
    "status",
    "options",
    "you",
    "waiting",
    "view",
    "decision",
    "log",
    "result",
    "chat",
)


def read(folder, name):
    return lzma.decompress((folder / f"{name}.xz").read_bytes())


@cache
def expected(folder):
    return json.loads(read(folder, "expected.json"))


def not_yet_kept():
    """The games of which nothing is kept in today's format."""
    folders = [folder for folder in FOLDERS if folder.name.split("_")[1] == str(FORMAT)]
    return [game for game in GAMES if all(game not in expected(each)["dumps"] for each in folders)]


def facts(part):
    """Without the wording, which a release may improve."""
    if isinstance(part, dict):
        return {key: facts(value) for key, value in part.items() if key not in _WORDING}
    return [*map(facts, part)] if isinstance(part, list) else part


def shown(table):
    """What a table shows of all that it stores, by viewer."""
    seen = {}
    for viewer, snapshot in table.snapshots().items():
        seen[str(viewer)] = facts({key: snapshot[key] for key in _FACTS}) | {
            "seats": [[seat["name"], seat["kind"], seat["level"]] for seat in snapshot["seats"]],
            "said": [each["text"] for each in snapshot["chat"]],
            "can_undo": bool(snapshot["undo"]),
            "whole_log": facts(table.log(viewer)),
        }
    return seen


def frames(table, moves):
    replies = (table.api.get(f"{table.path}/replay?move={move}").expect() for move in moves)
    return {str(frame["move"]): facts(frame) for frame in replies}


def _match(game, seed):
    return Match(game, GAMES[game].seat_counts[0], SHORT.get(game, {}), seed=seed)


def _seated(api, game, seed):
    match = _match(game, seed)
    return api.playing(
        [HUMAN] * match.seats, game=game, options=SHORT.get(game, {}), seed=seed
    ), match


def _play(table, match, until):
    """Guests play as casual bots would, with a word of chat and one move taken back."""
    rng, has_undone, moves = Random(1), False, 0
    table.request(0, "chat", text="<b>Good luck</b> 🎲", request_id="hello").expect()
    while not match.result and not until(moves):
        seat, move = casual_move(match, rng)
        if table.act(seat, *move)["undo"] and not has_undone:
            has_undone = table.undo(seat) and table.act(seat, *move)
        match.act(seat, *move)
        moves += 1


def _lobby(api, game):
    seats = [HUMAN, HUMAN, BOT, {"kind": "bot", "level": list(GAMES[game].bots)[-1]}]
    table = api.lobby(seats, game=game, options=SHORT.get(game, {}))
    table.join(NAMES[0])
    return table


def _depths(game, seed):
    """After each move: whether one of several seats has answered, and how much is pending."""
    match, rng = _match(game, seed), Random(1)
    for moves in range(1, 250):
        asked, step = len(match.waiting), match.state.stack[-1].name
        seat, move = casual_move(match, rng)
        match.act(seat, *move)
        if match.result:
            return
        is_half_answered = match.state.stack[-1].name == step and len(match.waiting) < asked
        yield (moves > 60, is_half_answered, len(match.state.stack), -moves), moves, seed


def _mid_step(api, game):
    _, moves, seed = max(each for seed in range(1, 9) for each in _depths(game, seed))
    table, match = _seated(api, game, seed)
    _play(table, match, until=lambda made: made == moves)
    table.claim(0)
    return table


def _finished(api, game):
    table, match = _seated(api, game, seed=1)
    _play(table, match, until=lambda _: False)
    return table


def _dumps(game):
    """A saved match at each step that can ask, with each step that can lie beneath it."""
    by_stack = {}
    for table in tables_for(game):
        for moment in play_through(table).moments:
            by_stack[frozenset(step.name for step in moment.match.state.stack)] = moment.match
    return [
        {"dump": match.dump(), "views": [facts(match.view(seat)) for seat in range(match.seats)]}
        for match in by_stack.values()
    ]


def _make(folder, games):
    kept = {"tables": [], "dumps": {game: _dumps(game) for game in games}}
    with tempfile.TemporaryDirectory() as data:
        with LocalServer(Path(data)) as server:
            for game in games:
                for table in (each(server.api, game) for each in (_lobby, _mid_step, _finished)):
                    entry = {"id": table.id, "tokens": table.tokens, "shown": shown(table)}
                    if table.snapshot()["result"]:
                        last = frames(table, [0])["0"]["last"]
                        entry["frames"] = frames(table, [*range(0, last, last // 5), last])
                    kept["tables"].append(entry)
        with closing(sqlite3.connect(Path(data, "skerry.db"))) as db:
            db.execute("VACUUM INTO ?", (f"{data}/kept.db",))
        folder.mkdir()
        (folder / "skerry.db.xz").write_bytes(lzma.compress(Path(data, "kept.db").read_bytes()))
    (folder / "expected.json.xz").write_bytes(lzma.compress(json.dumps(kept).encode()))


def keep_what_is_new():
    if games := not_yet_kept():
        later = [] if games == list(GAMES) else games
        _make(Path(__file__).with_name("_".join(["format", str(FORMAT), *later])), games)
