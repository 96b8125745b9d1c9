"""The numbers behind the expert's judgement. `make tune` finds them by self-play."""

from dataclasses import dataclass

from skerry.data import read_seed


@dataclass(frozen=True)
class Weights:
    """All are above zero. Worth is in points, and a *unit* is what one good is worth in a build."""

    # Income, which is measured in pips
    timber: float
    clay: float
    fleece: float
    grain: float
    ore: float
    scarcity: float
    """How much more a good counts for when the island earns little of it."""
    enough: float
    """The share of all income beyond which more of one good is surplus."""
    surplus_at_four: float
    """What a pip of surplus keeps of its worth, by the bank's rate."""
    surplus_at_three: float
    surplus_at_two: float
    road_set: float
    """What income adds where it comes in the mix that a piece or card costs."""
    settlement_set: float
    city_set: float
    card_set: float
    growth: float
    """What income is worth, for each point still needed."""
    opening_growth: float

    # Sites
    prospect: float
    """The share of a site's worth that it has while it is only within reach."""
    opening_prospect: float
    per_road: float
    """The share of that left by each road still to build."""
    next_prospect: float
    """The share left to each site after the best."""
    race_lost: float
    """The odds against keeping a site that a rival's road has reached."""
    race_per_road: float
    upgrade: float
    """The share of a city's worth that a settlement has already."""
    exposure: float
    """The share lost to the raider of the tile that pays the founder most."""
    blocking: float
    """Worth, for each pip that a settlement denies a rival who is sure to get it."""

    # Goods in hand
    spare: float
    """The units in a good that is not saved for anything."""
    rare: float
    """What it adds when the founder earns none of it."""
    glut: float
    """The share left to each good past the third of its kind."""
    saving: float
    """The odds that a goal which is paid for already is reached."""
    impatience: float
    """How fast a goal fades with each roll to wait."""
    second_goal: float
    trade_flow: float
    """How much the bank shortens a wait."""
    overlap: float
    """How much of the wait for other goods comes on top of the longest."""
    seven: float
    """The units that each good lost to a seven is worth."""

    # Cards and awards
    charter: float
    patrol: float
    """In units, like `other_card`."""
    other_card: float
    keep_patrol: float
    """The units in a Patrol that is kept in case the raider comes."""
    keep_card: float
    keep_embargo: float
    patrol_award: float
    patrol_spread: float
    """How many Patrols make the race for the award a fair one."""
    route_award: float
    route_spread: float
    route_early: float
    """The share of the route's worth that it has before anyone is near winning."""
    held_award: float
    """The odds for counting an award as it stands now, rather than as a race."""
    finish: float
    """What a goal adds if it would win."""

    # Rivals
    focus: float
    """How much more a rival matters for each point of lead."""
    spite: float
    """What the rivals' loss is worth, beside the founder's own gain."""
    raid_rolls: float
    """How long the raider stays."""
    theft: float


TUNED = Weights(**read_seed("colony/expert.json"))
