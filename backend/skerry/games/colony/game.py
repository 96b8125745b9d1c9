"""Colony, as the engine sees it."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from types import MappingProxyType
from typing import Any

from skerry.engine.bots import Sight
from skerry.engine.chance import Chance
from skerry.engine.events import Json, Viewer
from skerry.engine.game import Game, TurnAt, V
from skerry.engine.options import Option, Options
from skerry.engine.phrases import Voice
from skerry.engine.statistics import History
from skerry.engine.wording import Wording
from skerry.games.colony.bots.casual.bot import CasualFounder
from skerry.games.colony.bots.estimate import estimate
from skerry.games.colony.bots.expert.bot import ExpertFounder
from skerry.games.colony.bots.imagining import imagine
from skerry.games.colony.bots.random import RandomFounder
from skerry.games.colony.events import Event
from skerry.games.colony.model.box import BOX, LARGE_BOX, SEAT_COUNTS, box_for
from skerry.games.colony.model.map import Map, plan_of
from skerry.games.colony.model.state import AnyColonyState, ColonyPlay, ColonyState
from skerry.games.colony.positions import invariants
from skerry.games.colony.positions.start import begin_at
from skerry.games.colony.rules import cards, raider, scoring, setup, turn
from skerry.games.colony.rules.map_maker import ColonyMapMaker
from skerry.games.colony.statistics import statistics
from skerry.games.colony.story import LUCK, QUIET_EVENTS
from skerry.games.colony.view import View, map_from_view, state_from_view, view
from skerry.games.colony.wording.catalogue import catalogue, differences
from skerry.games.colony.wording.labels import ColonyWording
from skerry.games.colony.wording.names import VERBS
from skerry.games.colony.wording.narration import narrate
from skerry.games.colony.wording.places import Places
from skerry.language import N_

CARD_TIMING = Option(
    "cardTiming",
    N_("Play cards"),
    {"beforeRoll": N_("Before the roll"), "beforeOrAfterRoll": N_("Before or after")},
    default="beforeRoll",
)
POINTS_TO_WIN = Option(
    "pointsToWin", N_("Points to win"), {points: str(points) for points in range(5, 16)}, default=10
)
DICE_DECK = Option(
    "diceDeck",
    N_("Rolls"),
    {False: N_("Two dice"), True: N_("36-card deck")},
    default=False,
    help=N_("The deck deals every roll once in 36 turns, which evens out luck."),
)
FRIENDLY_RAIDER = Option(
    "friendlyRaider",
    N_("The cat"),
    {False: N_("Robs anyone"), True: N_("Spares the poor")},
    default=False,
    help=N_("The poor are founders who show 2 points or fewer."),
)
LAYOUT = Option(
    "layout",
    N_("Layout"),
    {"shuffled": N_("Shuffled"), "balanced": N_("Balanced")},
    default="shuffled",
    help=N_("Balanced spreads goods and numbers evenly."),
)


class ColonyBase(Game[AnyColonyState, V]):
    """What Colony shares with its scenarios."""

    idle_verbs = ("roll", "end_turn")
    quiet_events = QUIET_EVENTS
    luck = LUCK

    def is_setting_up(self, state: AnyColonyState) -> bool:
        return state.phase == "setup"

    def first_seat(self, state: AnyColonyState) -> int:
        return state.turn

    def turn_at(self, state: AnyColonyState) -> TurnAt:
        to_place = sum(isinstance(step, setup.BeginPlacing) for step in state.stack)
        return TurnAt(state.turn, state.turns - to_place)

    def upgrade(self, state: AnyColonyState) -> None:
        state.options = self.with_defaults(state.options)

    def points(self, state: AnyColonyState) -> Sequence[float]:
        own = partial(scoring.points, state)
        return [state.deadlock_score(seat, own) for seat in range(state.seats)]

    def statistics(self, history: History[AnyColonyState], names: Sequence[str]) -> list[Json]:
        return statistics(history, names)

    def milestones(self, state: AnyColonyState) -> Mapping[str, bool]:
        """How it ended. Either way, the turn has not passed on (C42, C50)."""
        won = state.wins(state.turn, partial(scoring.points, state))
        return {"points": won, "deadlock": not won}


class Colony(ColonyBase[ColonyState, View]):
    name = "colony"
    title = "Colony"
    blurb = N_("Settle one island, earn goods and trade them. Ten points wins. Mind the cat.")
    seat_counts = SEAT_COUNTS
    minutes = (45, 75)
    options = (CARD_TIMING, POINTS_TO_WIN, DICE_DECK, FRIENDLY_RAIDER, LAYOUT)
    verbs = tuple(VERBS)
    previewed = ("build_road", "build_settlement", "build_city", "play_card")
    steps = (
        setup.BeginPlacing,
        setup.SetupSettlement,
        setup.SetupRoad,
        turn.BeginTurn,
        turn.Opening,
        turn.ActionPhase,
        scoring.Review,
        scoring.RecheckRoute,
        raider.Discards,
        raider.MoveRaider,
        raider.Steal,
        cards.RoadCrew,
        cards.Harvest,
        cards.Embargo,
    )
    bots = MappingProxyType(
        {"random": RandomFounder, "casual": CasualFounder, "expert": ExpertFounder}
    )
    bot_names = ("Agnes", "Bram", "Dot", "Eli", "Fern", "Gus")
    state_type = ColonyState

    def begin(self, seats: int, options: Options, chance: Chance) -> ColonyPlay:
        return setup.begin(seats, options, chance)

    def begin_at(self, position: Mapping[str, Any], options: Options, chance: Chance) -> ColonyPlay:
        return begin_at(position, options, chance)

    def map_maker(self, seats: int) -> ColonyMapMaker:
        return ColonyMapMaker(plan_of(box_for(seats)))

    def verify(self, state: ColonyState) -> None:
        invariants.verify(state)

    def view(self, state: ColonyState, viewer: Viewer) -> View:
        return view(state, viewer)

    def imagine(self, sight: Sight, rng: Random) -> ColonyState:
        return imagine(state_from_view(sight.view, sight.seat), sight, self.steps, rng)

    def estimate(self, state: ColonyState, seat: int) -> float:
        return estimate(state, seat)

    def wording(self, view: View, viewer: Viewer, names: Sequence[str]) -> Wording:
        return ColonyWording(view, viewer, names)

    def narrate(self, event: Event, view: View, viewer: Viewer) -> str:
        return narrate(event, Places(map_from_view(view, Map)), Voice(viewer))

    def catalogue(self) -> Json:
        return catalogue(BOX) | {"large": differences(LARGE_BOX)}
