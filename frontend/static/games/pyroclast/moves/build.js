/** The sheet behind Build. What can be afforded comes first. */

import { h } from "../../../js/lib/dom.js";
import { _, N_, ngettext } from "../../../js/lib/language.js";
import { total } from "../../../js/lib/words.js";
import { moveButton } from "../../../js/table/moves.js";
import { icon, unseen } from "../../../js/ui/art.js";
import { sideSheet } from "../../../js/ui/dialog.js";
import { costIcons, inWords } from "../../island/goods.js";
import { pieceIcon } from "../board/pieces.js";
import { titleOf } from "../names.js";

/** @import { Child, Counts } from "../../../js/types.js" */
/** @import { Table } from "../types.js" */

/** @typedef {{verb: string, name: string, group: string, picture: Child, cost: Counts, text: string, points?: number}} Ware */

const AFFORDABLE = N_("You can afford");
const OTHER = N_("Other");
/** @type {Record<string, string>} By where a piece stands. */
const GROUPS = { edge: N_("Land"), corner: N_("Land"), cell: N_("Forts"), water: N_("Fleet") };

/** @param {Table} table @returns {Ware[]} */
function wares(table) {
  const { view, catalogue, you } = table;
  const { shepherd_price, deck, founders } = view;
  const { munitions } = founders[you ?? 0];
  const { name, sprite, text, points } = catalogue.achievements.good_shepherd;
  return [
    ...Object.entries(catalogue.pieces).map(([kind, lore]) => ({
      ...lore,
      group: GROUPS[lore.site],
      verb: `build_${kind}`,
      name: titleOf(kind),
      picture: pieceIcon(kind, you ?? 0),
    })),
    {
      verb: "buy_card",
      name: _("Card"),
      group: OTHER,
      picture: icon("card-back"),
      cost: catalogue.card_cost,
      text: ngettext(
        "A leader or a stimulus card, playable at once. {count} left.",
        "A leader or a stimulus card, playable at once. {count} left.",
        deck,
      ),
    },
    {
      verb: "buy_shepherd",
      name,
      group: OTHER,
      picture: icon(sprite),
      cost: shepherd_price,
      text: `${ngettext("{count} point", "{count} points", points)}. ${text}`,
    },
    ...Object.entries(catalogue.munitions).map(([id, lore]) => ({
      verb: `buy_${id}`,
      name: titleOf(id),
      group: N_("Munitions"),
      picture: icon(id),
      cost: lore.cost,
      text: `${lore.text} ${_("Without a fort it is lost when the turn ends. You have {count}.", { count: munitions[id] })}`,
    })),
  ];
}

/** @param {Table} table */
export function buildSheet(table) {
  const all = wares(table);
  /** @param {Ware} ware */
  const heading = ({ verb, group }) => (table.choice(verb) ? AFFORDABLE : group);
  const groups = [...new Set([AFFORDABLE, ...all.map(({ group }) => group)])];
  return sideSheet(
    _("Build"),
    () => table.cancel(),
    groups.map((group) => {
      const these = all.filter((ware) => heading(ware) === group);
      if (group === AFFORDABLE) these.sort((a, b) => (b.points ?? 0) - (a.points ?? 0));
      return (
        these.length > 0 && [
          h("h3", { key: group }, _(group)),
          these.map((ware) => wareButton(table, ware)),
        ]
      );
    }),
  );
}

/** @param {Table} table @param {Ware} ware */
function wareButton(table, { verb, name, picture, cost, text }) {
  const choice = table.choice(verb);
  const { reason, missing = {} } = table.unavailable(verb) ?? {};
  const goods = inWords(cost);
  const isDear = total(cost) > 8;
  const weighty =
    verb === "buy_card" && _("It costs {goods}, and cannot be taken back.", { goods });
  return moveButton(
    table,
    choice,
    ".entry",
    { key: verb, "data-verb": verb, weighty },
    picture,
    h(
      "span.caption.grow",
      null,
      h(
        "span.row",
        null,
        name,
        h("span", { "aria-hidden": true }, isDear ? goods : costIcons(cost, missing)),
      ),
      unseen(`. ${_("Costs {goods}.", { goods })} `),
      reason && h("small.lacks", null, `${reason}. `),
      h("small", null, text),
    ),
  );
}
