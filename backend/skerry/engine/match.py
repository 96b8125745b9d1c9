"""A match: one game's state, its chance, and the way moves are made."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from skerry.engine.bots import Sight
from skerry.engine.chance import Chance, SeededChance, SystemChance
from skerry.engine.checking import NotOffered, checked
from skerry.engine.decision import Args, Decision, Move
from skerry.engine.errors import Refused, damaged, quoted
from skerry.engine.events import Event, Json, Viewer
from skerry.engine.game import Game, find_game
from skerry.engine.options import Options
from skerry.engine.steps import Play, State, Step
from skerry.engine.trial import tried
from skerry.engine.wording import Wording
from skerry.language import _

FORMAT = 1
"""The version of what `Match.dump` writes."""
DECIDED = 1000.0
"""What a win adds to an estimate, and a loss takes from it."""


@dataclass
class _Saved:
    format: int
    game: str
    names: list[str]
    serials: list[int]
    chance: SeededChance | None
    state: Any


class Match:
    """One playing of a game. Seats count from 0.

    Without a `seed` or a `chance`, outcomes come from the operating system's generator.
    A `map_code` replaces the map once it has been dealt, so a seed's luck is the same on any map.
    """

    game: Game[Any, Any]
    state: Any
    chance: Chance
    names: Sequence[str]
    """What labels call the seats."""
    events: Sequence[Event]
    """What the latest move, or the setting up, brought about. They are not redacted."""
    final: bool
    """Whether the latest move cannot be taken back, as after a draw or a look at a secret."""
    timed: bool
    """Whether a step with a minimum time stays `held` until `close`. Only a host sets it."""

    def __init__(
        self,
        game: str | Game[Any, Any] = "colony",
        seats: int = 4,
        options: Options | None = None,
        seed: int | None = None,
        *,
        chance: Chance | None = None,
        map_code: str | None = None,
    ) -> None:
        rules = game if isinstance(game, Game) else find_game(game)
        rules.check_seats(seats)
        chosen = rules.with_defaults({} if options is None else options, seats)
        chance = chance or _chance_for(seed)
        if map_code is None:
            play = rules.begin(seats, chosen, chance)
        elif maker := rules.map_maker(seats):
            play = rules.begin(seats, {**chosen, **maker.options_for(str(map_code))}, chance)
            maker.lay(play.state, str(map_code))
        else:
            raise Refused(_("{title} has no map to choose.", title=rules.title))
        self._open(rules, play, chance)

    @classmethod
    def from_position(
        cls, position: Mapping[str, Any], seed: int | None = None, *, chance: Chance | None = None
    ) -> Self:
        """A match that starts in mid-game."""
        if not isinstance(position, Mapping) or "game" not in position:
            raise Refused(_("A position must be an object that names its game."), "malformed")
        game = find_game(position["game"])
        options = game.with_defaults(position.get("options", {}))
        chance = chance or _chance_for(seed)
        match = cls.__new__(cls)
        match._open(game, game.begin_at(position, options, chance), chance)
        return match

    @classmethod
    def imagined(cls, sight: Sight, rng: Random) -> Self:
        if not sight.game or not sight.view:
            raise ValueError("only a sight that has a game and a view can imagine a match")
        game, match = find_game(sight.game), cls.__new__(cls)
        state = game.imagine(sight, rng)
        match._begin(game, state, SeededChance(rng.getrandbits(63)))
        return match

    def _open(self, game: Game[Any, Any], play: Play[Any], chance: Chance) -> None:
        play.settle()
        self._begin(game, play.state, chance)
        self.events = play.events

    def _begin(self, game: Game[Any, Any], state: State, chance: Chance) -> None:
        names = [f"Seat {seat + 1}" for seat in range(state.seats)]
        self._hold(game, state, chance, names, [1 for _ in names])

    def _hold(
        self,
        game: Game[Any, Any],
        state: State,
        chance: Chance,
        names: Sequence[str],
        serials: list[int],
    ) -> None:
        self.game, self.state, self.chance, self.names = game, state, chance, tuple(names)
        self.events, self.final, self.timed = (), True, False
        self._serials = serials
        self._decisions: dict[int, Decision] = {}

    @property
    def seats(self) -> int:
        return len(self._serials)

    @property
    def waiting(self) -> list[int]:
        """The seats whose answer the match needs."""
        stack = self.state.stack
        return list(stack[-1].waiting(self.state)) if stack else []

    @property
    def shown_waiting(self) -> list[int]:
        """The same as the table may know it: in a reaction window, everyone who was prompted."""
        stack = self.state.stack
        return list(stack[-1].shown_waiting(self.state)) if stack else []

    @property
    def least_seconds(self) -> float:
        """The minimum time of the step that is open."""
        return float(self.state.stack[-1].least_seconds) if self.state.stack else 0

    @property
    def held(self) -> bool:
        """Whether every answer is in, and only the minimum time keeps the step open."""
        return bool(self.least_seconds) and not self.waiting

    @property
    def prompted(self) -> Sequence[int]:
        """The seats that have a decision, required or not."""
        stack = self.state.stack
        return stack[-1].prompted(self.state) if stack else ()

    @property
    def sealed(self) -> bool:
        """Whether the seats are answering at once and in secret."""
        return bool(self.state.stack) and self.state.stack[-1].sealed

    @property
    def result(self) -> Json | None:
        if (result := self.state.result) is None:
            return None
        called = {"called": True} if result.called else {}
        return {"winners": list(result.winners), "scores": list(result.scores), **called}

    @property
    def last_round(self) -> Json | None:
        """Once it has been called: its number, and whether it has begun."""
        last = self.state.last_round
        return None if last is None else {"round": last, "begun": self.state.round >= last}

    def call_last_round(self) -> None:
        """Ends the match with the first round that is still whole. No decision changes."""
        state = self.state
        if state.result:
            raise Refused(_("The match is over."), "not_asked")
        if (limit := state.round_limit) and limit <= state.whole_round:
            raise Refused(_("The match ends with round {round} anyway.", round=limit), "not_asked")
        state.last_round = state.whole_round

    def view(self, seat: Viewer) -> Json:
        """What `seat` may know. None is a spectator."""
        self._check_viewer(seat)
        view: Json = self.game.view(self.state, seat)
        return view

    def sight(self, seat: int, events: Sequence[Json] = ()) -> Sight:
        """What a bot is given. `events` are those that the seat has seen, if it `remembers`."""
        decision = self._decision_for(seat, Move(""))
        return Sight(seat, decision, self.view(seat), events, self.game.name)

    def estimate(self, seat: int) -> float:
        """How well the seat stands, in points: its score and what its position promises."""
        self._check_viewer(seat)
        if result := self.state.result:
            return float(result.scores[seat] + (DECIDED if seat in result.winners else -DECIDED))
        return self.game.estimate(self.state, seat)

    def wording(self, seat: Viewer) -> Wording:
        return self.game.wording(self.view(seat), seat, self.names)

    def legal(self, seat: int) -> Decision | None:
        """The seat's decision in ids alone, as bots and the validator read it."""
        decision = self._decisions.get(seat)
        if decision is None and seat in self.prompted:
            decision = self._decisions[seat] = self.state.stack[-1].decision(self.state, seat)
        return decision

    def decision(self, seat: Viewer, wording: Wording | None = None) -> Json | None:
        """The seat's decision with its labels, as on the wire. Pass its `wording`, if in hand."""
        self._check_viewer(seat)
        if seat is None or (legal := self.legal(seat)) is None:
            return None
        words = wording or self.wording(seat)
        described = words.describe(
            legal, lambda move: self._preview(seat, move, words), self.game.previewed
        )
        if self.game.is_setting_up(self.state):
            described["has_suggestion"] = True
        return {"id": self.decision_id(seat), **described}

    def preview(self, seat: int, verb: str, args: Args | None = None) -> Json | None:
        """What a move would bring about, or None if that is up to chance or to a secret."""
        return self._preview(seat, Move(verb, {} if args is None else args), self.wording(seat))

    def _preview(self, seat: int, move: Move, wording: Wording) -> Json | None:
        decision = self._decision_for(seat, move)
        try:
            move = checked(decision, move)
        except NotOffered as refusal:
            raise Refused(wording.why_not(decision, move) or refusal.message) from None
        self.state.stack[-1].vet(self.state, seat, move)
        if move.verb not in self.game.previewed:
            return None
        trial = tried(self.state, seat, decision, move, self.game.view)
        if trial is None:
            return None
        after = self.game.wording(trial.after, seat, self.names).standing(seat)
        points = after["points"] - wording.standing(seat)["points"]
        return {"args": dict(move.args), "points": points, **wording.outcome(trial)}

    def decision_id(self, seat: int) -> str:
        return f"{seat}.{self._serials[seat]}"

    def act(self, seat: int, verb: str, args: Args | None = None) -> None:
        """Makes a move, or raises `Refused` and changes nothing."""
        move = Move(verb, {} if args is None else args)
        decision = self._decision_for(seat, move)
        step, asked = self.state.stack[-1], self.prompted
        play = Play(self.state, self.chance, self.timed)
        try:
            play.make(seat, decision, move)
        except NotOffered as refusal:
            raise Refused(self.wording(seat).why_not(decision, move) or refusal.message) from None
        self._record(play, seat, step, asked)

    def close(self) -> None:
        """Ends a step that is `held`."""
        assert self.held, "only a held step is closed"
        asked, step = self.prompted, self.state.stack.pop()
        play = Play(self.state, self.chance, self.timed)
        step.run(play)
        play.settle()
        self._record(play, None, step, asked)

    def _record(
        self, play: Play[Any], mover: int | None, step: Step[Any], asked: Sequence[int]
    ) -> None:
        state = self.state
        if state.last_round and state.round > state.last_round and not state.result:
            play.finish(self.game.called_result(state))
        self._decisions = {}
        self.events, self.final = play.events, play.final or step.sealed
        self._renew_ids(mover, step.name, asked)

    def _renew_ids(self, mover: int | None, step: str, asked: Sequence[int]) -> None:
        """A seat still facing the same step keeps its id, so others' moves never make it stale."""
        stack = self.state.stack
        same_step = stack and stack[-1].name == step
        for seat in self.prompted:
            if seat == mover or not same_step or seat not in asked:
                self._serials[seat] += 1

    def _decision_for(self, seat: int, move: Move) -> Decision:
        """The decision that the move answers, or `Refused` if there is none."""
        self._check_viewer(seat)
        if not isinstance(move.verb, str) or not isinstance(move.args, Mapping):
            raise Refused(_("A move is a verb and an object of arguments."), "malformed")
        decision = self.legal(seat)
        if decision is None:
            if self.state.result:
                raise Refused(_("The match is over."), "not_asked")
            headline = self.wording(seat).headline(self.shown_waiting)
            raise Refused(_("It is not your move. {headline}.", headline=headline), "not_asked")
        return decision

    def _check_viewer(self, seat: object) -> None:
        if seat is not None and (type(seat) is not int or not 0 <= seat < len(self._serials)):
            raise Refused(
                _(
                    "There is no seat {seat}. Seats run from 0 to {last}.",
                    seat=quoted(seat),
                    last=self.seats - 1,
                ),
                "malformed",
            )

    def unattended(self) -> Play[Any]:
        """Lends the match to a caller who moves for every seat, and needs no decision ids."""
        self._decisions = {}
        return Play(self.state, self.chance)

    def copy(self) -> Self:
        """An independent match at the same moment. A seeded one has the same luck ahead."""
        twin = type(self).__new__(type(self))
        twin._hold(self.game, self.state.copy(), self.chance.copy(), self.names, self._serials[:])
        return twin

    def with_fresh_luck(self) -> Self:
        """A copy that neither a seed nor a position's rolls bind."""
        match = self.copy()
        match.chance = SystemChance()
        match.state.drop_fixed_luck()
        return match

    def reopened(self) -> Self:
        """A copy with fresh luck and no called last round. Its state must not be `is_ending`."""
        match = self.with_fresh_luck()
        match.state.last_round = None
        return match

    def rewound(self, earlier: "Match", seat: int) -> "Match":
        """A new match in which `seat` has gone back to `earlier`, one of this one's past moments.

        It counts as that seat's move. No decision id or `terms` serial is ever used twice.
        """
        match = earlier.copy()
        match.names, match._serials = tuple(self.names), self._serials[:]
        match.state.keep_across_undo(self.state)
        match._renew_ids(seat, self.state.stack[-1].name, self.prompted)
        return match

    def dump(self) -> Json:
        """The whole match, secrets included, as JSON-ready data."""
        seeded = self.chance if isinstance(self.chance, SeededChance) else None
        saved = _Saved(FORMAT, self.game.name, list(self.names), self._serials, seeded, self.state)
        dumped: Json = self.game.codec.dump(saved)
        return dumped

    @classmethod
    def load(cls, data: Mapping[str, Any], *, timed: bool = False) -> Self:
        """The match that `dump` wrote. Refuses data that is damaged or too new."""
        if not isinstance(data, Mapping) or type(data.get("format")) is not int:
            raise Refused(_("This is not a saved match."), "malformed")
        if data["format"] != FORMAT:
            raise Refused(_other_format(data["format"]), "malformed")
        game = find_game(data.get("game"))
        saved = game.codec.load(data, _Saved)
        state = game.codec.load(saved.state, game.state_type)
        game.check_seats(state.seats)
        game.upgrade(state)
        game.verify(state)
        match = cls.__new__(cls)
        match._hold(game, state, saved.chance or SystemChance(), saved.names, saved.serials)
        if not len(saved.names) == len(saved.serials) == state.seats:
            raise damaged(_("its seats do not add up"))
        if bool(match.waiting or match.held) == bool(state.result):
            raise damaged(_("it is neither over nor waiting"))
        if (last := state.last_round) is not None and last < max(
            state.round - bool(state.result), 1
        ):
            raise damaged(_("its last round has gone by"))
        if match.held and not timed:
            match.close()
        return match


def _other_format(saved: int) -> str:
    fault = _(
        "The match was saved in format {saved}, and this Skerry reads format {ours}.",
        saved=quoted(saved),
        ours=FORMAT,
    )
    return " ".join([fault, _("Upgrade Skerry to open it.")]) if saved > FORMAT else fault


def _chance_for(seed: int | None) -> Chance:
    if seed is None:
        return SystemChance()
    if type(seed) is not int:
        raise Refused(
            _("The seed must be a whole number, not {seed}.", seed=quoted(seed)), "malformed"
        )
    return SeededChance(seed)
