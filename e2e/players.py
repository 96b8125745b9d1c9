"""Players who make any game's moves through the page: by pointing, or by keys and the list."""

import re
from collections import Counter

from playwright.sync_api import expect

from e2e.stage import casual_move, move, people_due
from skerry.engine.decision import TERMS

MOST_TABS = 120

# The key that brings focus nearer to a control, and how often it can be pressed without passing it.
_WAY_TO = """(control) => {
  const from = document.activeElement;
  if (from === control) return ["Enter", 1];
  const follows = (a, b) => !!(b.compareDocumentPosition(a) & Node.DOCUMENT_POSITION_FOLLOWING);
  const [first, last] = follows(control, from) ? [from, control] : [control, from];
  const between = [...document.querySelectorAll("button")].filter((stop) =>
    follows(stop, first) && follows(last, stop) && stop.tabIndex >= 0 && stop.checkVisibility()
    && !stop.matches(":disabled, [inert] *"));
  return [first === from ? "Tab" : "Shift+Tab", between.length + 1];
}"""
_UNDER_A_NEIGHBOUR = """(site) => {
  const { x, y, width, height } = site.getBoundingClientRect();
  const top = document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".site");
  return !!top && top !== site;
}"""
_WATCH_FOCUS = """() => {
  window.lostFocus = 0;
  const look = () => { if (document.activeElement === document.body) lostFocus++; };
  const changes = new MutationObserver(() => setTimeout(look));
  changes.observe(document.body, { childList: true, subtree: true });
}"""


def starting(words):
    return re.compile(f"^{re.escape(words)}")


def main(page):
    return page.locator("main")


def prompt(page):
    return page.get_by_role("heading", level=1)


def button(scope, name):
    return scope.get_by_role("button", name=starting(name))


def sites(page, label=None):
    """The buttons on the board, or the one with this label."""
    return page.locator(".sites").get_by_role("button", name=label, exact=True)


def watch_focus(page):
    """Returns a function that says how often a change to the page has left nothing focused."""
    page.evaluate(_WATCH_FOCUS)
    return lambda: page.evaluate("lostFocus")


def option_label(field, chosen):
    return next(each["label"] for each in field["options"] if each["id"] == chosen)


def _without_terms(args):
    return {name: value for name, value in args.items() if name != TERMS}


class Player:
    """Takes the casual bot's advice."""

    def __init__(self, page, table, seat):
        self.page, self.table, self.seat = page, table, seat
        self.verbs = Counter()

    def advice(self):
        verb, args = casual_move(self.table.state.match, self.seat)
        return verb, _without_terms(args)

    def make(self, verb, args=None):
        raise NotImplementedError


class Remote(Player):
    """Has no window, and so costs next to nothing. For a rival whose screen is not under test."""

    def __init__(self, table, seat):
        super().__init__(None, table, seat)

    def make(self, verb, args=None):
        move(self.table, self.seat, verb, **(args or {}))
        self.verbs[verb] += 1


class PagePlayer(Player):
    """Knows the controls that all games share: a button for each choice, sites, and sheets.

    A game with controls of its own overrides `enter`, `begin` or `fill` in a mixin.
    """

    def press(self, control):
        raise NotImplementedError

    def choose_site(self, label):
        raise NotImplementedError

    def make(self, verb, args=None):
        """Makes a move, and checks that the host was sent that very move."""
        args, decision = args or {}, self.table.state.match.decision(self.seat)
        choice = next(
            choice
            for choice in decision["choices"]
            if choice["verb"] == verb and _without_terms(choice["args"]).items() <= args.items()
        )
        expect(main(self.page)).to_have_attribute("data-decision", decision["id"])
        with self.page.expect_response("**/actions") as reply:
            self.enter(decision, choice, args)
            if (go_ahead := self.page.locator(".go-ahead")).count():
                self.press(go_ahead)
        assert reply.value.ok, reply.value.text()
        sent = reply.value.request.post_data_json
        assert (sent["verb"], _without_terms(sent["args"])) == (verb, args)
        expect(main(self.page)).to_have_attribute("aria-busy", "false")
        self.verbs[verb] += 1

    def enter(self, decision, choice, args):
        """Presses all that it takes to send a move."""
        page, fields = self.page, choice["fields"]
        forced = decision["required"] and len(decision["choices"]) == 1 and fields
        if not forced:
            self.begin(choice)
        if fields and page.locator(".picker").count():
            [field] = fields
            self.choose_site(option_label(field, args[field["name"]]))
            self.press(button(page, "Confirm"))
            return
        sheet = page.get_by_role("region", name=decision["prompt"] if forced else choice["label"])
        for field in fields:
            group = sheet.get_by_role("group", name=field["label"], exact=True)
            self.fill(group, field, args[field["name"]])
        if fields:
            self.press(sheet.locator(".confirm").and_(button(sheet, choice["label"])))

    def begin(self, choice):
        """Takes a choice in hand, which sends it if it needs nothing more."""
        self.press(button(self.page, choice["label"]))

    def fill(self, group, field, value):
        """Answers one field in a sheet."""
        if field["kind"] == "counts":
            labels = {item["id"]: item["label"] for item in field["items"]}
            self.count_out(group, {labels[item]: count for item, count in value.items()})
            return
        for chosen in value if field["kind"] == "some" else [value]:
            words = self.page.get_by_text(option_label(field, chosen), exact=True)
            self.press(group.get_by_role("button").filter(has=words))

    def count_out(self, group, counts):
        """Sets a group's steppers to these counts, which are by label."""
        fewer = group.get_by_role("button", name=starting("Fewer"), disabled=False)
        while fewer.count():
            self.press(group.get_by_role("button", name=fewer.first.get_attribute("aria-label")))
        for label, count in counts.items():
            for _ in range(count):
                self.press(group.get_by_role("button", name=f"More {label}", exact=True))


class Mouse(PagePlayer):
    def press(self, control, force=False):
        control.click(force=force)

    def choose_site(self, label):
        """Where markers overlap the page takes the nearest, which Playwright cannot know."""
        site = sites(self.page, label)
        self.press(site, force=site.evaluate(_UNDER_A_NEIGHBOUR))


class Thumb(Mouse):
    def press(self, control, force=False):
        control.tap(force=force)


class Keyboard(PagePlayer):
    def press(self, control):
        expect(control).to_be_enabled()
        target, pressed = control.element_handle(), 0
        while pressed < MOST_TABS:
            key, times = target.evaluate(_WAY_TO)
            for _ in range(times):
                self.page.keyboard.press(key)
            if key == "Enter":
                return
            pressed += times
        raise AssertionError(f"Tab never reaches {control}")

    def open_list(self):
        toggle = button(self.page, "Or pick from a list")
        if toggle.get_attribute("aria-expanded") == "false":
            self.press(toggle)

    def choose_site(self, label):
        self.open_list()
        self.press(self.page.locator(".site-list").get_by_role("button", name=label, exact=True))


def play_on(players, stop=lambda match: False):
    """Plays for these players until the match is over or waits for none of them, or `stop`."""
    table = players[0].table
    while True:
        waiting = people_due(table)
        due = next((player for player in players if player.seat in waiting), None)
        if not due or stop(table.state.match):
            return
        due.make(*due.advice())


def expect_the_winner(player):
    """Checks that a player's window gives the result that the host has."""
    match = player.table.state.match
    [winner] = match.result["winners"]
    name = match.names[winner]
    expect(prompt(player.page)).to_have_text(
        "You win!" if winner == player.seat else f"{name} wins!"
    )
    first = player.page.get_by_role("region", name="Final scores").get_by_role("listitem").first
    expect(first).to_contain_text(name)
    whole, quarters = divmod(round(4 * match.result["scores"][winner]), 4)
    expect(first).to_contain_text(f"{whole}{['', '¼', '½', '¾'][quarters]} points")
