/** A hint at each new kind of move. */

import { _, N_ } from "../../js/lib/language.js";
import { hint as colonyHint } from "../colony/teaching.js";

/** @import { Table } from "./types.js" */

/** @type {Record<string, string>} */
const HINTS = {
  setup_settlement: N_(
    "Ships start from a coast. Take one that faces the fog, with Timber and Fleece.",
  ),
  setup_road: N_(
    "A free ship from a coast is your first step toward your partner, across the fog.",
  ),
  move_raider: N_(
    "The cat blocks a tile on your island. The pirate blocks ships, and closes a harbour.",
  ),
  gold: N_("Gold pays whichever goods you like."),
  ship: N_("A ship alongside the fog lifts it. Reach your partner's ships or buildings to unite."),
  sail: N_("Once a turn you may move a ship from the tip of a line or from a ring, for free."),
};

/** @param {Table} table */
export function hint(table) {
  const { decision, view, you } = table;
  if (!decision?.required || you === null) return colonyHint(table);
  const { union } = view.teams[view.founders[you].team];
  const afloat =
    !union && table.choice("build_ship") ? "ship" : table.choice("move_ship") && "sail";
  const id = view.step === "action" ? afloat : view.step;
  if (id && id in HINTS) return { id, text: _(HINTS[id]) };
  return colonyHint(table);
}
