"""Forum's guided start."""

import pytest
from playwright.sync_api import expect

from e2e import guides
from e2e.forum.players import Keyboard, Thumb
from e2e.players import button, play_on, watch_focus
from e2e.stage import LAPTOP, heard


def until_asked_for(verb):
    """Plays as the casual bot would, until that is on offer."""
    return lambda player: play_on([player], lambda match: match.legal(0).offers(verb))


MOVES = {
    "pick": until_asked_for("pass_tile"),
    "pass": until_asked_for("use_tiles"),
    "use": until_asked_for("no_build"),
    "structure": lambda player: player.make("build", {"tile": "fountain", "site": "B5"}),
    "envoy": lambda player: player.make("place_envoy", {"space": "B5"}),
    "end": lambda player: player.make("end_turn"),
    "again": until_asked_for("no_build"),
    "gray": lambda player: player.make("build", {"tile": "library", "site": "C6"}),
    "benefit": lambda player: player.make("choose_gain", {"token": "red"}),
    "column": lambda player: player.make("end_turn"),
    "upkeep": until_asked_for("pick_tile"),
}


@pytest.mark.parametrize(("kind", "device"), [(Thumb, guides.SMALLEST), (Keyboard, LAPTOP)])
def test_the_guide_teaches_two_rounds_and_runs_on_into_a_match(stage, kind, device):
    page, table = guides.begin(stage, device)
    player, lost_focus = kind(page, table, 0), watch_focus(page)
    said = guides.follow(player, MOVES)
    assert {*MOVES, "area"} <= set(said)
    assert all("most points" in said[step] for step in ("aim", "win"))
    assert any("Every scoring counts" in line for line in heard(page))
    assert lost_focus() == 0
    player.make(*player.advice())


def test_the_smallest_phone_has_a_large_board_with_the_citizen_ringed(stage):
    page, table = guides.begin(stage)
    expect(page.locator(".seat.you")).to_be_visible()
    player = Thumb(page, table, 0)
    guides.follow(player, MOVES, until_step="pick")
    assert page.locator(".board").bounding_box()["height"] > 240
    guides.follow(player, MOVES, until_step="citizens")
    expect(page.locator(".town .shown-site")).to_have_count(1)


def test_the_whole_forum_is_shown_again_once_the_envoy_is_sent(stage):
    page, table = guides.begin(stage)
    guides.follow(Thumb(page, table, 0), MOVES, until_step="end")
    expect(button(page, "Zoom out")).to_be_disabled()


def look_at_another_tab(player):
    """While places are ringed on the Colonia."""
    tab = player.page.locator(".tab", has_text="Tracks")
    tab.tap()
    expect(tab).to_have_attribute("aria-pressed", "true")
    guides.press_next(player)


def test_a_learner_who_undoes_reloads_and_builds_nothing_reaches_the_end(stage):
    page, table = guides.begin(stage)
    player = Thumb(page, table, 0)
    guides.follow(player, MOVES, until_step="envoy")
    player.press(button(page, "Undo"))
    guides.expect_step(page, "structure")
    page.reload()
    guides.expect_step(page, "structure")
    idle = dict.fromkeys(("structure", "gray"), lambda player: player.make("no_build"))
    said = guides.follow(player, MOVES | idle | {"cranes": look_at_another_tab})
    assert {"scoring", "cranes", "win"} <= set(said)
    assert "envoy" not in said
