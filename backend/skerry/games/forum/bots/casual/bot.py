"""The `casual` level: a club player, who thinks one turn through and estimates the rest."""

from collections.abc import Callable, Sequence

from skerry.engine.bots import Bot, Sight
from skerry.engine.decision import Decision, Move, only_move
from skerry.engine.moves import all_moves
from skerry.games.forum.bots.casual import weights
from skerry.games.forum.bots.casual.appraisal import Appraisal
from skerry.games.forum.bots.casual.lookahead import Lookahead, Outcome
from skerry.games.forum.bots.casual.picks import best_pass, best_pick, guess_faces
from skerry.games.forum.bots.casual.upkeep import paying_worth
from skerry.games.forum.model.state import ForumState
from skerry.games.forum.rules import building, tiles
from skerry.games.forum.rules.asking import TurnStep
from skerry.games.forum.rules.exchanges import EXCHANGES, terms
from skerry.games.forum.view import UpkeepChoice, View, state_from_view

_STEPS: dict[str, Callable[..., TurnStep]] = {step.name: step for step in TurnStep.__subclasses__()}


class CasualGovernor(Bot):
    def choose(self, sight: Sight) -> Move:
        seat, decision, view = sight.seat, sight.decision, sight.view
        if move := only_move(decision):
            return move
        state, own = state_from_view(view), view["own"]
        if state.phase == "turn":
            return _turn_move(state, view, decision)
        if state.phase == "upkeep":
            return _best_upkeep(state, seat, own["upkeeps"])
        if decision.offers("pass_tile"):
            return best_pass(state, seat, own["picks"])
        # Shuffled, so that ties do not give every game the same opening.
        moves = all_moves(decision.choices)
        self.rng.shuffle(moves)
        if state.phase == "pick":
            return best_pick(state, seat, moves, own["picks"])
        # Any corner is as likely to be lit as another, so cranes go anywhere.
        return moves[0] if decision.offers("place_cranes") else _best_starter(state, seat, moves)


def _best_upkeep(state: ForumState, seat: int, upkeeps: Sequence[UpkeepChoice]) -> Move:
    own, turns = state.colonias[seat], state.round_limit - state.round

    def worth(upkeep: UpkeepChoice) -> tuple[float, int]:
        """Active citizens break a tie for the game (F95), and so they do here."""
        rows = upkeep["rows"]
        return upkeep["points"] + paying_worth(own, rows, turns), len(rows)

    return Move("upkeep", {"rows": max(upkeeps, key=worth)["rows"]})


def _best_starter(state: ForumState, seat: int, moves: Sequence[Move]) -> Move:
    appraisal = Appraisal(state, seat)

    def worth(move: Move) -> float:
        after = state.colonias[seat].copy()
        after.settle(move.args["row"], seat)
        return appraisal.worth(after)

    return max(moves, key=worth)


def _turn_move(state: ForumState, view: View, decision: Decision) -> Move:
    own = state.own
    guess_faces(own)
    appraisal = Appraisal(state, state.mover)
    if decision.offers("end_turn"):
        return _useful_exchange(state, appraisal, decision) or Move("end_turn")
    lookahead, step = Lookahead(appraisal), _STEPS[view["step"] or ""](**view["about"])
    if own.hand and appraisal.is_last_turn:
        return _best_before_building(state, step, lookahead)
    move = lookahead.best(state, step).move
    if move.verb == "no_build" and not view["about"]["extra"]:
        return _useful_exchange(state, appraisal, decision) or move
    return move


def _best_before_building(state: ForumState, step: TurnStep, lookahead: Lookahead) -> Move:
    """Just before a scoring, a tile is as good as what it lets the seat build at once."""

    def worth(used: Outcome) -> float:
        return lookahead.worth_after(used.state, tiles.FileHand(), building.Build())

    return max(lookahead.outcomes(state, step), key=worth).move


def _useful_exchange(state: ForumState, appraisal: Appraisal, decision: Decision) -> Move | None:
    """An exchange for upkeep or a set. Each must raise the appraisal, so they cannot loop."""
    own = state.own

    def gain(move: Move) -> float:
        give, get = terms(move)
        after = own.copy()
        after.pay(give)
        after.gain(get)
        return min(
            appraisal.worth(after) - appraisal.worth(own),
            appraisal.upkeep_and_sets(after) - appraisal.upkeep_and_sets(own),
        )

    # Only a swap is lost by waiting: it comes once a turn, and upkeep may need several.
    choices = [
        choice
        for choice in decision.choices
        if choice.verb == "swap" or (appraisal.is_last_turn and choice.verb in EXCHANGES)
    ]
    best = max(all_moves(choices), key=gain, default=None)
    return best if best and gain(best) >= weights.WORTHWHILE else None
