"""The one way back from a view to a state."""

from dataclasses import replace
from functools import lru_cache

from skerry.engine.events import Viewer
from skerry.games.pyroclast.model.board import Board, Piece, Rubble
from skerry.games.pyroclast.model.map import Map, Tile
from skerry.games.pyroclast.model.state import (
    Fight,
    Founder,
    PyroclastState,
    Turn,
    with_tuples,
)
from skerry.games.pyroclast.view.types import (
    PLENTY,
    FounderView,
    View,
)

# Most moves leave most pieces alone, and a board that is met again has its indexes ready.
_known_piece = lru_cache(maxsize=2048)(Piece)
_known_board = lru_cache(maxsize=16)(Board)


def state_from_view(view: View, viewer: Viewer) -> PyroclastState:
    """The table as the viewer knows it, so that words and bots can use the rules and not peek.

    It has no steps, offers, deck or other hands.
    """
    founders = [*map(_founder_from, view["founders"])]
    if viewer is not None:
        founders[viewer].hand = dict(view["hand"] or {})
        founders[viewer].cards = tuple(view["cards"] or ())
    tiles = {place: Tile(**tile) for place, tile in view["tiles"].items()}
    pieces = tuple([_known_piece(**piece) for piece in view["pieces"]])
    freed = tuple(view["freed"] or ()) if view["now"]["jesting"] else None
    state = PyroclastState(
        stack=[],
        turns=view["turns"],
        last_round=view["last_round"],
        options=dict(view["options"]),
        chart=Map(tiles, view["harbours"], tuple(view["rivers"])),
        founders=founders,
        bank={good: PLENTY if count is None else count for good, count in view["bank"].items()},
        deck={},
        first=view["first"],
        turn=view["turn"],
        phase=view["phase"],
        board=_known_board(pieces, tuple(Rubble(**each) for each in view["rubble"])),
        pieces_made=view["pieces_made"],
        lava=tuple(view["lava"]),
        hotspot=view["hotspot"],
        raider=view["raider"],
        dice=(view["dice"][0], view["dice"][1]) if view["dice"] else None,
        spent=tuple(view["spent"]),
        holders=dict(view["achievements"]),
        terms_made=view["terms_made"],
        now=Turn(**with_tuples(view["now"]), freed=freed),
        fight=Fight(**with_tuples(view["fight"])) if view["fight"] else None,
    )
    costs = {name: kind["cost"] for name, kind in view["kinds"].items()}
    state.box = replace(
        state.box,
        costs={**costs, **view["munition_costs"], "card": view["card_cost"]},
        limits={name: kind["limit"] for name, kind in view["kinds"].items()},
        shepherd_price=view["shepherd_price"]["fleece"],  # With the sales so far in it.
    )
    return state


def _founder_from(seen: FounderView) -> Founder:
    return Founder(
        court=tuple(seen["court"]),
        permits=tuple(seen["permits"]),
        locked=seen["locked"],
        munitions=dict(seen["munitions"]),
        bans=tuple(seen["bans"]),
        pirate=seen["pirate"],
        wronged=seen["wronged"],
    )
