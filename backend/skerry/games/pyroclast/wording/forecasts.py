"""What a shot, a blast or a conversion would bring about: in words, and as data for the chart."""

from collections.abc import Sequence

from skerry.engine.decision import Choice
from skerry.engine.events import Json
from skerry.engine.phrases import counted, listed
from skerry.games.pyroclast import kegs
from skerry.games.pyroclast.board import Piece
from skerry.games.pyroclast.components import KINDS
from skerry.games.pyroclast.geography import CELLS_AT, distance_to
from skerry.games.pyroclast.guns import needs
from skerry.games.pyroclast.harm import hit_once
from skerry.games.pyroclast.piracy import Launch, launches
from skerry.games.pyroclast.scoring import QUARTERS
from skerry.games.pyroclast.state import PyroclastState
from skerry.games.pyroclast.volleys import harbour_of
from skerry.games.pyroclast.wording.losses import losses, tallied
from skerry.games.pyroclast.wording.names import in_quarters, piece_name
from skerry.games.pyroclast.wording.sites import Sites

_ZONES = ("same hex", "zone one", "zone two")


def _chance(faces: int) -> str:
    return f"{round(100 * faces / 6)}%"


def _points(quarters: int) -> str:
    if not quarters:
        return "no change in points"
    amount = f"{in_quarters(abs(quarters) / QUARTERS)} point{'s' * (abs(quarters) > QUARTERS)}"
    return f"{amount} {'more' if quarters > 0 else 'fewer'}"


class Forecasts:
    def __init__(self, state: PyroclastState, seat: int, sites: Sites) -> None:
        self._state, self._board, self._seat, self._sites = state, state.board, seat, sites

    def shot(self, gun: Piece, target: Piece) -> str:
        """As in "Bram's City at C4: zone one, hit on 5 or more (33%), down to a Village"."""
        least, zone = needs(gun, target), _ZONES[distance_to(gun.site, target.site)]
        roll = f"{least}{' or more' * (least < 6)} ({_chance(7 - least)})"
        harbour = harbour_of(target.site)
        is_new_ban = harbour and harbour not in self._state.founders[self._seat].bans
        ban = f". Firing bans you from {harbour}, unless you own it" if is_new_ban else ""
        return f"{self._sites.piece(target)}: {zone}, hit on {roll}, {self._hit(target)}{ban}"

    def _hit(self, target: Piece) -> str:
        if food := KINDS[target.kind].capture:
            may_keep = self._state.may_gain(self._seat, target.kind, target.site)
            return f"then yours for {food} food" if may_keep else "defeated, but not yours to take"
        [(_, becomes)] = hit_once(self._state, [target])
        return f"down to a {piece_name(becomes)}" if becomes else "destroyed"

    def blast(self, keg: str, site: str) -> str:
        place = f"corner {site}" if site in CELLS_AT else self._sites.centre(site)
        if kegs.is_drop(self._state, site):
            return f"{place}: into the volcano, for {kegs.ERUPTIONS[keg]} eruptions and no blast"
        lost = losses([harm.facts for harm in kegs.toll(self._state, keg, site)])
        costs = "; ".join(
            f"{self._sites.name(seat)} lose{'s' * (seat != self._seat)} {each}"
            for seat, each in lost.items()
        )
        vent = f". New hotspot: {_chance(kegs.VENTS_ON[keg])}" if kegs.vent_tiles(site) else ""
        return f"{place}: {costs or 'harms nothing'}{vent}"

    def blast_marks(self, keg: str, site: str) -> Json:
        if kegs.is_drop(self._state, site):
            return {"sites": [site], "pieces": []}
        pieces = [piece.id for piece in kegs.covered(self._board, keg, site)]
        return {"sites": list(kegs.footprint(keg, site)), "pieces": pieces}

    def threat(self, keg: str, site: str) -> Json:
        """Of a keg that has been planted, unless a reaction stops it."""
        return {"text": f"At {self.blast(keg, site)}.", **self.blast_marks(keg, site)}

    def blast_worth(self, keg: str, site: str) -> float:
        """For ranking: a point or a piece of an opponent's counts for, and one's own against."""
        pieces = [] if kegs.is_drop(self._state, site) else kegs.covered(self._board, keg, site)
        return sum(
            (KINDS[p.kind].quarters + 1) * (-2 if p.seat == self._seat else 1) for p in pieces
        )

    def conversion(self, choice: Choice) -> Json:
        """Of what must convert, with the choice's Flagship."""
        planned = launches(self._board, self._seat, choice.args["flagship"], ())
        fleet = [{"kind": each.kind, "site": each.cell} for each in planned if each.cell]
        return {
            "text": " ".join([*self._exchange(planned), *self._warnings(planned)]),
            "pieces": [each.piece.id for each in planned],
            "fleet": fleet,
        }

    def _exchange(self, planned: Sequence[Launch]) -> list[str]:
        if not planned:
            return ["None of your pieces has to convert."]
        given, got = [each.piece.kind for each in planned], [e.kind for e in planned if e.cell]
        change = sum(KINDS[kind].quarters for kind in got) - sum(KINDS[k].quarters for k in given)
        boats = counted(sum(KINDS[kind].boat_points for kind in got), "Boat Point")
        gains = listed([_points(change), f"{boats} more"])
        return [f"You give up {tallied(given)} for {tallied(got)}: {gains}."]

    def _warnings(self, planned: Sequence[Launch]) -> list[str]:
        holds_route = self._state.holders["longest_route"] == self._seat
        stranded = [each.piece.kind for each in planned if not each.cell]
        return [
            *[f"The sea has no room for {tallied(stranded)}."] * bool(stranded),
            *["You lose Longest Route and its 2 points."] * holds_route,
            "For the rest of the game you build only on the coast, and have no vessel limits.",
        ]

    def converting(self, piece: Piece) -> str:
        """One that could stay."""
        kind = KINDS[piece.kind].converts_to.replace("flagship", "frigate")
        change = _points(KINDS[kind].quarters - KINDS[piece.kind].quarters)
        return f"{self._sites.piece(piece)}, for a {piece_name(kind)}: {change}"
