/** Choices that the page makes out of several of the host's, and what it takes in hand unasked. */

import { _, ngettext } from "../../../js/lib/language.js";
import { pointsInWords, total } from "../../../js/lib/words.js";

/** @import { Choice, Counts, CountsField, Id, Labelled, OneField } from "../../../js/types.js" */
/** @import { Table } from "../types.js" */

/** Steps that come down to choosing a site. */
const PLACING = ["setup_link", "free_piece", "free_upgrade", "free_rescue"];

/** @param {Choice} choice @param {number} [at] */
export function optionsOf(choice, at = 0) {
  return /** @type {OneField} */ (choice.fields[at]).options;
}

/** With the first food chosen, which is Fish when there is any. @param {Choice} choice @returns {Choice} */
export function fed(choice) {
  const at = choice.fields.findIndex(({ name }) => name === "food");
  return at < 0 ? choice : Object.assign(choice, { preset: { food: optionsOf(choice, at)[0].id } });
}

/** With a capture's food counted out, Fish first. @param {Choice} choice @returns {Choice} */
export function provisioned(choice) {
  if (choice.verb !== "capture") return choice;
  const { items, min } = /** @type {CountsField} */ (choice.fields[0]);
  /** @type {Counts} */
  const goods = {};
  for (const { id, max } of items) {
    const count = Math.min(max, min - total(goods));
    if (count) goods[id] = count;
  }
  return Object.assign(choice, { preset: { goods } });
}

/** Pick the vessel or gun, then where it goes or aims. @param {Table} table @param {string} verb It has a choice for each piece. @returns {Choice} */
export function pieceFirst(table, verb) {
  const choices = table.choices(verb);
  if (choices.length === 1) return fed(choices[0]);
  const [name] = Object.keys(choices[0].args);
  const label = verb === "open_fire" ? _("Choose a gun") : _("Choose a vessel");
  const options = choices.map((each) => ({ id: each.args[name], label: each.label }));
  return {
    verb,
    label,
    args: {},
    fields: [{ kind: "one", name, label, options }],
    onward: (id) => fed(/** @type {Choice} */ (choices.find((each) => each.args[name] === id))),
    remake: () => pieceFirst(table, verb),
  };
}

/** Pick the cell, then whom to rob if there is a choice. @param {Table} table @param {Choice[]} choices One for each victim. @returns {Choice} */
function raid(table, choices) {
  /** @param {Id} cell */
  const at = (cell) => choices.filter((choice) => optionsOf(choice).some(({ id }) => id === cell));
  /** @type {Map<Id, Labelled>} */
  const cells = new Map(
    choices.flatMap((choice) => optionsOf(choice).map((each) => [each.id, each])),
  );
  // Each victim's cells come best first, so they are dealt out in turn.
  /** @param {Labelled} option */
  const rank = ({ id }) =>
    Math.min(
      ...at(id).map((each) =>
        each.args.victim === null ? 99 : optionsOf(each).findIndex((o) => o.id === id),
      ),
    );
  const options = [...cells.values()].sort((a, b) => rank(a) - rank(b));
  return {
    ...choices[0],
    args: {},
    fields: [{ kind: "one", name: "cell", label: choices[0].fields[0].label, options }],
    resolve: ({ cell }) => [at(cell)[0], { cell }],
    onward: (cell) => (at(cell).length > 1 ? whomToRob(table, at(cell), cell) : undefined),
  };
}

/** @param {Table} table @param {Choice[]} choices @param {Id} cell @returns {Choice} */
function whomToRob(table, choices, cell) {
  const options = choices.map(({ args: { victim }, label }) => {
    if (victim === null) return { id: victim, label };
    const { goods_count, points } = table.view.founders[victim];
    const detail = [
      ngettext("{count} good", "{count} goods", goods_count),
      pointsInWords(points),
    ].join(", ");
    return { id: victim, label: `${label}: ${detail}`, short: label, detail };
  });
  return {
    verb: "raid",
    label: _("Raid"),
    args: { cell },
    fields: [{ kind: "one", name: "victim", label: _("Choose whom to rob"), options }],
    resolve: ({ victim }) => [
      /** @type {Choice} */ (choices.find(({ args }) => args.victim === victim)),
      { cell },
    ],
    remake: () => raid(table, table.choices("raid")).onward?.(cell),
  };
}

/** @param {Table} table @returns {Choice | null} */
export function lead(table) {
  const { decision, view } = table;
  const raids = table.choices("raid");
  if (raids.length) return raid(table, raids);
  const first = decision?.choices[0];
  if (first?.verb === "board") return pieceFirst(table, "board");
  const isPlacing = PLACING.includes(view.step ?? "") || first?.verb === "plant";
  return first?.fields.length && isPlacing ? fed(first) : null;
}

/** A founder with both kegs may compare them. @param {Table} table */
export function alternatives(table) {
  const kegs = table.choices("plant");
  return kegs.length > 1 ? kegs : null;
}

/** @param {Table} table */
export function exits(table) {
  return [...table.choices("done"), ...table.choices("cancel")];
}
