"""Playing on from a replay, and the advice bulb among friends."""

import re

import pytest
from playwright.sync_api import expect

from e2e.axe import Audit
from e2e.players import button
from e2e.sharing import hand_to, share
from e2e.stage import NO_HINTS, SMALL_PHONES, fast_forward, move, press_twice
from tests.support.positions import last_point, seven

SMALL = SMALL_PHONES["375x553"]
QUESTION = "What would an expert do?"


def won(stage):
    table, tokens = stage.table(last_point(), names=("Mara", "Ben"), seats=2, bot_delay_ms=60_000)
    move(table, 0, "build_city", corner="C4")
    return table, tokens


def as_host(stage, table, token):
    return stage.sit(table, token, SMALL, {"host-key": stage.host.key, **NO_HINTS})


def open_choices(page):
    button(page, "Replay").tap()
    button(page, "Play on").tap()


def arrived(stage, page, table):
    expect(page).not_to_have_url(re.compile(table.id))
    expect(page.locator(".notice")).to_contain_text("where all hands were open")
    return stage.table_of(page)


def test_a_guest_plays_on_alone_in_a_rivals_seat(stage):
    table, tokens = won(stage)
    page, audit = stage.sit(table, tokens[1], SMALL), Audit()
    open_choices(page)
    expect(page.get_by_role("radio", name="Same people")).to_have_count(0)
    page.get_by_role("radio", name=re.compile("Play as .?Mara")).check()
    audit.check(page, "play on")
    page.get_by_role("button", name="Start the new table").evaluate("b => { b.click(); b.click() }")
    following = arrived(stage, page, table)
    expect(button(page, "End turn")).to_be_visible()
    assert following.state.record.seats[0].name == "Ben"
    assert (len(stage.host.saved()), audit.found) == (2, {})


def test_the_same_people_are_taken_along_or_shown_the_way(stage):
    table, tokens = won(stage)
    host, guest = as_host(stage, table, tokens[0]), stage.sit(table, tokens[1])
    open_choices(host)
    host.get_by_role("radio", name="Same people").tap()
    button(host, "Start the new table").tap()
    following = arrived(stage, host, table)
    assert arrived(stage, guest, table) is following
    late = stage.sit(table, tokens[1])
    button(late, "Go to that table").tap()
    assert arrived(stage, late, table) is following
    expect(late.locator(".seat.you")).to_contain_text("Ben")


@pytest.mark.parametrize("game", ["reunion"])
def test_a_long_opinion_leaves_the_replays_controls_in_sight(stage):
    table, [token] = stage.table()
    table.call_last_round()
    fast_forward(table)
    page = stage.sit(table, token, SMALL)
    played = {"verb": "roll", "args": {}, "label": "Build a settlement by Ore 9, Grain 6, Clay 5"}
    reason = {"text": "It pays well, and leaves the way to the harbour open. " * 3, "parts": []}
    found = {"move": 9, "seat": 0, "played": played, "advised": played, "reason": reason}
    report = {"ready": True, "progress": 1, "compared": 1, "disagreements": [found | {"margin": 1}]}
    page.route("**/review?*", lambda route: route.fulfill(json=report))
    button(page, "Replay").tap()
    page.locator(".scrubber .review").tap()
    page.locator(".disagreements button").tap()
    expect(page.locator(".second-opinion")).to_be_in_viewport(ratio=0.9)
    for control in page.locator(".scrubber :is(input, button)").all():
        expect(control).to_be_in_viewport(ratio=1)


def test_the_bulb_reaches_one_person_of_a_shared_device(stage):
    table, tokens = stage.table(seven(), names=("Mara", "Ben", "Cy"), seats=3, start=False)
    host, audit = as_host(stage, table, tokens[2]), Audit()
    button(host, "Advice for a beginner").tap()
    expect(host.get_by_role("dialog")).to_contain_text("out of the league")
    switch = host.get_by_role("checkbox", name=re.compile("Bulb for .?Ben"))
    press_twice(switch)
    audit.check(host, "bulb")
    host.keyboard.press("Escape")
    expect(host.locator(".chair").nth(1).get_by_label("Has the advice bulb")).to_be_visible()

    table.start()
    move(table, 0, "roll")
    page = share(stage, table, tokens[:2])
    hand_to(page, "Mara")
    expect(button(page, QUESTION)).to_have_count(0)
    expect(page.locator(".seat").nth(1).get_by_label("Has the advice bulb")).to_be_visible()
    hand_to(page, "Ben")
    page.locator(".sheet").get_by_role("button", name=QUESTION).tap()
    advice = page.get_by_role("region", name="An expert's move")
    expect(advice).to_be_visible()

    button(host, "Menu").tap()
    button(host, "Advice for a beginner").tap()
    switch.tap()
    expect(advice).to_have_count(0)
    expect(page.get_by_label("Has the advice bulb")).to_have_count(0)
    assert audit.found == {}
