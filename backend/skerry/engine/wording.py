"""Puts words to a decision for the wire."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any

from skerry.engine.decision import Choice, Counts, Decision, Field, Id, Move, One
from skerry.engine.events import Json
from skerry.engine.phrases import listed


class Wording(ABC):
    """One viewer's words for one moment. It is made from the view, so it cannot leak."""

    @abstractmethod
    def headline(self, waiting: Sequence[int]) -> str:
        """Whose move it is and what is wanted, for a viewer who is not being asked.

        `waiting` is empty once the match is over.
        """

    @abstractmethod
    def prompt(self, decision: Decision) -> str: ...

    @abstractmethod
    def choice_label(self, choice: Choice) -> str: ...

    @abstractmethod
    def field_label(self, choice: Choice, field: Field) -> str: ...

    @abstractmethod
    def option_label(self, choice: Choice, field: Field, option: Id) -> str: ...

    def ranked(self, choice: Choice, field: Field, options: Sequence[Id]) -> Sequence[Id]:
        """The options in the order a list should show them."""
        return options

    def preview(self, choice: Choice, option: Id | None) -> Json | None:
        """What one of the choice's options, or with None the choice itself, would bring about."""
        return None

    def unavailable(self, decision: Decision) -> list[Json]:
        """`{verb, label, reason}` for what a player might look for and not find."""
        return []

    def why_not(self, decision: Decision, move: Move) -> str | None:
        """The rule behind a refusal, if there is more to say than that it was not on offer."""
        return None

    def move_label(self, decision: Decision, move: Move) -> str:
        """A legal move in `checked` form, as an instruction with no full stop."""
        choice = next(
            each
            for each in decision.choices
            if each.verb == move.verb and each.args.items() <= move.args.items()
        )
        details = [self._argument(choice, field, move.args[field.name]) for field in choice.fields]
        return ": ".join(filter(None, [self.choice_label(choice), "; ".join(details)]))

    def _argument(self, choice: Choice, field: Field, value: Any) -> str:
        label = partial(self.option_label, choice, field)
        if isinstance(field, Counts):
            return listed([f"{count} {label(item)}" for item, count in value.items()])
        return label(value) if isinstance(field, One) else listed([*map(label, value)])

    def describe(self, decision: Decision) -> Json:
        return {
            "prompt": self.prompt(decision),
            "required": decision.required,
            "choices": [self._choice(choice) for choice in decision.choices],
            "unavailable": self.unavailable(decision),
        }

    def _choice(self, choice: Choice) -> Json:
        return {
            "verb": choice.verb,
            "label": self.choice_label(choice),
            "args": dict(choice.args),
            "fields": [self._field(choice, field) for field in choice.fields],
            **self._previewed(choice, None),
        }

    def _previewed(self, choice: Choice, option: Id | None) -> Json:
        preview = self.preview(choice, option)
        return {"preview": preview} if preview else {}

    def _field(self, choice: Choice, field: Field) -> Json:
        wire: Json = {"name": field.name, "label": self.field_label(choice, field)}
        if isinstance(field, Counts):
            wire["kind"] = "counts"
            wire["items"] = [
                {"id": item, "label": self.option_label(choice, field, item), "max": most}
                for item, most in field.items.items()
            ]
        else:
            wire["kind"] = "one" if isinstance(field, One) else "some"
            wire["options"] = [
                {"id": option, "label": self.option_label(choice, field, option)}
                | self._previewed(choice, option)
                for option in self.ranked(choice, field, field.options)
            ]
        if not isinstance(field, One):
            wire.update(min=field.min, max=field.max)
        if field.apart_from:
            wire["apart_from"] = field.apart_from
        return wire
