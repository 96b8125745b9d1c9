/** Opens How to play, from the home page, a lobby or a table. It is fetched at the first press. */

import { loadCatalogue, loadGame } from "../lib/games.js";
import { _ } from "../lib/language.js";
import { loadStyles, once, onDemand } from "../lib/loading.js";
import { Task } from "../lib/task.js";
import { problem } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";

/** @import { Args, Child, GameInfo } from "../types.js" */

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
  /** @param {Child} body */
  const open = (body) => openDialog(_("How to play {game}", { game: game.title }), () => body);
  const task = new Task();
  task.onproblem = (text) => open(problem(text));
  const withRules = await loaderFor(game.id);
  await withRules(task, ([{ rulesPage }, rules]) =>
    task.attempt(async () =>
      open(rulesPage(game, rules, await loadCatalogue(game.id), options, view)),
    ),
  );
}
