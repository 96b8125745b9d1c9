/** Turning pirate, in the dock, so that the map can show what goes and what comes. */

import { h } from "../../../js/lib/dom.js";
import { _ } from "../../../js/lib/language.js";
import { choicePanel, options } from "../../../js/table/fields.js";
import { dropdown } from "../../../js/ui/controls.js";
import { pieceWith } from "../board/geometry.js";
import { thePiece } from "../names.js";
import { placeInWords } from "../words.js";
import { uses } from "./cards.js";

/** @import { Choice, Id, SomeField } from "../../../js/types.js" */
/** @import { Piece, Table } from "../types.js" */

/** @param {Table} table @param {Choice} choice */
export function conversionPanel(table, choice) {
  const ways = table.choices("turn_pirate").filter(({ args }) => args.card === choice.args.card);
  const flagships = ways.map(({ args }, id) => {
    const piece = pieceWith(table.view, args.flagship);
    return {
      id,
      label: piece
        ? _("Flagship from {piece} {place}", {
            piece: thePiece(piece.kind),
            place: placeInWords(table.view, piece.site),
          })
        : _("No Flagship"),
    };
  });
  /** @param {Id} at */
  const choose = (at) => table.begin(ways[Number(at)]);
  const also = /** @type {SomeField} */ (choice.fields[0]);
  /** A piece that could stay may lie far from the rest. @param {Id} id */
  const show = (id) => table.show([/** @type {Piece} */ (pieceWith(table.view, id)).site]);
  const body = h(
    "div.conversion",
    null,
    h("p", null, _("It is for good: a pirate builds only on the coast.")),
    ways.length > 1 && dropdown(_("Flagship"), flagships, ways.indexOf(choice), choose),
    also.options.length > 0 && options(table, also, show),
  );
  return choicePanel(table, { ...choice, label: _("Turn pirate") }, { body });
}

/** The use of the card that made a pirate, chosen with the new fleet in sight. @param {Table} table @param {Choice} choice */
export function surprisePanel(table, choice) {
  return h(
    "section.choice-panel.question.surprise.paper",
    { key: "surprise", "aria-label": choice.label },
    h("h2.unseen", { tabindex: -1 }, table.decision?.prompt),
    h("div.options.uses", null, uses(table, choice)),
  );
}
