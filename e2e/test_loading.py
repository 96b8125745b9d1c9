"""What a load asks of the host, and what happens when part of it is lost."""

import shutil
import threading

import pytest
from playwright.sync_api import expect

from e2e.players import button, main
from e2e.stage import NO_HINTS, PHONE, until
from skerry.engine.game import GAMES
from skerry.web import page as served
from skerry.web import static

NAMED = "[...document.querySelectorAll('link, script')].map((each) => each.href ?? each.src)"


class Doorway:
    """Notes each request that reaches the host, and can lose some. A route would void the cache."""

    def __init__(self, stage):
        self.paths, self.losses, self.how = [], {}, self.cut_short
        self.released = threading.Event()
        self._app, stage.service.server.app = stage.service.server.app, self

    def __call__(self, environ, respond):
        path = environ["PATH_INFO"]
        self.paths.append(path)
        for ending, times in list(self.losses.items()):
            if times and path.endswith(ending):
                self.losses[ending] -= 1
                return self.how(respond)
        return self._app(environ, respond)

    def cut_short(self, respond):
        respond("200 OK", [("Content-Length", "9")])
        return [b" "]

    def bad_gateway(self, respond):
        respond("502 Bad Gateway", [("Content-Type", "text/html")])
        return [b"<h1>Bad Gateway</h1>"]

    def stall(self, respond):
        self.released.wait()
        return self.cut_short(respond)


@pytest.fixture
def doorway(stage):
    doorway = Doorway(stage)
    yield doorway
    doorway.released.set()


@pytest.fixture
def upgrade(tmp_path, monkeypatch):
    """Serves a copy of the page. Calling this installs a newer one, which marks the window."""
    copy = shutil.copytree(static.FOLDER, tmp_path / "static")
    folder = static.Folder(copy)
    monkeypatch.setattr(served, "folder", lambda: folder)

    def install():
        with (copy / "js/lib/dom.js").open("a") as script:
            script.write("window.isNew = true;")
        folder.refresh()

    return install


def phone_for(stage, game="forum"):
    """A seat's phone and its table's address. Forum has sprites of its own."""
    table, [token] = stage.table(game=game)
    page = stage.window(PHONE, {**NO_HINTS, f"token.{table.id}": token})
    return page, f"{stage.guest_origin}/j/{table.id}"


def expect_a_whole_table(stage, page):
    expect(main(page)).to_have_attribute("data-game", "forum")
    assert page.evaluate("""['css/page.css', 'forum/style.css'].every((name) =>
      [...document.styleSheets].some((sheet) => {
        try { return sheet.href.endsWith(name) && sheet.cssRules.length; } catch {}
      }))""")
    # A loss is also reported to the console.
    stage.faults[:] = [each for each in stage.faults if not is_a_loss(each)]


def is_a_loss(fault):
    return "Failed to fetch" in fault or "did not arrive" in fault


@pytest.mark.parametrize("game", GAMES)
def test_a_first_load_is_named_in_the_document_and_a_reload_asks_for_little(stage, doorway, game):
    page, address = phone_for(stage, game)

    def load(go):
        doorway.paths.clear()
        go()
        expect(main(page)).to_have_attribute("data-game", game)
        until(lambda: any(path.endswith("/socket") for path in doorway.paths))
        return list(doorway.paths)

    first = load(lambda: page.goto(address))
    named = {each.removeprefix(stage.guest_origin) for each in page.evaluate(NAMED)}
    assert {path for path in first if path.endswith((".js", ".css", "sprites.svg"))} <= named

    again = load(page.reload)
    assert len(again) <= 8, again
    assert [path for path in again if path.endswith((".js", ".css", "sprites.svg"))] == []


@pytest.mark.parametrize(
    ("lost", "how"),
    [
        (["js/boot.js"], "cut_short"),
        (["js/main.js"], "cut_short"),
        (["js/lib/dom.js"], "bad_gateway"),
        (["games/forum/index.js"], "cut_short"),
        (["css/page.css"], "cut_short"),
        (["games/forum/style.css"] * 2, "bad_gateway"),  # The preload, and then the link.
        (["art/sprites.svg"], "cut_short"),
        (["games/forum/sprites.svg"], "bad_gateway"),
        (["/api/games"], "cut_short"),
        (["/api/games/forum/catalogue"], "bad_gateway"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else value,
)
def test_the_table_comes_by_itself_after_a_loss(stage, doorway, lost, how):
    page, address = phone_for(stage)
    doorway.losses, doorway.how = {lost[0]: len(lost)}, getattr(doorway, how)
    page.goto(address, wait_until="commit")
    expect_a_whole_table(stage, page)
    assert not any(doorway.losses.values())


def test_a_lost_first_snapshot_is_asked_for_again_but_a_refusal_is_shown(stage, doorway):
    page, address = phone_for(stage)
    doorway.losses = {f"/api/tables/{address.rpartition('/')[2]}": 1}
    page.goto(address, wait_until="commit")
    expect_a_whole_table(stage, page)
    assert not any(doorway.losses.values())

    page.goto(f"{stage.guest_origin}/j/NONE")
    expect(page.get_by_role("link", name="Go to the home page")).to_be_visible()
    assert doorway.paths.count("/api/tables/NONE") == 1


@pytest.mark.parametrize("stalled", ["js/lib/dom.js", "css/page.css"])
def test_a_file_that_never_comes_is_not_awaited_for_good(stage, doorway, stalled):
    page, address = phone_for(stage)
    doorway.losses, doorway.how = {stalled: 1}, doorway.stall
    page.clock.install()
    page.goto(address, wait_until="commit")
    until(lambda: not doorway.losses[stalled] and page.evaluate("!!window.boot"), page)
    page.clock.fast_forward(10_000)
    expect_a_whole_table(stage, page)


def test_after_a_few_tries_it_says_so_and_offers_a_button(stage, doorway):
    page, address = phone_for(stage)
    doorway.losses = {"js/lib/dom.js": 99}
    page.goto(address)
    expect(page.get_by_role("alert")).to_contain_text("Trying again")
    doorway.losses["/"] = 99  # Now the host is gone altogether, and a reload would show nothing.
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")

    doorway.losses = {}
    button(page, "Try again").tap()
    expect_a_whole_table(stage, page)


def test_a_file_that_is_always_lost_ends_the_reloading(stage, doorway):
    page, address = phone_for(stage)
    doorway.losses = {"css/page.css": 99}
    page.goto(address, wait_until="commit")
    until(lambda: sum("/j/" in path for path in doorway.paths) == 4, page)
    expect(button(page, "Try again")).to_be_visible()
    expect(main(page)).to_have_count(0)
    assert all(map(is_a_loss, stage.faults))
    stage.faults.clear()


def test_a_script_lost_on_the_way_from_the_home_screen_does_not_lose_the_seat(stage, doorway):
    doorway.losses = {"games/forum/index.js": 1}
    host = stage.host_window(PHONE)
    button(host, "Play Forum solo").tap()
    expect_a_whole_table(stage, host)
    expect(main(host)).to_have_attribute(
        "data-decision", stage.table_of(host).state.match.decision_id(0)
    )


def test_the_saved_matches_and_the_invitation_come_after_a_loss(stage, doorway):
    table, _ = stage.table(start=False)
    doorway.losses = {"/api/tables": 1, "/invitation": 1}
    host = stage.host_window()
    expect(host.get_by_role("heading", name=f"Colony {table.id}")).to_be_visible()
    host.goto(f"{stage.service.origin}/j/{table.id}")
    expect(host.locator(".link")).to_have_text(f"{stage.guest_origin}/j/{table.id}")
    assert not any(doorway.losses.values())


def test_a_panel_comes_when_it_is_wanted_despite_a_silent_host_or_a_loss(stage, doorway):
    table, _ = stage.table(start=False)
    host = stage.host_window()
    host.goto(f"{stage.service.origin}/j/{table.id}")
    opener = button(host, "Friends far away?")
    expect(opener).to_be_visible()
    assert not any(path.endswith("tunnel/panel.js") for path in doorway.paths)

    doorway.losses, doorway.how = {"lib/loading.js": 1, "tunnel/check.js": 1}, doorway.bad_gateway
    opener.click()
    expect(host.locator(".invitation .problem")).to_contain_text("cannot be reached")
    with host.expect_event("load"):
        opener.click()
    opener.click()
    expect(host.get_by_label("2. Paste")).to_be_visible()
    stage.faults[:] = [each for each in stage.faults if not is_a_loss(each)]


def test_a_browser_that_lacks_what_the_layout_needs_is_told_so(stage):
    page, address = phone_for(stage)
    page.add_init_script("CSS.supports = () => false")
    page.goto(address)
    expect(page.get_by_role("alert")).to_contain_text("too old")
    expect(main(page)).to_have_count(0)


@pytest.mark.parametrize("script", ["js/main.js", "js/table/open.js"])
def test_a_browser_that_cannot_parse_a_script_is_told_so(stage, script):
    page, address = phone_for(stage)
    page.route(
        f"**/{script}", lambda route: route.fulfill(body="a |> b", content_type="text/javascript")
    )
    page.goto(address, wait_until="commit")
    expect(page.get_by_role("alert")).to_contain_text("too old")
    page.close()  # Or the page's second try could report the same fault later.
    stage.faults[:] = [each for each in stage.faults if "Unexpected token" not in each]


def test_a_home_screen_left_open_across_an_upgrade_opens_the_new_table(stage, upgrade):
    host = stage.host_window(PHONE)
    expect(button(host, "Play solo")).to_be_visible()
    upgrade()
    button(host, "Play solo").tap()
    expect(main(host)).to_have_attribute("data-game", "colony")
    assert host.evaluate("window.isNew")


def test_a_table_reloads_after_a_restart_only_if_the_page_has_changed(stage, upgrade):
    table, [token] = stage.table()
    page = stage.sit(table, token)
    page.evaluate("window.isOld = true")
    with page.expect_response(lambda reply: reply.request.method == "HEAD") as asked:
        stage.restart(table)
    assert (asked.value.status, page.evaluate("window.isOld")) == (200, True)

    with page.expect_event("load"):
        stage.restart(table, meanwhile=upgrade)
    expect(main(page)).to_have_attribute("data-decision", table.state.match.decision_id(0))
    assert page.evaluate("[window.isOld, window.isNew]") == [None, True]


def test_small_pictures_become_bitmaps_once_the_table_is_drawn(stage):
    table, [token] = stage.table("trade")
    page = stage.sit(table, token)
    good = page.get_by_role("list", name="Your hand").locator("img").first
    until(lambda: good.evaluate("(image) => image.naturalWidth") == 156, page)
