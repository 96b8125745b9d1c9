"""Labels for Forum's decisions."""

from collections.abc import Sequence
from functools import cached_property

from skerry.engine.decision import Choice, Decision, Field, Id, Move
from skerry.engine.events import Json, Viewer
from skerry.engine.standing import Standing
from skerry.engine.trial import Trial
from skerry.engine.wording import Foresee, Wording
from skerry.games.forum.model.components import AREA_BONUSES, CORNERS, ROWS, STRUCTURES, TEXTS
from skerry.games.forum.model.state import ForumState
from skerry.games.forum.rules.picking import ORDINALS
from skerry.games.forum.rules.setup import starters_at
from skerry.games.forum.view import Own, View, state_from_view
from skerry.games.forum.wording.cautions import Cautions
from skerry.games.forum.wording.names import (
    CITIZEN_NAMES,
    CORNER_NAMES,
    THE_BUILDING,
    TOKEN_NAMES,
    VERBS,
    amount,
    benefit_text,
    capitalised,
    crane_places,
    face_name,
    row_name,
    street_name,
    tile_name,
)
from skerry.games.forum.wording.previews import outcome
from skerry.games.forum.wording.prompts import headline, picking_prompt, prompt
from skerry.games.forum.wording.sites import Sites
from skerry.games.forum.wording.standing import standing
from skerry.games.forum.wording.unavailable import Unavailable
from skerry.language import N_, _, ngettext, pgettext

_FIELDS = {
    "row": N_("The citizen's row"),
    "token": N_("You get"),
    "give": N_("You give"),
    "get": N_("You get"),
    "first": N_("First to act"),
    "step": N_("Benefits"),
    "space": N_("Choose a space in the Forum"),
    "bonuses": N_("Area bonuses"),
    "rows": N_("Rows to pay, at 1 coin each"),
}
_STARTER_ROWS = {
    "patrician": N_("Your patrician brings"),
    "merchant": N_("Your merchant brings"),
    "craftsman": N_("Your craftsman brings"),
}
_PICKS = {"first": N_("your first tile"), "second": N_("your second tile")}
_USED_FIRST = {"kept": N_("kept first"), "received": N_("received first")}
_SITE_FIELDS = ("cell", "site", "space")


class ForumWording(Wording):
    def __init__(self, view: View, viewer: Viewer, names: Sequence[str]) -> None:
        self._view, self._viewer, self._names = view, viewer, names

    @cached_property
    def _state(self) -> ForumState:
        return state_from_view(self._view)

    @property
    def _seat(self) -> int:
        assert self._viewer is not None, "only seats have decisions"
        return self._viewer

    @property
    def _own(self) -> Own:
        assert self._view["own"], "only seats have decisions"
        return self._view["own"]

    @cached_property
    def _sites(self) -> Sites:
        return Sites(self._state, self._seat)

    @property
    def _unavailable(self) -> Unavailable:
        return Unavailable(self._view, self._own, self._state, self._seat)

    @property
    def _receiver(self) -> str:
        return self._names[self._state.right_of(self._seat)]

    @property
    def _hand(self) -> dict[str, str]:
        return self._state.colonias[self._seat].hand

    def headline(self, waiting: Sequence[int]) -> str:
        you = pgettext("waited for", "you")
        names = [you if seat == self._viewer else self._names[seat] for seat in waiting]
        return headline(self._view, names)

    def prompt(self, decision: Decision) -> str:
        if self._view["step"] == "pick_and_pass":
            return picking_prompt(decision, self._own["open_streets"], self._receiver)
        return prompt(self._view, self._state, decision)

    def choice_label(self, choice: Choice) -> str:
        args = choice.args
        match choice.verb:
            case "place_cranes":
                return capitalised(crane_places(args[corner] for corner in CORNERS))
            case "handicap_citizen":
                return ", ".join(self._sites.tile(args["corner"]))
            case "pick_tile" if args["tribune"]:
                return _("Spend a tribune to ignore {street}", street=street_name(args["street"]))
            case "pick_tile":
                return _("Take a tile from {street}", street=street_name(args["street"]))
            case "skip_street":
                return _("Take nothing for {street}", street=street_name(args["street"]))
            case "use_tiles" if args["both"]:
                return _("Use both for 2 tribunes")
            case "build":
                return _("Build {buildings}", buildings=tile_name(args["tile"]))
            case "no_build" if not self._view["about"]["extra"]:
                return _("End turn without building")
        return _(VERBS[choice.verb])

    def field_label(self, choice: Choice, field: Field) -> str:
        match choice.verb:
            case "place_starters" if field.name == "row":
                return _(_STARTER_ROWS[self._hand["kept"]])
            case "place_starters":
                kinds = starters_at(CORNERS[0], self._hand["kept"]).values()
                first, second = (_(CITIZEN_NAMES[kind]) for kind in kinds)
                return _(
                    "For later: {first}'s corner, {second} opposite", first=first, second=second
                )
            case "recolour" if field.name == "give":
                return _("You give an assistant and")
            case "pass_tile":
                return _("The tile to pass")
            case "use_tiles" if choice.args["both"]:
                return _("The tile to use first")
            case "use_tiles" | "reserve_tile" | "grid_tile":
                return pgettext("Colonia", "Choose a tile")
            case "pick_tile" if choice.args["tribune"]:
                return _("Take any tile for 1 tribune")
            case "pick_tile":
                return self.choice_label(choice)
            case "build":
                return _("Place {buildings}", buildings=tile_name(choice.args["tile"]))
        return _(_FIELDS[field.name])

    def option_label(self, choice: Choice, field: Field, option: Id) -> str:
        if parted := self.option_detail(choice, field, option):
            if field.name in _SITE_FIELDS:
                is_bare = parted[1] == f"({option})"
                return (" " if is_bare else ", ").join(parted)
            return _("{label}: {detail}", label=parted[0], detail=parted[1])
        if isinstance(option, int):
            return f"{option}. {capitalised(benefit_text(self._view['about']['track'], option))}"
        match field.name:
            case "corner":
                return capitalised(_(CORNER_NAMES[option]))
            case "tile":
                return capitalised(face_name(option))
            case "first" if option in STRUCTURES:
                return _("{Building}'s envoy", building=_(THE_BUILDING[option]))
            case "first":
                return _("{Building}'s benefit", building=_(THE_BUILDING[option]))
            case "bonuses":
                return amount(option, AREA_BONUSES[option])
            case "give" if choice.verb == "promote":
                return amount(option, 2)
        return capitalised(_(TOKEN_NAMES[option]))

    def option_detail(self, choice: Choice, field: Field, option: Id) -> tuple[str, str] | None:
        option = str(option)
        match field.name:
            case "cell":
                return self._sites.tile(option)
            case "site":
                return self._sites.building(choice.args["tile"], option)
            case "space":
                return self._sites.space(option)
            case "row" | "rows":
                return self._row(choice, option)
        match choice.verb:
            case "pass_tile":
                return capitalised(face_name(self._picked(option))), _(_PICKS[option])
            case "use_tiles" if choice.args["both"]:
                return _("Both, for 2 tribunes"), _(_USED_FIRST[option])
            case "use_tiles":
                passer = self._names[self._state.left_of(self._seat)]
                origin = _("kept") if option == "kept" else _("from {name}", name=passer)
                return capitalised(face_name(self._hand[option])), origin
        return None

    def _row(self, choice: Choice, row: str) -> tuple[str, str]:
        name, texts = row_name(row), TEXTS["rows"][row]
        count = len(self._state.colonias[self._seat].citizens[row])
        if choice.verb == "upkeep":
            return name, ngettext("{count} citizen", "{count} citizens", count)
        if corner := choice.args.get("corner"):
            moved = _("{row}, from the {corner}", row=name, corner=_(CORNER_NAMES[corner]))
            return moved, _(texts["gist"])
        if choice.verb == "place_starters":  # No turn has been seen yet, so no terms are known.
            return name, _(texts["gist"])
        if count:
            return name, _("a second citizen, for {bonus}", bonus=_(texts["second"]))
        return name, _(texts["short"])

    def _picked(self, ordinal: str) -> str:
        return str(self._own["picks"][ORDINALS.index(ordinal)]["face"])

    def preview(self, choice: Choice, option: Id | None, foresee: Foresee) -> Json | None:
        """What an option stands for, so that it can be drawn."""
        match choice.verb, option:
            case "use_tiles", str(slot):
                return {"face": self._hand[slot], "slot": slot}
            case "pass_tile", str(ordinal):
                return {"face": self._picked(ordinal)}
            case "reserve_tile", str(face):
                return {"face": face}
            case str(), str(row) if row in ROWS:
                return {"citizen": ROWS[row].kind}
            case "place_starters", str(corner) if corner in CORNER_NAMES:
                return {"tiles": starters_at(corner, self._hand["kept"])}
        return None

    def outcome(self, trial: Trial) -> Json:
        return outcome(self._view, self._own, self._seat, trial)

    def caution(self, choice: Choice, option: Id | None) -> str | None:
        cautions = Cautions(self._view, self._own, self._state, self._seat, self._receiver)
        return cautions.of(choice, option) or None

    def ranked(self, choice: Choice, field: Field, options: Sequence[Id]) -> Sequence[Id]:
        if field.name != "space":
            return options
        return sorted(options, key=lambda space: -self._sites.space_worth(str(space)))

    def move_label(self, decision: Decision, move: Move) -> str:
        """A site's own label would say a second time what the choice's does."""
        if move.verb == "pick_tile" and not move.args["tribune"]:
            street, taking = street_name(move.args["street"]), self._sites.tile(move.args["cell"])
            return _("{label}: {detail}", label=capitalised(street), detail=", ".join(taking))
        if move.verb == "build":
            tile = move.args["tile"]
            choice = next(each for each in decision.choices if each.args.get("tile") == tile)
            where = self._sites.building(tile, move.args["site"])[1]
            return f"{self.choice_label(choice)}, {where}"
        return super().move_label(decision, move)

    def standing(self, seat: int) -> Standing:
        return standing(self._view, seat)

    def unavailable(self, decision: Decision) -> list[Json]:
        return self._unavailable.unavailable(decision)

    def why_not(self, decision: Decision, move: Move) -> str | None:
        return self._unavailable.why_not(decision, move, self.prompt(decision))
