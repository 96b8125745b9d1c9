"""What this host can do."""

from skerry.engine.events import Json
from skerry.engine.game import GAMES, find_game
from skerry.host.advice import find_expert
from skerry.host.chat import PHRASES
from skerry.language import _, languages
from skerry.web.routing import Route, Who
from skerry.web.schemas.replies.games import CatalogueSchema, GamesSchema, LanguagesSchema
from skerry.web.schemas.replies.log import PhrasesSchema


@Route("GET", "/api/games", Who.ANYONE, reply=GamesSchema())
def list_games() -> Json:
    """The games, with their seat counts, options and bot levels."""
    games = [
        {
            "id": game.name,
            "title": game.title,
            "blurb": _(game.blurb),
            "seats": game.seat_counts,
            "minutes": dict(zip(("least", "most"), game.minutes, strict=True)),
            "options": [
                {
                    "name": option.name,
                    "kind": option.kind,
                    "label": _(option.label),
                    "help": _(option.help),
                    "default": option.default,
                    "values": [
                        {"id": value, "label": _(label)} for value, label in option.values.items()
                    ],
                }
                for option in game.options
            ],
            "roles": {
                str(count): [
                    role and {"team": role.team, "name": _(role.name)} for role in game.roles(count)
                ]
                for count in game.seat_counts
            },
            "bot_levels": list(game.bots),
            "has_expert": find_expert(game) is not None,
            "has_guide": game.lesson() is not None,
            "positions": game.position_names(),
        }
        for game in GAMES.values()
    ]
    return {"games": games}


@Route("GET", "/api/games/{game}/catalogue", Who.ANYONE, reply=CatalogueSchema())
def catalogue(game: str) -> Json:
    """The names, costs and texts of a game's components."""
    return {"catalogue": find_game(game).catalogue()}


@Route("GET", "/api/languages", Who.ANYONE, reply=LanguagesSchema())
def list_languages() -> Json:
    """The languages that `Accept-Language` can ask for, each named in itself."""
    return {
        "languages": [
            {"id": tag, "name": each.name, "model_translated": each.is_model_translated}
            for tag, each in languages().items()
        ]
    }


@Route("GET", "/api/phrases", Who.ANYONE, reply=PhrasesSchema())
def list_phrases() -> Json:
    """The chat's ready-made phrases."""
    return {"phrases": [{"id": phrase, "text": _(text)} for phrase, text in PHRASES.items()]}


@Route("GET", "/api/openapi.json", Who.ANYONE, reply="application/json")
def describe_api() -> Json:
    """This document."""
    from skerry.web.openapi import document  # apispec is slow to import, and seldom needed.

    return document()
