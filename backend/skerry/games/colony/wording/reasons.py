"""The reasons for a move that Colony's and Reunion's experts both give."""

from skerry.engine.phrases import located
from skerry.games.colony.wording.names import pictured_amounts, the_harbour
from skerry.games.island.goods import Goods, total
from skerry.games.island.names import pictured_good
from skerry.language import _, listed, ngettext


def earnings(income: Goods) -> str:
    """`income` is in 36 rolls, and is not empty."""
    return ngettext(
        "{goods}, {count} good in 36 rolls",
        "{goods}, {count} goods in 36 rolls",
        total(income),
        goods=listed([*map(pictured_good, income)]),
    )


def for_site(earned: str, harbour: str | None = None) -> str:
    if harbour:
        named = the_harbour(harbour)
        return _("It earns {earnings}, and gives you {harbour}.", earnings=earned, harbour=named)
    return _("It earns {earnings}.", earnings=earned)


def for_city(earned: str) -> str:
    return _("It scores a point and doubles {earnings}.", earnings=earned)


def for_way(corner: str, earned: str, arrives: bool) -> str:
    site = located(corner, _("a site"))
    if arrives:
        return _("It reaches {site} that earns {earnings}.", site=site, earnings=earned)
    return _("It heads for {site} that earns {earnings}.", site=site, earnings=earned)


def for_saving(aim: str, lacking: Goods) -> str:
    return _("Save for {aim}: you are {goods} short.", aim=aim, goods=pictured_amounts(lacking))
