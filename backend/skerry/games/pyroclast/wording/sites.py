"""Labels that say where a corner, edge, cell or vessel is, and what it is good for."""

from collections import Counter
from collections.abc import Sequence

from skerry.engine.phrases import counted, listed
from skerry.games.pyroclast.board import Piece
from skerry.games.pyroclast.components import KINDS, LINKS
from skerry.games.pyroclast.geography import (
    AROUND,
    CRATER,
    HARBOUR_AT,
    HARBOURS,
    ISLAND,
    SEA,
    SEA_AT,
    toward,
)
from skerry.games.pyroclast.sites import is_spaced, network
from skerry.games.pyroclast.state import PyroclastState
from skerry.games.pyroclast.volcano import in_the_way
from skerry.games.pyroclast.wording.names import DIRECTIONS, piece_name


class Sites:
    def __init__(self, state: PyroclastState, seat: int, names: Sequence[str]) -> None:
        self._state, self._board, self._seat, self._names = state, state.board, seat, names
        self._reached = network(state.board, seat)

    def name(self, seat: int) -> str:
        return "you" if seat == self._seat else self._names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self._seat else f"{self._names[seat]}'s"

    def corner(self, corner: str) -> str:
        """As in "C4: Grain 6, Ore 9, coast, Fleece harbour"."""
        tiles = sorted(ISLAND.tiles_at[corner], key=self._state.chart.pips, reverse=True)
        notes = [*map(self._ground, tiles)]
        if corner in HARBOUR_AT:
            notes.append(self._harbour(HARBOUR_AT[corner]))
        elif SEA_AT[corner]:
            notes.append("coast")
        if not set(tiles).isdisjoint(AROUND[self._state.hotspot]):
            notes.append("in the lava's reach")
        return f"{corner}: {', '.join(notes)}"

    def edge(self, edge: str) -> str:
        """Names a link by where it leads."""
        start, end = self._heading(edge)
        if end in self._board.on_land:
            return f"from {start} to {self.piece(self._board.on_land[end])}"
        if end in self._reached:
            return f"from {start} to {end}, joining your route"
        if is_spaced(self._board, end):
            return f"from {start} to the free site {self.corner(end)}"
        onward = self._best_beyond(end)
        return f"from {start} to {end}" + (f", toward {self.corner(onward)}" if onward else "")

    def cell(self, cell: str) -> str:
        """As in "Grain 6 at 0,-2" or "S3, Bram's generic harbour, with your Sloop"."""
        if cell in HARBOURS:
            owner = self._board.harbour_owners.get(cell)
            closed = ", closed" * (cell == self._state.raider)
            whose = "an unowned" if owner is None else self.whose(owner)
            place = f"{cell}, {whose} {self._harbour(cell)}{closed}"
        else:
            place = f"{cell}, open sea" if cell in SEA else f"{self._ground(cell)} at {cell}"
        here = [
            f"{self.whose(v.seat)} {piece_name(v.kind)}" for v in self._board.afloat.get(cell, ())
        ]
        return f"{place}, with {listed(here)}" if here else place

    def centre(self, cell: str) -> str:
        return f"centre of {cell if cell in SEA else f'{self._ground(cell)} at {cell}'}"

    def raided(self, cell: str) -> str:
        if cell in SEA:
            return self.cell(cell)
        owners = sorted({piece.seat for piece in self._board.settlements_on(cell)})
        blocked = f"blocks {listed([*map(self.name, owners)])}" if owners else "no settlements"
        return f"{self._ground(cell)} at {cell}: {blocked}"

    def piece(self, piece: Piece) -> str:
        return f"{self.whose(piece.seat)} {self.bare_piece(piece)}"

    def bare_piece(self, piece: Piece) -> str:
        """As in "Frigate 2 at S3": like vessels in one cell are told apart by age."""
        twins = [
            other
            for other in self._board.afloat.get(piece.site, ())
            if (other.seat, other.kind) == (piece.seat, piece.kind)
        ]
        number = f" {twins.index(piece) + 1}" if len(twins) > 1 else ""
        place = f"{'on' if piece.kind in LINKS else 'at'} {piece.site}"
        return f"{piece_name(piece.kind)}{number} {place}{', in distress' * piece.distress}"

    def flow(self, direction: int) -> str:
        cell = toward(self._state.hotspot, direction)
        lost = Counter(piece.seat for piece in in_the_way(self._board, cell))
        harm = [
            f"{self.name(seat)} {counted(count, 'piece')}" for seat, count in sorted(lost.items())
        ]
        place = "the sea" if cell in SEA else self._ground(cell)
        cost = listed(harm) or "nobody anything"
        return f"{DIRECTIONS[direction].capitalize()}, to {place}: costs {cost}"

    def corner_worth(self, corner: str) -> float:
        return sum(map(self._state.chart.pips, ISLAND.tiles_at[corner])) + len(SEA_AT[corner])

    def edge_worth(self, edge: str) -> float:
        _, end = self._heading(edge)
        if end in self._reached or end in self._board.on_land:
            return 0
        if is_spaced(self._board, end):
            return self.corner_worth(end)
        onward = self._best_beyond(end)
        return self.corner_worth(onward) / 2 if onward else 0

    def raid_worth(self, cell: str) -> float:
        """What the raider would cost the others there, less what she would cost the viewer."""
        pieces = [] if cell in SEA else self._board.settlements_on(cell)
        stakes = (
            KINDS[each.kind].earns * (-3 if each.seat == self._seat else 1) for each in pieces
        )
        return sum(stakes) * self._state.chart.pips(cell) if pieces else 0

    def _heading(self, edge: str) -> tuple[str, str]:
        a, b = ISLAND.ends[edge]
        return (
            (a, b) if a in self._reached and self._board.owner(a) in (None, self._seat) else (b, a)
        )

    def _best_beyond(self, corner: str) -> str | None:
        sites = (each for each in ISLAND.corners_beside[corner] if is_spaced(self._board, each))
        return max(sites, key=self.corner_worth, default=None)

    def _ground(self, tile: str) -> str:
        if tile == CRATER:
            return "Crater"
        ground = self._state.chart.tiles[tile]
        return f"{'Lava' if tile in self._state.lava else ground.kind.title()} {ground.number}"

    def _harbour(self, harbour: str) -> str:
        trade = self._state.chart.harbours[harbour]
        return f"{'generic' if trade == 'any' else trade.title()} harbour"
