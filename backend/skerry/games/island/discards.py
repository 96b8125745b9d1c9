"""The step at which several seats discard at once."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from skerry.engine.decision import Choice, Counts, Decision, Move
from skerry.engine.steps import Play, S, Step
from skerry.games.island.goods import Goods, total


@dataclass(frozen=True)
class SecretDiscards(Step[S], ABC):
    """Everyone chooses in private, and the choices apply together once the last is in."""

    name = "discards"
    sealed = True
    chosen: tuple[Goods | None, ...]
    """By seat."""

    @abstractmethod
    def owed(self, state: S, seat: int) -> int:
        """How many goods the seat must give up."""

    @abstractmethod
    def held(self, state: S, seat: int) -> Goods:
        """A copy of the seat's hand, in the game's order of goods."""

    @abstractmethod
    def give_up(self, play: Play[S], seat: int, goods: Goods) -> None:
        """Takes the goods from the seat, and records the event."""

    def waiting(self, state: S) -> list[int]:
        seats = []
        for seat, goods in enumerate(self.chosen):
            if goods is None and self.owed(state, seat):
                seats.append(seat)
        return seats

    def decision(self, state: S, seat: int) -> Decision:
        owed = self.owed(state, seat)
        return Decision([Choice("discard", (Counts("goods", self.held(state, seat), owed, owed),))])

    def answer(self, play: Play[S], seat: int, move: Move) -> None:
        chosen = (*self.chosen[:seat], move.args["goods"], *self.chosen[seat + 1 :])
        play.then(type(self)(**vars(self) | {"chosen": chosen}))  # As `replace`, but quicker.

    def run(self, play: Play[S]) -> None:
        for seat, goods in enumerate(self.chosen):
            if goods:
                self.give_up(play, seat, goods)

    def fits(self, state: S) -> bool:
        return len(self.chosen) == state.seats and all(
            goods is None or self._could_choose(state, seat, goods)
            for seat, goods in enumerate(self.chosen)
        )

    def _could_choose(self, state: S, seat: int, goods: Goods) -> bool:
        held = self.held(state, seat)
        is_held = all(0 < count <= held.get(good, 0) for good, count in goods.items())
        return is_held and 0 < total(goods) == self.owed(state, seat)
