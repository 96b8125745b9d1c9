"""The static page."""

import gzip
import re

import pytest

from skerry.web import page

GZIP = {"Accept-Encoding": "gzip"}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A page of one script, with files beside it and around it that are not to be served."""
    static = tmp_path / "static"
    static.mkdir()
    for path in (static / "main.js", static / "notes.txt", tmp_path / "outside.js"):
        path.write_text("one")
    monkeypatch.setattr(page, "STATIC", static)
    page._files.cache_clear()
    yield static
    page._files.cache_clear()


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("index.html", "text/html"),
        ("js/main.js", "text/javascript"),
        ("css/base.css", "text/css"),
        ("art/logo.svg", "image/svg+xml"),
    ],
)
def test_a_file_has_its_type_and_is_zipped_only_on_request(api, name, kind):
    path, content = f"/static/{name}", (page.STATIC / name).read_bytes()
    zipped = api.get(path, headers=GZIP)
    assert (zipped.headers["Content-Encoding"], gzip.decompress(zipped.body)) == ("gzip", content)
    assert (zipped.headers.get_content_type(), zipped.headers["Vary"]) == (kind, "Accept-Encoding")
    for accepted in ("identity", "gzip;q=0"):
        plain = api.get(path, headers={"Accept-Encoding": accepted})
        assert (plain.headers["Content-Encoding"], plain.body) == (None, content)
        assert plain.headers["ETag"] != zipped.headers["ETag"]


def test_every_file_that_ships_can_be_served():
    shipped = {path for path in page.STATIC.rglob("[!.]*") if path.is_file()}
    assert shipped == set(page._files().values())


def test_a_file_is_sent_again_only_once_it_has_changed(api, folder):
    first = api.get("/static/main.js", headers=GZIP)
    assert first.headers["Cache-Control"] == "no-cache"
    known = GZIP | {"If-None-Match": first.headers["ETag"]}
    again = api.get("/static/main.js", headers=known)
    assert (again.status, again.body) == (304, b"")
    (folder / "main.js").write_text("two")
    assert gzip.decompress(api.get("/static/main.js", headers=known).body) == b"two"


def test_a_style_sheet_comes_with_its_imports_and_changes_with_them(api, folder):
    (folder / "more").mkdir()
    (folder / "all.css").write_text('@import "more/some.css";\nc {}')
    (folder / "more/some.css").write_text('@import "../first.css";\nb {}')
    (folder / "first.css").write_text("a {}")
    first = api.get("/static/all.css")
    assert first.body == b"a {}\nb {}\nc {}"
    (folder / "first.css").write_text("i {}")
    known = {"If-None-Match": first.headers["ETag"]}
    assert api.get("/static/all.css", headers=known).body == b"i {}\nb {}\nc {}"


def test_each_linked_sheet_is_whole_and_finds_its_pictures(api):
    sheets = [page.STATIC / "css/page.css", *page.STATIC.glob("games/*/style.css")]
    for sheet in sheets:
        text = api.get(f"/static/{sheet.relative_to(page.STATIC).as_posix()}").body.decode()
        assert "@import" not in text
        assert all((sheet.parent / name).exists() for name in re.findall(r'url\("(.*?)"', text))


def test_nothing_but_the_page_is_served(api, folder):
    assert api.get("/static/main.js").body == b"one"
    for name in ("../outside.js", "%2e%2e%2foutside.js", "..%5coutside.js", "notes.txt", "%00.js"):
        api.get(f"/static/{name}").refusal(404, "not_found")
