/** Colony at the table. */

import { h } from "../../js/lib/dom.js";
import { _ } from "../../js/lib/language.js";
import { badge, icon } from "../../js/ui/art.js";
import { diceAndBankButton, stockInPictures } from "../island/board/dice-and-bank.js";
import { surroundings } from "../island/board/surroundings.js";
import { stockInWords } from "../island/goods.js";
import { handInPictures } from "../island/moves/hand.js";
import { OFFERS } from "../island/trade/offers.js";
import { isTrading } from "../island/trade/sheet.js";
import { map } from "./board/bare.js";
import { isLarge, regionOf } from "./board/extent.js";
import { describeSite, drawMap, SITE_RADIUS } from "./board/map.js";
import { effect } from "./log/effects.js";
import { loss } from "./log/losses.js";
import { cardsSheet, facesOf } from "./moves/cards.js";
import { shelf } from "./moves/shelf.js";
import { pairedSign } from "./paired.js";
import { describe, gist, isAside, isHaggling, READOUTS } from "./speech.js";
import { hint } from "./teaching.js";
import { offerPanel, unansweredOffer } from "./trade/offers.js";
import { offerSheet } from "./trade/sheet.js";

/** @type {import("../../js/types.js").GameUi<import("./types.js").Table>} */
export default {
  smallSeats: true,
  activeSeat: (view) => view.turn,
  board: {
    draw: (table) => [
      drawMap(table),
      surroundings(table, { extra: () => bank(table.view) }),
      pairedSign(table),
    ],
    banner(table) {
      const { dice_left } = table.view;
      return diceAndBankButton(table, dice_left !== null && stockInWords(dice_left));
    },
    isSite: (field) => field.name in SITE_RADIUS,
    describeSite,
    isLarge,
    // A tile is then as large as on the usual island on a phone.
    closeUp: 450,
    region: (table, site) => regionOf(table.view, String(site)),
  },
  map,
  shelf: { draw: shelf, openHand: (table, view) => handInPictures(view, facesOf(table.catalogue)) },
  moves: {
    unansweredOffer,
    picture: (field, id) => (field.name === "seat" ? badge(Number(id)) : icon(`good-${id}`)),
    dock: offerPanel,
    sheet(table) {
      const { choice } = table.selection;
      if (table.sheet === "cards") return cardsSheet(table);
      return choice && isTrading(table) && offerSheet(table, choice);
    },
  },
  log: {
    endsTurn: ({ kind }) => kind === "end_turn",
    isAside,
    isHaggling,
    offers: OFFERS,
    gist,
    effect,
    loss: (table, entry) => loss(table.you === null ? [] : [table.you], entry),
  },
  speech: { describe, readouts: READOUTS },
  teaching: { rules: () => import("./rules.js"), hint },
};

/** What the bank has left, beside the island. @param {import("./types.js").View} view */
function bank(view) {
  return h(
    "section.bank.paper",
    { "aria-label": _("Bank") },
    h("h2", null, _("Bank")),
    stockInPictures(view),
  );
}
