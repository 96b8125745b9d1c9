"""A Colony bot. From this folder: skerry arena colony --bots mybots:Greedy,random,random,random"""

from skerry import Bot, Move, Sight, random_move

WISHES = ("build_city", "build_settlement", "play_card", "buy_card", "build_road", "bank_trade")
PASSES = ("roll", "decline", "end_turn")
MIDDLES = {"A": 4, "B": 5, "C": 6, "D": 6, "E": 5, "F": 4}
"""The number of the middle corner in each row."""


def pips(corner: str, tiles: dict) -> int:
    """How many rolls in 36 pay a building at `corner`."""
    row, across = "ABCDEF".index(corner[0]), int(corner[1:]) - MIDDLES[corner[0]]
    total = 0
    for place, tile in tiles.items():
        q, r = map(int, place.split(","))
        if tile["number"] and row - r in (2, 3) and abs(2 * q + r - across) <= 1:
            total += 6 - abs(7 - tile["number"])
    return total


class Greedy(Bot):
    """Makes the best kind of move, builds on the richest corner, and guesses the rest."""

    def choose(self, sight: Sight) -> Move:
        hand, tiles = sight.view["hand"], sight.view["tiles"]
        for verb in WISHES + PASSES:
            choices = [each for each in sight.decision.choices if each.verb == verb]
            if not choices:
                continue
            if verb in ("build_city", "build_settlement"):
                corners = choices[0].fields[0].options
                return Move(verb, {"corner": max(corners, key=lambda each: pips(each, tiles))})
            move = random_move(self.rng.choice(choices), self.rng)
            if verb == "bank_trade" and hand[move.args["get"]]:
                continue  # It trades only for a good that it lacks.
            return move
        # A discard, the raider or a card's effect.
        return random_move(sight.decision.choices[0], self.rng)
