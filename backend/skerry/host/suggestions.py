"""A sensible answer to a setup decision, which a newcomer meets before seeing a turn."""

from random import Random

from skerry.engine.checking import checked
from skerry.engine.errors import Refused
from skerry.engine.events import Json
from skerry.host.advice import in_words
from skerry.host.bot_input import require_decision, sight_of
from skerry.host.store.store import Store
from skerry.host.table import Table
from skerry.language import _


def suggest(table: Table, token: str, store: Store) -> Json:
    """The casual bot's move. It is not the expert's advice, so it leaves no mark on the record."""
    with table.lock:
        seat, state = table.require_seat(token), table.state
        match, game = state.started, state.record.rules
        require_decision(state, seat)
        if not game.is_setting_up(match.state):
            raise Refused(_("Answers are suggested only during setup."), "not_setup")
        casual = game.bot("casual")
        sight = sight_of(state, seat, store, casual.remembers)
    # Not the table's seed, which is a secret. Asking again gets the same answer.
    move = casual(Random(f"suggestion/{state.record.id}/{seat}")).choose(sight)
    suggested = in_words(match, seat, checked(sight.decision, move))
    return {"decision": match.decision_id(seat), "suggested": suggested}
