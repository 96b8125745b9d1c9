/** A card for each seat: who, how they stand, and whether the table is waiting for them. */

import { h, unlessSame } from "../lib/dom.js";
import { capital, counted, figure, plural } from "../lib/words.js";
import { teamItem, teamsOf } from "../lobby/teams.js";
import { badge, icon, playerName } from "../ui/art.js";
import { openDialog } from "../ui/dialog.js";

/** @import { Child, Table } from "../types.js" */

/** With more seats than this, teams get the smallest cards. */
const ROOMY = 4;

/** @param {Table} table */
export function seatCards(table) {
  const { seats } = table.snapshot;
  const teams = seats[0].team !== null;
  return h(
    "ul.seats",
    { "aria-label": "Seats", class: { teams, crowded: teams && seats.length > ROOMY } },
    byTeam(table, (seat) => {
      const facts = factsOf(table, seat);
      const { ownBoards } = table.ui;
      const more = ownBoards
        ? { label: `Show ${facts.name}'s ${ownBoards.noun}`, onclick: () => ownBoards.show(seat) }
        : { label: `More about ${facts.name}`, onclick: () => openStandings(table) };
      return unlessSame(`seat ${seat}`, facts, () => seatCard(seat, facts, more, !!ownBoards));
    }),
  );
}

/**
 * An item for each seat, gathered under their teams if there are any.
 * @param {Table} table @param {(seat: number) => Child} item
 */
function byTeam(table, item) {
  const { seats } = table.snapshot;
  const teams = teamsOf(seats);
  if (!teams.length) return [...seats.keys()].map(item);
  return teams.map((team) => teamItem(team, item, table.ui.teamNote?.(table, team.team)));
}

/** @param {Table} table @param {number} seat */
function factsOf(table, seat) {
  const { you, waiting, result, seats } = table.snapshot;
  const isYou = seat === you;
  const isActive = !result && seat === table.ui.activeSeat(table.view);
  const status = isActive
    ? isYou
      ? "Your turn"
      : "Playing"
    : waiting.includes(seat) && "Choosing";
  const isLit = isActive || result?.winners.includes(seat);
  return { ...seats[seat], ...table.ui.standing(table, seat), isYou, isActive, isLit, status };
}

/**
 * @param {number} seat @param {ReturnType<typeof factsOf>} facts
 * @param {{label: string, onclick: () => void}} more What a tap does.
 * @param {boolean} hasBoard Whether a large card, which has room for every count, takes a tap too.
 */
function seatCard(
  seat,
  { name, kind, level, connected, points, stats, awards, isYou, isActive, isLit, status },
  { label, onclick },
  hasBoard,
) {
  return h(
    "li.seat.paper",
    { class: { active: isLit, you: isYou, offline: !connected }, "data-seat": seat },
    badge(seat),
    h("h2", null, playerName(name)),
    h(
      "p.points",
      null,
      h("b", null, figure(points)),
      h("span.word", null, ` ${plural(points, "point")}`),
    ),
    // A small card has room for the first tag alone, so they go in order of importance.
    h(
      "p.tags",
      null,
      kind === "human" && level && h("span.tag.away.stand-in", null, h("span", null, "Bot plays")),
      !connected && h("span.tag.away", null, icon("mark-offline"), h("span", null, "Offline")),
      status && h("span.tag.turn", { class: { choosing: !isActive } }, h("span", null, status)),
      awards.map(({ sprite, label, short }) =>
        h(
          "span.tag.award",
          { role: "img", "aria-label": label, title: label },
          icon(sprite),
          h("span", null, short),
        ),
      ),
      isYou && !isActive && h("span.tag.aside", null, "You"),
      kind === "bot" && h("span.tag.aside", null, botTag(level)),
    ),
    h(
      "p.stats",
      null,
      stats.map(({ sprite, count, noun }) =>
        h("span", null, icon(sprite), h("b", null, count), h("span.word", null, ` ${noun} `)),
      ),
    ),
    h("button.seat-more", {
      type: "button",
      class: { always: hasBoard },
      "aria-label": label,
      onclick,
    }),
  );
}

/** The usual level goes without saying. @param {string | null} level */
function botTag(level) {
  return level && level !== "casual" ? `${capital(level)} bot` : "Bot";
}

/** All that a small card has no room for. @param {Table} table */
function openStandings(table) {
  /** @param {number} seat */
  const row = (seat) => {
    const { name, kind, level, role, connected, status, points, stats, awards } = factsOf(
      table,
      seat,
    );
    const details = [
      ...(kind === "bot" ? [`${level} bot`] : []),
      ...(role ? [role] : []),
      ...stats.map(({ count, noun }) => `${count} ${noun}`),
      ...awards.map(({ label }) => label.toLowerCase()),
    ];
    return h(
      "li.row",
      null,
      badge(seat),
      h(
        "span.grow",
        null,
        playerName(name),
        !connected && [" ", h("span.tag.away", null, icon("mark-offline"), "Offline")],
        status && [" ", h("span.tag.turn", null, status)],
        h("span.soft", null, ` ${details.join(", ")} `),
      ),
      h("b", null, counted(points, "point")),
    );
  };
  openDialog("Standings", () => h("ul.ranking", null, byTeam(table, row)));
}
