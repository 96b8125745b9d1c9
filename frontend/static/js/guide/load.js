/** Fetches what a practice table needs beyond a plain one. */

import { addressOf, loadStyles } from "../lib/loading.js";
import { Guide } from "./guide.js";
import { LobbyWatch } from "./waiting.js";

/** @import { Page } from "../types.js" */

const STYLES = "css/guide.css";

/** Returns what fits the page out, once there is one. @param {string} game */
export async function loadPractice(game) {
  const [{ default: steps }] = await Promise.all([
    import(`../../games/${game}/guide.js`),
    loadStyles(STYLES),
  ]);
  // The sheet's first rule is aimed at what is meant, so no game's drawing need know of the guide.
  const sheet = [...document.styleSheets].find(({ href }) => href?.endsWith(addressOf(STYLES)));
  const pointer = /** @type {CSSStyleRule} */ (sheet?.cssRules[0]);
  /** @param {string} selector */
  const point = (selector) => {
    const aim = `.table :is(${selector || ".pointed-at"})`;
    if (pointer.selectorText !== aim) pointer.selectorText = aim;
  };
  /** @param {Page} page */
  return (page) => {
    const lobby = page.client.live.practice?.lobby;
    page.guide = new Guide(page, steps, point);
    page.lobbyWatch = lobby ? new LobbyWatch(page, lobby) : null;
  };
}
