/** How to play Colony. A scenario builds on its parts. */

import { h } from "../../js/lib/dom.js";
import { _, decimal, listed, pgettext } from "../../js/lib/language.js";
import { chapter } from "../../js/rules/page.js";
import { icon } from "../../js/ui/art.js";
import { picturedList } from "../../js/ui/prose.js";
import { pieceIcon } from "../island/board/pieces.js";
import { inPictures } from "../island/goods.js";
import { rollStep, scoring } from "../island/rules.js";
import { isLarge } from "./board/extent.js";
import { facesOf, otherName, timingInWords } from "./moves/cards.js";

/** @import { Args, Overview } from "../../js/types.js" */
/** @import { Catalogue, View } from "./types.js" */

/** @param {Catalogue} catalogue @param {Args} options @returns {Overview} */
export function overview(catalogue, options) {
  const { points, awards } = catalogue;
  const build = {
    picture: pieceIcon("road", 0),
    name: _("Build."),
    text: _("Roads reach new sites. Settlements and cities earn you more."),
  };
  const trade = {
    picture: icon("good-timber"),
    name: _("Trade."),
    text: _("Swap goods with rivals, or with the bank at {bank} for 1.", catalogue.rates),
  };
  return {
    goal: {
      picture: pieceIcon("city", 0),
      text: _("Settle the island, and be the first with {points} points on your own turn.", {
        points: options.pointsToWin,
      }),
    },
    turn: withCard(options, [rollStep(_("A 7 moves the cat, who robs.")), trade, build]),
    scores: [
      ...buildingScores(catalogue),
      scoring(icon("mark-route"), _("Longest route"), awards.longest_route.points),
      scoring(icon("card-patrol"), _("Most Patrol cards"), awards.largest_patrol.points),
      scoring(icon("card-charter"), _("Charter card"), points.charter),
    ],
  };
}

/** Puts playing a card where this table has it. @param {Args} options @param {Overview["turn"]} steps */
export function withCard({ cardTiming }, steps) {
  const card = { picture: icon("card-back"), name: _("Play a card.") };
  return cardTiming === "beforeRoll"
    ? [{ ...card, text: _("If you have bought any, you may play one before the roll.") }, ...steps]
    : [
        ...steps,
        { ...card, text: _("If you have bought any, you may play one before or after the roll.") },
      ];
}

/** @param {Catalogue} catalogue */
export function buildingScores({ purchases, points }) {
  return purchases
    .filter(({ id }) => id in points)
    .map(({ id, name }) => scoring(pieceIcon(id, 0), name, points[id]));
}

/** @param {Catalogue} catalogue @param {Args} options @param {View} [view] */
export function details(catalogue, options, view) {
  const large = catalogue.large && largeIsland(catalogue.large, options);
  return [
    chapter(
      _("The aim"),
      _(
        "Be the first with {points} points on your own turn. Points come from buildings, Charter cards and two awards.",
        { points: options.pointsToWin },
      ),
    ),
    view && isLarge(view) && large,
    priceList(catalogue, (count) => pgettext("pieces", "You have {count}.", { count })),
    play(catalogue, options),
    !view && large,
  ];
}

/** @param {NonNullable<Catalogue["large"]>} large @param {Args} options */
function largeIsland({ seats, stock, pair_gap, purchases }, { cardTiming }) {
  const cards = purchases.find(({ id }) => id === "card")?.supply ?? 0;
  return chapter(
    _("Paired turns, with {seats} founders", { seats: listed(seats.map(decimal), "or") }),
    _("The island is larger. The bank has {stock} of each good, and {cards} cards to sell.", {
      stock,
      cards,
    }),
    _(
      "When the roller ends their turn, the founder {gap} seats further on takes a paired turn, with no roll. They may build, buy, play one card and trade with the bank, but make no offer. Then the seat after the roller rolls.",
      { gap: pair_gap },
    ),
    cardTiming === "beforeRoll" && _("In a paired turn the card must come before anything else."),
    _("It counts as your own turn: you can win in it, and play a card bought on any earlier turn."),
  );
}

/** @param {Catalogue} catalogue @param {(count: number) => string} owning Says who has a supply of pieces. */
export function priceList({ purchases }, owning) {
  const entries = purchases.map(({ id, name, cost, supply, text }) => ({
    picture: id === "card" ? icon("card-back") : pieceIcon(id, 0),
    name: [`${name} `, h("span.price", null, inPictures(cost))],
    text: id === "card" ? text : `${text} ${owning(supply)}`,
  }));
  return chapter(_("What things cost"), picturedList(entries));
}

/**
 * The rules that a scenario builds on.
 * @param {Catalogue} catalogue @param {Args} options
 * @param {string} [otherDiscards] Who discards on a 7, where a scenario has its own limit.
 */
export function play(catalogue, { cardTiming, diceDeck, friendlyRaider }, otherDiscards) {
  const { awards, limits, rates } = catalogue;
  const { longest_route: route, largest_patrol: patrol } = awards;
  const cards = Object.values(facesOf(catalogue));
  const discards =
    otherDiscards ??
    _("On a 7, everyone with more than {limit} goods discards half.", { limit: limits.hand });
  const raid = _(
    "The roller moves the cat to another tile, and takes one random good from a rival who has a building there. A tile pays nothing while the cat sits on it.",
  );
  return [
    chapter(
      _("Starting"),
      _(
        "Each founder places a settlement and a road, and then does so again in the reverse order. The second settlement pays one good for each tile it touches.",
      ),
    ),
    chapter(
      _("A turn"),
      _(
        "Roll. Each tile with that number pays its good to the buildings on its corners, whoever owns them: one to a settlement and two to a city. The pips under a number show how often it comes up. If the bank is short of a good, nobody gets it, unless only one founder is owed it.",
      ),
      diceDeck &&
        _(
          "At this table rolls come from a deck of all 36 throws, which is reshuffled when it runs out.",
        ),
      _("Then build, buy and trade as often as you like, and end your turn."),
    ),
    chapter(
      _("A seven, and the cat"),
      `${discards} ${raid}`,
      friendlyRaider &&
        _("At this table she spares founders who show {points} points or fewer.", {
          points: limits.spared_points,
        }),
    ),
    chapter(
      _("Trading"),
      _(
        "On your turn the bank sells any good for {bank} of one other. A building at a harbour makes that {general}, or {special} of the harbour's own good.",
        rates,
      ),
      _(
        "You may also post an offer. Rivals accept, decline or counter, and you choose whom to trade with.",
      ),
    ),
    chapter(
      _("Cards"),
      timingInWords({ cardTiming }),
      picturedList(
        cards.map((card) => ({
          name: card.name,
          picture: icon(card.sprite),
          text: `${card.text} ${otherName(card)}`,
        })),
      ),
    ),
    chapter(
      _("Awards"),
      _(
        "The longest route, of {roads} roads or more, is worth {route_points} points. A rival's building cuts a route. The largest patrol, of {patrols} played Patrols or more, is worth {patrol_points}. To take an award, beat its holder.",
        {
          roads: route.least,
          route_points: route.points,
          patrols: patrol.least,
          patrol_points: patrol.points,
        },
      ),
    ),
    chapter(
      _("A full chart"),
      _(
        "If the cards are sold out and nothing is built or played for {rounds} rounds, most points wins.",
        { rounds: limits.idle_rounds },
      ),
    ),
  ];
}
