"""A seat outlasts lost replies, other tabs and closed pages, and moves only as the host means."""

import pytest
from playwright.sync_api import expect

from e2e.players import button, prompt
from e2e.stage import LAPTOP, NO_HINTS, PHONE, move, until
from e2e.wire import wired
from skerry.host import seating
from skerry.host.record import Seat

OUTDATED = "This browser's host key is out of date."
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation(), true)"
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })"


def hosting(stage, table, token):
    return stage.sit(table, token, LAPTOP, {**NO_HINTS, "host-key": stage.host.key})


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def own_hand(page):
    return page.get_by_role("list", name="Your hand")


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").tap()


def ask_for(page, name):
    button(page, "I had a seat").tap()
    button(page.get_by_role("dialog"), name).tap()
    expect(page.locator(".claim-code")).to_be_visible()


def approve(table):
    table.reseat(lambda record: seating.approve(record, record.claims[0].code))


def win(table):
    [city] = [
        each for each in table.state.match.decision(0)["choices"] if each["verb"] == "build_city"
    ]
    move(table, 0, "build_city", corner=city["fields"][0]["options"][0]["id"])
    assert table.state.status == "over"


@pytest.mark.parametrize("then", ["wait", "reload"])
def test_a_join_whose_reply_is_lost_takes_one_seat(stage, then):
    table, _ = stage.table(start=False)
    page = stage.sit(table, None)

    def lose_the_reply(route):
        table.lobby.join(**route.request.post_data_json)
        if then == "wait":
            route.abort("connectionreset")

    page.route("**/join", lose_the_reply, times=1)
    join(page, "Theo")
    until(lambda: len(table.state.record.people) == 2, page)
    table.start()
    if then == "reload":
        page.reload()

    expect(page.locator(".seat.you h2")).to_have_text("Theo")
    assert table.state.record.people == [0, 1]
    assert page.evaluate(f"localStorage['skerry.joining.{table.id}']") is None


def test_a_lobby_tab_takes_the_seat_that_another_tab_joined(stage):
    table, _ = stage.table(start=False)
    first = stage.sit(table, None)
    join(second_tab(first), "Theo")
    expect(first.get_by_text("You have a seat")).to_be_visible()


def test_an_old_tab_that_wakes_keeps_the_newer_token_and_uses_it(stage):
    table, tokens = stage.table(names=["Mara", "Theo"], start=False)
    old, wire = wired(stage, table, tokens[1])
    wire.silence()
    table.lobby.arrange(lambda record: record.with_seat(1, Seat("human")))
    table.lobby.join("Ines")
    new = second_tab(old)
    join(new, "Theo")
    expect(new.get_by_text("You have a seat")).to_be_visible()

    wire.cut()

    expect(old.locator(".chair", has_text="You").get_by_role("heading")).to_have_text("Theo")
    expect(old.locator(".chair", has_text="Ines")).to_contain_text("Offline")
    new.reload()
    expect(new.get_by_text("You have a seat")).to_be_visible()


def test_a_tab_that_slept_through_a_join_takes_the_seat_when_it_wakes(stage):
    table, _ = stage.table(start=False)
    first = stage.window(PHONE)
    first.add_init_script(DEAF)
    first.goto(f"{stage.guest_origin}/j/{table.id}")
    expect(button(first, "Join")).to_be_visible()
    second = second_tab(first)
    join(second, "Theo")
    expect(second.get_by_text("You have a seat")).to_be_visible()
    first.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(first.get_by_text("You have a seat")).to_be_visible()


def test_a_closed_page_finds_its_seat_at_the_rematch_and_on_the_home_page(stage):
    table, tokens = stage.table("last-point", ["Mara", "Theo"])
    win(table)
    rematch, _ = stage.host.rematch(table), stage.table()

    page = stage.sit(rematch, None, remembered={f"token.{table.id}": tokens[1]})
    expect(page.locator(".seat.you h2")).to_have_text("Theo")

    page = stage.window(PHONE, {f"token.{table.id}": tokens[0], "token.GONE": "old"})
    page.goto(stage.guest_origin)
    listed = page.get_by_role("region", name="Your tables").get_by_role("heading", level=3)
    expect(listed).to_have_text([f"Colony {rematch.id}", f"Colony {table.id}"])
    page.get_by_role("link", name=f"Resume Colony {rematch.id}").tap()
    expect(page.locator(".seat.you h2")).to_have_text("Mara")


def test_a_phone_that_blocks_storage_keeps_its_seat_from_table_to_table(stage):
    table, _ = stage.table("last-point", start=False)
    page = stage.window(PHONE)
    page.add_init_script(NO_STORAGE)
    page.goto(f"{stage.guest_origin}/j/{table.id}")
    join(page, "Theo")
    until(lambda: len(table.state.record.people) == 2, page)
    table.start()
    own_seat = page.locator(".seat.you h2")
    expect(own_seat).to_have_text("Theo")
    page.reload()
    expect(own_seat).to_have_text("Theo")

    win(table)
    rematch = stage.host.rematch(table)
    page.wait_for_url(f"**/j/{rematch.id}")
    expect(own_hand(page)).to_be_visible()
    expect(own_seat).to_have_text("Theo")

    page.go_back()
    for name in ("Replay", "Play on", "Start the new table"):
        button(page, name).tap()
    expect(page.get_by_role("region", name="Log")).to_contain_text("taken from a replay")
    expect(own_seat).to_have_text("Theo")


def test_a_shared_screen_resumes_as_one_and_its_link_is_a_table_code(stage):
    host = stage.host_window()
    button(host, "Or make this a shared screen").click()
    host.wait_for_url("**/j/*?screen")
    expect(button(host, "Start Colony")).to_be_visible()
    link = host.url
    host.goto(stage.service.origin)
    host.get_by_role("link", name="Open Colony").click()
    expect(host).to_have_url(link)

    guest = stage.window(PHONE)
    guest.goto(stage.guest_origin)
    guest.get_by_label("Table code").fill(f" {link} ")
    button(guest, "Find the table").tap()
    expect(button(guest, "Join")).to_be_visible()


def test_a_claim_names_its_seat_can_be_withdrawn_and_ends_with_the_match(stage):
    table, tokens = stage.table("last-point", ["Mara", "Theo"])
    host, page = hosting(stage, table, tokens[0]), stage.sit(table, None)
    ask_for(page, "Theo")
    page.reload()
    expect(page.locator(".shelf")).to_contain_text("You asked for Theo's seat.")
    button(page, "Withdraw").tap()
    expect(page.locator(".notice")).to_have_text("You have withdrawn your request.")
    expect(button(host, "Approve")).to_have_count(0)
    button(page, "Dismiss notice").tap()

    ask_for(page, "Theo")
    expect(button(host, "Approve")).to_be_visible()
    win(table)
    for window in (page, host):
        expect(window.locator(".notice")).to_contain_text("The match is over, so")


def test_a_claim_approved_while_the_page_was_closed_holds(stage):
    table, _ = stage.table("trade", ["Mara", "Theo"])
    page = stage.sit(table, None)
    ask_for(page, "Theo")
    page.goto("about:blank")
    approve(table)
    page.goto(f"{stage.guest_origin}/j/{table.id}")
    expect(own_hand(page)).to_be_visible()
    expect(page.locator(".notice")).to_have_text("You have your seat back.")


def test_moving_a_connected_seat_asks_again(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"])
    host, theo = hosting(stage, table, tokens[0]), stage.sit(table, tokens[1])
    table.seats.claim(1)
    expect(host.locator(".notice")).to_contain_text("still connected")
    button(host, "Approve").click()
    expect(host.get_by_role("dialog")).to_contain_text("shows Theo's hand")
    button(host, "Go back").click()
    assert table.knows(tokens[1])

    button(host, "Approve").click()
    button(host, "Move the seat").click()
    expect(own_hand(theo)).to_have_count(0)
    expect(host.get_by_role("dialog")).to_have_count(0)


def test_an_outdated_host_key_says_so_at_once(stage):
    page = stage.window(LAPTOP)
    page.goto(f"{stage.service.origin}/#key=old")
    expect(page.locator(".problem")).to_contain_text(OUTDATED)
    expect(button(page, "Play solo")).to_have_count(0)

    for start, where in ((False, ".problem"), (True, ".notice")):
        table, _ = stage.table(start=start)
        page.goto(f"{stage.service.origin}/j/{table.id}#key=old")
        expect(page.locator(where)).to_contain_text(OUTDATED)
        expect(button(page, "Start Colony")).to_have_count(0)


def test_an_old_host_link_does_not_cost_the_present_key(stage):
    page = stage.window(LAPTOP, {"host-key": stage.host.key})
    page.goto(f"{stage.service.origin}/#key=old")
    button(page, "Play solo").click()
    expect(page.locator(".seat.you")).to_be_visible()


def test_a_dialog_closes_when_its_table_is_deleted(stage):
    table, [token] = stage.table("trade")
    page = stage.sit(table, token)
    button(page, "Menu").tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    stage.host.delete(table.id)
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.get_by_role("link", name="Go to the home page").tap()
    expect(prompt(page)).to_have_text("Skerry")
