"""Cannons, kegs, piracy and pacts, from the `war` position: on a phone, and by keyboard."""

import pytest
from playwright.sync_api import expect

from e2e.axe import Audit, violations
from e2e.fit import covered, overlaps
from e2e.players import Remote, button, main, prompt, sites
from e2e.pyroclast.players import Keyboard, Thumb
from e2e.pyroclast.war import (
    CAPITAL,
    CASTLE,
    CITY,
    FLAGSHIP,
    FRIGATE,
    KEEP,
    NAMES,
    ROAD,
    SCHOONER,
    SLOOP,
    VILLAGE,
    War,
    volley,
)
from e2e.stage import heard
from e2e.wire import wired
from tests.engine.scripted import Scripted

by_each = pytest.mark.parametrize("kind", [Thumb, Keyboard])


@by_each
@pytest.mark.rule("P94", "P95", "P96", "P97", "P98", "P99")
def test_a_melee_of_three_and_a_capture(stage, kind):
    war = War(stage, kind)
    page, mara = war.page, war.mara
    mara.press(button(page, "Fire"))
    war.point_at(FLAGSHIP)
    war.point_at(SCHOONER)
    expect(page.locator(".preview")).to_contain_text("zone one, hit on 5 or more (33%)")
    expect(page.locator(".zone-1")).to_have_count(3)
    war.look("aiming")
    assert covered(sites(war.page)) == []
    expect(page.locator(".odds")).to_have_count(5)  # The three roads have none until chosen.
    assert overlaps(page.locator(".odds")) == 0
    war.put_down()

    mara.make("open_fire", {"piece": FLAGSHIP, "target": SCHOONER})
    war.nobody_reacts()
    war.dice(1, 2, 3, 6, 1, 2, 5)
    mara.make("exchange", {"rate": "X2", "give": "gold", "get": "ore"})
    mara.make(*volley(FLAGSHIP, SCHOONER, cannonball=2))
    mara.make(*volley(FLAGSHIP, SCHOONER, ore=1))
    war.theo.make(*volley(CASTLE, FLAGSHIP, ore=2))
    war.ines.make(*volley(FRIGATE, FLAGSHIP, cannonball=1))
    war.ines.make("hold_fire")  # Her Keep could now fire at the Castle.
    expect(prompt(page)).to_have_text("Melee round 1: fire or hold")
    expect(page.locator(".volleys li")).to_contain_text(["No hit", "now a Frigate", "No hit"])
    war.look("melee")

    mara.make(*volley(FLAGSHIP, SCHOONER, ore=1))
    expect(prompt(page)).to_have_text("Capture Theo's Schooner in the Ore harbour?")
    war.look("capture")
    mara.make("capture", {"goods": {"grain": 1}})
    assert (war.piece(SCHOONER).seat, war.piece(FLAGSHIP).kind) == (0, "frigate")
    news = " ".join(heard(page))
    assert "needing 6, and rolled 6 and 1. 1 hit: it is now a Frigate." in news
    assert "Capture Theo's Schooner in the Ore harbour?" in heard(page, "assertive")
    assert "The fight is over: its target has fallen." in news


@pytest.mark.rule("P95", "P151")
def test_a_defender_returns_to_the_fight_and_holds_fire_with_one_choice(stage):
    table, tokens = stage.table("war", NAMES, seats=3)
    mara, ines = Remote(table, 0), Remote(table, 2)
    page, wire = wired(stage, table, tokens[1])
    mara.make("open_fire", {"piece": FLAGSHIP, "target": CASTLE})
    expect(prompt(page)).to_contain_text("Mara's Flagship opens fire on your Castle")
    expect(button(page, "Zoom out")).to_be_enabled()
    Thumb(page, table, 1).make("pass")
    ines.make("pass")
    table.state.match.chance = Scripted(1)
    mara.make(*volley(FLAGSHIP, CASTLE, ore=1))
    mara.make("hold_fire")

    decision = table.state.match.decision(1)
    for upset in (wire.cut, page.reload, lambda: stage.restart(table)):
        wire.after(upset)
        expect(main(page)).to_have_attribute("data-decision", decision["id"])
        expect(page.locator(".volleys li")).to_contain_text(["needing 6, and rolled 1"])
    audit = Audit()
    audit.check(page, "defending")
    assert audit.found == {}

    table = stage.host.table(table.id)
    Thumb(page, table, 1).make("stand_down")
    Remote(table, 2).make("hold_fire")
    table.state.match.chance = Scripted(1)
    Remote(table, 0).make(*volley(FLAGSHIP, CASTLE, ore=1))
    expect(prompt(page)).to_have_text("Waiting for Ines to fire or hold")
    expect(page.locator(".fight h2")).to_contain_text("Round 2")


@by_each
@pytest.mark.rule("P102", "P104", "P105", "ST5")
def test_each_keg_shows_its_cost_before_it_is_planted(stage, kind):
    war = War(stage, kind)
    page, mara = war.page, war.mara
    war.mara.make("play_card", {"card": "jester", "mode": "jest"})
    mara.make("play_card", {"card": "powder_keg", "mode": "keg"})
    mara.make("play_card", {"card": "knight", "mode": "plant"})
    war.point_at("E12")
    expect(page.locator(".outcome")).to_contain_text("Theo loses 2 roads and 1 Village")
    expect(page.locator(".at-stake")).to_have_count(3)
    for keg in 1, 0:
        mara.press(page.locator(".alternatives [data-verb=plant]").nth(keg))
        expect(page.locator(".site.chosen")).to_have_attribute("data-site", "E12")
    war.look("standard keg")
    mara.make("plant", {"keg": "standard_keg", "site": "E12"})
    war.dice(6)
    war.nobody_reacts()
    assert war.piece(VILLAGE) is None
    war.theo.make("raid", {"victim": None, "cell": "-2,0"})

    mara.make("play_card", {"card": "knight", "mode": "plant"})
    war.point_at("G8")
    expect(page.locator(".outcome")).to_contain_text("1 City (down to a Village)")
    war.look("ultra keg")
    mara.make("plant", {"keg": "ultra_keg", "site": "G8"})
    war.dice(2, 0)
    war.nobody_reacts()
    expect(page.locator("[data-lava]")).to_have_count(1)
    expect(page.locator(".notice")).to_contain_text("You gave 4 Fish")
    mara.press(button(page, "Dismiss notice"))
    expect(page.locator(".notice")).to_contain_text("a new hotspot opened")


@by_each
@pytest.mark.rule("P112", "P116", "P117")
def test_a_conversion_is_previewed_and_the_new_pirate_boards(stage, kind):
    war = War(stage, kind)
    page, mara = war.page, war.mara
    mara.press(page.locator("[data-sheet=more]"))
    mara.press(button(page, "Turn pirate"))
    expect(page.locator(".outcome")).to_contain_text("1 Capital, 1 Keep, 4 roads and 1 Village")
    expect(page.locator(".outcome")).to_contain_text("You gain Largest Navy.")
    expect(page.locator(".at-stake")).to_have_count(7)
    war.look("conversion")
    war.put_down()

    mara.make("turn_pirate", {"card": "pirate_captain", "flagship": CAPITAL, "also": [CITY]})
    assert {piece.site[0] for piece in war.match.state.board.of(0)} == {"S"}
    war.look("surprise")
    mara.make("play_card", {"card": "pirate_captain", "mode": "board"})
    war.look("boarding")
    mara.make("board", {"piece": FLAGSHIP, "target": FRIGATE})
    war.nobody_reacts()
    assert war.piece(FRIGATE).seat == 0
    expect(page.locator('.seat[data-seat="0"]')).to_contain_text("Pirate")


@by_each
@pytest.mark.rule("P86", "P87", "P151")
def test_pieces_cards_and_munitions_are_traded(stage, kind):
    war = War(stage, kind)
    page, mara = war.page, war.mara
    give = {"ore": 1, "card:jester": 1, "cannonball": 1, f"piece:{SLOOP}": 1}
    mara.make("offer", {"to": 1, "give": give, "get": {f"piece:{ROAD}": 1}})
    expect(page.locator(".offer")).to_contain_text("1 Court Jester card")
    war.theo.make("accept", {"seat": 0})
    assert (war.piece(SLOOP).seat, war.piece(ROAD).seat) == (1, 0)

    war.ines.make("offer", {"to": 0, "give": {f"piece:{FRIGATE}": 1}, "get": {f"piece:{KEEP}": 1}})
    expect(page.locator(".offer")).to_contain_text("You get the Frigate off Fleece 6")
    war.look("offer")
    mara.make("accept", {"seat": 2})
    assert (war.piece(FRIGATE).seat, war.piece(KEEP).seat) == (0, 2)

    mara.press(button(page, "Trade"))
    mara.press(button(page, "Pact"))
    expect(page.locator(".pacts")).to_be_in_viewport(ratio=0.99)
    war.look("pacts")


@pytest.mark.rule("P109", "P129")
def test_a_kegs_victim_sees_what_it_threatens_and_then_moves_the_cat(stage):
    table, tokens = stage.table("war", NAMES, seats=3)
    page, mara = stage.sit(table, tokens[1]), Remote(table, 0)
    mara.make("play_card", {"card": "knight", "mode": "plant"})
    mara.make("plant", {"keg": "ultra_keg", "site": "E13"})
    expect(page.locator(".choice-panel")).to_contain_text("You lose 1 City (down to a Village)")
    assert violations(page) == []
    table.state.match.chance = Scripted(6)
    Remote(table, 2).make("pass")
    Thumb(page, table, 1).make("pass")
    expect(prompt(page)).to_have_text("Move the cat, in answer to the blast")
    assert violations(page) == []
    Thumb(page, table, 1).make("raid", {"victim": None, "cell": "-2,0"})
