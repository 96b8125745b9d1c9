"""Colony at six seats: the large island on a small phone, and paired turns."""

import pytest
from playwright.sync_api import expect

from e2e.axe import Audit
from e2e.colony.players import SHORT, Keyboard, Thumb, hand
from e2e.fit import clipped, overlaps
from e2e.players import button, expect_the_winner, play_on, prompt, sites, watch_focus
from e2e.stage import LAPTOP, SMALL_PHONES, casual_move, fast_forward, heard, move, overflow, until
from e2e.trading import bank_button, trade_sheet
from tests.support.effort import LONG

SMALLEST = SMALL_PHONES["375x553"]
NAMES = ["Mara", "Theo", "Ines"]

_FIGURE_SIZES = """figures => figures.map((figure) =>
  parseFloat(getComputedStyle(figure).fontSize) * figure.getScreenCTM().a)"""


def sign(page):
    return page.locator(".paired-sign")


def play_the_opening(players):
    """The setup, and a round with both kinds of turn for each. A long run plays the whole match."""
    play_on(players, stop=lambda match: not LONG and match.state.turns > match.state.seats)


def play_the_end(players):
    """The windows are away for the middle of the match, which they would be slow to draw."""
    address = players[0].page.url
    for player in players:
        player.page.goto("about:blank")
    fast_forward(players[0].table, stop=is_last_move)
    for player in players:
        player.page.goto(address)
    play_on(players)


def is_last_move(match):
    trial, seat = match.copy(), match.waiting[0]
    trial.act(seat, *casual_move(match, seat))
    return bool(trial.result)


def test_three_phones_play_six_seats_to_the_end_on_an_edited_map(stage):
    table, tokens = stage.table(names=NAMES, seats=6, start=False, options=SHORT)
    pages = [stage.sit(table, token, SMALLEST) for token in tokens]
    host, address = pages[0].request, f"{stage.service.origin}/api/tables/{table.id}"
    dealt = host.get(address).json()["map"]
    desert = next(place for place, tile in dealt["tiles"].items() if tile["kind"] == "desert")
    wood = next(place for place, tile in dealt["tiles"].items() if tile["kind"] == "timber")
    edited = host.post(
        f"{address}/map/swap",
        headers={"Authorization": f"Bearer {stage.host.key}"},
        data={"code": dealt["code"], "part": "tiles", "one": desert, "other": wood},
    ).json()["map"]
    table.start()

    assert table.state.match.view(None)["tiles"] == edited["tiles"] != dealt["tiles"]
    for page in pages:
        expect(page.locator(f"[data-tile='{desert}']")).to_have_count(1)
        expect(page.locator(f"[data-tile='{wood}']")).to_have_count(0)
    players = [Thumb(page, table, seat) for seat, page in enumerate(pages)]
    play_the_opening(players)
    play_the_end(players)

    for player in players:
        expect_the_winner(player)
        assert player.verbs["roll"]
        assert player.verbs["end_turn"] >= 2


def test_six_seats_are_played_to_the_end_by_keys_and_the_list(stage):
    table, [token] = stage.table(seats=6, options=SHORT)
    player, audit = Keyboard(stage.sit(table, token, LAPTOP), table, 0), Audit()
    page = player.page
    player.open_list()
    regions = page.locator(".site-list").get_by_role("heading")
    expect(regions).to_have_count(5)
    audit.check(page, "the list of sites")
    times_lost = watch_focus(page)

    play_the_opening([player])
    assert times_lost() == 0
    assert any(call.startswith("Your move. Paired turn") for call in heard(page, "assertive"))
    play_the_end([player])

    expect_the_winner(player)
    audit.check(page, "the result")
    button(page, "Story").click()
    audit.dialog(page, "Charts", "Charts")
    assert audit.found == {}


def test_a_paired_turn_is_plain_to_all_and_trades_with_the_bank_alone(stage):
    table, tokens = stage.table("six", [*NAMES, "Yusuf", "Wren"], seats=6)
    mara, audit = stage.sit(table, tokens[0], SMALLEST), Audit()
    expect(prompt(mara)).to_contain_text("Paired turn")
    expect(sign(mara)).to_have_text("Paired turn Wren rolls next")
    expect(button(mara, "Roll")).to_have_count(0)
    audit.check(mara, "a paired turn", in_full=True)

    button(mara, "Bank").tap()
    expect(trade_sheet(mara).locator(".deal")).to_have_count(1)
    wren = stage.sit(table, tokens[4], SMALLEST)
    expect(sign(wren)).to_have_text("Paired turn You roll next")
    audit.check(mara, "the bank's sheet")
    expect(bank_button(mara)).to_be_visible()  # News of an arrival has not shut it.
    mara.keyboard.press("Escape")
    Thumb(mara, table, 0).make("bank_trade", {"give": "timber", "get": "clay"})
    until(lambda: hand(mara)["clay"] == 2, mara)

    move(table, 0, "end_turn")
    expect(sign(mara)).to_have_count(0)
    fast_forward(table, stop=lambda match: match.state.paired_with == 4)
    told = "Theo has a paired turn, with no roll and no offers. Agnes rolls next."
    until(lambda: told in heard(mara), mara)
    mara.keyboard.press("d")
    assert heard(mara)[-1].startswith("The last roll was")
    assert heard(mara)[-1].endswith(told)
    assert audit.found == {}


def test_the_hint_and_the_rules_put_a_paired_turns_card_first(stage):
    table, [token] = stage.table("six", seats=6, options={"cardTiming": "beforeRoll"})
    page = stage.sit(table, token, SMALLEST, remembered={})
    expect(page.locator(".notice")).to_contain_text("open Cards before you do anything else")

    button(page, "Menu").tap()
    button(page, "Rules and costs").tap()

    rules = page.get_by_role("dialog", name="How to play Colony")
    expect(rules).to_contain_text("The bank has 24 of each good, and 34 cards to sell.")
    expect(rules).to_contain_text("In a paired turn the card must come before anything else.")


@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
def test_the_numbers_and_six_seats_are_readable_on_the_smallest_phone(stage, locale):
    table, [token] = stage.table("six", seats=6)
    page = stage.sit(table, token, SMALLEST, locale=locale)

    sizes = page.locator(".token:not(.raided *) text").evaluate_all(_FIGURE_SIZES)
    assert len(sizes) >= 27
    assert min(sizes) >= 12
    expect(page.locator(".harbour-sign")).to_have_count(11)
    shields = page.locator(".seat > .badge")
    assert (
        len(set(shields.evaluate_all("all => all.map((one) => getComputedStyle(one).color)"))) == 6
    )
    assert overlaps(page.locator(".seat :is(h2, .stats > *, .points b)")) == 0
    assert overlaps(page.locator(".paired-sign, .harbour-sign, .token")) == 0
    assert (overflow(page), clipped(page)) == ([0, 0], [])


def test_the_usual_island_keeps_its_frame_and_a_plain_list(stage):
    table, [token] = stage.table()
    page = stage.sit(table, token, SMALLEST)

    sites(page).first.tap()
    button(page, "Or pick from a list").tap()

    expect(page.locator("svg.map")).to_have_attribute("viewBox", "-288 -306 626 612")
    expect(page.locator(".site-list button").first).to_be_visible()
    expect(page.locator(".region, .zoomed, .dense, .seats.crowded")).to_have_count(0)
