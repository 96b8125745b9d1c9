"""Reunion, as the engine sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from types import MappingProxyType
from typing import Any

from skerry.engine.bots import Sight
from skerry.engine.chance import Chance
from skerry.engine.events import Json, Viewer
from skerry.engine.game import Role
from skerry.engine.options import Option, Options
from skerry.engine.phrases import Voice
from skerry.engine.wording import Wording
from skerry.games.colony.bots.imagining import imagine
from skerry.games.colony.bots.random import RandomFounder
from skerry.games.colony.game import CARD_TIMING, DICE_DECK, FRIENDLY_RAIDER, Colony, ColonyBase
from skerry.games.colony.view import map_from_view
from skerry.games.colony.wording.catalogue import catalogue
from skerry.games.reunion.bots.casual.bot import CasualSeafarer
from skerry.games.reunion.bots.estimate import estimate
from skerry.games.reunion.bots.expert.bot import ExpertSeafarer
from skerry.games.reunion.events import Event
from skerry.games.reunion.model.components import (
    BOX,
    FACES,
    HOME_NAMES,
    HOMES,
    PERSONAL_TARGET,
    SAFE_TEAM_HAND,
    SEAT_COUNTS,
    TEAM_TARGET,
)
from skerry.games.reunion.model.map import SeaMap
from skerry.games.reunion.model.state import ReunionPlay, ReunionState
from skerry.games.reunion.positions import invariants
from skerry.games.reunion.positions.start import begin_at
from skerry.games.reunion.rules import setup
from skerry.games.reunion.rules.discovery import Discover, Reward
from skerry.games.reunion.rules.gold import Gold
from skerry.games.reunion.rules.map_maker import PLAN, ReunionMapMaker
from skerry.games.reunion.rules.scenario import Seafaring
from skerry.games.reunion.rules.union import Arrive
from skerry.games.reunion.view import View, as_table, state_from_view, view
from skerry.games.reunion.wording.labels import ReunionWording
from skerry.games.reunion.wording.names import VERBS
from skerry.games.reunion.wording.narration import narrate
from skerry.games.reunion.wording.places import SeaPlaces
from skerry.language import N_

# Bound here, not in the class, because the scenario's rules are written against the state.
ReunionState.scenario = Seafaring()


class Reunion(ColonyBase[ReunionState, View]):
    name = "reunion"
    title = "Reunion"
    blurb = N_(
        "Colony in teams of two. Sail from opposite shores, lift the fog and find your partner."
    )
    seat_counts = SEAT_COUNTS
    minutes = (45, 90)
    options = (
        Option(
            "shuffleHarbours",
            N_("Harbours"),
            {False: N_("As charted"), True: N_("Shuffled")},
            False,
        ),
        Option(
            "discoveryReward",
            N_("Finding land"),
            {False: N_("Pays nothing"), True: N_("Pays a good")},
            False,
        ),
        replace(CARD_TIMING, default="beforeOrAfterRoll"),  # R62
        DICE_DECK,
        FRIENDLY_RAIDER,
    )
    verbs = tuple(VERBS)
    previewed = (*Colony.previewed, "build_ship", "move_ship")
    steps = (*Colony.steps, Discover, Reward, Gold, Arrive)
    bots = MappingProxyType(
        {"random": RandomFounder, "casual": CasualSeafarer, "expert": ExpertSeafarer}
    )
    bot_names = (*Colony.bot_names, "Hattie", "Ivo")
    state_type = ReunionState

    def roles(self, seats: int) -> Sequence[Role]:
        """R2, R3."""
        return [Role(team, HOME_NAMES[home]) for home in HOMES for team in range(seats // 2)]

    def begin(self, seats: int, options: Options, chance: Chance) -> ReunionPlay:
        return setup.begin(seats, options, chance)

    def begin_at(
        self, position: Mapping[str, Any], options: Options, chance: Chance
    ) -> ReunionPlay:
        return begin_at(position, options, chance)

    def map_maker(self, seats: int) -> ReunionMapMaker:
        return ReunionMapMaker(PLAN)

    def verify(self, state: ReunionState) -> None:
        invariants.verify(state)

    def view(self, state: ReunionState, viewer: Viewer) -> View:
        return view(state, viewer)

    def imagine(self, sight: Sight, rng: Random) -> ReunionState:
        return imagine(state_from_view(sight.view, sight.seat), sight, self.steps, rng)

    def estimate(self, state: ReunionState, seat: int) -> float:
        return estimate(state, seat)

    def wording(self, view: View, viewer: Viewer, names: Sequence[str]) -> Wording:
        return ReunionWording(view, viewer, names)

    def narrate(self, event: Event, view: View, viewer: Viewer) -> str:
        return narrate(event, SeaPlaces(map_from_view(as_table(view), SeaMap)), Voice(viewer))

    def catalogue(self) -> Json:
        shown = catalogue(BOX, FACES)
        shown["points"] |= {"outpost": 1, "union": 1}
        shown["limits"]["team_hand"] = SAFE_TEAM_HAND
        return shown | {"targets": {"alone": PERSONAL_TARGET, "team": TEAM_TARGET}}

    def milestones(self, state: ReunionState) -> Mapping[str, bool]:
        return {**super().milestones(state), "union": any(state.unions)}
