"""In a stretched language on the narrowest phone, nothing is untranslated or clipped."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.stage import SMALL_PHONES, fast_forward, move
from e2e.walk.findings import Findings
from e2e.walk.fitting import PSEUDO_SIZE, check_fit
from e2e.walk.prompts import Prompt, found_in, offering, to_walk
from e2e.walk.ways import Explorer
from e2e.walk.window import NAMES, Window
from skerry.engine.game import GAMES
from tests.conformance.tables import Table
from tests.host.experts import Bench
from tests.support.league import played
from tests.support.positions import last_point
from tests.support.pseudo import LIST_WORDS, PSEUDO

pytestmark = pytest.mark.usefixtures("pseudo")

PHONE = SMALL_PHONES[PSEUDO_SIZE]
SCRIPT = Path(__file__).with_name("words.js")
SAME_EVERYWHERE = [
    *("Skerry", "Esperanto", *LIST_WORDS, *NAMES),
    *(name for game in GAMES.values() for name in (game.title, *game.bot_names)),
]
DEEPEST = 3


def proofread(page, *tables):
    """The faults that this window has not reported yet."""
    names = [*SAME_EVERYWHERE, *(table.id for table in tables)]
    return page.evaluate("names => proofread(names)", "|".join(names))


class Proofreader(Explorer):
    """Reads every screen that it comes to."""

    def __init__(self, stage):
        super().__init__(Window(stage, PHONE, [SCRIPT.name], PSEUDO))
        self.findings, self._pressed = Findings(self.window), set()

    def screen(self, way):
        is_new = way not in self._screens
        screen = super().screen(way)
        if is_new:
            self.read(way)
        return screen

    def read(self, way=()):
        faults = proofread(self.window.page, self.window.table)
        self.findings.add(PSEUDO_SIZE, self._prompt, way, faults)

    def walk(self, prompt, choices):
        self._is_measuring = True
        check_fit(self, self.findings, PSEUDO_SIZE, prompt, choices)
        self._is_measuring = False
        self.look_around()
        self.window.strike_every_letter()
        self.read()

    def witness(self, prompt):
        self.window.witness(prompt)
        self.start_from(prompt)
        self.read()

    def look_around(self, way=()):
        """Presses each kind of control once: menus, sheets, and those that say why they are off."""
        before = {each.key for each in self.screen(way[:-1]).controls} if way else ()
        for control in self.screen(way).controls:
            # The menu's buttons have nothing but their order to tell them apart.
            kind = control.key if control.region in ("dialog", "stage") else control.kind
            trial = kind, way and self._pressed_at(way).kind
            if control.key in before or trial in self._pressed or _leads_away(control):
                continue
            self._pressed.add(trial)
            further = (*way, control.key)
            if not self.screen(further).sent and len(further) < DEEPEST:
                self.look_around(further)

    def _pressed_at(self, way):
        return [control for _, _, control in self.steps(way)][-1]


def _leads_away(control):
    """To another language, or to an expert, who would take long over a whole match."""
    return "language" in control.facts or "review" in control.classes


@pytest.mark.parametrize("game", GAMES)
def test_every_prompt_and_event(stage, game):
    reader = Proofreader(stage)
    for prompt, choices in to_walk(game):
        reader.walk(prompt, choices)
    for prompt in found_in(game).news:
        reader.witness(prompt)
    reader.findings.expect_none(game)


@pytest.mark.parametrize("game", GAMES)
def test_the_result_the_charts_and_the_replay(stage, game):
    reader = Proofreader(stage)
    window, page = reader.window, reader.window.page
    fast_forward(window.table)
    window.catch_up()
    reader.start_from(Prompt(Table(game, game), 0, window.table.state.match, ()))
    expect(page.locator(".laurels")).to_be_visible()
    reader.read()
    for path in [{"story": ".story-card", "charts": ".plot"}, {"replay": ".scrubber"}]:
        way = ()
        for opener, opened in path.items():
            controls = reader.screen(way).controls
            way += (next(each.key for each in controls if each.facts.get("opens") == opener),)
            reader.screen(way)
            expect(page.locator(opened).first).to_be_visible()
    slider = page.get_by_role("slider")
    slider.fill(str(int(slider.get_attribute("max")) * 3 // 4))
    window.call("settle")
    reader.read(way)
    reader.findings.expect_no_faults()


class Visitor:
    """Reads screens that the walk does not come to, in windows with real sockets and clocks."""

    def __init__(self, stage):
        self._stage, self.tables, self.faults = stage, [], []

    def table(self, **settings):
        table, tokens = self._stage.table(**settings)
        self.tables.append(table)
        return table, tokens

    def window(self, remembered=None):
        page = self._stage.window(PHONE, remembered, locale=PSEUDO)
        page.add_init_script(path=SCRIPT)
        return page

    def read(self, page, awaited):
        expect(page.locator(awaited).first).to_be_visible()
        self.faults += [f"at {awaited}, {each}" for each in proofread(page, *self.tables)]

    def read_dialog(self, page, opener, awaited=".dialog"):
        page.locator(opener).first.tap()
        self.read(page, awaited)
        page.keyboard.press("Escape")

    def expect_no_faults(self):
        if self.faults:
            pytest.fail("\n".join(self.faults), pytrace=False)


def read_the_map_editor(visitor, host):
    host.locator(".map-window").tap()
    host.locator(".swap-site").first.tap()
    visitor.read(host, ".swap-site.chosen")
    host.locator(".map-tools summary").tap()
    host.locator(".code-entry button").tap()
    visitor.read(host, ".map-tools .problem")
    host.keyboard.press("Escape")


def test_the_league(stage):
    visitor = Visitor(stage)
    for names in (("Mara", "Theo"), ("Theo", "Ines"), ("Mara", "Theo"), ("Mara", "Theo")):
        visitor.tables.append(played(stage.host, *names)[0])
    host = visitor.window()
    host.goto(f"{stage.service.origin}/#key={stage.host.key}")
    visitor.read(host, ".saved .scores")
    host.goto(f"{stage.service.origin}/j/{visitor.tables[-1].id}")
    visitor.read(host, ".tonight li")
    for control, awaited in [
        (".tonight button", ".league table"),
        (".league [data-regular]", ".league .plot"),
        (".league .row button", ".league .regulars"),
        (".league .regulars", ".league .names"),
        (".league [data-regular]", ".league form"),
        (".league > .btn", ".league select"),
        (".league .row button", ".league form"),
        (".league > .btn:last-child", ".league .main"),
    ]:
        host.locator(control).first.tap()
        visitor.read(host, awaited)
    assert visitor.faults == []


def test_the_home_page_and_the_lobby(stage):
    visitor = Visitor(stage)
    visitor.table()
    lobbies = [visitor.table(game=game, start=False)[0] for game in GAMES]

    bots = [{"kind": "human"}, *({"kind": "bot", "level": each} for each in ("random", "expert"))]
    visitor.tables.append(with_bots := stage.host.open_table("colony", bots))
    lobbies.append(with_bots)

    host = visitor.window()
    host.goto(f"{stage.service.origin}/#key={stage.host.key}")
    visitor.read(host, ".saved time")
    host.locator(".saved button.text").tap()
    visitor.read_dialog(host, ".saved .chair button")
    visitor.read_dialog(host, ".btn.language", "[data-language]")
    for game in list(GAMES.values())[1:]:
        host.locator(".game-choice", has_text=game.title).tap()
        visitor.read(host, f".poster[aria-label='{game.title}']")
    for table in lobbies:
        host.goto(f"{stage.service.origin}/j/{table.id}")
        visitor.read(host, ".chair-controls")
        if host.locator(".map-card").count():
            read_the_map_editor(visitor, host)

    guest = visitor.window()
    for table in lobbies:
        guest.goto(f"{stage.guest_origin}/j/{table.id}")
        visitor.read(guest, "form")
        guest.get_by_role("textbox").fill("Theo")
        guest.keyboard.press("Enter")
        visitor.read(guest, ".waiting")
        if guest.locator(".map-card").count():
            visitor.read_dialog(guest, ".map-window", ".map-dialog")
    grown = visitor.table(names=("Mara", "Ines"), seats=2, start=False)[0]
    for table in (with_bots, grown):
        newcomer = visitor.window()
        newcomer.goto(f"{stage.guest_origin}/j/{table.id}")
        visitor.read(newcomer, "form")
        newcomer.get_by_role("textbox").fill("Mara" if table is with_bots else "Theo")
        newcomer.keyboard.press("Enter")
        visitor.read(newcomer, ".waiting")
        host.goto(f"{stage.service.origin}/j/{table.id}")
        visitor.read(host, ".newcomers")
    guest.goto(stage.guest_origin)
    guest.locator("[type=submit]").tap()
    visitor.read(guest, ".problem")
    visitor.read(guest, ".own-tables")
    guest.goto(f"{stage.guest_origin}/j/{visitor.tables[0].id}")
    visitor.read(guest, ".shelf")
    guest.goto(f"{guest.url}?screen")
    visitor.read(guest, ".watching")
    guest.goto(f"{stage.guest_origin}/j/0")
    visitor.read(guest, ".desk")
    visitor.expect_no_faults()


def test_advice_and_the_review(stage, monkeypatch):
    Bench(monkeypatch)
    visitor = Visitor(stage)
    position = last_point() | {"next_rolls": [[1, 1]] * 2}
    table, [token] = visitor.table(position=position, seats=2, bot_delay_ms=60_000)
    page = visitor.window({f"token.{table.id}": token})
    page.goto(f"{stage.guest_origin}/j/{table.id}")
    page.locator(".ask-expert").tap()
    visitor.read(page, ".advice")

    for seat, verb in [(0, "end_turn"), (1, "roll"), (1, "end_turn"), (0, "roll")]:
        move(table, seat, verb)
    fast_forward(table)
    page.locator("[data-opens=replay]").tap()
    page.locator(".btn.review").tap()
    visitor.read(page, ".disagreements")
    page.locator(".disagreements button").first.tap()
    visitor.read(page, ".second-opinion")
    visitor.expect_no_faults()


PLANTED = [
    ("document.querySelector('h1').append('s')", 'untranslated "s" in div.prompt'),
    ("document.querySelector('.btn').title = 'Mara rolls'", 'untranslated "rolls" in the title of'),
    ("document.title = 'Your move!'", "in the document's title"),
    ("heard.push(['polite', 'Hint'])", 'untranslated "Hint" in the live region'),
    ("walk.addStyle('h1::after { content: \"You\" }')", "in the style of h1::after"),
    ("walk.addStyle('h1 { letter-spacing: 2em; overflow: hidden; white-space: pre }')", "clipped"),
    ("walk.addStyle('.shelf .btn { max-width: 1rem }')", "in button.btn"),
]


def test_planted_faults_are_found(stage):
    reader = Proofreader(stage)
    reader.put(offering("colony", "roll")[0])
    reader.screen(())
    for script, finding in PLANTED:
        reader.window.page.evaluate(script)
        found = proofread(reader.window.page, reader.window.table)
        assert any(finding in each for each in found), (script, found)
