"""What the story of a match needs to know of Forum.

It has no dice, and nearly every tile gives two tokens. So luck is in which tiles turn up: the rare
ones, with a citizen or an upgrade, against their share of those still face down.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from skerry.engine.events import Json
from skerry.engine.luck import Draw, Luck
from skerry.games.forum.model.components import CLASSES, FACES, parts_of
from skerry.games.forum.model.state import ForumState
from skerry.language import N_

QUIET_EVENTS = frozenset(
    {"round", "pick_tile", "skip_street", "pass_tile", "picked", "received", "hand", "grid_tile"}
    | {"use_tile", "use_both", "use_citizen", "citizen", "exchange", "gain", "benefit_order"}
    | {"no_envoy", "no_build", "end_turn", "upkeep"}
)
_RARE = [face for face in FACES if face in CLASSES or "upgrade" in parts_of(face)]


def _draws(before: ForumState, after: ForumState, events: Sequence[Json]) -> Iterator[Draw]:
    for seat in range(before.seats):
        hidden = _face_down(before, seat)
        if turned := hidden - _face_down(after, seat):
            share = Fraction(_rare(hidden), hidden.total())
            yield Draw(seat, _rare(turned), share * turned.total())


def _face_down(state: ForumState, seat: int) -> Counter[str]:
    return Counter((state.drafts or state.colonias)[seat].bag)


def _rare(tiles: Counter[str]) -> int:
    return sum(tiles[face] for face in _RARE)


LUCK = Luck(
    N_(
        "Citizens and upgrades found on face-down tiles, against the average of those still hidden."
    ),
    ("pick_tile", "grid_tile"),
    _draws,
)
