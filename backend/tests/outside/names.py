"""Catanatron's goods, cards and places under Skerry's names.

Corners are named here from Catanatron's own map, so Skerry's geometry is checked, not borrowed.
"""

from collections import defaultdict

from catanatron.models.map import (
    BASE_MAP_TEMPLATE,
    PORT_DIRECTION_TO_NODEREFS,
    TOURNAMENT_MAP,
    CatanMap,
    NodeRef,
    initialize_tiles,
)

GOODS = {"timber": "WOOD", "clay": "BRICK", "fleece": "SHEEP", "grain": "WHEAT", "ore": "ORE"}
"""In the order of Catanatron's lists of counts."""
GOOD_OF = {theirs: ours for ours, theirs in GOODS.items()}
CARDS = {
    "patrol": "KNIGHT",
    "road_crew": "ROAD_BUILDING",
    "harvest": "YEAR_OF_PLENTY",
    "embargo": "MONOPOLY",
    "charter": "VICTORY_POINT",
}

# From a tile to each of its corners: zigzag rows down, and half tiles to the right.
_OFFSETS = {
    NodeRef.NORTHWEST: (0, -1),
    NodeRef.NORTH: (0, 0),
    NodeRef.NORTHEAST: (0, 1),
    NodeRef.SOUTHWEST: (1, -1),
    NodeRef.SOUTH: (1, 0),
    NodeRef.SOUTHEAST: (1, 1),
}


def _corners():
    rows = defaultdict(dict)
    for (q, _, r), tile in TOURNAMENT_MAP.land_tiles.items():
        for side, (down, right) in _OFFSETS.items():
            rows["ABCDEF"[r + 2 + down]][2 * q + r + right] = tile.nodes[side]
    return {
        row[across]: f"{letter}{number}"
        for letter, row in rows.items()
        for number, across in enumerate(sorted(row), 1)
    }


CORNERS = _corners()
"""By node. Every map of the base template numbers its nodes alike."""


def tile_name(cube):
    return f"{cube[0]},{cube[2]}"


def edge_name(nodes):
    ends = (CORNERS[node] for node in nodes)
    return "-".join(sorted(ends, key=lambda corner: (corner[0], int(corner[1:]))))


def map_of(view):
    """Catanatron's map with the tiles and harbours of a view. Its harbour sites are its own."""
    tiles = [view["tiles"][tile_name(cube)] for cube in TOURNAMENT_MAP.land_tiles]
    harbours = [
        view["harbours"][
            edge_name(port.nodes[end] for end in PORT_DIRECTION_TO_NODEREFS[port.direction])
        ]
        for port in TOURNAMENT_MAP.ports_by_id.values()
    ]
    # It deals from the end of each list, and calls the desert and a general harbour None.
    dealt = initialize_tiles(
        BASE_MAP_TEMPLATE,
        [tile["number"] for tile in reversed(tiles) if tile["number"]],
        [GOODS.get(kind) for kind in reversed(harbours)],
        [GOODS.get(tile["kind"]) for tile in reversed(tiles)],
    )
    return CatanMap.from_tiles(dealt)
