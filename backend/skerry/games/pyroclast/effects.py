"""The small effects of which the cards in seeds/pyroclast/cards.json are composed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from skerry.engine.events import Json
from skerry.games.pyroclast import windfalls
from skerry.games.pyroclast.attacks import Attack
from skerry.games.pyroclast.catch import Catch, take_catch
from skerry.games.pyroclast.deck import CARDS
from skerry.games.pyroclast.geography import CRATER
from skerry.games.pyroclast.munitions import powder
from skerry.games.pyroclast.sailing import ClearHarbours
from skerry.games.pyroclast.state import (
    PyroclastPlay,
    PyroclastState,
    PyroclastStep,
    SeatStep,
    frozen,
)
from skerry.games.pyroclast.volcano import kaboom
from skerry.games.pyroclast.window import announce
from skerry.games.pyroclast.works import FreePiece, FreeRescue, FreeUpgrade

# Effects by their name in the seeds. These ask, and are given the seat and their settings.
_ASKING: Mapping[str, type[SeatStep]] = {
    "free_piece": FreePiece,
    "free_upgrade": FreeUpgrade,
    "free_rescue": FreeRescue,
    "take_goods": windfalls.TakeGoods,
    "embargo": windfalls.Embargo,
}
# These just happen, and are given the play first.
_HAPPENING: Mapping[str, Callable[..., None]] = {
    "gift": windfalls.gift,
    "herd": windfalls.herd,
    "ewe": windfalls.ewe,
    "kill_fish": windfalls.kill_fish,
    "flood": windfalls.flood,
    "kaboom": lambda play, _: kaboom(play),
    "catch": lambda play, _: play.then(Catch()),
    "own_catch": lambda play, seat: take_catch(play, [seat]),
    "clear_harbours": lambda play, _: play.then(ClearHarbours()),
    "jest": lambda play, _: play.state.note(jesting=True),
    "ship_sails_in": lambda play, _: play.state.note(ship_in=True, jumps=play.state.now.jumps + 1),
    "thieve": lambda play, seat: announce(play, Attack(seat, "thief", "shuffle", CRATER)),
    "powder": powder,
}


def _settings(effect: Json) -> Json:
    return frozen({name: value for name, value in effect.items() if name != "do"})


def can_act(state: PyroclastState, effect: Json) -> bool:
    """False if it would ask the active founder, and have nothing to offer."""
    asking = _ASKING.get(effect["do"])
    return asking is None or bool(asking(state.turn, **_settings(effect)).choices(state))


@dataclass(frozen=True)
class Effect(PyroclastStep):
    """One effect of a card, by its place among those of the mode."""

    name = "effect"
    seat: int
    card: str
    mode: str
    index: int

    def run(self, play: PyroclastPlay) -> None:
        effect = CARDS[self.card].modes[self.mode].effects[self.index]
        if effect["do"] in _ASKING:
            play.then(_ASKING[effect["do"]](self.seat, **_settings(effect)))
        else:
            _HAPPENING[effect["do"]](play, self.seat, **_settings(effect))
