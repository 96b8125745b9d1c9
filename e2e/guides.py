"""Takes a learner through any game's guide."""

from dataclasses import replace

from playwright.sync_api import expect

from e2e.stage import SMALL_PHONES, overflow, settle, until
from skerry.engine.game import find_game

SMALLEST = SMALL_PHONES["375x553"]

# What the step points at, if anything else would take a tap on its middle.
_HIDDEN_TARGETS = """() => {
  const sheet = [...document.styleSheets].find(({ href }) => href?.endsWith("guide.css"));
  return [...document.querySelectorAll(sheet.cssRules[0].selectorText)].filter((target) => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return width && !target.contains(document.elementFromPoint(x + width / 2, y + height / 2))
      && target.matches("button");
  }).map((target) => target.textContent);
}"""


def card(page):
    return page.locator(".guide")


def step_of(page):
    return card(page).get_attribute("data-step")


def expect_step(page, step):
    expect(card(page)).to_have_attribute("data-step", step)


def begin(stage, device=SMALLEST, **settings):
    """Presses Learn to play. Returns the window, and its table with bots that never pause."""
    page = stage.host_window(device, **settings)
    title = find_game(stage.game).title
    page.locator(".poster, .game-card").filter(
        has=page.get_by_role("heading").filter(has_text=title)
    ).locator(".learn").click()
    table = stage.table_of(page)
    hurry(table)
    expect(card(page)).to_be_visible()
    return page, table


def hurry(table):
    table.amend(lambda record: replace(record, bot_delay_ms=0))


def press_next(player):
    player.press(player.page.locator(".guide-next"))


def follow(player, moves, until_step=None, look=lambda step: None):
    """Makes `moves[step](player)` at those steps, and presses Next at the rest.

    Returns what each step said, by id. `look` is called at each, for a scan or a screenshot.
    """
    page, said = player.page, {}
    while card(page).count() and (step := step_of(page)) != until_step:
        said[step] = card(page).locator("p").inner_text()
        assert overflow(page) == [0, 0], step
        assert page.evaluate(_HIDDEN_TARGETS) == [], step
        look(step)
        moves.get(step, press_next)(player)
        expect(page.locator(f".guide[data-step={step}]")).to_have_count(0)
        settle(page)
    if until_step is None:
        until(lambda: player.table.state.record.practice.step is None)
    return said


def watch_bots(player):
    """Sits through the bots' turns, and turns down their offers."""
    table = player.table

    def is_asked():
        match = table.state.match
        if (decision := match.legal(0)) and not decision.required and not decision.answered:
            player.make("decline")
        return match.waiting == [0]

    until(is_asked, player.page)
