"""The expert's plans in a sentence, for advice and for the review of a match."""

from skerry.engine.phrases import located, who
from skerry.games.colony.bots.hands import NOTHING, Hand, as_goods, minus
from skerry.games.colony.model.components import GOODS
from skerry.games.colony.wording import reasons as shared
from skerry.games.colony.wording.names import AWARDS, PURCHASES
from skerry.games.reunion.bots.expert.decider import Scene
from skerry.games.reunion.bots.expert.projects import Project, Purchase
from skerry.games.reunion.model.components import GOLD
from skerry.language import N_, _

_AIMS = {
    **PURCHASES,
    "route": AWARDS["longest_route"],
    "union": N_("the way to your partner"),
    "land": N_("the way to new land"),
}


def aim_of(project: Project) -> str:
    return _(_AIMS[project.aim])


def aim(scene: Scene, hand: Hand, using: Hand | None = None) -> str:
    """What the hand, or the goods that it is `using`, are for: a purchase now, or else a goal."""
    budget, aims = scene.budget, []
    if scene.outlook.state.turn == scene.outlook.seat:
        for project, count in zip(budget.projects, budget.best(hand).basket.bought, strict=True):
            aims += [(project, purchase.price) for purchase in project.purchases[:count]]
    aims += [(goal.project, goal.price) for goal in budget.goals(hand)]
    fitting = (project for project, price in aims if not using or any(map(min, price, using)))
    return next(map(aim_of, fitting), _("your next build"))


def for_waiting(scene: Scene) -> str:
    for project, price, _gain in scene.budget.goals(scene.hand)[:1]:
        lacking = as_goods(tuple(map(max, minus(price, scene.hand), NOTHING)))
        if project.is_partners:
            return _(
                "Leave the goods to {name}, who has a good place for {aim}.",
                name=who(scene.outlook.partner),
                aim=aim_of(project),
            )
        if lacking:
            first = project.purchases[0]
            # What is lacking may be for no more than the first link to a site.
            saved_for = _(PURCHASES[first.thing]) if price == first.price else aim_of(project)
            return shared.for_saving(saved_for, lacking)
    return _("Nothing that you can buy now is worth its goods.")


def for_purchase(scene: Scene, purchase: Purchase, project: Project | None = None) -> str:
    if purchase.unites:
        return _("It unites your team: you score a point, and share your goods and cards.")
    if purchase.thing == "card":
        return _for_card(scene)
    if purchase.thing == "city":
        earned = _earnings(scene, purchase.site)
        return shared.for_city(earned) if earned else _("It scores a point.")
    if purchase.thing == "settlement":
        if purchase.points > 1:
            return _("It scores two points, as your first settlement away from home.")
        return for_corner(scene, purchase.site)
    return _("It takes the longest route.") if purchase.points else _for_link(scene, project)


def _for_link(scene: Scene, project: Project | None) -> str:
    if not project:
        return _("It keeps the most open to you.")
    if project.aim == "union":
        return _(
            "It brings you nearer to {name}. Once you meet, you share one hand.",
            name=who(scene.outlook.partner),
        )
    if project.aim == "land":
        return _("You have no site within reach, and it heads for new land.")
    if project.aim == "route":
        if scene.outlook.view["longest_route"] == scene.outlook.seat:
            return _("It lengthens your route, which guards the longest route.")
        return _("It lengthens your route, in the race for the longest route.")
    return for_way(scene, project.purchases[-1].site, len(project.way))


def for_way(scene: Scene, corner: str, links: int) -> str:
    """Of the first of the links to a site."""
    if earned := _earnings(scene, corner):
        return shared.for_way(corner, earned, arrives=links <= 1)
    return _("It heads for {site} where you can settle.", site=located(corner, _("a site")))


def _for_card(scene: Scene) -> str:
    outlook, races = scene.outlook, scene.prospects.races
    if outlook.points_needed <= 1:
        return _("A Charter would win the game.")
    held = outlook.cards.count("patrol")
    if races.patrol_worth(0, held + 1) - races.patrol_worth(0, held) > scene.prospects.economy.unit:
        return _("Another Patrol would count for a lot in the race for the largest patrol.")
    return _("A card does more for you now than saving these goods would.")


def for_corner(scene: Scene, corner: str) -> str:
    earned, harbour = _earnings(scene, corner), scene.outlook.state.chart.harbour_kinds.get(corner)
    return shared.for_site(earned, harbour) if earned else _("It scores a point.")


def _earnings(scene: Scene, corner: str) -> str | None:
    income = scene.prospects.economy.income_of([corner])
    goods = {good: pips for good, pips in zip((*GOODS, GOLD), income, strict=True) if pips}
    return shared.earnings(goods) if goods else None
