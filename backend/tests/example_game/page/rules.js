/** How to play Pearls. */

import { _ } from "../../js/lib/language.js";
import { chapter } from "../../js/rules/page.js";
import { icon } from "../../js/ui/art.js";

/** @returns {import("../../js/types.js").Overview} */
export function overview() {
  const dive = _("Choose a depth. A die that beats it brings up that many pearls.");
  return {
    goal: { picture: icon("tile-sea"), text: _("Bring up the most pearls.") },
    turn: [{ picture: icon("mark-die"), name: _("Dive."), text: dive }],
    scores: [{ picture: icon("mark-goods"), name: _("Pearls"), text: _("One point each") }],
  };
}

export function details() {
  return chapter(
    _("Diving"),
    _("Each catch at the depth of your secret bed earns two more at the end. The most wins."),
  );
}
