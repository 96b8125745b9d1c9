"""Each game takes moves in WebKit and in Firefox, and what those engines do differently is met.

A browser is slow to start, and tests are dealt out among workers, so each engine has one test.
"""

import os
from contextlib import closing
from unittest.mock import patch

import pytest
from selenium.webdriver import Keys

from e2e.engines.launch import Firefox, WebKit
from e2e.engines.window import Window
from e2e.stage import Stage, casual_move, fast_forward, people_due
from skerry.engine.decision import Move
from skerry.host.following import Following

CONFIRM = ".confirm"
ON_THE_BOARD = (".site", CONFIRM)
FROM_THE_LIST = (".list-toggle", ".site-list button", CONFIRM)


def by_button(verb):
    return verb, (f"[data-verb={verb}]",)


# Verbs, with the clicks that make them. The moves between them are made on the host.
MOVES = {
    "colony": [
        ("build_settlement", ON_THE_BOARD),
        ("build_road", FROM_THE_LIST),
        by_button("roll"),
        by_button("end_turn"),
    ],
    "reunion": [
        ("build_settlement", ON_THE_BOARD),
        ("build_settlement", FROM_THE_LIST),
        by_button("roll"),
        by_button("end_turn"),
    ],
    "pyroclast": [
        ("build_village", ON_THE_BOARD),
        ("build_city", FROM_THE_LIST),
        by_button("roll"),
        by_button("end_turn"),
    ],
    "forum": [
        ("place_cranes", (CONFIRM,)),
        ("pick_tile", ON_THE_BOARD),
        ("pick_tile", FROM_THE_LIST),
        ("pass_tile", ("[data-option]:not([aria-pressed=true])", CONFIRM)),
    ],
}

FOCUSED_SITE = """
const site = document.activeElement;
const [box, board] = [site, site.closest(".board")].map((each) => each.getBoundingClientRect());
const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
return {
  ringed: getComputedStyle(site.querySelector(".focus-inner")).display !== "none",
  seen: board.left < x && x < board.right && board.top < y && y < board.bottom,
};
"""
# By the wheel, since a click on Zoom in would take the focus from the site.
ZOOM_IN_ON_THE_CORNER = """
const scene = document.querySelector(".scene");
const { right, bottom } = scene.getBoundingClientRect();
scene.dispatchEvent(new WheelEvent("wheel", { clientX: right, clientY: bottom, deltaY: -1000 }));
"""

# Makes the table too tall, scrolls to its end, and says how far the table and the dialog moved.
SCROLL_UNDER_DIALOG = """
const [table, dialog] = ["main", ".dialog"].map((name) => document.querySelector(name));
const tops = () => [table, dialog].map((each) => each.getBoundingClientRect().top);
table.style.minHeight = "200vh";
const before = tops();
table.scrollIntoView({ block: "end" });
return tops().map((top, at) => before[at] - top);
"""


@pytest.mark.parametrize("kind", [WebKit, Firefox])
def test_every_game_takes_moves(kind, tmp_path, subtests):
    engine = kind()
    if missing := [name for name, path in engine.needs.items() if not path]:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"not installed: {', '.join(missing)}; see docs/browsers.md")

    with closing(Stage(None, tmp_path, "colony")) as stage, engine.start(tmp_path) as driver:
        window = Window(driver, stage.guest_origin)
        assert window.run("return isSecureContext") is False
        for game, moves in MOVES.items():
            with subtests.test(game):
                play(window, *stage.table(game=game), moves)
        for check in (arrows_after_a_click_ring_and_follow_the_site, a_dialog_stays_put):
            with subtests.test(check.__name__):
                table, [token] = stage.table()
                fast_forward(table, stop=can_pay_for_a_road)
                window.sit(table, token)
                check(window)
                assert window.faults() == []


def can_pay_for_a_road(match):
    return match.legal(0).offers("build_road") and match.legal(0).offers("end_turn")


def play(window, table, tokens, moves):
    # A page that cannot keep a socket open would still play, by polling.
    with patch.object(Following, "watch", autospec=True, side_effect=Following.watch) as sockets:
        window.sit(table, tokens[0])
        window.wait(lambda: sockets.called, "a socket")
    for number, (verb, clicks) in enumerate(moves):
        if number == 1:
            window.reload()
        make(window, table, verb, clicks)
    follow(window, table, stop=lambda match: True)
    assert window.faults() == []


def follow(window, table, stop):
    """Plays on the host until `stop`, and returns the decision's id once the page shows it."""

    def is_there():
        fast_forward(table, stop)  # It also returns while a step waits for its minimum time.
        return people_due(table) and stop(table.state.match)

    window.wait(is_there, "the move's turn")
    asked = table.state.match.decision_id(0)
    window.expect(f'main[data-decision="{asked}"][aria-busy=false]')
    return asked


def make(window, table, verb, clicks):
    asked = follow(window, table, stop=lambda match: casual_move(match, 0).verb == verb)
    with patch.object(table, "act", wraps=table.act) as requests:
        for selector in clicks:
            window.click(selector)
        window.wait(lambda: table.state.match.decision_id(0) != asked, f"{verb} made")
    sent = [arg for call in requests.call_args_list for arg in call.args if isinstance(arg, Move)]
    assert [move.verb for move in sent] == [verb]


def arrows_after_a_click_ring_and_follow_the_site(window):
    window.click("[data-verb=build_road]")
    window.expect(".site:focus")
    window.run(ZOOM_IN_ON_THE_CORNER)
    window.expect(".scene.zoomed")
    first = window.run(FOCUSED_SITE)
    assert (first["ringed"], first["seen"]) == (False, False)
    window.type(Keys.ARROW_LEFT + Keys.ARROW_RIGHT)
    window.wait(lambda: window.run(FOCUSED_SITE)["seen"], "the site in view")
    assert window.run(FOCUSED_SITE)["ringed"]


def a_dialog_stays_put(window):
    """Before Safari 18.4, a size container had layout containment too."""
    window.run('document.getElementById("app").style.contain = "layout"')
    window.click("[aria-label=Menu]")
    window.expect(".dialog")
    table_moved, dialog_moved = window.run(SCROLL_UNDER_DIALOG)
    assert table_moved > 0
    assert dialog_moved == 0
