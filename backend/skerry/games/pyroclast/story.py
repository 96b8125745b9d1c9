"""What the story of a match needs to know of Pyroclast."""

from collections.abc import Iterable, Sequence

from skerry.engine.events import Json
from skerry.engine.luck import Draw, Luck
from skerry.games.island.luck import COUNTS, Stake, dice_draws, number_rolled
from skerry.games.pyroclast.model.components import KINDS
from skerry.games.pyroclast.model.geography import CRATER
from skerry.games.pyroclast.model.map import KABOOMS
from skerry.games.pyroclast.model.state import PyroclastState

QUIET_EVENTS = frozenset(
    {"roll", "earn", "late_claims", "gain", "setup_pay", "catch", "release", "food_aid"}
    | {"discard", "raider", "seize", "embargo", "exchange", "panic", "stay_calm", "permits"}
    | {"offer", "decline", "withdraw", "offer_lapsed", "sail", "buy_card", "end_turn"}
)


def _draws(before: PyroclastState, after: PyroclastState, events: Sequence[Json]) -> Iterable[Draw]:
    """Sites count as they stood when the dice fell, so before any lava that the roll set off."""
    if before.next_rolls:
        return ()
    rolled = number_rolled(events)
    state = before if rolled in KABOOMS else after
    stakes = (
        Stake(piece.seat, number, KINDS[piece.kind].earns)
        for number in range(2, 13)
        for tile in ([CRATER] if number in KABOOMS else state.chart.numbered(number))
        if tile != state.raider or tile == CRATER  # An eruption drives the raider off.
        for piece in state.board.settlements_on(tile)
    )
    return dice_draws(stakes, rolled)


LUCK = Luck(COUNTS, ("roll",), _draws)
