/** Chooses the screen from the address. */

import "./lib/keyboard.js";
import { listGames } from "./lib/games.js";
import { guardPresses } from "./lib/guard.js";
import { dropOutdatedKey, takeHostKey } from "./lib/host-key.js";
import { loadLanguage } from "./lib/languages.js";
import { loadOrRetry, loadPageStyles } from "./lib/loading.js";
import { stayAt } from "./lib/storage.js";
import { loadTable } from "./table/load.js";
import { loadSharedSprites } from "./ui/sprites.js";

// The host link carries its key in the fragment. Keep it, and take it out of sight.
const key = new URLSearchParams(location.hash.slice(1)).get("key");
if (key) {
  takeHostKey(key);
  stayAt(location.pathname + location.search);
}
addEventListener("hashchange", () => location.hash.startsWith("#key=") && location.reload());
// The home screen opens a table without a new page, so Back and Forward must load one.
addEventListener("popstate", () => location.reload());

guardPresses();

async function home() {
  const [{ openHome }, games] = await Promise.all([
    import("./lobby/home.js"),
    listGames(),
    loadPageStyles(),
    loadSharedSprites(),
    loadLanguage().then(dropOutdatedKey),
  ]);
  openHome(games);
  // A table's modules can come while a name is being typed.
  const later = /** @type {HTMLTemplateElement} */ (document.getElementById("later"));
  document.head.append(later.content);
}

const code = location.pathname.match(/^\/j\/([^/]+)/)?.[1];
const game = document.querySelector("meta[name=game]")?.getAttribute("content");
loadOrRetry(() => (code ? loadTable(code, game) : home()));
