"""A table at one instant, and the snapshot of it that each viewer gets."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol, Self

from skerry.engine.bots import TURN_LIMIT
from skerry.engine.chance import SeededChance
from skerry.engine.decision import Decision, Move
from skerry.engine.errors import Refused
from skerry.engine.events import Event, Json, Viewer
from skerry.engine.match import Match
from skerry.host import chat, lobby_map, log, newcomers, shields, undo
from skerry.host.narrator import Narrator
from skerry.host.newcomers import Newcomers
from skerry.host.record import Record
from skerry.host.store.rows import MoveRow, NoteRow, events_seen, in_order
from skerry.language import _

SPECTATOR = ""
"""The viewer key of everyone without a seat. A seated viewer's key is their token's hash."""


@dataclass(frozen=True)
class TableState:
    """Never changed in place, so a move that fails at any point leaves the table as it was."""

    record: Record
    match: Match | None = None
    moves: int = 0
    """How many rows the store holds for the match."""
    logs: Mapping[Viewer, log.Tail] = field(default_factory=dict)
    seen_by_bots: Mapping[int, tuple[Json, ...]] = field(default_factory=dict)
    """For each bot that remembers and has had its seat throughout, the events that it has seen."""
    undoable: undo.Undoable = ()
    messages: tuple[chat.Message, ...] = ()
    """The latest of the chat."""
    opened_at: float = 0.0
    """When the step with a minimum time opened, if one is open, by `time.monotonic`."""
    offered_at: float = 0.0
    """When a bot last put new terms to other seats, by the same clock."""
    are_arriving: bool = False
    """Whether those terms came with the match, from a replay, before any page could connect."""
    writing: Mapping[int, float] = field(default_factory=dict)
    """By seat, when a guest last said that they were writing an answer to those terms."""
    online: frozenset[str] = frozenset()
    """The viewer keys that are connected."""
    newcomers: Newcomers = ()

    @property
    def status(self) -> str:
        return "lobby" if self.match is None else "over" if self.match.result else "playing"

    @property
    def viewers(self) -> dict[str, Viewer]:
        """The seat of each viewer key."""
        seats = enumerate(self.record.seats)
        return {SPECTATOR: None} | {seat.token_hash: at for at, seat in seats if seat.token_hash}

    @property
    def started(self) -> Match:
        if self.match is None:
            raise Refused(_("The match has not started."), "not_asked")
        return self.match

    @property
    def has_outlived_its_lesson(self) -> bool:
        """Whether the guide has ended, and the match is still to be given fresh luck."""
        practice, match = self.record.practice, self.match
        if not practice or practice.step is not None or not match or match.result:
            return False
        return isinstance(match.chance, SeededChance)

    def seed_for(self, purpose: str) -> str | None:
        """At a seeded table, what makes the choice of the next move repeat."""
        seed = self.record.seed
        return None if seed is None else f"{purpose}/{seed}/{self.moves}"

    def working_copy(self) -> Match:
        """The match to make the next move on."""
        match = self.started.copy()
        match.timed = self.keeps_minimum_time
        return match

    def after(
        self, match: Match, moves: Sequence[MoveRow] = (), notes: Sequence[NoteRow] = ()
    ) -> Self:
        """The state once these rows are added, and `match` is where they lead."""
        events, narrator = in_order(moves, notes), Narrator(match)
        logs = {
            viewer: self.logs.get(viewer, log.Tail()).extended(events, narrator, viewer)
            for viewer in self.viewers.values()
        }
        seen_by_bots = {
            at: self._seen_after(at, moves)
            for at, seat in enumerate(self.record.seats)
            if seat.level and match.game.bot(seat.level).remembers
            if at in self.seen_by_bots or not self.moves
        }
        stays_open = self.match and self.match.least_seconds and not self.match.held
        mover = moves[-1].seat if moves else None
        is_bots = mover is not None and self.record.seats[mover].level
        has_offered = is_bots and _terms(match) - _terms(self.match)
        record = replace(self.record, claims=()) if match.result else self.record
        if record.practice and mover is not None and not is_bots:
            record = replace(record, practice=record.practice.after_move())
        return replace(
            self.with_chat(notes),
            record=record,
            offered_at=time.monotonic() if has_offered else self.offered_at,
            are_arriving=self.are_arriving and not has_offered,
            writing={
                seat: at for seat, at in self.writing.items() if seat != mover and not has_offered
            },
            opened_at=self.opened_at if stays_open or not moves else time.monotonic(),
            match=match,
            moves=self.moves + len(moves),
            undoable=undo.after(self.undoable, moves, notes),
            logs=logs,
            seen_by_bots=seen_by_bots,
        )

    def _seen_after(self, seat: int, moves: Sequence[MoveRow]) -> tuple[Json, ...]:
        """What a bot has seen after `moves`, which may take back some that it saw before."""
        seen, undone = self.seen_by_bots.get(seat, ()), {move.undoes for move in moves}
        forgotten = events_seen([move for move in self.undoable if move.number in undone], seat)
        return seen[: len(seen) - len(forgotten)] + events_seen(moves, seat)

    def taken_over(self, seat: int, history: Sequence[Event]) -> Self:
        """The record has a latecomer in that seat, who gets its name and the log so far."""
        match = self.started.copy()
        match.names = self.record.names
        tail = log.Tail().extended(history, Narrator(match), seat)
        return replace(self, match=match, logs={**self.logs, seat: tail})

    def with_chat(self, notes: Sequence[NoteRow]) -> Self:
        if not notes:
            return self
        return replace(self, messages=chat.extended(self.messages, notes)[-chat.LATEST :])

    def with_writer(self, seat: int, is_writing: bool) -> Self:
        others = {each: at for each, at in self.writing.items() if each != seat}
        return replace(self, writing=others | ({seat: time.monotonic()} if is_writing else {}))

    @property
    def is_timed(self) -> bool:
        """Whether play is paced: that is for people, and not at the fastest pace."""
        return self.record.bot_delay_ms > 0 and bool(self.record.people)

    @property
    def keeps_minimum_time(self) -> bool:
        """It hides from one person how fast another answered. Bots are never told the time."""
        return self.is_timed and self.record.has_company

    @property
    def unasked(self) -> tuple[int, Move] | None:
        """A lone guest who can only pass, and the pass that the table makes for them."""
        match, record = self.match, self.record
        if not match or not match.game.pass_verbs or not record.people or record.has_company:
            return None
        seat = record.people[0]
        if record.seats[seat].level or seat not in match.waiting:
            return None
        decision = match.legal(seat)
        assert decision, "the match is waiting for the seat"
        if any(choice.verb not in match.game.pass_verbs for choice in decision.choices):
            return None
        return seat, Move(decision.choices[0].verb)

    @property
    def is_held(self) -> bool:
        return self.match is not None and self.match.held

    def bot_to_move(self) -> int | None:
        """A bot with something to answer. Replies go first: the next move may outdate them."""
        if self.match is None or (self.record.practice and self.record.practice.bots_wait):
            return None
        if self.match.state.turns > TURN_LIMIT and all(seat.level for seat in self.record.seats):
            return None  # From some positions bots alone would play on until the disk was full.
        owed = [
            (decision.required, seat)
            for seat in self.match.prompted
            if self.record.seats[seat].level
            and (decision := self.match.legal(seat))
            and not decision.answered
        ]
        return min(owed)[1] if owed else None

    def snapshot(self, viewer: Viewer) -> Json:
        """All of the snapshot but its version, in the current language."""
        record, match = self.record, self.match
        waiting = match.shown_waiting if match else []
        is_played_for = viewer is None or record.seats[viewer].level or self.unasked
        mover = None if is_played_for else viewer
        view = match.view(viewer) if match else None
        wording = match.game.wording(view, viewer, match.names) if match and view else None
        return {
            "table": record.id,
            "game": record.game,
            "status": self.status,
            "options": record.options,
            "map": None if match else lobby_map.shown(record),
            "prepared": record.prepared,
            "bot_delay_ms": record.bot_delay_ms,
            "you": viewer,
            "seats": [
                {
                    "name": seat.name,
                    "kind": seat.kind,
                    "level": seat.level,
                    "connected": seat.kind == "bot" or seat.token_hash in self.online,
                    "team": role and role.team,
                    "role": role and _(role.name),
                    "shield": shield,
                    "colour": colour,
                    "has_bulb": seat.has_bulb,
                }
                for seat, role, shield, colour in zip(
                    record.seats,
                    record.rules.roles(len(record.seats)),
                    shields.borne(record),
                    shields.colours(record),
                    strict=True,
                )
            ],
            "waiting": waiting,
            "clock": record.clock.shown(),
            "headline": wording.headline(waiting) if wording and waiting else None,
            "view": view,
            "standings": wording and [*map(wording.standing, range(len(record.seats)))],
            "decision": match and match.decision(mover, wording),
            "log": self.logs.get(viewer, log.Tail()).text(Narrator(match), viewer) if match else [],
            "result": match and match.result,
            "last_round": match and match.last_round,
            "undo": match and undo.offer(self.undoable, match, mover),
            "chat": chat.shown(self.messages, record),
            "rematch": record.rematch,
            "played_on": record.played_on,
            "from_move": record.origin and record.origin.move,
            "claims": [claim.shown for claim in record.claims],
            "practice": record.practice.shown if record.practice and viewer == 0 else None,
            "room": None if match else newcomers.room(record, self.newcomers),
        }


def offered(match: Match | None) -> dict[int, Decision]:
    """By seat, the decisions about terms that play does not wait for."""
    if match is None:
        return {}
    decisions = {seat: match.legal(seat) for seat in match.prompted}
    return {
        seat: each for seat, each in decisions.items() if each and each.terms and not each.required
    }


def _terms(match: Match | None) -> set[int]:
    return {serial for decision in offered(match).values() for serial in decision.terms}


class Commit(Protocol):
    """Saves a table's next state and publishes it."""

    def __call__(
        self, state: TableState, *, note: NoteRow | None = None, essential: bool = True
    ) -> None: ...
