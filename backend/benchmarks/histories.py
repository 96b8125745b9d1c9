"""Data folders with matches already in them, made faster than HTTP could."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from skerry import Match
from skerry.engine.bots import Sight
from skerry.engine.decision import TERMS, Move
from skerry.host.credentials import new_table_id
from skerry.host.host import Host
from tests.support.api import HUMAN


class Played(NamedTuple):
    seat: int
    decision: str
    move: Move


class Saved(NamedTuple):
    id: str
    tokens: list[str]


def casual_move(match: Match, rng: Random) -> tuple[int, Move]:
    """The next seat to answer, and its move. `terms` is left out, as programs may."""
    decisions = {seat: match.legal(seat) for seat in match.prompted}
    _, seat = min((each.required, at) for at, each in decisions.items() if not each.answered)
    sight = Sight(seat, decisions[seat], match.view(seat), ())
    verb, args = match.game.bot("casual")(rng).choose(sight)
    return seat, Move(verb, {name: value for name, value in args.items() if name != TERMS})


def whole_match(seed: int, game: str = "colony", seats: int = 4) -> list[Played]:
    """What casual bots play from that seed."""
    match, rng, script = Match(game, seats, seed=seed), Random(seed), []
    while not match.result:
        seat, move = casual_move(match, rng)
        script.append(Played(seat, match.decision_id(seat), move))
        match.act(seat, *move)
    return script


def save(
    folder: Path, seed: int, script: Iterable[Played], game: str = "colony", seats: int = 4
) -> Saved:
    """Plays the script as guests, through the host, at the pace that keeps no minimum time."""
    with closing(Host(folder)) as host:
        table = host.open_table(game, [HUMAN] * seats, bot_delay_ms=0, seed=seed)
        tokens = [table.lobby.join(f"Guest {seat + 1}")[1] for seat in range(seats)]
        table.start()
        for number, (seat, _, move) in enumerate(script):
            table.act(tokens[seat], table.state.started.decision_id(seat), f"saved {number}", move)
        return Saved(table.id, tokens)


def multiply(folder: Path, originals: Sequence[Saved], total: int) -> list[Saved]:
    """Copies the tables' rows in rotation until there are `total` tables."""
    tables = list(originals)
    with closing(sqlite3.connect(folder / "skerry.db")) as db, db:
        columns = ", ".join(row[1] for row in db.execute("PRAGMA table_info(moves)").fetchall()[1:])
        for original in islice(cycle(originals), total - len(originals)):
            ids = {"old": original.id, "new": new_table_id(lambda code: False)}
            db.execute(
                "INSERT INTO tables SELECT :new, status, bots_due, updated_at, "
                "json_set(record, '$.id', :new), versions FROM tables WHERE id = :old",
                ids,
            )
            db.execute(
                f"INSERT INTO moves SELECT :new, {columns} FROM moves WHERE table_id = :old", ids
            )
            tables.append(Saved(ids["new"], original.tokens))
    return tables
