"""Sentences that are put together from phrases, which must agree with each other."""

import pytest

from skerry.engine.events import visible_to
from skerry.host.narrator import Narrator
from skerry.language import speaking
from tests.pyroclast.helpers import AGNES, BRAM, fire, founder, in_action, open_fire, order


def told(match, kind, viewer, language):
    [event] = [each for each in visible_to(viewer, match.events) if each["kind"] == kind]
    with speaking(language):
        return Narrator(match).told(event, viewer)["text"]


@pytest.mark.parametrize(
    ("viewer", "language", "start"),
    [
        (AGNES, "en", "Your Frigate off Grain 10 fired on Bram's Schooner in the Ore harbour,"),
        (BRAM, "en", "Agnes's Frigate off Grain 10 fired on your Schooner in the Ore harbour,"),
        (AGNES, "de", "Deine Fregatte vor Korn 10 feuert auf den Schoner von Bram im Erzhafen,"),
        (BRAM, "de", "Die Fregatte von Agnes vor Korn 10 feuert auf deinen Schoner im Erzhafen,"),
    ],
)
def test_a_piece_is_worded_for_its_reader_and_its_part_in_the_sentence(viewer, language, start):
    match = in_action(founder("frigate S4", ore=1), founder("schooner S5"))
    fire(open_fire(match, "frigate S4", "schooner S5"), "frigate S4", "schooner S5", 1)
    assert told(match, "volley", viewer, language).startswith(start)


def test_a_place_brings_its_own_preposition():
    match = in_action(founder("sloop S4"))
    order(match, "sail", "sloop S4", cell="S5")
    voyage = "Du segelst mit einer Schaluppe vom Meer vor Korn 10 in den Erzhafen."
    assert told(match, "sail", AGNES, "de") == voyage
