"""Advice fills in Forum's own drafts, so that the usual button makes the advised move."""

from playwright.sync_api import expect

from e2e.forum.players import actions
from e2e.forum.scenes import set_scene
from e2e.players import button
from e2e.stage import LAPTOP, SMALL_PHONES, TABLET, settle

IS_ON_TOP = """(control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def test_an_advised_tile_and_building_wait_only_to_be_confirmed(stage):
    own = {
        "hand": {"kept": "red+coin", "received": "builder+coin"},
        "buildings": {"C2": "park"},
        "empty": ["C3", "E5"],
    }
    position = {"game": "forum", "round": 4, "phase": "turn", "colonias": [own, {}]}
    table, [token] = stage.table(position | {"trajan": ["I-1", "II-1", "III-1"]}, seats=2)
    page = stage.sit(table, token, LAPTOP)
    advice = page.get_by_role("region", name="An expert's move")
    for reason in ("It helps to pay for", "It completes Trajan's pattern"):
        button(page, "What would an expert do?").click()
        expect(advice).to_contain_text(reason)
        page.locator(".confirm").click()
        expect(advice).to_have_count(0)
    assert "C3" in table.state.started.state.colonias[0].buildings


def test_advice_against_a_building_in_hand_does_not_undo_its_exchanges(stage):
    table, tokens = set_scene(stage, "build")
    table.seats.switch_bulb(0, True)
    page = stage.sit(table, tokens[0], LAPTOP)
    button(actions(page), "Build").click()
    page.locator('[data-tile="fountain+fountain"]').click()
    page.locator(".payment").first.click()
    expect(page.locator(".picker")).to_be_visible()
    paid = table.state.match.view(0)
    answer = {
        "decision": table.state.match.decision_id(0),
        "advised": {"verb": "no_build", "args": {}, "label": "End turn"},
        "reason": {"text": "Nothing is worth building.", "parts": []},
    }
    page.route("**/advice", lambda route: route.fulfill(json=answer))
    button(page, "What would an expert do?").click()
    expect(page.locator(".picker")).to_have_count(0)
    settle(page)
    expect(button(page, "Play it")).to_be_visible()
    assert table.state.match.view(0) == paid


def test_the_bulb_beside_the_chat_covers_no_button_of_the_board(stage):
    table, tokens = set_scene(stage, "build")
    table.seats.switch_bulb(0, True)
    page = stage.sit(table, tokens[0], LAPTOP)
    expect(page.locator(".tools.far .btn")).to_have_count(2)
    for device in (LAPTOP, TABLET, *SMALL_PHONES.values()):
        page.set_viewport_size(device["viewport"])
        for control in page.locator(".tools .btn, .tab:visible, .zoom .btn:visible").all():
            assert control.evaluate(IS_ON_TOP), (device, control.inner_text())
