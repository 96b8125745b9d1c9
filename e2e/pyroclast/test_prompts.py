"""Every kind of prompt in Pyroclast can be answered on a phone, fits it and passes axe."""

import pytest
from playwright.sync_api import expect

from e2e.axe import Audit, violations
from e2e.fit import clipped, covered
from e2e.players import Remote, button, main, prompt, sites
from e2e.pyroclast.players import Keyboard, Thumb
from e2e.stage import LAPTOP, overflow
from e2e.wire import asking_steps, expect_the_prompt_to_return

NAMES = ["Mara", "Theo", "Ines", "Jo"]
SETUP = {"setup_settlement", "setup_link", "bonus_sloop"}
IN_ONE_TURN = {
    *("opening", "discards", "seven_raid", "action", "free_piece", "free_upgrade", "free_rescue"),
    *("take_goods", "embargo", "shepherd", "window", "reaction_raid", "upkeep"),
}
IN_WAR = {"volley", "melee", "capture", "keg_raid", "surprise"}
"""These are in test_war.py."""


class Tour:
    """Plays seat 0 on a phone, and looks at each kind of prompt the first time it comes."""

    def __init__(self, stage, table, token):
        self.table, self.page, self.seen = table, stage.sit(table, token), set()
        self.player = Thumb(self.page, table, 0)

    @property
    def step(self):
        return self.table.state.match.view(None)["step"]

    def look(self):
        page, decision = self.page, self.table.state.match.decision(0)
        if self.step not in self.seen:
            self.seen.add(self.step)
            expect(main(page)).to_have_attribute("data-decision", decision["id"])
            faults = overflow(page), clipped(page), covered(sites(page)), violations(page)
            assert faults == ([0, 0], [], [], []), self.step

    def make(self, verb, **args):
        self.look()
        self.player.make(verb, args)

    def settle(self, until=("opening", "action")):
        """Everyone follows the casual bot. A discard is many taps, so it is only looked at."""
        while self.step not in until:
            seat = self.table.state.match.waiting[0]
            if seat == 0:
                self.look()
            is_tapped = seat == 0 and self.step != "discards"
            player = self.player if is_tapped else Remote(self.table, seat)
            player.make(*player.advice())


def raid_on(table, seat, victim):
    raids = (each for each in table.state.match.legal(seat).choices if each.verb == "raid")
    choice = next(each for each in raids if each.args["victim"] == victim)
    return {"victim": victim, "cell": choice.fields[0].options[0]}


def attack_theo(table):
    mara = Remote(table, 0)
    mara.make("play_card", {"card": "king", "mode": "land_raid_3"})
    mara.make("raid", raid_on(table, 0, victim=1))


def pass_but(table, seat):
    for other in set(table.state.match.waiting) - {seat}:
        Remote(table, other).make("pass")


def test_every_step_that_asks_is_visited():
    asking = asking_steps("pyroclast")
    assert asking | {"opening", "action"} == SETUP | IN_ONE_TURN | IN_WAR | {"panic", "vote"}


def test_setting_up(stage):
    options = {"layout": "reference", "rivers": True}
    table, tokens = stage.table(names=NAMES[:2], seats=2, options=options)
    tour = Tour(stage, table, tokens[0])
    tour.settle()
    assert tour.seen == SETUP


@pytest.mark.rule("L14")
def test_a_jester_plays_every_kind_of_card_in_one_turn(stage):
    position = stage.position("fleet", phase="opening", next_rolls=[[3, 4]])
    position["founders"][0]["cards"] += ["jester", "princess"]
    table, tokens = stage.table(position, NAMES)
    tour = Tour(stage, table, tokens[0])

    tour.make("play_card", card="jester", mode="jest")
    tour.make("roll")
    tour.settle()
    for card, mode in [
        ("road_crew", "roads"),
        ("city_building", "upgrade"),
        ("sea_captain", "rescue"),
        ("market_day", "take"),
        ("embargo", "name"),
    ]:
        tour.make("play_card", card=card, mode=mode)
        tour.settle()
    tour.make("play_card", card="king", mode="land_raid_3")
    tour.make("raid", **raid_on(table, 0, victim=1))
    pass_but(table, 1)
    Remote(table, 1).make("react", {"card": "prince"})
    Remote(table, 1).make("raid", raid_on(table, 1, victim=0))
    pass_but(table, 0)
    tour.make("react", card="princess")
    tour.settle()
    tour.make("play_card", card="kaboom", mode="erupt")
    tour.make("steer", direction=1)
    tour.make("end_turn")
    tour.settle()

    assert tour.seen == IN_ONE_TURN


def test_a_short_bank_asks_about_panic(stage):
    position = stage.position("fleet", phase="opening")
    table, _ = stage.table(position, NAMES)
    tile = next(iter(table.state.match.view(0)["tiles"].values()))
    city = {"kind": "city", "site": "A2"}
    position |= {
        "founders": [{"pieces": [city]}, {"hand": {tile["kind"]: 30}}],
        "next_rolls": [[tile["number"] // 2, tile["number"] - tile["number"] // 2]],
        "lava": [],
        "hotspot": "0,0",
        "achievements": {},
    }
    table, tokens = stage.table(position, NAMES[:2], seats=2)
    tour = Tour(stage, table, tokens[0])
    tour.make("roll")
    expect(tour.page.locator(".choice-panel")).to_contain_text(
        f"You are owed 2 {tile['kind'].title()}"
    )
    tour.make("stay_calm")
    assert tour.seen == {"opening", "panic"}


@pytest.mark.rule("P130")
def test_a_reaction_window_returns_after_a_drop_a_reload_and_a_restart(stage):
    table, tokens = stage.table("fleet", NAMES)
    attack_theo(table)
    audit = Audit()
    expect_the_prompt_to_return(
        stage, table, tokens[1], 1, Thumb, lambda page: audit.check(page, "window")
    )
    assert audit.found == {}


@pytest.mark.rule("P10", "P85", "P131")
def test_out_of_turn_keys_set_an_order_take_an_offer_make_one_and_vote(stage):
    table, tokens = stage.table("fleet", NAMES)
    page = stage.sit(table, tokens[1], LAPTOP)
    mara, theo = Remote(table, 0), Keyboard(page, table, 1)

    theo.make("set_orders", {"orders": ["always_pass"]})
    mara.make("offer", {"to": "all", "give": {"gold": 1}, "get": {}})
    expect(prompt(page)).to_have_text("Mara offers 1 Gold for nothing")
    assert violations(page) == []
    theo.make("accept", {"seat": 0})
    theo.make("offer", {"to": 0, "give": {"gold": 1}, "get": {"ore": 1}})
    expect(page.get_by_role("region", name="Your offer")).to_be_visible()
    mara.make("propose", {"option": "target"})
    expect(prompt(page)).to_have_text("Do you agree to play to 16 points?")
    assert violations(page) == []
    theo.make("vote", {"agree": True})
    for seat in (2, 3):
        Remote(table, seat).make("vote", {"agree": True})
    attack_theo(table)
    assert 1 not in table.state.match.waiting


def test_six_seats_and_every_sheet_fit_a_phone_and_pass_axe(stage):
    table, [token] = stage.table("crowd", seats=6)
    page, audit = stage.sit(table, token, remembered={}), Audit()
    audit.check(page, "six seats", in_full=True)
    for opener in ("Build", "Cards", "Trade", "More"):
        button(page.locator(".shelf"), opener).tap()
        assert (overflow(page), clipped(page), violations(page)) == ([0, 0], [], []), opener
        page.keyboard.press("Escape")
    button(page.locator(".shelf"), "More").tap()
    button(page, "Courts").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Circumnavigator: Fern")
    for opener in ("Rules", "Board in words"):
        assert violations(page) == []
        page.keyboard.press("Escape")
        button(page, "Menu").tap()
        button(page, opener).tap()
        expect(page.get_by_role("dialog", name="Menu")).to_have_count(0)
    assert (violations(page), audit.found) == ([], {})


def test_the_page_explains_a_piece_that_is_tapped_and_prices_every_kind(stage):
    table, [token] = stage.table("fleet")
    page = stage.sit(table, token)
    page.locator(".distress .piece").click()
    expect(page.locator(".toast")).to_contain_text("in distress")
    button(page, "Menu").tap()
    button(page, "Rules and costs").tap()
    expect(page.locator(".price")).to_have_count(len(table.state.match.view(0)["kinds"]))
