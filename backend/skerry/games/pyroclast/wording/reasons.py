"""Why something is not on offer. These explain the decision; they never decide."""

from skerry.engine.decision import Args, Decision, Move
from skerry.engine.events import Json
from skerry.games.island.goods import Amounts, lacking
from skerry.games.pyroclast.board import Piece
from skerry.games.pyroclast.building import BUILD_VERBS
from skerry.games.pyroclast.cards import SURPRISE
from skerry.games.pyroclast.components import (
    CARD_COST,
    GOODS,
    KINDS,
    LINKS,
    MUNITIONS,
    SHIPS,
    VESSELS,
)
from skerry.games.pyroclast.crews import unfed
from skerry.games.pyroclast.deck import CARDS
from skerry.games.pyroclast.geography import CRATER, DOCKS, HARBOURS, ISLAND, SEA
from skerry.games.pyroclast.guns import armed, in_range
from skerry.games.pyroclast.harbours import is_banned, is_barred, may_use, owned_harbours
from skerry.games.pyroclast.munitions import BUY_VERBS
from skerry.games.pyroclast.posts import can_man
from skerry.games.pyroclast.rates import RATES, rates_of
from skerry.games.pyroclast.sailing import courses
from skerry.games.pyroclast.sites import is_spaced, takes
from skerry.games.pyroclast.state import PyroclastState
from skerry.games.pyroclast.wording.misfires import UNPAID, misfire
from skerry.games.pyroclast.wording.names import VERBS, amounts, piece_name

_LOOKED_FOR = (
    *(*BUILD_VERBS, "buy_card", "play_card", "buy_shepherd", *BUY_VERBS),
    *("sail", "feed", "exchange", "open_fire", "turn_pirate"),
)
_NOT_DESPERATE = (
    "Needs a pirate's card, a loss to lava or a keg, no way left inland, or a rival 8 points ahead"
)
_LOCKED = "The Ewe has locked you until your next turn"
_SPENT = "You have done all that one turn allows"
_RESCUE = (
    "A rescue takes 1 food, a warship to spare, and an opponent's warship in distress that lies "
    "in your harbour or beside a vessel of yours."
)
_NO_SITE = {
    "road": "No free edge to build on",
    "bridge": "Reach a coast or a river crossing first",
    "village": "Reach a free site by road or warship first",
    "keep": "No free tile or harbour by your settlements",
    "sloop": "Needs an open harbour of your own, with room",
}
_COASTBOUND = "A pirate builds only on the coast, and you reach no site there"
_POSTS = {
    **dict.fromkeys(("capital", "castle", "palace"), "a royal leader"),
    "keep": "a land leader",
    "schooner": "a leader",
    "frigate": "a captain or two leaders",
    "flagship": "a captain and a royal leader",
}


class Reasons:
    def __init__(self, view: Json, state: PyroclastState, seat: int) -> None:
        self._view, self._state, self._board, self._seat = view, state, state.board, seat
        self._founder = state.founders[seat]

    def unavailable(self, decision: Decision) -> list[Json]:
        """Each entry's `missing`, if it has one, holds the goods that its reason names."""
        is_free = self._view["step"] in ("opening", "action") and not self._view["draft"]
        spent = {} if decision.offers("set_orders") else {"reason": _SPENT}  # P147
        return [
            {"verb": verb, "label": VERBS[verb], **(spent or self._lacks(verb))}
            for verb in _LOOKED_FOR * (is_free and decision.required)
            if not decision.offers(verb)
        ]

    def _lacks(self, verb: str) -> Json:
        if verb == "play_card" or (verb == "turn_pirate" and self._could_be_pirate):
            return {"reason": self._card_obstacle()}
        if self._view["step"] == "opening":
            return {"reason": "Roll first"}
        if verb in BUILD_VERBS:
            kind = BUILD_VERBS[verb]
            obstacle = self._piece_obstacle(kind)
            is_coastbound = self._founder.pirate and kind != "sloop"
            no_site = _COASTBOUND if is_coastbound else _NO_SITE.get(kind)
            return {"reason": obstacle} if obstacle else self._need(KINDS[kind].cost, no_site)
        if verb == "buy_card":
            return self._need(CARD_COST) if self._view["deck"] else {"reason": "The deck is empty"}
        if verb == "buy_shepherd":
            is_held = self._state.holders["good_shepherd"] == self._seat
            return (
                {"reason": "You hold it"} if is_held else self._need(self._view["shepherd_price"])
            )
        if verb in BUY_VERBS:
            return self._need(MUNITIONS[BUY_VERBS[verb]])
        obstacles = {
            "open_fire": self._gun_obstacle,
            "turn_pirate": lambda: "You are a pirate" if self._founder.pirate else _NOT_DESPERATE,
            "sail": self._fleet_obstacle,
        }
        if verb in obstacles:
            return {"reason": obstacles[verb]()}
        if verb == "feed" and not unfed(self._state, self._seat):
            return {"reason": "No warship is hungry"}
        return self._need(
            {}, "Needs Fish, Grain or Fleece" if verb == "feed" else "Too few of any good"
        )

    def _need(self, cost: Amounts, otherwise: str | None = None) -> Json:
        if self._founder.locked:
            return {"reason": _LOCKED}
        if missing := lacking(self._founder.hand, cost):
            return {"reason": f"Need {amounts(missing)}", "missing": missing}
        return {"reason": otherwise or "Not possible now"}

    def _fleet_obstacle(self) -> str:
        """That of the vessel which is nearest to sailing."""
        fleet = self._board.of(self._seat, VESSELS)
        rested = [vessel for vessel in fleet if vessel.id not in self._state.now.sailed]
        if not rested:
            return "No vessel can sail again this turn" if fleet else "No vessel"
        if all(vessel.distress for vessel in rested):
            return "A warship in distress must be fed first"
        if not any(courses(self._state, vessel) for vessel in rested if not vessel.distress):
            return "Full cells or Bridges block the way"
        return _LOCKED if self._founder.locked else "Needs Fish, Grain or Fleece"

    def _gun_obstacle(self) -> str:
        guns = armed(self._state, self._seat)
        fresh = [gun for gun in guns if gun.id not in self._state.now.led]
        if not fresh:
            return "Each gun opens fire once a turn" if guns else "Needs a fortification or warship"
        if not any(in_range(gun, self._board.pieces) for gun in fresh):
            return "No opposing piece is within two cells"
        return _LOCKED if self._founder.locked else "Needs an Ore or a cannonball for a shot"

    @property
    def _could_be_pirate(self) -> bool:
        founder = self._founder
        return not founder.pirate and any("pirate" in CARDS[card].tags for card in founder.cards)

    def _card_obstacle(self) -> str:
        now = self._state.now
        if self._founder.locked:
            return _LOCKED
        if now.extras and not now.jesting:
            return "Your extra card must " + ("attack" if SURPRISE in now.extras else "plant a keg")
        if now.card_played and not now.jesting:
            return "Only one card a turn"
        if self._could_be_pirate:
            return "A pirate's card is played by turning pirate"
        return (
            "None of your cards would do anything now" if self._founder.cards else "No card to play"
        )

    def _piece_obstacle(self, kind: str) -> str | None:
        """What stands in the way whatever the founder holds, so that they do not save in vain."""
        state, seat, row = self._state, self._seat, KINDS[kind]
        if not state.has_spare(seat, kind):
            return f"You have all {row.limit}" if row.limit > 1 else "You may have only one"
        bases = self._board.of(seat, [row.made_from]) if row.made_from else [None]
        if row.made_from and not bases:
            return f"Needs a {piece_name(row.made_from)} to upgrade"
        manned = [base for base in bases if can_man(state, seat, kind, base)]
        if not manned:
            return f"Needs {_POSTS[kind]} to spare in your court"
        if kind in SHIPS:
            obstacles = [self._yard_obstacle(base, kind) for base in manned if base]
            return obstacles[0] if all(obstacles) else None
        return None

    def _yard_obstacle(self, vessel: Piece, kind: str) -> str | None:
        """What stops a paid upgrade where the vessel lies."""
        state, seat, site = self._state, self._seat, vessel.site
        if vessel.distress:
            return "A warship in distress must be fed first"
        if site in HARBOURS and is_barred(state, seat, site):
            return f"The fortification at {site} bars you without a permit"
        if is_banned(state, seat, site):
            return f"You are banned from {site}, having fired on it"
        if not (may_use(state, seat, site) and self._board.has_room(site, kind, vessel)):
            return f"Sail a {piece_name(vessel.kind)} to an open harbour with room"
        return None

    def why_not(self, decision: Decision, move: Move, prompt: str) -> str | None:
        verb, args = move
        if verb not in VERBS:
            return None
        is_acting = self._view["step"] == "action" and decision.offers("end_turn")
        if is_acting and verb == "rescue":
            return _RESCUE
        if decision.offers(verb):
            cause = misfire(self._state, self._seat, move) or self._argument(verb, args)
            return cause or (self._purchase(verb, args) if is_acting else None)
        if decision.required and (unpaid := UNPAID.get((self._view["step"], verb))):
            return unpaid
        for entry in self.unavailable(decision):
            if entry["verb"] == verb:
                return f"{entry['label']} is not possible. {entry['reason']}."
        if self._seat != self._state.turn and not decision.required:
            return f"{VERBS[verb]} is not possible now: it is not your turn."
        return f"{VERBS[verb]} is not possible now. {prompt.rstrip('?')}."

    def _argument(self, verb: str, args: Args) -> str | None:
        match verb, args:
            case _, {"edge": edge} if BUILD_VERBS.get(verb) in LINKS and edge in ISLAND.edges:
                return self._link(BUILD_VERBS[verb], edge)
            case "build_village", {"corner": corner} if corner in ISLAND.corners:
                if is_spaced(self._board, corner):
                    return f"No road, Bridge, warship or rubble of yours reaches {corner}."
                return f"{corner} is on or next to a settlement, which breaks the spacing rule."
            case "build_keep", {"cell": cell} if cell in (*ISLAND.tiles, *SEA):
                if cell in (CRATER, self._state.raider) or cell in self._board.on_land:
                    return "A Keep never goes on the crater, the cat or another fortification."
                return f"{cell} is neither a tile by your settlements nor a harbour of yours."
            case "sail", {"vessel": int(vessel), "cell": cell} if vessel in self._board.by_id:
                return self._sailing(vessel, cell)
            case "raid", {"cell": cell} if cell in (*ISLAND.tiles, *HARBOURS):
                if cell == self._state.raider or cell in self._board.on_land:
                    return "The cat must move, and never to a cell with a fortification."
                return f"This raid cannot go to {cell} with that victim."
            case "play_card" | "react", {"card": str(card)} if card in CARDS:
                name = CARDS[card].name
                is_held = card in (*self._founder.cards, self._view["about"].get("card"))
                return f"{name} cannot do that now." if is_held else f"You hold no {name}."
        return None

    def _purchase(self, verb: str, args: Args) -> str | None:
        """For what is paid for in the action phase, where a card's freedoms do not apply."""
        state, seat, kind = self._state, self._seat, BUILD_VERBS.get(verb, "")
        match verb, args:
            case "build_sloop", {"cell": cell} if cell in SEA:
                if cell not in owned_harbours(state, seat):
                    return f"{cell} is not a harbour of yours."
                return f"{cell} is {'closed' if cell == state.raider else 'full'}."
            case _, {"vessel": int(number)} if kind in SHIPS:
                base = KINDS[kind].made_from or ""
                vessel = self._board.by_id.get(number)
                if vessel is None or (vessel.seat, vessel.kind) != (seat, base):
                    return f"That is not a {piece_name(base)} of yours."
                unmanned = f"Needs {_POSTS[kind]} to spare in your court"
                return f"{self._yard_obstacle(vessel, kind) or unmanned}."
            case "exchange", {"rate": str(rate), "give": give} if rate in RATES and give in GOODS:
                return self._exchange(rate, give)
        return None

    def _exchange(self, name: str, give: str) -> str:
        rate = rates_of(self._state, self._seat).get(name)
        if rate is None or give not in rate.gives:
            return f"You have no rate {name} for {give.title()}."
        if self._founder.hand[give] < rate.pay:
            return f"Rate {name} takes {amounts({give: rate.pay})}."
        return f"Rate {name} gives {rate.receive} of another good that it lists and the bank holds."

    def _link(self, kind: str, edge: str) -> str:
        if edge in self._board.on_land:
            return f"{edge} is taken."
        if takes(self._state, kind, edge):
            if self._view["step"] == "setup_link":
                return f"{edge} does not adjoin the settlement that you have just placed."
            return f"{edge} does not connect to your roads, Bridges or settlements."
        if kind == "road":
            return "Only a Bridge goes on a river crossing."
        return f"A Bridge never goes on {'a dock' if edge in DOCKS.values() else 'dry land here'}."

    def _sailing(self, number: int, cell: object) -> str | None:
        vessel = self._board.by_id[number]
        if vessel.seat != self._seat or vessel.kind not in VESSELS:
            return "That is not one of your vessels."
        if vessel.distress or number in self._state.now.sailed:
            return "A vessel sails once a turn, and not while in distress."
        if cell not in list(courses(self._state, vessel)):
            reach = KINDS[vessel.kind].sails
            bridges = " and under no Bridge" * (vessel.kind in SHIPS)
            return f"It sails at most {reach}, and only through cells with room{bridges}."
        return "It needs one Fish, Grain or Fleece that you hold."
