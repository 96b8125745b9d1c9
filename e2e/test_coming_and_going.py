"""A leaver, a latecomer and the last round, on the page."""

from playwright.sync_api import expect

from e2e.axe import violations
from e2e.players import button, prompt
from e2e.stage import LAPTOP, NO_HINTS, SMALL_PHONES, fast_forward, press_twice, until

PHONE = SMALL_PHONES["375x553"]


def from_menu(page, name):
    button(page, "Menu").click()
    button(page, name).click()
    assert violations(page) == []
    return page.get_by_role("dialog")


def test_a_guest_leaves_another_comes_and_the_host_calls_the_last_round(stage):
    table, tokens = stage.table("trade", names=("Mara", "Ben"))
    host = stage.sit(table, tokens[0], LAPTOP, {**NO_HINTS, "host-key": stage.host.key})
    ben = stage.sit(table, tokens[1], PHONE)
    press_twice(button(from_menu(ben, "Hand my seat to a bot"), "Random bot"))
    assert table.state.record.seats[1].level == "random"
    button(ben, "Take my seat back").tap()
    until(lambda: not table.state.record.seats[1].level)

    late = stage.sit(table, None, PHONE)
    button(late, "Join in").tap()
    late.get_by_label("Your name").fill("mara")
    button(late, "Ask the host").tap()
    expect(late.get_by_role("dialog")).to_contain_text("already called")
    assert violations(late) == []
    late.get_by_label("Your name").fill("Cy")
    late.get_by_role("radio", name="Bram").check()
    press_twice(button(late, "Ask the host"))
    expect(host.locator(".notice.asking")).to_contain_text("asks to take over from Bram")
    button(host, "Approve").click()
    expect(late.get_by_role("list", name="Your hand")).to_be_visible()
    expect(ben.get_by_role("heading", name="Cy")).to_be_visible()

    asking = from_menu(host, "Call the last round")
    assert table.state.match.last_round is None
    button(asking, "Call the last round").click()
    expect(asking).to_be_hidden()
    expect(late.locator(".last-round")).to_have_text("Last round")
    fast_forward(table)
    expect(late.get_by_role("region", name="Final scores")).to_contain_text("called the last round")
    expect(late.locator(".notice", has_text="last round")).to_have_count(0)


def test_the_last_rounds_tag_is_clear_of_the_prompts_words_on_a_phone_on_its_side(stage):
    table, [token] = stage.table(bot_delay_ms=60_000)
    table.call_last_round()
    page = stage.sit(table, token, SMALL_PHONES["740x340"])
    words, tag = prompt(page).bounding_box(), page.locator(".last-round").bounding_box()
    assert tag["y"] >= words["y"] + words["height"] - 6  # Its padding and descenders.
