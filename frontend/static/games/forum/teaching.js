/** A hint at each new kind of move. */

import { _, N_ } from "../../js/lib/language.js";
import { partsOf } from "./board/geometry.js";
import { scoringRound } from "./forecast.js";
import { amount } from "./words.js";

/** @import { Table } from "./types.js" */

/** @type {Record<string, string>} By step, or by what the moment calls for. */
const HINTS = {
  place_cranes: N_(
    "A corner's crane will reward buildings of its colour, later on. Any order will do.",
  ),
  place_starters: N_(
    "Citizens help you all game. One starts now, and two wait in corners to be collected.",
  ),
  handicap_citizen: N_("As a beginner you collect one of the waiting citizens at once."),
  pick: N_("Tiles hide tokens and citizens. Each one you take clears a cell to build on."),
  skip: N_("One street has no tile left. Skip it, or pay a tribune to take any tile in its place."),
  pass: N_(
    "You keep the other, and receive one from the next seat. In your turn you use one of those.",
  ),
  watching: N_("Tap a seat to see its Colonia, or a cell, citizen or token to learn what it is."),
  use_tiles: N_("You get what the tile shows. Workers and builders pay for buildings."),
  citizen_row: N_("A row costs one coin at each scoring, whether it has one citizen or two."),
  build: N_("Build once a turn. Forecast shows what a scoring would give you now."),
  double: N_("Tap the cell for the first building. If the tile fits several ways, arrows turn it."),
  place_envoy: N_(
    "Envoys score in one large group and next to eagles. Filling an area gives a bonus.",
  ),
  area_bonus: N_("Coins pay citizens. An upgrade makes Trajan's tasks and your group worth more."),
  track_benefit: N_("Each further building of this kind opens a better benefit."),
  upkeep: N_(
    "Each chosen row costs a coin. Unpaid citizens count for nothing until they are paid again.",
  ),
};

/** @param {Table} table */
export function hint(table) {
  const { decision, view, you } = table;
  if (you === null) return null;
  if (!decision) return view.phase === "turn" && view.round < 3 ? fixed("watching") : null;
  if (table.siteField && view.step === "build" && partsOf(table.selection.choice?.args.tile)[1])
    return fixed("double");
  // An exchange needs the room, and the hint for building does not bear on it.
  if (view.step === "build" && table.selection.choice && !table.siteField) return null;
  if (view.step !== "pick_and_pass") return fixed(view.step ?? "");
  if (table.choice("pass_tile")) return fixed("pass");
  if (table.choice("skip_street")) return fixed("skip");
  if (view.round < scoringRound(table) - 1) return fixed("pick");
  const colonia = view.colonias[you];
  const coins = { due: amount("coin", colonia.upkeep), held: colonia.stock.coin };
  return {
    id: "scoring",
    text:
      view.round === scoringRound(table)
        ? _(
            "A scoring follows this round. Your citizens will cost {due}, and you have {held}.",
            coins,
          )
        : _(
            "A scoring follows the next round. Your citizens will cost {due}, and you have {held}.",
            coins,
          ),
  };
}

/** @param {string} id */
function fixed(id) {
  return id in HINTS ? { id, text: _(HINTS[id]) } : null;
}
