"""What one viewer may know (F99-F102). Every field is listed here; none is copied wholesale."""

from typing import Literal

from skerry.engine.events import Viewer
from skerry.engine.steps import Step
from skerry.games.forum.model.box import BuildingTile
from skerry.games.forum.model.colonia import Colonia
from skerry.games.forum.model.components import (
    BUILDINGS,
    COLUMN_VALUES,
    CRANE_VALUES,
    PRESTIGE,
    TEMPLES,
)
from skerry.games.forum.model.state import ForumState
from skerry.games.forum.model.trajan import MOST_TIMES, TRAJAN_CARDS
from skerry.games.forum.rules.building import (
    Benefit,
    BenefitOrder,
    Build,
    TrackBenefit,
    Triumph,
    benefit_steps,
    sites_for,
)
from skerry.games.forum.rules.envoys import PlaceEnvoy, envoy_spaces
from skerry.games.forum.rules.exchanges import terms
from skerry.games.forum.rules.forecasts import (
    Forecast,
    after_suggested_upkeep,
    forecast,
    fullest_rows,
    sheet,
    task_counts,
    upkeeps,
)
from skerry.games.forum.rules.gains import AreaBonus, ChooseGain
from skerry.games.forum.rules.payments import Payment, payments
from skerry.games.forum.rules.picking import open_streets
from skerry.games.forum.rules.scoring import column_points, places
from skerry.games.forum.rules.tiles import CitizenRow, UseTile
from skerry.games.forum.view.types import (
    About,
    ColoniaView,
    ExchangeView,
    Own,
    PatternCell,
    PaymentView,
    Plan,
    Reward,
    Tasks,
    TrajanCardView,
    UpkeepChoice,
    View,
)

MOST_PAYMENTS = 4


def view(state: ForumState, viewer: Viewer) -> View:
    step = state.stack[-1] if state.stack else None
    return {
        "options": {"introductory": state.introductory, "beginnerSeats": list(state.beginners)},
        "phase": "over" if state.result else state.phase,
        "step": step.name if step else None,
        "about": _about(step),
        "pending": [{"step": each.name, "about": _about(each)} for each in reversed(state.stack)],
        "round": state.round,
        "rounds": state.round_limit,
        "cycle": state.cycle + 1,
        "column_value": COLUMN_VALUES[state.cycle],
        "crane_value": CRANE_VALUES[state.cycle],
        "start": state.start,
        "turn": state.turn,
        "exchanged": list(state.exchanged),
        "streets": list(state.lit_streets),
        "revealed_streets": list(state.revealed_streets),
        "temples": list(TEMPLES),
        "mosaic": list(state.mosaic_rows),
        "prestige": [
            {"trajan_value": value, "group_bonus": bonus, "cypress": cypress}
            for value, bonus, cypress in PRESTIGE
        ],
        "trajan": [_trajan_card(card) if card else None for card in state.trajan],
        "supply": {size: dict(left) for size, left in state.supply.items()},
        "colonias": [_colonia(state, seat, viewer) for seat in range(state.seats)],
        "own": None if viewer is None else _own(state, viewer),
        "scorings": [[*map(sheet, scoring)] for scoring in state.scorings],
        "places": places(state.colonias) if state.result else None,
    }


def _about(step: Step[ForumState] | None) -> About:
    match step:
        case CitizenRow() | UseTile():
            return {"slot": step.slot}
        case ChooseGain():
            return {"tokens": list(step.tokens)}
        case AreaBonus():
            return {"doubles": step.doubles}
        case PlaceEnvoy():
            return {"to": step.to}
        case Build():
            return {"extra": step.extra}
        case BenefitOrder():
            return {"tile": step.tile}
        case TrackBenefit():
            return {"track": step.track}
        case Benefit() | Triumph():
            return {"building": step.building}
    return {}


def _trajan_card(name: str) -> TrajanCardView:
    card = TRAJAN_CARDS[name]
    cells: list[PatternCell] = [
        {"at": list(at), "is": kind} for at, kind in card.pattern.shape.items()
    ]
    return {
        "id": name,
        "most_times": MOST_TIMES,
        "pattern": {"text": card.pattern.text, "cells": cells, "rule": card.pattern.rule},
        "set": {"text": card.set.text, "needs": dict(card.set.needs)},
    }


def _seen(state: ForumState, seat: int, viewer: Viewer) -> Colonia:
    return state.drafts[seat] if state.drafts and seat == viewer else state.colonias[seat]


def _colonia(state: ForumState, seat: int, viewer: Viewer) -> ColoniaView:
    colonia = _seen(state, seat, viewer)
    # Trajan's tasks and the outlook assume one and the same upkeep.
    has_paid = state.phase == "upkeep" and seat == viewer and seat not in state.choosing
    paid = colonia if has_paid else after_suggested_upkeep(state, colonia)
    outlook = fullest = None
    if state.phase != "setup" and not state.result:
        outlook = forecast(state, paid)
        if has_paid or (rows := fullest_rows(colonia)) == outlook["rows"]:
            lines = [line.copy() for line in outlook["lines"]]
            fullest = Forecast(rows=outlook["rows"][:], points=outlook["points"], lines=lines)
        else:
            fullest = forecast(state, colonia.after_upkeep(rows))
    hand_is_open = seat in (viewer, state.turn) or state.phase == "setup"
    return {
        "points": colonia.points,
        "stock": dict(colonia.stock),
        "tiles": dict(colonia.tiles),
        "buildings": dict(colonia.buildings),
        "cranes": dict(colonia.cranes),
        "spent_cranes": list(colonia.spent_cranes),
        "citizens": {row: list(owners) for row, owners in colonia.citizens.items()},
        "active": list(colonia.active),
        "active_citizens": colonia.active_citizens,
        "tracks": dict(colonia.tracks),
        "prestige": colonia.prestige,
        "slider": colonia.slider,
        "ship": colonia.ship,
        "envoys": list(colonia.envoys),
        "reserve": list(colonia.reserve),
        "hand": dict(colonia.hand) if hand_is_open else None,
        "passer": state.left_of(seat),
        "upkeep": len(colonia.occupied_rows),
        "hand_count": len(colonia.hand),
        "tasks": [_tasks(state, seat, colonia, paid, card) for card in state.trajan],
        "outlook": outlook,
        "forecast": fullest,
    }


def _tasks(
    state: ForumState, seat: int, colonia: Colonia, paid: Colonia, name: str | None
) -> Tasks | None:
    if not (card := TRAJAN_CARDS.get(name or "")):
        return None
    return {
        "matches": [sorted(cells) for cells in card.pattern.matches(colonia.buildings)],
        "sets": card.set.count(colonia),
        "held": card.set.held(colonia),
        "counts": task_counts(state, seat, paid, card),
    }


def _own(state: ForumState, seat: int) -> Own:
    colonia = _seen(state, seat, seat)
    is_choosing = seat in state.choosing
    is_building = seat == state.turn and any(isinstance(top, Build) for top in state.stack[-1:])
    is_picking = is_choosing and state.phase == "pick"
    return {
        "river": colonia.river,
        "starter_corners": list(colonia.starter_corners),
        "picks": [
            {"street": pick.street, "cell": pick.cell, "face": pick.face, "tribune": pick.tribune}
            for pick in colonia.picks
        ],
        "passed": colonia.passed,
        "open_streets": open_streets(state.lit_streets, colonia.picks) if is_picking else [],
        "plans": _plans(state) if is_building else None,
        "rewards": _rewards(state) if is_building else None,
        "upkeeps": _upkeeps(state, colonia) if is_choosing and state.phase == "upkeep" else None,
    }


def _plans(state: ForumState) -> list[Plan]:
    empty = state.own.empty_cells
    return [_plan(state, name, tile, empty) for name, tile in state.box.building_tiles.items()]


def _plan(state: ForumState, name: str, tile: BuildingTile, empty: list[str]) -> Plan:
    ways: list[Payment] = []
    obstacle: Literal["supply", "site", "cost"] | None
    if not state.supply[tile.size][tile.colour]:
        obstacle = "supply"
    elif not sites_for(tile, empty):
        obstacle = "site"
    else:
        ways = payments(state.own, state.exchanged, tile.cost)
        obstacle = None if ways else "cost"
    return {
        "tile": name,
        "colour": tile.colour,
        "size": tile.size,
        "cost": dict(tile.cost),
        "obstacle": obstacle,
        "payments": [*map(_payment, ways[:MOST_PAYMENTS])],
    }


def _payment(payment: Payment) -> PaymentView:
    exchanges: list[ExchangeView] = [
        {"verb": move.verb, "args": dict(move.args), "give": dict(give), "get": dict(get)}
        for move in payment.exchanges
        for give, get in [terms(move)]
    ]
    return {"exchanges": exchanges, "spends": dict(payment.spends)}


def _rewards(state: ForumState) -> dict[str, Reward]:
    own, rewards = state.own, {}
    for building in BUILDINGS:
        reward: Reward = {"envoy": False, "benefit": None, "points": 0}
        for step in benefit_steps(own, building):
            match step:
                case PlaceEnvoy(to=to):
                    reward["envoy"] = bool(envoy_spaces(state, to))
                case TrackBenefit():
                    reward["benefit"] = own.tracks[building] + 1
                case Triumph():
                    reward["points"] = column_points(own, state.cycle)
        rewards[building] = reward
    return rewards


def _upkeeps(state: ForumState, colonia: Colonia) -> list[UpkeepChoice]:
    return [
        {"rows": list(rows), "points": forecast(state, colonia.after_upkeep(rows))["points"]}
        for rows in upkeeps(colonia)
    ]
