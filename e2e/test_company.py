"""Playing with others: undo, offers, nudges, watching and what follows a match."""

from playwright.sync_api import expect

from e2e.colony.players import SHORT, Thumb, hand
from e2e.players import button, prompt
from e2e.stage import LAPTOP, NO_HINTS, heard, move, until
from e2e.wire import spelt_out


def test_undo_goes_back_to_the_last_draw_and_everyone_sees_it(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"])
    mara, theo = Thumb(stage.sit(table, tokens[0]), table, 0), stage.sit(table, tokens[1])
    mara.make("buy_card")
    expect(button(mara.page, "Undo")).to_have_count(0)
    before = hand(mara.page)
    mara.make("build_road", {"edge": "A3-A4"})
    mara.make("build_road", {"edge": "A4-A5"})
    expect(button(theo, "Undo")).to_have_count(0)

    undone = theo.get_by_role("region", name="Log").get_by_text("undid")
    for count in (1, 2):
        button(mara.page, "Undo “You built a road").tap()
        expect(undone).to_have_count(count)

    expect(button(mara.page, "Undo")).to_have_count(0)
    assert hand(mara.page) == before
    assert heard(theo)[-1] == f"Mara undid “{table.whole_log(None)[-4]['text']}”"


def test_a_counter_starts_from_the_offer_and_a_muted_rival_is_declined(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"])
    page = stage.sit(table, tokens[1])
    move(table, 0, "offer", give={"fleece": 2}, get={"ore": 1})
    button(page, "Counter").tap()
    expect(button(page, "Send counter")).to_contain_text("1 Ore for 2 Fleece")
    button(page, "Close").tap()
    assert "Mara offers 2 Fleece for your 1 Ore." in heard(page, "polite")

    def answer():
        answers = table.state.match.view(None)["offer"]["answers"]
        return [each["answer"] for each in answers if each["seat"] == 1]

    button(page, "Mute offers from Mara").tap()
    assert until(answer, page) == ["decline"]
    move(table, 0, "offer", give={"clay": 1}, get={"ore": 1})
    assert until(answer, page) == ["decline"]
    expect(page.get_by_role("region", name="Open offer")).to_have_count(0)

    button(page, "Menu").tap()
    page.get_by_role("checkbox", name="Mute offers from Mara").uncheck()
    button(page, "Close").tap()
    expect(button(page, "Accept")).to_be_enabled()


def test_a_nudge_reaches_whoever_holds_up_the_table(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"])
    mara, theo = (stage.sit(table, token) for token in tokens)
    expect(button(mara, "Nudge")).to_have_count(0)
    button(theo, "Nudge Mara").tap()
    expect(mara.locator(".notice")).to_have_text("Theo nudged you.")
    assert heard(mara, "polite") == ["Theo nudged you."]


def test_the_shared_screen_shows_a_code_and_no_cards_even_in_a_players_browser(stage):
    table, [token] = stage.table("trade")
    page = stage.sit(table, token, LAPTOP)
    frames = []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text))
    )
    page.goto(f"{page.url}?screen")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    expect(prompt(page)).to_have_text("Waiting for Mara to build or trade")
    expect(page.get_by_role("list", name="Your hand")).to_have_count(0)
    snapshots = [text for text in spelt_out(until(lambda: frames, page)) if "version" in text]
    assert snapshots
    assert all('"hand":null' in text for text in snapshots)


def test_a_rematch_takes_every_phone_along(stage):
    table, tokens = stage.finished(["Mara", "Theo"], options=SHORT)
    host = stage.sit(table, tokens[0], LAPTOP, {**NO_HINTS, "host-key": stage.host.key})
    theo = stage.sit(table, tokens[1])
    expect(button(theo, "Rematch")).to_have_count(0)

    button(host, "Rematch").click()

    following = until(lambda: table.state.record.rematch, host)
    for page, name in ((host, "Mara"), (theo, "Theo")):
        expect(page).to_have_url(f"{stage.guest_origin}/j/{following}")
        expect(page.locator(".seat.you h2")).to_have_text(name)


def test_charts_have_their_numbers_and_the_replay_opens_every_hand(stage):
    table, [token] = stage.finished(options=SHORT)
    page, end = stage.sit(table, token), table.state.match
    button(page, "Story").tap()
    button(page, "Charts").tap()
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_count(3)
    points = page.get_by_role("region", name="Points")
    points.get_by_text("The numbers").tap()
    expect(points.get_by_role("row").last.get_by_role("cell")).to_have_text(
        [*map(str, end.result["scores"])]
    )
    button(page.get_by_role("dialog"), "Close").tap()

    button(page, "Replay").tap()
    expect(page.locator(".pieces .piece")).to_have_count(0)
    button(page, "Next move").tap()
    expect(page.locator(".pieces .piece")).to_have_count(1)
    page.get_by_role("slider").press("End")
    last = table.state.moves - 1
    expect(prompt(page)).to_have_text(f"Replay: move {last} of {last}")
    for seat, row in enumerate(
        page.get_by_role("list", name="Hands").get_by_role("listitem").all()
    ):
        held = [str(count) for count in end.view(seat)["hand"].values() if count]
        assert row.locator(".amount").all_text_contents() == held
    button(page, "Leave replay").tap()
    expect(button(page, "Replay")).to_be_focused()


def test_haggling_on_a_rivals_turn_is_spoken_at_once(stage):
    table, tokens = stage.table("trade", ["Mara", "Theo"])
    theo = Thumb(stage.sit(table, tokens[1]), table, 1)
    move(table, 0, "offer", give={"fleece": 1}, get={"ore": 1})
    expect(theo.page).to_have_title("An offer! Colony · Skerry")
    theo.make("counter", {"give": {"ore": 1}, "get": {"grain": 2}})
    expect(theo.page.get_by_role("region", name="Open offer")).to_contain_text(
        "Your counter You give 1 You get 2"
    )
    move(table, 0, "confirm", seat=1)
    expect(theo.page.get_by_role("region", name="Open offer")).to_have_count(0)
    assert heard(theo.page)[0] == "Mara offers 1 Fleece for your 1 Ore."
    assert heard(theo.page)[-2:] == [
        "You countered with 1 Ore for 2 Grain.",
        "Mara gave you 2 Grain for 1 Ore.",
    ]
