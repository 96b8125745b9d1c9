"""Pearls, as the engine sees it."""

from collections.abc import Sequence
from random import Random
from types import MappingProxyType
from typing import cast

from skerry.engine.bots import RandomBot, Sight
from skerry.engine.chance import Chance
from skerry.engine.errors import require_undamaged
from skerry.engine.events import Json, Viewer
from skerry.engine.game import Game
from skerry.engine.options import Options
from skerry.engine.statistics import History
from skerry.engine.steps import Play
from skerry.engine.wording import Wording
from skerry.games.pearls import rules
from skerry.games.pearls.bots import CasualDiver, imagine
from skerry.games.pearls.events import Event
from skerry.games.pearls.model import ROUNDS, PearlsState
from skerry.games.pearls.positions import saved_faults
from skerry.games.pearls.statistics import statistics
from skerry.games.pearls.view import View, view
from skerry.games.pearls.wording import PearlsWording, narrate
from skerry.language import N_


class Pearls(Game[PearlsState, View]):
    name = "pearls"
    title = "Pearls"
    blurb = N_("Dive as deep as you dare, and bring up the most.")
    seat_counts = (2, 3, 4)
    minutes = (5, 10)
    options = (ROUNDS,)
    verbs = ("dive",)
    steps = (rules.NextTurn, rules.Dive)
    bots = MappingProxyType({"random": RandomBot, "casual": CasualDiver})
    bot_names = ("Otter", "Seal", "Tern", "Ray")
    state_type = PearlsState

    def begin(self, seats: int, options: Options, chance: Chance) -> Play[PearlsState]:
        return rules.begin(seats, cast(int, options["rounds"]), chance)

    def first_seat(self, state: PearlsState) -> int:
        return 0

    def verify(self, state: PearlsState) -> None:
        require_undamaged(saved_faults(state))

    def view(self, state: PearlsState, viewer: Viewer) -> View:
        return view(state, viewer)

    def imagine(self, sight: Sight, rng: Random) -> PearlsState:
        return imagine(sight, rng)

    def estimate(self, state: PearlsState, seat: int) -> float:
        return state.scores[seat]

    def wording(self, view: View, viewer: Viewer, names: Sequence[str]) -> Wording:
        return PearlsWording(view, names)

    def narrate(self, event: Event, view: View, viewer: Viewer) -> str:
        return narrate(event, viewer)

    def statistics(self, history: History[PearlsState], names: Sequence[str]) -> list[Json]:
        return statistics(history, names)
