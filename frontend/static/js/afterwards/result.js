/** The winner's screen, and what can be done once a match is over. */

import { h } from "../lib/dom.js";
import { hostKey } from "../lib/storage.js";
import { counted, listed } from "../lib/words.js";
import { teamItem, teamsOf } from "../lobby/teams.js";
import { opens } from "../table/moves.js";
import { badge, icon, playerName } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { sheet } from "../ui/dialog.js";
import { openCharts } from "./charts.js";
import { goToRematch } from "./rematch.js";
import { openReplay } from "./replay.js";

/** @import { Table } from "../types.js" */

/** @param {Table} table @param {number[]} winners */
export function verdict(table, winners) {
  const { you } = table.snapshot;
  const youFirst = [...winners].sort((a, b) => Number(b === you) - Number(a === you));
  const names = listed(youFirst.map((seat) => (seat === you ? "You" : table.nameOf(seat))));
  return `${names} ${winners.length > 1 || winners[0] === you ? "win" : "wins"}!`;
}

/** @param {Table} table */
export function resultSheet(table) {
  const { winners, scores } = table.live.result ?? { winners: [], scores: [] };
  /** @param {number} seat */
  const won = (seat) => Number(winners.includes(seat));
  const places = table.ui.places?.(table.live.view) ?? scores.map((score) => -score);
  const ranking = [...scores.keys()].sort((a, b) => won(b) - won(a) || places[a] - places[b]);
  /** @param {number} seat */
  const row = (seat) =>
    h(
      "li.row",
      { class: { winner: won(seat) } },
      badge(seat),
      h(
        "span.grow",
        null,
        playerName(table.nameOf(seat)),
        h("span.soft.small", null, ` ${table.ui.tally?.(table, seat) ?? ""} `),
      ),
      h("b", null, counted(scores[seat], "point")),
    );
  /** @param {number[]} seats */
  const together = (seats) => seats.reduce((sum, seat) => sum + places[seat], 0);
  const teams = teamsOf(table.live.seats)
    .map((team) => ({ ...team, seats: ranking.filter((seat) => team.seats.includes(seat)) }))
    .sort((a, b) => won(b.seats[0]) - won(a.seats[0]) || together(a.seats) - together(b.seats));
  return sheet(
    "Final scores",
    () => table.cancel(),
    h(
      "div.laurels",
      { "aria-hidden": true },
      h("div", null, winners.map(badge)),
      h("b", null, verdict(table, winners)),
    ),
    h(
      "ol.ranking",
      null,
      teams.length
        ? teams.map((team) => teamItem(team, row, table.ui.teamNote?.(table, team.team)))
        : ranking.map(row),
    ),
  );
}

/** Takes the place of the hand. @param {Table} table */
export function afterwards(table) {
  const { rematch } = table.live;
  const again = () => (rematch ? goToRematch(table, rematch) : table.asHost("POST", "/rematch"));
  return h(
    "div.afterwards",
    null,
    button("", { key: "scores", ...opens(table, "result") }, "Scores"),
    button("", { key: "charts", onclick: () => openCharts(table) }, "Charts"),
    button(
      "",
      { key: "replay", "data-opens": "replay", onclick: () => openReplay(table) },
      "Replay",
    ),
    rematch || hostKey()
      ? button(
          ".main.big.next",
          { key: "rematch", onclick: again },
          rematch ? "Go to the rematch" : "Rematch",
          icon("mark-go"),
        )
      : h(
          "p.watching",
          null,
          "Stay here, and you will be taken along if the host calls a rematch.",
        ),
  );
}
