"""What one viewer may know beyond Colony's view (R58-R60)."""

from skerry.engine.events import Viewer
from skerry.games.colony import view as colony
from skerry.games.reunion.model.components import HOMES, REGIONS, TEAM_TARGET
from skerry.games.reunion.model.state import ReunionState
from skerry.games.reunion.view.types import SeafarerView, View


def view(state: ReunionState, viewer: Viewer) -> View:
    table = colony.table_view(state, viewer)
    return {
        **table,
        "founders": [
            _seafarer(state, viewer, seat, founder)
            for seat, founder in enumerate(table["founders"])
        ],
        "team_target": TEAM_TARGET,
        "teams": [
            {"seats": list(state.team(team)), "union": corner}
            for team, corner in enumerate(state.unions)
        ],
        "homes": {home: list(REGIONS[home]) for home in HOMES},
        "pirate": state.pirate,
        "closed_harbours": [edge for edge in state.pirated_edges if edge in state.chart.harbours],
        "undiscovered": {
            "tiles": dict(state.chart.tiles_left),
            "numbers": list(state.chart.numbers_left),
        },
        "new_ships": list(state.new_ships),
        "ship_moved": state.ship_moved,
    }


def _seafarer(
    state: ReunionState, viewer: Viewer, seat: int, founder: colony.FounderView
) -> SeafarerView:
    # Allies share their cards, but a Charter stays its buyer's point (R48).
    if viewer in state.allies(seat):
        founder["charters"] = state.founders[seat].cards.count("charter")
    return {
        **founder,
        "team": seat % state.teams,
        "home": HOMES[state.home(seat)],
        "ships": list(state.ships[seat]),
        "island_point": bool(state.outposts(seat)),
    }
