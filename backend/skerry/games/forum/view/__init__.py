"""What one viewer may know, and the way back from that to a state."""

from skerry.games.forum.view.from_state import view
from skerry.games.forum.view.to_state import state_from_view
from skerry.games.forum.view.types import ColoniaView, Own, PickView, UpkeepChoice, View

__all__ = ["ColoniaView", "Own", "PickView", "UpkeepChoice", "View", "state_from_view", "view"]
