/** Forum's guided start, from seeds/forum/positions/lesson.json: two rounds, and their scoring. */

import { pickTask, YOU } from "../../js/guide/steps.js";
import { _ } from "../../js/lib/language.js";
import { look } from "./board/viewpoint.js";
import { showScoring } from "./moves/scores.js";

/** @import { Table } from "./types.js" */

/** The round in which the position stands, and the one that a scoring follows. */
const [FIRST, SECOND] = [3, 4];
/** The parts of a round, as the learner goes through them. */
const [PICKING, PASSING, USING, BUILDING, BUILT, FINISHING, ENDED] = [0, 1, 2, 3, 4, 5, 6];
/** Row C, where the learner's one citizen stands. */
const CITIZEN_ROW = "merchant1";

/** What any step does that only carries the round on. */
const ONWARD = { task: nextTask, points: nextButton };

/** @type {import("../../js/guide/steps.js").Step<Table>[]} */
export default [
  {
    id: "aim",
    text: () =>
      _(
        "You win by having the most points after 12 rounds. Most of them come at three scorings, after rounds 4, 8 and 12. You join in round 3.",
      ),
    points: () => ".seat.you, .round",
  },
  {
    id: "colonia",
    text: () =>
      _(
        "This grid is your Colonia, your town. You take its tiles away one by one, and build on the cleared cells. The purple temples stay.",
      ),
    enter: showColonia,
  },
  {
    id: "pick",
    text: () =>
      _("Each round lights two streets, which are rows or columns. You take one tile from each."),
    ...ONWARD,
    done: (table) => hasReached(table, FIRST, PASSING),
  },
  {
    id: "pass",
    text: () =>
      _("You keep one of the two tiles and pass the other on. Your rival passes you one too."),
    ...ONWARD,
    done: (table) => hasReached(table, FIRST, USING),
  },
  {
    id: "use",
    text: () =>
      _(
        "In your turn you use just one tile, and gain what it shows. Workers and builders pay for buildings.",
      ),
    ...ONWARD,
    done: (table) => hasReached(table, FIRST, BUILDING),
  },
  {
    id: "stock",
    text: () =>
      _(
        "These are your tokens. Two tribunes, for example, let you use both tiles. Tap any token to learn its use.",
      ),
    points: () => ".shelf .stock li:not(.none)",
  },
  {
    id: "forum",
    text: () =>
      _(
        "This is the Forum, which everyone shares. The pieces with your shield are your envoys. They score for standing side by side, and next to an eagle.",
      ),
    points: () => ".mosaic",
    enter: () => look({ panel: "forum" }),
  },
  {
    id: "structure",
    text: () =>
      _(
        "Tiles that you kept end on your ship, as envoys. To send one, build a coloured building with a worker of its colour.",
      ),
    task: (table) => buildTask(table, "fountain", _("Choose the blue Fountain.")),
    points: (table) => buildButton(table, "fountain"),
    enter: showColonia,
    done: (table) => hasReached(table, FIRST, BUILT),
  },
  {
    id: "envoy",
    text: () =>
      _(
        "The envoy goes to a space of the building's colour. It is best beside your other envoy, or an eagle.",
      ),
    ...ONWARD,
    skip: ({ view }) => view.turn !== YOU || view.step === "build",
    done: (table) => hasReached(table, FIRST, FINISHING),
  },
  {
    id: "area",
    text: () =>
      _(
        "Each patch of one colour is an area. Once it has an envoy, that colour's envoys must go there. Whoever fills it gets a bonus.",
      ),
    points: () => ".mosaic",
    enter: () => look({ panel: "forum" }),
  },
  {
    id: "end",
    text: () =>
      _("You may build once in a turn. Forecast shows what a scoring would give you now."),
    ...ONWARD,
    done: (table) => hasReached(table, FIRST, ENDED),
  },
  {
    id: "citizens",
    text: () =>
      _(
        "Some tiles are citizens, like the merchant by row C. Each gives you an ability, and multiplies what its row will score.",
      ),
    sites: () => [`${YOU}/${CITIZEN_ROW}`],
    enter: showColonia,
  },
  {
    id: "again",
    text: () => _("Every round goes the same way: take two tiles, pass one, use one, and build."),
    ...ONWARD,
    done: (table) => hasReached(table, SECOND, BUILDING),
  },
  {
    id: "gray",
    text: () =>
      _(
        "A gray building costs one builder. Each gray kind in a row scores a point. Build in row C, which your citizen doubles.",
      ),
    task: (table) => buildTask(table, "library", _("Choose the gray Library.")),
    points: (table) => buildButton(table, "library"),
    sites: freeCellsByCitizen,
    done: (table) => hasReached(table, SECOND, BUILT),
  },
  {
    id: "benefit",
    text: () =>
      _(
        "A library, basilica or market also gives a benefit at once, and the next of its kind a better one.",
      ),
    ...ONWARD,
    done: (table) => hasReached(table, SECOND, FINISHING),
  },
  {
    id: "column",
    text: () =>
      _(
        "The fourth gray kind, the triumphal column, gives points at once: more early in the game, and one more for each citizen.",
      ),
    ...ONWARD,
    done: (table) => hasReached(table, SECOND, ENDED),
  },
  {
    id: "upkeep",
    text: () =>
      _(
        "Before a scoring, each row with citizens costs a coin. Unpaid citizens count for nothing.",
      ),
    ...ONWARD,
    done: ({ view }) => view.scorings.length > 0,
  },
  {
    id: "scoring",
    text: () =>
      _(
        "Every scoring counts your gray buildings row by row, your envoys by eagles, and your largest group of envoys. They all score again next time.",
      ),
    enter: (table) => table.view.scorings.length > 0 && showScoring(table, 0),
  },
  {
    id: "cranes",
    text: () =>
      _(
        "Each corner tile hides a crane, coloured like its badge. Take the tile, and your buildings of that colour score once, at the next scoring.",
      ),
    sites: ({ catalogue }) => catalogue.corners.map(({ id }) => `${YOU}/${id}`),
    enter: showColonia,
  },
  {
    id: "trajan",
    text: () =>
      _(
        "The emperor Trajan sets two tasks: a pattern to build, and a set to collect. In this introductory game they count only at the last scoring.",
      ),
    points: () => ".trajan-panel .scroll",
    enter: () => look({ panel: "trajan", cycle: 2 }),
  },
  {
    id: "prestige",
    text: () =>
      _(
        "Some tiles and bonuses give an upgrade. It raises your prestige, which makes tasks and your largest group score more.",
      ),
    points: () => ".prestige .step:has(.badge)",
    enter: () => look({ panel: "tracks" }),
  },
  {
    id: "win",
    text: () =>
      _(
        "So: clear cells, build, and keep coins for your citizens. Whoever has the most points after the last scoring, in round 12, wins.",
      ),
    points: () => ".seat.you",
    enter: showColonia,
  },
];

/** @param {Table} table */
function showColonia(table) {
  if (table.sheet === "scoring") table.cancel();
  look({ panel: "colonia", seat: null });
}

/** Where the building in hand could stand in the citizen's row. @param {Table} table */
function freeCellsByCitizen({ catalogue, selection, siteField }) {
  if (selection.choice?.verb !== "build" || selection.isComplete) return [];
  return catalogue.rows[CITIZEN_ROW].cells
    .filter((cell) => siteField?.options.some(({ id }) => id === cell))
    .map((cell) => `${YOU}/${cell}`);
}

/** @param {Table} table */
function partOfRound({ view }) {
  const { phase, own, turn, step, colonias } = view;
  if (phase === "pick") return own?.passed ? USING : own?.open_streets.length ? PICKING : PASSING;
  if (colonias[YOU].hand_count) return USING;
  if (turn !== YOU) return ENDED;
  return step === "build" ? BUILDING : step === "end_turn" ? FINISHING : BUILT;
}

/** It follows the table and not the log, so it holds after any other move or an undo. @param {Table} table @param {number} round @param {number} part */
function hasReached(table, round, part) {
  return table.view.round === round ? partOfRound(table) >= part : table.view.round > round;
}

/** What the table is waiting for, whatever the learner has done. @param {Table} table */
function nextTask(table) {
  const { decision, selection, view } = table;
  if (!decision) return null;
  if (selection.isComplete && table.siteField) return pickTask(table);
  if (table.choice("skip_street")) return _("That street has no tile left, so skip it.");
  if (table.choice("pick_tile"))
    return view.own?.picks.length
      ? _("Now choose a tile in the other street, then press Confirm.")
      : _("Choose a marked tile, then press Confirm.");
  if (table.siteField) return pickTask(table);
  if (!selection.choice) return _("Now press “{button}”.", { button: _("End turn") });
  const button = selection.choice.label;
  if (table.choice("pass_tile") && !selection.isComplete) return _("Choose the tile to give away.");
  return selection.isComplete
    ? _("Now press “{button}”.", { button })
    : _("Choose, then press “{button}”.", { button });
}

/** @param {Table} table */
function nextButton({ selection }) {
  return selection.choice
    ? ".confirm:not(.off)"
    : ".shelf :is([data-verb=end_turn], [data-verb=no_build])";
}

/** @param {Table} table @param {string} tile @param {string} choose */
function buildTask(table, tile, choose) {
  if (table.view.step !== "build" || table.selection.choice) return nextTask(table);
  if (!table.choice("build", { tile })) return null;
  return table.sheet === "buildings" ? choose : _("Press Build.");
}

/** @param {Table} table @param {string} tile */
function buildButton(table, tile) {
  if (table.view.step !== "build" || table.selection.choice) return nextButton(table);
  return table.sheet === "buildings" ? `[data-tile=${tile}]` : ".shelf [data-sheet=buildings]";
}
