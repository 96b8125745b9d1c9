"""Deals a whole table that agrees with all that one seat has seen (F99-F102)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from skerry.engine.bots import Sight
from skerry.engine.chance import SeededChance
from skerry.engine.events import Json
from skerry.engine.steps import Play, Step
from skerry.games.forum.model.colonia import SLOTS, Colonia, Pick
from skerry.games.forum.model.components import CORNERS, FACES, ROWS, parts_of
from skerry.games.forum.model.state import ForumState, Line
from skerry.games.forum.positions.invariants import faces_out, tiles_in_play
from skerry.games.forum.rules.setup import starters_at
from skerry.games.forum.view import View, state_from_view

_FACE_GIVING = {frozenset(Counter(parts_of(face)).items()): face for face in FACES}


def imagine(sight: Sight, rng: Random, steps: Iterable[type[Step[Any]]]) -> ForumState:
    """In a sealed step, no rival has yet made a choice."""
    seat, view = sight.seat, sight.view
    state = state_from_view(view)
    _resume(state, view, {step.name: step for step in steps})
    own, known = state.colonias[seat], view["own"]
    own.river, own.passed = known["river"], known["passed"]
    own.picks = tuple(Pick(**pick) for pick in known["picks"])
    for colonia in state.colonias:
        colonia.starter_corners = _starter_corners(colonia)
    own.starter_corners = tuple(known["starter_corners"])
    _deal(state, sight, rng)
    if state.stack[-1].sealed:
        state.colonias[seat] = _before_picking(own) if state.phase == "pick" else own.copy()
        state.stack.pop().run(Play(state, SeededChance(rng.getrandbits(63))))
        state.drafts[seat] = own
    return state


def _resume(state: ForumState, view: View, steps: dict[str, type[Step[Any]]]) -> None:
    """Restores the pending steps, and what the table has counted so far."""
    for each in reversed(view["pending"]):
        about = each["about"].items()
        fields = {key: tuple(it) if isinstance(it, list) else it for key, it in about}
        state.stack.append(steps[each["step"]](**fields))
    state.turns = (state.round - (state.phase in ("pick", "turn"))) * state.seats
    if state.turn is not None:
        state.turns += state.turns_before(state.turn) + 1
        state.undoable = True  # It only keeps a question open, and this one is.
    state.scorings = tuple(
        tuple(
            tuple(Line(it["kind"], it["count"], it["each"], it["bonus"], it["of"]) for it in sheet)
            for sheet in scoring
        )
        for scoring in view["scorings"]
    )


def _starter_corners(colonia: Colonia) -> tuple[str, ...]:
    """The corners that show the two starters which the seat did not draw (F18)."""
    for row in colonia.occupied_rows:
        for corner in CORNERS:
            laid = starters_at(corner, ROWS[row].kind)
            if laid.items() <= colonia.tiles.items():
                return tuple(sorted(laid))
    return ()


def _deal(state: ForumState, sight: Sight, rng: Random) -> None:
    """Fills the rivals' hands and every bag."""
    gone, picked = _history(sight.events, sight.seat, state)
    hidden = [_hidden_slots(state, sight, seat, picked) for seat in range(state.seats)]
    own, receiver = state.colonias[sight.seat], state.right_of(sight.seat)
    if own.passed and "received" in hidden[receiver]:
        hidden[receiver].remove("received")
        state.colonias[receiver].hand["received"] = own.passed
    if own.river:
        gone[sight.seat][own.river] += 1
    for seat, colonia in enumerate(state.colonias):
        faces, receiver = _unplaced_faces(state, seat, gone[seat], rng), state.right_of(seat)
        if "kept" in hidden[seat]:
            colonia.hand["kept"] = faces.pop()
        if "received" in hidden[receiver]:
            state.colonias[receiver].hand["received"] = faces.pop()
        is_dealt = state.phase != "setup" or colonia.ship
        colonia.bag = dict.fromkeys(FACES, 0)
        for _ in range([*colonia.tiles.values()].count(None) if is_dealt else len(faces)):
            colonia.bag[faces.pop()] += 1
        if seat != sight.seat:
            colonia.river = faces.pop() if faces else None
            colonia.passed = state.colonias[receiver].hand.get("received")


def _history(
    events: Sequence[Json], viewer: int, state: ForumState
) -> tuple[list[Counter[str]], dict[int, int]]:
    """The faces of each colour seen to leave for good, and how many tiles each seat last took."""
    gone = [Counter[str]() for _ in state.colonias]
    picked: dict[int, int] = {}
    latest, is_setup = "", bool(events) and events[0]["kind"] == "first"
    for event in events:
        kind, seat = event["kind"], event["seat"]
        if kind == "round":
            is_setup = False
        elif kind == "citizen" and is_setup:
            gone[seat][ROWS[event["row"]].kind] += 1
        elif kind == "pick_tile" or (kind == "use_citizen" and latest == "grid_tile"):
            gone[seat][event["face"]] += 1
        elif kind == "use_tile" and latest == "grid_tile":
            gone[seat][_FACE_GIVING[frozenset(event["gains"].items())]] += 1
        elif kind == "picked":
            picked[seat] = len(event["cells"])
        elif kind == "hand" and seat in picked:
            owners = [seat] * (picked[seat] == len(SLOTS)) + [state.left_of(seat)]
            for owner, face in zip(owners, event["faces"], strict=False):
                gone[owner][face] += owner != viewer  # Its own were counted as it picked them.
        latest = kind
    return gone, picked


def _hidden_slots(state: ForumState, sight: Sight, seat: int, picked: dict[int, int]) -> list[str]:
    seen, passer = sight.view["colonias"][seat], state.left_of(seat)
    if seen["hand"] is not None or not seen["hand_count"]:
        return []
    if seen["hand_count"] == len(SLOTS):
        return [*SLOTS]
    # A lone tile is the seat's own only if its neighbour took nothing (F30).
    if passer == sight.seat:
        return ["received" if state.colonias[passer].passed else "kept"]
    was_passed = picked[passer] if passer in picked else _could_pass(state, sight, passer)
    return ["received" if was_passed else "kept"]


def _could_pass(state: ForumState, sight: Sight, seat: int) -> bool:
    """Whether a tile of the seat's colour is unaccounted for, beside one that it must have kept."""
    seen = sight.view["colonias"][seat]
    kept = seen["hand"] is None and seen["hand_count"] == len(SLOTS)
    return tiles_in_play(state.colonias[seat], seat, state) + kept < FACES.total()


def _unplaced_faces(state: ForumState, seat: int, gone: Counter[str], rng: Random) -> list[str]:
    """The seat's faces that are not on show, shuffled, with those known to be envoys first."""
    colonia = state.colonias[seat]
    out = faces_out(colonia, seat, state)
    unseen = FACES - (out | (gone + Counter(filter(None, colonia.tiles.values()))))
    shuffled = [*unseen.elements()]
    rng.shuffle(shuffled)
    return [*(FACES - out - unseen).elements(), *shuffled]


def _before_picking(draft: Colonia) -> Colonia:
    """A Colonia as its rivals still see it, while it works on a draft (F101)."""
    before = draft.copy()
    before.picks = ()
    for pick in draft.picks:
        if pick.cell and pick.face:
            before.tiles[pick.cell] = pick.face if pick.cell in CORNERS else None
            before.bag[pick.face] += pick.cell not in CORNERS
            before.stock["tribune"] += pick.tribune
    return before
