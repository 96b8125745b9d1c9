"""How Pyroclast is played through, and the checks on its supplies (P11, P57, P70, P118)."""

from collections import Counter

from tests.conformance.kit import Kit
from tests.conformance.kits.pyroclast_box import (
    BERTHS,
    DECK,
    DEMOTED_TO,
    GOODS,
    LIMITS,
    PRINTED,
    STIMULI,
)
from tests.conformance.kits.pyroclast_positions import positions
from tests.conformance.kits.pyroclast_secrets import names_cards, scramble
from tests.pyroclast import previews

LEANINGS = {
    **{f"build_{kind}": 1000 for kind in LIMITS},
    "build_road": 10,
    "build_bridge": 3,
    "build_sloop": 5,
    "buy_shepherd": 1000,
    "buy_card": 50,
    "play_card": 100,
    "raid": 10,
    "stay_calm": 3,
    "react": 10,
    "jump": 30,
    "rescue": 30,
    "accept": 10,
    **dict.fromkeys(("plant", "board"), 30),
    **dict.fromkeys(("buy_standard_keg", "buy_ultra_keg"), 30),
    "open_fire": 20,
    "fire": 4,
    "turn_pirate": 0.2,
    "buy_cannonball": 0.3,
    "exchange": 3,
    "end_turn": 3,
    "sail": 0.3,
    "set_permits": 0.3,
    "offer": 0.1,
    **dict.fromkeys(("scuttle", "release", "set_orders", "propose", "propose_target"), 0.03),
}

CHAIN = "( reaction_raid| announce)*( attack window| reaction_raid| take_goods| keg_raid)"
CARD = (
    "( effect)*( free_piece| free_upgrade| free_rescue| take_goods| embargo| discards"
    f"| crater_pays shepherd| surprise|{CHAIN})"
)
FIGHT = "( volley| melee)?( capture)?"
SEVEN = "( late_claims)? catch seven_raid( discards)?"
STACKS = {
    "setup": "begin_turn( begin_placing)*( setup_settlement| setup_link| bonus_sloop)",
    "opening": f"opening( review{CARD})?",
    "action": f"action( review({CARD}|{SEVEN}|{FIGHT}| panic| vote))?|end_turn review upkeep",
}


class PyroclastKit(Kit):
    stacks = STACKS
    positions = staticmethod(positions)
    scramble = staticmethod(scramble)
    cards = frozenset(DECK)
    sealed_steps = frozenset({"discards", "window", "vote"})
    # All but the first tell of what a view has no room for: a die, who had how much, or a mode.
    unsealing_events = frozenset(
        {"discard", "eruption", "volley", "vent", "no_vent", "food_aid", "herd", "plunder"}
        | {"use_card"}
    )

    def leaning(self, verb):
        return LEANINGS.get(verb, 1)

    def mover(self, match, rng):
        """Every seat is prompted nearly all the time, so most keep still unless made an offer."""
        asked = [
            seat for offer in match.state.offers for seat in offer.to if seat in match.prompted
        ]
        is_bazaar = match.state.options["tradePacts"] and not match.state.board.pieces
        is_anyones = rng.random() < (0.7 if is_bazaar else 0.04)
        return rng.choice(match.prompted if is_anyones else [*match.waiting, *asked])

    def new_tables(self):
        def table(seats, target, rounds, layout, *on):
            switches = ("rivers", "jumpStart", "tradePacts", "bankPanic", "dryBridges")
            options = {"target": target, "roundLimit": rounds, "layout": layout}
            return seats, options | {switch: switch in on for switch in switches}

        return [
            table(2, 21, 150, "shuffled", "jumpStart", "dryBridges", "bankPanic"),
            table(3, 10, 100, "reference", "jumpStart", "rivers", "dryBridges"),
            table(4, 10, "off", "suggested", "jumpStart", "tradePacts", "bankPanic"),
            table(5, 10, 60, "shuffled", "rivers", "tradePacts"),
            table(6, 40, 40, "reference", "jumpStart", "rivers", "bankPanic"),
        ]

    def deserves_a_close_look(self, table, moment):
        """The kit's own positions show every kind of move. The rest show their own.

        With Trade Pacts, every seat's offer lists every piece, which is slow to try in full.
        """
        state = moment.match.state
        if not table.position:
            return state.phase == "setup"
        if table.name in ("pyroclast-crowd", "pyroclast-war"):
            return moment.step in ("window", "capture")
        if state.options["tradePacts"] and moment.step == "action":
            return not state.board.pieces and any(map(names_cards, state.offers))
        return True

    def check_conserved(self, state, used):
        founders = state.founders
        stocks = (*[30] * 5, 50, 20) if len(founders) < 5 else (*[40] * 5, 70, 30)
        for good, stock in zip(GOODS, stocks, strict=True):
            piles = [state.bank[good], *(each.hand[good] for each in founders)]
            assert (sum(piles), min(piles) >= 0) == (stock, True), f"{good} is not conserved"

        cards = dict(state.deck)
        for card in (card for each in founders for card in (*each.cards, *each.court)):
            cards[PRINTED.get(card, card)] += 1
        for card in STIMULI:
            cards[card] += used[card]
        assert (cards, min(state.deck.values()) >= 0) == (DECK, True), "cards are not conserved"
        assert all(min(each.munitions.values()) >= 0 for each in founders), "a store is overdrawn"
        _check_pieces(state.board, founders)

    def check_change(self, before, after):
        """Only ships in distress let a cell fill beyond its berths (P79)."""
        taken = _berths_taken(before.board)
        wrecks = {piece.site for piece in before.board.pieces if piece.distress}
        for cell, berths in _berths_taken(after.board).items():
            assert berths <= max(4, taken[cell]) or cell in wrecks, "a cell holds too many vessels"

    def cards_used(self, event):
        cards = [event["card"]] if event["kind"] in ("play_card", "react") else []
        return [PRINTED.get(card, card) for card in cards]

    def made(self, match, seat, move):
        return previews.made_as_previewed(match, seat, move)

    def check_preview(self, preview, move, seat, before, after, events):
        previews.check_facts(preview, move, before, after)

    def may_refuse(self, move):
        """An offer of nothing, or one that P87 could forbid. Goods and cards it never does."""
        if move.verb != "offer":
            return False
        items = [item for side in ("give", "get") for item, n in move.args[side].items() if n]
        return not items or not all(item in GOODS or item.startswith("card:") for item in items)


def _check_pieces(board, founders):
    for (seat, kind), count in Counter((piece.seat, piece.kind) for piece in board.pieces).items():
        may_exceed = kind in DEMOTED_TO or (kind in BERTHS and founders[seat].pirate)
        assert count <= LIMITS[kind] or may_exceed, f"a founder has too many of {kind}"
    sites = [each.corner for each in board.rubble]
    sites += [piece.site for piece in board.pieces if piece.kind not in BERTHS]
    assert len(sites) == len(set(sites)), "two pieces share a site"


def _berths_taken(board):
    berths = Counter()
    for piece in board.pieces:
        if piece.kind in BERTHS:
            berths[piece.site] += BERTHS[piece.kind] if piece.site.startswith("S") else 4
    return berths


KIT = PyroclastKit()
