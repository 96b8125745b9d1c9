"""Prompts and labels for Colony's decisions."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from typing import ClassVar, cast

from skerry.engine.bank import Bank
from skerry.engine.decision import Choice, Counts, Decision, Field, Id, Move, One
from skerry.engine.events import Json, Viewer
from skerry.engine.standing import Standing
from skerry.engine.trial import Trial
from skerry.engine.wording import Foresee, Wording
from skerry.games.colony.model.state import ColonyState
from skerry.games.colony.view import TableView, state_from_view
from skerry.games.colony.wording.advised_moves import move_label, offer_words
from skerry.games.colony.wording.cautions import card_comes_first, caution, reminder
from skerry.games.colony.wording.names import card_name, founders, points_count
from skerry.games.colony.wording.places import Places
from skerry.games.colony.wording.previews import Outcome
from skerry.games.colony.wording.quotes import ColonyBank
from skerry.games.colony.wording.sites import Caption, Sites
from skerry.games.colony.wording.standing import standing
from skerry.games.colony.wording.unavailable import Unavailable
from skerry.games.island.names import good_name, goods_count
from skerry.language import N_, _, pgettext

# By step, the prompts that share their English with no button.
PROMPTS = {
    "setup_settlement": N_("Place your first settlement"),
    "setup_road": N_("Place a road beside it"),
    "action": N_("Build, trade or end your turn"),
    "steal": N_("Choose whom to rob"),
    "road_crew": N_("Place a free road"),
    "harvest": N_("Take {goods} from the bank"),
    "embargo": N_("Name the good you want"),
}
WAITING = {
    "setup_settlement": N_("Waiting for {name} to place a settlement"),
    "setup_road": N_("Waiting for {name} to place a road"),
    "opening": N_("Waiting for {name} to roll"),
    "action": N_("Waiting for {name} to build or trade"),
    "discards": N_("Waiting for {name} to discard"),
    "move_raider": N_("Waiting for {name} to move the cat"),
    "steal": N_("Waiting for {name} to choose whom to rob"),
    "road_crew": N_("Waiting for {name} to place a free road"),
    "harvest": N_("Waiting for {name} to take goods"),
    "embargo": N_("Waiting for {name} to name a good"),
}
_SIDES = {"give": N_("You give"), "get": N_("You get")}
FIELDS = {
    "build_road": N_("Choose where the road goes"),
    "build_settlement": N_("Choose a settlement site"),
    "build_city": N_("Choose a settlement to upgrade"),
    "play_card": N_("Choose a card"),
    "discard": N_("You discard"),
    "move_raider": N_("Choose the cat's tile"),
    "steal": N_("Choose a rival"),
    "take_goods": N_("You take"),
    "name_good": N_("Choose a good"),
}


class ColonyWording(Wording):
    prompts: ClassVar[Mapping[str, str]] = PROMPTS
    headlines: ClassVar[Mapping[str, str]] = WAITING
    fields: ClassVar[Mapping[str, str]] = FIELDS
    places_type: ClassVar[type[Places]] = Places
    outcome_type: ClassVar[type[Outcome]] = Outcome
    sites_type: ClassVar[type[Sites]] = Sites
    reasons_type: ClassVar[type[Unavailable]] = Unavailable

    def __init__(self, view: TableView, viewer: Viewer, names: Sequence[str]) -> None:
        self._view, self._viewer, self._names = view, viewer, names
        self._captions: dict[tuple[Id, ...], Caption | None] = {}

    @property
    def _seat(self) -> int:
        assert self._viewer is not None, "only seats have decisions"
        return self._viewer

    @cached_property
    def _state(self) -> ColonyState:
        return state_from_view(self._view, self._viewer)

    @cached_property
    def _places(self) -> Places:
        return self.places_type(self._state.chart)

    @cached_property
    def _sites(self) -> Sites:
        return self.sites_type(self._state, self._places, self._seat, self._names)

    @cached_property
    def _reasons(self) -> Unavailable:
        return self.reasons_type(self._view, self._state, self._places, self._seat)

    def _sites_for(self, choice: Choice) -> Sites:
        """The sites as the link of that choice finds them."""
        return self._sites

    def headline(self, waiting: Sequence[int]) -> str:
        if self._view["step"] is None:
            return _("The match is over")
        if len(waiting) > 1:  # Only discards are chosen by several at once.
            names = founders(waiting, self._viewer, self._names)
            return _("Waiting for {names} to discard", names=names)
        if self._viewer in waiting:
            return _("Waiting for you")
        name = self._names[waiting[0]]
        if self._view["step"] == "action" and self._view["paired_with"] is not None:
            return _("Waiting for {name}'s paired turn", name=name)
        return _(self.headlines[self._view["step"]], name=name)

    def prompt(self, decision: Decision) -> str:
        view, step = self._view, str(self._view["step"])
        if not decision.required:
            return _("{name} offers {give} for your {get}", **offer_words(view, self._names))
        due = [field.min for field in decision.choices[0].fields if isinstance(field, Counts)]
        goods = goods_count(sum(due))
        match step:
            case "setup_settlement" if view["founders"][view["turn"]]["settlements"]:
                return _("Place your second settlement")
            case "opening" if decision.offers("play_card"):
                if self._view["options"]["cardTiming"] == "beforeRoll":
                    return _("Play a card before the roll, or just roll")
                return _("Play a card or roll the dice")
            case "opening":
                return pgettext("prompt", "Roll the dice")
            case "action" if card_comes_first(self._state):
                return _("Paired turn: play a card first, or build")
            case "action" if view["paired_with"] is not None:
                return _("Paired turn: build or trade with the bank")
            case "discards":
                return pgettext("prompt", "Discard {goods}", goods=goods)
            case "move_raider" if step not in self.prompts:
                return pgettext("prompt", "Move the cat")
        return _(self.prompts[step], goods=goods)

    def choice_label(self, choice: Choice) -> str:
        if choice.verb == "bank_trade":
            give = choice.args["give"]
            rate = self._view["founders"][self._seat]["rates"][give]
            return _("Give the bank {goods}", goods=good_name(give, rate))
        if choice.verb == "confirm":
            return _("Trade with {name}", name=self._names[choice.args["seat"]])
        return _(self.reasons_type.verbs[choice.verb])

    def field_label(self, choice: Choice, field: Field) -> str:
        return _(self.fields.get(choice.verb) or _SIDES[field.name])

    def option_label(self, choice: Choice, field: Field, option: Id) -> str:
        caption = self.option_detail(choice, field, option)
        if caption is None:
            return card_name(str(option)) if field.name == "card" else good_name(str(option))
        # Two sites can be alike in all else, and "Board in words" goes by ids.
        return ": ".join(caption) + ("" if field.name == "seat" else f" ({option})")

    def option_detail(self, choice: Choice, field: Field, option: Id) -> Caption | None:
        """Kept, since the label is made from it too."""
        key = (choice.verb, *choice.args.values(), field.name, option)
        if key not in self._captions:
            self._captions[key] = self._caption(choice, field, option)
        return self._captions[key]

    def _caption(self, choice: Choice, field: Field, option: Id) -> Caption | None:
        if isinstance(option, int):
            rival = self._view["founders"][option]
            held, points = goods_count(rival["goods_count"]), points_count(rival["points"])
            return Caption(self._names[option], f"{held}, {points}")
        match field.name:
            case "corner":
                return self._sites.corner(choice.verb.removeprefix("build_"), option)
            case "edge":
                return self._sites.edge("road", option)
            case "tile":
                return self._sites.tile(option)
        return None

    def outcome(self, trial: Trial) -> Json:
        seat = self._seat
        after = type(self)(cast(TableView, trial.after), seat, self._names)
        outcome = self.outcome_type(trial, self._state, seat, self._names)
        return outcome.told(self.standing(seat)["points"], after.standing(seat)["points"])

    def preview(self, choice: Choice, option: Id | None, foresee: Foresee) -> Json | None:
        if option is not None and choice.fields[0].name == "edge":
            site = self._sites_for(choice).leads_to(str(option))
            return {"leads_to": site} if site else None
        if choice.verb != "play_card":
            return None
        if option is None:
            withheld = self._reasons.withheld(cast(One, choice.fields[0]).options)
            return {"withheld": withheld} if withheld else None
        # Of the cards, only a Patrol does anything before it asks for more.
        return foresee(Move(choice.verb, {"card": option})) if option == "patrol" else None

    def caution(self, choice: Choice, option: Id | None) -> str | None:
        return caution(self._view, self._state, self._names, choice, option)

    def describe(self, decision: Decision, foresee: Foresee, previewed: Collection[str]) -> Json:
        described = super().describe(decision, foresee, previewed)
        for choice in described["choices"]:
            if text := reminder(self._view, decision, choice["verb"]):
                choice["preview"] = {"reminder": text}
        return described

    def move_label(self, decision: Decision, move: Move) -> str:
        label = move_label(move, self._view, self._seat, self._places, self._names)
        return label or super().move_label(decision, move)

    def ranked(self, choice: Choice, field: Field, options: Sequence[Id]) -> Sequence[Id]:
        worths: dict[str, Callable[[str], float]] = {
            "corner": self._state.chart.corner_pips,
            "edge": self._sites.edge_worth,
            "tile": self._sites.tile_worth,
        }
        worth = worths.get(field.name)
        return sorted(options, key=lambda site: -worth(str(site))) if worth else options

    def standing(self, seat: int) -> Standing:
        return standing(self._view, self._viewer, seat)

    def bank(self) -> Bank | None:
        is_open = (self._view["turn"], self._view["step"]) == (self._viewer, "action")
        return ColonyBank(self._view) if is_open else None

    def unavailable(self, decision: Decision) -> list[Json]:
        return self._reasons.unavailable(decision)

    def why_not(self, decision: Decision, move: Move) -> str | None:
        return self._reasons.why_not(decision, move, self.prompt(decision))
