"""What it means for a fuzzed match to be sound."""

import json

from skerry import Match
from skerry.engine.bots import Sight
from skerry.host import log

WATCHED = {"forum": 2, "reunion": 4, "pyroclast": 2}
"""Where views and bots are slow, how many moves have them. The rest are made blind."""


def bot_move(match, rng, level):
    """Like the host, it leaves alone a seat that has nothing to answer."""
    seat = rng.choice([each for each in match.prompted if not match.legal(each).answered])
    bot = match.game.bot(level)(rng)
    return seat, bot.choose(
        Sight(seat, match.legal(seat), match.view(seat) if bot.looks else {}, ())
    )


def play_on(match, rng, moves=12):
    """Every viewer can be shown the match, bots can play it, and where they get to loads again."""
    watched = WATCHED.get(match.game.name, moves)
    for _ in range(watched):
        for viewer in (None, *match.prompted):
            decision = match.decision(viewer)
            shown = [match.view(viewer), decision, match.result]
            json.dumps(shown, allow_nan=False)
            log.whole(match.events, match, viewer)
            assert viewer is None or decision["choices"]
        if match.result:
            break
        assert match.wording(None).headline(match.waiting)
        seat, move = bot_move(match, rng, rng.choice(("random", "casual")))
        match.act(seat, *move)
    for _ in range(moves - watched):
        if not match.result:
            seat, move = bot_move(match, rng, "random")
            match.act(seat, *move)
    saved = match.dump()
    assert Match.load(saved).dump() == saved
