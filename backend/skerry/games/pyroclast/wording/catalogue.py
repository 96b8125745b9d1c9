"""The components as the page shows them, made from seeds/pyroclast/."""

from skerry.engine.events import Json
from skerry.games.pyroclast.model.box import BOX
from skerry.games.pyroclast.model.components import (
    ACHIEVEMENTS,
    GOODS,
    KINDS,
    PIECES_DATA,
    Achievement,
    Kind,
)
from skerry.games.pyroclast.model.deck import CARDS, Card
from skerry.games.pyroclast.model.geography import CRATER, DIRECTIONS, DOCKS, ISLAND, toward
from skerry.games.pyroclast.rules.scoring import ACHIEVEMENT_QUARTERS, as_points
from skerry.games.pyroclast.wording.names import mode_text
from skerry.language import _


def catalogue() -> Json:
    return {
        "goods": list(GOODS),
        "pieces": {name: _piece(kind) for name, kind in KINDS.items()},
        "munitions": {name: _munition(each) for name, each in PIECES_DATA["munitions"].items()},
        "cards": {name: _card(card) for name, card in CARDS.items()},
        "leader_points": as_points(1),
        "card_cost": dict(BOX.costs["card"]),
        "achievements": {name: _achievement(each) for name, each in ACHIEVEMENTS.items()},
        "rivers": {
            str(way): [toward(CRATER, way, steps) for steps in (1, 2, 3, 4)] for way in DIRECTIONS
        },
        "docks": {harbour: list(ISLAND.ends[dock]) for harbour, dock in DOCKS.items()},
    }


def _piece(kind: Kind) -> Json:
    return {
        "name": _(kind.name),
        "text": _(kind.text),
        "site": kind.site,
        "cost": dict(BOX.costs[kind.id]),
        "limit": BOX.limits[kind.id],
        "points": as_points(kind.quarters),
        "cannons": kind.cannons,
        "hit_on": list(kind.hit_on),
    }


def _munition(munition: Json) -> Json:
    return {
        "name": _(munition["name"]),
        "cost": dict(munition["cost"]),
        "text": _(munition["text"]),
    }


def _achievement(achievement: Achievement) -> Json:
    return {
        "name": _(achievement.name),
        "short": _(achievement.short),
        "sprite": achievement.sprite,
        "text": _(achievement.text),
        "points": as_points(ACHIEVEMENT_QUARTERS),
    }


def _card(card: Card) -> Json:
    return {
        "name": _(card.name),
        "text": _(card.text),
        "sprite": card.sprite,
        "tags": sorted(card.tags),
        "modes": {name: {"text": mode_text(mode)} for name, mode in card.modes.items()},
    }
