/** Acts out what happens on every island: dice, paying tiles, goods on the move, cards and awards. */

import { animate, atSeat, fly, jolt } from "../../../js/feedback/motion.js";
import { play } from "../../../js/feedback/sound.js";
import { showToast } from "../../../js/feedback/toasts.js";
import { _ } from "../../../js/lib/language.js";
import { total } from "../../../js/lib/words.js";
import { icon } from "../../../js/ui/art.js";
import { DICE_MS, tumble } from "../board/dice.js";

/** @import { ByKind, Counts, Entry } from "../../../js/types.js" */
/** @import { Event, Table } from "../types.js" */

/** @typedef {(good: string) => string} Store Gives the selector of where it keeps a good. */

const STAGGER_MS = 90;
/** A big haul sends only this many of each good. */
const MOST_FLIERS = 4;

/** A phone has no room to show the bank, so its goods come and go by the button that opens it. */
export const bank = () => ".ledger-button, .bank";

/** @param {Table} table @param {number} seat @returns {Store} */
export function handOf(table, seat) {
  return (good) => (seat === table.you ? `[data-good=${good}]` : atSeat(seat));
}

/** The tiles of an entry, each of which keeps its own good. @param {{tiles?: string[]}} entry @param {(tile: string) => string} yieldOf @returns {Store} */
export function tilesOf({ tiles = [] }, yieldOf) {
  return (good) => `[data-tile="${tiles.find((tile) => yieldOf(tile) === good)}"]`;
}

/** @param {Counts} goods @param {Store} from @param {Store} to @param {number} [delay] */
export function send(goods, from, to, delay = 0) {
  const fliers = Object.entries(goods).flatMap(([good, count]) =>
    Array(Math.min(count, MOST_FLIERS)).fill(good),
  );
  for (const [index, good] of fliers.entries())
    fly(`good-${good}`, from(good), to(good), delay + index * STAGGER_MS);
}

/** @param {Table} table @param {number} seat @param {Counts} goods @param {Store} source @param {number} delay */
export function pay(table, seat, goods, source, delay) {
  send(goods, source, handOf(table, seat), delay);
  if (seat === table.you && total(goods)) play("gain");
}

/** @param {Table} table @param {{seat: number, give: Counts, get: Counts}} entry */
export function tradeWithBank(table, { seat, give, get }) {
  const hand = handOf(table, seat);
  send(give, hand, bank);
  send(get, bank, hand, 400);
}

/** Drops a new piece into its place. @param {string} selector */
export function land(selector) {
  const frames = { transform: ["translateY(-36px) scale(1.7)", "none"], opacity: [0, 1, 1] };
  animate(selector, frames, { duration: 320 });
  play("place");
}

/**
 * The effects of the entries that all islands log alike, by kind.
 * @param {Table} table @param {Entry} entry
 * @param {object} game
 * @param {import("../moves/hand.js").Faces} game.cards
 * @param {Record<string, {sprite: string}>} game.awards
 * @param {(tile: string) => string} game.yieldOf
 * @returns {ByKind<Event>}
 */
export function islandEffects(table, entry, { cards, awards, yieldOf }) {
  const seat = entry.seat ?? 0;
  const isYou = seat === table.you;
  return {
    roll: tumble,
    earn(entry) {
      animate(".glow", { opacity: [0, 0.75, 0.5, 0] }, { duration: 1300, delay: DICE_MS / 2 });
      for (const [earner, goods] of entry.earned.entries())
        pay(table, earner, goods, tilesOf(entry, yieldOf), DICE_MS);
    },
    raider: () => play("prowl"),
    discard: (entry) => send(entry.goods ?? {}, handOf(table, seat), bank),
    offer: () => jolt(".offer-top"),
    buy_card(entry) {
      const card = entry.card ? cards[entry.card] : null;
      fly(card?.sprite ?? "card-back", bank(), isYou ? ".cards-slot" : atSeat(seat));
      // In quotation marks, since a card's "you" is whoever plays it.
      if (card)
        showToast([icon(card.sprite), `${entry.text} ${_("“{text}”", { text: card.text })}`]);
      play("card");
    },
    award(entry) {
      const { sprite } = awards[entry.award];
      if (entry.seat !== null)
        fly(sprite, entry.previous === null ? bank() : atSeat(entry.previous), atSeat(seat));
      // Its loser has a notice of it.
      if (entry.previous === null || entry.previous !== table.you)
        showToast([icon(sprite), entry.text]);
      play("award");
    },
  };
}
