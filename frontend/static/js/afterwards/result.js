/** The winner's screen, and what can be done once a match is over. */

import { tonight } from "../league/table.js";
import { h } from "../lib/dom.js";
import { _, listed, ngettext, pgettext } from "../lib/language.js";
import { loadStyles, onDemand } from "../lib/loading.js";
import { hostKey } from "../lib/storage.js";
import { pointsInWords } from "../lib/words.js";
import { teamItem, teamsOf } from "../lobby/teams.js";
import { opens } from "../table/moves.js";
import { badge, icon, playerName } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { sheet } from "../ui/dialog.js";
import { goToRematch } from "./rematch.js";

/** @import { Page, Table } from "../types.js" */

const withReplay = onDemand(() => import("./replay.js"));
const withStory = onDemand(async () => {
  const [story] = await Promise.all([import("./story.js"), loadStyles("css/story.css")]);
  return story;
});

/** @param {Table} table @param {number[]} winners */
export function verdict(table, winners) {
  const others = winners.filter((seat) => seat !== table.you).map((seat) => table.nameOf(seat));
  if (!others.length) return _("You win!");
  if (others.length < winners.length)
    return pgettext("you among them", "{names} win!", { names: listed([_("You"), ...others]) });
  return ngettext("{names} wins!", "{names} win!", others.length, { names: listed(others) });
}

/** The seats and any teams, the best first. @param {Page} page */
export function ranked(page) {
  const { winners, scores } = page.client.live.result ?? { winners: [], scores: [] };
  /** @param {number} seat */
  const won = (seat) => Number(winners.includes(seat));
  const places = page.table.standings.map(({ place }, seat) => place ?? -scores[seat]);
  const ranking = [...scores.keys()].sort((a, b) => won(b) - won(a) || places[a] - places[b]);
  /** @param {number[]} seats */
  const together = (seats) => seats.reduce((sum, seat) => sum + places[seat], 0);
  const teams = teamsOf(page.client.live.seats)
    .map((team) => ({ ...team, seats: ranking.filter((seat) => team.seats.includes(seat)) }))
    .sort((a, b) => won(b.seats[0]) - won(a.seats[0]) || together(a.seats) - together(b.seats));
  return { ranking, teams };
}

/** @param {Page} page */
export function resultSheet(page) {
  const { winners, scores } = page.client.live.result ?? { winners: [], scores: [] };
  const { standings } = page.table;
  const { ranking, teams } = ranked(page);
  /** @param {number} seat */
  const tally = (seat) => standings[seat].shares.map(({ label }) => label).join(", ");
  /** @param {number} seat */
  const row = (seat) =>
    h(
      "li.row",
      { class: { winner: winners.includes(seat) } },
      badge(seat),
      h(
        "span.grow",
        null,
        playerName(page.table.nameOf(seat)),
        h("span.soft.small", null, ` ${tally(seat)} `),
        standings[seat].tie_break && h("span.tie-break.small", null, standings[seat].tie_break),
      ),
      h("b", null, pointsInWords(scores[seat])),
    );
  return sheet(
    _("Final scores"),
    () => page.interaction.cancel(),
    h(
      "div.laurels",
      { "aria-hidden": true },
      h("div", null, winners.map(badge)),
      h("b", null, verdict(page.table, winners)),
    ),
    page.client.live.result?.called &&
      h("p.called.soft", null, _("The host called the last round.")),
    h(
      "ol.ranking",
      null,
      teams.length
        ? teams.map((team) => teamItem(team, row, standings[team.seats[0]].team))
        : ranking.map(row),
    ),
    tonight(page),
  );
}

/** Takes the place of the hand. @param {Page} page */
export function afterwards(page) {
  const { rematch } = page.client.live;
  const { task } = page.client;
  const story = () => withStory(task, ({ openStory }) => openStory(page));
  const review = () => withReplay(task, ({ reviewOf }) => reviewOf(page).open());
  const replay = () => withReplay(task, ({ openReplay }) => openReplay(page));
  const again = () =>
    rematch ? goToRematch(page, rematch) : page.client.asHost("POST", "/rematch");
  return h(
    "div.afterwards",
    null,
    button("", { key: "story", "data-opens": "story", onclick: story }, _("Story")),
    page.info.has_expert &&
      button(".review", { key: "review", "data-opens": "review", onclick: review }, _("Review")),
    button("", { key: "replay", "data-opens": "replay", onclick: replay }, _("Replay")),
    button(".final-scores", { key: "scores", ...opens(page.table, "result") }, _("Scores")),
    rematch || hostKey()
      ? button(
          ".main.big.next",
          { key: "rematch", onclick: again },
          rematch ? _("Go to the rematch") : _("Rematch"),
          icon("mark-go"),
        )
      : h(
          "p.watching",
          null,
          _("Stay here, and you will be taken along if the host calls a rematch."),
        ),
  );
}
