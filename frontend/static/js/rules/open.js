/** Opens How to play, from the home page, a lobby or a table. It is fetched at the first press. */

import { loadCatalogue, loadGame } from "../lib/games.js";
import { _ } from "../lib/language.js";
import { loadOrRetry, loadStyles, once, onDemand } from "../lib/loading.js";
import { Task } from "../lib/task.js";
import { problem } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";

/** @import { Args, GameInfo } from "../types.js" */

const loadSheet = once(loadStyles);

const loaderFor = once(async (game) =>
  onDemand(() =>
    Promise.all([
      import("./page.js"),
      loadGame(game).then((ui) => ui.teaching.rules()),
      loadSheet("css/rules.css"),
    ]),
  ),
);

/** @param {GameInfo} game @param {Args} options Those left out have their defaults. @param {unknown} [view] */
export async function openRules(game, options, view) {
  const title = _("How to play {game}", { game: game.title });
  const task = new Task();
  task.onproblem = (text) => openDialog(title, () => problem(text));
  const withRules = await loaderFor(game.id);
  await withRules(task, async ([{ rulesPage }, rules]) => {
    const catalogue = await loadOrRetry(() => loadCatalogue(game.id));
    if (!catalogue) return;
    const page = rulesPage(game, rules, catalogue, options, view);
    openDialog(title, () => page);
  });
}
