"""The fields of a view. The page's types are written from them."""

from typing import TypedDict, cast

from skerry.games.colony import view as colony


class SeafarerView(colony.FounderView):
    team: int
    home: str
    ships: list[str]
    island_point: bool


class TeamView(TypedDict):
    seats: list[int]
    union: str | None


class UndiscoveredView(TypedDict):
    tiles: dict[str, int]
    numbers: list[int]


class View(colony.TableView):
    founders: list[SeafarerView]  # type: ignore[misc]
    team_target: int
    teams: list[TeamView]
    homes: dict[str, list[str]]
    pirate: str | None
    closed_harbours: list[str]
    undiscovered: UndiscoveredView
    new_ships: list[str]
    ship_moved: bool


def as_table(view: View) -> colony.TableView:
    """The same view, for Colony's code. Only the type of its list of founders differs."""
    return cast(colony.TableView, view)
