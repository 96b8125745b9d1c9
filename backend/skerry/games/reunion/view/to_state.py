"""The one way back from a view to a state."""

from skerry.engine.events import Viewer
from skerry.games.colony import view as colony
from skerry.games.reunion.model.map import SeaMap
from skerry.games.reunion.model.state import ReunionState
from skerry.games.reunion.view.types import View, as_table


def state_from_view(view: View, viewer: Viewer) -> ReunionState:
    """As Colony's: what the viewer cannot see is empty, and nothing is pending."""
    table = as_table(view)
    state = ReunionState(
        chart=colony.map_from_view(table, SeaMap),
        ships=[list(founder["ships"]) for founder in view["founders"]],
        unions=tuple(team["union"] for team in view["teams"]),
        pirate=view["pirate"],
        new_ships=tuple(view["new_ships"]),
        ship_moved=view["ship_moved"],
        **colony.table_from_view(table),
    )
    colony.deal_in(state, table, viewer)
    return state
