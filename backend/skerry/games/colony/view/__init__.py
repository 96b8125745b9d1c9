"""What one viewer may know, and the way back from that to a state."""

from skerry.games.colony.view.from_state import table_view, view
from skerry.games.colony.view.to_state import (
    deal_in,
    map_from_view,
    state_from_view,
    table_from_view,
)
from skerry.games.colony.view.types import (
    AnswerView,
    FounderView,
    OfferView,
    PendingView,
    TableView,
    View,
    open_offer,
)

__all__ = [
    "AnswerView",
    "FounderView",
    "OfferView",
    "PendingView",
    "TableView",
    "View",
    "deal_in",
    "map_from_view",
    "open_offer",
    "state_from_view",
    "table_from_view",
    "table_view",
    "view",
]
