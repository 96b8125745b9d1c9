/** The league at a table: on the final screen, what this match and this night have changed. */

import { messageOf } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { _, N_, ngettext } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { hostKey } from "../lib/storage.js";
import { signed } from "../lib/words.js";
import { badge, playerName } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { openLeague, readLeague } from "./open.js";
import { hasLeague, headcount } from "./table.js";

/** @import { Page } from "../types.js" */
/** @import { League, Ranked, Source } from "./open.js" */

/**
 * @typedef {{played: number, wins: number, change: number, rank_before: number | null}} Night
 * @typedef {Ranked & {seat: number, change: number, night: Night}} Change
 * @typedef {League & {left_out: string | null, tonight: Change[]}} TableLeague
 */

/** @type {Record<string, string>} */
export const LEFT_OUT = {
  prepared: N_("This match was prepared, so it does not count."),
  coached: N_("The expert gave advice in this match, so it does not count."),
  no_rivals: N_("A match counts when two rivals each play most of their own moves."),
};

/** @type {TableLeague | null} */
let league = null;
let isAsked = false;

/** @param {Page} page @returns {Source} */
export function sourceOf({ client, info }) {
  return {
    token: client.tokens[0] ?? hostKey(),
    games: [info],
    pathOf: () => `/tables/${client.id}/league`,
    onread: (read) => {
      league = read;
      redraw();
    },
  };
}

/** @param {Page} page */
export function readTonight(page) {
  if (isAsked) return;
  isAsked = true;
  readLeague(sourceOf(page), page.info.id).catch((error) => {
    messageOf(error);
    isAsked = false;
  });
}

/** @param {Page} page */
export function showTableLeague(page) {
  openLeague(page.client.task, sourceOf(page), page.info.id);
}

/** @param {Page} page */
export function tonightSection(page) {
  if (!league || !hasLeague(page) || (league.left_out && !league.matches)) return null;
  return h(
    "section.tonight",
    { "aria-label": _("Tonight in the league") },
    h(
      "div.row",
      null,
      h("h3.grow", null, _("Tonight in the league")),
      button("", { onclick: () => showTableLeague(page) }, _("League")),
    ),
    league.left_out && h("p.soft.small", null, _(LEFT_OUT[league.left_out])),
    league.tonight.length > 0 && h("ul", null, league.tonight.map(changeItem)),
    league.tonight.length > 0 &&
      league.tonight.length < headcount(page) &&
      h("p.soft.small", null, _("Only regulars who made most of their own moves are rated.")),
  );
}

/** @param {Change} each */
function changeItem({ seat, name, rating, change, rank, night }) {
  const soFar = ngettext(
    "{count} win in {played} matches tonight, {change} in all.",
    "{count} wins in {played} matches tonight, {change} in all.",
    night.wins,
    { played: night.played, change: signed(night.change) },
  );
  return h(
    "li.row",
    null,
    badge(seat),
    h(
      "span.grow",
      null,
      playerName(name),
      h("span.soft.small", null, ` ${movement(rank, night.rank_before)} `),
      night.played > 1 && h("span.soft.small", null, `${soFar} `),
    ),
    h("b", null, `${rating} `),
    h("b.change", { class: { gained: change > 0, lost: change < 0 } }, signed(change)),
  );
}

/** @param {number} rank @param {number | null} before */
function movement(rank, before) {
  if (before === null) return _("New in the league, in place {rank}.", { rank });
  if (rank === before) return _("Stays in place {rank}.", { rank });
  return rank < before
    ? _("Up from place {before} to {rank}.", { before, rank })
    : _("Down from place {before} to {rank}.", { before, rank });
}
