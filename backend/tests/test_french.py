"""French contracts and elides its articles by forms, and keeps to its typography."""

import re

import pytest

from skerry.engine.events import visible_to
from skerry.games.colony.wording.names import terrain
from skerry.games.island.names import goods_count
from skerry.host.narrator import Narrator
from skerry.language import _, languages, listed, speaking
from tests.colony import helpers as colony
from tests.pyroclast import helpers as pyroclast


@pytest.fixture(autouse=True)
def french():
    with speaking("fr"):
        yield


def texts_with(pattern):
    translations = languages()["fr"].translations.values()
    return [text for texts in translations for text in texts if re.search(pattern, text)]


def test_a_verb_agrees_with_the_reader():
    match = colony.playing("road_crew", {"settlements": ["C4"]})
    assert colony.log(match, colony.ANN) == ["Tu joues un Chantier."]
    assert colony.log(match, colony.BEN) == ["Ann joue un Chantier."]


def test_each_tile_of_a_list_brings_its_own_preposition():
    tiles = listed([terrain("grain", 6), terrain("clay", 11), terrain("desert", None)])
    assert _("by {tiles}", tiles=tiles) == "près de Blé 6, d’Argile 11 et du désert"  # noqa: RUF001


def test_a_voyage_names_its_places_through_several_phrases():
    match = pyroclast.in_action(pyroclast.founder("sloop S5"))
    pyroclast.order(match, "sail", "sloop S5", cell="S4")
    [event] = [each for each in visible_to(None, match.events) if each["kind"] == "sail"]
    voyage = "Agnes mène un Sloop du port de Fer vers la mer au large de Blé 10."
    assert Narrator(match).told(event, None)["text"] == voyage


def test_less_than_two_is_singular():
    assert [*map(goods_count, (0, 1.5, 2))] == ["0 ressource", "1,5 ressource", "2 ressources"]


def test_no_name_follows_a_word_that_a_vowel_would_elide():
    assert texts_with(r"\b([Dd]e|[Qq]ue) \{(names?|others?|founders|regular)\}") == []


def test_apostrophes_are_typographic_and_no_line_breaks_at_punctuation():
    assert texts_with(r"'| [:;!?»%]|« ") == []
