"""Puts words to a decision for the wire."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from skerry.engine.bank import Bank
from skerry.engine.decision import Choice, Counts, Decision, Field, Id, Move, One
from skerry.engine.events import Json
from skerry.engine.standing import Standing
from skerry.engine.trial import Trial
from skerry.language import _, listed

Foresee = Callable[[Move], Json | None]
"""Gives a legal move's preview, as `Match.preview` does."""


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

    def option_detail(self, choice: Choice, field: Field, option: Id) -> tuple[str, str] | None:
        """The label again as a short name and a detail, for a button that sets them apart."""
        return None

    def ranked(self, choice: Choice, field: Field, options: Sequence[Id]) -> Sequence[Id]:
        """The options in the order a list should show them."""
        return options

    @abstractmethod
    def standing(self, seat: int) -> Standing: ...

    def outcome(self, trial: Trial) -> Json:
        """What the trial changed from this moment: as `text`, and in facts of the game's own."""
        return {"text": ""}

    def preview(self, choice: Choice, option: Id | None, foresee: Foresee) -> Json | None:
        """What the decision itself says of an option, or with None of the choice.

        That is a move's outcome, from `foresee`, or facts such as its odds.
        """
        return None

    def caution(self, choice: Choice, option: Id | None) -> str | None:
        """What an option, or with None the choice, would cost for good and perhaps unnoticed."""
        return None

    def bank(self) -> Bank | None:
        """None unless the viewer may trade with a bank now, whether or not they can afford to."""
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
        label, said = self.choice_label(choice), "; ".join(details)
        return _("{label}: {detail}", label=label, detail=said) if said else label

    def _argument(self, choice: Choice, field: Field, value: Any) -> str:
        label = partial(self.option_label, choice, field)
        if isinstance(field, Counts):
            return listed([f"{count} {label(item)}" for item, count in value.items()])
        return label(value) if isinstance(field, One) else listed([*map(label, value)])

    def describe(self, decision: Decision, foresee: Foresee, previewed: Collection[str]) -> Json:
        bank = self.bank()
        return {
            "prompt": self.prompt(decision),
            "required": decision.required,
            "choices": [
                self._choice(choice, foresee)
                | ({"has_preview": True} if choice.verb in previewed else {})
                for choice in decision.choices
            ],
            "unavailable": self.unavailable(decision),
            **({"bank_rates": bank.rates()} if bank else {}),
        }

    def _choice(self, choice: Choice, foresee: Foresee) -> Json:
        return {
            "verb": choice.verb,
            "label": self.choice_label(choice),
            "args": dict(choice.args),
            "fields": [self._field(choice, field, foresee) for field in choice.fields],
            **self._notes(choice, None, foresee),
        }

    def _notes(self, choice: Choice, option: Id | None, foresee: Foresee) -> Json:
        notes = {
            "preview": self.preview(choice, option, foresee),
            "caution": self.caution(choice, option),
        }
        return {name: note for name, note in notes.items() if note}

    def _option(self, choice: Choice, field: Field, option: Id) -> Json:
        wire = {"id": option, "label": self.option_label(choice, field, option)}
        if parted := self.option_detail(choice, field, option):
            wire["short"], wire["detail"] = parted
        return wire

    def _field(self, choice: Choice, field: Field, foresee: Foresee) -> Json:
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
                self._option(choice, field, option) | self._notes(choice, option, foresee)
                for option in self.ranked(choice, field, field.options)
            ]
        if not isinstance(field, One):
            wire.update(min=field.min, max=field.max)
        if field.apart_from:
            wire["apart_from"] = field.apart_from
        return wire
