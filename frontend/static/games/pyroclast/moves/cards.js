/** The sheet behind Cards. Those that can be played come first. */

import { h } from "../../../js/lib/dom.js";
import { _ } from "../../../js/lib/language.js";
import { icon } from "../../../js/ui/art.js";
import { button } from "../../../js/ui/controls.js";
import { sideSheet } from "../../../js/ui/dialog.js";
import { tagsInWords } from "../names.js";
import { optionsOf } from "./drafts.js";

/** @import { Choice } from "../../../js/types.js" */
/** @import { Table } from "../types.js" */

/** The choice that plays the card, which for a pirate's may be to turn pirate. @param {Table} table @param {string} card */
export function playing(table, card) {
  return table.choice("play_card", { card }) ?? table.choice("turn_pirate", { card });
}

/** A button for each use of a card. @param {Table} table @param {Choice} choice */
export function uses(table, choice) {
  if (choice.verb === "turn_pirate")
    return button(
      ".small",
      { "data-verb": choice.verb, onclick: () => table.begin(choice) },
      _("See what turning pirate costs"),
    );
  return optionsOf(choice).map(({ id, label }, at) =>
    button(
      at ? ".small" : ".main.small",
      {
        key: id,
        "data-verb": choice.verb,
        "data-option": id,
        onclick: () => table.act(choice, { mode: id }),
      },
      label,
    ),
  );
}

/** @param {Table} table */
export function cardsSheet(table) {
  const { founders } = table.view;
  const cards = table.view.cards ?? [];
  const { cards: faces } = table.catalogue;
  /** @param {string} card */
  const choiceFor = (card) => playing(table, card);
  const held = [...new Set(cards)].sort((a, b) => Number(!choiceFor(a)) - Number(!choiceFor(b)));
  const { court, pirate } = founders[table.you ?? 0];
  const why = held.some(choiceFor)
    ? _("One card a turn, unless a card grants more")
    : table.unavailable("play_card")?.reason;
  const { now, turn, freed } = table.view;
  /** @param {string} card */
  const isLate = (card) => now.jesting && turn === table.you && !freed?.includes(card);
  const rows = held.map((card) => {
    const { name, sprite, tags, text } = faces[card];
    const [choice, count] = [choiceFor(card), cards.filter((other) => other === card).length];
    return h(
      "li.held",
      { key: card, "data-card": card },
      icon(sprite),
      h(
        "h3",
        null,
        name,
        count > 1 && ` × ${count}`,
        h("span.soft.small", null, ` ${tagsInWords(tags)}`),
      ),
      h(
        "p.soft",
        null,
        text,
        pirate && card === "knight" && ` ${_("On your turn he is a Pirate Captain.")}`,
        isLate(card) && h("b", null, ` ${_("It came after the Jester, who does not free it.")}`),
      ),
      choice &&
        h("div.options.uses", { role: "group", "aria-label": choice.label }, uses(table, choice)),
    );
  });
  return sideSheet(
    _("Your cards"),
    () => table.cancel(),
    h(
      "p.soft",
      null,
      cards.length
        ? `${why ?? _("Cards are played on your own turn")}.`
        : _("You hold no cards. Buy one under Build."),
    ),
    h("ul.held-cards", null, rows),
    h("h3", null, _("Your court")),
    h(
      "p.soft",
      null,
      court.map((card) => faces[card].name).join(", ") ||
        _("Leaders stay here once played. Each is worth ¼ point and can fill a post."),
    ),
  );
}
