"""The final screen's review, and the story of the match."""

import struct

from playwright.sync_api import expect

from e2e.axe import violations
from e2e.colony.players import SHORT
from e2e.players import button, prompt
from e2e.stage import SMALL_PHONES, move, overflow
from tests.support.positions import last_point


def test_the_story_is_text_saves_one_picture_and_leads_into_the_replay(stage):
    table, [token, _] = stage.finished(["<b>Mara", "שרה"], options=SHORT)
    told = stage.host.replay(table).story()
    page, saved = stage.sit(table, token, SMALL_PHONES["375x553"]), []
    page.on("download", lambda download: saved.append(download))
    button(page, "Story").tap()
    story = page.get_by_role("dialog", name="The story of the match")
    expect(story).to_contain_text(told["turning_point"]["text"])
    expect(story).to_contain_text(f"<b>Mara {told['luck']['seats'][0]['received']} received")
    expect(story).to_contain_text("Not counted in the league")

    with page.expect_download() as download:
        button(page, "Save as a picture").dblclick()
    picture = download.value.path().read_bytes()
    assert (picture[1:4], *struct.unpack(">I", picture[16:20])) == (b"PNG", 1440)
    expect(story.get_by_role("img", name="as a picture")).to_be_visible()
    assert violations(page) == []
    assert overflow(page) == [0, 0]

    swing = told["swing"]["move"]
    story.get_by_role("button", name=f"Move {swing} in the replay").last.tap()
    expect(prompt(page)).to_contain_text(f"move {swing} of")
    expect(page.get_by_role("slider")).to_be_focused()
    assert len(saved) == 1


def test_one_press_opens_the_review_and_an_entry_leads_into_the_replay(stage):
    table, [token] = stage.finished(seats=2, options={"pointsToWin": 5})
    page = stage.sit(table, token)
    button(page, "Review").tap()
    entry = page.get_by_role("dialog", name="Expert's review").get_by_role("listitem").first
    number = entry.locator("b").first.inner_text().split()[1]
    entry.get_by_role("button").tap()
    expect(prompt(page)).to_contain_text(f"move {number} of")
    expect(page.locator(".second-opinion")).to_be_visible()
    expect(page.get_by_role("slider")).to_be_focused()


def test_the_story_says_why_its_charts_do_not_come_and_the_menu_does_not(stage):
    table, [token] = stage.table(last_point(), seats=2)
    move(table, 0, "build_city", corner="C4")
    page = stage.sit(table, token)
    page.route("**/charts", lambda route: route.abort())
    button(page, "Story").tap()
    button(page, "Charts").tap()
    expect(page.locator(".dialog .problem")).to_contain_text("cannot be reached")
    page.keyboard.press("Escape")
    button(page, "Menu").tap()
    expect(page.get_by_role("dialog", name="Menu")).not_to_contain_text("cannot be reached")
