"""Each device in its own language, and the switch between them."""

import re

import pytest
from playwright.sync_api import expect

from e2e import players
from e2e.axe import violations
from e2e.colony.players import SHORT
from e2e.fit import clipped
from e2e.players import button, play_on, prompt
from e2e.stage import NO_HINTS, PHONE, SMALL_PHONES, fast_forward, heard, press_twice, until
from e2e.trading import set_sides
from skerry.language import speaking
from tests.support.effort import LONG
from tests.support.positions import last_point

WITH_LIST = {"preferences": {"hints": False, "listOpen": True}}


class Wordless(players.Thumb):
    """Plays Colony by its controls' ids, so in any language."""

    def enter(self, decision, choice, args):
        verb, fields = choice["verb"], choice["fields"]
        if verb in ("bank_trade", "offer"):
            self._press(".shelf [data-verb=offer]")
            sides = [args["give"], args["get"]]
            set_sides(self, *({good: 1} for good in sides) if verb == "bank_trade" else sides)
            self._press(f".deals [data-verb={verb}]")
        elif verb == "play_card":
            self._press("[data-sheet=cards]")
            self._press(f"[data-verb=play_card][data-option={args['card']}]")
        else:
            if not (decision["required"] and len(decision["choices"]) == 1 and fields):
                self._press(f"[data-verb={verb}]")
            for field in fields:
                self._answer(field, args[field["name"]])
            if fields:
                self._press(".confirm")

    def _answer(self, field, value):
        if field["kind"] == "counts":
            for item, count in value.items():
                for _ in range(count):
                    self._press(f".stepper[data-item={item}] .more")
        else:
            self._press(f'.site[data-site="{value}"], [data-option="{value}"]')

    def _press(self, selector):
        self.press(self.page.locator(selector))


def choice_of(page, tag):
    """Opens the list of languages, and returns this one's button."""
    page.locator(".btn.language").tap()
    return page.locator(f"[data-language={tag}]")


def is_nearly_won(match):
    return any(each["points"] >= SHORT["pointsToWin"] - 1 for each in match.view(None)["founders"])


def expect_language(page, tag):
    expect(page.locator("html")).to_have_attribute("lang", tag)


@pytest.mark.parametrize(
    ("locale", "tag", "heading", "files"),
    [("de-AT", "de", "Verlauf", ["de.json"]), ("xx", "en", "Log", [])],
)
def test_a_device_gets_its_own_language_and_fetches_no_other(stage, locale, tag, heading, files):
    table, [token] = stage.table("trade")
    page = stage.sit(table, token, locale=locale)
    expect_language(page, tag)
    expect(page.get_by_role("region", name=heading)).to_be_visible()
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert [name.rpartition("/")[2] for name in fetched if "/languages/" in name] == files


def test_the_join_page_switches_at_once_or_not_at_all_and_remembers(stage):
    table, _ = stage.table(start=False)
    page = stage.sit(table, None)
    page.get_by_label("Your name").fill("Theo")
    blurb = page.locator(".blurb").text_content()
    german = choice_of(page, "de")
    expect(german).to_have_text("Deutsch Model-translated")
    expect(german.locator("[lang=de]")).to_have_text("Deutsch")
    assert violations(page) == []

    page.route("**/api/games", lambda route: route.abort(), times=1)
    german.tap()
    expect(page.get_by_role("dialog")).to_contain_text("The host cannot be reached.")
    expect_language(page, "en")
    assert page.context.cookies() == []

    press_twice(german)
    expect_language(page, "de")
    expect(page.get_by_label("Dein Name")).to_have_value("Theo")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".blurb")).not_to_have_text(blurb)
    page.reload()
    expect(button(page, "Sprache: Deutsch")).to_be_visible()


def test_a_small_phone_shows_every_language_at_once(stage):
    table, _ = stage.table(start=False)
    page = stage.sit(table, None, SMALL_PHONES["375x553"], locale="fr-CA")
    expect(choice_of(page, "fr")).to_have_attribute("aria-pressed", "true")
    names = page.locator("[data-language] [lang]")
    expect(names).to_have_text(["English", "Deutsch", "Español", "Français"])
    for choice in page.locator("[data-language]").all():
        expect(choice).to_be_in_viewport(ratio=1)
    assert clipped(page) == []


def test_a_switch_in_mid_move_keeps_the_move_and_leaves_no_old_words(stage):
    table, [token] = stage.table(last_point(), seats=2, bot_delay_ms=60_000)
    page = stage.sit(table, token, remembered=WITH_LIST)
    native = stage.sit(table, token, remembered=WITH_LIST, locale="de")
    for each in (page, native):
        each.locator("[data-verb=build_city]").tap()
        each.locator(".site-list [data-site=C4]").tap()

    button(page, "Menu").tap()
    choice_of(page, "de").tap()
    expect_language(page, "de")
    expect(prompt(page)).to_be_focused()
    expect(page.locator(".site.chosen")).to_have_attribute("data-site", "C4")
    until(
        lambda: page.locator("main").aria_snapshot() == native.locator("main").aria_snapshot(), page
    )
    assert page.title() == native.title()

    button(page, "Bestätigen").tap()
    expect(prompt(page)).to_have_text(re.compile("^Du (gewinnst|hast gewonnen)"))


def test_a_reply_from_before_the_switch_brings_no_old_words_back(stage):
    table, [token] = stage.table(last_point(), seats=2, bot_delay_ms=60_000)
    page, held = stage.window(PHONE, {f"token.{table.id}": token, **NO_HINTS}), []
    page.route_web_socket("**/socket", lambda socket: None)  # It stays silent.
    page.route("**/actions", lambda route: held.append(route))
    page.goto(f"{stage.guest_origin}/j/{table.id}")
    button(page, "End turn").tap()
    if (go_ahead := page.locator(".go-ahead")).count():
        go_ahead.tap()
    until(lambda: held, page)
    button(page, "Menu").tap()
    choice_of(page, "de").tap()
    expect_language(page, "de")

    held[0].continue_()
    expect(players.main(page)).to_have_attribute("aria-busy", "false")
    with speaking("de"):
        ended = table.whole_log(token)[-1]["text"]
    expect(page.get_by_role("region", name="Verlauf")).to_contain_text(ended)


def test_a_german_phone_and_an_english_one_play_a_match_to_its_end(stage):
    table, tokens = stage.table(names=["Mara", "Theo"], seats=2, options=SHORT)
    pages = {
        tag: stage.sit(table, token, locale=tag)
        for tag, token in zip(["de", "en"], tokens, strict=True)
    }
    guests = [Wordless(page, table, seat) for seat, page in enumerate(pages.values())]

    def check():
        for tag, page in pages.items():
            expect_language(page, tag)
            assert (violations(page), clipped(page)) == ([], [])

    play_on(guests, lambda match: guests[1].verbs["roll"])
    check()
    if not LONG:
        fast_forward(table, is_nearly_won)
    play_on(guests)
    check()

    expect(prompt(pages["de"])).to_contain_text(re.compile("gewinn|gewonnen"))
    players.expect_the_winner(guests[1])


def test_phrases_are_read_in_each_language_and_what_players_type_stays_text(stage):
    names = ["{name}", "{count} |a=[b]"]
    table, tokens = stage.table("trade", names)
    german, english = stage.sit(table, tokens[0], locale="de"), stage.sit(table, tokens[1])
    for page in (german, english):
        button(page, "Chat").tap()

    press_twice(button(german, "Danke!"))
    expect(english.locator(".messages li")).to_have_text(["{name}: Thanks!"])
    english.get_by_label("Message", exact=True).fill("{text} |acc={name}")
    english.keyboard.press("Enter")
    typed = "{count} |a=[b]: {text} |acc={name}"
    expect(german.locator(".messages li")).to_have_text([typed, "{name}: Danke!"])
    assert "{count} |a=[b] sagt: {text} |acc={name}" in heard(german)
    assert violations(german) == []

    german.keyboard.press("Escape")
    for name in names:
        expect(german.get_by_role("button", name=f"Mehr über {name}", exact=True)).to_be_visible()
