"""What one viewer may know, and the way back from that to a state."""

from skerry.games.reunion.view.from_state import view
from skerry.games.reunion.view.to_state import state_from_view
from skerry.games.reunion.view.types import View, as_table

__all__ = ["View", "as_table", "state_from_view", "view"]
