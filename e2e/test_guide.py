"""The guide itself, with Colony's steps: hasty learners, and guests who learn while they wait."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from e2e import guides
from e2e.axe import Audit
from e2e.colony.players import Thumb
from e2e.colony.test_guide import MOVES
from e2e.guides import card, expect_step
from e2e.players import button
from e2e.sharing import curtain, hand_to, share
from e2e.stage import heard, people_due, press_twice, settle, until


def learner(stage, step, **settings):
    page, table = guides.begin(stage, **settings)
    player = Thumb(page, table, 0)
    guides.follow(player, MOVES, until_step=step)
    return page, table, player


def test_a_double_tap_an_early_move_a_reload_and_an_undo_keep_the_place(stage):
    page, table, player = learner(stage, "aim")
    press_twice(page.locator(".guide-next"))
    expect_step(page, "settlements")
    player.make("roll")
    guides.press_next(player)
    expect_step(page, "goods")
    expect(page.locator(".hint")).to_have_count(0)

    guides.press_next(player)
    until(lambda: not table.state.record.practice.bots_wait)
    page.reload()
    expect_step(page, "road")
    MOVES["road"](player)
    assert any(line.startswith("Choose a ringed") and "Ore 10" in line for line in heard(page))
    expect_step(page, "settlement")
    button(page, "Previous step").tap()
    expect_step(page, "road")
    guides.press_next(player)
    button(page, "Undo").tap()
    expect_step(page, "road")

    player.make("build_road", {"edge": "B2-B3"})
    player.make("build_road", {"edge": "C4-C5"})
    expect(card(page)).to_contain_text("Press the Settlement button.")
    button(page, "Menu").tap()
    button(page.get_by_role("dialog"), "Language").tap()
    page.locator("[data-language=de]").tap()
    expect(card(page)).to_contain_text("Drücke „Siedlung“.")


def test_bots_wait_for_a_reader_who_ends_the_turn_early_and_the_guide_can_be_left(stage):
    page, table, player = learner(stage, "goods")
    audit = Audit()
    audit.check(page, "guide")
    player.make("end_turn")
    expect(card(page)).to_contain_text("The bots wait until you press Next.")
    assert (table.state.match.waiting, table.state.bot_to_move()) == ([1], None)
    guides.press_next(player)
    guides.watch_bots(player)
    expect(card(page)).to_contain_text("Press Roll first.")

    button(page, "Leave the guide").tap()
    audit.check(page, "leaving")
    button(page, "Play on without it").tap()
    expect(card(page)).to_have_count(0)
    until(lambda: table.state.record.practice.step is None)
    assert people_due(table) == [0]
    until(lambda: any("The guide has ended" in line for line in heard(page)), page)
    assert sum("The guide" in line for line in heard(page)) == 1
    assert audit.found == {}


def test_a_learner_who_regains_the_seat_in_another_browser_finds_the_guide_there(stage):
    _, table, _ = learner(stage, "goods")
    page = stage.sit(table, None, remembered={"host-key": stage.host.key})
    button(page, "I had a seat").tap()
    button(page.get_by_role("dialog"), table.state.record.seats[0].name).tap()
    button(page, "Approve").tap()
    button(page, "Move the seat").tap()
    expect_step(page, "goods")


def test_a_guest_learns_while_waiting_and_is_taken_back_for_the_start(stage):
    lobby, [token] = stage.table(start=False)
    page = stage.sit(lobby, token, guides.SMALLEST)
    button(page, "Learn to play").tap()
    expect_step(page, "aim")
    practice = page.url
    button(page, "Leave the guide").tap()
    page.get_by_role("link", name="Back to the lobby").tap()
    button(page, "Learn to play").tap()
    expect_step(page, "aim")
    assert page.url == practice
    until(lambda: lobby.state.snapshot(None)["seats"][0]["connected"])

    lobby.start()
    expect(page).to_have_url(re.compile(f"/j/{lobby.id}$"))
    expect(page.locator(".notice")).to_contain_text("The host has started the real match")
    page.goto(practice)
    button(page, "Menu").tap()
    expect(page.get_by_role("link", name="Back to the lobby")).to_have_count(0)
    assert page.url == practice


@pytest.mark.parametrize("locale", ["de", "es"])
@pytest.mark.parametrize("has_saved", [False, True])
def test_a_short_phone_shows_the_ways_to_begin_without_scrolling(stage, locale, has_saved):
    if has_saved:
        stage.table(start=False)
    page = stage.host_window(guides.SMALLEST, locale=locale)
    expect(page.locator(".tagline .btn")).to_have_count(int(has_saved))
    for way in (".poster .learn", ".starts .main", ".starts .teal"):
        expect(page.locator(way)).to_be_in_viewport(ratio=1)


def test_the_first_step_has_the_focus_and_no_advice_competes(stage):
    page, _ = guides.begin(stage)
    settle(page)
    expect(card(page).locator("p")).to_be_focused()
    button(page, "Menu").tap()
    expect(page.locator(".keys")).to_contain_text("Go to the guide")
    expect(page.locator(".keys")).not_to_contain_text("expert")


def test_a_window_does_not_contradict_another_that_has_the_bots_wait(stage):
    page, table, _ = learner(stage, "roll")
    until(lambda: not table.state.record.practice.bots_wait)
    settle(page)
    told = []
    page.on("request", lambda request: request.method == "PUT" and told.append(request.url))

    def reread_elsewhere(record):
        """The new name shows when the snapshot has come."""
        seats = (replace(record.seats[0], name="Twin"), *record.seats[1:])
        return replace(record, seats=seats, practice=replace(record.practice, bots_wait=True))

    table.amend(reread_elsewhere)
    expect(page.locator(".seat.you")).to_contain_text("Twin")
    settle(page)
    assert told == []


def test_players_on_one_device_practise_and_all_keep_their_seats(stage):
    lobby, tokens = stage.table(names=("Mara", "Ben"), start=False)
    page = share(stage, lobby, tokens, guides.SMALLEST)
    page.locator(".person").last.tap()
    button(page, "Learn to play").tap()
    expect_step(page, "aim")
    assert stage.table_of(page).state.record.seats[0].name == "Ben"
    lobby = stage.restart(lobby)  # So the lines that follow are the practice page's own.
    until(lambda: all(seat["connected"] for seat in lobby.state.snapshot(None)["seats"][:2]))

    lobby.start()
    expect(curtain(page)).to_be_visible()
    expect(page.locator(".notice")).to_contain_text("The host has started the real match")
    for name in ("Mara", "Ben"):
        hand_to(page, name)
