"""axe on every screen and prompt."""

from playwright.sync_api import expect

from e2e.axe import Audit
from e2e.colony.players import SHORT, Mouse
from e2e.players import button, prompt, sites
from skerry.host import seating


def test_setup_the_seven_and_the_cards(stage):
    audit = Audit()
    table, [token] = stage.table(seed=3)
    player = Mouse(stage.sit(table, token, remembered={}), table, 0)
    for screen in ("first settlement", "first road"):
        expect(sites(player.page).first).to_be_visible()
        audit.check(player.page, screen)
        player.make(*player.advice())

    table, [token] = stage.table("seven")
    player = Mouse(stage.sit(table, token, remembered={}), table, 0)
    audit.check(player.page, "roll")
    player.make("roll")
    button(player.page, "More Timber").click()
    audit.check(player.page, "discard")
    player.make(*player.advice())
    expect(prompt(player.page)).to_have_text("Move the cat")
    audit.check(player.page, "cat")
    player.make("move_raider", {"tile": "0,-1"})
    audit.check(player.page, "steal")

    table, [token] = stage.table("cards")
    player = Mouse(stage.sit(table, token, remembered={}), table, 0)
    button(player.page, "Cards").click()
    audit.check(player.page, "cards")
    player.page.keyboard.press("Escape")
    for card in ("road_crew", "harvest", "embargo"):
        player.make("play_card", {"card": card})
        audit.check(player.page, card)
        button(player.page, "Undo").click()
        expect(prompt(player.page)).to_have_text("Play a card before the roll, or just roll")
    assert audit.found == {}


def test_building_trading_and_company(stage):
    audit = Audit()
    table, tokens = stage.table("trade", ["Mara", "Theo", "Ines"])
    page = stage.sit(table, tokens[0], remembered={"host-key": stage.host.key})
    mara, theo = Mouse(page, table, 0), Mouse(stage.sit(table, tokens[1], remembered={}), table, 1)
    audit.check(page, "action", in_full=True)
    audit.check(theo.page, "waiting")
    button(page, "Build a settlement").click()
    sites(page).first.click()
    button(page, "Or pick from a list").click()
    audit.check(page, "a site chosen, with the list")
    page.keyboard.press("Escape")
    button(page, "Trade").click()
    audit.check(page, "trade")
    page.keyboard.press("Escape")
    mara.make("offer", {"give": {"ore": 1}, "get": {"clay": 5}})
    expect(theo.page.get_by_role("region", name="Open offer")).to_be_visible()
    audit.check(theo.page, "an offer")
    theo.make("counter", {"give": {"clay": 1}, "get": {"ore": 1}})
    expect(button(page, "Trade with Theo")).to_be_visible()
    audit.check(page, "answers")
    mara.make("withdraw")

    button(theo.page, "Chat").click()
    theo.page.get_by_label("Message", exact=True).fill("Any ore?")
    theo.page.keyboard.press("Enter")
    audit.dialog(page, "Chat, 1 unread", "Chat")
    audit.dialog(page, "Show all", "Log")
    audit.dialog(page, "Menu", "Menu")
    audit.dialog(page, "More about Theo", "Standings")
    for name in ("Board in words", "Invite to watch"):
        button(page, "Menu").click()
        audit.dialog(page, name, name)
    stranger = stage.sit(table, None, remembered={})
    audit.dialog(stranger, "I had a seat", "Which seat is yours?")
    table.seats.claim(1)
    table.reseat(lambda record: seating.stand_in(record, 1))
    for window, asked in ((page, "Approve"), (theo.page, "Take my seat back")):
        expect(button(window, asked)).to_be_visible()
        audit.check(window, asked)
    page.goto(f"{page.url}?screen")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    audit.check(page, "shared screen")
    assert audit.found == {}


def test_afterwards(stage):
    audit = Audit()
    table, [token] = stage.finished(options=SHORT)
    page = stage.sit(table, token, remembered={"host-key": stage.host.key})
    audit.check(page, "winner")
    button(page, "Story").click()
    button(page, "Charts").click()
    page.get_by_text("The numbers").first.click()
    audit.check(page, "charts")
    page.keyboard.press("Escape")
    button(page, "Replay").click()
    page.get_by_role("slider").fill("40")
    expect(prompt(page)).to_contain_text("move 40")
    audit.check(page, "replay")
    assert audit.found == {}
