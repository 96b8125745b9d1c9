"""Why the expert makes a move, in a sentence for a beginner."""

from collections.abc import Callable, Mapping

from skerry.engine.decision import Move
from skerry.engine.phrases import who
from skerry.games.pyroclast.bots.casual.goods import provisioning
from skerry.games.pyroclast.bots.casual.kegs import keg_purchases
from skerry.games.pyroclast.bots.casual.plans import Plan
from skerry.games.pyroclast.bots.casual.raider import blocking_worth
from skerry.games.pyroclast.bots.casual.sailing import clockwise, voyager
from skerry.games.pyroclast.bots.expert.decider import KeenDecider
from skerry.games.pyroclast.bots.expert.gunnery import battery_worth, danger
from skerry.games.pyroclast.bots.expert.trading import Trader
from skerry.games.pyroclast.model.components import ACHIEVEMENTS, KINDS, WARSHIPS
from skerry.games.pyroclast.model.deck import CARDS
from skerry.games.pyroclast.model.geography import SEA
from skerry.games.pyroclast.rules.cards.playing import role
from skerry.games.pyroclast.rules.sea.crews import unfed
from skerry.games.pyroclast.rules.war.guns import leads, needs
from skerry.games.pyroclast.wording.names import achievement_title
from skerry.games.pyroclast.wording.pieces import a_piece, the_piece
from skerry.language import N_, _

_UPGRADE = N_("It scores one more point, and earns more from the tiles around it.")
_STRONGHOLD = N_("It scores one more point, and adds a cannon.")
_KEG = N_("A leader in your hand can plant this keg now, and the blast is worth its price.")
BY_VERB = {
    "roll": N_("Nothing is worth doing before the roll."),
    "set_orders": N_("Nothing needs doing until you are asked."),
    "vote": N_("The rules are for the people at the table to choose, so the expert always agrees."),
    "build_village": N_("A Village scores a point, and earns from the tiles around it."),
    "build_city": _UPGRADE,
    "build_capital": _UPGRADE,
    "build_castle": _STRONGHOLD,
    "build_palace": _STRONGHOLD,
    "build_sloop": N_("A Sloop catches Fish on every seven, and counts toward the Largest Navy."),
    "build_schooner": N_("A Schooner sails twice as far as a Sloop, and is a step to a warship."),
    "build_frigate": N_("A Frigate scores a point, and its cannon can take Villages by the sea."),
    "build_flagship": N_("A Flagship scores 2 points, fires two cannons and sails furthest."),
    "buy_card": N_("A card often brings more than its price, and posts need leaders."),
    "buy_shepherd": N_("The Good Shepherd is worth 2 points, and lets you calm or steer the lava."),
    "buy_cannonball": N_("A cannonball is safe from sevens, and keeps your guns ready to fire."),
    "buy_standard_keg": _KEG,
    "buy_ultra_keg": _KEG,
    "plant": N_("The blast does most there, counting your own pieces and any new lava."),
    "feed": N_("An unfed warship falls into distress, where it scores nothing and can be taken."),
    "rescue": N_("A rescued warship becomes yours, with its points."),
    "board": N_("This is the most valuable vessel that you can take."),
    "turn_pirate": N_("As a pirate you gain more at sea than you give up inland."),
    "hold_fire": N_("Another shot now is not worth its price or its risk."),
    "stand_down": N_("You have no shot that is worth its price and its risk."),
    "capture": N_("A little food makes the piece yours, which is far cheaper than building it."),
    "raze": N_("You cannot pay for the capture."),
    "discard": N_("Your plans need these goods least."),
    "take_goods": N_("Your plans need these goods most."),
    "name_good": N_("By what your rivals have earned and spent, this good should bring you most."),
    "panic": N_("Your hand is safe from a seven, and you get to move the cat."),
    "stay_calm": N_("A panic would cost you half your hand."),
    "calm": N_("Wherever the lava went, it would do you no good."),
    "steer": N_("That way the lava does you most good, beside what it does to your rivals."),
    "let_flow": N_("Calming or steering the lava would not repay the Fleece."),
    "pass": N_("You have no reaction that is worth its card here."),
}
_GOODS = N_("The card should bring you goods at no cost.")
_HARM = N_("The card should cost your rivals more than it costs you.")
_RAID = N_("The raid takes goods from a rival, and the leader adds a quarter point to your court.")
_BY_EFFECT = {
    "raid": _RAID,
    "plunder": _RAID,
    "board": N_("Boarding makes a rival's vessel yours."),
    "plant": N_("Your keg has a good target, and this leader can reach it."),
    "free_piece": N_("The card builds for nothing, which saves your goods for other things."),
    "free_upgrade": N_("The upgrade costs nothing, and needs no leader for its post."),
    "free_rescue": BY_VERB["rescue"],
    **dict.fromkeys(("take_goods", "embargo", "gift", "herd", "thieve", "own_catch"), _GOODS),
    **dict.fromkeys(("kill_fish", "flood", "kaboom"), _HARM),
    "ewe": N_("It doubles your Fleece, and you have nothing more to buy this turn."),
    "jest": N_("The Jester lets you play your other cards this turn too."),
    "ship_sails_in": N_("For this turn you trade 1 for 1 with the bank, which pays for a build."),
    "powder": N_("The keg is free, and a leader in your hand can plant it at once."),
}
_COURT = N_("A leader in your court scores a quarter point, and can fill a post.")


def winning() -> str:
    return _("It is a step toward winning in this very turn.")


def trading(trader: Trader, move: Move) -> str:
    if move.verb == "withdraw":
        return _("Nobody has taken it, and you may want those goods yourself.")
    if move.verb == "offer":
        aim = _aim(trader.decider.plans[0])
        return _("It brings you nearer to {aim}, and costs less than the bank asks.", aim=aim)
    rival = move.args["seat"]
    if objection := trader.objection(rival):
        return _(objection, name=who(rival))
    return _("What you get is worth more to you than what you give {name}.", name=who(rival))


def reason(decider: KeenDecider, move: Move) -> str:
    if decider.outlook.state.phase == "setup" and move.verb != "build_sloop":
        if move.verb == "build_road":
            return _("It leads toward the best free corner nearby.")
        return _("This corner has the best mix of good numbers, useful goods and safety.")
    teller = TELLERS.get(move.verb)
    return teller(decider, move) if teller else _(BY_VERB[move.verb])


def _aim(plan: Plan) -> str:
    if plan.aim in ACHIEVEMENTS:
        return achievement_title(plan.aim)
    return a_piece(plan.aim) if plan.aim in KINDS else _("a card")


def _served(decider: KeenDecider, move: Move) -> Plan | None:
    return next((plan for plan, step in decider.steps(decider.plans) if step == move), None)


def _ending(decider: KeenDecider, move: Move) -> str:
    if decider.outlook.points_needed <= 0:
        return _("You have enough points, and win when your turn ends.")
    if not decider.plans:
        return _("Nothing more is worth doing this turn.")
    return _("Nothing more is worth doing now, so save for {aim}.", aim=_aim(decider.plans[0]))


def _link(decider: KeenDecider, move: Move) -> str:
    plans = (plan for plan in decider.plans if plan.first_move == move)
    if plan := _served(decider, move) or next(plans, None):
        return _("It brings you nearer to {aim}.", aim=_aim(plan))
    return _("It does most for your route, and for your way to free corners.")


def _keep(decider: KeenDecider, move: Move) -> str:
    if battery_worth(decider.outlook, move.args["cell"]):
        return _("A Keep scores a point, and from there its cannon has a good target.")
    return _("A Keep scores a point, and the cat cannot go where it stands.")


def _exchange(decider: KeenDecider, move: Move) -> str:
    outlook, state = decider.outlook, decider.outlook.state
    if not state.fight:
        if move in keg_purchases(outlook):
            return _("It helps to pay for a keg that has a good target.")
        if unfed(state, outlook.seat) and move in provisioning(outlook):
            return _("Your warship needs food, or it will fall into distress.")
        is_attacking = leads(state, outlook.seat) and move in decider.attacks()
        if not is_attacking and (plan := _served(decider, move)):
            return _("It brings you nearer to {aim}.", aim=_aim(plan))
    return _("Each shot costs 1 Ore, and your gun has a target that is worth it.")


def _card(decider: KeenDecider, move: Move) -> str:
    mode = CARDS[role(decider.outlook.state, move.args["card"])].modes[move.args["mode"]]
    doings = [*(effect["do"] for effect in mode.effects), mode.form]
    return _(next((_BY_EFFECT[each] for each in doings if each in _BY_EFFECT), _COURT))


def _voyage(decider: KeenDecider, move: Move) -> str:
    outlook, cell = decider.outlook, move.args["cell"]
    vessel = outlook.board.by_id[move.args["vessel"]]
    if vessel.site not in SEA:
        return _("A vessel is of more use at sea than up a river.")
    if move in decider.approaches():
        return _("From there your warship has a better shot this turn.")
    tally = abs(vessel.tally + clockwise(vessel.site, cell))
    if move.verb == "sail" and vessel == voyager(outlook) and tally > abs(vessel.tally):
        return _("The first vessel to sail right round the island wins 2 points.")
    if any(
        each.distress and each.seat != vessel.seat for each in outlook.board.afloat.get(cell, ())
    ):
        return _("A ship in distress lies there, and 1 food makes it yours.")
    if vessel.kind not in WARSHIPS:
        return _("It heads for a better berth, since upgrades and good rates need a harbour.")
    if danger(outlook, vessel.kind, cell) < danger(outlook, vessel.kind, vessel.site):
        return _("Your warship is safer from rival guns there.")
    return _("Your warship is better placed there for targets, free corners and harbours.")


def _shot(decider: KeenDecider, move: Move) -> str:
    gun, target = (decider.outlook.board.by_id[move.args[name]] for name in ("piece", "target"))
    words = {"faces": 7 - needs(gun, target), "piece": the_piece(target.kind)}
    if KINDS[target.kind].capture:
        return _(
            "Each shot has a chance of {faces} in 6 to defeat {piece}, which food can capture.",
            **words,
        )
    return _(
        "Each shot has a chance of {faces} in 6 to hit {piece} and set its owner back.", **words
    )


def _raid(decider: KeenDecider, move: Move) -> str:
    outlook, victim = decider.outlook, move.args["victim"]
    if victim is not None and outlook.goods_held(victim):
        if blocking_worth(outlook, move.args["cell"]) > 0:
            return _("You rob {name}, and the cat costs your rivals most there.", name=who(victim))
        return _("You rob {name}, who has goods to take.", name=who(victim))
    return _("The cat does you most good there.")


def _reaction(decider: KeenDecider, move: Move) -> str:
    reaction = CARDS[move.args["card"]].reaction
    if reaction and reaction.kind == "block":
        return _("It stops the attack, and does not use up your turn's card.")
    return _("It strikes back at the attacker, and does not use up your turn's card.")


def _done(decider: KeenDecider, move: Move) -> str:
    if decider.outlook.view["step"] == "upkeep":
        return _("You have no food for your warships.")
    return _("Nothing more that the card offers would help you.")


TELLERS: Mapping[str, Callable[[KeenDecider, Move], str]] = {
    "end_turn": _ending,
    "build_road": _link,
    "build_bridge": _link,
    "build_keep": _keep,
    "exchange": _exchange,
    "play_card": _card,
    "sail": _voyage,
    "jump": _voyage,
    "open_fire": _shot,
    "fire": _shot,
    "raid": _raid,
    "react": _reaction,
    "done": _done,
}
