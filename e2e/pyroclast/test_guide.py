"""Pyroclast's guided start."""

import pytest
from playwright.sync_api import expect

from e2e import guides
from e2e.players import button, watch_focus
from e2e.pyroclast.players import Keyboard, Thumb
from e2e.stage import LAPTOP, heard

SLOOP, AIM = 9, {"piece": 8, "target": 18}


def fire(player):
    player.make("open_fire", AIM)
    player.make("fire", AIM | {"shots": {"cannonball": 1}})


MOVES = {
    "roll": lambda player: player.make("roll"),
    "city": lambda player: player.make("build_city", {"corner": "B8"}),
    "sail": lambda player: player.make("sail", {"vessel": SLOOP, "cell": "S2"}),
    "card": lambda player: player.make("play_card", {"card": "fishy_captain", "mode": "fish"}),
    "schooner": lambda player: player.make("build_schooner", {"vessel": SLOOP}),
    "fire": fire,
    "capture": lambda player: player.make("capture", {"goods": {"fish": 2}}),
    "end": lambda player: player.make("end_turn"),
    "watch": guides.watch_bots,
    "volcano": lambda player: player.make("roll"),
}


@pytest.mark.parametrize(("kind", "device"), [(Thumb, guides.SMALLEST), (Keyboard, LAPTOP)])
def test_the_guide_teaches_two_turns_and_runs_on_into_a_match(stage, kind, device):
    page, table = guides.begin(stage, device)
    player, lost_focus = kind(page, table, 0), watch_focus(page)
    said = guides.follow(player, MOVES)
    assert set(MOVES) - {"watch"} <= set(said)
    assert all("16 points" in said[step] for step in ("aim", "win"))
    assert any("sends lava" in line for line in heard(page))
    assert {"kegs", "piracy"} <= set(said)
    assert table.state.match.view(0)["lava"]
    assert lost_focus() == 0
    player.make("end_turn")


@pytest.mark.parametrize("device", [guides.SMALLEST, LAPTOP])
def test_a_seats_card_tells_what_its_points_are_for(stage, device):
    table, [token] = stage.table("lesson", seats=3)
    page = stage.sit(table, token, device)
    button(page, "More about Agnes").click()
    rival = page.get_by_role("dialog", name="Standings").get_by_role("listitem").nth(1)
    expect(rival).to_contain_text("2 Villages (2), 2 Cities (4), 1 leader (¼), Longest Route (2)")
    assert rival.inner_text().count("Longest Route") == 1


def test_a_learner_who_undoes_reloads_and_ends_the_turn_early_reaches_the_end(stage):
    page, table = guides.begin(stage)
    player = Thumb(page, table, 0)
    guides.follow(player, MOVES, until_step="sail")
    player.press(button(page, "Undo"))
    guides.expect_step(page, "city")
    page.reload()
    guides.expect_step(page, "city")
    player.make("end_turn")
    guides.watch_bots(player)
    expect(guides.card(page)).to_contain_text("Finish this move first.")
    player.make(*player.advice())  # The unspent goods are too many for a rival's seven.
    guides.watch_bots(player)
    expect(guides.card(page)).to_contain_text("Press Roll first.")
    player.make("roll")
    said = guides.follow(player, {})
    assert {"lava", "win"} <= set(said)
    assert not {"schooner", "capture"} & set(said)
