"""The numbers behind the expert's rules of thumb."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    """Worth is in points, and a *unit* is what one good is worth in a build."""

    # Income, which is measured in pips
    timber: float = 1.0
    clay: float = 1.0
    fleece: float = 0.9
    grain: float = 1.15
    ore: float = 1.15
    scarcity: float = 0.15
    """How much more a good counts for when the island earns little of it."""
    enough: float = 0.3
    """The share of all income beyond which more of one good is surplus."""
    surplus_at_four: float = 0.4
    """What a pip of surplus keeps of its worth, by the bank's rate."""
    surplus_at_three: float = 0.52
    surplus_at_two: float = 0.72
    road_set: float = 0.15
    """What income adds where it comes in the mix that a piece or card costs."""
    settlement_set: float = 0.3
    city_set: float = 0.3
    card_set: float = 0.25
    growth: float = 1.1
    """What income is worth, for each point still needed."""
    opening_growth: float = 0.9

    # Sites
    prospect: float = 0.28
    """The share of a site's worth that it has while it is only within reach."""
    opening_prospect: float = 0.25
    per_road: float = 0.55
    """The share of that left by each road still to build."""
    next_prospect: float = 0.5
    """The share left to each site after the best."""
    race_lost: float = 1.0
    """The odds against keeping a site that a rival's road has reached."""
    race_per_road: float = 0.35
    upgrade: float = 0.1
    """The share of a city's worth that a settlement has already."""
    exposure: float = 0.12
    """The share lost to the raider of the tile that pays the founder most."""
    blocking: float = 0.02
    """Worth, for each pip that a settlement denies a rival who is sure to get it."""

    # Goods in hand
    spare: float = 0.35
    """The units in a good that is not saved for anything."""
    rare: float = 0.2
    """What it adds when the founder earns none of it."""
    glut: float = 0.7
    """The share left to each good past the third of its kind."""
    saving: float = 0.6
    """The chance that a goal which is paid for already is reached."""
    impatience: float = 0.05
    """How fast a goal fades with each roll to wait."""
    second_goal: float = 0.2
    trade_flow: float = 0.4
    """How much the bank shortens a wait."""
    overlap: float = 0.4
    """How much of the wait for other goods comes on top of the longest."""
    dawdling: float = 0.7
    """What it costs to end a turn with a building paid for and not built."""
    seven: float = 0.7
    """The units that each good lost to a seven is worth."""

    # Cards and awards
    patrol: float = 1.6
    """In units, like `other_card`."""
    other_card: float = 2.3
    keep_patrol: float = 1.5
    """The units in a Patrol that is kept in case the raider comes."""
    keep_patrol_raided: float = 0.7
    """The same, when she is on the founder's tile already."""
    keep_card: float = 1.5
    keep_embargo: float = 4.5
    patrol_spread: float = 0.9
    """How many Patrols make the race for the award a fair one."""
    route_award: float = 0.9
    route_spread: float = 1.2
    route_early: float = 0.5
    """The share of the route's worth that it has before anyone is near winning."""
    held_award: float = 0.3
    """How far an award counts as it stands now, rather than as a race."""
    finish: float = 1.0
    """What a goal adds if it would win."""

    # Rivals
    limelight: float = 0.5
    """The units that the raider costs the founder for each point of open lead."""
    spite: float = 0.75
    """What the rivals' loss is worth, beside the founder's own gain."""
    alarm: float = 0.7
    """The points in the log of the chance that a rival does not win on their next turn."""
    raid_rolls: float = 7.0
    """How long the raider stays."""
    theft: float = 1.8
    """What a stolen good counts for, beside one that is earned or lost."""

    trust: float = 0.88
    """The network's share in the worth of a holding."""

    # Corrections to the network, which is too slow to build
    settlement: float = 0.1
    city: float = 0.15
    pip: float = 0.008
    """Of income, after setup."""
    unsafe_hand: float = -0.04
