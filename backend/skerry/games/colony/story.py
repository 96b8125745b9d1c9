"""What the story of a match needs to know of Colony and its scenarios."""

from collections.abc import Iterable, Sequence

from skerry.engine.events import Json
from skerry.engine.luck import Draw, Luck
from skerry.games.colony.model.state import ColonyState
from skerry.games.island.luck import COUNTS, Stake, dice_draws, number_rolled

QUIET_EVENTS = frozenset(
    {"roll", "earn", "setup_pay", "harvest", "embargo", "end_turn", "paired_turn", "discover"}
    | {"set_aside", "discard", "raider", "pirate", "steal", "bank_trade", "trade"}
    | {"offer", "counter", "accept", "decline", "withdraw", "offer_lapsed", "answer_lapsed"}
)


def _draws(before: ColonyState, after: ColonyState, events: Sequence[Json]) -> Iterable[Draw]:
    """A roll moves no piece, but a chain may have before it, so the later state is the one."""
    if before.next_rolls:
        return ()
    stakes = (
        Stake(seat, number, goods)
        for number, tiles in after.chart.numbered.items()
        if number is not None
        for tile in tiles
        if tile not in after.raiders
        for seat, goods in after.stakes[tile].items()
    )
    return dice_draws(stakes, number_rolled(events))


LUCK = Luck(COUNTS, ("roll",), _draws)
