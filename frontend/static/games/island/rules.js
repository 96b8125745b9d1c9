/** What the island games' overviews have in common. */

import { _, ngettext } from "../../js/lib/language.js";
import { figure } from "../../js/lib/words.js";
import { icon } from "../../js/ui/art.js";

/** @import { Child, Pictured } from "../../js/types.js" */

/** @param {string} danger A sentence on the game's unlucky numbers. @returns {Pictured} */
export function rollStep(danger) {
  const pay = _("Tiles with that number pay goods to all who have built beside them.");
  return { picture: icon("tile-grain"), name: _("Roll."), text: `${pay} ${danger}` };
}

/** @param {Child} picture @param {string} name @param {number} least @param {number} [most] @returns {Pictured} */
export function scoring(picture, name, least, most = least) {
  const count = most > least ? `${figure(least)}–${figure(most)}` : figure(most);
  // A quarter is spoken of as one is: "¼ point".
  const text = ngettext("{count} point", "{count} points", Math.ceil(most), { count });
  return { picture, name, text };
}
