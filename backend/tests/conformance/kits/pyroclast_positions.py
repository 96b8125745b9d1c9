"""Short games of Pyroclast, between founders who hold what aimless play seldom gathers."""

from tests.conformance.kits.pyroclast_box import GOODS

GUNNERS = (0, 0, 0, 0, 9, 12, 0)


def positions():
    return {
        # Every attack finds someone who can answer it, and answer the answer.
        "feud": _position(
            35,
            _founder("city@D7", (2,) * 7, "knight knight king prince thief brunor go_fish"),
            _founder("city@D9", (2,) * 7, "knight knight queen princess jester go_fish"),
            _founder("city@E8", (2,) * 7, "knight knight king prince zen_master nelson"),
        ),
        # The bank has no Timber for the eights.
        "thin-bank": _position(
            35,
            _founder("city@D7 city@E6", (10, 0, 2, 0, 0, 3, 0), "tsunami ewe sheep_dog"),
            _founder("city@D5", (10, 0, 2, 0, 0, 3, 0), "fish_kill fast_food cornucopia"),
            _founder("", (10, 0, 0, 0, 0, 0, 0), "market_day ship_building"),
            next_rolls=[[4, 4]] * 18,
        ),
        # The volcano wakes at every roll, and both can afford the Good Shepherd.
        "pasture": _position(
            34,
            _founder("city@A1", (0, 0, 15, 0, 0, 3, 0), "kaboom kaboom city_building"),
            _founder("city@D9", (0, 0, 15, 0, 0, 3, 0), "kaboom kaboom embargo"),
            next_rolls=[[1, 1]] * 14,
        ),
        "dockyard": _position(
            33,
            _founder(
                "city@D7 keep@S1 castle@-1,0 frigate@S3 schooner@S5 sloop@S7",
                (14, 9, 11, 9, 14, 0, 12),
                "keep_building ship_sails_in",
                "king queen nelson princess prince thief sea_captain knight",
            ),
            {},
            next_rolls=[[2, 2]] * 16,
        ),
        "salvage": _position(
            34,
            _founder("sloop@S1", (0,) * 7, "sea_captain knight_captain " + "fishy_captain " * 4),
            _shipwrecks("S10", "S12"),
        ),
        "mooring": _position(
            39, _founder("sloop@S1", (0,) * 7, "ship_sails_in"), {}, next_rolls=[[1, 2]] * 4
        ),
        # With little else to give or ask for, most offers name a card.
        "bazaar": _position(
            39,
            *[_founder("", (0,) * 7, "go_fish road_crew road_crew")] * 2,
            _founder("", (0,) * 7, "brunor road_crew road_crew"),
            pacts=True,
            next_rolls=[[1, 2]] * 9,
        ),
        # Most of what the guns have in range is Villages, and the threes pay nobody.
        "broadside": _position(
            38,
            _armed("palace@1,0 keep@0,1 " + _row("village", "D9 E10 F8"), GUNNERS),
            _armed("castle@2,0 keep@1,1 " + _row("village", "D11 E12 F10"), GUNNERS),
            _armed("castle@1,-1 " + _row("village", "C9 D7 D13 E8"), GUNNERS),
            next_rolls=[[1, 2]] * 9,
        ),
        # A keg finds something nearly anywhere.
        "powder": _position(
            37,
            _sapper("keep@-3,3", "B2 B6 C4 C8 D6 D10", "A2-A3 A6-A7 B9-B10 C2-C3 C11-C12 D3-D4"),
            _sapper("keep@3,-3", "E4 E8 E12 F6 G4 G8", "D13-D14 F2-F3 F9-F10 F12-F13 H2-H3 H5-H6"),
            next_rolls=[[1, 2]] * 8,
        ),
        "buccaneers": _position(
            38,
            _armed("capital@D7 city@B10 schooner@S1", (0,) * 7, "pirate_captain pirate_queen"),
            _armed("village@D14 frigate@S20 sloop@S9", (0, 0, 0, 0, 0, 4, 2), "pirate_queen"),
            _armed("schooner@S14 sloop@S7", (0,) * 7, "pirate_captain knight knight", pirate=True),
            next_rolls=[[1, 2]] * 9,
        ),
    }


def _founder(pieces, hand, cards, court="", **rest):
    placed = [each.split("@") for each in pieces.split()]
    return {
        "pieces": [{"kind": kind, "site": site} for kind, site in placed],
        "hand": dict(zip(GOODS, hand, strict=True)),
        "cards": cards.split(),
        "court": court.split(),
        **rest,
    }


def _position(round_, *founders, pacts=False, **rest):
    options = {"layout": "reference", "roundLimit": 40, "tradePacts": pacts}
    return {
        "game": "pyroclast",
        "options": options,
        "round": round_,
        "founders": list(founders),
        **rest,
    }


def _armed(pieces, hand, cards="", **rest):
    each = _founder(pieces, hand, cards, **rest)
    return each | {"pieces": [piece | {"exempt": True} for piece in each["pieces"]]}


def _row(kind, sites):
    return " ".join(f"{kind}@{site}" for site in sites.split())


def _sapper(keep, villages, roads):
    pieces = f"{keep} {_row('village', villages)} {_row('road', roads)}"
    cards, kegs = "powder_keg " * 2 + "knight " * 7, {"standard_keg": 2, "ultra_keg": 2}
    return _armed(pieces, (11, 0, 0, 0, 6, 0, 8), cards, munitions=kegs)


def _shipwrecks(*cells):
    adrift = {"kind": "frigate", "exempt": True, "distress": True}
    return {"pieces": [adrift | {"site": cell} for cell in cells]}
