"""Nothing of one seat is in the page while another's hand or the curtain is showing.

The table that a shared device draws is compared, attribute for attribute, with what a browser draws
that has never held another token. What depends on history, such as speech and notices, is searched
for the words that the host sent to the other seats alone.
"""

import json
from itertools import count

import pytest
from playwright.sync_api import expect

from e2e.players import button, main
from e2e.sharing import hand_to, hide_button, leave_the_tab, share, shared_screen
from e2e.stage import NEXT_FRAME, NO_HINTS, PHONE, fast_forward, move, until
from tests.support.positions import QUEEN, RAID, feud

NAMES = ["Mara", "Theo"]
DRAFT = "my secret plan"

_TABLE = """() => {
  const table = document.querySelector("main").cloneNode(true);
  const passing = ".curtain, .afterwards, .hide-hand, .notice, .toast, .clock";
  for (const part of table.querySelectorAll(passing)) part.remove();
  // The camera depends on the board's room, and a sprite becomes an image in its own time.
  for (const part of table.querySelectorAll("[style]")) part.removeAttribute("style");
  for (const part of table.querySelectorAll("image, use, .icon")) part.remove();
  const parts = [...table.querySelectorAll("*")].map((part) => [
    part.tagName,
    ...[...part.attributes].map(({ name, value }) => `${name}=${value}`).sort(),
    ...[...part.childNodes].map((node) => node.nodeValue ?? "").filter(Boolean),
  ]);
  return parts.map((part) => part.join(" "));
}"""
_WATCH = """() => {
  window.everything = () => {
    const parts = [...document.querySelectorAll("#app *, #sky *, #announcer *")];
    const values = parts.flatMap((part) => [part, ...part.attributes]).map(({ value }) => value);
    return [document.title, document.body.textContent, ...new Set(values)].join("\\n");
  };
  window.behindCurtain = new Set();
  new MutationObserver(() => document.querySelector(".curtain") && behindCurtain.add(everything()))
    .observe(document, { childList: true, subtree: true, attributes: true, characterData: true });
}"""
_PASSING = "#announcer p, #sky *, .notice, .toast, .sheet, .dialog, main"


def sentences(snapshot):
    decision = snapshot["decision"] or {"choices": [], "unavailable": []}
    return {
        snapshot["headline"] or "",
        *(entry["text"] for entry in snapshot["log"]),
        *(each["reason"] for each in decision["unavailable"]),
        *([decision["prompt"]] if "prompt" in decision else []),
    }


class Inspector:
    def __init__(self, stage, table, tokens):
        self.table, self.tokens = table, dict(enumerate(tokens))
        self.origin, self.page = stage.guest_origin, share(stage, table, tokens)
        self.alone = stage.window(PHONE, NO_HINTS)
        self.page.evaluate(_WATCH)
        self.known = {viewer: set() for viewer in (None, *self.tokens)}
        self.found, self.marks = [], count()

    def secrets_from(self, viewer):
        for each, known in self.known.items():
            known |= sentences(json.loads(self.table.snapshot(self.tokens.get(each))))
        own = " ".join(self.known[viewer] | self.known[None])
        return {DRAFT} | {
            each for known in self.known.values() for each in known if each not in own
        }

    def rummage(self):
        """Has the page speak the hand, open what it can, and hold a message that is not sent."""
        page = self.page
        for key in "hsrtc":
            page.keyboard.press(key)
        for kind in (".shelf [aria-disabled=true]", ".shelf [data-sheet]", ".sheet .more"):
            if (controls := page.locator(kind)).count():
                controls.first.dispatch_event("click")
        page.locator(".chat-button").dispatch_event("click")
        page.get_by_label("Message", exact=True).fill(DRAFT)
        page.locator(_PASSING).evaluate_all("all => all.forEach((each) => each.isOld = true)")

    def search(self, viewer):
        """For what an earlier viewer left behind, and for others' words."""
        page = self.page
        page.evaluate(NEXT_FRAME)
        self.found += page.locator(_PASSING).evaluate_all(
            "all => all.filter((each) => each.isOld).map((each) => `left: ${each.textContent}`)"
        )
        for who, shown in [(viewer, "everything()"), (None, "[...behindCurtain].join()")]:
            text = page.evaluate(shown)
            self.found += [each for each in self.secrets_from(who) if each in text]

    def compare(self, viewer):
        """With a browser that holds this viewer's token alone."""
        page = self.page
        # Once this message has come, so has every move before it.
        mark = f"Mark {next(self.marks)}"
        self.table.talk.say(self.tokens[0], mark, {"text": mark}, lambda: None)
        page.locator(".chat-button").dispatch_event("click")
        expect(page.locator(".messages")).to_contain_text(mark)
        page.keyboard.press("Escape")
        alone = self.alone
        alone.goto(f"{self.origin}/api/games")
        alone.evaluate(
            "([name, token]) => localStorage.setItem(name, token)",
            [f"skerry.token.{self.table.id}", json.dumps(self.tokens.get(viewer))],
        )
        alone.goto(page.url)
        expect(main(alone)).to_be_visible()
        self.found += sorted(set(page.evaluate(_TABLE)) - set(alone.evaluate(_TABLE)))

    def inspect(self, viewer):
        self.search(viewer)
        self.compare(viewer)


def moves_later(table, moves):
    made = count()
    fast_forward(table, lambda match: next(made) == moves)


def discards(stage, name):
    position = stage.position(name, turn=0, phase="opening", next_rolls=[[3, 4]])
    position["founders"][0]["hand"] = {"timber": 5, "clay": 4}
    position["founders"][1]["hand"] = {"ore": 6, "grain": 2}
    table, tokens = stage.table(position, NAMES, seats=len(position["founders"]))
    return table, tokens, lambda: move(table, 0, "roll")


def reaction(stage):
    position = feud()
    table, tokens = stage.table(position, NAMES, seats=len(position["founders"]))
    return table, tokens, lambda: [move(table, 0, verb, **args) for verb, args in (QUEEN, RAID)]


def sealed_picks(stage):
    table, tokens = stage.table(None, NAMES, seats=2)

    def pick():
        fast_forward(table, lambda match: match.legal(match.waiting[0]).offers("pick_tile"))
        moves_later(table, 1)

    return table, tokens, pick


SCENES = {
    "colony": lambda stage: discards(stage, "seven"),
    "reunion": lambda stage: discards(stage, "voyage"),
    "pyroclast": reaction,
    "forum": sealed_picks,
}


@pytest.mark.parametrize("game", SCENES)
def test_nothing_of_one_seat_is_in_the_page_for_another_or_behind_the_curtain(stage, game):
    table, tokens, begin = SCENES[game](stage)
    inspector = Inspector(stage, table, tokens)
    page = inspector.page
    begin()
    inspector.search(None)
    hand_to(page, "Mara")
    inspector.rummage()
    leave_the_tab(page)
    inspector.inspect(None)
    hand_to(page, "Theo")
    inspector.inspect(1)
    inspector.rummage()
    leave_the_tab(page)
    # The secret answers are given, and bring each seat news of its own behind the curtain.
    for _ in range(4):
        moves_later(table, 1)
        inspector.search(None)
    hand_to(page, "Mara")
    inspector.inspect(0)
    assert len(inspector.secrets_from(None)) > 1
    assert inspector.found == []


def test_the_inspection_finds_a_page_that_does_not_forget(stage):
    table, tokens, begin = SCENES["colony"](stage)
    inspector = Inspector(stage, table, tokens)
    forgetful = "export function onViewerSwitch() {} export function forgetViewer() {}"
    page = inspector.page
    page.route(
        "**/lib/viewer.js",
        lambda route: route.fulfill(body=forgetful, content_type="text/javascript"),
    )
    begin()
    page.reload()
    page.evaluate(_WATCH)
    hand_to(page, "Mara")
    inspector.rummage()
    leave_the_tab(page)
    inspector.search(None)
    assert table.state.match.decision(0)["prompt"] in inspector.found
    assert any(each.startswith("left: ") and "5 Timber" in each for each in inspector.found)


def test_a_chat_draft_waits_for_its_owner_alone(stage):
    table, tokens = stage.table("trade", NAMES)
    page, field = share(stage, table, tokens), lambda: page.get_by_label("Message", exact=True)
    for name, expected in [("Mara", ""), ("Theo", ""), ("Mara", "from Mara")]:
        hand_to(page, name)
        button(page, "Chat").tap()
        expect(field()).to_have_value(expected)
        field().fill(f"from {name}")
        leave_the_tab(page)


@pytest.mark.parametrize(("opener", "route"), [("Show all", "log"), ("What would", "advice")])
def test_an_answer_that_comes_after_the_curtain_has_fallen_is_dropped(stage, opener, route):
    table, tokens = stage.table("trade")
    page, held = shared_screen(stage, table, tokens, PHONE), []
    answer = {
        "log": [{"n": 1, "kind": "roll", "seat": 0, "text": DRAFT, "parts": [{"text": DRAFT}]}],
        "decision": table.state.match.decision_id(0),
        "advised": {"verb": "end_turn", "args": {}, "label": DRAFT},
        "reason": {"text": DRAFT},
    }
    page.route(f"**/{route}", lambda route: held.append(route))
    hand_to(page, "Mara")
    button(page, opener).tap()
    until(lambda: held, page)
    hide_button(page).tap()
    with page.expect_request_finished():
        held[0].fulfill(json=answer)
    page.evaluate(NEXT_FRAME)
    assert DRAFT not in page.content()
    expect(page.locator(".dialog, .notice")).to_have_count(0)
