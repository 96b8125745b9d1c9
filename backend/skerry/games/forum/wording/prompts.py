"""What a seat is asked to do, and what the others are told meanwhile."""

from collections.abc import Sequence

from skerry.engine.decision import Decision, only_move
from skerry.games.forum.model.mosaic import EAGLE
from skerry.games.forum.model.state import ForumState
from skerry.games.forum.rules.envoys import ANY_COLOUR
from skerry.games.forum.rules.gains import AreaBonus
from skerry.games.forum.rules.picking import is_free_pick
from skerry.games.forum.view import View
from skerry.games.forum.wording.names import A_BENEFIT, COLOUR_NAMES, street_names
from skerry.language import N_, _, listed, pgettext

_HEADLINES = {
    "place_cranes": N_("Waiting for {names} to place cranes"),
    "place_starters": N_("Waiting for {names} to place citizens"),
    "handicap_citizen": N_("Waiting for {names} to take a second citizen"),
    "pick_and_pass": N_("Waiting for {names} to pick and pass"),
    "use_tiles": N_("Waiting for {names} to use a tile"),
    "citizen_row": N_("Waiting for {names} to place a citizen"),
    "choose_gain": N_("Waiting for {names} to choose a token"),
    "build": N_("Waiting for {names} to build"),
    "benefit_order": N_("Waiting for {names} to order two benefits"),
    "track_benefit": N_("Waiting for {names} to choose a benefit"),
    "place_envoy": N_("Waiting for {names} to send an envoy"),
    "area_bonus": N_("Waiting for {names} to take an area bonus"),
    "reserve_tile": N_("Waiting for {names} to use a reserve tile"),
    "grid_tile": N_("Waiting for {names} to take a tile"),
    "end_turn": N_("Waiting for {names} to end the turn"),
    "upkeep": N_("Waiting for {names} to pay upkeep"),
}
_PROMPTS = {
    "place_cranes": N_("Give each corner a colour"),
    "place_starters": N_("Choose your first citizen"),
    "choose_gain": N_("Choose what you get"),
    "build": N_("Build, or end your turn"),
    "benefit_order": N_("Choose which building acts first"),
    "area_bonus": N_("Take an area bonus"),
    "reserve_tile": N_("Use a tile from your reserve"),
    "grid_tile": N_("Take any tile in your Colonia"),
    "end_turn": N_("Exchange, or end your turn"),
    "upkeep": N_("Pay your citizens"),
}
_ROW_PROMPTS = {
    "patrician": N_("Choose the patrician's row"),
    "merchant": N_("Choose the merchant's row"),
    "craftsman": N_("Choose the craftsman's row"),
}


def headline(view: View, names: Sequence[str]) -> str:
    """`names` are those of the seats that are waited for."""
    if view["step"] is None:
        return _("The match is over")
    return _(_HEADLINES[view["step"]], names=listed(names))


def prompt(view: View, state: ForumState, decision: Decision) -> str:
    """For every step but picking."""
    step, about = view["step"] or "", view["about"]
    match step:
        case "handicap_citizen":
            return pgettext("prompt", "Take a second citizen")
        case "use_tiles":
            return pgettext("prompt", "Use a tile")
        case "citizen_row":
            return _(_ROW_PROMPTS[state.own.hand[about["slot"]]])
        case "build" if about["extra"]:
            return _("Build again, if you like")
        case "build" if only_move(decision):
            return _("Nothing can be built")
        case "end_turn" if only_move(decision):
            return _("End your turn")
        case "track_benefit":
            return _("Choose {benefit}", benefit=_(A_BENEFIT[about["track"]]))
        case "place_envoy":
            return _envoy_prompt(about["to"])
        case "area_bonus" if AreaBonus(about["doubles"]).count(state) == 2:
            return _("Take two area bonuses")
    return _(_PROMPTS[step])


def picking_prompt(decision: Decision, open_streets: Sequence[str], receiver: str) -> str:
    if free := [each.args["street"] for each in decision.choices if is_free_pick(each)]:
        return _("Take a tile from {streets}", streets=listed(street_names(free), "or"))
    if open_streets:
        return _("No tile is left in {streets}", streets=listed(street_names(open_streets), "or"))
    return _("Pass one tile to {name}", name=receiver)


def _envoy_prompt(to: str) -> str:
    if to == EAGLE:
        return _("Send an envoy to an eagle")
    if to == ANY_COLOUR:
        return _("Send an envoy to any colour")
    return _("Send an envoy to {colour}", colour=_(COLOUR_NAMES[to]))
