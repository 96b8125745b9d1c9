"""A real host on loopback, and browser windows onto it."""

import json
import os
import socket
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from random import Random

from playwright.sync_api import expect

from skerry.engine.checking import checked
from skerry.engine.decision import Move
from skerry.engine.game import find_game
from skerry.host import host_time
from skerry.web.service import Service
from tests.support.servers import ServeProcess

# Loopback counts as a secure origin and would hide what is missing on plain http. This does not.
GUEST_HOST = "skerry.test"
PATIENCE_MS = 20_000
PATIENT_MS = 1000

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

LANDSCAPE = {**PHONE, "viewport": {"width": 740, "height": 360}}
TABLET = {**PHONE, "viewport": {"width": 768, "height": 1024}}
SMALL_PHONES = {
    f"{width}x{height}": {**PHONE, "viewport": {"width": width, "height": height}}
    for width, height in [(375, 553), (360, 640), (390, 664), (740, 340)]
}
"""What the browser's own bars leave of common phones."""
NO_HINTS = {"preferences": {"hints": False}}
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

# Keeps all that the live region says, as [manner, text].
_LISTEN = """
window.heard = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    const manner = target.getAttribute?.("aria-live");
    if (manner) for (const line of addedNodes) heard.push([manner, line.textContent]);
  }
}).observe(document, { childList: true, subtree: true });
"""

# The page ignores a hasty second press. A test presses faster than any person, so each of its
# presses is dated `pressGap` after the one before, however fast or slow the machine is.
_PRESS_CLOCK = """
window.pressGap = PATIENT_MS;
let pressedAt = 0;
for (const kind of ["pointerdown", "keydown", "click"]) addEventListener(kind, (event) => {
  if (pressGap === null) return;
  if (kind !== "click" || !event.isTrusted)
    pressedAt = pressGap + Math.max(pressedAt, pressGap < PATIENT_MS ? 0 : performance.now());
  Object.defineProperty(event, "timeStamp", { value: pressedAt });
}, { capture: true });
""".replace("PATIENT_MS", str(PATIENT_MS))

# Adds settings to each request for a new table. A Playwright route would slow every other request.
_PRESET = """(settings) => {
  const send = fetch;
  window.fetch = (url, init) => {
    if (init?.method !== "POST" || !url.endsWith("/api/tables")) return send(url, init);
    const body = JSON.parse(init.body);
    const options = { ...body.options, ...settings.options };
    return send(url, { ...init, body: JSON.stringify({ ...body, ...settings, options }) });
  };
}"""

expect.set_options(timeout=PATIENCE_MS)


def casual_move(match, seat):
    sight = match.sight(seat)
    return checked(sight.decision, match.game.bot("casual")(Random(0)).choose(sight))


def move(table, seat, verb, /, **args):
    """A move made elsewhere than in a window."""
    table.move(seat, table.state.match.decision_id(seat), Move(verb, args))


def people_due(table):
    """Waits for the bots, and returns the seats then waited for: none once the match is over."""

    def settled():
        moment = table.state
        return moment.match and moment.bot_to_move() is None and not moment.unasked and moment

    return until(settled).match.waiting


def fast_forward(table, stop=lambda match: False):
    """Plays for everyone without a window, until the match is over or `stop` says so."""
    while (due := people_due(table)) and not stop(table.state.match):
        verb, args = casual_move(table.state.match, due[0])
        move(table, due[0], verb, **args)


def leave_time(table, seat, seconds):
    """Leaves a seat that long, once its timer runs: the clock is on and its window connected."""

    def is_running(timer):
        return timer.seat == seat and timer.deadline is not None

    def shorten(record):
        deadline = host_time.now() + seconds * 1000
        timers = tuple(
            replace(timer, deadline=deadline) if is_running(timer) else timer
            for timer in record.clock.timers
        )
        return replace(record, clock=replace(record.clock, timers=timers))

    until(lambda: any(map(is_running, table.state.record.clock.timers)))
    table.amend(shorten)


def run_out(table, seat):
    """Has a seat's time run out at once, and returns when the table has moved for it."""
    moves = table.state.moves
    leave_time(table, seat, 0)
    until(lambda: table.state.moves > moves)
    with table.lock:  # It is held for all of a time-out's moves.
        pass


def freeze(page):
    """Stops the page's timers, a moment ahead: too short a jump for its socket to seem dead."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3)


@contextmanager
def hastily(page, gap=250):
    """Presses within this follow one another by `gap` ms. With None they keep real time."""
    page.evaluate("gap => { pressGap = gap }", gap)
    yield
    page.evaluate("gap => { pressGap = gap }", PATIENT_MS)


def settle(page):
    """Waits until the page has had its answer to a move, and has drawn it."""
    page.wait_for_function("() => !document.querySelector('main[aria-busy=true]')")
    page.evaluate(NEXT_FRAME)


def press_twice(control, how="touch", gap=250):
    """A double press by "touch", "mouse" or "key". The second lands on what is there by then."""
    page = control.page
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    if how == "key":
        control.focus()
    press = {
        "touch": lambda: page.touchscreen.tap(*spot),
        "mouse": lambda: page.mouse.click(*spot),
        "key": lambda: page.keyboard.press("Enter"),
    }[how]
    press()
    settle(page)
    with hastily(page, gap):
        press()
    settle(page)


def heard(page, manner=None):
    return [text for how, text in page.evaluate("heard") if manner in (None, how)]


def overflow(page):
    """By how many pixels the page scrolls, across and down."""
    beyond = "box => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]"
    return page.locator(".page").evaluate(beyond)


def until(condition, page=None):
    """Waits on the host's side. Give a page if the wait depends on its routes or events."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (value := condition()):
        assert time.monotonic() < deadline, "the host never got there"
        if page:
            page.wait_for_timeout(20)
        else:
            time.sleep(0.002)
    return value


_STAGES = count(os.getpid())


def _unclaimed_port():
    """One that stays free while a host restarts: the system hands out none so low by itself,
    and each of pytest's workers has a range of its own."""
    first = 20_000 + 100 * int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    for _ in range(100):
        port = first + next(_STAGES) % 100
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError(f"ports {first} to {first + 99} are all in use")


class Stage:
    def __init__(self, browser, folder, game):
        self.game, self.faults = game, []
        self._browser, self._folder, self._contexts = browser, folder, []
        self.port = _unclaimed_port()
        self.guest_origin = f"http://{GUEST_HOST}:{self.port}"
        self._serve()

    def _serve(self):
        self.service = Service(self._folder, "127.0.0.1", self.port, self.guest_origin)
        self._serving = threading.Thread(
            target=self.service.server.serve_forever, args=(0.02,), daemon=True
        )
        self._serving.start()
        self.host = self.service.host

    def _stop(self):
        with self.service:
            self.service.server.shutdown()
            self._serving.join()  # It closes the listener as it ends.

    def restart(self, table, meanwhile=lambda: None):
        """Stops the host and starts another on the same port. Returns the table as it has it."""
        self._stop()
        meanwhile()
        self._serve()
        return self.host.table(table.id)

    @contextmanager
    def killed_afterwards(self):
        """Within this the host is a process of its own, which is then killed, and replaced."""
        self._stop()
        flags = "--data", self._folder, "--port", str(self.port), "--public-url", self.guest_origin
        apart = ServeProcess(self._folder, *flags)
        try:
            apart.start()
            yield
        finally:
            apart.kill()
            self._serve()

    def close(self):
        for context in self._contexts:
            context.close()
        self._stop()

    def window(self, device, remembered=None, **settings):
        """A browser of its own, which starts out remembering these things.

        Motion is reduced unless a test asks for it: drawing it in software doubles the time.
        """
        context = self._browser.new_context(**{**device, "reduced_motion": "reduce", **settings})
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", self._note_error)
        context.on("console", self._note_policy_violation)
        stored = {f"skerry.{name}": json.dumps(value) for name, value in (remembered or {}).items()}
        context.add_init_script(
            f"""if (location.host && !localStorage.primed) {{
                Object.assign(localStorage, {json.dumps(stored)}, {{primed: 1}});
            }}"""
        )
        context.add_init_script(_LISTEN)
        context.add_init_script(_PRESS_CLOCK)
        return context.new_page()

    def _note_error(self, thrown):
        self.faults.append(f"{thrown.error}\n{thrown.error.stack}")

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def host_window(self, device=LAPTOP, seed=1, options=None, **settings):
        """The host link, opened. Its tables get the seed, the options and bots that never pause."""
        page = self.window(device, **settings)
        preset = {"seed": seed, "bot_delay_ms": 0, "options": options}
        page.add_init_script(f"({_PRESET})({json.dumps(preset)})")
        page.goto(f"{self.service.origin}/#key={self.host.key}")
        return page

    def table_of(self, page):
        page.wait_for_url("**/j/*")
        return self.host.table(page.url.rpartition("/")[2])

    def position(self, name, **changes):
        """One of the game's named positions, with some of its fields replaced."""
        return {**find_game(self.game).position(name), **changes}

    def table(self, position=None, names=("Mara",), start=True, game=None, seats=4, **settings):
        """A table with these guests, and bots in the other seats. Returns it and the tokens.

        `position` is a position or the name of one. `settings` are `options`, `seed` and the like.
        """
        settings = {"seed": 1, "bot_delay_ms": 0, "position": position, **settings}
        table = self.host.open_table(game or self.game, [{"kind": "human"}] * seats, **settings)
        tokens = [table.lobby.join(name)[1] for name in names]
        if start:
            table.start()
        return table, tokens

    def sit(self, table, token, device=PHONE, remembered=NO_HINTS, **settings):
        """A guest's window on a table. Without a token it watches."""
        page = self.window(device, {f"token.{table.id}": token, **remembered}, **settings)
        page.goto(f"{self.guest_origin}/j/{table.id}")
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        return page

    def finished(self, names=("Mara",), **settings):
        """A table whose match has been played to its end. Returns it and the tokens."""
        table, tokens = self.table(names=names, **settings)
        fast_forward(table)
        return table, tokens
