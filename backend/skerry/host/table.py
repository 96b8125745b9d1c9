"""One table. Every change takes the same way: lock, check, apply to a copy, commit, publish.

`Lobby`, `Seats`, `Talk` and `Following` hold a table's other changes, which come through here too.
"""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from skerry.engine import chains
from skerry.engine.decision import Move
from skerry.engine.errors import Refused
from skerry.engine.events import Event, Json, Viewer
from skerry.engine.match import Match
from skerry.host import bulb, lobby_map, log, seating, timekeeping, undo
from skerry.host.bot_input import sight_for_guest
from skerry.host.credentials import hashed
from skerry.host.feeds import Refusal
from skerry.host.followers import Followers, no_seat, stamp
from skerry.host.following import Following
from skerry.host.limits import Limits
from skerry.host.lobby import Lobby
from skerry.host.record import Record
from skerry.host.seats import Seats
from skerry.host.store.rows import (
    GUIDE_ENDED,
    LAST_ROUND,
    MoveRow,
    NoteRow,
    Reason,
    TableRow,
    action_of,
    by_table,
    in_order,
)
from skerry.host.store.store import Store, Unsaved, deleted
from skerry.host.table_state import SPECTATOR, TableState, offered
from skerry.host.talk import Talk
from skerry.language import _


def stopping() -> Refused:
    return Refused(_("The host is stopping. Try again in a moment."), "unavailable")


def _require_current(match: Match, seat: int, decision_id: str) -> None:
    if match.legal(seat) and decision_id != match.decision_id(seat):
        raise Refused(_("The table moved on before this move arrived."), "stale")


@dataclass(frozen=True)
class Services:
    """What the host lends to each table."""

    store: Store
    limits: Limits
    prepare_bots: Callable[[Record], None]
    wake_bots: Callable[["Table"], None]
    watch_clock: Callable[["Table"], None]
    departing: threading.Lock = field(default_factory=threading.Lock)


class Table:
    """Methods that return a snapshot return it as JSON text."""

    def __init__(self, services: Services, state: TableState, versions: Json | None = None) -> None:
        """With no `versions` the table is new, and is saved at once."""
        self.id = state.record.id
        self.state = state
        self.lock = threading.RLock()
        self._services, self._store = services, services.store
        self._followers = Followers(versions or {}, services.limits)
        self._ended: Refusal | None = None
        self._commit(state, essential=versions is None)

    @classmethod
    def resume(cls, services: Services, row: TableRow, last_stop: int) -> "Table":
        """`last_stop` is when the host before this one stopped."""
        record = timekeeping.after_restart(Record.load(row.record), last_stop)
        store, state = services.store, TableState(record)
        if moves := store.moves(row.id):
            match = store.match(row.id, moves[-1].number)
            match.names = state.record.names  # A latecomer may have come since that move.
            state = state.after(match, moves, store.notes(row.id))
        else:
            record = lobby_map.dealt_if_missing(state.record)
            state = TableState(record).with_chat(store.notes(row.id))
        table = cls(services, state, row.versions)
        if state.has_outlived_its_lesson:
            with suppress(Unsaved):  # People can look despite a full disk.
                table.follow_guide(state.record)
        return table

    @property
    def lobby(self) -> Lobby:
        return Lobby(self, self._services.limits, self._commit)

    @property
    def seats(self) -> Seats:
        return Seats(self, self._services.limits, self._services.prepare_bots)

    @property
    def talk(self) -> Talk:
        return Talk(self, self._store, self._commit)

    @property
    def following(self) -> Following:
        return Following(self, self._followers, self._services.departing, self._commit)

    # Reading

    def viewer_key(self, token: str | None) -> str:
        self._require_open()
        key = SPECTATOR if token is None else hashed(token)
        if key not in self._followers.snapshots:
            raise no_seat()
        return key

    def _viewer(self, token: str | None) -> Viewer:
        return self.state.viewers[self.viewer_key(token)]

    def knows(self, token: str) -> bool:
        return hashed(token) in self.state.viewers

    def require_seat(self, token: str) -> int:
        with self.lock:
            seat = self._viewer(token)
        assert seat is not None, "every token that is known holds a seat"
        return seat

    def snapshot(self, token: str | None) -> str:
        with self.lock:
            return self._followers.latest(self.viewer_key(token), self.state).text

    def sight(self, token: str, remembers: bool) -> Json:
        with self.lock:
            seat, state = self.require_seat(token), self.state
        return sight_for_guest(state, seat, self._store, remembers)

    def whole_log(self, token: str | None) -> list[Json]:
        with self.lock:
            viewer, match = self._viewer(token), self.state.match
            events = self._events()
        return log.whole(events, match, viewer) if match else []

    def _events(self) -> list[Event]:
        return in_order(self._store.moves(self.id), self._store.notes(self.id))

    @property
    def is_open(self) -> bool:
        return self._ended is None

    # What the host does

    def amend(self, change: Callable[[Record], Record]) -> str:
        """Changes the record, and returns the spectator's snapshot."""
        with self.lock:
            self._commit(replace(self.state, record=change(self.state.record)))
            return self.snapshot(None)

    def start(self) -> str:
        with self.lock:
            if not self.state.match:
                record = self.state.record.with_empty_chairs_filled()
                match = record.new_match()
                row = MoveRow(0, None, None, Move("start")._asdict(), match.events, final=True)
                self.begin(record, match, row)
            return self.snapshot(None)

    def begin(self, record: Record, match: Match, first: MoveRow) -> None:
        """Puts a match on the table, unless it has one."""
        with self.lock:
            if not self.state.match:
                told = bulb.at_the_start(record)
                note = NoteRow(1, None, told) if told else None
                state = replace(
                    self.state,
                    record=replace(record, id=self.id),
                    offered_at=time.monotonic(),
                    are_arriving=bool(offered(match)),
                )
                self._commit(state.after(match, [first], [note] if note else []), first, note)
                self._services.prepare_bots(record)

    def reseat(
        self, change: Callable[[Record], seating.Change], request_id: str | None = None
    ) -> str:
        """Changes the seats or the clock of a match that has started, and tells the table."""
        with self.lock:
            match = self.state.started
            record, event = change(self.state.record)
            notes = [NoteRow(self.state.moves, request_id, event)] if event else []
            state = replace(self.state, record=record)
            if event and event.kind == "took_over" and event.seat is not None:
                state = state.taken_over(event.seat, self._events())
                match = state.started
            self._commit(state.after(match, notes=notes), note=notes[0] if notes else None)
            return self.snapshot(None)

    def call_last_round(self) -> str:
        """It is a final move of the host's own, so no undo goes back beyond it."""
        with self.lock:
            state, match = self.state, self.state.working_copy()
            if match.result or not match.last_round:
                match.call_last_round()
                told = [Event(LAST_ROUND, None, match.last_round)]
                row = MoveRow(state.moves, None, None, Move(LAST_ROUND)._asdict(), told, True)
                self._commit(state.after(match, [row]), row)
            return self.snapshot(None)

    # What a seat does

    def follow_guide(self, record: Record) -> None:
        """Saves the learner's place. The guide's end is a final move, so no undo fixes the luck."""
        with self.lock:
            state, row = replace(self.state, record=record), None
            if state.has_outlived_its_lesson:
                told = [Event(GUIDE_ENDED, None, {})]
                row = MoveRow(state.moves, None, None, Move(GUIDE_ENDED)._asdict(), told, True)
                state = state.after(state.started.with_fresh_luck(), [row])
            self._commit(state, row)

    def preview(self, token: str, decision_id: str, move: Move) -> Json | None:
        with self.lock:
            seat = self._deciding(token, decision_id)
            return self.state.started.preview(seat, *move)

    def quote(self, token: str, decision_id: str, give: Json, get: Json) -> Json:
        with self.lock:
            seat = self._deciding(token, decision_id)
            return chains.quote(self.state.started, seat, give, get)

    def note_writing(self, token: str, decision_id: str, is_writing: bool) -> None:
        """Has a bot wait for the seat's answer to its offer. Nothing is saved or published."""
        with self.lock:
            seat = self._deciding(token, decision_id)
            self.state = self.state.with_writer(seat, is_writing)
            if not is_writing and self.state.bot_to_move() is not None:
                self._services.wake_bots(self)

    def _deciding(self, token: str, decision_id: str) -> int:
        seat, match = self.require_seat(token), self.state.started
        self._require_own_hands(seat)
        _require_current(match, seat, decision_id)
        return seat

    def act(
        self, token: str, decision_id: str, request_id: str, move: Move, then: Sequence[Move] = ()
    ) -> str:
        return self.once(
            token, request_id, lambda seat: self.move(seat, decision_id, move, request_id, then)
        )

    def move(
        self,
        seat: int,
        decision_id: str,
        move: Move,
        request_id: str | None = None,
        then: Sequence[Move] = (),
    ) -> None:
        """Makes a seat's move, and `then` with it. Bots come in here, and send no request id."""
        with self.lock:
            state, moves = self.state, [move, *then]
            match = state.working_copy()
            if request_id is not None:
                self._require_own_hands(seat)
            _require_current(match, seat, decision_id)
            made = chains.make(match, seat, moves)
            action, events = action_of(moves, made), [event for each in made for event in each]
            row = MoveRow(state.moves, seat, request_id, action, events, match.final)
            self._commit(state.after(match, [row]), row)

    def move_for(self, seat: int, move: Move, reason: Reason, news: Event | None = None) -> None:
        """Makes a move in a guest's stead. It cannot be taken back."""
        with self.lock:
            state = self.state
            match = state.working_copy()
            match.act(seat, *move)
            row = MoveRow(state.moves, seat, None, by_table(move, reason), match.events, final=True)
            notes = [NoteRow(state.moves, None, news)] if news else []
            self._commit(state.after(match, [row], notes), row, notes[0] if notes else None)

    def close_step(self) -> None:
        """Ends a step that has had its minimum time, as a move of the host's own."""
        with self.lock:
            state = self.state
            if state.is_held:
                match = state.working_copy()
                match.close()
                row = MoveRow(state.moves, None, None, Move("close")._asdict(), match.events, True)
                self._commit(state.after(match, [row]), row)

    def undo(self, token: str, undo_id: str, request_id: str) -> str:
        def take_back(seat: int) -> None:
            self._require_own_hands(seat)
            state = self.state
            last = undo.latest(state.undoable, seat, undo_id)
            earlier = self._store.match(self.id, last.number - 1)
            match = state.started.rewound(earlier, seat)
            action, events = Move("undo")._asdict(), [undo.announcement(last)]
            row = MoveRow(state.moves, seat, request_id, action, events, True, last.number)
            self._commit(state.after(match, [row]), row)

        return self.once(token, request_id, take_back)

    def once(self, token: str, request_id: str, change: Callable[[int], object]) -> str:
        """Makes a seat's change unless that request has been seen, so a retry is always safe."""
        with self.lock:
            seat = self.require_seat(token)
            if not self._store.has_request(self.id, seat, request_id):
                change(seat)
            return self.snapshot(token)

    def _require_own_hands(self, seat: int) -> None:
        if self.state.record.seats[seat].level:
            raise Refused(_("A bot is playing your seat. Take it back first."), "not_asked")

    # Ending

    def close(self) -> None:
        """Ends every feed without a refusal, so that their readers come back."""
        with self.lock:
            self._ended = stopping
            self._followers.dismiss_all(None)

    def delete(self) -> None:
        with self.lock:
            self._store.delete(self.id)
            self._ended = deleted
            self.state = TableState(self.state.record)  # Leaves a waiting bot nothing to do.
            self._followers.dismiss_all(self._ended)

    # The one way in which a table changes

    def _require_open(self) -> None:
        if self._ended:  # The request found this table just before it went.
            raise self._ended()

    def _commit(
        self,
        state: TableState,
        move: MoveRow | None = None,
        note: NoteRow | None = None,
        essential: bool = True,
    ) -> None:
        """What is not `essential` goes ahead unsaved, so people can look despite a full disk."""
        self._require_open()
        state = timekeeping.kept(self.state, state, move)
        snapshots = self._followers.prepare(self.state, state)
        versions = {key: stamp(worded) for key, worded in snapshots.items()}
        bots_due = state.is_held or bool(state.unasked) or state.bot_to_move() is not None
        # The next host must stop a running clock before it writes a heartbeat of its own.
        is_due = bots_due or state.record.clock.is_running
        row = TableRow(
            self.id, state.status, is_due, int(time.time()), state.record.dump(), versions
        )
        try:
            self._store.save(row, (move, state.started.dump()) if move else None, note)
        except Unsaved:
            if essential:
                raise
        self.state = state
        self._followers.publish(snapshots)
        self._services.watch_clock(self)
        if bots_due:
            self._services.wake_bots(self)
