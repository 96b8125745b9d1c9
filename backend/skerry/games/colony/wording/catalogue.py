"""The components and the rules' figures, for the page to show."""

from skerry.engine.events import Json
from skerry.games.colony.model.box import Box, IslandBox
from skerry.games.colony.model.components import BANK_RATE, FACES, GENERAL_RATE, SPECIAL_RATE
from skerry.games.colony.model.state import AWARD_POINTS, CITY_POINTS, SAFE_HAND
from skerry.games.colony.rules.raider import SPARED_POINTS
from skerry.games.colony.rules.scoring import FEWEST_PATROLS, IDLE_ROUNDS, SHORTEST_ROUTE
from skerry.games.island.goods import total
from skerry.language import _

_WORDS = ("name", "text", "known_as")


def catalogue(box: Box, reprints: Json | None = None) -> Json:
    """A scenario's `reprints` add to Colony's faces, or replace parts of them."""

    def face(kind: str, name: str) -> Json:
        printed: Json = FACES[kind].get(name, {}) | (
            reprints[kind].get(name, {}) if reprints else {}
        )
        return printed | {key: _(printed[key]) for key in _WORDS if key in printed}

    pieces = sorted(box.supply, key=lambda piece: total(box.costs[piece]))
    supply = {**box.supply, "card": total(box.deck)}
    return {
        "purchases": [
            {"id": thing, **face("purchases", thing), "supply": supply[thing]}
            for thing in (*pieces, "card")
        ],
        "cards": {
            card: {"passive": False, **face("cards", card), "count": count}
            for card, count in box.deck.items()
        },
        "points": {"settlement": 1, "city": CITY_POINTS, "charter": 1},
        "awards": {
            "longest_route": {"points": AWARD_POINTS, "least": SHORTEST_ROUTE},
            "largest_patrol": {"points": AWARD_POINTS, "least": FEWEST_PATROLS},
        },
        "rates": {"bank": BANK_RATE, "general": GENERAL_RATE, "special": SPECIAL_RATE},
        "limits": {"hand": SAFE_HAND, "spared_points": SPARED_POINTS, "idle_rounds": IDLE_ROUNDS},
    }


def differences(box: IslandBox) -> Json:
    """The parts of the catalogue that this box replaces, and the `seats` at which it does."""
    whole = catalogue(box)
    return {
        "seats": list(box.seat_counts),
        "stock": box.stock,
        "pair_gap": box.pair_gap,
        "purchases": whole["purchases"],
        "cards": whole["cards"],
    }
