"""All that a game says is in the catalogues, and no language tells a viewer more than another."""

import re

from skerry.engine.errors import Refused
from skerry.engine.statistics import history
from skerry.host.narrator import Narrator
from skerry.language import ENGLISH, languages, speaking
from tests.conformance import secrecy
from tests.conformance.legality import refuser, viewers
from tests.support.pseudo import LIST_WORDS, PSEUDO

WORDED = {
    *("text", "label", "prompt", "reason", "headline", "short", "detail", "caution", "reminder"),
    *("noun", "warning", "tie_break", "state", "score", "title", "axis", "summary", "labels"),
}
"""The fields that hold words, wherever they are."""
_PLAIN_WORD = re.compile(r"(?<![\w-])(?![IVX]+\b)[A-Za-z]{2,}(?![\w-])")  # Not a Roman numeral.


def untranslated(data, allowed=(), field="text"):
    """The texts in `data` that have a word of plain ASCII."""
    if isinstance(data, dict):
        for name, inner in data.items():
            yield from untranslated(inner, allowed, name)
    elif isinstance(data, list):
        for inner in data:
            yield from untranslated(inner, allowed, field)
    elif isinstance(data, str) and field in WORDED:
        plain = set(_PLAIN_WORD.findall(data))
        yield from [data] if plain - {*LIST_WORDS, *allowed} else []


def _all_that_is_said(played):
    last, sample = played.last, played.sample(1)
    for match, seat, move, _ in sample:
        for viewer in viewers(match):
            received = secrecy.received(match, viewer)
            yield {part: received[part] for part in ("decision", "headline", "standings")}
        yield match.preview(seat, *move)
        yield match.wording(seat).move_label(match.legal(seat), move)
        yield from _explanations(match, seat, [moment.move for moment in sample])
    narrator = Narrator(last)
    for event in [*played.first_events, *(event for each in sample for event in each.events)]:
        for viewer in viewers(last):
            yield (seen := event.seen_by(viewer)) and narrator.told(seen, viewer)
    states = [*(moment.match.state for moment in played.moments), last.state]
    events = [played.first_events, *(moment.events for moment in played.moments)]
    by_rounds = history(events, last.seats, lambda move: states[move].turns, states.__getitem__)
    yield last.game.statistics(by_rounds, last.names)
    yield [*map(last.wording(None).standing, range(last.seats))]
    yield last.game.catalogue()


def _explanations(match, seat, moves):
    """The game's own reasons for refusing. The engine's quote a program's ids."""
    wording = refuser(match).wording(seat)
    for move in moves:
        try:
            match.preview(seat, *move)
        except Refused as refusal:
            if refusal.code == "illegal":
                yield wording.why_not(match.legal(seat), move)


def check_every_word_is_translated(played):
    with speaking(PSEUDO):
        assert sorted(set(untranslated([*_all_that_is_said(played)], ["Seat"]))) == []


def check_translations_are_filled_in(played):
    for language in languages().keys() - {ENGLISH}:
        with speaking(language):
            said = repr([*untranslated([*_all_that_is_said(played)])])
        assert not re.findall(r".{,60}(?:[{}|]|\bNone\b).{,60}", said), language


def check_secrets_are_kept_in_every_language(played):
    for language in languages().keys() - {ENGLISH}:
        with speaking(language):
            secrecy.check_scrambling_changes_nothing(played)
            secrecy.check_sealed_answers_stay_sealed(played)
