"""What the page tells a player stays true, and is on screen for as long as it is of use."""

from playwright.sync_api import expect

from e2e.players import button, prompt
from e2e.stage import LAPTOP, NO_HINTS, fast_forward, freeze, move
from e2e.wire import wired


def notice(page):
    return page.locator(".notice")


def robbed_twice(stage):
    """Mara is about to play an Embargo, and then to roll a seven."""
    founders = stage.position("trade")["founders"]
    founders = [{**founders[0], "cards": ["embargo"], "hand": {}}, *founders[1:]]
    position = stage.position("trade", phase="opening", next_rolls=[[3, 4]], founders=founders)
    return stage.table(position, ["Mara", "Theo"])


def rob(table, seat):
    """Moves the cat to where that seat has built, and robs it."""
    match = table.state.match
    for tile in match.legal(0).choices[0].fields[0].options:
        twin = match.copy()
        twin.act(0, "move_raider", {"tile": tile})
        if any(event.kind == "steal" and event.facts["victim"] == seat for event in twin.events):
            return move(table, 0, "move_raider", tile=tile)
    raise AssertionError("no tile has that seat alone")


def test_losses_queue_and_then_expire(stage):
    table, tokens = robbed_twice(stage)
    page, _ = wired(stage, table, tokens[1])
    freeze(page)
    move(table, 0, "play_card", card="embargo")
    move(table, 0, "name_good", good="ore")
    move(table, 0, "roll")
    rob(table, 1)

    expect(notice(page)).to_contain_text("1 more")
    expect(notice(page)).to_contain_text("Ore")
    button(page, "Dismiss notice").tap()
    expect(notice(page)).to_contain_text("stole")
    page.clock.resume()
    page.clock.fast_forward(30_000)
    expect(notice(page)).to_have_count(0)


def test_a_loss_is_named_after_a_break_too(stage):
    table, tokens = robbed_twice(stage)
    page = stage.sit(table, tokens[1])
    address = page.url
    page.goto("about:blank")
    move(table, 0, "roll")
    rob(table, 1)
    page.goto(address)
    expect(page.locator(".notice.loss")).to_contain_text("stole")


def test_what_was_missed_leaves_a_shared_screen_by_itself(stage):
    table, _ = stage.table("trade", ["Mara", "Theo"])
    page = stage.sit(table, None, LAPTOP)
    address = page.url
    page.goto("about:blank")
    move(table, 0, "build_road", edge="A3-A4")
    page.clock.install()
    page.goto(f"{address}?screen")
    expect(notice(page)).to_contain_text("While you were away")
    page.clock.fast_forward(9000)
    expect(notice(page)).to_have_count(0)


def test_not_your_turn_goes_when_the_turn_comes(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"])
    page, _ = wired(stage, table, tokens[1])
    freeze(page)
    button(page, "Build a road").tap(force=True)
    expect(notice(page)).to_contain_text("It is not your turn")
    move(table, 0, "end_turn")
    expect(prompt(page)).to_contain_text("dice")
    expect(notice(page)).to_have_count(0)


def test_a_refusal_goes_when_the_turn_comes(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"])
    move(table, 0, "offer", give={"fleece": 1}, get={"ore": 1})
    page, wire = wired(stage, table, tokens[1])
    wire.silence()
    move(table, 0, "withdraw")
    button(page, "Accept").tap()
    expect(notice(page)).to_contain_text("It is not your move")
    move(table, 0, "end_turn")
    wire.after(lambda: page.evaluate("dispatchEvent(new Event('offline'))"))
    expect(prompt(page)).to_contain_text("dice")
    expect(page.locator(".refusal")).to_have_count(0)


def test_a_draft_waits_under_a_sheet(stage):
    table, [token] = stage.table("trade")
    page = stage.sit(table, token, LAPTOP)
    button(page, "Trade").click()
    button(page, "More Ore").first.click()
    button(page, "Cards").click()
    button(page, "Close").click()
    expect(button(page, "More Ore").first).to_have_accessible_description("1 chosen, 3:1")


def test_nothing_of_a_seat_stays_open_once_it_has_moved_away(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"])
    host = stage.sit(table, tokens[1], LAPTOP, {**NO_HINTS, "host-key": stage.host.key})
    page = stage.sit(table, tokens[0])
    button(page, "Cards").tap()
    expect(page.get_by_role("region", name="Your cards")).to_be_visible()
    table.seats.claim(0)
    expect(host.locator(".notice")).to_contain_text("still connected")
    button(host, "Approve").click()
    button(host, "Move the seat").click()
    expect(page.get_by_role("list", name="Your hand")).to_have_count(0)
    expect(page.locator(".sheet")).to_have_count(0)


def test_a_loss_does_not_outlast_the_match(stage):
    table, tokens = robbed_twice(stage)
    page = stage.sit(table, tokens[1])
    move(table, 0, "roll")
    rob(table, 1)
    expect(page.locator(".notice.loss")).to_contain_text("stole")
    table.call_last_round()
    fast_forward(table)
    expect(button(page, "Story")).to_be_visible()
    assert page.locator(".notice.loss").count() == 0
