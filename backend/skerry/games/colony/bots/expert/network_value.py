"""What the network makes of a founder's holding."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from math import comb, log
from operator import add

from skerry.games.colony.bots.expert import features
from skerry.games.colony.bots.expert.estate import EstateValuer
from skerry.games.colony.bots.expert.features import HeldCards
from skerry.games.colony.bots.expert.network import Network, Numbers, squashed
from skerry.games.colony.bots.expert.rivals import Rivals, Stands
from skerry.games.colony.bots.expert.scene import Holding, Pieces
from skerry.games.colony.bots.hands import Hand

LOG_ODDS_A_POINT = 0.6
"""About how much one point raises them, which puts the network's answer in points."""
_UNLIKELY = 0.01
"""A draw of cards that is rarer than this is left out."""
_DOUBT = 1e-5
"""No draw of cards is taken to settle the game more surely than this allows."""


class NetworkValuer:
    def __init__(self, valuer: EstateValuer) -> None:
        self._valuer, self._network = valuer, valuer.scene.network
        self._of_rivals: dict[Stands, Numbers] = {}
        self._of_tables: dict[tuple[Pieces, int], tuple[Numbers, int]] = {}
        self._of_cards: dict[HeldCards, Numbers] = {}

    @cached_property
    def rivals(self) -> Rivals:
        return Rivals(self._valuer)

    def worth(self, holding: Holding, waits: Numbers) -> float:
        """Over all that the cards bought might be. `waits` are as in `features.of_outlay`."""
        network, (table, most_shown) = self._network, self._table(holding)
        outlay = network.weighed("outlay", features.of_outlay(self._valuer, holding, waits))
        sums = [*map(add, table, map(add, outlay, _of_hand(network, holding.hand)))]
        if not holding.bought:
            return self._log_odds(sums, self._held(holding, most_shown)) / LOG_ODDS_A_POINT
        wins = losses = _DOUBT
        for chance, charters, patrols in self._draws(holding.bought):
            cards = self._held(holding, most_shown, charters, patrols)
            winning = squashed(self._log_odds(sums, cards)) if cards.needed > 0 else 1
            wins, losses = wins + chance * winning, losses + chance * (1 - winning)
        return log(wins / losses) / LOG_ODDS_A_POINT

    def inputs(self, holding: Holding, waits: Numbers) -> list[Numbers]:
        """What the network reads, in the order of `GROUPS`, for a holding with no card unseen."""
        valuer, (_, most_shown) = self._valuer, self._table(holding)
        return [
            features.of_rivals(valuer.scene, self.rivals.after(holding)),
            features.of_estate(valuer, holding.pieces),
            features.of_cards(valuer, self._held(holding, most_shown)),
            features.of_hand(holding.hand),
            features.of_outlay(valuer, holding, waits),
        ]

    def _table(self, holding: Holding) -> tuple[Numbers, int]:
        """The sums for all that is on the table, and the most points that a rival then shows."""
        key, valuer, network = (holding.pieces, holding.patrols), self._valuer, self._network
        if key not in self._of_tables:
            valuer.work += 1
            stands = self.rivals.after(holding)
            if stands not in self._of_rivals:
                rivals = network.weighed("rivals", features.of_rivals(valuer.scene, stands))
                self._of_rivals[stands] = [*map(add, network.bias, rivals)]
            estate = network.weighed("estate", features.of_estate(valuer, holding.pieces))
            sums = [*map(add, self._of_rivals[stands], estate)]
            self._of_tables[key] = sums, max([stand.points for stand in stands])
        return self._of_tables[key]

    def _log_odds(self, sums: Numbers, cards: HeldCards) -> float:
        if cards not in self._of_cards:
            held = features.of_cards(self._valuer, cards)
            self._of_cards[cards] = self._network.weighed("cards", held)
        return self._network.log_odds([*map(add, sums, self._of_cards[cards])])

    def _held(
        self, holding: Holding, most_shown: int, charters: int = 0, patrols: int = 0
    ) -> HeldCards:
        """If that many Charters and Patrols are among the cards bought."""
        scene, seat = self._valuer.scene, self._valuer.seat
        all_charters = scene.cards.charters[seat] + charters
        all_patrols = scene.cards.patrols[seat] + patrols
        return HeldCards(
            self._valuer.points_needed(holding) - charters,
            most_shown,
            holding.patrols,
            all_patrols - holding.patrols,
            all_charters,
            scene.founders[seat]["cards_count"] + holding.bought - all_charters - all_patrols,
            holding.bought,
        )

    def _draws(self, bought: int) -> Iterator[tuple[float, int, int]]:
        """The chance of each number of Charters and of Patrols among the cards bought."""
        cards = self._valuer.scene.cards
        charter, patrol = cards.charter_chance, cards.patrol_chance
        other = max(0, 1 - charter - patrol)
        self._valuer.work += bought - 1
        for charters in range(bought + 1):
            rest = bought - charters
            for patrols in range(rest + 1):
                chance = comb(bought, charters) * comb(rest, patrols) * charter**charters
                chance *= patrol**patrols * other ** (rest - patrols)
                if chance >= _UNLIKELY:
                    yield chance, charters, patrols


@lru_cache(maxsize=1024)
def _of_hand(network: Network, hand: Hand) -> Numbers:
    return network.weighed("hand", features.of_hand(hand))
