"""What a practice table knows of its guided start. The steps themselves are the page's."""

from dataclasses import dataclass, replace
from typing import Self

from skerry.engine.events import Json

LONGEST_LESSON_MOVES = 40
"""Someone who makes more is playing a match, whatever step the guide has reached."""


@dataclass(frozen=True)
class Practice:
    lobby: str | None = None
    """The table at which the learner is waiting, if they are a guest."""
    step: int | None = 0
    """None once the guide has been finished or left."""
    bots_wait: bool = True
    """Whether the learner is reading."""
    moves: int = 0
    """The learner's, until the match is played on."""
    is_played_on: bool = False
    """Such a match is listed and kept like any other."""

    def at(self, step: int | None, bots_wait: bool) -> Self:
        """A guide that has ended stays so, whatever another window still shows."""
        if self.step is None:
            return self
        return replace(self, step=step, bots_wait=bots_wait and step is not None)

    def after_move(self) -> Self:
        if self.step is None or self.moves >= LONGEST_LESSON_MOVES:
            return replace(self, is_played_on=True)
        return replace(self, moves=self.moves + 1)

    @property
    def shown(self) -> Json:
        return {"step": self.step, "bots_wait": self.bots_wait, "lobby": self.lobby}


def is_only_a_lesson(stored_record: Json) -> bool:
    """Whether a saved table is a practice that nobody has played on."""
    practice = stored_record.get("practice") if isinstance(stored_record, dict) else None
    return isinstance(practice, dict) and practice.get("is_played_on") is False
