/** Reunion's guided start, from seeds/reunion/positions/lesson.json. */

import { YOU } from "../../js/guide/steps.js";
import { _ } from "../../js/lib/language.js";
import { buildTask, costOf, hasBuilt } from "../colony/lessons.js";
import { buttonFor, firstRoll, GOODS, restOfRound } from "../island/lessons.js";

/** @import { Table } from "./types.js" */

/** The water between the partners' ships in the lesson's position. The first edge is by the fog. */
const GAP = ["D11-D12", "D12-D13"];
const OWN_TEAM = ".seats > li:has(.you)";

/** @type {import("../../js/guide/steps.js").Step<Table>[]} */
export default [
  {
    id: "aim",
    text: ({ view }) =>
      _(
        "You play in a team of two. You both win if either of you reaches {alone} points, or if you unite, by joining your ships, and reach {team} together.",
        { alone: view.target, team: view.team_target },
      ),
    points: () => OWN_TEAM,
  },
  {
    id: "home",
    text: () =>
      _(
        "The ringed houses on the west island are your settlements. Each is worth a point, and earns goods from the tiles around it.",
      ),
    sites: ({ view }) => view.founders[YOU].settlements,
  },
  {
    id: "score",
    text: () =>
      _(
        "Your points are in the dark circle by your name. Press it to see what the other figures count.",
      ),
    points: () => ".seat.you",
  },
  {
    id: "partner",
    text: (table) =>
      _(
        "Your partner, {name}, has your colour but lives on the east island, at the rings. Until your ships meet, you cannot share or trade.",
        { name: table.nameOf(partnerOf(table)) },
      ),
    sites: (table) => table.view.founders[partnerOf(table)].settlements,
  },
  firstRoll(() =>
    _("Each turn you roll, tiles with that number pay goods, and you spend goods on building."),
  ),
  {
    id: "ship",
    text: (table) =>
      _("Ships cross the sea in a line. One costs {goods}.", { goods: costOf(table, "ship") }),
    task: (table) =>
      shipTask(table, _("Choose the ringed edge, which lifts the fog. Then press Confirm.")),
    points: shipButton,
    sites: nextInGap,
    done: (table) => hasBuilt(table, "ship", table.view.founders[YOU].ships),
  },
  {
    id: "fog",
    text: () =>
      _(
        "A ship alongside the fog lifts it. Most of it hides sea, but some hides new land, and even gold, which pays any good you like.",
      ),
    sites: ({ log }) => log.flatMap((entry) => (entry.kind === "discover" ? entry.tile : [])),
  },
  {
    id: "route",
    text: ({ catalogue }) =>
      _(
        "The longest route, of {least} or more ships and roads, is worth {points} points until someone builds a longer one.",
        catalogue.awards.longest_route,
      ),
    points: () => ".seat.you",
  },
  {
    id: "island",
    text: (table) =>
      _("Your first settlement on another island earns an extra point. It costs {goods}.", {
        goods: costOf(table, "settlement"),
      }),
    task: (table) => buildTask(table, "settlement"),
    points: (table) => buttonFor(table, "build_settlement"),
    done: ({ view }) => view.founders[YOU].island_point,
  },
  {
    id: "unite",
    text: (table) =>
      _("When your ships meet those of {name}, your team is united for good.", {
        name: table.nameOf(partnerOf(table)),
      }),
    task: (table) =>
      shipTask(table, _("Choose the ringed edge, toward your partner. Then press Confirm.")),
    points: shipButton,
    sites: nextInGap,
    done: (table) => !!teamOf(table).union,
  },
  {
    id: "union",
    text: () =>
      _(
        "United partners share one hand of goods, the row near the bottom. Their points add up to a team score, with one more for uniting.",
      ),
    points: () => GOODS,
  },
  {
    id: "more",
    text: () =>
      _(
        "City doubles a settlement's points and goods. Card buys a secret card: a point, or an action for a later turn.",
      ),
    points: () => ".buys-city, .buys-card",
  },
  {
    id: "trade",
    text: ({ catalogue }) =>
      _(
        "Trade swaps goods with rivals, or with the bank at {bank} for 1. The bank asks less if you build at a harbour, marked 3:1 or 2:1.",
        catalogue.rates,
      ),
    points: () => ".shelf [data-verb=offer]",
  },
  ...restOfRound(() =>
    _(
      "Everyone's rolls pay you. Your partner takes their own turns, and may spend the goods you share.",
    ),
  ),
  {
    id: "pirate",
    text: ({ catalogue: { limits } }) =>
      _(
        "On a 7, a hand of over {limit} goods ({team_limit} if united) loses half. The roller robs a rival by putting the cat on their tile or the pirate by their ship.",
        { limit: limits.hand, team_limit: limits.team_hand },
      ),
  },
  {
    id: "win",
    text: ({ view }) =>
      _(
        "So your team wins when one of you has {alone} points on their own turn, or when you are united and have {team} together.",
        { alone: view.target, team: view.team_target },
      ),
    points: () => OWN_TEAM,
  },
];

/** @param {Table} table */
function teamOf({ view }) {
  return view.teams[view.founders[YOU].team];
}

/** @param {Table} table */
function partnerOf(table) {
  return /** @type {number} */ (teamOf(table).seats.find((seat) => seat !== YOU));
}

/** The edge of the gap on which a ship can be built now, if any. @param {Table} table */
function nextInGap(table) {
  const [field] = table.choice("build_ship")?.fields ?? [];
  const offered = field?.kind === "one" ? field.options.map(({ id }) => id) : [];
  return GAP.filter((edge) => offered.includes(edge)).slice(0, 1);
}

/** Whether a ship is in hand, and the ringed edge has yet to be chosen. @param {Table} table */
function isOffRing(table) {
  const { choice, isComplete } = table.selection;
  const [ringed] = nextInGap(table);
  if (choice?.verb !== "build_ship" || !ringed) return false;
  return !isComplete || table.selection.args.edge !== ringed;
}

/** @param {Table} table */
function shipButton(table) {
  return !isOffRing(table) && buttonFor(table, "build_ship");
}

/** @param {Table} table @param {string} choosing What to say while the edge is being chosen. */
function shipTask(table, choosing) {
  if (!isOffRing(table)) return buildTask(table, "ship");
  return table.selection.isComplete
    ? _("That is another edge. Choose the one in the large white ring.")
    : choosing;
}
