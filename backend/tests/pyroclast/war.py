"""Short ways to set up fights, blasts and pirates."""

from tests.pyroclast.helpers import (
    AGNES,
    choices,
    fire,
    founder,
    in_action,
    open_fire,
    pair,
    plant,
    play,
    shown,
)

MISS, HIT = 1, 6
NO_VENT = 6


def shot(gun, target, *dice, bram="", agnes="", **hand):
    """Agnes has opened fire with one volley on a piece of Bram's."""
    match = in_action(founder(f"{gun}; {agnes}", ore=9, **hand), founder(f"{bram}; {target}"))
    return fire(open_fire(match, gun, target), gun, target, *dice)


def siege(*others, agnes="", ore=9, **rest):
    """Agnes's Castle has missed Bram's City and held, so that the first melee round begins."""
    others = others or [founder("city D11; keep 2,0", ore=9)]
    match = in_action(founder(f"castle 1,0; {agnes}", ore=ore), *others, **rest)
    fire(open_fire(match, "castle 1,0", "city D11"), "castle 1,0", "city D11", MISS)
    match.act(AGNES, "hold_fire")
    return match


def ending(match):
    """Why the latest move ended the fight."""
    assert shown(match, "fight") is None
    (event,) = [event for event in match.events if event.kind == "fight_over"]
    return event.facts["cause"]


def rates(match):
    return {each.args["rate"] for each in choices(match, "exchange")}


def sapper(held="", cards="knight", **rest):
    return founder(held, cards=cards, standard_keg=1, ultra_keg=1, **rest)


def blown(keg, site, *others, held="", card="knight", luck=(NO_VENT,), **rest):
    return plant(in_action(sapper(held, card), *others, **rest), card, keg, site, *luck)


def pirate(held="", cards="", *others, **rest):
    return in_action(founder(held, cards=cards, pirate=True), *others, **rest)


def board(match, card, ship, prize):
    play(match, card, "board").act(AGNES, "board", pair(match, ship, prize))
    return match


def playable(match):
    return {c.args["card"]: set(c.fields[0].options) for c in choices(match, "play_card")}


def full(*cells):
    """Another pirate's Schooners, which fill those sea cells."""
    return founder("schooner " + " ".join(f"S{n} S{n}" for n in cells), pirate=True)
