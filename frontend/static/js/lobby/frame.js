/** What the home screen and a table's lobby have in common. */

import { h } from "../lib/dom.js";
import { _, decimal, listed, ngettext } from "../lib/language.js";
import { addressOf } from "../lib/loading.js";
import { openRules } from "../rules/open.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";

/** @import { Args, Child, GameInfo } from "../types.js" */

/**
 * On a phone the desk comes between the feature and the rest; on a laptop it stands beside both.
 * @param {{motto: string, language?: Child, shortcut?: Child, feature?: Child, desk: Child, rest?: Child}} parts
 */
export function frame({ motto, language, shortcut, feature, desk, rest }) {
  return h(
    "div.lobby",
    null,
    h(
      "header.masthead",
      null,
      h(
        "a",
        { href: "/" },
        h("img", { src: addressOf("art/logo.svg"), alt: _("Skerry's home page") }),
      ),
      h("h1", { tabindex: -1 }, "Skerry"),
      language,
      h("div.tagline", null, h("p.motto", null, motto), shortcut),
    ),
    h(
      "main.lobby-main",
      null,
      feature && h("div.feature", null, feature),
      h("div.desk.paper", null, desk),
      rest && h("div.rest.stack", null, rest),
    ),
  );
}

/** @param {GameInfo} game @param {Args} options @param {boolean} [amongOthers] @param {Child} [learn] */
export function poster(game, options, amongOthers, learn) {
  return h(
    "section.poster.paper",
    { "aria-label": game.title },
    h(
      "div.poster-text",
      null,
      amongOthers && h("span.tag.turn", null, icon("mark-tick"), _("Selected")),
      h("h2", { tabindex: -1 }, game.title),
      h("p.blurb", null, game.blurb),
      h(
        "p.row",
        null,
        seatsTag(game),
        timeTag(game),
        h("span.tag.bots", null, _("Bots fill empty chairs")),
      ),
      h(
        "div.row",
        null,
        learn,
        button("", { onclick: () => openRules(game, options) }, _("How to play")),
      ),
    ),
    cover(game.id),
  );
}

/** @param {string} game */
export function cover(game) {
  return h("img.cover", { key: game, src: addressOf(`games/${game}/cover.svg`), alt: "" });
}

/** As in "2–4 seats" or "4, 6 or 8 seats". @param {GameInfo} game */
export function seatsTag({ seats }) {
  const [fewest, most] = [seats[0], seats[seats.length - 1]];
  const isRange = most > fewest && most - fewest === seats.length - 1;
  const count = isRange ? `${fewest}–${most}` : listed(seats.map(decimal), "or");
  return h("span.tag", null, ngettext("{count} seat", "{count} seats", most, { count }));
}

/** @param {GameInfo} game */
export function timeTag({ minutes }) {
  return h("span.tag", null, _("{least}–{most} min", minutes));
}

/** A screen for when there is no table to show. @param {string} message */
export function deadEnd(message) {
  const desk = [h("h2", null, message), h("a.btn.main", { href: "/" }, _("Go to the home page"))];
  return frame({ motto: _("Board games among friends."), desk });
}
