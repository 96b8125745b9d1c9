/** Pearls at the table. Its one decision opens the shared sheet, so it needs no controls. */

import { h } from "../../js/lib/dom.js";
import { _, N_, ngettext } from "../../js/lib/language.js";
import { lines, part } from "../../js/ui/prose.js";

/** @import { Event, View } from "../../../types/pearls.js" */
/** @import * as Shared from "../../js/types.js" */
/** @typedef {Shared.Table<View, Event>} Table */

/** @param {Table} table @returns {string[]} */
function catches(table) {
  const { pearls } = table.view;
  return pearls.map((count, seat) =>
    ngettext("{name}: {count} pearl", "{name}: {count} pearls", count, {
      name: table.nameOf(seat),
    }),
  );
}

/** @param {number} depth */
function bedInWords(depth) {
  return ngettext("Your bed lies at {count} fathom.", "Your bed lies at {count} fathoms.", depth);
}

/** @type {Shared.GameUi<Table>} */
export default {
  activeSeat: (view) => view.turn,
  board: {
    draw: (table) => h("div.catches.paper", null, lines(catches(table))),
    banner: ({ view: { round, rounds } }) =>
      h("span.tag", null, _("Round {round}/{rounds}", { round, rounds })),
  },
  shelf: {
    draw: ({ view }) => (view.bed ? h("p", null, bedInWords(view.bed)) : null),
  },
  log: { endsTurn: (entry) => entry.kind === "dive" },
  speech: {
    describe: (table) => part(_("Catches"), lines(catches(table))),
    readouts: { c: { label: N_("Catches"), read: (table) => catches(table).join(". ") } },
  },
  teaching: { rules: () => import("./rules.js") },
};
