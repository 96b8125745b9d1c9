/** Development cards: what each does, and the sheet they are played from. */

import { h } from "../../js/lib/dom.js";
import { icon } from "../../js/ui/art.js";
import { button } from "../../js/ui/controls.js";
import { sheet } from "../../js/ui/dialog.js";

/** @import { OneField, Table } from "../../js/types.js" */

/** @type {import("../island/hand.js").Faces} */
export const CARDS = {
  patrol: {
    name: "Patrol",
    sprite: "card-patrol",
    text: "Move the cat and rob a rival beside her.",
  },
  road_crew: { name: "Road Crew", sprite: "card-road-crew", text: "Place two roads for free." },
  harvest: { name: "Harvest", sprite: "card-harvest", text: "Take any two goods from the bank." },
  embargo: {
    name: "Embargo",
    sprite: "card-embargo",
    text: "Name a good. Every rival hands you all of theirs.",
  },
  charter: {
    name: "Charter",
    sprite: "card-charter",
    text: "One hidden point. It counts without being played.",
  },
};

/** @param {Table} table @param {typeof CARDS} [faces] */
export function cardsSheet(table, faces = CARDS) {
  /** @type {string[]} */
  const held = table.view.cards;
  const choice = table.choice("play_card");
  const playable =
    /** @type {OneField | undefined} */ (choice?.fields[0])?.options.map(({ id }) => id) ?? [];
  const rows = [...new Set(held)].map((card) => {
    const { name, sprite, text } = faces[card];
    const count = held.filter((other) => other === card).length;
    const play = () => choice && table.act(choice, { card });
    return h(
      "li.row",
      { key: card },
      icon(sprite),
      h("div.grow", null, h("h3", null, name, count > 1 && ` × ${count}`), h("p.soft", null, text)),
      card !== "charter" &&
        button(
          ".main",
          { off: !playable.includes(card), "aria-label": `Play ${name}`, onclick: play },
          "Play",
        ),
    );
  });
  const why = choice
    ? "One card a turn, and not one bought this turn"
    : table.unavailable("play_card")?.reason;
  return sheet(
    "Your cards",
    () => table.cancel(),
    held.length
      ? h("ul.held-cards", null, rows)
      : h("p", null, "You hold no cards. Buy one on your turn."),
    held.length > 0 && h("p.soft", null, `${why ?? "Cards are played on your own turn"}.`),
  );
}
