/** Pyroclast's guided start, from seeds/pyroclast/positions/lesson.json. */

import { happened, pickTask, YOU } from "../../js/guide/steps.js";
import { _ } from "../../js/lib/language.js";
import { inWords } from "../island/goods.js";
import { buttonFor, firstRoll, moveTask, openingTask, restOfRound } from "../island/lessons.js";

/** @import { Table } from "./types.js" */

/** The turn in which the position stands, and the learner's next. */
const [FIRST_TURN, SECOND_TURN] = [34, 37];

/** @type {import("../../js/guide/steps.js").Step<Table>[]} */
export default [
  {
    id: "aim",
    text: ({ view }) =>
      _(
        "You win this shortened game by having {target} points at the end of your own turn. Your points are by your name, at the top.",
        { target: view.target },
      ),
    points: () => ".seat.you",
  },
  {
    id: "settlements",
    text: () =>
      _(
        "Most points come from what you build. The ringed houses are yours: a Village is worth 1 point, and the larger City 2.",
      ),
    sites: (table) => piecesOf(table, "village", "city"),
  },
  firstRoll(
    () =>
      _(
        "A turn begins with the dice. Tiles with the number rolled pay everyone with a house on their corners.",
      ),
    FIRST_TURN,
  ),
  {
    id: "city",
    text: ({ catalogue }) =>
      _("Your goods are in the row near the bottom. For {goods}, a Village becomes a City.", {
        goods: inWords(catalogue.pieces.city.cost),
      }),
    task: cityTask,
    points: (table) => sheetButton(table, "build", "[data-verb=build_city]"),
    done: (table) => piecesOf(table, "city", "capital").length > 1,
  },
  {
    id: "sail",
    text: () =>
      _(
        "The ringed boat is your Sloop. Each vessel may sail once a turn. Larger ones trade or fight, but need food to sail.",
      ),
    task: (table) => moveTask(table, "sail", _("Press Sail.")),
    points: (table) => buttonFor(table, "sail"),
    sites: (table) => piecesOf(table, "sloop"),
    skip: (table) => !piecesOf(table, "sloop").length,
    done: (table) =>
      table.view.pieces.some(({ seat, home, site }) => seat === YOU && !!home && site !== home),
  },
  {
    id: "card",
    text: () =>
      _(
        "You may play one card a turn. The Fishy Captain brings in Fish for your vessels and your houses on the coast.",
      ),
    task: cardTask,
    points: (table) => sheetButton(table, "cards", "[data-card=fishy_captain] [data-option=fish]"),
    enter: showIsland,
    done: ({ view }) => view.founders[YOU].court.includes("fishy_captain"),
  },
  {
    id: "schooner",
    text: () =>
      _(
        "The Fishy Captain also turns a Sloop into a Schooner, which is worth ¼ point and sails further.",
      ),
    task: pickTask,
    points: () => ".confirm:not(.off)",
    skip: (table) => table.view.step !== "free_upgrade",
    done: (table) => piecesOf(table, "schooner").length > 0,
  },
  {
    id: "court",
    text: () =>
      _(
        "Captains, knights and royals are leaders. Once played they join your court, at the crown above, for ¼ point each. Forts and ships need them.",
      ),
    points: () => ".seat.you",
    enter: showIsland,
  },
  {
    id: "fire",
    text: () =>
      _(
        "The ringed fort is your Keep, worth 1 point. It can fire on rivals, for a cannonball a shot.",
      ),
    task: fireTask,
    points: (table) => (table.view.fight ? ".fight .main" : buttonFor(table, "open_fire")),
    sites: (table) => piecesOf(table, "keep"),
    done: (table) => happened(table, "fight_over"),
  },
  {
    id: "capture",
    text: () =>
      _(
        "A Village that is hit is defeated. Pay 2 food, which is Fish, Grain or Fleece, and it is yours with its point.",
      ),
    task: (table) => table.choice("capture") && _("Press Capture, and pay the food."),
    points: () => ".question [data-verb=capture], .sheet .confirm",
    skip: (table) => !table.choice("capture"),
    done: (table) => happened(table, "capture"),
  },
  ...restOfRound(
    () => _("Your rivals can fire on you too, or play a leader to raid your goods."),
    FIRST_TURN,
  ),
  {
    id: "seven",
    text: () =>
      _(
        "On a 7, anyone with more than 7 goods loses half. The roller blocks a tile with the cat and robs someone. Then everyone catches Fish.",
      ),
    sites: ({ view }) => (view.raider ? [view.raider] : []),
  },
  {
    id: "volcano",
    text: () => _("The volcano in the middle of the island erupts on a 2 or a 12."),
    task: (table) => (table.choice("roll") ? _("Press Roll.") : openingTask(table)),
    points: (table) => buttonFor(table, "roll"),
    sites: ({ view }) => [view.hotspot],
    done: ({ view }) =>
      view.turns > SECOND_TURN || (view.turns === SECOND_TURN && view.phase === "action"),
  },
  {
    id: "lava",
    text: () =>
      _(
        "An eruption sends lava onto a tile nearby, now ringed, and wrecks all that is built round it. The victims get everyone else's Fish.",
      ),
    sites: ({ view }) => view.lava,
  },
  {
    id: "gold",
    text: () => _("A lava tile pays Gold, which buys any other good."),
    points: () => ".hand [data-good=gold]",
    sites: ({ view }) => view.lava,
  },
  {
    id: "grow",
    text: () =>
      _(
        "Under Build you also buy more cards, and roads that lead to new Villages. Each row says what you lack.",
      ),
    points: () => ".shelf [data-sheet=build]",
    enter: showIsland,
  },
  {
    id: "kegs",
    text: () =>
      _(
        "Build also sells powder kegs. Play a leader to plant one, and it blasts pieces at any distance.",
      ),
    points: () => ".shelf [data-sheet=build]",
  },
  {
    id: "piracy",
    text: () =>
      _(
        "Hit by lava or a keg, or far behind? Under More you may then turn pirate for good: your inland pieces become vessels.",
      ),
    points: () => ".shelf [data-sheet=more]",
  },
  {
    id: "trade",
    text: () =>
      _(
        "Short of a good? Under Trade, the bank gives you any one but Gold for 4 of a kind. Or make your rivals an offer.",
      ),
    points: () => ".shelf [data-verb=offer]",
  },
  {
    id: "achievements",
    text: () =>
      _(
        "Seven achievements are worth 2 points each, such as the longest route of roads. Press a player's name to see what their points are for.",
      ),
    points: () => ".seat",
  },
  {
    id: "win",
    text: ({ view }) =>
      _(
        "So: roll, build and play leaders. Fight only if you like. End your turn with {target} points, and you win.",
        { target: view.target },
      ),
    points: () => ".seat.you",
  },
];

/** After a close-up, which leaves out the learner's houses. @param {Table} table */
function showIsland({ camera }) {
  camera.stepBack();
}

/** The ids of the learner's pieces of these kinds. @param {Table} table @param {...string} kinds */
function piecesOf({ view }, ...kinds) {
  return view.pieces
    .filter(({ seat, kind }) => seat === YOU && kinds.includes(kind))
    .map(({ id }) => id);
}

/** The button that opens a sheet, and then the one in it. @param {Table} table @param {string} sheet @param {string} inside */
function sheetButton(table, sheet, inside) {
  if (table.selection.choice || table.choice("roll")) return buttonFor(table, "roll");
  return table.sheet === sheet ? `.sheet ${inside}` : `.shelf [data-sheet=${sheet}]`;
}

/** @param {Table} table */
function cityTask(table) {
  const press = table.sheet === "build" ? _("Choose the City.") : _("Press Build.");
  return moveTask(table, "build_city", press);
}

/** @param {Table} table */
function cardTask(table) {
  if (!table.choice("play_card", { card: "fishy_captain" })) return openingTask(table);
  const press =
    table.sheet === "cards"
      ? _("Press Take your catch.")
      : _("Press your cards, beside your goods.");
  return moveTask(table, "play_card", press);
}

/** @param {Table} table */
function fireTask(table) {
  if (table.choice("fire")) return _("Fire a shot: a die decides if it hits.");
  if (table.selection.choice?.verb === "open_fire" && !table.selection.isComplete)
    return _("Choose the Village marked 4+, the roll that hits it. Then press Confirm.");
  return moveTask(table, "open_fire", _("Press Fire."));
}
