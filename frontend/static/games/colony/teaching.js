/** A hint at each new kind of move. */

import { _, N_ } from "../../js/lib/language.js";
import { isPaired } from "./paired.js";

/** @import { Table } from "./types.js" */

/** @type {Record<string, string>} By step, or by what the moment calls for. */
const HINTS = {
  setup_settlement: N_(
    "A settlement earns from the tiles it touches. Look for many pips and a mix of goods.",
  ),
  setup_road: N_("Point your road at open ground. Your next settlement must be two edges away."),
  opening: N_("Tiles with the number rolled pay everyone who has built on their corners."),
  card: N_("You can play a card now: open Cards before you roll."),
  action: N_("Spend goods with the buttons below. Short of one? Trade. The menu has the rules."),
  paired: N_("A paired turn has no roll and no offers. Build, buy, or trade with the bank."),
  paired_card: N_("To play a card in this paired turn, open Cards before you do anything else."),
  move_raider: N_("The cat stops her tile from paying, and you rob someone who has built there."),
  watching: N_("Tap a number, a piece or a harbour to learn what it is."),
  answer: N_(
    "Play goes on if you do not answer. If you accept, the poster still has to choose you.",
  ),
  full_hand: N_("With more than {limit} goods, a 7 costs you half. Build, or trade with the bank."),
  discards: N_("A 7 was rolled, and you hold more than {limit} goods. Tap the ones to give up."),
};

/** @param {Table} table */
export function hint(table) {
  const { decision, view, you } = table;
  if (you === null) return null;
  if (!decision) return view.phase === "setup" ? { id: "watching", text: _(HINTS.watching) } : null;
  let id = decision.required ? (view.step ?? "") : "answer";
  if (id === "opening" && table.choice("play_card")) id = "card";
  if (id === "action" && isPaired(view)) {
    const isCardFirst = view.options.cardTiming === "beforeRoll" && table.choice("play_card");
    id = isCardFirst ? "paired_card" : "paired";
  }
  const isFull = table.standings[you].stats.some((stat) => stat.id === "goods" && stat.warning);
  if (id === "action" && isFull) id = "full_hand";
  const limit = view.founders[you].hand_limit;
  return id in HINTS ? { id, text: _(HINTS[id], { limit }) } : null;
}
