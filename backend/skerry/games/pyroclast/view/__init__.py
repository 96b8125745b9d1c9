"""What one viewer may know, and the way back from that to a state."""

from skerry.games.pyroclast.view.from_state import view
from skerry.games.pyroclast.view.to_state import state_from_view
from skerry.games.pyroclast.view.types import PLENTY, FounderView, OfferView, View

__all__ = ["PLENTY", "FounderView", "OfferView", "View", "state_from_view", "view"]
