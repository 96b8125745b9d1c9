"""On the smallest phones, hints showing, war's panels fit and leave the chart legible."""

import pytest
from playwright.sync_api import expect

from e2e.fit import covered, overlaps
from e2e.players import Remote, button, sites
from e2e.pyroclast.players import Thumb
from e2e.pyroclast.war import CASTLE, FLAGSHIP, FRIGATE, KEEP, SCHOONER, SLOOP, War, volley
from e2e.stage import SMALL_PHONES, overflow, settle
from tests.support.effort import LONG

LEAST_BOARD, LEAST_MARKER, LEAST_BADGE = 165, 10, 18
"""In pixels."""
SIZES = SMALL_PHONES if LONG else ["375x553", "740x340"]


def least_width(things):
    return min(things.evaluate_all("all => all.map((each) => each.getBoundingClientRect().width)"))


def expect_to_fit(page, panel):
    expect(page.locator(panel)).to_be_visible()
    settle(page)
    hidden = page.locator(".dock").evaluate("dock => dock.scrollHeight - dock.clientHeight")
    assert (overflow(page), hidden) == ([0, 0], 0), panel
    assert page.locator(".board").bounding_box()["height"] >= LEAST_BOARD, panel


@pytest.mark.parametrize("size", SIZES)
def test_piracy_a_keg_a_fight_and_upkeep_fit(stage, size):
    war = War(stage, Thumb, SMALL_PHONES[size], remembered={})
    page, mara = war.page, Remote(war.table, 0)
    page.locator("[data-sheet=more]").tap()
    button(page, "Turn pirate").tap()
    expect_to_fit(page, ".choice-panel .outcome")
    war.put_down()

    mara.make("play_card", {"card": "knight", "mode": "plant"})
    expect_to_fit(page, ".picker")
    assert least_width(page.locator(".site .spot")) >= LEAST_MARKER
    mara.make("cancel")

    button(page, "Fire").tap()
    page.locator(f".site[data-site='{FLAGSHIP}']").tap()
    expect_to_fit(page, ".picker")
    expect(page.locator(".clock")).to_be_in_viewport(ratio=0.99)
    assert covered(sites(page)) == []
    assert least_width(page.locator(".odds")) >= LEAST_BADGE
    war.put_down()

    mara.make("open_fire", {"piece": FLAGSHIP, "target": SCHOONER})
    war.nobody_reacts()
    war.dice(1, 6, 1, 1, 6)
    mara.make(*volley(FLAGSHIP, SCHOONER, ore=1))
    mara.make("hold_fire")
    war.theo.make(*volley(CASTLE, FLAGSHIP, ore=2))
    war.ines.make(*volley(FRIGATE, FLAGSHIP, ore=1))
    war.ines.make("hold_fire")
    expect_to_fit(page, ".fight select")
    mara.make(*volley(FLAGSHIP, SCHOONER, ore=1))
    expect_to_fit(page, "[data-verb=capture]")
    mara.make("raze")
    mara.make("end_turn")
    expect_to_fit(page, ".upkeep")


def expect_trade_beside_the_board(page):
    settle(page)
    expect(button(page, "Post offer")).to_be_in_viewport(ratio=0.99)
    assert overflow(page) == [0, 0]
    assert overlaps(page.locator(".board, .sheet")) == 0
    assert page.locator(".board").bounding_box()["height"] >= LEAST_BOARD


def expect_to_be_shown(page, piece):
    """The ring is round the piece, and both are on the part of the chart that is in view."""
    ring = page.locator(".shown-site")
    expect(ring).to_be_in_viewport(ratio=0.9)
    assert overlaps(ring.or_(page.locator(f"[data-piece='{piece}']"))) == 1


@pytest.mark.rule("P86")
@pytest.mark.parametrize("size", SIZES)
def test_trade_and_a_pact_leave_the_chart_to_show_their_pieces(stage, size):
    war = War(stage, Thumb, SMALL_PHONES[size], remembered={})
    page = war.page
    button(page, "Trade").tap()
    expect_trade_beside_the_board(page)

    button(page, "Pact").tap()
    for side, items in {
        "give": [f"piece:{SLOOP}", "cannonball", "card:jester"],
        "get": [f"piece:{FRIGATE}", "leader:king"],
    }.items():
        listed = {each["id"]: each["label"] for each in war.offered(side)}
        for item in items:
            page.locator(f"[data-pact={side}] select").select_option(label=listed[item])
            page.locator(f"[data-pact={side}] .add").tap()
    expect_trade_beside_the_board(page)
    page.locator("[data-pact=give] button.pact-item").tap()
    expect_to_be_shown(page, SLOOP)
    button(page, "Close").tap()

    war.ines.make("offer", {"to": 0, "give": {f"piece:{FRIGATE}": 1}, "get": {f"piece:{KEEP}": 1}})
    expect_to_fit(page, ".offer")
    for name, piece in [("the Keep on Timber 9", KEEP), ("the Frigate off Fleece 6", FRIGATE)]:
        button(page, name).tap()
        settle(page)
        expect_to_be_shown(page, piece)
