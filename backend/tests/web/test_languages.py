"""Each request and socket is answered in its own language."""

import re
from contextlib import ExitStack
from random import Random

import pytest

from tests.conformance.languages import untranslated
from tests.promises.stored import FOLDERS, expected, facts, read
from tests.support.api import HUMAN, NAMES
from tests.support.player import any_move
from tests.support.servers import LocalServer

GERMAN = {"Accept-Language": "de-AT,en;q=0.8"}


def in_german(table, seat, route=""):
    return table.api.get(table.path + route, table.tokens.get(seat), GERMAN).expect()


def play(table, rng):
    seat = table.snapshot()["waiting"][0]
    return table.act(seat, *any_move(table.snapshot(seat)["decision"], rng))


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("de", "de"),
        ("zu, de-CH;q=0.9, en;q=0.5", "de"),
        ("en;q=0.1, DE", "de"),
        ("de;q=0", "en"),
        ("zu", "en"),
        (";;,q=,{de}", "en"),
    ],
)
def test_an_error_is_in_the_language_of_the_header(api, header, language):
    reply = api.get("/api/tables/NONE", headers={"Accept-Language": header})
    start = {"en": "There is no table", "de": "Es gibt keinen Tisch"}[language]
    assert reply.refusal(404, "unknown_table").startswith(start)
    assert reply.headers["Content-Language"] == language


@pytest.mark.parametrize(
    ("language", "typed", "word"),
    [
        ("de", " du ", "Du"),
        ("de", "you", "You"),
        ("es", "TÚ", "Tú"),
        ("fr", "toi", "Toi"),
        ("fr", "tu", "Tu"),
    ],
)
def test_no_guest_is_called_by_their_word_for_the_reader(api, language, typed, word):
    table = api.lobby()
    reply = api.post(f"{table.path}/join", {"name": typed}, headers={"Accept-Language": language})
    assert word in reply.refusal(422, "illegal")
    assert table.snapshot()["seats"][0]["name"] is None


def test_one_seat_and_its_spectators_follow_in_two_languages_with_one_version(api):
    table, rng = api.playing(seed=1), Random(1)
    wishes = [(seat, each) for seat in (0, None) for each in ("de", "en")]
    with ExitStack() as stack:
        sockets = [
            stack.enter_context(table.watch(seat, {"language": each})) for seat, each in wishes
        ]
        for socket in sockets:
            socket.receive()
        for _ in range(3):
            play(table, rng)
        for (seat, language), socket in zip(wishes, sockets, strict=True):
            english, german = table.snapshot(seat), in_german(table, seat)
            assert english["version"] == german["version"]
            assert english["log"] != german["log"]
            assert facts(english["log"]) == facts(german["log"])
            pushed = socket.receive_through(english["version"])[-1]
            assert pushed == {"de": german, "en": english}[language]


@pytest.mark.parametrize("language", ["zu", "", None, 5, ["de"], {"de": 1}])
def test_a_socket_with_an_unknown_or_malformed_language_gets_english(api, language):
    table = api.playing()
    with table.watch(None, {"language": language}) as socket:
        assert socket.receive() == table.snapshot()


def test_a_socket_is_told_in_its_own_language_why_it_is_closed(api):
    table = api.playing()
    with table.watch(0, {"language": "de"}) as socket:
        socket.receive()
        table.host("DELETE").expect()
        assert socket.receive()["error"]["message"] == "Der Gastgeber hat diesen Tisch gelöscht."


def test_a_restart_keeps_the_version_whatever_the_language(tmp_path):
    with LocalServer(tmp_path) as server:
        table = server.api.playing(seed=1)
        in_german(table, 0)
        table.request(1, "chat", text="Hi").expect()
        before = table.snapshot(0)
    with LocalServer(tmp_path) as server:
        table.api = server.api
        assert table.snapshot(0) == before
        assert in_german(table, 0)["version"] == before["version"]


def test_a_phrase_is_read_in_each_language(api):
    table = api.playing()
    assert {"id": "thanks", "text": "Danke!"} in api.get("/api/phrases", headers=GERMAN).expect()[
        "phrases"
    ]
    said = {"n": 1, "seat": 0, "name": "Ann", "phrase": "thanks"}
    assert table.request(0, "chat", phrase="thanks").expect()["chat"] == [
        {**said, "text": "Thanks!"}
    ]
    assert in_german(table, 1)["chat"] == [{**said, "text": "Danke!"}]
    for words in ({}, {"phrase": "rude"}, {"phrase": "thanks", "text": "Hi"}):
        table.request(0, "chat", **words).refusal(400, "malformed")


@pytest.mark.parametrize("name", ["{name}", "{@1} [a]|acc=b", "%(count)s {"])
def test_names_and_chat_stay_text(api, name):
    table = api.lobby([HUMAN, HUMAN], seed=1)
    table.join(name), table.join("Ben"), table.start()
    table.request(0, "chat", text="Thanks!").expect()
    table.request(0, "chat", text=name).expect()
    rng = Random(1)
    while table.snapshot()["waiting"] != [0] or not table.snapshot(1)["log"][2:]:
        play(table, rng)
    play(table, rng)
    german = in_german(table, 1)
    assert german["log"][-1]["text"].startswith(f"{name} ")
    assert name in german["headline"]
    assert [message["text"] for message in german["chat"]] == ["Thanks!", name]


def test_matches_saved_in_the_first_format_translate(tmp_path, pseudo):
    (tmp_path / "skerry.db").write_bytes(read(FOLDERS[0], "skerry.db"))
    with LocalServer(tmp_path) as server:
        for entry in expected(FOLDERS[0])["tables"]:
            path, token = f"/api/tables/{entry['id']}", entry["tokens"]["0"]
            snapshot, log = (
                server.api.get(path + end, token, {"Accept-Language": pseudo}).expect()
                for end in ("", "/log")
            )
            worded = [log, snapshot["log"], snapshot["decision"], snapshot["undo"]]
            assert list(untranslated(worded, NAMES)) == []
            assert bool(log["log"]) == (snapshot["status"] != "lobby")


def test_the_list_of_games_is_translated(api, pseudo):
    games = api.get("/api/games", headers={"Accept-Language": pseudo}).expect()["games"]
    options = [option for game in games for option in game["options"]]
    roles = [role for game in games for each in game["roles"].values() for role in each if role]
    texts = [*(game["blurb"] for game in games), *(each["help"] for each in options)]
    assert list(untranslated([options, texts, [role["name"] for role in roles]])) == []


def test_languages_are_named_in_themselves(api):
    assert api.get("/api/languages").expect()["languages"][:2] == [
        {"id": "en", "name": "English", "model_translated": False},
        {"id": "de", "name": "Deutsch", "model_translated": True},
    ]


def test_the_document_takes_the_switchs_choice_and_names_only_that_catalogue(api):
    german = api.get("/", headers=GERMAN).body.decode()
    english = api.get("/", headers={**GERMAN, "Cookie": "skerry_language=en"}).body.decode()
    assert '<html lang="de">' in german
    assert re.findall(r"languages/(\w+)", german) == ["de"]
    assert '<html lang="en">' in english
    assert "languages/" not in english


@pytest.mark.parametrize("game", ["colony", "pyroclast"])
def test_the_noun_of_a_routes_length_agrees_with_it(api, game):
    stats = in_german(api.playing(game=game), 0)["standings"][0]["stats"]
    route = next(stat for stat in stats if stat["id"] == "route")
    assert (route["count"], route["noun"]) == (0, "Etappen")


def test_a_claim_closes_each_old_window_in_its_language_and_goes_on_in_another(api):
    table = api.playing(seed=1)
    with (
        table.watch(0, {"language": "en"}) as english,
        table.watch(0, {"language": "de"}) as german,
    ):
        english.receive(), german.receive()
        version = table.snapshot(0)["version"]
        claim = api.post(f"{table.path}/claims", {"seat": 0}).expect(201)
        table.host("POST", f"/claims/{claim['code']}/approve").expect()
        refusals = []
        for socket in (english, german):
            while "error" not in (message := socket.receive()):
                pass
            refusals.append(message["error"]["message"])
    assert refusals[0] == "That token holds no seat at this table." != refusals[1]
    table.tokens[0] = claim["token"]
    assert in_german(table, 0)["version"] == table.snapshot(0)["version"] > version
    assert table.snapshot(0)["log"][-1]["text"] == "The host moved your seat to a new device."
