/** Pyroclast at the table. */

import { _ } from "../../js/lib/language.js";
import { badge, icon } from "../../js/ui/art.js";
import { diceAndBankButton } from "../island/board/dice-and-bank.js";
import { surroundings } from "../island/board/surroundings.js";
import { handInPictures } from "../island/moves/hand.js";
import { OFFERS } from "../island/trade/offers.js";
import { map } from "./board/bare.js";
import { regionOf } from "./board/geometry.js";
import { describeSite, drawMap, SITE_RADIUS, siteOf } from "./board/map.js";
import { effect } from "./log/effects.js";
import { loss } from "./log/losses.js";
import { buildSheet } from "./moves/build.js";
import { cardsSheet } from "./moves/cards.js";
import { dock } from "./moves/dock.js";
import { alternatives, exits, lead } from "./moves/drafts.js";
import { moreSheet } from "./moves/more.js";
import { shelf } from "./moves/shelf.js";
import { ASIDES, describe, gist, HAGGLING, READOUTS } from "./speech.js";
import { hint } from "./teaching.js";
import { unansweredOffer } from "./trade/offers.js";
import { offerSheet } from "./trade/sheet.js";

/** @type {Record<string, typeof buildSheet>} */
const SHEETS = { build: buildSheet, cards: cardsSheet, more: moreSheet };

/** @type {import("../../js/types.js").GameUi<import("./types.js").Table>} */
export default {
  sprites: true,
  activeSeat: (view) => view.turn,
  board: {
    draw(table) {
      const { round, last_round, options } = table.view;
      const limit = last_round ?? options.roundLimit;
      const note =
        typeof limit === "number"
          ? _("Round {round} of {limit}", { round, limit })
          : _("Round {round}", { round });
      return [drawMap(table), surroundings(table, { note: round > 0 && note })];
    },
    banner: (table) => diceAndBankButton(table),
    isSite: (field) => field.name in SITE_RADIUS,
    describeSite,
    // A tile is then as large as on Colony's map on a phone.
    closeUp: 600,
    region: (table, id) => regionOf(siteOf(table, id)),
  },
  map,
  shelf: { draw: shelf, openHand: (table, view) => handInPictures(view, table.catalogue.cards) },
  moves: {
    lead,
    alternatives,
    exits,
    dock,
    unansweredOffer,
    isDocked: ({ verb }) => ["turn_pirate", "play_card"].includes(verb),
    picture(field, id, { catalogue }) {
      if (field.name === "victim" || field.name === "seats") return badge(Number(id));
      return catalogue.goods.includes(String(id)) && icon(`good-${id}`);
    },
    sheet(table) {
      const { choice } = table.selection;
      if (table.sheet in SHEETS && table.view.hand) return SHEETS[table.sheet](table);
      return choice?.verb === "offer" && offerSheet(table, choice);
    },
  },
  log: {
    endsTurn: ({ kind }) => kind === "end_turn",
    isAside: ({ kind, seat }) => seat === null || ASIDES.includes(kind),
    isHaggling: ({ kind }) => HAGGLING.includes(kind),
    offers: OFFERS,
    gist,
    effect,
    loss,
  },
  speech: { describe, readouts: READOUTS },
  teaching: { rules: () => import("./rules.js"), hint },
};
