"""The expert's plans in a sentence, for advice and for the review of a match."""

from skerry.games.colony.bots.expert.appraisal import WON, Appraiser
from skerry.games.colony.bots.expert.planning import Plan, Planner
from skerry.games.colony.bots.expert.scene import Holding, Pieces, Scene
from skerry.games.colony.bots.hands import KINDS, Hand, as_goods, minus
from skerry.games.colony.model.components import GOODS
from skerry.games.colony.model.state import SAFE_HAND
from skerry.games.colony.wording import reasons as shared
from skerry.games.colony.wording.names import AWARDS, PURCHASES
from skerry.games.island.names import goods_count, pictured_good
from skerry.language import N_, _, listed, ngettext

_THINGS = {
    **{thing: PURCHASES[thing] for thing in ("city", "settlement", "card", "road")},
    "route": AWARDS["longest_route"],
}
"""The most worth a mention first."""


def for_plan(planner: Planner, now: Holding) -> str:
    """For the first move of the best plan, or for ending the turn if it has none."""
    appraiser, plan = planner.appraiser, planner.best(now)
    if plan.worth >= WON - 1:
        left = len(plan.moves) - 1
        if not left:
            return _("It wins the game.")
        return ngettext(
            "It wins the game, with {count} more move.",
            "It wins the game, with {count} more moves.",
            left,
        )
    if not plan.moves:
        return _for_waiting(appraiser, now)
    verb, args = plan.moves[0]
    if verb == "bank_trade":
        if bought := _purchases(plan):
            return _("It helps to pay for {aim} this turn.", aim=_(_THINGS[bought[0]]))
        return _(
            "It brings you nearer to {aim}, and leaves less for a seven to take.",
            aim=aim(planner, now),
        )
    if verb == "build_road":
        return for_road(appraiser, now.pieces, args["edge"], plan.holding.pieces)
    if verb == "buy_card":
        return _for_card(appraiser, now)
    if verb == "build_city":
        return shared.for_city(_earnings(appraiser.scene, args["corner"]))
    return for_corner(appraiser.scene, args["corner"])


def aim(planner: Planner, holding: Holding, using: Hand | None = None) -> str:
    """What the goods, or those it is `using`, are for: a purchase now, or else a goal."""
    bought = _purchases(planner.best(holding))
    aims = [(thing, planner.appraiser.scene.prices[thing]) for thing in _THINGS if thing in bought]
    aims += [(goal.thing, goal.price) for goal in planner.appraiser.goals(holding)]
    fitting = (thing for thing, price in aims if not using or any(map(min, price, using)))
    return _(_THINGS.get(next(fitting, ""), N_("your next build")))


def _purchases(plan: Plan) -> list[str]:
    return [verb.partition("_")[2] for verb, args in plan.moves if verb != "bank_trade"]


def _for_waiting(appraiser: Appraiser, now: Holding) -> str:
    goal = next(iter(appraiser.goals(now)), None)
    lacking = goal and as_goods(tuple(max(0, count) for count in minus(goal.price, now.hand)))
    if not goal or not lacking:
        return _("Nothing that you can buy now is worth its goods.")
    return shared.for_saving(_(_THINGS[goal.thing]), lacking)


def _for_card(appraiser: Appraiser, now: Holding) -> str:
    cards, races = appraiser.scene.cards, appraiser.races
    if appraiser.points_needed(now) <= 1 and cards.charter_chance:
        percent = round(100 * cards.charter_chance)
        return _("A Charter would win, and the chance of one is about {percent}%.", percent=percent)
    held = cards.patrols[appraiser.seat]
    if races.patrol_worth(0, held + 1) - races.patrol_worth(0, held) > appraiser.unit:
        return _("Another Patrol would count for a lot in the race for the largest patrol.")
    if sum(now.hand) > SAFE_HAND:
        return _("It puts goods to use that a seven might take.")
    return _("A card does more for you now than saving these goods would.")


def for_corner(scene: Scene, corner: str) -> str:
    yields, income = scene.economy.yields[corner], scene.income(scene.seat)
    new = [pictured_good(GOODS[kind]) for kind in KINDS if yields[kind] and not income[kind]]
    earnings = _earnings(scene, corner)
    if corner in scene.map.harbour_kinds:
        return shared.for_site(earnings, scene.map.harbour_kinds[corner])
    if not any(income):
        return _(
            "It earns {earnings}, and pairs well with what should be left for your second.",
            earnings=earnings,
        )
    if new:
        return _(
            "It earns {earnings}, and you have no other {goods}.",
            earnings=earnings,
            goods=listed(new, "or"),
        )
    if scene.view["phase"] != "setup" and scene.contest(scene.seat).get(corner, 0) > 0.5:
        return _("It earns {earnings}, and a rival could take it first.", earnings=earnings)
    return shared.for_site(earnings)


def _earnings(scene: Scene, corner: str) -> str:
    goods = as_goods(scene.economy.yields[corner])
    return shared.earnings(goods) if goods else goods_count(0)


def for_road(appraiser: Appraiser, pieces: Pieces, edge: str, planned: Pieces | None = None) -> str:
    """`planned` is what the founder means to have by the end of the turn."""
    before, after = appraiser.estate(pieces), appraiser.estate(pieces.with_roads((edge,)))
    if not before.holds_route and (after if not planned else appraiser.estate(planned)).holds_route:
        if after.holds_route:
            return _("It takes the longest route.")
        return _("It leads to the longest route.")
    distances = {site.corner: len(site.way) for site in before.sites}
    nearer = [site for site in after.sites if len(site.way) < distances.get(site.corner, 99)]
    settled = [site for site in nearer if planned and site.corner in planned.settlements]
    if nearer and (settled or nearer[0] in after.sites[:2] or after.route == before.route):
        site = (settled or nearer)[0]
        earned = _earnings(appraiser.scene, site.corner)
        return shared.for_way(site.corner, earned, arrives=not site.way)
    if after.route > before.route:
        if before.holds_route:
            return _(
                "It makes your route {length} long, which guards the longest route.",
                length=after.route,
            )
        return _(
            "It makes your route {length} long, which keeps you in the race for the longest route.",
            length=after.route,
        )
    return _("No road leads anywhere better.")
