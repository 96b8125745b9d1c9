"""One window on one table, both of which can be put at any prompt in an instant."""

import json
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import expect

from skerry.engine.decision import Move
from skerry.engine.game import find_game
from skerry.host.credentials import hashed
from skerry.host.record import Seat
from skerry.host.store.rows import MoveRow
from skerry.host.table_state import TableState
from skerry.language import ENGLISH, speaking

NAMES = ("Mara", "Theo", "Ines", "Bartholomew", "Kofi", "Wilhelmina", "Yusuf", "Priya")
_SCRIPTS = ("window.js", "controls.js", "fit.js", "presses.js")


class Control(NamedTuple):
    key: str
    """Tells it from the others on its screen, and is made of no wording."""
    region: str
    facts: dict
    """The `data-` attributes of the control and of what it stands in."""
    classes: list
    is_on: bool
    is_off: bool
    fault: str
    """Why a finger could not press it, if the screen was measured."""

    @property
    def kind(self):
        """Controls of a kind differ only in which site, good or option they stand for."""
        purpose = self.facts.get("verb"), self.facts.get("sheet")
        return self.region, *self.classes, *self.facts, *purpose, self.is_off


class Screen(NamedTuple):
    controls: list
    sent: list
    """Each request so far that would change the table, as its route and its body."""
    faults: list
    state: str
    """All that a press could change, in a form to compare."""


class Press(NamedTuple):
    is_heard: bool
    """Whether it got past the page's guard."""
    is_quick: bool
    sent: list
    screen: str


class Window:
    """A way is a tuple of the keys of controls, pressed in turn from the table as first drawn."""

    def __init__(self, stage, device, scripts=(), language=ENGLISH):
        self._language = language
        seats = min(find_game(stage.game).seat_counts)
        self.table, [self._token, *_] = stage.table(names=NAMES[:seats], seats=seats)
        remembered = {f"token.{self.table.id}": self._token, "preferences": {"sound": False}}
        self.page = stage.window(device, remembered, locale=language)
        paths = [Path(__file__).with_name(name) for name in (*_SCRIPTS, *scripts)]
        self.page.add_init_script("\n".join(path.read_text("utf-8") for path in paths))
        self.page.goto(f"{stage.guest_origin}/j/{self.table.id}")
        expect(self.page.get_by_role("heading", level=1)).to_be_visible()
        self.call("takeHold")

    def resize(self, device):
        self.page.set_viewport_size(device["viewport"])

    def put(self, prompt):
        """Seats the window at a prompt. The move before is made in earnest, so it can be undone."""
        *earlier, last = prompt.before or [None]
        self._put_host(prompt, (last or prompt).match, earlier)
        if last:
            self._make(last)
        self._show()

    def witness(self, prompt):
        """Arrives at a prompt as a player does, with the news of the move before."""
        *earlier, last = prompt.before
        self._put_host(prompt, last.match, earlier)
        self._show()
        self.see(())
        self._make(last)
        self.catch_up()

    def catch_up(self):
        """Hears what has happened at the table, which is where ways start from now on."""
        self.call("hear", self._snapshot())
        self._show()

    def play(self, way):
        """Follows a way, and lets its move reach the host."""
        self.see(way[:-1])
        self.call("goLive")
        self.call("follow", False, way[-1:])
        self._show()

    def _put_host(self, prompt, match, earlier):
        table, key, match = self.table, hashed(self._token), match.copy()
        match.names = NAMES[: match.seats]
        # A second guest, or the table would pass unasked for someone who can do nothing else.
        keys = {prompt.seat: key, (prompt.seat + 1) % match.seats: hashed("company")}
        seats = tuple(
            Seat("human", None, name, keys.get(at)) for at, name in enumerate(match.names)
        )
        options = prompt.table.options or prompt.table.position.get("options", {})
        options = match.game.with_defaults(options, match.seats)
        record = replace(table.state.record, seats=seats, options=options)
        events = [event for moment in earlier for event in moment.events]
        row = MoveRow(table.state.moves, None, None, Move("start")._asdict(), events, final=True)
        with table.lock:
            # Or the whole log would mix in earlier prompts' matches, which have other seats.
            with table._store._transaction() as db:
                db.execute("UPDATE moves SET events = '[]' WHERE table_id = ?", (table.id,))
            table._commit(
                TableState(record, moves=row.number, online={key}).after(match, [row]), row
            )

    def _make(self, moment):
        now = self.table.state
        decision = now.match.decision_id(moment.seat)
        self.table.move(moment.seat, decision, moment.move, f"move-{now.moves}")
        while self.table.state.is_held:
            self.table.close_step()

    def _snapshot(self):
        with speaking(self._language):
            return self.table.snapshot(self._token)

    def _show(self):
        self.call("keep", self._snapshot())
        self._moment, self._way = self.table.state, None

    def see(self, way, is_measuring=False):
        """The screen at the end of a way. A move that it sends does not reach the host."""
        if self.has_moved:
            with self.table.lock:
                self.table._commit(replace(self._moment, moves=self.table.state.moves))
            self._show()
        goes_on = self._way is not None and way[: len(self._way)] == self._way
        presses = way[len(self._way) :] if goes_on else way
        self._way = way
        return self._screen("follow", not goes_on, presses, is_measuring=is_measuring)

    def press_twice(self, way, key, how, gap):
        """Two presses at the end of a way, whose moves reach the host."""
        self.see(way)
        self._way = None
        return [Press(*each) for each in self.call("pressTwice", key, how, gap)]

    def strike_every_letter(self):
        """At the table as first drawn. That reads out all that keys do, and describes the board."""
        self.see(())
        self._way = None
        self.call("strikeEveryLetter")

    @property
    def has_moved(self):
        """Whether the host has left the prompt."""
        return self.table.state.match is not self._moment.match

    def _screen(self, action, *args, is_measuring=False):
        seen = self.call("screenAfter", action, args, is_measuring)
        return Screen(**seen | {"controls": [Control(*each) for each in seen["controls"]]})

    def call(self, name, *args):
        # As text, which crosses many times faster than Playwright's own form for objects.
        call = f"async (args) => JSON.stringify(await walk.{name}(...JSON.parse(args)) ?? null)"
        return json.loads(self.page.evaluate(call, json.dumps(args)))
