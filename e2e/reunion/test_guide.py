"""Reunion's guided start."""

import pytest
from playwright.sync_api import expect

from e2e import guides
from e2e.players import button
from e2e.reunion.players import Keyboard, Thumb
from e2e.stage import LAPTOP

MOVES = {
    "roll": lambda player: player.make("roll"),
    "ship": lambda player: player.make("build_ship", {"edge": "D11-D12"}),
    "island": lambda player: player.make("build_settlement", {"corner": "D12"}),
    "unite": lambda player: player.make("build_ship", {"edge": "D12-D13"}),
    "end": lambda player: player.make("end_turn"),
    "watch": guides.watch_bots,
}


@pytest.mark.parametrize(("kind", "device"), [(Thumb, guides.SMALLEST), (Keyboard, LAPTOP)])
def test_the_guide_lifts_the_fog_and_unites_the_team(stage, kind, device):
    page, table = guides.begin(stage, device)
    player = kind(page, table, 0)
    said = guides.follow(player, MOVES)
    assert set(MOVES) - {"watch"} <= set(said)
    assert all("13 points" in said[step] and "22" in said[step] for step in ("aim", "win"))
    assert table.state.match.view(0)["teams"][0]["union"] == "D13"
    player.make("roll")


def test_a_ship_off_the_ring_is_questioned_before_it_is_confirmed(stage):
    page, table = guides.begin(stage)
    player = Thumb(page, table, 0)
    guides.follow(player, MOVES, until_step="ship")
    button(page, "Build a ship").tap()
    page.locator(".sites [role=button]:not([aria-label*='D11-D12'])").first.tap()
    expect(guides.card(page)).to_contain_text("That is another edge.")
    page.locator(".sites [aria-label*='D11-D12']").tap()
    expect(guides.card(page)).to_contain_text("Now press Confirm.")
