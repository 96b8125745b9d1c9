"""The log's panel, on a short phone and in a replay."""

import pytest
from playwright.sync_api import expect

from e2e.players import button
from e2e.stage import LAPTOP, SMALL_PHONES, fast_forward, move
from tests.support.positions import last_point

# The lines that are in sight, but for their first row.
HEADLESS = """(strip) => [...strip.querySelectorAll("li")].filter((line) => {
  const { top, bottom } = line.getBoundingClientRect(), edge = strip.getBoundingClientRect().top;
  return top < edge - 2 && bottom > edge + 2;
}).map((line) => line.textContent)"""


def test_a_short_phones_strip_shows_how_each_line_starts(stage):
    table, tokens = stage.table(last_point(), names=("Mara", "Ben"), seats=2)
    table.call_last_round()  # Its line wraps, and the next does not.
    table.talk.nudge(tokens[1], "nudge")
    strip = stage.sit(table, None, SMALL_PHONES["375x553"]).locator(".log-window")
    expect(strip).to_contain_text("nudged")
    assert strip.evaluate(HEADLESS) == []


@pytest.mark.parametrize("game", ["pyroclast"])
def test_the_thin_strip_under_six_seats_shows_whole_rows(stage):
    table, [token] = stage.table(seats=6, bot_delay_ms=60_000)
    table.call_last_round()
    strip = stage.sit(table, token, SMALL_PHONES["740x340"]).locator(".log-window")
    expect(strip).to_contain_text("last round")
    assert strip.evaluate(HEADLESS) == []


def test_a_replays_log_keeps_the_turn_that_has_just_ended(stage):
    table, tokens = stage.table(last_point(), names=("Mara", "Ben"), seats=2)
    table.call_last_round()
    move(table, 0, "end_turn")
    fast_forward(table)
    page = stage.sit(table, tokens[0], LAPTOP)
    button(page, "Replay").click()
    page.get_by_role("slider").fill("2")
    expect(page.locator(".scrubber .story")).to_contain_text("Mara")
    lines = page.locator(".log-window li")
    expect(lines.last).to_have_class("turn-end")
    expect(lines.nth(-2)).to_contain_text("The host called the last round")
