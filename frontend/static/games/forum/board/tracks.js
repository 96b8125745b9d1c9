/** Prestige and the three benefit tracks, with every seat's markers. */

import { showAnswer } from "../../../js/feedback/toasts.js";
import { h } from "../../../js/lib/dom.js";
import { _, N_, withElements } from "../../../js/lib/language.js";
import { badge, icon } from "../../../js/ui/art.js";
import { building, inline } from "./pieces.js";

/** @import { Child } from "../../../js/types.js" */
/** @import { Catalogue, Colonia, Table, View } from "../types.js" */

/** A picture only: the same stands beside it in words. @param {Table} table */
export function tracks(table) {
  const { catalogue } = table;
  const { colonias, prestige } = table.view;
  /** @param {string} meaning @param {(colonia: Colonia) => boolean} isHere @param {...Child} children */
  const step = (meaning, isHere, ...children) =>
    h(
      "div.step",
      { title: meaning, onclick: () => showAnswer(meaning) },
      children,
      h(
        "span.markers",
        null,
        colonias.map((colonia, seat) => isHere(colonia) && badge(seat)),
      ),
    );
  return h(
    "div.tracks",
    { "aria-hidden": true },
    Object.entries(catalogue.tracks).map(([name, steps]) =>
      h(
        "div.track",
        null,
        h(
          "span.track-name",
          null,
          inline(building(catalogue, name)),
          h("span", null, catalogue.tiles[name].short),
        ),
        steps.map(({ text, short }, at) =>
          step(
            `${catalogue.tiles[name].short} ${at + 1}: ${text}.`,
            (colonia) => colonia.tracks[name] === at + 1,
            benefitIcons(catalogue, name, at + 1),
            h("span.step-words", null, short),
          ),
        ),
      ),
    ),
    h(
      "div.track.prestige",
      null,
      icon("token-upgrade"),
      prestige.map(({ trajan_value, group_bonus, cypress }, at) =>
        step(
          prestigeInWords(at, prestige[at]),
          (colonia) => colonia.prestige === at,
          h("span.values", null, h("b", null, trajan_value), `+${group_bonus}`),
          cypress && icon("forum-cypress"),
        ),
      ),
    ),
    h(
      "p.track-key",
      null,
      withElements(N_("Prestige: {points} + group bonus"), {
        points: h("b", null, _("points per task")),
      }),
    ),
  );
}

/** @param {number} step @param {View["prestige"][0]} worth */
function prestigeInWords(step, { trajan_value: task, group_bonus: group, cypress }) {
  const scores = _(
    "Prestige {step}: each Trajan task scores {task}, and your largest group {group} more.",
    { step, task, group },
  );
  if (!cypress) return scores;
  return `${scores} ${_("With Merchant I, an upgrade jumps to the next cypress.")}`;
}

/** @param {Catalogue} catalogue @param {string} track @param {number} number */
export function benefitIcons(catalogue, track, number) {
  const { sprites } = catalogue.tracks[track][number - 1];
  return h(
    "span.token-icons",
    null,
    sprites.map((id) => icon(id)),
  );
}
