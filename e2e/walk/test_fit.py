"""On a small phone, hints showing, there is a visible and uncovered way to make every choice."""

import pytest

from e2e.stage import SMALL_PHONES
from e2e.walk.findings import Findings
from e2e.walk.fitting import PSEUDO_SIZE, check_fit
from e2e.walk.prompts import found_in, offering, to_walk
from e2e.walk.ways import Explorer
from e2e.walk.window import Window
from skerry.engine.game import GAMES


def walk(window, sizes, prompts):
    explorer, findings = Explorer(window, is_measuring=True), Findings(window)
    for size in sizes:
        window.resize(SMALL_PHONES[size])
        for prompt, choices in prompts:
            check_fit(explorer, findings, size, prompt, choices)
    return findings


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_can_be_made_on_every_small_phone(stage, game):
    window = Window(stage, SMALL_PHONES["375x553"])
    sizes = [size for size in SMALL_PHONES if size != PSEUDO_SIZE]
    walk(window, sizes, to_walk(game)).expect_none(game)


@pytest.mark.parametrize("game", ["reunion"])
def test_a_close_up_shows_every_site_when_the_focus_has_moved_the_camera_first(stage, game):
    prompts = [
        (prompt, sailing[-1:])
        for prompt in found_in(game).prompts
        if prompt.table.name == "reunion-lesson"
        and (sailing := [each for each in prompt.choices if each.verb == "move_ship"])
    ]
    assert prompts
    walk(Window(stage, SMALL_PHONES["375x553"]), ["375x553"], prompts).expect_no_faults()


PLANTED = [
    ("roll", "@media (max-height: 553px) { [data-verb=roll] { display: none } }", "] is hidden"),
    (
        "roll",
        ".shelf { position: relative }"
        ".shelf::after { content: ''; position: absolute; inset: 0; z-index: 9 }",
        "is under div.shelf",
    ),
    ("roll", ".shelf { min-height: 40rem }", "the page scrolls"),
    ("roll", ".shelf { max-height: 3rem; overflow: hidden }", "roll] is cut off"),
    ("roll", ".board { max-height: 6rem; min-height: 0 !important }", "the board is only"),
    ("build_city", ".picker .confirm { scale: 0.3 }", "confirm is only"),
    ("build_city", ".site > :not(.hit) { scale: 0.1 }", "] is only"),
    (
        "build_city",
        ".zoom { inset: 0 !important } .zoom > * { flex: 1; height: 100% }",
        "is under div.zoom",
    ),
]


def test_planted_faults_are_found(stage):
    window = Window(stage, SMALL_PHONES["375x553"])
    for verb, style, finding in PLANTED:
        window.call("addStyle", style)
        found = walk(window, ["375x553"], [offering("colony", verb)]).faults
        assert any(finding in each for each in found), (style, found)
