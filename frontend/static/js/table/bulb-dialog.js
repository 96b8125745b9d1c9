/** Where the host gives the advice bulb, and takes it back. */

import { h } from "../lib/dom.js";
import { _, N_, withElements } from "../lib/language.js";
import { playerName } from "../ui/art.js";
import { problem, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { BULB_TITLE } from "./bulb.js";

/** @import { Page } from "../types.js" */

/** @param {Page} page */
export function openBulbs(page) {
  openDialog(_(BULB_TITLE), () => [
    h(
      "p",
      null,
      _(
        "A guest with the bulb can ask what an expert would do. It knows only what they have seen, and everyone sees who has it.",
      ),
    ),
    h("p", null, h("b", null, _("Once anyone asks it, this match stays out of the league."))),
    page.client.live.seats.map(
      ({ kind, name, has_bulb }, seat) =>
        kind === "human" &&
        name !== null &&
        toggle(withElements(N_("Bulb for {name}"), { name: playerName(name) }), has_bulb, (on) =>
          page.client.asHost(on ? "PUT" : "DELETE", `/seats/${seat}/bulb`),
        ),
    ),
    problem(page.client.task.problem),
  ]);
}
