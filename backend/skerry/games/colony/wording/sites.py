"""Labels that say where a corner, edge or tile is and what it is good for (C49)."""

from collections.abc import Sequence

from skerry.engine.events import Viewer
from skerry.engine.phrases import listed
from skerry.games.colony.survey import Survey
from skerry.games.colony.wording.names import harbour_name, terrain


class Sites:
    def __init__(self, survey: Survey, viewer: Viewer, names: Sequence[str]) -> None:
        self._survey, self._viewer, self._names = survey, viewer, names
        self._reached = set() if viewer is None else survey.reached(viewer)
        self._allies = () if viewer is None else survey.allies(viewer)
        self._team = () if viewer is None else survey.team(viewer)

    def corner(self, corner: str) -> str:
        """As in "C4: Grain 6, Ore 9, Timber 11, general harbour"."""
        return f"{corner}: {self._earnings(corner)}"

    def edge(self, edge: str) -> str:
        """Names a road by where it leads."""
        start, end = self._heading(edge)
        if end in self._survey.building_at:
            return f"from {start} to {self._building(end)} at {end}"
        if end in self._reached:
            return f"from {start} to {end}, joining your roads"
        if self._survey.is_open(end):
            return f"from {start} to {end}, a free site: {self._earnings(end)}"
        onward = self._best_beyond(edge, end)
        if onward is None:
            return f"from {start} to {end}, with no free site next"
        return f"from {start} to {end}, toward the free site {self.corner(onward)}"

    def course(self, edge: str) -> str:
        """As in "from C4 to C5", with no guess at where it is meant to lead."""
        return "from {} to {}".format(*self._heading(edge))

    def tile(self, tile: str) -> str:
        """As in "Grain 6 at 0,-2: blocks Agnes and you"."""
        owners = [self._name(seat) for seat in sorted(self._survey.stakes(tile))]
        verb = "blocks" if self._survey.tile_pips(tile) else "beside"
        effect = f"{verb} {listed(owners)}" if owners else "no buildings"
        return f"{terrain(**self._survey.view['tiles'][tile])} at {tile}: {effect}"

    def edge_worth(self, edge: str) -> float:
        """The pips of the site a road leads to; one a road further on counts for less."""
        _, end = self._heading(edge)
        if end in self._reached or end in self._survey.building_at:
            return 0
        if self._survey.is_open(end):
            return self._survey.corner_pips(end)
        onward = self._best_beyond(edge, end)
        return 0 if onward is None else self._survey.corner_pips(onward) / 2

    def tile_worth(self, tile: str) -> float:
        """What the raider would cost the rivals there, less what she would cost the viewer."""
        stakes = self._survey.stakes(tile).items()
        harm = sum(-3 * stake if seat in self._team else stake for seat, stake in stakes)
        return harm * (self._survey.tile_pips(tile) + 0.5)

    def _heading(self, edge: str) -> tuple[str, str]:
        a, b = self._survey.geometry.ends[edge]
        owner = self._survey.building_at.get(a)
        from_a = a in self._reached and (owner is None or owner in self._allies)
        return (a, b) if from_a else (b, a)

    def _best_beyond(self, edge: str, corner: str) -> str | None:
        survey = self._survey
        ways = [
            way
            for way in self._survey.geometry.edges_at[corner]
            if way != edge and way not in survey.link_at
        ]
        ends = [self._survey.geometry.far_end(way, corner) for way in ways]
        return max(filter(survey.is_open, ends), key=survey.corner_pips, default=None)

    def _earnings(self, corner: str) -> str:
        survey = self._survey
        tiles = sorted(self._survey.geometry.tiles_at[corner], key=survey.tile_pips, reverse=True)
        notes = [*filter(None, map(self._ground, tiles))]
        if harbour := survey.harbour_at.get(corner):
            notes.append(harbour_name(harbour))
        return ", ".join(notes)

    def _ground(self, tile: str) -> str | None:
        is_raided = tile in self._survey.view["raiders"] and self._survey.tile_pips(tile)
        return terrain(**self._survey.view["tiles"][tile]) + (" under the cat" if is_raided else "")

    def _building(self, corner: str) -> str:
        seat = self._survey.building_at[corner]
        owner = "your" if seat == self._viewer else f"{self._names[seat]}'s"
        return f"{owner} {'city' if corner in self._survey.cities else 'settlement'}"

    def _name(self, seat: int) -> str:
        return "you" if seat == self._viewer else self._names[seat]
