"""Pyroclast's components, as the rulebook lists them."""

from collections import Counter

BASIC = ("timber", "clay", "fleece", "grain", "ore")
GOODS = (*BASIC, "fish", "gold")
LEADERS = Counter(
    knight=15, brunor=1, king=2, queen=2, princess=2, prince=2, sea_captain=2, knight_captain=1
) + Counter(nelson=1, fishy_captain=6, thief=2, jester=2, zen_master=2)
PIRATES = Counter(pirate_captain=2, pirate_queen=2)
LEADERS += PIRATES
STIMULI = Counter(
    road_crew=8, ship_building=6, market_day=4, embargo=4, kaboom=4, tsunami=2, ship_sails_in=2
) + Counter(
    city_building=2, keep_building=2, cornucopia=2, sheep_dog=2, ewe=2, fish_kill=2, go_fish=2
)
STIMULI += Counter(fast_food=4, powder_keg=4)
DECK = LEADERS + STIMULI
KNIGHTS = {"knight", "brunor", "king", "prince", "knight_captain", "nelson", "pirate_knight"}
PRINTED = {"pirate_knight": "knight"}
BERTHS = {"sloop": 1, "schooner": 2, "frigate": 2, "flagship": 2}
LIMITS = {"road": 16, "bridge": 3, "village": 6, "city": 4, "capital": 1, "keep": 2, "castle": 1}
LIMITS |= {"palace": 1, "sloop": 8, "schooner": 4, "frigate": 2, "flagship": 1}
DEMOTED_TO = {"village", "city", "keep", "castle"}
"""These may exceed their limits (P100)."""
