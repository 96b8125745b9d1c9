"""Chat on a slow link, far back, and before the start."""

from playwright.sync_api import expect

from e2e.players import button
from e2e.stage import until
from skerry.host.chat import LATEST
from skerry.host.record import Seat


def field(page):
    return page.get_by_label("Message", exact=True)


def lines(page):
    return page.get_by_role("list", name="Messages").get_by_role("listitem")


def send(page, text):
    field(page).press_sequentially(text)
    page.keyboard.press("Enter")


def say(table, token, text):
    table.talk.say(token, text, {"text": text}, lambda: None)


def test_messages_on_a_slow_link_stay_apart_in_order_and_show_as_unsent(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"])
    page, held = stage.sit(table, tokens[0]), []
    page.route("**/chat", lambda route: held.append(route), times=1)
    button(page, "Chat").tap()
    send(page, "first")
    send(page, "second")
    expect(lines(page)).to_have_text(["secondSending…", "firstSending…"])

    body = until(lambda: held, page)[0].request.post_data_json
    table.talk.say(tokens[0], body["request_id"], {"text": body["text"]}, lambda: None)
    expect(lines(page)).to_have_text(["secondSending…", "Mara: first"])
    held[0].continue_()
    expect(lines(page)).to_have_text(["Mara: second", "Mara: first"])


def test_a_refused_message_stays_to_be_tried_again_or_edited(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"])
    page = stage.sit(table, tokens[0])
    refusal = {"error": {"code": "too_often", "message": "Wait."}}
    page.route("**/chat", lambda route: route.fulfill(status=429, json=refusal), times=1)
    button(page, "Chat").tap()
    send(page, "Hi")
    expect(lines(page)).to_contain_text(["Not sent. Wait."])
    button(page, "Close").tap()
    button(page, "Chat, 1 not sent").tap()
    button(page, "Try again").tap()
    expect(lines(page)).to_have_text(["Mara: Hi"])

    field(page).fill("x" * 301)
    page.keyboard.press("Enter")
    button(page, "Edit").tap()
    expect(field(page)).to_have_value("x" * 301)
    expect(lines(page)).to_have_count(1)


def test_chat_reaches_back_to_the_first_message(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"])
    for number in range(LATEST + 2):
        say(table, tokens[1], str(number))
    page = stage.sit(table, tokens[0])
    button(page, "Chat").tap()
    button(page, "Show earlier messages").tap()
    expect(lines(page)).to_have_count(LATEST + 2)
    for number in range(LATEST + 2, 2 * LATEST + 5):
        say(table, tokens[1], str(number))
        expect(lines(page).first).to_have_text(f"Theo: {number}")
    expect(lines(page)).to_have_text([f"Theo: {n}" for n in reversed(range(2 * LATEST + 5))])


def test_guests_chat_in_the_lobby_and_it_carries_into_the_match(stage):
    table, tokens = stage.table(names=["Mara", "Theo", "Ines"], start=False)
    page = stage.sit(table, tokens[0])
    say(table, tokens[2], "Wrong table")
    say(table, tokens[1], "Ready?")
    expect(page.locator(".lobby-chat")).to_contain_text("Theo: Ready?")
    button(page, "Chat, ").tap()
    send(page, "Yes")
    expect(lines(page).first).to_have_text("Mara: Yes")
    table.lobby.arrange(lambda record: record.with_seat(2, Seat("human")).with_seats_swapped(0, 1))
    table.start()
    expect(page.locator("main.table")).to_be_attached()
    expect(lines(page)).to_have_text(["Mara: Yes", "Theo: Ready?"])
