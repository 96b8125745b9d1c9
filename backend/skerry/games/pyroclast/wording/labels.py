"""Words for Pyroclast's decisions."""

from collections.abc import Sequence

from skerry.engine.bank import Bank
from skerry.engine.decision import Choice, Counts, Decision, Field, Id, Move
from skerry.engine.events import Json, Viewer
from skerry.engine.standing import Standing
from skerry.engine.trial import Trial
from skerry.engine.wording import Foresee, Wording
from skerry.games.island.names import good_name
from skerry.games.pyroclast.model.components import GOODS, KINDS
from skerry.games.pyroclast.rules.building.buying import BUILD_VERBS
from skerry.games.pyroclast.rules.cards.playing import role
from skerry.games.pyroclast.rules.trade.bank import RATES
from skerry.games.pyroclast.rules.trade.pacts import item_facts
from skerry.games.pyroclast.rules.war.guns import has_fired, needs
from skerry.games.pyroclast.view import View
from skerry.games.pyroclast.wording import cautions, prompts, targets
from skerry.games.pyroclast.wording.advised_moves import move_label
from skerry.games.pyroclast.wording.names import a_card, a_munition, card_name
from skerry.games.pyroclast.wording.option_labels import Words, option_words
from skerry.games.pyroclast.wording.pieces import a_piece
from skerry.games.pyroclast.wording.previews import Outcome
from skerry.games.pyroclast.wording.quotes import open_bank
from skerry.games.pyroclast.wording.refusals import why_not
from skerry.games.pyroclast.wording.scene import Scene
from skerry.games.pyroclast.wording.standing import standing
from skerry.games.pyroclast.wording.unavailable import unavailable
from skerry.games.pyroclast.wording.verbs import VERBS
from skerry.language import N_, _, pgettext

_GOODS_FIELDS = {
    "capture": N_("You pay"),
    "discard": N_("You discard"),
    "exchange": N_("You get"),
    "take_goods": N_("You take"),
}
_FIELDS = {
    "vessel": N_("Choose a warship"),
    "cell": N_("Choose where it goes"),
    "food": N_("Food"),
    "mode": N_("Its use"),
    "card": N_("Your reaction"),
    "to": N_("Offer it to"),
    "give": N_("You give"),
    "get": N_("You get"),
    "good": N_("Choose a good"),
    "fish": N_("How many"),
    "seats": N_("Who may use your fortified harbours"),
    "orders": N_("Nobody else sees these"),
    "option": N_("The change"),
    "points": N_("Points to win"),
    "direction": N_("Choose where the lava flows"),
    "piece": N_("Choose the piece to scuttle"),
    "target": N_("Choose the target"),
    "shots": N_("Pay for each shot with"),
    "site": N_("Choose where the keg goes"),
    "also": N_("Convert these too, or let them stay"),
}
_WITH_A_PIECE = {
    "sail": N_("Sail {piece}"),
    "jump": N_("Jump {piece}"),
    "open_fire": N_("Open fire from {piece}"),
    "fire": N_("Fire from {piece}"),
    "board": N_("Board from {piece}"),
}

# By step, where "Done" would hide what is given up.
_FORGOING = {"upkeep": N_("Leave unfed"), "free_upgrade": N_("Skip the upgrade")}


class PyroclastWording(Wording):
    def __init__(self, view: View, viewer: Viewer, names: Sequence[str]) -> None:
        self._scene = Scene(view, viewer, names)
        self._latest: tuple[tuple[Choice, str, Id], Words] | None = None

    def headline(self, waiting: Sequence[int]) -> str:
        return prompts.headline(self._scene, waiting)

    def prompt(self, decision: Decision) -> str:
        return prompts.prompt(self._scene, decision)

    def standing(self, seat: int) -> Standing:
        return standing(self._scene.view, seat)

    def choice_label(self, choice: Choice) -> str:
        scene, args = self._scene, choice.args
        match choice.verb:
            case "play_card":
                return _("Play {card}", card=card_name(role(scene.state, args["card"])))
            case "sail" | "jump":
                vessel = scene.board.by_id[args["vessel"]]
                return _(_WITH_A_PIECE[choice.verb], piece=scene.piece(vessel))
            case "exchange":
                rate = RATES[args["rate"]]
                give = good_name(args["give"], rate.pay)
                return _(
                    "{give} for {count} ({rate})", give=give, count=rate.receive, rate=args["rate"]
                )
            case "raid" if args["victim"] is None:
                return _("Rob nobody")
            case "raid":
                return _("Rob {name}", name=scene.name(args["victim"]))
            case "accept":
                return _("Accept {name}'s offer", name=scene.name(args["seat"]))
            case "decline":
                return _("Decline {name}'s offer", name=scene.name(args["seat"]))
            case "vote":
                return _("Agree") if args["agree"] else _("Refuse")
            case "done" if scene.view["step"] in _FORGOING:
                return _(_FORGOING[scene.view["step"]])
        return self._war_label(choice)

    def move_label(self, decision: Decision, move: Move) -> str:
        return move_label(self._scene, move) or super().move_label(decision, move)

    def _war_label(self, choice: Choice) -> str:
        scene, args = self._scene, choice.args
        match choice.verb:
            case "open_fire" | "fire" | "board":
                gun = scene.board.by_id[args["piece"]]
                return _(_WITH_A_PIECE[choice.verb], piece=scene.piece(gun))
            case "plant":
                return _("Plant {keg}", keg=a_munition(args["keg"]))
            case "turn_pirate":
                return self._pirate_label(args["card"], args["flagship"])
            case "stand_down" if scene.view["step"] == "volley":
                if has_fired(scene.state, scene.seat):
                    return _("Withdraw after the next round of fire")
                return pgettext("from a fight", "Withdraw")
        return _(VERBS[choice.verb])

    def _pirate_label(self, card: str | None, flagship: int | None) -> str:
        if flagship is None:
            return _("Turn pirate with {card}", card=a_card(card)) if card else _("Turn pirate")
        piece = self._scene.piece(self._scene.board.by_id[flagship])
        if card is None:
            return _("Turn pirate, making {piece} the Flagship", piece=piece)
        return _(
            "Turn pirate with {card}, making {piece} the Flagship", card=a_card(card), piece=piece
        )

    def field_label(self, choice: Choice, field: Field) -> str:
        if choice.verb in BUILD_VERBS:
            return _("Choose where to build {piece}", piece=a_piece(BUILD_VERBS[choice.verb]))
        if field.name == "cell" and choice.verb == "raid":
            return _("Choose where the cat goes")
        return _(_GOODS_FIELDS[choice.verb] if field.name == "goods" else _FIELDS[field.name])

    def _words(self, choice: Choice, field: Field, option: Id) -> Words:
        """The latest is kept, since its label and its detail are asked for in turn."""
        asked = (choice, field.name, option)
        if not self._latest or self._latest[0] != asked:
            self._latest = asked, option_words(self._scene, *asked)
        return self._latest[1]

    def option_label(self, choice: Choice, field: Field, option: Id) -> str:
        return self._words(choice, field, option).label

    def option_detail(self, choice: Choice, field: Field, option: Id) -> tuple[str, str] | None:
        short, detail, site = self._words(choice, field, option)
        return (short, detail) if detail or site else None

    def outcome(self, trial: Trial) -> Json:
        return Outcome(self._scene, trial).told()

    def preview(self, choice: Choice, option: Id | None, foresee: Foresee) -> Json | None:
        scene, args, attack = self._scene, choice.args, self._scene.view["attack"]
        match choice.verb, option:
            case "end_turn", None if unbuilt := cautions.unbuilt(scene):
                return {"reminder": unbuilt}
            case "offer", None:
                return self._pact_items(choice)
            case "turn_pirate", None:
                return foresee(Move("turn_pirate", {**args, "also": []}))
            case "pass", None if attack and attack["form"] in ("plant", "board"):
                return foresee(Move("pass", {}))
            case "done", None if scene.view["step"] == "upkeep":
                return foresee(Move("done", {}))
            case "steer", int(direction):
                return foresee(Move("steer", {"direction": direction}))
            case "plant", str(site):
                return targets.blast_marks(scene, args["keg"], site)
            case "open_fire" | "fire", None:
                return targets.gun_marks(scene, scene.board.by_id[args["piece"]])
            case "open_fire" | "fire", int(target):
                return {"needs": needs(scene.board.by_id[args["piece"]], scene.board.by_id[target])}
        return None

    def caution(self, choice: Choice, option: Id | None) -> str | None:
        return cautions.caution(self._scene, choice, option)

    def _pact_items(self, choice: Choice) -> Json | None:
        sides = [field for field in choice.fields if isinstance(field, Counts)]
        items = (item for side in sides for item in side.items if item not in GOODS)
        facts = {item: item_facts(self._scene.board, item) for item in items}
        return {"items": facts} if facts else None

    def ranked(self, choice: Choice, field: Field, options: Sequence[Id]) -> Sequence[Id]:
        return sorted(options, key=lambda option: -self._worth(choice, field, option))

    def _worth(self, choice: Choice, field: Field, option: Id) -> float:
        scene = self._scene
        match choice.verb, field.name, option:
            case _, "site", str(site):
                return targets.blast_worth(scene, choice.args["keg"], site)
            case (_, "target", int(piece)) | ("feed", "vessel", int(piece)):
                return KINDS[scene.board.by_id[piece].kind].quarters
            case _, "corner", str(corner):
                return scene.corner_worth(corner)
            case _, "edge", str(edge):
                return scene.edge_worth(edge)
            case "raid", "cell", str(cell):
                return scene.raid_worth(cell)
        return 0

    def bank(self) -> Bank | None:
        return open_bank(self._scene.view, self._scene.viewer)

    def unavailable(self, decision: Decision) -> list[Json]:
        return unavailable(self._scene, decision)

    def why_not(self, decision: Decision, move: Move) -> str | None:
        return why_not(self._scene, decision, move)
