/** Development cards: their faces, and the sheet they are played from. */

import { h } from "../../../js/lib/dom.js";
import { _, pgettext } from "../../../js/lib/language.js";
import { asSentence } from "../../../js/lib/words.js";
import { icon } from "../../../js/ui/art.js";
import { button } from "../../../js/ui/controls.js";
import { sheet } from "../../../js/ui/dialog.js";

/** @import { Args, OneField } from "../../../js/types.js" */
/** @import { Catalogue, Table } from "../types.js" */

/** The catalogue's cards, each with its picture. @param {Catalogue} catalogue */
export function facesOf({ cards }) {
  return Object.fromEntries(
    Object.entries(cards).map(([card, face]) => [card, { ...face, sprite: spriteOf(card) }]),
  );
}

/** @param {string} card */
export function spriteOf(card) {
  return `card-${card.replace("_", "-")}`;
}

/** For those who know the card by another name. @param {Catalogue["cards"][string]} card */
export function otherName({ known_as }) {
  return _("Other games call it {name}.", { name: known_as });
}

/** @param {Args} options */
export function timingInWords({ cardTiming }) {
  return cardTiming === "beforeRoll"
    ? _("You may play one card a turn, before you roll, but not on the turn you bought it.")
    : _(
        "You may play one card a turn, before or after you roll, but not on the turn you bought it.",
      );
}

/** @param {Table} table */
export function cardsSheet(table) {
  const held = table.view.cards ?? [];
  const why = table.choice("play_card") || table.unavailable("play_card") ? null : table.notNow;
  const rows = [...new Set(held)].map((card) => row(table, card, held));
  return sheet(
    _("Your cards"),
    () => table.cancel(),
    held.length
      ? h("ul.held-cards", null, rows)
      : h("p", null, _("You hold no cards. Buy one on your turn.")),
    held.length > 0 && why && h("p.soft", null, asSentence(why)),
    h("p.soft.small", null, timingInWords(table.view.options)),
  );
}

/** @param {Table} table @param {string} card @param {string[]} held */
function row(table, card, held) {
  const face = table.catalogue.cards[card];
  const { name, text, passive } = face;
  const count = held.filter((other) => other === card).length;
  const choice = table.choice("play_card");
  const field = /** @type {OneField | undefined} */ (choice?.fields[0]);
  const option = field?.options.find(({ id }) => id === card);
  const note = option ? option.preview?.text : withheld(table, card);
  const props = {
    off: !option,
    "aria-label": _("Play {card}", { card: name }),
    "data-verb": option && "play_card",
    "data-option": card,
    onclick: () => choice && table.act(choice, { card }),
    explain: () => table.tell(note ?? asSentence(table.notNow)),
  };
  return h(
    "li.row",
    { key: card },
    icon(spriteOf(card)),
    h(
      "div.grow",
      null,
      h("h3", null, name, count > 1 && ` × ${count}`),
      h("p.soft", null, text, " ", h("i.small", null, otherName(face))),
      note && h("p.small", null, h("b", null, note)),
    ),
    !passive && button(".main", props, pgettext("card", "Play")),
  );
}

/** The host's reason why the card cannot be played. @param {Table} table @param {string} card */
function withheld(table, card) {
  /** @type {Args | undefined} */
  const about = table.choice("play_card")?.preview ?? table.unavailable("play_card");
  const reason = about?.withheld?.[card];
  return reason && asSentence(reason);
}
