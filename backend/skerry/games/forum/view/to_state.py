"""The one way back from a view to a state."""

from skerry.games.forum.model.colonia import Colonia
from skerry.games.forum.model.components import (
    ROUNDS,
)
from skerry.games.forum.model.state import ForumState
from skerry.games.forum.view.types import ColoniaView, View


def state_from_view(view: View) -> ForumState:
    """The table as the viewer knows it. It has no steps, and its bags are empty.

    Wording and bots run the rules on it, and so cannot peek.
    """
    return ForumState(
        stack=[],
        introductory=view["options"]["introductory"],
        beginners=tuple(view["options"]["beginnerSeats"]),
        mosaic_rows=tuple(view["mosaic"]),
        trajan=tuple(card["id"] if card else None for card in view["trajan"]),
        colonias=[*map(_colonia_from_view, view["colonias"])],
        supply={size: dict(left) for size, left in view["supply"].items()},
        start=view["start"],
        phase="upkeep" if view["phase"] == "over" else view["phase"],
        round=view["round"],
        last_round=view["rounds"] if view["rounds"] < ROUNDS else None,
        revealed_streets=tuple(view["revealed_streets"]),
        turn=view["turn"],
        exchanged=tuple(view["exchanged"]),
    )


def _colonia_from_view(seen: ColoniaView) -> Colonia:
    return Colonia(
        points=seen["points"],
        stock=dict(seen["stock"]),
        tiles=dict(seen["tiles"]),
        bag={},
        buildings=dict(seen["buildings"]),
        cranes=dict(seen["cranes"]),
        spent_cranes=tuple(seen["spent_cranes"]),
        citizens={row: tuple(owners) for row, owners in seen["citizens"].items()},
        active=tuple(seen["active"]),
        tracks=dict(seen["tracks"]),
        prestige=seen["prestige"],
        ship=seen["ship"],
        envoys=tuple(seen["envoys"]),
        reserve=tuple(seen["reserve"]),
        hand=dict(seen["hand"] or {}),
    )
