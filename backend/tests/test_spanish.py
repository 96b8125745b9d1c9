"""Spanish sentences agree with their reader, and contract their prepositions."""

import pytest

from skerry.language import listed, ngettext, speaking
from tests.colony import helpers as colony
from tests.forum import test_narration as forum
from tests.pyroclast import helpers as pyroclast
from tests.pyroclast.test_words import told


def test_a_verb_agrees_with_the_reader_and_the_desert_takes_al():
    ann = {"cities": ["F1", "F3"], "settlements": ["C5"], "hand": colony.CITY}
    match = colony.in_action(ann)
    match.act(colony.ANN, "build_city", {"corner": "C5"})
    city = "una ciudad junto a Grano 6, a Madera 11 y al desierto."
    with speaking("es"):
        assert colony.log(match, colony.ANN) == [f"Tú construyes {city}"]
        assert colony.log(match, colony.BEN) == [f"Ann construye {city}"]


def test_each_building_has_the_article_of_its_gender():
    with speaking("es"):
        text = forum.told(forum.BEN, kind="build", seat=0, tile="basilica+park", cells=["C1", "C2"])
    assert text == "Ann construye una basílica y un parque en la fila Mercader I."


def test_a_piece_is_worded_for_its_reader_and_its_place():
    gun, target = "frigate S4", "schooner S5"
    match = pyroclast.in_action(pyroclast.founder(gun, ore=1), pyroclast.founder(target))
    pyroclast.fire(pyroclast.open_fire(match, gun, target), gun, target, 1)
    assert told(match, "volley", pyroclast.BRAM, "es").startswith(
        "La fragata de Agnes frente a Grano 10 dispara contra tu goleta en el puerto de Mineral:"
    )


@pytest.mark.parametrize(
    ("count", "text"),
    [(0, "0 puntos"), (1, "1 punto"), (1.25, "1,25 puntos"), (10**6, "1.000.000 puntos")],
)
def test_only_exactly_one_is_singular(count, text):
    with speaking("es"):
        assert ngettext("{count} point", "{count} points", count) == text


@pytest.mark.parametrize(
    ("items", "style", "text"),
    [
        (["Inés", "Ana"], "standard", "Inés y Ana"),
        (["Ana y Leo", "Eva", "Inés"], "standard", "Ana y Leo, Eva e Inés"),
        (["Lana", "Hierro"], "standard", "Lana y Hierro"),
        (["Lana", "Oro"], "or", "Lana u Oro"),
        (["4", "6", "8"], "or", "4, 6 u 8"),
    ],
)
def test_a_list_changes_its_last_word_before_the_same_sound(items, style, text):
    with speaking("es"):
        assert listed(items, style) == text
