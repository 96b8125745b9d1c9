"""The words for a table's events: the host's own are here, and the rest are the game's."""

from collections.abc import Sequence
from functools import cached_property

from skerry.engine.events import Json, Viewer
from skerry.engine.match import Match
from skerry.engine.phrases import Voice, spoken, who
from skerry.host import bulb, clock_wording
from skerry.host.player_text import isolated
from skerry.language import N_, _, listed, ngettext

_FRESH_LUCK = {
    "played_on": N_(
        "This table was taken from a replay, where all hands were open. The luck is fresh."
    ),
    "guide_ended": N_("The guide has ended. From here on, chance decides every roll and draw."),
}


class Narrator:
    """Words a match's events, for any viewer."""

    def __init__(self, match: Match) -> None:
        self._match = match

    @cached_property
    def _view(self) -> Json:
        return self._match.view(None)

    def entries(self, latest: Sequence[Json], last: int, viewer: Viewer) -> list[Json]:
        """The end of the log, up to number `last`.

        What a seat did before a latecomer took it keeps the name that it had then, and is not
        told to the latecomer as their own.
        """
        names, reader, entries = list(self._match.names), viewer, []
        for back, event in enumerate(reversed(latest)):
            entries.append({"n": last - back, **event, **self._told(event, reader, names)})
            if event["kind"] == "took_over":
                names[event["seat"]] = isolated(event["former"])
                reader = None if reader == event["seat"] else reader
        return entries[::-1]

    def told(self, event: Json, viewer: Viewer) -> Json:
        return self._told(event, viewer, self._match.names)

    def _told(self, event: Json, viewer: Viewer, names: Sequence[str]) -> Json:
        if event["kind"] == "took_over":
            return _took_over(event, viewer, names)
        return spoken(self._sentence(event, viewer), viewer, names)

    def _sentence(self, event: Json, viewer: Viewer) -> str:
        """The host words its own events, and leaves the rest to the game."""
        voice, seat = Voice(viewer), event["seat"]
        match event["kind"]:
            case "undo":
                return self._undo(event, voice)
            case "nudge":
                return _nudge(seat, event["nudged"], voice)
            case "seat_reclaimed":
                return voice.about(
                    seat,
                    "The host moved [your] seat to a new device.",
                    "The host moved {name}'s seat to a new device.",
                )
            case "stand_in":
                return voice.about(
                    seat,
                    "The host let a bot play [your] seat.",
                    "The host let a bot play {name}'s seat.",
                )
            case "handed_over":
                return voice.about(
                    seat, "[You] handed your seat to a bot.", "{name} handed their seat to a bot."
                )
            case "last_round":
                return _last_round(event["begun"])
            case kind if kind in _FRESH_LUCK:
                return _(_FRESH_LUCK[kind])
            case "handed_back":
                return voice.about(
                    seat,
                    "The bot stopped playing [your] seat.",
                    "The bot stopped playing {name}'s seat.",
                )
        if told := clock_wording.sentence(event, voice) or bulb.sentence(event, voice):
            return told
        return self._match.game.narrate(event, self._view, viewer)

    def _undo(self, event: Json, voice: Voice) -> str:
        seat, move = event["seat"], self._sentence(event["undone"], voice.viewer)
        if more := event.get("more"):
            return voice.about(
                seat,
                "[You] undid “{move}” and {more}",
                "{name} undid “{move}” and {more}",
                move=move,
                more=more_moves(more),
            )
        return voice.about(seat, "[You] undid “{move}”", "{name} undid “{move}”", move=move)


def _took_over(event: Json, viewer: Viewer, names: Sequence[str]) -> Json:
    """The former name goes in as one more seat's, since it may be a player's text."""
    seat, spare = event["seat"], len(names)
    sentence = Voice(viewer).about(
        seat, "[You] took over from {other}.", "{name} took over from {other}.", other=who(spare)
    )
    told = spoken(sentence, viewer, [*names, isolated(event["former"])])
    parts = [part | {"seat": seat} if "seat" in part else part for part in told["parts"]]
    return told | {"parts": parts}


def _last_round(has_begun: bool) -> str:
    if has_begun:
        return _("The host called the last round. The match ends after this round.")
    return _("The host called the last round. Finish this round, then play one more.")


def _nudge(seat: int, nudged: Sequence[int], voice: Voice) -> str:
    others = listed([who(each) for each in nudged if each != voice.viewer])
    if voice.viewer not in nudged:
        return voice.about(seat, "[You] nudged {others}.", "{name} nudged {others}.", others=others)
    if others:
        return _("{name} nudged [you], as well as {others}.", name=who(seat), others=others)
    return _("{name} nudged [you].", name=who(seat))


def more_moves(count: int) -> str:
    """The rest of a chain."""
    return ngettext("{count} more move", "{count} more moves", count)
