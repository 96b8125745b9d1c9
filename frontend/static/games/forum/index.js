/** Forum at the table. */

import { h } from "../../js/lib/dom.js";
import { board } from "./board.js";
import { buildingSheet } from "./catalogue.js";
import { lead } from "./drafts.js";
import { effect } from "./effects.js";
import { look } from "./looking.js";
import { dock, picture, preview } from "./panels.js";
import { scoresSheet } from "./scores.js";
import { caution, openHand, shelf } from "./shelf.js";
import { describe, gist, isAside, READOUTS } from "./speech.js";
import { standing, tally } from "./standing.js";
import { hint, rules } from "./teaching.js";

/** @type {import("../../js/types.js").GameUi} */
export default {
  sprites: true,
  // A space of the four-seat mosaic is then 35 px across on a phone.
  closeUp: 550,
  isDocked: () => true,
  readouts: READOUTS,
  ownBoards: { noun: "Colonia", show: (seat) => look({ seat, panel: "colonia" }) },
  board,
  caution,
  describe,
  dock,
  effect,
  gist,
  hint,
  isAside,
  lead,
  openHand,
  picture,
  preview,
  rules,
  shelf,
  standing,
  tally,
  activeSeat: (view) => view.turn,
  places: (view) => view.places,
  isSite: (field) => field.name === "cell" || field.name === "space",
  endsTurn: (entry) => entry.kind === "end_turn" && entry.built,
  sheet: (table) => (table.sheet.startsWith("scor") ? scoresSheet(table) : buildingSheet(table)),

  banner(table) {
    const { round, rounds, phase } = table.view;
    if (!round) return null;
    const isOver = phase === "over";
    const [above, below] = isOver ? ["Score ", "sheets"] : ["Round ", `${round}/${rounds}`];
    // Spectators and a finished match have no shelf, so this opens the score sheets too.
    return h(
      "button.round",
      {
        type: "button",
        "aria-label": isOver ? null : `${above}${below}. Score sheets`,
        title: "Score sheets",
        onclick: () => table.toggleSheet("scores"),
      },
      h("span.small", null, above),
      h("b", null, below),
    );
  },
};
