/** Steps and tasks that the guides of Colony and its scenarios share. */

import { happened, pickTask } from "../../js/guide/steps.js";
import { _ } from "../../js/lib/language.js";
import { inWords } from "../island/goods.js";

/** @import { Step } from "../../js/guide/steps.js" */
/** @import { Table } from "./types.js" */

/** The learner's seat in a lesson's position. */
export const YOU = 0;
export const GOODS = ".hand [data-good]";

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
  return table.choice("roll")
    ? _("Press Roll first.")
    : pickTask(table) || _("Finish this move first.");
}

/** @param {Table} table @param {string} thing */
export function buildTask(table, thing) {
  const verb = `build_${thing}`;
  if (!table.choice(verb)) return openingTask(table);
  if (table.selection.choice?.verb === verb) return pickTask(table);
  if (table.selection.choice) return _("Close or cancel what you have open first.");
  const name = table.catalogue.purchases.find(({ id }) => id === thing)?.name ?? "";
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

/**
 * From the end of the learner's turn to the start of their next.
 * @param {(table: Table) => string} text About the others' turns, read before they begin.
 * @returns {Step<Table>[]}
 */
export function restOfRound(text) {
  /** @param {Table} table */
  const endTask = (table) => (table.choice("end_turn") ? _("Press End turn.") : openingTask(table));
  /** @param {Table} table */
  const isRoundOver = ({ view }) => view.turn === YOU && view.turns > 1;
  return [
    {
      id: "end",
      text: () => _("In a turn you may build and trade as often as you can pay."),
      task: endTask,
      points: (table) => buttonFor(table, "end_turn"),
      done: ({ view }) => view.turns > 1,
    },
    { id: "others", text, skip: isRoundOver },
    {
      id: "watch",
      text: () => _("Watch your goods grow while the others take their turns."),
      task(table) {
        if (table.decision?.required) return endTask(table);
        return table.choice("decline")
          ? _("Here is an offer to trade: accept it or decline it.")
          : _("Wait for your turn.");
      },
      points: ({ decision }) => !decision && GOODS,
      done: isRoundOver,
    },
  ];
}
