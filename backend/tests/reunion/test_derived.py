"""What the state keeps in step for speed is what working it out afresh would give."""

from random import Random

import pytest

from skerry import Match, Sight


def derived(state):
    return state.building_at, state.link_at, state.stakes, state.rates


@pytest.mark.rule("C17", "C28", "C38", "R42", "R49", "R52")
@pytest.mark.parametrize(
    ("game", "options"), [("colony", {}), ("reunion", {"discoveryReward": True})]
)
def test_owners_stakes_rates_and_routes_are_never_stale(game, options):
    match = Match(game, 4, options, seed=1)
    bot = match.game.bot("casual")(Random(1))
    while not match.result:
        seat, earlier, before = match.waiting[0], match.copy(), repr(derived(match.state))
        match.act(seat, *bot.choose(Sight(seat, match.legal(seat), match.view(seat), ())))
        assert repr(derived(earlier.state)) == before, "a copy shares them"
        # Loading works them out from the pieces, and refuses a wrong route length.
        assert derived(match.state) == derived(Match.load(match.dump()).state)
