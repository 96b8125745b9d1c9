"""The one way back from a view to a state."""

from functools import lru_cache
from typing import Any, TypeVar, cast

from skerry.engine.events import Viewer
from skerry.games.colony.model.map import Map, Tile
from skerry.games.colony.model.state import ColonyState, Founder
from skerry.games.colony.view.types import (
    TableView,
)

AnyMap = TypeVar("AnyMap", bound=Map)


def state_from_view(view: TableView, viewer: Viewer) -> ColonyState:
    """The table as far as the viewer sees it, so that wording and bots can ask the rules.

    The deck and rivals' hands and cards are empty. No step is pending and no offer is open.
    """
    state = ColonyState(chart=map_from_view(view, Map), **table_from_view(view))
    deal_in(state, view, viewer)
    return state


def table_from_view(view: TableView) -> dict[str, Any]:
    """The public fields that Colony's state shares with a scenario's."""
    return {
        "stack": [],
        "options": dict(view["options"]),
        "raiders": tuple(view["raiders"]),
        "founders": [
            Founder(
                list(each["settlements"]),
                list(each["cities"]),
                list(each["roads"]),
                patrols=each["patrols"],
                route=each["route"],
            )
            for each in view["founders"]
        ],
        "bank": dict(view["bank"]),
        "deck": {},
        "turn": view["turn"],
        "turns": view["turns"],
        "last_round": view["last_round"],
        "last_stir": view["last_stir"],
        "paired_with": view["paired_with"],
        "card_window": view["card_window"],
        "phase": view["phase"],
        "longest_route": view["longest_route"],
        "largest_patrol": view["largest_patrol"],
        "new_cards": view["new_cards"],
        "card_played": view["card_played"],
    }


def deal_in(state: ColonyState, view: TableView, viewer: Viewer) -> None:
    """Gives the viewer the goods and cards that they may use, an ally's among them."""
    if viewer is not None:
        state.hand(viewer).update(view["hand"] or {})
        state.founders[viewer].cards += view["cards"] or []


def map_from_view(view: TableView, kind: type[AnyMap]) -> AnyMap:
    tiles = tuple([(place, tile["kind"], tile["number"]) for place, tile in view["tiles"].items()])
    made = _map(kind, tiles, tuple(view["harbours"].items()))  # type: ignore[arg-type]
    return cast(AnyMap, made)


@lru_cache(maxsize=32)
def _map(
    kind: type[Map],
    tiles: tuple[tuple[str, str, int | None], ...],
    harbours: tuple[tuple[str, str], ...],
) -> Map:
    """Kept, since a map seldom changes and much is worked out from it."""
    return kind({place: Tile(terrain, number) for place, terrain, number in tiles}, dict(harbours))
