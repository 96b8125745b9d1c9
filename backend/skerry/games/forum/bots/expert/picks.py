"""Which tiles to take and which to pass on, from a count of the faces that are still hidden."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from statistics import fmean

from skerry.engine.bots import Expert, Sight
from skerry.engine.decision import Move
from skerry.engine.moves import all_moves
from skerry.games.forum.bots.casual.picks import guess_faces
from skerry.games.forum.bots.expert import reasons
from skerry.games.forum.bots.expert.appraisal import FittedAppraisal
from skerry.games.forum.bots.expert.moves import ForumSearch
from skerry.games.forum.bots.expert.planner import Planner
from skerry.games.forum.bots.expert.weights import Weights
from skerry.games.forum.model.colonia import Colonia, Pick
from skerry.games.forum.model.components import BESIDE, CLASSES, CORNERS, PLOTS, STREETS, parts_of
from skerry.games.forum.rules.building import Build
from skerry.games.forum.rules.picking import ORDINALS, open_streets
from skerry.games.forum.rules.tiles import FileHand, UseTile

Bag = Mapping[str, int]
Taking = tuple[str, bool]
"""A cell, and whether a tribune pays for it."""

_FIRSTS_TRIED = 4
_SECONDS_TRIED = 3
_ENVOY = 1.0
"""What a kept tile adds by joining the ship."""


class _Faces(dict[str, float]):
    """What using each face would add to a Colonia that has picked its tiles."""

    def __init__(self, appraisal: FittedAppraisal, colonia: Colonia, seat: int) -> None:
        self._appraisal, self._colonia, self._seat = appraisal, colonia, seat
        self._now = appraisal.worth(colonia)

    def __missing__(self, face: str) -> float:
        uses = []
        for row in self._colonia.rows_for(face) if face in CLASSES else [None]:
            uses.append(after := self._colonia.copy())
            if row is None:
                after.gain(Counter(parts_of(face)))
            else:
                # The bonus of a second citizen is reckoned at an assistant.
                after.gain({"assistant": len(after.citizens[row])})
                after.settle(row, self._seat)
        self[face] = worth = max(map(self._appraisal.worth, uses), default=self._now) - self._now
        return worth

    def best_of(self, known: Iterable[float], bags: Sequence[Bag]) -> float:
        """The mean worth of the best tile, among those `known` and one from each bag."""
        floor, bags = max(known, default=0.0), [bag for bag in bags if any(bag.values())]
        faces = sorted({face for bag in bags for face in bag if bag[face]})
        sizes, counts = [sum(bag.values()) for bag in bags], [0] * len(bags)
        mean = below = 0.0
        for face in sorted(faces, key=self.__getitem__):
            chance = 1.0  # That no bag gives a better face.
            for at, bag in enumerate(bags):
                counts[at] += bag[face]
                chance *= counts[at] / sizes[at]
            mean, below = mean + (chance - below) * max(floor, self[face]), chance
        return mean if bags else floor


class _DraftSearch(ForumSearch):
    @cached_property
    def own(self) -> Colonia:
        return self.state.drafts[self.seat]

    @cached_property
    def picked(self) -> list[str]:
        return [pick.face for pick in self.own.picks if pick.face]

    @cached_property
    def _before_turn(self) -> FittedAppraisal:
        return self.appraisal(self.state, self.seat, False)

    @cached_property
    def faces(self) -> _Faces:
        return _Faces(self._before_turn, self.own, self.seat)

    @property
    def _incoming(self) -> Bag:
        return self.state.colonias[self.state.left_of(self.seat)].bag


class PickSearch(_DraftSearch):
    def __init__(self, sight: Sight, expert: Expert, weights: Weights) -> None:
        super().__init__(sight, expert, weights)
        self._hands: dict[tuple[str, ...], float] = {}
        self._grounds: dict[frozenset[Taking], float] = {}

    def candidates(self) -> Iterable[Move]:
        moves = [move for move in all_moves(self.sight.decision.choices) if self._has_purpose(move)]
        self.expert.rng.shuffle(moves)  # Or ties would give every game the same opening.
        return sorted(moves, key=self._roughly, reverse=True)[:_FIRSTS_TRIED]

    def worth(self, move: Move) -> float:
        """With the best second pick, if one is left. The faces are averaged, and never drawn."""
        first = _taking(move)
        others = self._other_streets(move)
        if not others:
            return self._after(*first)
        free, paid = self._seconds(move, others[0])
        seconds = [[each] for each in (*free[:_SECONDS_TRIED], *paid[:1])] + [[]] * (not free)
        return max(self._after(*first, *second) for second in seconds)

    def _has_purpose(self, move: Move) -> bool:
        """A tribune is for a corner, a cell beside cleared ground, or a street with no tile."""
        if not move.args.get("tribune"):
            return True
        cell, tiles = move.args["cell"], self.own.tiles
        street = [each for each in STREETS[move.args["street"]] if each in tiles]
        is_by_ground = any(each in PLOTS and each not in tiles for each in BESIDE[cell])
        return cell not in street and (not street or cell in CORNERS or is_by_ground)

    def _other_streets(self, move: Move) -> list[str]:
        return open_streets(self.state.lit_streets, [*self.own.picks, Pick(move.args["street"])])

    def _seconds(self, move: Move, street: str) -> tuple[list[Taking], list[Taking]]:
        """The picks that could follow, free and paid for, each with the best first."""
        left = [cell for cell in self.own.tiles if cell != move.args.get("cell")]
        free = [(cell, False) for cell in left if cell in STREETS[street]]
        can_pay = not free and self.own.stock["tribune"] > move.args.get("tribune", 0)
        paid = [(cell, True) for cell in left if can_pay]
        return sorted(free, key=self._alone)[::-1], sorted(paid, key=self._alone)[::-1]

    def _roughly(self, move: Move) -> tuple[float, float]:
        """As if two picks did not bear on each other. Of two orders, the better pick goes first."""
        here = sum(map(self._alone, _taking(move)))
        for street in self._other_streets(move):
            free, paid = self._seconds(move, street)
            return here + sum(map(self._alone, (free or paid)[:1])), here
        return here, here

    def _alone(self, taking: Taking) -> float:
        """What one pick adds, if a face-down tile makes up the pair."""
        pair = [*self._shown(taking), ""][: len(ORDINALS)]
        return self._ground(frozenset([taking])) + self._hand(pair) - self._after()

    def _after(self, *takings: Taking) -> float:
        return self._ground(frozenset(takings)) + self._hand(self._shown(*takings))

    def _shown(self, *takings: Taking) -> list[str]:
        """The faces picked, with an empty one for each that is still face down."""
        return [*self.picked, *(self.own.tiles[cell] or "" for cell, _ in takings)]

    def _hand(self, faces: list[str]) -> float:
        """The tile that the seat will use. It keeps one only if it has picked two (F30)."""
        kept = tuple(sorted(faces)) if len(faces) == len(ORDINALS) else ()
        if kept not in self._hands:
            known = [self.faces[face] for face in kept if face]
            bags = [self._incoming, *[self.own.bag] * kept.count("")]
            self._hands[kept] = self.faces.best_of(known, bags) + _ENVOY * bool(kept)
        return self._hands[kept]

    def _ground(self, takings: frozenset[Taking]) -> float:
        """The Colonia's worth with those cells cleared."""
        if takings not in self._grounds:
            after = self.own.copy()
            for cell, tribune in takings:
                del after.tiles[cell]
                after.stock["tribune"] -= tribune
            self._grounds[takings] = self._before_turn.worth(after)
        return self._grounds[takings]

    def reason(self, move: Move) -> str:
        return reasons.for_pick(self._before_turn, self.own, move)


def _taking(move: Move) -> list[Taking]:
    return [(move.args["cell"], move.args["tribune"])] if move.verb == "pick_tile" else []


class PassSearch(_DraftSearch):
    def worth(self, move: Move) -> float:
        passed = ORDINALS.index(move.args["tile"])
        return self.gains[1 - passed] - self.gifts[passed] / (self.state.seats - 1)

    @cached_property
    def gains(self) -> list[float]:
        """Of keeping each tile, though the one that arrives may be better."""
        worths = [self.faces[face] for face in self.picked]
        if self.state.is_scoring_round:
            # What they would build tells the two apart, and their faces rank them among the rest.
            turns = self._turns_played()
            worths = [fmean(worths) + worth - fmean(turns) for worth in turns]
        return [self.faces.best_of([worth], [self._incoming]) for worth in worths]

    def _turns_played(self) -> list[float]:
        turn, worths = self.state.copy(), []
        turn.turn, turn.colonias[self.seat] = self.seat, self.own.copy()
        guess_faces(turn.own)
        planner = Planner(self.appraisal(turn, self.seat, True), self.expert)
        for face in self.picked:
            turn.own.hand = {"kept": face}
            worths.append(planner.worth_after(turn, UseTile("kept"), FileHand(), Build()))
        return worths

    @cached_property
    def gifts(self) -> list[float]:
        """What each tile would give the neighbour, who has kept the better of two of its own."""
        seat = self.state.right_of(self.seat)
        theirs = self.state.colonias[seat]
        faces = _Faces(self.appraisal(self.state, seat, False), theirs, seat)
        return [faces.best_of([faces[face]], [theirs.bag] * 2) for face in self.picked]

    def reason(self, move: Move) -> str:
        passed = ORDINALS.index(move.args["tile"])
        gain = self.gains[1 - passed] - self.gains[passed]
        denial = (self.gifts[1 - passed] - self.gifts[passed]) / (self.state.seats - 1)
        denied = self.state.right_of(self.seat) if denial > 0 else None
        return reasons.for_pass(self.picked[1 - passed], gain > max(denial, 0), denied)
