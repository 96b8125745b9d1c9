"""The casual bot's plans at the expert's prices, ranked with what the bank would take."""

from collections.abc import Iterator

from skerry.engine.decision import Move
from skerry.games.island.goods import Amounts, total
from skerry.games.pyroclast.bots.casual.cards import BACKLOG_SHARE, LEADER_ODDS
from skerry.games.pyroclast.bots.casual.land_plans import land_plans
from skerry.games.pyroclast.bots.casual.plans import Plan, build_move, building, purchase, ranked
from skerry.games.pyroclast.bots.casual.sea_plans import sea_plans
from skerry.games.pyroclast.bots.expert.gunnery import battery_worth, danger, gunboat_worth
from skerry.games.pyroclast.bots.expert.outlook import KeenOutlook
from skerry.games.pyroclast.model.components import (
    ACHIEVEMENTS,
    BASIC,
    SETTLEMENTS,
    VESSELS,
    WARSHIPS,
)
from skerry.games.pyroclast.model.deck import CARDS
from skerry.games.pyroclast.model.geography import SEA
from skerry.games.pyroclast.rules.building.posts import can_man
from skerry.games.pyroclast.rules.building.sites import sites_for, upgradable
from skerry.games.pyroclast.rules.war.guns import armed

CARD_POINTS, CARD_GOODS = 0.1, 3.6
"""What a card brings on average."""
SHORT_HANDED = 1.5
"""In pips, what a card adds while the court has nobody for another post."""
STIMULUS_BACKLOG = 0.4
"""Against a leader's, since some wait for their moment and so hold nothing up."""
FREED_VILLAGE = 0.6
"""What an upgrade adds when every Village is on the board, and none could be built or taken."""
CITY_RISK = 0.7
"""How likely a City is to be shot down, against the chance of one shot."""
GUNBOAT_SHARES = {"sloop": 0.12, "schooner": 0.3, "frigate": 0.8}
"""Of a gunboat's prizes, what each step toward one earns."""
AWARD_SHARE = 0.95
"""An achievement may be lost again, but it is often taken from a rival."""
FURTHER_GUN = 0.5
"""Guns share the same Ore, so each adds this much of what the last did."""
WAIT_SHARE = 0.6
"""Of the goods that come in during a wait, since lesser plans use some."""
EXCHANGE_SHARE = 0.6
"""The bank is paid with what the founder needs least."""
LEAST_INCOME = 12
USUAL_LOT = 2.5
"""A harbour's rate of 2 for 1 takes one good only, which may be short."""


def ranked_plans(outlook: KeenOutlook) -> list[Plan]:
    per_roll = max(LEAST_INCOME, sum(outlook.income[good] for good in BASIC)) / 36

    def goods(plan: Plan, wait: int) -> float:
        return WAIT_SHARE * wait * per_roll + outlay(outlook, plan.cost, wait)

    return ranked(outlook, _plans(outlook), effort=goods)


def outlay(outlook: KeenOutlook, cost: Amounts, rolls: int = 0) -> float:
    """In goods, with those lost to the bank for what that many rolls will not bring."""
    hand, income = outlook.hand, outlook.income
    short = {good: max(0, n - hand[good] - income[good] * rolls / 36) for good, n in cost.items()}
    lot = min(outlook.lots[good] for good in BASIC)
    lost = sum(short.values()) * (max(lot, USUAL_LOT) - 1 if lot > 1 else 0) + short.get("gold", 0)
    return total(cost) + cost.get("gold", 0) + EXCHANGE_SHARE * lost


def _plans(outlook: KeenOutlook) -> Iterator[Plan]:
    for plan in land_plans(outlook):
        if plan.aim in ACHIEVEMENTS:
            yield plan._replace(worth=max(plan.worth, AWARD_SHARE * plan.points))
        elif plan.aim not in ("keep", *SETTLEMENTS[1:]):
            yield plan
    for plan in sea_plans(outlook):
        yield plan._replace(worth=plan.worth + arming_worth(outlook, plan.aim))
    for kind in SETTLEMENTS[1:]:
        if pieces := upgradable(outlook.state, outlook.seat, kind):
            best = max(pieces, key=lambda piece: upgrade_worth(outlook, piece.site))
            yield building(outlook, upgrade_worth(outlook, best.site), [build_move(kind, best)], 1)
    if cells := sites_for(outlook.state, outlook.seat, "keep"):
        cell = max(cells, key=lambda each: keep_worth(outlook, each))
        yield building(outlook, keep_worth(outlook, cell), [build_move("keep", cell)], points=1)
    if outlook.view["deck"]:
        yield purchase("card", card_worth(outlook), Move("buy_card"), outlook.box.costs["card"])


def card_worth(outlook: KeenOutlook) -> float:
    backlog = sum(1 if CARDS[card].tags else STIMULUS_BACKLOG for card in outlook.playable)
    patrol = LEADER_ODDS * outlook.race_worth("largest_patrol")
    state, seat = outlook.state, outlook.seat
    crew = SHORT_HANDED * (not can_man(state, seat, "keep")) * outlook.pip
    return (CARD_POINTS + CARD_GOODS * outlook.good + patrol + crew) * BACKLOG_SHARE**backlog


def upgrade_worth(outlook: KeenOutlook, corner: str) -> float:
    freed = FREED_VILLAGE * (not outlook.state.has_spare(outlook.seat, "village"))
    return outlook.level_worth(corner) * (1 - CITY_RISK * outlook.exposure(corner)) + freed


def keep_worth(outlook: KeenOutlook, cell: str) -> float:
    prizes = battery_worth(outlook, cell) * FURTHER_GUN ** len(armed(outlook.state, outlook.seat))
    safety = 1 if cell in SEA else outlook.safety(cell)
    return (1 + prizes) * safety * (1 - danger(outlook, "keep", cell) / 2)


def arming_worth(outlook: KeenOutlook, kind: str) -> float:
    """What a vessel of that kind adds as a step to the next gunboat, unless one is that far."""
    if kind not in GUNBOAT_SHARES:
        return 0
    board, seat = outlook.board, outlook.seat
    if board.of(seat, VESSELS[VESSELS.index(kind) : VESSELS.index("frigate")]):
        return 0
    share = GUNBOAT_SHARES[kind] * FURTHER_GUN ** (2 * len(board.of(seat, WARSHIPS)))
    return share * gunboat_worth(outlook)
