/** How to play: one illustrated screen, and under it the whole rules in closed sections. */

import { h } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { icon } from "../ui/art.js";
import { lines, paragraphs } from "../ui/prose.js";

/** @import { Args, Child, GameInfo, Overview, Pictured, Rules } from "../types.js" */

/** @param {GameInfo} game @param {Rules} rules @param {unknown} catalogue @param {Args} chosen @param {unknown} view */
export function rulesPage(game, rules, catalogue, chosen, view) {
  const defaults = Object.fromEntries(game.options.map((option) => [option.name, option.default]));
  const options = { ...defaults, ...chosen };
  const helps = game.options.flatMap(({ label, help }) =>
    help ? [_("{label}: {detail}", { label, detail: help })] : [],
  );
  return [
    overview(rules.overview(catalogue, options)),
    h(
      "div.chapters",
      null,
      h("h3", null, _("In detail")),
      rules.details(catalogue, options, view),
      helps.length > 0 && chapter(_("The table's options"), lines(helps)),
    ),
  ];
}

/** Closed until it is wanted. Each text becomes a paragraph. @param {string} title @param {...Child} body */
export function chapter(title, ...body) {
  const summary = h("summary", null, title, icon("mark-chevron"));
  return h("details", null, summary, h("div.prose", null, paragraphs(body)));
}

/** @param {Overview} parts */
function overview({ goal, turn, scores }) {
  /** @param {Pictured} entry */
  const item = ({ picture, name, text }) =>
    h("li", null, picture, h("p", null, h("b", null, name), " ", h("span", null, text)));
  return h(
    "div.overview",
    null,
    h("h3.unseen", null, _("The aim")),
    h("div.goal", null, goal.picture, h("p", null, goal.text)),
    h("h3", null, _("A turn")),
    h("ol", null, turn.map(item)),
    h("h3", null, _("What scores")),
    h("ul", null, scores.map(item)),
  );
}
