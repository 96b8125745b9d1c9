"""The casual diver."""

from skerry.engine.bots import Bot, Sight
from skerry.engine.decision import Move
from skerry.games.pearls.state import BED_BONUS, DEPTHS


class CasualDiver(Bot):
    def choose(self, sight: Sight) -> Move:
        bed: int = sight.view["bed"]

        def worth(depth: int) -> int:
            return (6 - depth) * (depth + BED_BONUS * (depth == bed))

        return Move("dive", {"depth": max(DEPTHS, key=worth)})
