/** Follows the host to the next table. A seat's token holds the same seat there. */

import { h } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { deviceTokens, goTo, keepDeviceTokens, recall, remember } from "../lib/storage.js";
import { button } from "../ui/controls.js";

/** @import { News, Page } from "../types.js" */

/** @param {Page} page @param {News} news */
export function followRematch(page, { before }) {
  const { rematch } = page.client.live;
  if (!before && recall("rematch", "") === page.client.id) {
    remember("rematch", null);
    page.notices.announce(_("The host has called a rematch. Same seats, new game."));
  }
  if (rematch && before && !before.rematch) goToRematch(page, rematch);
}

/** @param {Page} page @param {string} next */
export function goToRematch(page, next) {
  remember("rematch", next);
  goAlong(page, next);
}

/** @param {Page} page @param {string} next */
export function goAlong({ client: { tokens }, isShared }, next) {
  if (!deviceTokens(next, isShared).length) keepDeviceTokens(next, isShared, tokens);
  goTo(`/j/${next}${location.search}`);
}

/** @param {number} move */
export function fromReplay(move) {
  return _("This table plays on from move {move} of a replay, where all hands were open.", {
    move,
  });
}

/** @param {Page} page @param {News} news */
export function followPlayingOn(page, { before }) {
  const { table, played_on, from_move, result } = page.client.live;
  if (from_move !== null && !before && !result && recall("told-of-replay", "") !== table) {
    remember("told-of-replay", table);
    page.notices.announce(fromReplay(from_move));
  }
  if (played_on && before && before.played_on !== played_on) goAlong(page, played_on);
}

/** For a guest whose page was shut when the others went on. @param {Page} page */
export function playedOnNotice(page) {
  const { live, tokens } = page.client;
  const next = live.played_on;
  if (!next || !tokens.length || deviceTokens(next, page.isShared).length) return null;
  return h(
    "div.notice.asking",
    { key: "played-on" },
    h("p", null, _("The host plays on from a moment of this match.")),
    button(".small.main", { onclick: () => goAlong(page, next) }, _("Go to that table")),
  );
}
