"""Seeing the map in the lobby, and the host's ways to change it."""

import pytest
from playwright.sync_api import expect

from e2e.axe import violations
from e2e.players import button
from e2e.stage import SMALL_PHONES, heard, overflow, press_twice, until

SMALL = SMALL_PHONES["375x553"]


def map_of(table):
    return table.state.snapshot(None)["map"]


def hosting(stage, table):
    host = stage.window(SMALL, {"host-key": stage.host.key})
    host.goto(f"{stage.guest_origin}/j/{table.id}")
    return host


def unlike(things, sites):
    """The first site, and the first that differs from it."""
    one = sites[0]
    return one, next(each for each in sites if things[each["id"]] != things[one["id"]])


def sites_of(table, part):
    return next(each["sites"] for each in map_of(table)["parts"] if each["id"] == part)


@pytest.mark.parametrize("game", ["colony", "pyroclast", "reunion"])
def test_a_guest_sees_the_map_and_can_still_reach_join(stage):
    table, _ = stage.table(start=False)
    shown, guest = map_of(table), stage.sit(table, None, SMALL)
    numbers = [str(tile["number"]) for tile in shown["tiles"].values() if tile["number"]]
    assert sorted(guest.locator(".map-card .token").all_text_contents()) == sorted(numbers)
    expect(guest.get_by_text(shown["fairness"]["text"])).to_be_visible()
    expect(button(guest, "Join")).to_be_in_viewport(ratio=1)
    assert overflow(guest)[0] == 0

    button(guest, "View map").tap()
    guest.get_by_text("The map in words").tap()
    for part in shown["parts"]:
        expect(guest.get_by_role("dialog")).to_contain_text(part["sites"][-1]["label"])
    expect(button(guest, "Swap")).to_have_count(0)
    table.start()
    expect(guest.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("game", ["colony", "pyroclast"])
def test_the_host_swaps_by_touch_and_from_the_list_and_a_double_press_counts_once(stage):
    table, _ = stage.table(start=False)
    host, before = hosting(stage, table), map_of(table)
    button(host, "Edit map").tap()
    kinds = {tile: each["kind"] for tile, each in before["tiles"].items()}
    one, other = unlike(kinds, sites_of(table, "tiles"))
    host.locator(f"[data-site='{one['id']}']").tap()
    assert violations(host) == []
    press_twice(host.locator(f"[data-site='{other['id']}']"))
    expect(host.locator(".map-code")).not_to_have_text(before["code"])
    said = f"Swapped {one['label']} with {other['label']}. {map_of(table)['fairness']['text']}"
    until(lambda: heard(host) == [said])

    code = map_of(table)["code"]
    host.get_by_role("radio", name="Harbours").check()
    pier, quay = unlike(before["harbours"], sites_of(table, "harbours"))
    host.get_by_label("First of the two").select_option(label=pier["label"])
    host.get_by_label("Second of the two").select_option(label=quay["label"])
    press_twice(button(host, "Swap"), "key", gap=600)
    expect(host.locator(".map-code")).not_to_have_text(code)

    table.start()
    view = table.state.match.view(None)
    assert view["tiles"][one["id"]]["kind"] == kinds[other["id"]]
    assert view["harbours"][pier["id"]] == before["harbours"][quay["id"]]


def test_a_code_brings_a_map_back_after_another_was_dealt(stage):
    table, _ = stage.table(start=False, seed=7)  # Not the seed that the next deal gets.
    host, first = hosting(stage, table), map_of(table)["code"]
    deals = []
    host.on("request", lambda request: request.url.endswith("/deal") and deals.append(request))
    press_twice(button(host, "Deal again"))
    until(lambda: map_of(table)["code"] != first)
    assert violations(host) == []
    assert len(deals) == 1

    button(host, "Edit map").tap()
    expect(host.locator(".map-code")).to_have_text(second := map_of(table)["code"])
    button(host.get_by_role("dialog"), "Copy").tap()
    assert host.evaluate("getSelection().toString()").strip() == second
    host.get_by_label("Another map's code").fill(first[:-2])
    button(host, "Use code").tap()
    expect(host.locator("form .problem")).to_be_in_viewport()
    assert map_of(table)["code"] == second
    host.get_by_label("Another map's code").fill(f" {first.lower()} ")
    button(host, "Use code").tap()
    expect(host.locator(".map-code")).to_have_text(first)
    expect(host.locator(".problem")).to_have_count(0)
