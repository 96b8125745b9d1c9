"""The API's routes. Importing a module here declares its routes."""

from skerry.web.routes import (
    about,
    afterwards,
    arranging,
    clock,
    league,
    lobby,
    maps,
    play,
    practice,
    seats,
    storage,
    tunnel,
)
from skerry.web.routing import api

__all__ = [
    "about",
    "afterwards",
    "api",
    "arranging",
    "clock",
    "league",
    "lobby",
    "maps",
    "play",
    "practice",
    "seats",
    "storage",
    "tunnel",
]
