"""Every kind of decision passes axe, fits a phone, and outlasts a drop, a reload and a restart."""

import pytest
from playwright.sync_api import expect

from e2e.axe import Audit, violations
from e2e.fit import clipped, covered, overlaps
from e2e.forum.players import Thumb, actions
from e2e.forum.scenes import SCENES, lead_to, set_scene, undo_all
from e2e.players import button, main, sites
from e2e.stage import fast_forward, overflow
from e2e.wire import asking_steps, expect_the_prompt_to_return
from tests.support.effort import LONG, sampled

# These are audited at both sizes and in both schemes. The rest reuse their parts, and get one scan.
DISTINCT = {"place_cranes", "pick_and_pass", "use_tiles", "place_envoy", "upkeep"}
DISTINCT |= {"a rival", "forecast", "exchanges", "catalogue", "payments"}
# `make test` visits these in one window, and upsets only a few prompts.
IN_ONE_TURN = [name for name, (start, _) in SCENES.items() if start == "builder"]
UPSET = {"pick_and_pass", "upkeep"}


def inspect(page, screen, audit):
    assert (overflow(page), clipped(page)) == ([0, 0], []), screen
    if screen in DISTINCT:
        audit.check(page, screen, in_full=screen == "pick_and_pass")
    else:
        assert violations(page) == [], screen


def test_every_step_that_asks_has_a_scene():
    assert {name.split(",")[0] for name in SCENES} == asking_steps("forum")


@pytest.mark.rule("F103")
@pytest.mark.parametrize("name", sampled(SCENES, SCENES.keys() - IN_ONE_TURN))
def test_the_prompt_is_accessible_fits_and_returns(stage, name):
    table, tokens = set_scene(stage, name)
    audit = Audit()

    def look(page):
        assert covered(sites(page)) == []
        inspect(page, name, audit)

    if LONG or name in UPSET:
        expect_the_prompt_to_return(stage, table, tokens[0], 0, Thumb, look, name in DISTINCT)
    else:
        player = Thumb(stage.sit(table, tokens[0]), table, 0)
        look(player.page)
        player.make(*player.advice())
    assert audit.found == {}


def test_each_prompt_of_a_builders_turn_is_accessible_fits_and_can_be_answered(stage):
    table, tokens = set_scene(stage, "build")
    page, audit = stage.sit(table, tokens[0]), Audit()
    player = Thumb(page, table, 0)
    for name in IN_ONE_TURN:
        undo_all(table, tokens[0])
        lead_to(table, name, undoable=True)
        expect(main(page)).to_have_attribute("data-decision", table.state.match.decision_id(0))
        assert covered(sites(page)) == [], name
        inspect(page, name, audit)
        player.make(*player.advice())
    assert audit.found == {}


def test_the_sheets_and_panels_are_accessible_and_fit(stage):
    table, tokens = set_scene(stage, "build")
    page, audit = stage.sit(table, tokens[0], remembered={}), Audit()
    ways = {
        "Forum": [button(page, "Forum")],
        "Trajan": [button(page, "Trajan")],
        "Tracks": [button(page, "Tracks")],
        "a rival": [button(page, "Show Theo's Colonia")],
        "forecast": [actions(page).get_by_role("button", name="Forecast")],
        "exchanges": [button(page, "Exchange")],
        "recolouring": [button(page, "Recolour")],
        "catalogue": [button(page, "Cancel"), button(actions(page), "Build")],
        "payments": [button(page, "Library, fountain")],
        "a double": [page.locator(".payment").first, page.locator('.site[data-site="C1"]')],
    }
    for screen, controls in ways.items():
        for control in controls:
            control.tap()
        inspect(page, screen, audit)
    for opener in ("Rules", "Board in words"):
        button(page, "Menu").tap()
        button(page, opener).tap()
        expect(page.get_by_role("dialog")).not_to_have_accessible_name("Menu")
        inspect(page, opener, audit)
        page.keyboard.press("Escape")
    assert audit.found == {}


def test_the_end_of_a_match_is_accessible(stage):
    table, tokens = set_scene(stage, "pick_and_pass")
    fast_forward(table)
    page, audit = stage.sit(table, tokens[0]), Audit()
    audit.check(page, "result")
    button(page, "Score sheets").tap()
    expect(page.get_by_role("region", name="Score sheets")).to_contain_text("after round 12")
    button(page, "Story").tap()
    button(page, "Charts").tap()
    expect(page.get_by_role("dialog", name="Charts")).to_be_visible()
    assert (violations(page), overlaps(page.locator(".plot text"))) == ([], 0)
    page.keyboard.press("Escape")
    button(page, "Replay").tap()
    expect(page.get_by_role("list", name="Hands")).to_be_visible()
    assert violations(page) == []
    assert audit.found == {}
