"""The log as one viewer reads it: redacted first, then numbered, then worded."""

from collections.abc import Iterable, Sequence

from skerry.engine.events import Event, Json, Viewer, visible_to
from skerry.engine.match import Match
from skerry.host.feeds import Encoded, encode
from skerry.host.narrator import Narrator
from skerry.language import current_language, speaking

LATEST = 40
"""How many entries a snapshot carries."""


class Tail:
    """The latest entries, each encoded once: as dicts they were most of a table's memory.

    They are kept in each language in which they have been read since they last grew.
    """

    def __init__(self, last: int = 0, events: Sequence[Event] = ()) -> None:
        self.last = last
        """The number of the last entry."""
        self.events = events
        """Those behind the entries. They are not redacted, as all viewers' tails share them."""
        self._worded: dict[str, Sequence[str]] = {}
        self._read: set[str] = set()

    def extended(self, events: Iterable[Event], narrator: Narrator, viewer: Viewer) -> "Tail":
        added = _logged(events, viewer)
        tail = Tail(self.last + len(added), (*self.events, *added)[-LATEST:])
        for language in self._read:
            with speaking(language):
                latest = tail._encoded(added[-LATEST:], narrator, viewer)
            tail._worded[language] = (*self._worded[language], *latest)[-LATEST:]
        return tail

    def text(self, narrator: Narrator, viewer: Viewer) -> Encoded:
        language = current_language()
        if language not in self._worded:
            self._worded[language] = self._encoded(self.events, narrator, viewer)
        self._read.add(language)
        return Encoded(f"[{','.join(self._worded[language])}]")

    def _encoded(self, latest: Sequence[Event], narrator: Narrator, viewer: Viewer) -> list[str]:
        return [*map(encode, narrator.entries(visible_to(viewer, latest), self.last, viewer))]


def whole(events: Iterable[Event], match: Match, viewer: Viewer) -> list[Json]:
    """All that `viewer` may know of `events`, numbered from 1."""
    seen = visible_to(viewer, _logged(events, viewer))
    return Narrator(match).entries(seen, len(seen), viewer)


def _logged(events: Iterable[Event], viewer: Viewer) -> list[Event]:
    return [event for event in events if is_logged(event, viewer)]


def is_logged(event: Event, viewer: Viewer) -> bool:
    return event.kind != "chat" and event.seen_by(viewer) is not None
