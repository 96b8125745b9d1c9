"""Sleeping phones, bad Wi-Fi, a host that restarts and a token that is gone."""

import pytest
from playwright.sync_api import expect

from e2e.colony.players import Mouse, Thumb, hand
from e2e.players import button, prompt
from e2e.stage import LAPTOP, NO_HINTS, freeze, heard, move, until
from e2e.wire import wired
from skerry.engine.decision import Move


def test_a_socket_that_is_dead_but_open_is_replaced(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"])
    page, wire = wired(stage, table, tokens[1])
    wire.silence()
    move(table, 0, "end_turn")
    wire.after(lambda: page.clock.fast_forward(11_000))
    expect(prompt(page)).to_contain_text("dice")


def test_a_phone_that_wakes_reconnects_without_waiting_for_a_timer(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"])
    page, wire = wired(stage, table, tokens[1])
    freeze(page)
    wire.silence()
    move(table, 0, "build_road", edge="A3-A4")
    page.clock.set_system_time("2100-01-01")  # Time has passed, and no timer has run.

    wire.after(lambda: page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"))

    expect(page.locator(".notice")).to_contain_text("While you were away: Mara built a road")


def test_where_sockets_are_blocked_the_page_polls_and_the_seat_is_present(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"])
    page, wire = wired(stage, table, tokens[1], blocked=True)
    expect(page.get_by_text("Slow link")).to_be_visible()
    assert table.state.snapshot(None)["seats"][1]["connected"]
    move(table, 0, "end_turn")
    Thumb(page, table, 1).make("roll")

    wire.blocked = False
    expect(page.get_by_text("Slow link")).to_have_count(0)


def test_a_lost_connection_is_shown_and_a_move_made_meanwhile_arrives_once(stage):
    table, [token] = stage.table("trade")
    page = stage.sit(table, token, LAPTOP)
    ore = hand(page)["ore"]
    page.context.set_offline(True)
    expect(prompt(page)).to_have_text("Reconnecting. Nothing is lost.")
    button(page, "Buy a card").click()

    page.context.set_offline(False)

    expect(prompt(page)).to_have_text("Build, trade or end your turn")
    until(lambda: hand(page)["ore"] == ore - 1, page)
    assert {"The connection is lost. Reconnecting.", "Connected again."} <= set(heard(page))


def test_a_move_whose_reply_is_lost_is_retried_and_made_once(stage):
    table, [token] = stage.table("trade")
    page, moves, sent = stage.sit(table, token, LAPTOP), table.state.moves, []

    def lose_the_first_reply(route):
        body = route.request.post_data_json
        sent.append(body["request_id"])
        if len(sent) > 1:
            return route.continue_()
        table.act(token, body["decision"], body["request_id"], Move(body["verb"], body["args"]))
        return route.abort("connectionreset")

    page.route("**/actions", lose_the_first_reply)
    Mouse(page, table, 0).make("buy_card")

    assert (len(sent), len(set(sent)), table.state.moves) == (2, 1, moves + 1)
    expect(page.locator(".refusal")).to_have_count(0)


def test_one_seat_in_two_windows_buys_once(stage):
    table, [token] = stage.table("last-point", options={"pointsToWin": 15})
    page, wire = wired(stage, table, token)
    wire.silence()
    button(page, "Build a city").tap()
    page.locator(".site").first.tap()
    corner = page.locator(".site").first.get_attribute("data-site")
    move(table, 0, "build_city", corner=corner)

    button(page, "Confirm").tap()

    expect(page.locator(".refusal")).to_have_text("The table moved on before this move arrived.")
    assert hand(page) == table.state.match.view(0)["hand"]


def test_a_guest_on_a_new_phone_gets_the_seat_back_once_the_host_approves(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"])
    host = stage.sit(table, tokens[0], LAPTOP, {**NO_HINTS, "host-key": stage.host.key})
    old, new = stage.sit(table, tokens[1]), stage.sit(table, None)

    for answer, told in (
        ("Decline", "The host did not give you"),
        ("Approve", "You have your seat"),
    ):
        button(new, "I had a seat").tap()
        button(new.get_by_role("dialog"), "Theo").tap()
        code = new.locator(".claim-code").text_content()
        assert new.locator(".notice").count() == 0, "an earlier refusal is taken down"
        expect(host.locator(".notice")).to_contain_text(
            f"Someone with the code {code} asks for Theo's seat."
        )
        expect(new.get_by_role("list", name="Your hand")).to_have_count(0)
        button(host, answer).click()
        if answer == "Approve":
            button(host, "Move the seat").click()
        expect(new.locator(".notice")).to_contain_text(told)

    until(lambda: hand(new) == table.state.match.view(1)["hand"], new)
    expect(old.locator(".notice")).to_have_text("Your seat has moved to another device.")
    expect(old.get_by_role("list", name="Your hand")).to_have_count(0)
    assert "The host moved Theo's seat to a new device." in heard(host)


@pytest.mark.rule("C48")
def test_a_bot_stands_in_only_on_the_hosts_word_and_the_owner_takes_the_seat_back(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"])
    host = stage.sit(table, tokens[0], LAPTOP, {**NO_HINTS, "host-key": stage.host.key})
    button(host, "Menu").click()
    host.get_by_role("checkbox", name="Let a bot play for Theo").click()
    expect(host.get_by_role("checkbox", name="Let a bot play for Theo")).to_be_checked()
    host.keyboard.press("Escape")
    expect(host.get_by_role("region", name="Log")).to_contain_text(
        "The host let a bot play Theo's seat."
    )
    move(table, 0, "end_turn")
    until(
        lambda: any(
            entry["kind"] == "roll" and entry["seat"] == 1 for entry in table.whole_log(None)
        ),
        host,
    )

    theo = stage.sit(table, tokens[1])
    button(theo, "Take my seat back").tap()

    expect(host.get_by_role("region", name="Log")).to_contain_text(
        "The bot stopped playing Theo's seat."
    )
    expect(button(theo, "Take my seat back")).to_have_count(0)
