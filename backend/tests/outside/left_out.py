"""Where Catanatron 3.2.1 departs from Colony's rules: one function for each, and no other place.

Each takes the `Catanatron` in play, and notes in its tally when it has made a difference.
"""

from contextlib import contextmanager

from catanatron.state import yield_resources
from catanatron.state_functions import get_longest_road_length, player_freqdeck_add

from tests.outside.names import GOODS


def route_lengths_and_the_award(theirs, view):
    """C38, C39: it drops a road that ends at a rival's building, and misjudges a cut route.

    Lengths are not compared. Returns each seat's points with the award where Skerry has it.
    """
    lengths = [get_longest_road_length(theirs.state, colour) for colour in theirs.colours]
    holders = [bool(theirs.fact(seat, "HAS_ROAD")) for seat in theirs.seats]
    ours = [seat == view["longest_route"] for seat in theirs.seats]
    routes = [founder["route"] for founder in view["founders"]]
    # It measures nothing until a road is built after the setup.
    if holders != ours or any(1 < a != b for a, b in zip(lengths, routes, strict=True)):
        theirs.tally["left out: route lengths and the award"] += 1
    return [
        theirs.fact(seat, "ACTUAL_VICTORY_POINTS") + 2 * (ours[seat] - holders[seat])
        for seat in theirs.seats
    ]


def lone_claimant_on_a_short_bank(theirs, number):
    """C18: it pays nobody, where the only founder owed a good takes what is left.

    Called before the roll, this hands that over. Shared shortages are still its to judge.
    """
    state = theirs.state
    owed, _ = yield_resources(state.board, [99] * len(GOODS), number)
    for good, stock in enumerate(state.resource_freqdeck):
        claims = {colour: counts[good] for colour, counts in owed.items() if counts[good]}
        if len(claims) == 1 and 0 < stock < sum(claims.values()):
            rest = [stock * (each == good) for each in range(len(GOODS))]
            player_freqdeck_add(state, next(iter(claims)), rest)
            state.resource_freqdeck[good] = 0
            theirs.tally["left out: a lone claimant on a short bank"] += 1


def wins_out_of_turn(theirs, points):
    """C42: it lets anyone win at any time. Returns the active seat alone, if it has won."""
    enough = [seat for seat in theirs.seats if points[seat] >= theirs.game.vps_to_win]
    if enough and theirs.turn not in enough:
        theirs.tally["left out: wins out of turn"] += 1
    return [seat for seat in enough if seat == theirs.turn]


def card_timing(theirs, playable):
    """C15, C32: it plays a card on the turn it was bought, and only a Patrol before the roll.

    Skerry says when. Returns the cards that are held, with none yet played this turn, of those.
    """
    unspent = theirs.unspent_cards()
    if unspent != playable:
        theirs.tally["left out: card timing"] += 1
    return unspent & playable


@contextmanager
def free_roads_needing_goods(theirs, colour):
    """C34: it offers a free road only to a founder who could pay. This lends the price."""
    if not all(theirs.hand(theirs.turn)[good] for good in ("timber", "clay")):
        theirs.tally["left out: free roads needing goods"] += 1
    player_freqdeck_add(theirs.state, colour, [1, 1, 0, 0, 0])
    yield
    player_freqdeck_add(theirs.state, colour, [-1, -1, 0, 0, 0])


def half_a_harvest(theirs, actions):
    """C35: once any good runs low it lets a Harvest take one, even if the bank holds two."""
    most = max(len(action.value) for action in actions)
    whole = [action for action in actions if len(action.value) == most]
    if len(whole) < len(actions):
        theirs.tally["left out: half a Harvest"] += 1
    return whole


def deadlock(theirs):
    """C50: it has no such ending. Whether Skerry's match may have ended in one."""
    possible = not theirs.state.development_listdeck and theirs.idle_turns >= 30 * len(theirs.seats)
    if possible:
        theirs.tally["left out: the deadlock"] += 1
    return possible
