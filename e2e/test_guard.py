"""No press makes a move that was not meant, and no press that was meant is lost."""

import pytest
from playwright.sync_api import expect

from e2e.colony.players import hand
from e2e.players import button, prompt, sites
from e2e.stage import LAPTOP, NO_HINTS, PHONE, hastily, move, press_twice, settle

WAYS = {"touch": PHONE, "mouse": LAPTOP, "key": LAPTOP}

# Presses the button in the very moment at which its terms change.
_POUNCE = """(button) => new MutationObserver((_, observer) => {
  const next = document.querySelector("[data-verb=confirm]");
  if (!next || next.dataset.terms === terms) return;
  observer.disconnect();
  const press = new MouseEvent("click", { bubbles: true, cancelable: true });
  setTimeout(() => { next.dispatchEvent(press); window.pounced = true; });
}).observe(document.body, { childList: true, subtree: true, attributes: true },
  window.terms = button.dataset.terms)"""


def about_to_roll(stage, **changes):
    position = stage.position("trade", phase="opening", next_rolls=[[1, 1]], **changes)
    return stage.table(position, ["Mara", "Theo"])


@pytest.mark.parametrize("gap", [150, 350])
@pytest.mark.parametrize("how", WAYS)
def test_a_double_press_on_roll_does_not_end_the_turn(stage, how, gap):
    table, tokens = about_to_roll(stage)
    page = stage.sit(table, tokens[0], WAYS[how])
    press_twice(button(page, "Roll"), how, gap)
    expect(prompt(page)).to_have_text("Build, trade or end your turn")
    assert (table.state.moves, page.locator(".sheet").count()) == (2, 0)


def test_mashing_never_gets_through_and_a_pause_does(stage):
    table, tokens = about_to_roll(stage)
    page = stage.sit(table, tokens[0], LAPTOP)
    press_twice(button(page, "Roll"), "key")
    with hastily(page, 300):
        for _ in range(4):
            page.keyboard.press("Enter")
    assert table.state.moves == 2
    with hastily(page, 450):
        page.keyboard.press("Enter")
    expect(prompt(page)).to_have_text("Waiting for Theo to roll")


def test_a_double_tap_on_confirm_opens_nothing(stage):
    table, [token] = stage.table("trade")
    page = stage.sit(table, token)
    button(page, "Build a city").tap()
    sites(page).first.tap()
    press_twice(button(page, "Confirm"))
    assert (table.state.moves, page.get_by_role("dialog").count()) == (2, 0)


def test_a_double_tap_on_play_for_harvest_picks_no_good(stage):
    founders = stage.position("trade")["founders"]
    table, tokens = about_to_roll(
        stage, founders=[{**founders[0], "cards": ["harvest"]}, *founders[1:]]
    )
    page = stage.sit(table, tokens[0])
    button(page, "Cards").tap()
    press_twice(button(page, "Play Harvest"))
    expect(page.locator(".sheet")).to_contain_text("0 of 2 chosen")

    with hastily(page, 80):
        button(page, "More Timber").tap()
        button(page, "More Timber").tap()
    expect(page.locator(".sheet")).to_contain_text("2 of 2 chosen")


@pytest.mark.parametrize("how", WAYS)
def test_a_double_press_on_approve_leaves_the_next_claim_waiting(stage, how):
    table, tokens = stage.table("trade", ["Mara", "Theo", "Ines"])
    page = stage.sit(table, tokens[0], WAYS[how], {**NO_HINTS, "host-key": stage.host.key})
    table.seats.claim(1)
    table.seats.claim(2)
    expect(page.locator(".notice")).to_contain_text("Theo's seat")
    spot = button(page, "Approve").bounding_box()
    spot = spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2

    def press():
        if how == "key":
            button(page, "Approve").press("Enter")
        else:
            (page.touchscreen.tap if how == "touch" else page.mouse.click)(*spot)

    press()
    expect(page.locator(".notice")).to_contain_text("Ines's seat")
    settle(page)
    with hastily(page):
        press()
    settle(page)
    assert [claim.seat for claim in table.state.record.claims] == [2]


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["touch", "mouse"])
def test_fast_play_from_one_control_to_another_is_heeded(stage, device):
    table, [token] = stage.table("trade")
    page = stage.sit(table, token, device)
    ore = hand(page)["ore"]
    button(page, "Trade").click()
    with hastily(page, 100):
        for control in (button(page, "Close"), button(page, "Build a city"), sites(page).first):
            control.tap() if device is PHONE else control.click()
        button(page, "Confirm").click()
    settle(page)
    assert hand(page)["ore"] == ore - 3


def test_a_double_click_on_a_site_confirms_it_and_a_double_tap_does_not(stage):
    table, [token] = stage.table("trade")
    for how, moves in (("touch", 1), ("mouse", 2)):
        page = stage.sit(table, token, WAYS[how])
        button(page, "Build a city").click()
        press_twice(sites(page).first, how)
        assert table.state.moves == moves


def test_a_tap_on_a_label_changes_its_setting_once(stage):
    table, [token] = stage.table("trade")
    page = stage.sit(table, token)
    button(page, "Menu").tap()
    press_twice(page.get_by_text("Sound", exact=True))
    expect(page.get_by_role("checkbox", name="Sound")).not_to_be_checked()


def test_a_press_aimed_at_one_set_of_terms_does_not_land_on_the_next(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"])
    move(table, 0, "offer", give={"fleece": 1}, get={"ore": 1})
    move(table, 1, "accept")
    page = stage.sit(table, tokens[0])
    trade = button(page, "Trade with Theo")
    trade.evaluate(_POUNCE)

    with hastily(page, None):
        move(table, 1, "counter", give={"ore": 1}, get={"grain": 3})
        page.wait_for_function("() => window.pounced")
    settle(page)
    assert hand(page)["grain"] == 3

    trade.tap()
    settle(page)
    assert hand(page)["grain"] == 0


def test_touch_asks_before_a_card_and_before_a_turn_that_leaves_a_point_unbuilt(stage):
    table, [token] = stage.table("trade")
    page = stage.sit(table, token)
    question = page.get_by_role("region", name="Are you sure?")
    button(page, "Buy a card").tap()
    expect(question).to_contain_text("cannot be taken back")
    button(page, "End turn").tap()
    expect(question).to_contain_text("You can still build a city.")
    button(question, "Go back").tap()
    expect(page.locator("[data-verb=end_turn]")).to_be_focused()
    assert table.state.moves == 1
