/** Reunion at the table: Colony's page, with the sea added. */

import { cardsSheet } from "../colony/cards.js";
import colony from "../colony/index.js";
import { chart } from "./chart.js";
import { effect } from "./effects.js";
import { sailButton } from "./sailing.js";
import { describe, gist, isAside, READOUTS } from "./speech.js";
import { standing, teamNote } from "./standing.js";
import { CARDS, hint, rules } from "./teaching.js";
import { regionOf } from "./terrain.js";

/** @type {import("../../js/types.js").GameUi} */
export default {
  ...colony,
  sprites: true,
  // A tile is then as large as on Colony's chart on a phone.
  closeUp: 740,
  readouts: READOUTS,
  describe,
  effect,
  gist,
  hint,
  isAside,
  rules,
  standing,
  teamNote,
  board: (table) => [chart(table), sailButton(table)],
  region: (table, site) => regionOf(table.view, String(site)),
  sheet: (table) => (table.sheet === "cards" ? cardsSheet(table, CARDS) : colony.sheet?.(table)),
};
