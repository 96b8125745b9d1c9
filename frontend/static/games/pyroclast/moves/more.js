/** The sheet behind More: the moves that have no button of their own. */

import { h } from "../../../js/lib/dom.js";
import { _, N_ } from "../../../js/lib/language.js";
import { icon } from "../../../js/ui/art.js";
import { button } from "../../../js/ui/controls.js";
import { sideSheet } from "../../../js/ui/dialog.js";
import { openCourts } from "./courts.js";
import { fed, pieceFirst } from "./drafts.js";

/** @import { Args } from "../../../js/types.js" */
/** @import { Table } from "../types.js" */

/** @type {[string, string, string][]} The verb, a picture and what it does. */
const OTHERS = [
  ["rescue", "mark-distress", N_("For one food, a warship in distress becomes yours.")],
  ["feed", "good-fish", N_("A warship left unfed at the end of your turn falls into distress.")],
  ["jump", "mark-sail", N_("Ship Sails In takes one vessel to any harbour with room.")],
  ["release", "good-fish", N_("Fish count toward the seven goods that you may keep on a 7.")],
  ["set_orders", "mark-tick", N_("Always pass when attacked, or release Fish before each roll.")],
  ["set_permits", "mark-anchor", N_("Let others use a harbour that you have fortified.")],
  [
    "scuttle",
    "mark-close",
    N_("Sink a vessel for nothing, or remove a land piece for twice its cost."),
  ],
  [
    "turn_pirate",
    "mark-skull",
    N_("Trade all that you have inland for a fleet. You see the cost first."),
  ],
  [
    "propose",
    "mark-chat",
    N_("Switch the target, Trade Pacts or Bank Panic, if every person agrees."),
  ],
  ["propose_target", "mark-chat", N_("Play to more or fewer points, if every person agrees.")],
];

/** @type {Record<string, string>} For verbs whose choices each have a label of their own. */
const NAMES = { jump: N_("Jump to a harbour"), turn_pirate: N_("Turn pirate") };

/** @param {Table} table */
export function moreSheet(table) {
  const { orders, founders } = table.view;
  /** @type {Record<string, Args>} What stands now. */
  const presets = {
    set_orders: { orders },
    set_permits: { seats: founders[table.you ?? 0].permits },
  };
  /** @param {Args} props @param {string} sprite @param {string} name @param {string} text @param {() => void} onclick */
  const entry = (props, sprite, name, text, onclick) =>
    button(
      ".entry",
      { ...props, onclick },
      icon(sprite),
      h("span.caption", null, name, " ", h("small", null, text)),
    );
  return sideSheet(
    _("More"),
    () => table.cancel(),
    OTHERS.map(([verb, sprite, text]) => {
      const choices = table.choices(verb).filter(({ args }) => !args.card);
      const name = verb in NAMES ? _(NAMES[verb]) : choices[0]?.label;
      const begin = () =>
        table.begin(verb === "jump" ? pieceFirst(table, verb) : fed(choices[0]), presets[verb]);
      return (
        choices.length > 0 && entry({ key: verb, "data-verb": verb }, sprite, name, _(text), begin)
      );
    }),
    entry(
      { key: "courts" },
      "mark-court",
      _("Courts and achievements"),
      _("Who holds what, munitions too, and how near you are."),
      () => {
        table.cancel();
        openCourts(table);
      },
    ),
  );
}
