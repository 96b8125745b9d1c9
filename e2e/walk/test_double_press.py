"""No double press, on any control at any prompt, makes more than one move."""

from itertools import cycle, product
from zlib import crc32

import pytest

from e2e.stage import SMALL_PHONES
from e2e.walk.findings import Findings
from e2e.walk.prompts import offering, sample_of
from e2e.walk.ways import Explorer, move_sent
from e2e.walk.window import Window
from skerry.engine.game import GAMES
from tests.support.effort import LONG, sampled

HANDS = ("touch", "mouse", "key")
GAPS_MS = (150, 200, 250, 300, 350)


def faults_of(first, second):
    is_changed = second.screen != first.screen or second.sent != first.sent
    if not first.is_heard:
        yield "ignored the first press"
    if len(second.sent) > 1:
        yield f"made {len(second.sent)} moves: {[body.get('verb', to) for to, body in second.sent]}"
    elif is_changed and not (first.is_quick and second.is_quick):
        yield "heeded the second press"


def _trials(explorer, size, prompt, way):
    """The controls within reach along a way, each with the place where it counts, and a hand."""
    verb = move_sent(explorer.screen(way)).verb
    for so_far, screen, next_one in explorer.steps(way):
        for control in screen.controls:
            if control.fault or " option[" in control.key:  # The browser has its own list.
                continue
            if LONG:
                # The size decides what is under the second press, and a finger finds that out.
                for hand in HANDS:
                    yield so_far, control, (prompt, so_far, hand == "touch" and size), hand
                continue
            is_last = control is next_one and len(so_far) == len(way) - 1
            place = (prompt.step, verb) if is_last else None
            yield so_far, control, place, _hand_for(place, control.kind)


def _hand_for(*trial):
    return HANDS[crc32(repr(trial).encode()) % len(HANDS)]


class Presser:
    """Has a window with a touch screen, and one with a mouse and keys."""

    def __init__(self, stage):
        phone = SMALL_PHONES["375x553"]
        touch, desk = Window(stage, phone), Window(stage, {"viewport": phone["viewport"]})
        self.windows = {"touch": touch, "mouse": desk, "key": desk}
        self._explorers = {window: Explorer(window, is_measuring=True) for window in (touch, desk)}
        self._pressed, self._gaps = set(), cycle(GAPS_MS)
        self.findings = Findings(touch)

    def press_all(self, size, prompt, choices):
        for window, explorer in self._explorers.items():
            window.resize(SMALL_PHONES[size])
            explorer.put(prompt)
            for way in explorer.ways_to(choices, self.findings, size):
                for so_far, control, place, hand in _trials(explorer, size, prompt, way):
                    trial = place, control.kind, hand
                    if self.windows[hand] is window and trial not in self._pressed:
                        self._pressed.add(trial)
                        self._press(size, prompt, so_far, control.key, hand)

    def _press(self, size, prompt, way, key, hand):
        window, gap = self.windows[hand], next(self._gaps)
        presses = window.press_twice(way, key, hand, gap)
        faults = list(faults_of(*presses))
        if move_sent(presses[0]) and not window.has_moved:
            faults.append("was refused by the host")
        self.findings.add(size, prompt, way, [f"{key} by {hand} {fault}" for fault in faults])


@pytest.mark.parametrize("game", sampled(GAMES, ["colony", "forum"]))
def test_no_double_press_makes_two_moves(stage, game):
    presser, prompts = Presser(stage), sample_of(game)
    rounds = product(SMALL_PHONES, prompts) if LONG else zip(cycle(SMALL_PHONES), prompts)
    for size, (prompt, choices) in rounds:
        presser.press_all(size, prompt, choices)
    presser.findings.expect_none(game)


@pytest.mark.parametrize(
    ("hand", "finding"),
    [
        ("key", "[verb=roll] by key made 2 moves: ['roll', 'end_turn']"),
        ("touch", "by touch heeded the second press"),
        ("mouse", "by mouse heeded the second press"),
    ],
)
def test_a_guard_that_stops_nothing_is_found(stage, monkeypatch, hand, finding):
    monkeypatch.setitem(globals(), "_hand_for", lambda *_: hand)
    presser = Presser(stage)
    for window in presser.windows.values():
        window.page.evaluate("() => { Event.prototype.stopPropagation = () => {} }")
    presser.press_all("375x553", *offering("colony", "roll"))
    assert any(finding in each for each in presser.findings.faults)
