"""Deals afresh all that a viewer of Pyroclast may not know (P131, P148-P151)."""

from collections import Counter

from tests.conformance.kits.pyroclast_box import DECK, GOODS, KNIGHTS, LEADERS, PIRATES

PLENTY = 6


def scramble(state, viewer, rng):
    rivals = [seat for seat in range(len(state["founders"])) if seat != viewer]
    _redeal_goods(state, rivals, rng)
    _redeal_cards(state, viewer, rivals, rng)
    for seat in rivals:
        orders = ["always_pass", "release_fish"]
        state["founders"][seat]["orders"] = rng.sample(orders, rng.randint(0, 2))
    if state["turn"] in rivals:
        _free_again(state, rng)
        _draft_again(state, rng)
    if state["stack"]:
        _answer_again(state, rivals, rng)
    state["next_rolls"] = [[rng.randint(1, 6), rng.randint(1, 6)] for _ in state["next_rolls"]]


def _redeal_goods(state, rivals, rng):
    """Hands keep their size and what an open offer shows of them. A bank with plenty joins in."""
    founders, bank = state["founders"], state["bank"]
    offered = {offer["seat"]: Counter(offer["give"]) for offer in state["offers"]}
    bags = [
        (hand, offered.get(seat, Counter()) & Counter(hand))
        for seat in rivals
        for hand in [founders[seat]["hand"]]
    ]
    bags.append((bank, Counter({good: min(bank[good], PLENTY) for good in GOODS})))
    hidden = [Counter(bag) - shown for bag, shown in bags]
    pile = [good for goods in hidden for good in goods.elements()]
    rng.shuffle(pile)
    # A stock that is shown exactly cannot grow, so the bank takes only what it has plenty of.
    pile.sort(key=lambda good: bank[good] >= PLENTY)
    dealt = [Counter(pile.pop() for _ in range(hidden[-1].total()))]
    rng.shuffle(pile)
    dealt[:0] = [Counter(pile.pop() for _ in range(goods.total())) for goods in hidden[:-1]]
    for (bag, shown), goods in zip(bags, dealt, strict=True):
        bag.update({good: shown[good] + goods[good] for good in GOODS})


def names_cards(offer):
    return bool(_cards_in(offer.give) or _cards_in(offer.get))


def _cards_in(side):
    return Counter({item[5:]: n for item, n in side.items() if item.startswith("card:")})


def _redeal_cards(state, viewer, rivals, rng):
    """Hands keep their size, and the cards that an offer has named to the viewer (P151)."""
    heard = [offer for offer in state["offers"] if viewer in (offer["seat"], *offer["to"])]
    named = {offer["seat"]: _cards_in(offer["give"]) for offer in heard}
    hands = {seat: state["founders"][seat]["cards"] for seat in rivals}
    kept = {seat: named.get(seat, Counter()) & Counter(hands[seat]) for seat in rivals}
    unseen = sum((Counter(hands[seat]) - kept[seat] for seat in rivals), Counter(state["deck"]))
    pile = list(unseen.elements())
    rng.shuffle(pile)
    for seat, cards in hands.items():
        cards[:] = [*kept[seat].elements(), *(pile.pop() for _ in cards[kept[seat].total() :])]
    state["deck"] = {card: pile.count(card) for card in DECK}
    for offer in state["offers"]:
        if offer not in heard:
            _name_other_cards(offer, hands[offer["seat"]], rng)


def _name_other_cards(offer, held, rng):
    """As many as before on each side. The maker of an offer about to lapse may hold too few."""
    giving, getting = (_cards_in(offer[side]).total() for side in ("give", "get"))
    given = [*rng.sample(held, len(held)), *["knight"] * giving][:giving]
    wanted = rng.sample([card for card in DECK.elements() if card not in given], getting)
    for side, cards in (("give", given), ("get", wanted)):
        others = {item: n for item, n in offer[side].items() if not item.startswith("card:")}
        offer[side] = others | Counter(f"card:{card}" for card in cards)


def _free_again(state, rng):
    """Only the Jester's player knows which cards it has freed, and how many are left (L14)."""
    if state["now"]["jesting"]:
        held = state["founders"][state["turn"]]["cards"]
        state["now"]["freed"] = rng.sample(held, rng.randint(0, len(held)))


def _draft_again(state, rng):
    """An attack is nobody else's business until it is announced (P129)."""
    now, founder = state["now"], state["founders"][state["turn"]]
    top = state["stack"][-1] if state["stack"] else {"step": None}
    cards = []
    if top["step"] == "surprise":
        cards = [top["card"]]
    elif top["step"] in ("opening", "action") and not founder["locked"]:
        roles = {"knight": "pirate_knight"} if founder["pirate"] else dict.fromkeys(PIRATES)
        held = [roles.get(card, card) for card in founder["cards"] if card in LEADERS]
        # The same card in another mode could leave the same view, and yet be announced otherwise.
        barred = (None, "brunor", now["draft"] and now["draft"]["card"])
        may_play = now["jesting"] or now["extras"] or not now["card_played"]
        cards = [card for card in held if may_play and card not in barred]
    drafts = [{"card": card, "mode": mode} for card in cards for mode in _aimed_modes(card)]
    now["draft"] = rng.choice([None, *drafts])


def _aimed_modes(card):
    if card.startswith("pirate"):
        return ["land_raid_1", "plant", "plunder", "board"]
    return ["land_raid_1", *["plant"] * (card in KNIGHTS)]


def _answer_again(state, rivals, rng):
    """In a window even who has answered is secret. Elsewhere only the answers are."""
    step = state["stack"][-1]
    for seat in rivals:
        founder = state["founders"][seat]
        if step["step"] == "discards" and step["chosen"][seat]:
            hand = list(Counter(founder["hand"]).elements())
            step["chosen"][seat] = dict(Counter(rng.sample(hand, step["due"][seat])))
        elif step["step"] == "vote" and step["votes"][seat] is not None and seat != state["turn"]:
            step["votes"][seat] = rng.random() < 0.5
        elif step["step"] == "window" and seat in step["seats"]:
            cards = _reactions(state["stack"][-2], seat) & set(founder["cards"])
            step["answers"][step["seats"].index(seat)] = rng.choice([None, "pass", *sorted(cards)])
    if step["step"] == "window" and all(step["answers"]):  # It would close on loading.
        late = rng.choice([seat for seat in step["seats"] if seat in rivals])
        step["answers"][step["seats"].index(late)] = None


def _reactions(attack, seat):
    """P123 and P130. Of a keg's targets it knows only those of a drop into the crater."""
    cards = {"zen_master"}
    if attack["victim"] == seat or attack["form"] == "shuffle" or attack["site"] == "0,0":
        is_raid, is_knights = attack["form"] in ("raid", "plunder"), attack["card"] in KNIGHTS
        cards |= {"king", "queen", *["knight"] * is_raid}
        if is_knights:
            cards |= {"brunor", "princess", "prince", *["go_fish"] * is_raid}
    return cards
