/** Steps and tasks that the guides of Colony and its scenarios share. */

import { happened, pickTask } from "../../js/guide/steps.js";
import { _ } from "../../js/lib/language.js";
import { inWords } from "../island/goods.js";

/** @import { Step } from "../../js/guide/steps.js" */
/** @import { Table } from "./types.js" */

/** The learner's seat in a lesson's position. */
export const YOU = 0;

/** @param {Table} table @param {string} thing */
export function costOf({ catalogue }, thing) {
  return inWords(catalogue.purchases.find(({ id }) => id === thing)?.cost ?? {});
}

/** Whether a piece that the log says the learner built still stands. @param {Table} table @param {string} piece @param {string[]} sites Where they have such pieces. */
export function hasBuilt(table, piece, sites) {
  return happened(table, "build", (entry) => entry.piece === piece && sites.includes(entry.site));
}

/** For a learner whose turn has come round again before the step is done. @param {Table} table */
export function openingTask(table) {
  const { decision, view } = table;
  if (!decision?.required || view.step === "action") return null;
  return table.choice("roll") ? _("Press Roll first.") : pickTask(table) || _("Finish this move first.");
}

/** @param {Table} table @param {string} thing */
export function buildTask(table, thing) {
  const verb = `build_${thing}`;
  if (!table.choice(verb)) return openingTask(table);
  if (table.selection.choice?.verb === verb) return pickTask(table);
  if (table.selection.choice) return _("Close or cancel what you have open first.");
  const name = table.catalogue.purchases.find(({ id }) => id === thing)?.name;
  return _("Press the {name} button.", { name });
}

/** The button that begins the move, or the one that ends it. @param {Table} table @param {string} verb */
export function buttonFor(table, verb) {
  if (table.selection.choice) return ".confirm:not(.off)";
  return `.shelf [data-verb=${table.choice("roll") ? "roll" : verb}]`;
}

/** @param {(table: Table) => string} text @returns {Step<Table>} */
export function firstRoll(text) {
  return {
    id: "roll",
    text,
    task: (table) => table.choice("roll") && _("Press Roll."),
    points: (table) => buttonFor(table, "roll"),
    done: ({ view }) => view.dice !== null || view.turns > 1,
  };
}

/** @param {(table: Table) => string} text @returns {Step<Table>} */
export function endTurn(text) {
  return {
    id: "end",
    text,
    task: (table) => (table.choice("end_turn") ? _("Press End turn.") : openingTask(table)),
    points: (table) => buttonFor(table, "end_turn"),
    done: ({ view }) => view.turns > 1,
  };
}

/** @param {(table: Table) => string} text @returns {Step<Table>} */
export function watch(text) {
  return {
    id: "watch",
    text,
    task(table) {
      if (table.decision?.required) return openingTask(table);
      return table.choice("decline")
        ? _("Here is an offer to trade: accept it or decline it.")
        : _("Watch until it is your turn.");
    },
    done: ({ view }) => view.turn === YOU && view.turns > 1,
  };
}
