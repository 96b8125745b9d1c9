"""Pyroclast, as the engine sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import Any

from skerry.engine.bots import Sight
from skerry.engine.chance import Chance
from skerry.engine.decision import Choice, Decision
from skerry.engine.errors import require_undamaged
from skerry.engine.events import Json, Viewer
from skerry.engine.game import Game, TurnAt
from skerry.engine.options import Option, Options
from skerry.engine.statistics import History
from skerry.engine.wording import Wording
from skerry.games.pyroclast.bots.casual.bot import CasualIslander
from skerry.games.pyroclast.bots.estimate import estimate
from skerry.games.pyroclast.bots.expert.bot import ExpertIslander
from skerry.games.pyroclast.bots.imagining import imagine
from skerry.games.pyroclast.bots.random import RandomIslander
from skerry.games.pyroclast.events import Event
from skerry.games.pyroclast.model.state import NO_LIMIT, TARGETS, PyroclastPlay, PyroclastState
from skerry.games.pyroclast.positions.invariants import verify_table
from skerry.games.pyroclast.positions.saved_checks import saved_faults
from skerry.games.pyroclast.positions.start import begin_at
from skerry.games.pyroclast.rules import scoring
from skerry.games.pyroclast.rules.building.buying import BUILD_VERBS
from skerry.games.pyroclast.rules.cards import (
    effects,
    free_builds,
    goods_effects,
    playing,
    reactions,
)
from skerry.games.pyroclast.rules.roll import harvest, seven, volcano
from skerry.games.pyroclast.rules.sea import crews, fishing, sailing
from skerry.games.pyroclast.rules.turn import phases, setup, time_outs, vote
from skerry.games.pyroclast.rules.turn.map_maker import PLAN, PyroclastMapMaker
from skerry.games.pyroclast.rules.war import attacks, fight, kegs, volleys
from skerry.games.pyroclast.statistics import statistics
from skerry.games.pyroclast.story import LUCK, QUIET_EVENTS
from skerry.games.pyroclast.view import View, view
from skerry.games.pyroclast.wording.catalogue import catalogue
from skerry.games.pyroclast.wording.labels import PyroclastWording
from skerry.games.pyroclast.wording.names import in_quarters
from skerry.games.pyroclast.wording.narration import narrate
from skerry.games.pyroclast.wording.verbs import VERBS
from skerry.language import N_


def _switch(name: str, label: str, does: str, *, default: bool) -> Option:
    return Option(name, label, {True: N_("On"), False: N_("Off")}, default, does)


class Pyroclast(Game[PyroclastState, View]):
    name = "pyroclast"
    title = "Pyroclast"
    blurb = N_(
        "A big island with a live volcano. Raise forts, launch fleets, open fire or turn pirate."
    )
    seat_counts = (2, 3, 4, 5, 6)
    minutes = (90, 150)
    options = (
        Option(
            "target",
            N_("Points to win"),
            {n: N_("16 (practice)") if n == 16 else str(n) for n in TARGETS},
            default=21,
        ),
        Option(
            "roundLimit",
            N_("Round limit"),
            {40: "40", 60: "60", 100: "100", 150: "150", NO_LIMIT: N_("Off")},
            default=100,
        ),
        Option(
            "layout",
            N_("Layout"),
            {
                "suggested": N_("Suggested"),
                "shuffled": N_("Shuffled"),
                "reference": N_("Reference"),
            },
            default="suggested",
            help=N_("Suggested deals a fair island, Shuffled any, and Reference always the same."),
        ),
        _switch(
            "rivers",
            N_("Rivers"),
            N_("Vessels can sail inland, and only a Bridge crosses."),
            default=False,
        ),
        _switch(
            "jumpStart",
            N_("Jump Start"),
            N_("Everyone begins with a City for their second Village, a Sloop and five cards."),
            default=True,
        ),
        _switch(
            "tradePacts",
            N_("Trade Pacts"),
            N_("Offers may hold pieces, cards, leaders and munitions."),
            default=True,
        ),
        _switch(
            "bankPanic",
            N_("Bank Panic"),
            N_("A founder whom the bank cannot pay may bring on a seven."),
            default=True,
        ),
        _switch(
            "dryBridges",
            N_("Dry Bridges"),
            N_("A Bridge may also stand inland, where there is no river."),
            default=False,
        ),
    )
    verbs = tuple(VERBS)
    previewed = frozenset(
        {*BUILD_VERBS, "scuttle", "feed", "rescue", "done", "steer"}
        | {"turn_pirate", "plant", "board", "pass", "capture", "raze"}
    )
    idle_verbs = time_outs.IDLE_VERBS
    pass_verbs = ("pass", "hold_fire", "stand_down", "raze", "done", "let_flow")  # P156
    quiet_events = QUIET_EVENTS
    luck = LUCK
    steps = (
        *(setup.BeginPlacing, setup.SetupSettlement, setup.SetupLink, setup.BonusSloop),
        *(phases.BeginTurn, phases.Opening, phases.ActionPhase, phases.Review, phases.EndTurn),
        *(harvest.Panic, harvest.LateClaims, seven.Discards, seven.SevenRaid, fishing.Catch),
        *(volcano.Shepherd, sailing.ClearHarbours, volcano.Flow, volcano.CraterPays),
        *(effects.Effect, playing.Surprise),
        *(free_builds.FreePiece, free_builds.FreeUpgrade, free_builds.FreeRescue),
        *(goods_effects.TakeGoods, goods_effects.Embargo, crews.Upkeep, vote.Vote),
        *(reactions.Announce, attacks.Attack, reactions.ReactionWindow, reactions.ReactionRaid),
        *(fight.Volley, fight.Melee, volleys.Capture, kegs.Vent, kegs.KegRaid),
    )
    bots = MappingProxyType(
        {"random": RandomIslander, "casual": CasualIslander, "expert": ExpertIslander}
    )
    bot_names = ("Agnes", "Bram", "Dot", "Eli", "Fern", "Gus")
    state_type = PyroclastState

    def begin(self, seats: int, options: Options, chance: Chance) -> PyroclastPlay:
        return setup.begin(seats, options, chance)

    def begin_at(
        self, position: Mapping[str, Any], options: Options, chance: Chance
    ) -> PyroclastPlay:
        return begin_at(position, options, chance)

    def map_maker(self, seats: int) -> PyroclastMapMaker:
        return PyroclastMapMaker(PLAN)

    def is_setting_up(self, state: PyroclastState) -> bool:
        return state.phase == "setup"

    def first_seat(self, state: PyroclastState) -> int:
        return state.first

    def turn_at(self, state: PyroclastState) -> TurnAt:
        return time_outs.turn_at(state)

    def required_choices(self, state: PyroclastState, decision: Decision) -> Sequence[Choice]:
        return time_outs.least_of(state, decision) or super().required_choices(state, decision)

    def milestones(self, state: PyroclastState) -> Mapping[str, bool]:
        reached = state.result is not None and state.result.scores[state.turn] >= state.target
        winners = state.result.winners if state.result else ()
        return {
            "points": reached,
            "round_limit": not reached,
            "lava": bool(state.lava),
            "shots": state.shots_fired > 0,
            "piracy": any(founder.pirate for founder in state.founders),
            "pirate_won": any(state.founders[seat].pirate for seat in winners),
        }

    def upgrade(self, state: PyroclastState) -> None:
        state.options = self.with_defaults(state.options)
        if state.now.jesting and state.now.freed is None:  # Saved when a Jester freed every card.
            state.note(freed=state.active.cards)

    def verify(self, state: PyroclastState) -> None:
        verify_table(state)
        require_undamaged(saved_faults(state))

    def view(self, state: PyroclastState, viewer: Viewer) -> View:
        return view(state, viewer)

    def imagine(self, sight: Sight, rng: Random) -> PyroclastState:
        return imagine(sight, rng, self.steps)

    def estimate(self, state: PyroclastState, seat: int) -> float:
        return estimate(state, seat)

    def wording(self, view: View, viewer: Viewer, names: Sequence[str]) -> Wording:
        return PyroclastWording(view, viewer, names)

    def narrate(self, event: Event, view: View, viewer: Viewer) -> str:
        return narrate(event, view, viewer)

    def catalogue(self) -> Json:
        return catalogue()

    def points(self, state: PyroclastState) -> Sequence[float]:
        return [scoring.points(state, seat) for seat in range(state.seats)]

    def written_points(self, points: float) -> str:
        return in_quarters(points)

    def statistics(self, history: History[PyroclastState], names: Sequence[str]) -> list[Json]:
        return statistics(history, names)
