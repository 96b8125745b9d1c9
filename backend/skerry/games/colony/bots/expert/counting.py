"""What the counted goods and cards say of the rivals' hands."""

from collections import Counter
from collections.abc import Iterable, Sequence

from skerry.games.colony.bots.counting import STAYS_UNPLAYED, card_history, count_goods
from skerry.games.colony.bots.hands import KINDS, Hand
from skerry.games.colony.events import Event
from skerry.games.colony.view import View, state_from_view


def likely_hands(view: View, seat: int, events: Iterable[Event]) -> dict[int, list[float]]:
    """How much of each good each rival holds, on average."""
    counted = count_goods(view, state_from_view(view, seat), seat, events)
    return {rival: hand.likely for rival, hand in counted.items()}


def nearest_hand(likely: Sequence[float]) -> Hand:
    """The whole hand that comes nearest to an average one."""
    hand = [int(count) for count in likely]
    by_remainder = sorted(KINDS, key=lambda kind: hand[kind] - likely[kind])
    for kind in by_remainder[: round(sum(likely)) - sum(hand)]:
        hand[kind] += 1
    return tuple(hand)


class Cards:
    """Where the development cards that a seat has not seen are likely to be."""

    def __init__(self, view: View, seat: int, events: Iterable[Event]) -> None:
        founders, state = view["founders"], state_from_view(view, seat)
        own = state.founders[seat].cards
        played, idle_turns = card_history(events, len(founders))
        played["patrol"] = sum(founder["patrols"] for founder in founders)
        unseen = Counter(state.box.deck) - played - Counter(own)
        others = unseen.total() - unseen["charter"]
        self.charters: list[float] = []
        """By seat, on average, like `patrols`."""
        self.patrols: list[float] = []
        for each, founder in enumerate(founders):
            # A card that is held turn after turn is ever more likely to be a Charter.
            ages = [*idle_turns[each], *[0] * founder["cards_count"]][: founder["cards_count"]]
            odds = [(unseen["charter"], others * STAYS_UNPLAYED**age) for age in ages]
            charters = min(unseen["charter"], sum(yes / (yes + no) for yes, no in odds if yes))
            self.charters.append(charters)
            self.patrols.append((len(ages) - charters) * unseen["patrol"] / (others or 1))
        self.charters[seat] = self.patrols[seat] = 0
        deck = view["deck"] or 1
        self.charter_chance = _chance((unseen["charter"] - sum(self.charters)) / deck)
        """That the next card bought is one, like `patrol_chance`."""
        self.patrol_chance = (1 - self.charter_chance) * unseen["patrol"] / (others or 1)
        self.charters[seat] = own.count("charter")
        self.patrols[seat] = own.count("patrol")


def _chance(share: float) -> float:
    return min(1.0, max(0.0, share))
