/** Steps and tasks that the guides of the games on an island share. */

import { pickTask, YOU } from "../../js/guide/steps.js";
import { _ } from "../../js/lib/language.js";

/** @import { Step } from "../../js/guide/steps.js" */
/** @import { Table } from "./types.js" */

export const GOODS = ".hand [data-good]";

/** For a learner whose turn has come round again before the step is done. @param {Table} table */
export function openingTask(table) {
  const { decision, view } = table;
  if (!decision?.required || view.step === "action") return null;
  return table.choice("roll")
    ? _("Press Roll first.")
    : pickTask(table) || _("Finish this move first.");
}

/** For a move that names a site. @param {Table} table @param {string} verb @param {string} press How to begin it. */
export function moveTask(table, verb, press) {
  const { choice } = table.selection;
  if (!table.choice(verb)) return openingTask(table);
  if (choice?.verb === verb) return pickTask(table);
  return choice ? _("Close or cancel what you have open first.") : press;
}

/** The button that begins the move, or the one that ends it. @param {Table} table @param {string} verb */
export function buttonFor(table, verb) {
  if (table.selection.choice) return ".confirm:not(.off)";
  return `.shelf [data-verb=${table.choice("roll") ? "roll" : verb}]`;
}

/**
 * @param {() => string} text
 * @param {number} [firstTurn] The turn in which the lesson's position stands.
 * @returns {Step<Table>}
 */
export function firstRoll(text, firstTurn = 1) {
  return {
    id: "roll",
    text,
    task: (table) => table.choice("roll") && _("Press Roll."),
    points: (table) => buttonFor(table, "roll"),
    done: ({ view }) => view.dice !== null || view.turns > firstTurn,
  };
}

/**
 * From the end of the learner's turn to the start of their next.
 * @param {() => string} text About the others' turns, read before they begin.
 * @param {number} [firstTurn]
 * @returns {Step<Table>[]}
 */
export function restOfRound(text, firstTurn = 1) {
  /** @param {Table} table */
  const endTask = (table) => (table.choice("end_turn") ? _("Press End turn.") : openingTask(table));
  /** @param {Table} table */
  const isRoundOver = ({ view }) => view.turn === YOU && view.turns > firstTurn;
  return [
    {
      id: "end",
      text: () => _("In a turn you may build and trade as often as you can pay."),
      task: endTask,
      points: (table) => buttonFor(table, "end_turn"),
      done: ({ view }) => view.turns > firstTurn,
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
