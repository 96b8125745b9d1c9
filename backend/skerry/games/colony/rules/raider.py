"""The seven: discards, the raider's move and her theft (C19-C21, C53)."""

from dataclasses import dataclass
from functools import cache, lru_cache

from skerry.engine.decision import Choice, Decision, Move, One
from skerry.games.colony.model.components import GOODS
from skerry.games.colony.model.state import ActiveStep, ColonyPlay, ColonyState, ColonyStep
from skerry.games.island.discards import SecretDiscards
from skerry.games.island.goods import Goods, transfer

SPARED_POINTS = 2


@dataclass(frozen=True)
class Discards(SecretDiscards[ColonyState]):
    """C19."""

    def owed(self, state: ColonyState, seat: int) -> int:
        return state.discard_due(seat)

    def held(self, state: ColonyState, seat: int) -> Goods:
        hand = state.hand(seat)
        return {good: hand[good] for good in GOODS}

    def answer(self, play: ColonyPlay, seat: int, move: Move) -> None:
        if len(self.waiting(play.state)) > 1:
            secret = {"goods": move.args["goods"]}
            play.confide("set_aside", seat, audience=(seat,), secret=secret, facts=None)
        super().answer(play, seat, move)

    def give_up(self, play: ColonyPlay, seat: int, goods: Goods) -> None:
        transfer(goods, play.state.hand(seat), play.state.bank)
        play.announce("discard", seat, goods=goods)

    def fits(self, state: ColonyState) -> bool:
        just_rolled = state.phase == "action" and state.stack[-1] is self and not state.offer
        return just_rolled and super().fits(state)


@dataclass(frozen=True)
class MoveRaider(ActiveStep):
    name = "move_raider"

    def decision(self, state: ColonyState, seat: int) -> Decision:
        tiles = _unraided(state.box.homes[state.home(seat)], state.raiders)
        if spared := spared_rivals(state):
            tiles = tuple(tile for tile in tiles if spared.isdisjoint(state.stakes[tile])) or tiles
        return Decision([_raider_choice(tiles), *state.scenario.figures(state)])

    def answer(self, play: ColonyPlay, seat: int, move: Move) -> None:
        handler = (
            _move_raider if move.verb == "move_raider" else play.state.scenario.handlers[move.verb]
        )
        handler(play, seat, move.args["tile"])


@cache
def seven(seats: int) -> tuple[Discards, MoveRaider]:
    """What a roll of 7 brings about, in order."""
    return Discards((None,) * seats), MoveRaider()


@cache
def _unraided(tiles: tuple[str, ...], raiders: tuple[str | None, ...]) -> tuple[str, ...]:
    return tuple(tile for tile in tiles if tile not in raiders)


@lru_cache(maxsize=128)
def _raider_choice(tiles: tuple[str, ...]) -> Choice:
    return Choice("move_raider", (One("tile", tiles),))


def _move_raider(play: ColonyPlay, seat: int, tile: str) -> None:
    state, home = play.state, play.state.home(seat)
    state.raiders = (*state.raiders[:home], tile, *state.raiders[home + 1 :])
    ground = state.chart.tiles[tile]
    play.announce("raider", seat, tile=tile, terrain=ground.kind, number=ground.number)
    if exposed := state.stakes[tile]:
        state.stack.append(Steal(tuple(sorted(exposed))))


@dataclass(frozen=True)
class Steal(ColonyStep):
    """Asks only when there is more than one rival to rob."""

    name = "steal"
    shown = ("exposed",)
    exposed: tuple[int, ...]
    """The seats with a piece by the figure that has moved."""

    def victims(self, state: ColonyState) -> list[int]:
        """The exposed rivals who have something to lose, and are not spared."""
        team, spared, victims = state.team(state.turn), spared_rivals(state), []
        for seat in self.exposed:
            if seat not in team and seat not in spared and any(state.hand(seat).values()):
                victims.append(seat)
        return victims

    def waiting(self, state: ColonyState) -> tuple[int, ...]:
        return (state.turn,) if len(self.exposed) > 1 and len(self.victims(state)) > 1 else ()

    def decision(self, state: ColonyState, seat: int) -> Decision:
        return Decision([Choice("steal", (One("seat", self.victims(state)),))])

    def answer(self, play: ColonyPlay, seat: int, move: Move) -> None:
        _rob(play, move.args["seat"])

    def run(self, play: ColonyPlay) -> None:
        for victim in self.victims(play.state):
            _rob(play, victim)

    def fits(self, state: ColonyState) -> bool:
        seats = tuple(seat for seat in range(state.seats) if seat in self.exposed)
        return super().fits(state) and state.stack[-1] is self and self.exposed == seats


def spared_rivals(state: ColonyState) -> set[int]:
    """Judged without Charters, or the tiles on offer would give them away (C53)."""
    if not state.options["friendlyRaider"]:
        return set()
    return {seat for seat in state.rivals(state.turn) if state.public_points(seat) <= SPARED_POINTS}


def _rob(play: ColonyPlay, victim: int) -> None:
    state, thief = play.state, play.state.turn
    hand = state.hand(victim)
    good = play.chance.draw(hand)
    transfer({good: 1}, hand, state.hand(thief))
    play.confide(
        "steal",
        thief,
        audience=state.allies(thief) + state.allies(victim),
        secret={"good": good},
        facts={"victim": victim},
    )
