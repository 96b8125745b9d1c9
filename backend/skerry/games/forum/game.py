"""Forum, as the engine sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import Any

from skerry.engine.bots import RandomBot, Sight
from skerry.engine.chance import Chance
from skerry.engine.decision import Choice, Decision
from skerry.engine.errors import require_undamaged
from skerry.engine.events import Json, Viewer
from skerry.engine.game import Game, TurnAt
from skerry.engine.options import Option, Options, SeatsOption
from skerry.engine.statistics import History
from skerry.engine.wording import Wording
from skerry.games.forum.bots.casual.appraisal import Appraisal
from skerry.games.forum.bots.casual.bot import CasualGovernor
from skerry.games.forum.bots.expert.bot import ExpertGovernor
from skerry.games.forum.bots.imagining import imagine
from skerry.games.forum.events import Event
from skerry.games.forum.model.state import ForumPlay, ForumState
from skerry.games.forum.positions.invariants import verify_table
from skerry.games.forum.positions.saved_checks import saved_faults
from skerry.games.forum.positions.start import begin_at
from skerry.games.forum.rules import (
    building,
    envoys,
    gains,
    picking,
    rounds,
    setup,
    tiles,
    time_outs,
)
from skerry.games.forum.statistics import statistics
from skerry.games.forum.story import LUCK, QUIET_EVENTS
from skerry.games.forum.view import View, view
from skerry.games.forum.wording.catalogue import catalogue
from skerry.games.forum.wording.labels import ForumWording
from skerry.games.forum.wording.names import VERBS
from skerry.games.forum.wording.narration.log import narrate
from skerry.language import N_


class Forum(Game[ForumState, View]):
    name = "forum"
    title = "Forum"
    blurb = N_("Build a Roman town in twelve rounds, and crowd the Forum with your envoys.")
    seat_counts = (2, 3, 4)
    minutes = (60, 90)
    options = (
        Option(
            "introductory",
            N_("Trajan's tasks"),
            {False: N_("Every cycle"), True: N_("Introductory")},
            default=False,
            help=N_("An introductory game has tasks in its last cycle alone."),
        ),
        SeatsOption("beginnerSeats", N_("Beginners, who start with an extra coin and citizen")),
    )
    verbs = tuple(VERBS)
    previewed = ("build", "place_envoy", "upkeep")
    idle_verbs = time_outs.IDLE_VERBS
    quiet_events = QUIET_EVENTS
    luck = LUCK
    steps = (
        setup.PlaceCranes,
        setup.DrawStarters,
        setup.PlaceStarters,
        setup.DealTiles,
        setup.HandicapCitizen,
        rounds.BeginRound,
        rounds.NextTurn,
        rounds.Upkeep,
        rounds.Score,
        picking.PickAndPass,
        tiles.UseTiles,
        tiles.UseTile,
        tiles.CitizenRow,
        tiles.FileHand,
        tiles.ReserveTile,
        tiles.GridTile,
        gains.ChooseGain,
        gains.AreaBonus,
        envoys.PlaceEnvoy,
        building.Build,
        building.BenefitOrder,
        building.Benefit,
        building.TrackBenefit,
        building.Triumph,
        building.EndTurn,
    )
    bots = MappingProxyType(
        {"random": RandomBot, "casual": CasualGovernor, "expert": ExpertGovernor}
    )
    bot_names = ("Livia", "Cato", "Flavia", "Rufus")
    state_type = ForumState

    def begin(self, seats: int, options: Options, chance: Chance) -> ForumPlay:
        return setup.begin(seats, options, chance)

    def begin_at(self, position: Mapping[str, Any], options: Options, chance: Chance) -> ForumPlay:
        return begin_at(position, options, chance)

    def is_setting_up(self, state: ForumState) -> bool:
        return state.phase == "setup"

    def first_seat(self, state: ForumState) -> int:
        return state.start

    def turn_at(self, state: ForumState) -> TurnAt | None:
        return None if state.turn is None else TurnAt(state.turn, state.turns)

    def required_choices(self, state: ForumState, decision: Decision) -> Sequence[Choice]:
        return time_outs.unpaid(super().required_choices(state, decision))

    def verify(self, state: ForumState) -> None:
        verify_table(state)
        require_undamaged(saved_faults(state))

    def view(self, state: ForumState, viewer: Viewer) -> View:
        return view(state, viewer)

    def imagine(self, sight: Sight, rng: Random) -> ForumState:
        return imagine(sight, rng, self.steps)

    def estimate(self, state: ForumState, seat: int) -> float:
        return Appraisal(state, seat).worth((state.drafts or state.colonias)[seat])

    def wording(self, view: View, viewer: Viewer, names: Sequence[str]) -> Wording:
        return ForumWording(view, viewer, names)

    def narrate(self, event: Event, view: View, viewer: Viewer) -> str:
        return narrate(event, view, viewer)

    def catalogue(self) -> Json:
        return catalogue(self.state_type.box)

    def points(self, state: ForumState) -> Sequence[float]:
        return [colonia.points for colonia in state.colonias]

    def statistics(self, history: History[ForumState], names: Sequence[str]) -> list[Json]:
        return statistics(history, names)
