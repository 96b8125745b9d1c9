/** A guest's way back to the tables at which this browser has a seat. */

import { messageOf } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { tableLink } from "../lib/storage.js";
import { playerName } from "../ui/art.js";
import { cover } from "./frame.js";
import { findSeats } from "./seating.js";
import { statusInWords, tableList } from "./table-list.js";

/** @import { GameInfo } from "../types.js" */
/** @import { Held } from "./seating.js" */

const AT_FIRST = 2;

export class HeldSeats {
  /** @type {Held[]} */
  #tables = [];
  #list = tableList(AT_FIRST);
  #games;

  /** @param {GameInfo[]} games */
  constructor(games) {
    this.#games = games;
    findSeats().then((tables) => {
      /** @param {Held} held */
      const isOver = ({ status }) => Number(status === "over");
      this.#tables = tables.sort((a, b) => isOver(a) - isOver(b));
      redraw();
    }, messageOf);
  }

  draw() {
    if (!this.#tables.length) return null;
    return h(
      "section.saved.own-tables.paper",
      { key: "held", "aria-label": _("Your tables") },
      h("h2", null, _("Your tables")),
      this.#list(this.#tables, (held) => this.#row(held)),
    );
  }

  /** @param {Held} held */
  #row({ id, game, status, names }) {
    const info = this.#games.find((each) => each.id === game);
    const title = `${info?.title ?? game} ${id}`;
    const { called, way, wayInFull } = statusInWords(status, title);
    return h(
      "li.chair",
      { key: id },
      info && cover(game),
      h(
        "div.grow",
        null,
        h("h3", null, title),
        h(
          "p.soft.small",
          null,
          `${called} · `,
          names.map((name, index) => [index > 0 && ", ", playerName(name)]),
        ),
      ),
      h(
        "a.btn",
        { href: tableLink(id), class: { teal: status !== "over" }, "aria-label": wayInFull },
        way,
      ),
    );
  }
}
