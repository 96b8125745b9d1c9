"""Several people on one device: the lobby, and who the curtain calls."""

import re

import pytest
from playwright.sync_api import expect

from e2e.axe import Audit
from e2e.colony.players import Keyboard
from e2e.fit import clipped, covered
from e2e.forum.players import Thumb as ForumThumb
from e2e.players import button, main, prompt
from e2e.pyroclast.players import Thumb as PyroclastThumb
from e2e.sharing import (
    add_player,
    curtain,
    hand_to,
    hide_button,
    share,
    shared_screen,
    show_button,
)
from e2e.stage import (
    LAPTOP,
    SMALL_PHONES,
    fast_forward,
    heard,
    move,
    overflow,
    press_twice,
    until,
)
from skerry.host import seating
from tests.support.positions import OFFER, QUEEN, RAID, feud, last_point, seven, trading

NAMES = ["Mara", "Theo", "Ines"]


def expect_call(page, words):
    """Names are set between marks that keep their direction apart."""
    pattern = re.compile(r"^\W?" + words.replace(" ", r"\W? ") + "$")
    expect(curtain(page).get_by_role("heading")).to_have_text(pattern)


def names_at(table):
    return [seat.name for seat in table.state.record.seats]


def test_a_phone_adds_and_removes_players_and_loads_nothing_for_it_until_then(stage):
    table, tokens = stage.table(start=False)
    page, audit = stage.sit(table, tokens[0]), Audit()
    loaded = "performance.getEntriesByType('resource').map(({ name }) => name).join()"
    assert "/js/device/" not in page.evaluate(loaded)

    button(page, "Add a player on this device").tap()
    page.get_by_label("Player's name").fill(" mara ")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Someone here is already called mara.")
    audit.check(page, "adding")
    page.get_by_label("Player's name").fill("Theo")
    press_twice(button(page, "Add player"))
    expect(page.get_by_role("dialog")).to_have_count(0)
    add_player(page, "Ines")
    assert names_at(table) == [*NAMES, None]
    until(lambda: len(table.state.online) == 3)
    audit.check(page, "lobby")

    for name in ("Mara", "Ines"):
        page.get_by_role("button", name=re.compile(f"Remove .?{name}")).tap()
        until(lambda name=name: name not in names_at(table))
    expect(page.get_by_role("region", name="On this device")).to_have_count(0)
    table.start()
    for _ in range(2):
        expect(page.locator(".seat.you")).to_contain_text("Theo")
        expect(curtain(page).or_(hide_button(page))).to_have_count(0)
        page.reload()
    assert "/js/device/" not in page.evaluate(loaded)
    assert audit.found == {}


def test_a_player_whose_reply_was_lost_is_there_after_a_reload(stage):
    table, tokens = stage.table(start=False)
    page = stage.sit(table, tokens[0])

    def lose(route):
        table.lobby.join("Theo", route.request.post_data_json["request_id"])
        route.abort()

    page.route("**/join", lose)
    button(page, "Add a player on this device").tap()
    page.get_by_label("Player's name").fill("Theo")
    button(page, "Add player").tap()
    until(lambda: "Theo" in names_at(table), page)
    table.start()
    page.unroute("**/join")
    page.reload()
    expect(show_button(page, "Theo")).to_be_visible()


def test_a_second_tab_learns_of_a_new_player_and_has_a_curtain_of_its_own(stage):
    table, tokens = stage.table(trading(), start=False, seats=2)
    page = stage.sit(table, tokens[0])
    other = page.context.new_page()
    other.goto(page.url)
    expect(prompt(other)).to_be_visible()
    add_player(page, "Theo")
    expect(other.get_by_role("region", name="On this device")).to_contain_text("Theo")
    table.start()
    hand_to(page, "Mara")
    expect_call(other, "Mara is next")


def test_a_double_tap_ends_the_turn_and_leaves_the_curtain_down(stage):
    table, tokens = stage.table(trading(), NAMES[:2], seats=2)
    page = share(stage, table, tokens, SMALL_PHONES["375x553"])
    press_twice(show_button(page, "Mara"))
    assert table.state.moves == 1
    # So that it is the curtain's own button that the second tap lands on.
    page.evaluate(
        "document.styleSheets[0].insertRule('.curtain .next { position: fixed !important; inset: 0;"
        " max-width: none !important }', document.styleSheets[0].cssRules.length)"
    )
    press_twice(button(page, "End turn"))
    expect_call(page, "Theo is next")
    assert "Theo" in page.title()
    assert "Theo" in heard(page, "assertive")[-1]

    hand_to(page, "Theo")
    page.reload()
    expect_call(page, "Theo is next")
    table = stage.restart(table)
    until(lambda: len(table.state.online) == 2)


def test_discards_go_round_by_keyboard_and_the_turn_comes_back(stage):
    table, tokens = stage.table(seven(), NAMES, seats=3)
    page = share(stage, table, tokens, LAPTOP)
    mara, theo = Keyboard(page, table, 0), Keyboard(page, table, 1)
    mara.press(show_button(page, "Mara"))
    mara.make("roll")
    mara.make(*mara.advice())
    expect_call(page, "Theo is next")
    theo.press(show_button(page, "Theo"))
    theo.make(*theo.advice())
    expect_call(page, "Mara is next")


def test_an_offer_calls_each_who_has_not_answered_or_muted_it(stage):
    table, tokens = stage.table(trading(4), [*NAMES, "Bo"])
    page = share(stage, table, tokens, remembered={f"muted.{table.id}.3": [0]})
    hand_to(page, "Mara")
    move(table, 0, "offer", **OFFER)
    expect_call(page, "Theo has an offer to answer")
    for name, answer in [("Theo", "Accept"), ("Ines", "Decline")]:
        expect_call(page, f"{name} has an offer to answer")
        hand_to(page, name)
        button(page, answer).tap()
    expect_call(page, "Mara is next")
    until(lambda: len(table.state.match.view(None)["offer"]["answers"]) == 3)


@pytest.mark.parametrize("game", ["forum"])
def test_sealed_picks_go_round(stage):
    table, tokens = stage.table(None, NAMES[:2], seats=2)
    fast_forward(table, lambda match: match.legal(match.waiting[0]).offers("pick_tile"))
    page = share(stage, table, tokens)
    for seat, name in enumerate(NAMES[:2]):
        expect_call(page, f"{name} is next")
        hand_to(page, name)
        player = ForumThumb(page, table, seat)
        while seat in table.state.match.waiting and table.state.match.view(None)["turn"] is None:
            player.make(*player.advice())
    assert table.state.match.view(None)["turn"] is not None


@pytest.mark.rule("P130", "P131")
@pytest.mark.parametrize("game", ["pyroclast"])
def test_a_reaction_window_calls_everyone_alike_even_one_who_always_passes(stage):
    position = feud()
    position["founders"][1:] = [
        {**position["founders"][1], "cards": ["cornucopia"]},
        {"cards": ["king"]},
    ]
    table, tokens = stage.table(position, NAMES, seats=3)
    move(table, 1, "set_orders", orders=["always_pass"])
    page = share(stage, table, tokens)
    hand_to(page, "Mara")
    for verb, args in (QUEEN, RAID):
        move(table, 0, verb, **args)
    assert table.state.match.waiting == [2]
    expect_call(page, "Theo is next")
    expect(curtain(page)).to_contain_text(re.compile("Then .?Ines"))
    hand_to(page, "Theo")
    hide_button(page).tap()
    page.reload()
    expect_call(page, "Ines is next")
    hand_to(page, "Ines")
    PyroclastThumb(page, table, 2).make("pass")
    expect_call(page, "Mara is next")


def test_a_loss_behind_the_curtain_is_told_to_its_owner_also_after_a_reload(stage):
    position = {**trading(), "phase": "opening"}
    position["founders"][0]["cards"] = ["embargo"]
    table, tokens = stage.table(position, NAMES[:2], seats=2)
    page = share(stage, table, tokens)
    move(table, 0, "play_card", card="embargo")
    [choice] = table.state.match.decision(0)["choices"]
    move(table, 0, choice["verb"], **{choice["fields"][0]["name"]: "ore"})
    page.reload()
    expect(curtain(page)).to_be_visible()
    expect(page.locator(".notice")).to_have_count(0)
    hand_to(page, "Theo")
    expect(page.locator(".notice.loss")).to_contain_text("Ore")


def test_a_seat_that_moves_away_does_not_uncover_the_one_that_is_left(stage):
    table, tokens = stage.table(trading(), NAMES[:2], seats=2)
    page = share(stage, table, tokens)
    hand_to(page, "Theo")
    code, _token = table.seats.claim(1)
    table.reseat(lambda record: seating.approve(record, code))
    expect(page.locator(".notice")).to_contain_text("seat has moved to another device")
    show_button(page, "Mara").tap()
    expect(button(page, "End turn")).to_be_visible()
    expect(hide_button(page)).to_have_count(0)


def test_a_guest_whose_phone_has_died_moves_to_a_friends(stage):
    table, tokens = stage.table(trading(), NAMES[:2], seats=2)
    page = stage.sit(table, tokens[0])
    for name in ("Menu", "Add a player on this device", "I had a seat"):
        button(page, name).tap()
    page.get_by_role("dialog").get_by_role("button", name="Theo").tap()
    [claim] = until(lambda: table.state.record.claims)
    expect(page.locator(".notice")).to_contain_text(claim.code)
    page.reload()
    table.reseat(lambda record: seating.approve(record, claim.code))
    expect_call(page, "Mara is next")
    expect(page.locator(".notice")).to_contain_text("now plays on this device")
    hand_to(page, "Theo")


def test_the_shared_screen_seats_people_and_takes_them_to_the_rematch(stage):
    table, _tokens = stage.table(last_point(), (), start=False, seats=2)
    page = shared_screen(stage, table)
    for name in NAMES[:2]:
        add_player(page, name)
    table.start()
    hand_to(page, "Mara")
    move(table, 0, "build_city", corner="C4")
    expect(prompt(page)).to_have_text(re.compile("Mara.? wins!"))
    rematch = stage.host.rematch(table)
    page.wait_for_url(f"**/j/{rematch.id}?screen")
    for name in NAMES[:2]:
        expect(show_button(page, name)).to_be_visible()


def test_a_rematch_that_was_called_while_the_page_was_shut_is_found_for_all(stage):
    table, tokens = stage.table(last_point(), NAMES[:2], seats=2)
    move(table, 0, "build_city", corner="C4")
    rematch = stage.host.rematch(table)
    stored = {f"token.{table.id}": tokens[0], f"company.{table.id}": tokens[1:]}
    page = stage.sit(rematch, None, remembered=stored)
    for name in NAMES[:2]:
        expect(show_button(page, name)).to_be_visible()


def test_six_long_names_fit_small_phones_pass_axe_and_follow_a_change_of_language(stage):
    names = [f"{name}-Wolkenstein" for name in (*NAMES, "Bo", "Jo", "Cy")]
    table, tokens = stage.table("six", names, seats=6)
    page, audit = share(stage, table, tokens), Audit()
    audit.check(page, "curtain", in_full=True)
    for size, phone in SMALL_PHONES.items():
        page.set_viewport_size(phone["viewport"])
        controls = curtain(page).get_by_role("button")
        expect(curtain(page)).to_be_in_viewport(ratio=0.99)
        assert (overflow(page), covered(controls), clipped(page)) == ([0, 0], [], []), size
    page.set_viewport_size(SMALL_PHONES["375x553"]["viewport"])
    curtain(page).locator(".next").tap()
    audit.check(page, "hand")
    english = prompt(page).text_content()
    hide_button(page).tap()

    button(page, "Menu").tap()
    audit.check(page, "menu")
    page.locator(".btn.language").tap()
    page.locator("[data-language=de]").tap()
    page.get_by_role("region", name="Vorhang").locator(".next").tap()
    expect(main(page)).to_have_attribute("data-decision", re.compile("."))
    assert prompt(page).text_content() != english
    assert audit.found == {}
