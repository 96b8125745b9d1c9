"""What holds in every state (F104-F106): positions and saved matches are checked against it."""

from collections import Counter
from collections.abc import Collection, Iterable

from skerry.engine.errors import Refused, quoted, require
from skerry.games.forum.model.colonia import SLOTS, Colonia
from skerry.games.forum.model.components import (
    BUILDINGS,
    CARDS_PER_ROUND,
    COLOURS,
    CORNERS,
    CYCLES,
    FACES,
    LAST_STEP,
    PLOTS,
    PRESTIGE,
    ROUNDS,
    ROW_SPACES,
    ROWS,
    TILE_CELLS,
    TOKENS,
    TRACKS,
)
from skerry.games.forum.model.mosaic import BOARDS, LEGEND, board_count
from skerry.games.forum.model.state import ForumState
from skerry.games.forum.model.trajan import TRAJAN_CARDS
from skerry.language import N_, _


def verify_table(state: ForumState) -> None:
    """All that a position states. The steps, and the bags they draw from, are checked apart."""
    _verify_mosaic(state)
    _verify_cards(state)
    for seat in (state.start, state.turn or 0, *state.beginners):
        require(seat in range(state.seats), N_("There is no seat {seat}."), seat=quoted(seat))
    require(
        state.supply.keys() == state.box.supply.keys(), N_("The supply has singles and doubles.")
    )
    for size, full in state.box.supply.items():
        left = state.supply[size]
        require(
            left.keys() == full.keys() and all(0 <= left[each] <= full[each] for each in full),
            N_("The supply has 0 to {most} {size} of each colour."),
            most=max(full.values()),
            size=size,
        )
    for seat, colonia in enumerate(state.colonias):
        verify_colonia(colonia, seat, state)
    envoys = Counter(space for colonia in state.colonias for space in colonia.envoys)
    for space, count in envoys.items():
        require(
            space in state.mosaic.kinds, N_("The Forum has no space {space}."), space=quoted(space)
        )
        require(
            count == 1, N_("Space {space} of the Forum holds more than one envoy."), space=space
        )
    for seat in range(state.seats):
        verify_tiles(state.colonias[seat], seat, state)


def _verify_mosaic(state: ForumState) -> None:
    board = next(iter(BOARDS.values()))
    height, width = len(board), len(board[0]) * board_count(state.seats)
    rows = state.mosaic_rows
    require(
        [*map(len, rows)] == [width] * height and LEGEND.keys() >= set("".join(rows)),
        N_("The mosaic for {seats} seats is {height} rows of {width} of {letters}."),
        seats=state.seats,
        height=height,
        width=width,
        letters=", ".join(LEGEND),
    )


def _verify_cards(state: ForumState) -> None:
    is_timely = 0 <= state.round <= state.round_limit <= ROUNDS
    require(is_timely, N_("The rounds run from 1 to {rounds}."), rounds=ROUNDS)
    require(
        len(state.trajan) == CYCLES,
        N_("There is a Trajan card for each of {cycles} cycles."),
        cycles=CYCLES,
    )
    for cycle, name in enumerate(state.trajan):
        if state.introductory and cycle < CYCLES - 1:
            require(
                name is None, N_("The introductory game has a Trajan card for cycle III alone.")
            )
        else:
            card = TRAJAN_CARDS.get(name or "")
            require(
                card and card.cycle == cycle,
                N_("{card} is not a Trajan card of cycle {cycle}."),
                card=quoted(name),
                cycle=cycle + 1,
            )
    _require_among(state.revealed_streets, state.box.street_cards, N_("{thing} is not a street."))
    require(
        Counter(state.revealed_streets) <= state.box.street_cards,
        N_("A street has only two cards."),
    )
    require(
        min(state.round, 1) * CARDS_PER_ROUND
        <= len(state.revealed_streets)
        <= state.round * CARDS_PER_ROUND,
        N_("Each round reveals {cards} street cards."),
        cards=CARDS_PER_ROUND,
    )


def verify_colonia(colonia: Colonia, seat: int, state: ForumState) -> None:
    _require_among(colonia.tiles, TILE_CELLS, N_("{thing} is not a cell for a tile."))
    _require_among(colonia.buildings, PLOTS, N_("{thing} is not a cell for a building."))
    _require_among(colonia.buildings.values(), BUILDINGS, N_("{thing} is not a building."))
    for cell in colonia.buildings:
        require(
            cell not in colonia.tiles,
            N_("Seat {seat}'s cell {cell} has both a tile and a building."),
            seat=seat,
            cell=cell,
        )
    _require_among(colonia.cranes, CORNERS, N_("{thing} is not a corner."))
    _require_among(colonia.cranes.values(), COLOURS, N_("{thing} is not a crane's colour."))
    require(
        (state.phase == "setup" and not colonia.cranes)
        or (sorted(colonia.cranes), sorted(colonia.cranes.values()))
        == (sorted(CORNERS), sorted(COLOURS)),
        N_("Seat {seat}'s cranes must be one of each colour, on the four corners."),
        seat=seat,
    )
    _require_among(
        colonia.spent_cranes,
        colonia.uncovered_corners,
        N_("{thing} is not an uncovered crane's corner."),
    )
    require(
        colonia.stock.keys() == set(TOKENS) and colonia.tracks.keys() == TRACKS.keys(),
        N_("Seat {seat}'s stock or tracks list the wrong things."),
        seat=seat,
    )
    counts = (colonia.points, colonia.ship, *colonia.stock.values(), *colonia.tracks.values())
    require(min(counts) >= 0, N_("Seat {seat}'s counts cannot be negative."), seat=seat)
    require(
        max(colonia.tracks.values()) <= LAST_STEP,
        N_("A track ends at step {step}."),
        step=LAST_STEP,
    )
    require(
        colonia.prestige in range(len(PRESTIGE)),
        N_("Prestige ends at {level}."),
        level=len(PRESTIGE) - 1,
    )
    _require_among(colonia.hand, SLOTS, N_("{thing} is not a place in a hand."))
    picked = [pick.face for pick in colonia.picks]
    shown = [*colonia.tiles.values(), colonia.river, colonia.passed, *picked]
    faces = [*colonia.hand.values(), *colonia.reserve, *(f for f in shown if f is not None)]
    _require_among(faces, FACES, N_("{thing} is not a tile's face."))
    _verify_citizens(colonia, (seat, state.left_of(seat)))


def _verify_citizens(colonia: Colonia, owners: Collection[int]) -> None:
    require(colonia.citizens.keys() == ROWS.keys(), N_("The citizen rows are not the six."))
    for row in colonia.citizens.values():
        require(len(row) <= ROW_SPACES, N_("A row holds at most {most} citizens."), most=ROW_SPACES)
        _require_among(row, owners, N_("{thing} is not the seat or its left neighbour."))
    _require_among(colonia.active, colonia.occupied_rows, N_("{thing} is not a row with citizens."))
    require(len(set(colonia.active)) == len(colonia.active), N_("A row is active twice over."))


def faces_out(colonia: Colonia, seat: int, state: ForumState) -> Counter[str]:
    """The faces of the seat's colour that lie neither face down nor among the envoys."""
    receiver = state.colonias[state.right_of(seat)]
    held = [colonia.hand.get("kept"), receiver.hand.get("received"), *receiver.reserve]
    if state.phase == "pick":
        held += [colonia.passed] if colonia.passed else [pick.face for pick in colonia.picks]
    settled = [
        ROWS[row].kind
        for town in (colonia, receiver)
        for row, owners in town.citizens.items()
        for owner in owners
        if owner == seat
    ]
    return Counter(filter(None, [*colonia.tiles.values(), *held, *settled]))


def tiles_in_play(colonia: Colonia, seat: int, state: ForumState) -> int:
    face_down = [*colonia.tiles.values()].count(None)
    return faces_out(colonia, seat, state).total() + face_down + colonia.ship + len(colonia.envoys)


def verify_tiles(colonia: Colonia, seat: int, state: ForumState) -> None:
    for face, count in faces_out(colonia, seat, state).items():
        require(
            count <= FACES[face],
            N_("Seat {seat}'s colour has {count} {face} tiles, but the supply is {most}."),
            seat=seat,
            count=count,
            face=face,
            most=FACES[face],
        )
    count = tiles_in_play(colonia, seat, state)
    require(
        count <= FACES.total(),
        N_("Seat {seat}'s colour has {count} tiles, but the supply is {most}."),
        seat=seat,
        count=count,
        most=FACES.total(),
    )


def _require_among(things: Iterable[object], known: Collection[object], fault: str) -> None:
    for thing in things:
        if thing not in known:
            raise Refused(_(fault, thing=quoted(thing)))
