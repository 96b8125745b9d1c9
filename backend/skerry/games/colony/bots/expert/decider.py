"""One kind of decision, as the expert goes about it."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TypeVar

from skerry.engine.bots import Expert, Sight
from skerry.engine.decision import Move, One
from skerry.engine.search import Search
from skerry.games.colony.bots.expert.appraisal import Appraiser
from skerry.games.colony.bots.expert.planning import Planner
from skerry.games.colony.bots.expert.scene import Holding, Scene

T = TypeVar("T")
AnyDecider = TypeVar("AnyDecider", bound="Decider")


class Decider(Search):
    """It prices each move itself, so it imagines no match and draws on no chance."""

    def __init__(
        self, sight: Sight, expert: Expert, scene: Scene, planner: Planner | None = None
    ) -> None:
        super().__init__(sight, expert)
        self.scene, self.decision, self._planner = scene, sight.decision, planner
        self.now = Holding(scene.pieces[scene.seat], scene.hand)

    @cached_property
    def planner(self) -> Planner:
        return self._planner or Planner(Appraiser(self.scene, self.scene.seat))

    @property
    def appraiser(self) -> Appraiser:
        return self.planner.appraiser

    def sharing(self, kind: type[AnyDecider]) -> AnyDecider:
        """Another decider within this one, which is spared the work already done."""
        return kind(self.sight, self.expert, self.scene, self.planner)

    def in_time(self, options: Iterable[T]) -> Iterator[T]:
        """The first, and as many more as there is time for."""
        for option in options:
            yield option
            if self.scene.is_out_of_time():
                return

    def candidates(self) -> Iterable[Move]:
        """The moves worth weighing. Unless a decider knows better, that is all of them."""
        for verb, fields, _ in self.decision.choices:
            match fields:
                case (One(name, options),):
                    yield from (Move(verb, {name: option}) for option in options)
                case _:
                    yield Move(verb)
