/** The card that tells a match's story. It is real text on the page, and is traced for the picture. */

import { LEFT_OUT } from "../league/tonight.js";
import { h } from "../lib/dom.js";
import { _, decimal, listed, ngettext } from "../lib/language.js";
import { pointsInWords, signed } from "../lib/words.js";
import { teamsOf } from "../lobby/teams.js";
import { badge, icon, playerName } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { ranked } from "./result.js";

/** @import { Child, Page } from "../types.js" */
/** @import { TableLeague } from "../league/tonight.js" */

/**
 * @typedef {{counts: string, seats: {received: number, expected: number}[]}} Luck
 * @typedef {{move: number | null, text: string, deeds: string[]}} Moment
 * @typedef {{luck: Luck | null, turning_point: Moment, swing: Moment}} Story
 * @typedef {((move: number) => void) | null} Jump Opens the replay. A picture has none.
 */

const RAYS = 18;

/** @param {Page} page @param {Story} story @param {TableLeague | null} league @param {Jump} jump */
export function storyCard(page, { luck, turning_point: turn, swing }, league, jump) {
  const { ranking, teams } = ranked(page);
  const order = teams.length ? teams.flatMap(({ seats }) => seats) : ranking;
  return h(
    "div.story-card",
    null,
    h(
      "div.leaf",
      null,
      banner(page),
      part(_("Final scores"), scores(page, order)),
      luck && part(_("Luck"), luckOf(page, luck, order)),
      moment(_("The turning point"), turn, jump),
      moment(
        _("The biggest swing"),
        swing.move === turn.move ? { ...swing, deeds: [] } : swing,
        jump,
      ),
      league && leaguePart(league),
    ),
    h("p.imprint", null, `Skerry · ${page.info.title}`),
  );
}

/** @param {string} title @param {...Child} children */
function part(title, ...children) {
  return h("div.part", { key: title }, h("h3", null, title), children);
}

/** It names the winners to everyone, since the picture is passed on. @param {Page} page */
function banner({ client, table }) {
  const { winners = [], called = false } = client.live.result ?? {};
  const names = listed(winners.map((seat) => table.nameOf(seat)));
  return h(
    "div.banner",
    null,
    sunburst(),
    h("div.arms", null, winners.map(badge)),
    h("p.verdict", null, ngettext("{names} wins!", "{names} win!", winners.length, { names })),
    called && h("p.small", null, _("The host called the last round.")),
  );
}

function sunburst() {
  /** @param {number} step */
  const rim = (step) => [Math.cos, Math.sin].map((of) => 99 * of((step * Math.PI) / RAYS));
  const rays = Array.from(
    { length: RAYS },
    (_ray, at) => `M0 0L${rim(2 * at)} ${rim(2 * at + 1)}z`,
  );
  return h(
    "svg.rays",
    { viewBox: "-50 -23 100 50", preserveAspectRatio: "xMidYMid slice", "aria-hidden": true },
    h("path", { d: rays.join(""), fill: "currentColor" }),
  );
}

/** @param {Page} page @param {number[]} order */
function scores({ client, table }, order) {
  const { winners = [], scores: points = [] } = client.live.result ?? {};
  const teams = teamsOf(client.live.seats);
  /** @param {number} seat */
  const row = (seat) => {
    const team = teams.find(({ seats }) => seats.includes(seat));
    return h(
      "li",
      { class: { won: winners.includes(seat) } },
      badge(seat),
      h(
        "span.grow",
        null,
        playerName(table.nameOf(seat)),
        team && h("span.soft.small", null, ` ${team.name}`),
      ),
      h("b", null, ` ${pointsInWords(points[seat])}`),
    );
  };
  const hasUnion = table.standings.some(({ team }) => team);
  return [
    h("ol", null, order.map(row)),
    hasUnion &&
      h("p.soft.small", null, _("A united team has one point more than its partners together.")),
  ];
}

/** @param {Page} page @param {Luck} luck @param {number[]} order */
function luckOf({ table }, { counts, seats }, order) {
  const gaps = seats.map(({ received, expected }) => Math.round((received - expected) * 10) / 10);
  const widest = Math.max(1, ...gaps.map(Math.abs));
  /** @param {number} seat */
  const row = (seat) => {
    const { received, expected } = seats[seat];
    const gap = gaps[seat];
    const figures = _("{received} received, {expected} expected", {
      received,
      expected: decimal(expected),
    });
    return h(
      "li.luck",
      { class: { gained: gap > 0, lost: gap < 0 } },
      badge(seat),
      playerName(table.nameOf(seat)),
      h("span.detail", null, ` ${figures} `),
      h("span.luck-bar", null, h("span", { vars: { share: Math.abs(gap) / widest } })),
      h("b.change", null, signed(gap)),
    );
  };
  return [h("p.soft.small", null, counts), h("ul", null, order.map(row))];
}

/** @param {string} title @param {Moment} told @param {Jump} jump */
function moment(title, { move, text, deeds }, jump) {
  const label = _("Move {number}", { number: move ?? 0 });
  const link =
    move !== null &&
    (jump
      ? button(
          ".small",
          {
            "aria-label": _("Move {number} in the replay", { number: move }),
            onclick: () => jump(move),
          },
          label,

          icon("mark-chevron"),
        )
      : h("span.soft.small", null, label));
  return h(
    "div.part.moment",
    { key: title },
    h("h3", null, title),
    h("p.told", null, text),
    deeds.length > 0 && h("p.soft.small", null, deeds.join(" ")),
    link,
  );
}

/** The places and ratings as this match left them, however many have been played since. @param {TableLeague} league */
function leaguePart({ left_out, tonight }) {
  if (left_out)
    return part(_("Not counted in the league"), h("p.soft.small", null, _(LEFT_OUT[left_out])));
  if (!tonight.length) return null;
  const rows = tonight.map(({ seat, name, rank, rating, change }) =>
    h(
      "li",
      { class: { gained: change > 0, lost: change < 0 } },
      badge(seat),
      h(
        "span.grow",
        null,
        playerName(name),
        h(
          "span.detail",
          null,
          ` ${_("Place {rank}, rated {rating}", { rank, rating: String(rating) })} `,
        ),
      ),
      h("b.change", null, signed(change)),
    ),
  );
  return part(_("The league after this match"), h("ul", null, rows));
}
