/** A card for each seat: who, how they stand, and whether the table is waiting for them. */

import { h, unlessSame } from "../lib/dom.js";
import { _, ngettext, pgettext } from "../lib/language.js";
import { figure, pointsInWords } from "../lib/words.js";
import { botOfLevel } from "../lobby/levels.js";
import { teamItem, teamsOf } from "../lobby/teams.js";
import { badge, icon, playerName, unseen } from "../ui/art.js";
import { openDialog } from "../ui/dialog.js";
import { bulbMark, HAS_BULB } from "./bulb.js";

/** @import { Child, Page, Standing } from "../types.js" */

/** With more seats than this, teams get the smallest cards, and so does a game that asks. */
const ROOMY = 4;

/** @param {Page} page */
export function seatCards(page) {
  const { seats } = page.snapshot;
  const teams = seats[0].team !== null;
  const crowded = seats.length > ROOMY && (teams || page.ui.smallSeats);
  return h(
    "ul.seats",
    { "aria-label": _("Seats"), class: { teams, crowded } },
    byTeam(page, (seat) => {
      const facts = factsOf(page, seat);
      const { ownBoards } = page.ui.board;
      const name = page.table.nameOf(seat);
      const more = ownBoards
        ? { label: ownBoards.label(name), onclick: () => ownBoards.show(seat) }
        : { label: _("More about {name}", { name }), onclick: () => openStandings(page) };
      return unlessSame(`seat ${seat}`, facts, () => seatCard(seat, facts, more));
    }),
  );
}

/**
 * An item for each seat, gathered under their teams if there are any.
 * @param {Page} page @param {(seat: number) => Child} item
 */
function byTeam(page, item) {
  const { seats } = page.snapshot;
  const teams = teamsOf(seats);
  if (!teams.length) return [...seats.keys()].map(item);
  return teams.map((team) => teamItem(team, item, page.table.standings[team.seats[0]].team));
}

/** @param {Page} page @param {number} seat */
function factsOf(page, seat) {
  const { you, waiting, result, seats } = page.snapshot;
  const isYou = seat === you;
  const isActive = !result && seat === page.ui.activeSeat(page.table.view);
  const turn = isYou ? pgettext("seat", "Your turn") : pgettext("seat", "Playing");
  const status = isActive ? turn : waiting.includes(seat) && pgettext("seat", "Choosing");
  const isLit = isActive || result?.winners.includes(seat);
  const { points, stats, awards } = page.table.standings[seat];
  return { ...seats[seat], points, stats, awards, isYou, isActive, isLit, status };
}

/**
 * @param {number} seat @param {ReturnType<typeof factsOf>} facts
 * @param {{label: string, onclick: () => void}} more What a tap does.
 */
function seatCard(
  seat,
  { name, kind, level, connected, has_bulb, points, stats, awards, isYou, isActive, isLit, status },
  { label, onclick },
) {
  return h(
    "li.seat.paper",
    { class: { active: isLit, you: isYou, offline: !connected }, "data-seat": seat },
    badge(seat),
    h("h2", { "data-you": isYou && _("You") }, playerName(name)),
    has_bulb && bulbMark(),
    h(
      "p.points",
      null,
      h("b", null, figure(points)),
      h("span.word", null, ` ${ngettext("point", "points", points)}`),
    ),
    // A small card has room for the first tag alone, so they go in order of importance.
    h(
      "p.tags",
      null,
      kind === "human" &&
        level &&
        h("span.tag.away.stand-in", { "data-short": _("Bot") }, h("span", null, _("Bot plays"))),
      !connected && h("span.tag.away", null, icon("mark-offline"), h("span", null, _("Offline"))),
      status && h("span.tag.turn", { class: { choosing: !isActive } }, h("span", null, status)),
      awards.map(({ sprite, label, short }) =>
        h(
          "span.tag.award",
          { role: "img", "aria-label": label, title: label },
          icon(sprite),
          h("span.award-name", null, short),
        ),
      ),
      isYou && !isActive && h("span.tag.aside", null, _("You")),
      kind === "bot" && h("span.tag.aside", null, botTag(level)),
    ),
    h(
      "p.stats",
      null,
      stats.map(({ id, sprite, count, noun, warning }) =>
        h(
          "span",
          { "data-stat": id, class: { warning }, title: warning },
          icon(sprite),
          h("b", null, count),
          h("span.word", null, ` ${noun} `),
          warning && unseen(`(${warning}) `),
        ),
      ),
    ),
    h("button.seat-more", { type: "button", "aria-label": label, onclick }),
  );
}

/** @param {Standing["stats"][number]} stat */
export function statInWords({ count, noun, warning }) {
  return warning ? `${count} ${noun} (${warning})` : `${count} ${noun}`;
}

/** The usual level goes without saying. @param {string | null} level */
function botTag(level) {
  return level && level !== "casual" ? botOfLevel(level) : _("Bot");
}

/** What each seat's points are for, and all that a small card has no room for. @param {Page} page */
function openStandings(page) {
  /** @param {number} seat */
  const row = (seat) => {
    const { name, kind, level, role, connected, has_bulb, status, points, stats, awards } = factsOf(
      page,
      seat,
    );
    const { shares } = page.table.standings[seat];
    const tally = shares.map((share) => `${share.label} (${figure(share.points)})`);
    const details = [
      ...(kind === "bot" && level ? [botOfLevel(level)] : []),
      ...(role ? [role] : []),
      ...(has_bulb ? [_(HAS_BULB)] : []),
      ...stats.map(statInWords),
      ...awards
        .filter(({ id }) => !shares.some((share) => share.id === id))
        .map(({ label }) => label),
    ];
    return h(
      "li.row",
      null,
      badge(seat),
      h(
        "span.grow",
        null,
        playerName(name),
        !connected && [" ", h("span.tag.away", null, icon("mark-offline"), _("Offline"))],
        status && [" ", h("span.tag.turn", null, status)],
        h("b.total", null, ` ${pointsInWords(points)} `),
        h("span.tally", null, phrases(tally)),
        h("span.soft", null, phrases(details)),
      ),
    );
  };
  openDialog(_("Standings"), () => h("ul.ranking", null, byTeam(page, row)));
}

/** A list whose lines break between its items. @param {string[]} items */
function phrases(items) {
  return items.map((item, at) => [h("span.phrase", null, item, at < items.length - 1 && ","), " "]);
}
