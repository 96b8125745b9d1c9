/** Loads the list of games, and a game's own part of the page. */

import { loadSprites } from "../ui/sprites.js";
import { call } from "./api.js";

/** @import { GameInfo, GameUi } from "../types.js" */

/** @type {Map<string, Promise<GameUi>>} */
const loaded = new Map();

/** @type {GameInfo[] | undefined} */
let listed;

/** @returns {Promise<GameInfo[]>} */
export async function listGames() {
  listed ??= /** @type {GameInfo[]} */ ((await call("GET", "/games")).games);
  return listed;
}

/** @param {string} game */
export function loadGame(game) {
  const ui = loaded.get(game) ?? load(game);
  loaded.set(game, ui);
  return ui;
}

/** @param {string} game @returns {Promise<GameUi>} */
async function load(game) {
  const styles = document.createElement("link");
  const styled = new Promise((done) => {
    styles.onload = styles.onerror = done;
  });
  Object.assign(styles, { rel: "stylesheet", href: `/static/games/${game}/style.css` });
  document.head.append(styles);
  /** @type {GameUi} */
  const ui = (await import(`../../games/${game}/index.js`)).default;
  await Promise.all([styled, ui.sprites && loadSprites(`/static/games/${game}/sprites.svg`)]);
  return ui;
}
