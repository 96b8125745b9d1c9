/** A hint at each new kind of move. */

import { _, N_ } from "../../js/lib/language.js";
import { isOffered } from "../../js/table/muting.js";

/** @import { Table } from "./types.js" */

/** @type {Record<string, string>} By step, or by what the moment calls for. */
const HINTS = {
  setup_settlement: N_(
    "Look for many pips and a mix of goods. A pier gives you its harbour; the crater is a gamble.",
  ),
  bonus_sloop: N_("Each vessel catches a Fish on every seven, and can grow into a warship."),
  opening: N_(
    "Tiles with the number rolled pay everyone on their corners. A 2 or a 12 wakes the volcano.",
  ),
  action: N_(
    "Build explains every piece. Play a card each turn: leaders score, and unlock forts and ships.",
  ),
  full_hand: N_("With eight or more goods, a 7 costs you half. Build, or trade with the bank."),
  answer: N_("Play goes on if you do not answer. The first to accept has the trade."),
  watching: N_("Tap a number, a piece or a harbour to learn what it is."),
  sail: N_("Each vessel sails once a turn: a Sloop for free, and a ship for one food."),
  discards: N_("Fish count too. Under More you can have them released before each roll."),
  seven_raid: N_("The cat stops her tile from paying, and you rob someone who has built there."),
  window: N_("To be spared these questions, switch on Always pass, under More."),
  open_fire: N_("Each number is the roll that hits. Rivals' guns in range may fire back."),
  melee: N_("Anyone in range may join in. A gun that fires can be fired on."),
  plant: N_("Tap a place to see what the blast would cover. It hurts your pieces too."),
  turn_pirate: N_("Ringed pieces go to sea. Each number counts the vessels that land there."),
  upkeep: N_("A warship eats one food each turn. Unfed, it scores nothing and can be taken."),
};

/** @param {Table} table */
export function hint(table) {
  const id = momentOf(table);
  return id in HINTS ? { id, text: _(HINTS[id]) } : null;
}

/** @param {Table} table @returns {string} */
function momentOf(table) {
  const { decision, view, you } = table;
  if (you === null) return "";
  if (isOffered(table)) return "answer";
  if (!decision?.required) return view.phase === "setup" ? "watching" : "";
  const verb = table.selection.choice?.verb ?? "";
  if (verb in HINTS) return verb;
  const isFull = table.standings[you].stats.some(({ warning }) => warning);
  return view.step === "action" && isFull ? "full_hand" : (view.step ?? "");
}
