"""The time waited, and a table's clock as guests and the host meet it."""

import re

from playwright.sync_api import expect

from e2e.axe import Audit
from e2e.players import button
from e2e.sharing import curtain, share
from e2e.stage import (
    NO_HINTS,
    PHONE,
    SMALL_PHONES,
    freeze,
    heard,
    leave_time,
    press_twice,
    run_out,
    until,
)
from skerry.host import timekeeping
from skerry.host.clock import Allowance


def timed(stage, *table, **settings):
    table, tokens = stage.table(*table, **settings)
    table.amend(lambda record: timekeeping.set_allowance(record, Allowance(120, 30))[0])
    return table, tokens


def warnings(page):
    return [line for line in heard(page, "assertive") if line.endswith("seconds left.")]


def test_the_wait_shows_on_a_wrong_phone_and_takes_no_room_no_drawing_and_no_speech(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"])
    page = stage.window(SMALL_PHONES["375x553"], {f"token.{table.id}": tokens[1], **NO_HINTS})
    page.clock.install(time=10**9)
    page.goto(f"{stage.guest_origin}/j/{table.id}")
    waited = page.get_by_role("timer").locator(".waited")
    expect(waited).to_have_text(re.compile(r"^0:\d\d$"))
    expect(page.locator(".seat.you.offline")).to_have_count(0)
    freeze(page)
    spoken = heard(page)

    def ticks_alone():
        """Drawing the table removes a stray element. So does its art, as that comes in."""
        before = waited.inner_text()
        page.evaluate("document.querySelector('main').append(document.createElement('wbr'))")
        page.clock.run_for(1000)
        return waited.inner_text() != before and page.locator("main > wbr").count()

    until(ticks_alone, page)
    assert heard(page) == spoken

    board = page.locator(".board").bounding_box()
    page.evaluate("document.querySelector('.clock').remove()")
    assert page.locator(".board").bounding_box() == board


def test_a_guest_is_warned_once_and_told_when_time_has_run_out(stage):
    table, tokens = timed(stage, "trade", ["Mara", "Theo"])
    mara, theo = (stage.sit(table, token) for token in tokens)
    expect(theo.get_by_role("timer")).to_contain_text(re.compile(r"Mara has \d:\d\d left"))
    leave_time(table, 0, 15)
    expect(mara.locator(".clock .short")).to_be_visible()
    table.talk.say(tokens[1], "hello", {"text": "Well?"}, lambda: None)
    until(lambda: any("Well?" in line for line in heard(mara)), mara)
    assert (len(warnings(mara)), warnings(theo)) == (1, [])

    run_out(table, 0)
    expect(mara.locator(".notice")).to_contain_text("Your time ran out")
    expect(theo.get_by_role("timer")).to_contain_text("You have")
    assert any("Mara's time ran out" in line for line in heard(theo))


def test_a_shared_device_warns_by_name_behind_the_curtain(stage):
    table, tokens = timed(stage, "trade", ["Mara", "Theo"])
    page = share(stage, table, tokens)
    expect(curtain(page)).to_be_visible()
    leave_time(table, 0, 15)
    assert "Mara" in until(lambda: warnings(page), page)[0]


def test_a_host_who_shares_a_device_pauses_from_behind_the_curtain(stage):
    table, tokens = timed(stage, "trade", ["Mara", "Theo"])
    page = share(stage, table, tokens, remembered={**NO_HINTS, "host-key": stage.host.key})
    expect(curtain(page)).to_be_visible()
    press_twice(button(page, "Pause the clock"))
    expect(button(page, "Start the clock again")).to_be_visible()
    assert table.state.record.clock.paused


def test_the_host_sets_it_in_the_lobby_pauses_it_and_gives_more_time(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"], start=False)
    host, mara, audit = stage.host_window(PHONE), stage.sit(table, tokens[0]), Audit()
    expect(host.get_by_role("heading", level=1)).to_be_visible()
    host.goto(f"{stage.service.origin}/j/{table.id}")
    host.get_by_label("Time for a turn").select_option(label="2 minutes")
    host.get_by_label("Time for an answer").select_option(label="30 seconds")
    expect(mara.get_by_text("2 minutes for a turn and 30 seconds for an answer")).to_be_visible()
    audit.check(host, "lobby")

    table.start()
    button(host, "Menu").tap()
    press_twice(button(host, "Pause the clock"))
    button(host, "Clock").tap()
    expect(button(host, "Start the clock again")).to_be_visible()
    [before] = table.state.record.clock.timers
    button(host, "Add a minute for Mara").tap()
    until(lambda: table.state.record.clock.timers[0].left_ms == before.left_ms + 60_000, host)
    audit.check(host, "dialog", in_full=True)
    audit.check(mara, "table")

    host.get_by_label("Time for a turn").select_option(label="No clock")
    expect(mara.locator(".clock .left")).to_have_count(0)
    assert audit.found == {}
