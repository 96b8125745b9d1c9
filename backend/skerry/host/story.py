"""The story of a finished match, put into words."""

from collections.abc import Callable, Sequence

from skerry.engine.events import Json
from skerry.engine.match import Match
from skerry.engine.story import Side, Story
from skerry.host.narrator import Narrator
from skerry.language import _, listed, ngettext

MOST_DEEDS = 3
"""How many of a move's log entries are quoted."""


class Storyteller:
    def __init__(
        self, story: Story, events: Sequence[Sequence[Json]], match_after: Callable[[int], Match]
    ) -> None:
        self._story, self._events, self._match_after = story, events, match_after
        self._end = match_after(len(events) - 1)

    def told(self) -> Json:
        return {"luck": self._luck(), "turning_point": self._turn(), "swing": self._swing()}

    def _luck(self) -> Json | None:
        measure = self._end.game.luck
        if not measure or not self._story.luck:
            return None
        seats = [
            {"received": each.received, "expected": float(round(each.expected, 1))}
            for each in self._story.luck
        ]
        return {"counts": _(measure.counts), "seats": seats}

    def _turn(self) -> Json:
        score, winners = self._story.turning_point, self._story.winners
        if len(winners) > 1:
            return _without_move(_("The win was shared, so no move decided it."))
        side = winners[0]
        if score is None:
            return _without_move(
                ngettext(
                    "{names} won without being ahead on points at the end.",
                    "{names} won without being ahead on points at the end.",
                    len(side),
                    names=_names(self._end, side),
                )
            )
        if score.move == 0:
            return _without_move(
                ngettext(
                    "{names} led from start to finish.",
                    "{names} led from start to finish.",
                    len(side),
                    names=_names(self._end, side),
                )
            )
        match = self._match_after(score.move)
        text = ngettext(
            "{names} took the lead for good, {ours} to {theirs}.",
            "{names} took the lead for good, {ours} to {theirs}.",
            len(side),
            names=_names(match, side),
            ours=match.game.written_points(score.points[side]),
            theirs=match.game.written_points(score.best_rival(side)),
        )
        return self._at(score.move, match, side, text)

    def _swing(self) -> Json:
        swing = self._story.swing
        if swing is None:
            return _without_move(_("The match had no swing after the setup."))
        match, size = self._match_after(swing.move), abs(swing.change)
        count = match.game.written_points(size)
        points = ngettext("{count} point", "{count} points", size, count=count)
        names = _names(match, swing.side)
        if swing.change > 0:
            text = ngettext(
                "In one move, {names} gained {points} on the best rival.",
                "In one move, {names} gained {points} on the best rival team.",
                len(swing.side),
                names=names,
                points=points,
            )
        else:
            text = ngettext(
                "In one move, {names} lost {points} against the best rival.",
                "In one move, {names} lost {points} against the best rival team.",
                len(swing.side),
                names=names,
                points=points,
            )
        return self._at(swing.move, match, swing.side, text)

    def _at(self, move: int, match: Match, side: Side, text: str) -> Json:
        """With what was done, in the log's words. Of a busy move, the side's own part is told."""
        untold = {*match.game.quiet_events, "end"}
        deeds = [event for event in self._events[move] if event["kind"] not in untold]
        if len(deeds) > MOST_DEEDS:
            deeds = [event for event in deeds if event["seat"] in side] or deeds
        narrator = Narrator(match)
        told = [narrator.told(event, None)["text"] for event in deeds[-MOST_DEEDS:]]
        return {"move": move, "text": text, "deeds": told}


def _names(match: Match, side: Side) -> str:
    """As they were at that move, which may be before a latecomer took a seat."""
    return listed([match.names[seat] for seat in side])


def _without_move(text: str) -> Json:
    return {"move": None, "text": text, "deeds": []}
