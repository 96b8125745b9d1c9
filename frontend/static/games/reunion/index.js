/** Reunion at the table: Colony's page, with the sea added. */

import colony from "../colony/index.js";
import { loss } from "../colony/log/losses.js";
import { map } from "./board/bare.js";
import { drawMap } from "./board/map.js";
import { regionOf } from "./board/regions.js";
import { effect } from "./log/effects.js";
import { sailButton } from "./moves/sailing.js";
import { describe, gist, isAside, READOUTS } from "./speech.js";
import { hint } from "./teaching.js";
import { alliesOf } from "./teams.js";

/** @type {import("../../js/types.js").GameUi<import("./types.js").Table>} */
export default {
  ...colony,
  sprites: true,
  board: {
    ...colony.board,
    draw: (table) => [drawMap(table), sailButton(table)],
    // A tile is then as large as on Colony's map on a phone.
    closeUp: 740,
    region: (table, site) => regionOf(table.view, String(site)),
  },
  map,
  log: {
    ...colony.log,
    isAside,
    gist,
    effect,
    loss: ({ view, you }, entry) => loss(alliesOf(view, you), entry),
  },
  speech: { describe, readouts: READOUTS },
  teaching: { rules: () => import("./rules.js"), hint },
};
