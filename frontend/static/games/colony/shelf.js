/** The bottom of the table: the hand, what can be built, and the turn's main button. */

import { h, unlessSame } from "../../js/lib/dom.js";
import { capital, total } from "../../js/lib/words.js";
import { moveButton } from "../../js/table/moves.js";
import { badge, icon, playerName, unseen } from "../../js/ui/art.js";
import { cardFace, costIcons, goodCard, inPictures, inWords } from "../island/goods.js";
import { pieceIcon } from "../island/pieces.js";
import { turnButton } from "../island/turn.js";
import { CARDS } from "./cards.js";

/** @import { Choice, Table } from "../../js/types.js" */
/** @import { View } from "./types.js" */

/** @param {Table} table */
export function shelf(table) {
  /** @type {View} */
  const { hand, cards, founders, deck, turn, phase } = table.view;
  const seat = table.snapshot.you;
  if (seat === null || !hand || !cards) return null;
  return [
    h(
      "ul.hand",
      { "aria-label": "Your hand" },
      Object.entries(hand).map(([good, count]) => goodCard(good, count)),
      cardsButton(table, cards),
    ),
    // With a decision, the buttons hold on to its choices and must be made afresh.
    table.snapshot.decision
      ? actions(table, seat)
      : unlessSame(
          "idle actions",
          [seat, founders[seat].supply, deck, turn === seat, turn === seat && phase],
          () => actions(table, seat),
        ),
  ];
}

/** @param {Table} table @param {number} seat */
function actions(table, seat) {
  return h(
    "div.actions",
    { role: "group", "aria-label": "Actions" },
    purchases(table.view).map((thing) => purchase(table, thing, seat)),
    moveButton(
      table,
      table.choice("offer"),
      ".action.teal",
      { key: "trade", class: { advised: isAdvised(table, "offer", "bank_trade") } },
      icon("mark-trade"),
      "Trade",
    ),
    turnButton(table, !!unbuilt(table)),
  );
}

/** @param {Table} table @param {...string} verbs */
function isAdvised({ advice }, ...verbs) {
  return verbs.includes(advice.answer?.advised.verb ?? "");
}

/** The cheapest pieces first, and then cards. @param {View} view */
function purchases({ costs }) {
  const pieces = Object.keys(costs).filter((thing) => thing !== "card");
  return [...pieces.sort((a, b) => total(costs[a]) - total(costs[b])), "card"];
}

/** @param {Table} table @param {string[]} cards */
function cardsButton(table, cards) {
  const count = cards.length;
  const top = cards.find((card) => card !== "charter") ?? cards[0];
  const isOpen = table.sheet === "cards";
  const playable = !!table.choice("play_card");
  return h(
    "li.cards-slot",
    null,
    h(
      "button.card.development",
      {
        type: "button",
        class: { empty: !count, playable, advised: isAdvised(table, "play_card") },
        "data-sheet": "cards",
        "aria-expanded": isOpen,
        onclick: () => table.toggleSheet("cards"),
      },
      cardFace(CARDS[top]?.sprite ?? "card-back", "Cards", count),
      playable && unseen(", one can be played"),
    ),
  );
}

/** @param {Table} table @param {string} thing @param {number} seat */
function purchase(table, thing, seat) {
  /** @type {View} */
  const view = table.view;
  const isCard = thing === "card";
  const verb = isCard ? "buy_card" : `build_${thing}`;
  const choice = table.choice(verb);
  const { reason, missing } = table.unavailable(verb) ?? {};
  const stock = isCard ? view.deck : view.founders[seat].supply[thing];
  const left = `${stock} left`;
  // A phone has no room for the reason itself, which a tap shows.
  const snag = reason && !missing && view.step === "action";
  const price = view.step !== "action" && choice ? "Free" : `Costs ${inWords(view.costs[thing])}`;
  const notNow = view.turn === seat ? "Finish this move first" : "It is not your turn";
  const label = `${isCard ? "Buy a" : "Build a"} ${thing}. ${price}. ${reason ?? (choice ? left : notNow)}.`;
  return moveButton(
    table,
    choice,
    `.action.purchase.buys-${thing}`,
    {
      key: thing,
      weighty: true,
      "aria-label": label,
      title: label,
      class: { lacking: missing, snagged: snag },
      explain: () => table.tell(label),
    },
    h("span.what", null, isCard ? icon("card-back") : pieceIcon(thing, seat), capital(thing)),
    unlessSame(`cost of ${thing}`, missing, () => costIcons(view.costs[thing], missing ?? {})),
    missing
      ? h("span.need", null, h("span", null, "Need "), inPictures(missing))
      : h("span.note", null, reason ?? left),
    snag && h("span.snag", null, stock ? "No site" : "None left"),
  );
}

/** A point that the player could still build this turn. @param {Table} table */
function unbuilt(table) {
  return ["city", "settlement"].find((piece) => table.choice(`build_${piece}`));
}

/** @param {Table} table @param {Choice} choice */
export function caution(table, { verb }) {
  if (verb === "end_turn") return `You can still build a ${unbuilt(table)}.`;
  return `It costs ${inWords(table.view.costs.card)}, and cannot be taken back.`;
}

/** @param {Table} table @param {View[]} views Each seat's own. */
export function openHands(table, views) {
  const hands = views.map(({ hand, cards }, seat) => {
    const goods = Object.entries(hand ?? {}).filter(([, count]) => count);
    return h(
      "li.row",
      null,
      badge(seat),
      playerName(table.nameOf(seat)),
      h(
        "span.grow",
        null,
        goods.length ? inPictures(Object.fromEntries(goods)) : "no goods",
        " ",
        cards?.map((card) => icon(CARDS[card].sprite, CARDS[card].name)),
      ),
    );
  });
  return h("ul.open-hands.paper", { "aria-label": "Hands" }, hands);
}
