/** What every game on an island says in the same words. */

import { h } from "../../js/lib/dom.js";
import { _, N_, withElements } from "../../js/lib/language.js";
import { pointsInWords, total } from "../../js/lib/words.js";
import { statInWords } from "../../js/table/seats.js";
import { playerName } from "../../js/ui/art.js";
import { lines } from "../../js/ui/prose.js";
import { inWords } from "./goods.js";
import { handInWords } from "./moves/hand.js";

/** @import { Counts, SpeechUi } from "../../js/types.js" */
/** @import { Table } from "./types.js" */

/** @returns {SpeechUi<Table>["readouts"]} */
export function handAndDice() {
  return {
    h: { label: N_("Your hand"), read: handInWords },
    d: {
      label: N_("The last roll"),
      read: ({ view: { dice } }) =>
        dice
          ? _("The last roll was {total}: {first} and {second}.", {
              total: dice[0] + dice[1],
              first: dice[0],
              second: dice[1],
            })
          : _("Nobody has rolled yet."),
    },
  };
}

/** What a roll paid the listener. @param {Counts} goods */
export function earningsInWords(goods) {
  return total(goods) ? _("You got {goods}.", { goods: inWords(goods) }) : _("You got nothing.");
}

/** A heading, the standing and what they own. @param {Table} table @param {number} seat @param {string[]} holdings */
export function founderInWords(table, seat, holdings) {
  const { points, stats, awards } = table.standings[seat];
  const facts = [
    pointsInWords(points),
    ...stats.map(statInWords),
    ...awards.map(({ label }) => label),
  ];
  const name = playerName(table.nameOf(seat));
  return [
    h("h4", null, seat === table.you ? withElements(N_("{name} (you)"), { name }) : name),
    lines([`${facts.join(", ")}.`, ...holdings]),
  ];
}
