/** Colony's guided start, from seeds/colony/positions/lesson.json. */

import { happened, pickTask, YOU } from "../../js/guide/steps.js";
import { _ } from "../../js/lib/language.js";
import { goodName } from "../island/goods.js";
import { buttonFor, firstRoll, GOODS, openingTask, restOfRound } from "../island/lessons.js";
import { isTrading } from "../island/trade/sheet.js";
import { buildTask, costOf, hasBuilt } from "./lessons.js";

/** @import { OneField } from "../../js/types.js" */
/** @import { Table } from "./types.js" */

const OWN_POINTS = ".seat.you .points b";

/** @type {import("../../js/guide/steps.js").Step<Table>[]} */
export default [
  {
    id: "aim",
    text: ({ view }) =>
      _(
        "You win by being the first to have {target} points on your own turn. Your points are the ringed number at the top.",
        { target: view.target },
      ),
    points: () => OWN_POINTS,
  },
  {
    id: "settlements",
    text: () =>
      _(
        "The ringed houses are your settlements, each worth a point. Each earns goods from the tiles that it touches.",
      ),
    sites: ({ view }) => view.founders[YOU].settlements,
  },
  firstRoll(() =>
    _(
      "A turn begins with the dice. Tiles with the number rolled pay every house on their corners.",
    ),
  ),
  {
    id: "goods",
    text: () =>
      _(
        "What you earn goes into your hand, the row of goods near the bottom. For this lesson you began with plenty to spend.",
      ),
    points: () => GOODS,
  },
  {
    id: "road",
    text: (table) =>
      _("Roads lead to new corners. One costs {goods}.", { goods: costOf(table, "road") }),
    task: roadTask,
    points: (table) => buttonFor(table, "build_road"),
    sites: roadsToSites,
    done: (table) => hasBuilt(table, "road", table.view.founders[YOU].roads),
  },
  {
    id: "settlement",
    text: (table) =>
      _("A settlement is one more point. It costs {goods}, and needs empty corners next to it.", {
        goods: costOf(table, "settlement"),
      }),
    task: (table) => (needsRoad(table) ? roadTask(table, true) : buildTask(table, "settlement")),
    points: (table) => buttonFor(table, needsRoad(table) ? "build_road" : "build_settlement"),
    sites: roadsToSites,
    done(table) {
      const { settlements, cities } = table.view.founders[YOU];
      return hasBuilt(table, "settlement", [...settlements, ...cities]);
    },
  },
  {
    id: "trade",
    text: ({ catalogue }) =>
      _(
        "Short of a good? The bank sells any one for {rate} of another, or you can ask your rivals.",
        {
          rate: catalogue.rates.bank,
        },
      ),
    task: tradeTask,
    points: (table) => (isTrading(table) ? nextInTrade(table) : buttonFor(table, "offer")),
    done: (table) => !!table.choice("build_city") || hasCity(table),
  },
  {
    id: "city",
    text: (table) =>
      _(
        "A city replaces a settlement, and doubles both its points and its goods. It costs {goods}.",
        {
          goods: costOf(table, "city"),
        },
      ),
    task: (table) => buildTask(table, "city"),
    points: (table) => buttonFor(table, "build_city"),
    done: hasCity,
  },
  ...restOfRound(() => _("Your rivals' rolls pay you too, whenever one of your numbers comes up.")),
  {
    id: "seven",
    text: ({ catalogue }) =>
      _("No tile has a 7. When one is rolled, anyone with more than {limit} goods loses half.", {
        limit: catalogue.limits.hand,
      }),
    task: (table) => table.choice("roll") && _("Press Roll."),
    points: (table) => buttonFor(table, "roll"),
    done: ({ view }) => view.turns > 1 && view.turn === YOU && view.phase === "action",
  },
  {
    id: "cat",
    text: () =>
      _(
        "On your 7 you move the cat. Her tile pays nothing, and you take a good from a rival there.",
      ),
    task: (table) =>
      table.siteField && !table.selection.isComplete
        ? _("Choose a ringed tile, then press Confirm.")
        : pickTask(table) || openingTask(table),
    points: () => ".confirm:not(.off)",
    sites: tilesToRob,
    skip: ({ view }) => view.turn !== YOU || ["action", "opening"].includes(view.step ?? ""),
    done: (table) => happened(table, "raider") && table.view.step === "action",
  },
  {
    id: "cards",
    text: () =>
      _(
        "The Card button buys a secret card: a point, or a favour for a later turn. Most are Patrols, which move the cat.",
      ),
    points: () => ".buys-card",
  },
  {
    id: "awards",
    text: ({ catalogue: { awards } }) =>
      _(
        "The longest route, of {roads} roads or more, is worth {points} points. Playing the most Patrol cards, at least {patrols}, is worth {patrol_points}.",
        {
          roads: awards.longest_route.least,
          points: awards.longest_route.points,
          patrols: awards.largest_patrol.least,
          patrol_points: awards.largest_patrol.points,
        },
      ),
    points: () => ".seat.you :is([data-stat=route], [data-stat=patrols])",
  },
  {
    id: "harbours",
    text: ({ catalogue }) =>
      _(
        "The signs on the coast are harbours. Build at one, and the bank asks only {general} for 1, or {special} of the good shown.",
        catalogue.rates,
      ),
  },
  {
    id: "setup",
    text: () =>
      _(
        "In a new game you place your first two settlements yourself. The more dots under a number, the more often it is rolled.",
      ),
  },
  {
    id: "win",
    text: ({ view, standings }) =>
      _(
        "So: roll, trade and build. Be the first with {target} points on your own turn, and you win. You have {points} so far.",
        { target: view.target, points: standings[YOU].points },
      ),
    points: () => OWN_POINTS,
  },
];

/** @param {Table} table */
function hasCity({ view }) {
  return view.founders[YOU].cities.length > 0;
}

/** Whether a settlement can be paid for, and lacks only a corner. @param {Table} table */
function needsRoad(table) {
  const lack = table.unavailable("build_settlement");
  return !!lack && !lack.missing && !!table.choice("build_road");
}

/** The edges at whose end a settlement could stand, while a road is in hand. @param {Table} table */
function roadsToSites({ selection, siteField }) {
  if (selection.choice?.verb !== "build_road") return [];
  return /** @type {OneField} */ (siteField).options
    .filter(({ id, preview }) => String(id).split("-").includes(preview?.leads_to))
    .map(({ id }) => id);
}

/** @param {Table} table @param {boolean} [isSecond] */
function roadTask(table, isSecond) {
  if (roadsToSites(table).length && !table.selection.isComplete)
    return _("Choose a ringed place, which leads to a free corner. Then press Confirm.");
  if (isSecond && !table.selection.choice)
    return _("No corner is free yet, so build another road.");
  return buildTask(table, "road");
}

/** A few good tiles for the cat. The host lists first those that cost rivals most. @param {Table} table */
function tilesToRob({ selection, siteField }) {
  if (selection.choice?.verb !== "move_raider" || !siteField) return [];
  return siteField.options.slice(0, 3).map(({ id }) => id);
}

/** A trade with the bank that brings a city nearer, if there is one. @param {Table} table */
function tradeForCity(table) {
  const { hand, founders, costs } = table.view;
  const { rates } = founders[YOU];
  const [get] = Object.keys(table.unavailable("build_city")?.missing ?? {});
  const give = Object.keys(rates).find(
    (good) => (hand?.[good] ?? 0) - (costs.city[good] ?? 0) >= rates[good],
  );
  return table.choice("bank_trade") && get && give ? { give, get } : null;
}

/** The button to press next in the trade sheet, where a phone shows no names. @param {Table} table */
function nextInTrade(table) {
  const wanted = Object.entries(tradeForCity(table) ?? {});
  const [side, good] = wanted.find(([name, id]) => !table.selection.args[name]?.[id]) ?? [];
  return side ? `.side[data-field=${side}] [data-item=${good}]` : ".deal[data-verb=bank_trade]";
}

/** @param {Table} table */
function tradeTask(table) {
  const trade = tradeForCity(table);
  if (!trade) return openingTask(table);
  const goods = { give: goodName(trade.give), get: goodName(trade.get) };
  return isTrading(table)
    ? _("Give {give}, get {get}, then press Trade with bank.", goods)
    : _("You lack {get} for a city. Press Trade.", goods);
}
