"""Asks of Pyroclast whether one line of play dominates, early piracy pays, or six fleets jam."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean, median
from typing import NamedTuple, cast

from benchmarks.expert import RUNS
from benchmarks.harness import Figure
from benchmarks.histories import casual_move
from benchmarks.lines_of_play import PLUG, Landlubber, Peaceful, Plugger
from skerry import Bot, Match, Sight
from skerry.cli.tournament import Tournament, wilson_interval
from skerry.engine.decision import Move
from skerry.engine.events import Json
from skerry.engine.game import find_game
from skerry.games.pyroclast.bots.expert.bot import ExpertIslander
from skerry.games.pyroclast.model.components import SETTLEMENTS, VESSELS, WARSHIPS
from skerry.games.pyroclast.model.state import PyroclastState
from skerry.games.pyroclast.rules.sea.harbours import is_foreign
from skerry.games.pyroclast.rules.sea.sailing import courses

(EXPERT_RUN,) = RUNS["pyroclast"]
LINE_GAMES = 50
"""The first of the expert's games, which each line of play meets again."""
EARLY = 6
"""The last round in which a first warship counts as early."""


def _state(match: Match) -> PyroclastState:
    return cast(PyroclastState, match.state)


def _moves(match: Match, seed: int, eager: int | None = None) -> Iterator[tuple[int, Move]]:
    """Each before it is made. The `eager` seat turns pirate as soon as the rules let it."""
    rng = Random(seed)
    while not match.result:
        seat, move = casual_move(match, rng)
        decision = match.legal(seat)
        if seat == eager and decision and decision.offers("turn_pirate"):
            choice = next(each for each in decision.choices if each.verb == "turn_pirate")
            move = Move(choice.verb, {**choice.args, "also": []})
        yield seat, move
        match.act(seat, *move)


def _piracy(seeds: range) -> Iterator[Figure]:
    """One seat in four is eager, if the rules ever let it convert."""
    rounds: dict[bool, list[int]] = {True: [], False: []}
    wins: Counter[bool] = Counter()
    for seed in seeds:
        match, eager = Match("pyroclast", 4, seed=seed), seed % 4
        for seat, move in _moves(match, seed, eager):
            if move.verb == "turn_pirate":
                rounds[seat == eager].append(_state(match).round)
        assert match.result
        pirates = [seat for seat in match.result["winners"] if _state(match).founders[seat].pirate]
        wins.update(seat == eager for seat in pirates)
    for is_eager, turned in rounds.items():
        note = f"of {len(turned)} in {len(seeds)} games"
        note += f", who turned in round {median(turned):g} (median)" if turned else ""
        name = f"{'Eager' if is_eager else 'Other'} pirates who won"
        yield Figure(name, wins[is_eager], "pirates", note=note)


def _sea(seeds: range) -> Iterator[Figure]:
    """Vessels are looked at as their owner rolls."""
    looks = hemmed_in = circled = 0
    for seed in seeds:
        match = Match("pyroclast", 6, seed=seed)
        for seat, move in _moves(match, seed):
            state = _state(match)
            for vessel in state.board.of(seat, VESSELS) if move.verb == "roll" else ():
                looks += 1
                hemmed_in += not courses(state, vessel)
        circled += _state(match).holders["circumnavigator"] is not None
    yield Figure("Vessels with nowhere to sail", 100 * hemmed_in / looks, "%", note=f"of {looks:,}")
    yield Figure("Games with a Circumnavigator", 100 * circled / len(seeds), "%")


class _Watched(Bot):
    """Plays as `bot`, and notes what it has as it ends each turn."""

    remembers = True

    def __init__(self, bot: Bot, match: Match) -> None:
        self.bot, self.state = bot, _state(match)
        self.seat, self.armed_early, self.plugged = 0, False, False
        self.events: Sequence[Json] = ()

    def choose(self, sight: Sight) -> Move:
        move, state = self.bot.choose(sight), self.state
        self.seat, self.events = sight.seat, sight.events
        if move.verb == "end_turn":
            self.armed_early |= state.round <= EARLY and bool(state.board.of(self.seat, WARSHIPS))
            cells = Counter(sloop.site for sloop in state.board.of(self.seat, ["sloop"]))
            self.plugged |= any(
                n >= PLUG and is_foreign(state, self.seat, at) for at, n in cells.items()
            )
        return move


class Game(NamedTuple):
    won: bool
    lead: float
    """In points, over the rivals' mean."""
    armed_early: bool
    plugged: bool
    tallies: Counter[str]


def play(kind: Callable[[Random], Bot], number: int) -> Game:
    """The expert's game of that number, with a bot of that kind in its seat."""
    watched: list[_Watched] = []

    def seated(match: Match, rng: Random) -> Bot:
        watched.append(_Watched(kind(rng), match))
        return watched[0]

    levels = EXPERT_RUN.bots.split(",")
    Tournament(find_game("pyroclast"), levels, {}, EXPERT_RUN.seed, {"expert": seated}).play(number)
    (bot,) = watched
    result, seat = bot.state.result, bot.seat
    assert result, "the round limit ends every game"
    lead = result.scores[seat] - (sum(result.scores) - result.scores[seat]) / (len(levels) - 1)
    return Game(
        seat in result.winners, lead, bot.armed_early, bot.plugged, _tallies(bot.events, seat)
    )


def _tallies(events: Sequence[Json], seat: int) -> Counter[str]:
    """How the seat came by its Villages after the setup, and what it fired for them."""
    tallies: Counter[str] = Counter()
    gun, is_answered = "", False
    for event in events:
        kind, is_own = event["kind"], event["seat"] == seat
        if kind == "attack":
            is_answered = False
        elif kind == "volley" and is_own:
            gun = event["gun"]["piece"]
            tallies["shots"] += len(event["dice"]) * (event["target"]["piece"] in SETTLEMENTS)
        elif kind == "volley":
            is_answered = True
        elif kind == "capture" and is_own and event["prize"]["piece"] == "village":
            tallies.update(
                captured=1, by_ship=int(gun in WARSHIPS), unanswered=int(not is_answered)
            )
        elif kind == "build" and is_own and event["piece"] == "village" and event["paid"]:
            tallies["built"] += 1
    return tallies


def _wins(name: str, games: Sequence[Game]) -> Iterator[Figure]:
    if games:
        wins = sum(game.won for game in games)
        low, high = wilson_interval(wins, len(games))
        note = f"{wins} of {len(games)}; 95% interval {low:.0%} to {high:.0%}"
        note += f"; mean lead {fmean(game.lead for game in games):+.1f} points"
        yield Figure(name, 100 * wins / len(games), "%", note=note)


def expert_figures(games: Sequence[Game]) -> Iterator[Figure]:
    yield from _wins("Expert", games)
    yield from _wins(f"With a warship by round {EARLY}", [g for g in games if g.armed_early])
    yield from _wins("With none by then", [game for game in games if not game.armed_early])
    tallies = sum((game.tallies for game in games), Counter[str]())
    captured = tallies["captured"]
    note = f"against {tallies['built'] / len(games):.1f} built"
    yield Figure("Villages captured", captured / len(games), "a game", note=note)
    yield Figure("Captured by a warship", 100 * tallies["by_ship"] / captured, "%")
    yield Figure("Captured with no shot in reply", 100 * tallies["unanswered"] / captured, "%")
    yield Figure("Shots at settlements", tallies["shots"] / captured, "a capture")
    yield from _wins(f"Expert, in the first {LINE_GAMES}", games[:LINE_GAMES])


def line_figures() -> Iterator[Figure]:
    for line in (Peaceful, Landlubber, Plugger):
        games = [play(line, number) for number in range(LINE_GAMES)]
        yield from _wins(line.__name__, games)
        if line is Plugger:
            yield from _wins("Plugger, with a harbour plugged", [g for g in games if g.plugged])


def casual_figures() -> Iterator[Figure]:
    yield from _piracy(range(40))
    yield from _sea(range(20))


def measure() -> Iterator[Figure]:
    yield from expert_figures([play(ExpertIslander, number) for number in range(EXPERT_RUN.games)])
    yield from line_figures()
    yield from casual_figures()
