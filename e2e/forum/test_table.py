"""What Forum's table does for a player, beyond taking moves."""

import pytest
from playwright.sync_api import expect

from e2e.fit import clipped, covered
from e2e.forum.players import Thumb, actions, panel
from e2e.forum.scenes import set_scene
from e2e.players import Remote, button, prompt, sites
from e2e.stage import LANDSCAPE, LAPTOP, NEXT_FRAME, PHONE, TABLET, fast_forward, heard, overflow


def finish_step(table, seat):
    rival = Remote(table, seat)
    while seat in table.state.match.waiting and table.state.match.sealed:
        rival.make(*rival.advice())


@pytest.mark.rule("F60")
def test_the_page_proposes_the_exchanges_that_pay_for_a_building_and_they_can_be_undone(stage):
    table, tokens = set_scene(stage, "build")
    before = table.state.match.view(0)
    page = stage.sit(table, tokens[0])

    button(actions(page), "Build").tap()
    button(page, "Two fountains").tap()
    page.locator(".payment").first.tap()
    expect(prompt(page)).to_have_text("Place two fountains")
    assert table.state.match.view(0)["colonias"][0]["stock"]["blue"] == 2
    page.locator('.site[data-site="C2"]').tap()
    button(page, "Confirm").tap()

    expect(prompt(page)).to_have_text("Send an envoy to blue")
    buildings = table.state.match.view(0)["colonias"][0]["buildings"]
    assert (buildings["C1"], buildings["C2"]) == ("fountain", "fountain")
    for move in ("You built", "You exchanged"):
        with page.expect_response("**/undo"):
            button(page, f"Undo “{move}").tap()
    assert table.state.match.view(0) == before


@pytest.mark.rule("F101")
def test_a_rival_who_finishes_picking_leaves_a_half_made_pick_alone(stage):
    table, tokens = set_scene(stage, "pick_and_pass")
    page = stage.sit(table, tokens[0])
    sites(page).last.tap()
    label = sites(page).last.get_attribute("aria-label")

    board = page.locator(".board").bounding_box()
    page.locator(".shelf [data-token=coin]").tap()
    expect(page.locator(".toast")).to_contain_text("Pays for one row")
    assert page.locator(".board").bounding_box() == board, "the sites stay under the finger"
    finish_step(table, 1)

    expect(page.locator('.seat[data-seat="1"]')).not_to_contain_text("Choosing")
    expect(button(page, f"Confirm {label}")).to_be_enabled()


@pytest.mark.rule("F83", "F82")
def test_upkeep_says_what_it_will_score_and_the_scoring_then_shows_each_line(stage):
    table, tokens = set_scene(stage, "upkeep")
    for seat in table.state.match.waiting[1:]:
        finish_step(table, seat)
    page = stage.sit(table, tokens[0])
    note = panel(page).locator(".outcome")
    expect(note).to_contain_text("2 coins")
    panel(page).get_by_role("button", pressed=True).first.tap()
    expect(note).to_contain_text("For 1 coin ")
    promised = note.inner_text()

    button(page, "Pay and score").tap()

    own = page.get_by_role("region", name="Score sheets").get_by_role("group").first
    expect(own).to_contain_text("Trajan's pattern")
    lines = table.state.match.view(0)["scorings"][-1][0]
    assert f"you score {sum(line['points'] for line in lines)}." in promised
    expect(own.get_by_role("listitem").locator("b")).to_have_text(
        [str(line["points"]) for line in lines]
    )


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_a_rivals_colonia_is_one_tap_away_and_building_brings_back_your_own(stage, device):
    table, tokens = set_scene(stage, "build")
    page = stage.sit(table, tokens[0], device)

    button(page, "Show Theo's Colonia").click()
    theirs = page.get_by_role("region", name="Theo's Colonia")
    built = len(table.state.match.view(None)["colonias"][1]["buildings"])
    expect(theirs.locator(".building:not(.ground-temple)")).to_have_count(built)
    expect(theirs.get_by_role("list", name="Theo's stock")).to_be_visible()

    button(actions(page), "Build").click()
    button(page, "Column.").click()
    expect(page.get_by_role("region", name="Your Colonia").locator(".site")).to_have_count(7)


def test_a_spectator_follows_the_turn_and_sees_no_hand_before_it_is_shown(stage):
    table, _ = set_scene(stage, "build")
    page = stage.sit(table, None)
    expect(page.get_by_role("region", name="Mara's Colonia")).to_be_visible()
    Remote(table, 0).make("no_build")
    expect(page.get_by_role("region", name="Theo's Colonia")).to_be_visible()
    expect(actions(page)).to_have_count(0)


def test_the_shared_screen_puts_a_scoring_away_when_the_turns_go_on(stage):
    table, _ = set_scene(stage, "upkeep")
    page = stage.window(LAPTOP)
    page.goto(f"{stage.guest_origin}/j/{table.id}?screen")
    expect(prompt(page)).to_be_visible()
    sheets = page.get_by_role("region", name="Score sheets")

    fast_forward(table, lambda match: match.view(None)["phase"] == "pick")
    expect(sheets).to_be_visible()
    fast_forward(table, lambda match: match.view(None)["phase"] == "turn")
    expect(sheets).to_have_count(0)


@pytest.mark.parametrize("scene", ["pick_and_pass", "place_envoy"])
def test_other_screens_fit_and_cover_no_site(stage, scene):
    table, tokens = set_scene(stage, scene)
    page = stage.sit(table, tokens[0], LAPTOP)
    for device in (LAPTOP, TABLET, LANDSCAPE):
        page.set_viewport_size(device["viewport"])
        page.evaluate(NEXT_FRAME)
        expect(sites(page).first).to_be_visible()
        assert (overflow(page), clipped(page), covered(sites(page))) == ([0, 0], [], []), device


def test_on_a_phone_the_four_seat_mosaic_closes_in_on_the_chosen_space(stage):
    table, [token] = stage.table(seed=4)
    fast_forward(table, lambda match: match.view(None)["step"] == "place_envoy")
    page = stage.sit(table, token)
    sites(page).last.tap()
    assert page.locator(".site.chosen .hit").bounding_box()["width"] >= 32
    assert covered(page.locator(".site.chosen")) == []


def test_letters_typed_in_a_dropdown_are_not_shortcuts(stage):
    table, tokens = set_scene(stage, "place_cranes")
    page = stage.sit(table, tokens[0], LAPTOP)
    page.get_by_label("Crane at the bottom right").press("b")
    expect(page.get_by_label("Crane at the bottom right")).to_have_value("blue")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_at_double_text_size_nothing_is_cut_off_and_a_move_can_be_made(stage):
    table, tokens = set_scene(stage, "build")
    page = stage.sit(table, tokens[0], forced_colors="active")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    for opener in ("Exchange", "Build"):
        button(actions(page), opener).tap()
        assert (overflow(page)[0], clipped(page)) == (0, []), opener
        page.keyboard.press("Escape")
    Thumb(page, table, 0).make("build", {"tile": "library", "site": "D3"})
    assert (overflow(page)[0], clipped(page)) == (0, [])


def test_keys_read_out_the_stock_the_round_and_the_forecast(stage):
    table, tokens = set_scene(stage, "build")
    page = stage.sit(table, tokens[0], LAPTOP)
    forecast = table.state.match.view(0)["colonias"][0]["forecast"]["points"]
    for key, words in (("h", "4 tribunes"), ("r", "Round 10 of 12"), ("f", f"{forecast} points")):
        page.keyboard.press(key)
        expect(page.locator(".toast")).to_contain_text(words)
    expect(page.locator("#announcer")).to_contain_text("A scoring now would give")
    assert any("4 tribunes" in line for line in heard(page))
