"""What things are called."""

from collections.abc import Mapping, Sequence

from skerry.engine.events import Viewer
from skerry.games.colony.model.components import FACES, GOODS
from skerry.games.island.goods import Amounts
from skerry.games.island.names import good_name, pictured_good
from skerry.language import N_, _, listed, ngettext, pgettext

AWARDS = {"longest_route": N_("the longest route"), "largest_patrol": N_("the largest patrol")}
PURCHASES = {
    "road": N_("a road"),
    "ship": N_("a ship"),
    "settlement": N_("a settlement"),
    "city": N_("a city"),
    "card": N_("a card"),
}
VERBS: Mapping[str, str] = {
    "roll": N_("Roll the dice"),
    "end_turn": N_("End turn"),
    "build_road": N_("Build a road"),
    "build_settlement": N_("Build a settlement"),
    "build_city": N_("Build a city"),
    "buy_card": N_("Buy a card"),
    "play_card": N_("Play a card"),
    "discard": N_("Discard"),
    "move_raider": N_("Move the cat"),
    "steal": N_("Rob a rival"),
    "take_goods": N_("Take goods"),
    "name_good": N_("Name a good"),
    "bank_trade": N_("Trade with the bank"),
    "offer": N_("Post an offer"),
    "counter": N_("Counter"),
    "accept": N_("Accept"),
    "decline": N_("Decline"),
    "confirm": N_("Confirm a trade"),
    "withdraw": N_("Withdraw"),
}


def card_name(card: str) -> str:
    return _(FACES["cards"][card]["name"])


def amounts(goods: Amounts) -> str:
    """As in "1 Grain and 3 Ore"."""
    return listed([good_name(good, goods[good]) for good in GOODS if good in goods])


def pictured_amounts(goods: Amounts) -> str:
    return listed([pictured_good(good, goods[good]) for good in GOODS if good in goods])


def points_count(count: float) -> str:
    return ngettext("{count} point", "{count} points", count)


def founders(seats: Sequence[int], viewer: Viewer, names: Sequence[str]) -> str:
    """As in "Agnes and you". It is never the subject of a verb, which would have to agree."""
    you = pgettext("in a list of names", "you")
    return listed([you if seat == viewer else names[seat] for seat in seats])


def terrain(kind: str, number: int | None) -> str:
    """As in "Grain 4". The only land with no number is the desert."""
    if number is None:
        return _("the desert")
    return _("{land} {number}", land=good_name(kind), number=number)


def harbour_name(trade: str) -> str:
    return _("general harbour") if trade == "any" else _("{good} harbour", good=good_name(trade))


def the_harbour(trade: str) -> str:
    if trade == "any":
        return _("the general harbour")
    return _("the {good} harbour", good=good_name(trade))
