"""How to play, the playing time, suggested answers, and when Colony's cards are played."""

import pytest
from playwright.sync_api import expect

from e2e.axe import Audit
from e2e.players import button, prompt
from e2e.stage import SMALL_PHONES, heard, move, people_due, press_twice

SMALLEST = SMALL_PHONES["375x553"]
GAMES = ["colony", "reunion", "pyroclast", "forum"]


def test_each_game_gives_its_time_and_its_rules_on_one_screen(stage):
    page, audit = stage.host_window(SMALLEST), Audit()
    expect(page.locator(".game-card .tag", has_text=" min")).to_have_count(3)
    expect(page.locator(".poster")).to_contain_text("45\N{EN DASH}75 min")
    for title in map(str.title, GAMES):
        if title != "Colony":
            button(page, f"Select {title}").press("Enter")
        button(page, "How to play").tap()
        rules = page.get_by_role("dialog", name=f"How to play {title}")
        expect(rules.locator(".overview")).to_be_in_viewport(ratio=1)
        expect(rules.get_by_role("heading", name="In detail")).to_be_in_viewport()
        expect(rules.locator("details[open]")).to_have_count(0)
        rules.locator("summary").first.press("Enter")
        expect(rules.locator("details p").first).to_be_visible()
        audit.check(page, title)
        page.keyboard.press("Escape")
    assert audit.found == {}


def test_the_styles_that_come_with_the_rules_leave_the_home_page_alone(stage):
    table, [token] = stage.table()
    page = stage.window(SMALLEST, {f"token.{table.id}": token})
    page.goto(stage.guest_origin)
    tables = page.get_by_role("region", name="Your tables")
    before = tables.bounding_box()["height"]
    for title in ("Pyroclast", "Forum"):
        button(page, f"Select {title}").press("Enter")
        button(page, "How to play").tap()
        expect(page.locator(".overview")).to_be_visible()
        page.keyboard.press("Escape")
        assert tables.bounding_box()["height"] == before


def test_the_rules_say_so_if_the_host_is_out_of_reach_and_open_once_it_is_back(stage):
    page = stage.host_window()
    expect(button(page, "How to play")).to_be_visible()
    page.route("**/loading.js", lambda route: route.abort())
    button(page, "How to play").click()
    expect(page.get_by_role("dialog").locator(".problem")).to_be_visible()
    page.unroute("**/loading.js")
    page.keyboard.press("Escape")
    button(page, "How to play").click()
    expect(page.locator(".overview")).to_be_visible()


@pytest.mark.parametrize(
    ("name", "options"),
    [*zip(GAMES, [{}, {}, {"jumpStart": True}, {"beginnerSeats": [0]}], strict=True)],
    ids=GAMES,
)
def test_suggest_and_confirm_answer_every_setup_decision(stage, name, options):
    table, [token] = stage.table(game=name, options=options)
    page = stage.sit(table, token, SMALLEST)
    while people_due(table) and (decision := table.state.match.decision(0)).get("has_suggestion"):
        expect(page.locator("main")).to_have_attribute("data-decision", decision["id"])
        moves = table.state.moves
        button(page, "Suggest").tap()
        expect(page.locator(".confirm")).to_be_focused()
        assert table.state.moves == moves
        page.locator(".confirm").tap()
        expect(page.locator("main")).not_to_have_attribute("data-decision", decision["id"])
    assert table.state.match.view(0)["phase"] != "setup"
    expect(button(page, "Suggest")).to_have_count(0)
    assert any(line.startswith("Suggested: ") for line in heard(page))


def test_a_double_tap_on_suggest_neither_cancels_nor_confirms(stage):
    table, [token] = stage.table()
    people_due(table)
    page, moves = stage.sit(table, token, SMALLEST), table.state.moves
    press_twice(button(page, "Suggest"))
    expect(page.locator(".site.chosen")).to_have_count(1)
    assert table.state.moves == moves


def test_with_hints_off_colony_still_says_when_cards_are_played(stage):
    position = stage.position("cards", next_rolls=[[1, 1]])
    table, [token] = stage.table(position, bot_delay_ms=60_000)
    page = stage.sit(table, token)
    expect(prompt(page)).to_have_text("Play a card before the roll, or just roll")

    button(page, "Roll").tap()
    expect(button(page, "End turn")).to_be_visible()
    move(table, 0, "buy_card")
    expect(page.locator(".notice")).to_contain_text("from your next turn on, before you roll")

    page.locator("[data-sheet=cards]").tap()
    expect(page.locator(".held-cards")).to_contain_text("Other games call it Knight.")
    button(page, "Play Patrol").tap(force=True)
    expect(page.locator(".notice")).to_contain_text("Cards are played before your roll.")
