/** What the bank has left, shown beside the island. */

import { h } from "../../js/lib/dom.js";
import { icon } from "../../js/ui/art.js";
import { goodIcon } from "../island/goods.js";

/** @import { View } from "./types.js" */

/** @param {View} view */
export function bank(view) {
  return h(
    "section.bank.paper",
    { "aria-label": "Bank" },
    h("h2", null, "Bank"),
    Object.entries(view.bank).map(([good, count]) => h("span", null, goodIcon(good), count)),
    h("span", null, icon("card-back", "Cards"), view.deck),
  );
}
