"""Colony's guided start."""

import pytest
from playwright.sync_api import expect

from e2e import guides
from e2e.colony.players import Keyboard, Thumb
from e2e.players import button, watch_focus
from e2e.stage import LAPTOP, heard, people_due

MOVES = {
    "roll": lambda player: player.make("roll"),
    "road": lambda player: player.make("build_road", {"edge": "C4-C5"}),
    "settlement": lambda player: player.make("build_settlement", {"corner": "C5"}),
    "trade": lambda player: player.make("bank_trade", {"give": "fleece", "get": "ore"}),
    "city": lambda player: player.make("build_city", {"corner": "D9"}),
    "end": lambda player: player.make("end_turn"),
    "watch": guides.watch_bots,
    "seven": lambda player: player.make("roll"),
    "cat": lambda player: player.make("move_raider", {"tile": "-1,1"}),
}


@pytest.mark.parametrize(("kind", "device"), [(Thumb, guides.SMALLEST), (Keyboard, LAPTOP)])
def test_the_guide_teaches_a_turn_and_runs_on_into_a_match(stage, kind, device):
    page, table = guides.begin(stage, device)
    player, lost_focus = kind(page, table, 0), watch_focus(page)
    said = guides.follow(player, MOVES)
    assert set(MOVES) - {"watch"} <= set(said)
    assert all("10 points" in said[step] for step in ("aim", "win"))
    assert any("move the cat" in line for line in heard(page))
    assert lost_focus() == 0
    player.make("end_turn")
    assert people_due(table) == [0]
    assert [each["id"] for each in stage.host.saved()] == [table.id]
    expect(button(page, "Roll")).to_be_visible()
