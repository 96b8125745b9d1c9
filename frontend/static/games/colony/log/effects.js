/** Acts out what the log reports. */

import { atSeat, fly } from "../../../js/feedback/motion.js";
import { play } from "../../../js/feedback/sound.js";
import { showToast } from "../../../js/feedback/toasts.js";
import { announce } from "../../../js/lib/announce.js";
import { byKind } from "../../../js/lib/entries.js";
import { _ } from "../../../js/lib/language.js";
import { icon } from "../../../js/ui/art.js";
import {
  bank,
  handOf,
  islandEffects,
  land,
  pay,
  send,
  tilesOf,
  tradeWithBank,
} from "../../island/log/effects.js";
import { facesOf } from "../moves/cards.js";
import { isPaired, pairedInWords } from "../paired.js";

/** @import { ByKind } from "../../../js/types.js" */
/** @import { Entry, Event, Table } from "../types.js" */

const AWARDS = {
  longest_route: { sprite: "mark-route" },
  largest_patrol: { sprite: "mark-patrol" },
};

/** @param {Table} table @param {Entry} entry */
export function effect(table, entry) {
  const seat = entry.seat ?? 0;
  const cards = facesOf(table.catalogue);
  /** @param {string} sprite */
  const toast = (sprite) => showToast([icon(sprite), entry.text]);
  /** @param {string} sprite */
  const toastRival = (sprite) => seat !== table.you && toast(sprite);
  /** @param {number} owner */
  const hand = (owner) => handOf(table, owner);
  /** @param {string} tile */
  const yieldOf = (tile) => table.view.tiles[tile].kind;

  /** @type {ByKind<Event>} */
  const effects = {
    ...islandEffects(table, entry, { cards, awards: AWARDS, yieldOf }),
    setup_pay: (entry) => pay(table, seat, entry.goods, tilesOf(entry, yieldOf), 200),
    // A person may take a while, so this cannot wait for the turn's summary as a bot's does.
    paired_turn() {
      const isUnderWay = isPaired(table.view) && table.view.turn === seat;
      if (isUnderWay && !table.seats[seat].level) announce(pairedInWords(table));
    },
    build: () => land(".newest .piece"),
    steal(entry) {
      if (!entry.good) return fly("mark-goods", atSeat(entry.victim), atSeat(seat), 350);
      send({ [entry.good]: 1 }, hand(entry.victim), hand(seat), 350);
      if (entry.victim !== table.you) toast(`good-${entry.good}`);
    },
    // A card may have several uses. The entry that follows tells which was chosen.
    play_card(entry) {
      toastRival(cards[entry.card].sprite);
      play("card");
    },
    raider() {
      toastRival("cat");
      play("prowl");
    },
    harvest(entry) {
      send(entry.goods, bank, hand(seat));
      toastRival(entry.source ? "mark-goods" : cards.harvest.sprite);
    },
    embargo(entry) {
      for (const [rival, count] of entry.taken.entries())
        send({ [entry.good]: count }, hand(rival), hand(seat));
      if (!entry.taken[table.you ?? -1]) toast(cards.embargo.sprite);
    },
    bank_trade: (entry) => tradeWithBank(table, entry),
    trade(entry) {
      send(entry.give, hand(seat), hand(entry.partner));
      send(entry.get, hand(entry.partner), hand(seat));
      toast("mark-trade");
    },
  };
  byKind(effects, entry);
  if (entry.kind === "buy_card" && seat === table.you && !table.isGuided)
    tellWhenToPlay(table, entry.card);
}

/** Many know such cards as playable after the roll too. @param {Table} table @param {string} [card] */
function tellWhenToPlay(table, card) {
  const face = card && table.catalogue.cards[card];
  if (face && !face.passive && table.view.options.cardTiming === "beforeRoll")
    table.tell(_("You can play this card from your next turn on, before you roll."));
}
