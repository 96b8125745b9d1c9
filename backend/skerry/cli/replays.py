"""Keeps the arena's games in a data folder, as a host would have kept them."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import ascii_uppercase

from skerry.cli.own_bots import is_own, name_of
from skerry.cli.tournament import Outcome, Tournament
from skerry.engine.decision import Move
from skerry.engine.errors import Refused
from skerry.engine.events import Json
from skerry.host.credentials import new_table_id
from skerry.host.limits import LONGEST_NAME, Limits
from skerry.host.record import Record, Seat
from skerry.host.store.data_folder import DataFolder
from skerry.host.store.rows import MoveRow, TableRow


class Replays:
    def __init__(self, path: Path, tournament: Tournament, games: int) -> None:
        folder = DataFolder(path, flag="--save")
        self._store, self._tournament, self.close = folder.store, tournament, folder.close
        if games > (room := max(0, Limits().tables - self._store.count())):
            self.close()
            raise Refused(f"{path} has room for {room:,} more games, not {games:,}.")
        self._seats = _seats(tournament.levels)

    def save(self, outcome: Outcome) -> None:
        """A game that was cut off has no replay, so it is left out."""
        if outcome.turns is None:
            return
        table_id = new_table_id(self._store.has_table)
        game, options = self._tournament.game.name, dict(self._tournament.options)
        seats = tuple(self._seats[entry] for entry in outcome.entries)
        record = Record(table_id, game, seats, options, seed=outcome.seed)
        table = TableRow(table_id, "over", False, int(time.time()), record.dump(), {})
        self._store.save_whole(table, _rows(record, outcome.moves))


def _seats(entries: Sequence[str]) -> list[Seat]:
    """Each has its bot's name, and a letter for its place in `--bots` if others share it."""
    names = [name_of(entry) if is_own(entry) else entry.title() for entry in entries]
    return [
        Seat(
            "bot",
            None if is_own(entry) else entry,
            name if names.count(name) == 1 else f"{name[: LONGEST_NAME - 2]} {letter}",
        )
        for entry, name, letter in zip(entries, names, ascii_uppercase, strict=False)
    ]


def _rows(record: Record, moves: Sequence[tuple[int, Move]]) -> Iterator[tuple[MoveRow, Json]]:
    """Plays the game again. The seed brings the same luck."""
    match = record.new_match()
    yield MoveRow(0, None, None, Move("start")._asdict(), match.events, True), match.dump()
    for number, (seat, move) in enumerate(moves, 1):
        match.act(seat, *move)
        yield MoveRow(number, seat, None, move._asdict(), match.events, match.final), match.dump()
