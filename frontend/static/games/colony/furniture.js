/** The title, the bank and the large dice, which stand in open water round the island. */

import { h, unlessSame } from "../../js/lib/dom.js";
import { icon } from "../../js/ui/art.js";
import { dice } from "../island/dice.js";
import { goodIcon } from "../island/goods.js";
import { cartouche } from "../island/pieces.js";

/** @import { Table } from "../../js/types.js" */
/** @import { View } from "./types.js" */

/** They are not even drawn where they cannot fit. */
const hasRoom = matchMedia("(min-width: 50rem)");

/** @param {Table} table */
export function furniture(table) {
  /** @type {View} */
  const view = table.view;
  if (!hasRoom.matches) return null;
  return unlessSame("furniture", [view.bank, view.deck, view.dice], () =>
    h(
      "div.furniture",
      null,
      cartouche(table),
      bank(view),
      view.dice &&
        h(
          "div.throw",
          { "aria-hidden": true },
          dice(view.dice),
          h("b", null, `Last roll: ${view.dice[0] + view.dice[1]}`),
        ),
    ),
  );
}

/** @param {View} view */
function bank(view) {
  return h(
    "section.bank.paper",
    { "aria-label": "Bank" },
    h("h2", null, "Bank"),
    Object.entries(view.bank).map(([good, count]) => h("span", null, goodIcon(good), count)),
    h("span", null, icon("card-back", "Cards"), view.deck),
  );
}
