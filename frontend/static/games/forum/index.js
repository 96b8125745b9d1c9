/** Forum at the table. */

import { h } from "../../js/lib/dom.js";
import { _, pgettext } from "../../js/lib/language.js";
import { opens } from "../../js/table/moves.js";
import { board } from "./board/layout.js";
import { look } from "./board/viewpoint.js";
import { effect } from "./log/effects.js";
import { loss } from "./log/losses.js";
import { buildingSheet } from "./moves/buildings.js";
import { describeSite, dock, picture } from "./moves/dock.js";
import { drafted, lead } from "./moves/drafts.js";
import { openHand } from "./moves/hand.js";
import { scoresSheet } from "./moves/scores.js";
import { shelf } from "./moves/shelf.js";
import { describe, gist, isAside, READOUTS } from "./speech.js";
import { hint } from "./teaching.js";

/** @type {import("../../js/types.js").GameUi<import("./types.js").Table>} */
export default {
  sprites: true,
  activeSeat: (view) => view.turn,
  board: {
    draw: board,
    banner,
    isSite: (field) => field.name === "cell" || field.name === "space",
    describeSite,
    // A space of the four-seat mosaic is then 35 px across on a phone.
    closeUp: 550,
    ownBoards: {
      label: (name) => _("Show {name}'s Colonia", { name }),
      show: (seat) => look({ seat, panel: "colonia" }),
    },
  },
  shelf: { draw: shelf, openHand },
  moves: {
    lead,
    drafted,
    dock,
    picture,
    isDocked: () => true,
    sheet: (table) => (table.sheet.startsWith("scor") ? scoresSheet(table) : buildingSheet(table)),
  },
  log: {
    endsTurn: (entry) => entry.kind === "end_turn" && entry.built,
    isAside,
    gist,
    effect,
    loss,
  },
  speech: { describe, readouts: READOUTS },
  teaching: { rules: () => import("./rules.js"), hint },
};

/** @param {import("./types.js").Table} table */
function banner(table) {
  const { round, rounds, phase } = table.view;
  if (!round) return null;
  const isOver = phase === "over";
  // Spectators and a finished match have no shelf, so this opens the score sheets too.
  return h(
    "button.round",
    {
      type: "button",
      "aria-label": isOver ? null : _("Round {round}/{rounds}. Score sheets", { round, rounds }),
      title: _("Score sheets"),
      ...opens(table, "scores"),
    },
    h("span.small", null, isOver ? pgettext("narrow button", "Score sheets") : _("Round")),
    !isOver && h("b", null, ` ${round}/${rounds}`),
  );
}
