/** The seats in the lobby. The host can reorder them, form teams, free one, or give one to a bot. */

import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { _, listed, N_, pgettext, withElements } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { isolated } from "../lib/words.js";
import { bulbMark } from "../table/bulb.js";
import { icon, playerName } from "../ui/art.js";
import { button, dropdown, iconButton } from "../ui/controls.js";
import { botOfLevel } from "./levels.js";
import { chairShield } from "./shield-picker.js";
import { partnersOf, teamItem, teamName, teamsOf } from "./teams.js";

/** @import { Page, Seat } from "../types.js" */

/** @type {number | null} The first of two chairs to be swapped, once the host has pressed it. */
let lifted = null;

/** @param {Page} page @param {boolean} isHost */
export function chairs(page, isHost) {
  const { seats } = page.client.live;
  const teams = teamsOf(seats);
  /** @param {number} at */
  const item = (at) => chair(page, at, isHost);
  if (!teams.length)
    return h("ol.chairs", { "aria-label": _("Seats") }, [...seats.keys()].map(item));
  if (lifted !== null && lifted >= seats.length) lifted = null;
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) => key === "Escape" && lift(null);
  return [
    isHost && swapHint(),
    h(
      "ul.chairs",
      { "aria-label": _("Seats"), onkeydown },
      teams.map((team) => teamItem(team, item)),
    ),
  ];
}

function swapHint() {
  const hint =
    lifted === null
      ? N_("To change the teams, press {swap} on two chairs.")
      : N_("To change the teams, press {swap} on a second chair.");
  const swap = icon("mark-trade", pgettext("chairs", "Swap"));
  return h("p.swap-hint.soft.small", null, withElements(hint, { swap }));
}

/** Whom you will play with, in a game of teams. @param {Page} page */
export function partnership(page) {
  const { seats, you } = page.client.live;
  const partners = partnersOf(seats, you).map((at) => seats[at].name);
  if (!partners.length) return null;
  const names = partners.filter((name) => name !== null).map(isolated);
  const sentences = [
    names.length > 0 && _("You team up with {names}.", { names: listed(names) }),
    partners.includes(null) && _("You team up with a bot, unless a guest takes that chair."),
  ];
  return h("p.partnership", null, sentences.filter(Boolean).join(" "));
}

/** @param {Page} page @param {number} at @param {boolean} isHost */
function chair(page, at, isHost) {
  const { name, kind, level, connected, team, role, has_bulb } = page.client.live.seats[at];
  const isGuest = kind === "human" && name !== null;
  const presence = connected
    ? h("span.good", null, icon("mark-tick"), at === page.client.live.you ? _("You") : _("Joined"))
    : h("span.tag.away", null, icon("mark-offline"), _("Offline"));
  // Beside a role there is little room, and the host's dropdown says the same.
  const standIn =
    !(role && isHost) && (level ? botOfLevel(level) : _("For a guest, or else a bot"));
  return h(
    "li.chair",
    // Focus follows a guest who is moved up or down, and stays with any other chair.
    { key: isGuest && team === null ? `guest ${name}` : at, class: { lifted: at === lifted } },
    chairShield(page, at),
    has_bulb && bulbMark(),
    h(
      "div.grow",
      null,
      h("h3", null, playerName(name ?? _("Empty chair"))),
      h("p.soft.small", null, role && [h("b", null, role), " "], isGuest ? presence : standIn),
    ),
    isHost &&
      h(
        "div.chair-controls",
        null,
        isGuest ? guestControls(page, at, name) : occupant(page, at, level),
        team !== null && swapButton(page, at),
      ),
  );
}

/** @param {Page} page @param {number} at @param {string} name */
function guestControls(page, at, name) {
  /** @param {string} mark @param {string} label @param {number} to */
  const mover = (mark, label, to) => {
    const off = !(to in page.client.live.seats);
    const onclick = async () => {
      if (!off && (await page.client.asHost("POST", `/seats/${at}/move`, { to })))
        announce(_("{name} is now in seat {number}.", { name, number: to + 1 }));
    };
    return iconButton(mark, label, { "aria-disabled": off || null, onclick });
  };
  const free = () => page.client.asHost("PUT", `/seats/${at}`, { kind: "human" });
  return [
    page.client.live.seats[at].team === null && [
      mover("mark-up", _("Move {name} up", { name }), at - 1),
      mover("mark-down", _("Move {name} down", { name }), at + 1),
    ],
    button(
      ".small",
      { "aria-label": _("Free the seat of {name}", { name }), onclick: free },
      pgettext("a seat", "Free"),
    ),
  ];
}

/** @param {Page} page @param {number} at */
function swapButton(page, at) {
  const { seats } = page.client.live;
  /** @param {number} seat */
  const who = (seat) => seats[seat].name ?? _("the empty chair");
  const onclick = async () => {
    const from = lifted;
    lift(from === null ? at : null);
    if (from === null) announce(_("Now choose the chair to swap with."));
    if (from === null || from === at) return;
    // A team's colour can change with who is in it, so the places are read from the reply.
    const after = await page.client.asHost("POST", `/seats/${from}/move`, { to: at });
    if (after) announce(`${moved(after.seats[at])} ${moved(after.seats[from])}`);
  };
  const first = lifted === null || lifted === at ? null : who(lifted);
  const values = { chair: who(at), place: place(seats[at]) };
  return button(
    ".tool",
    {
      key: "swap",
      class: { main: at === lifted, teal: !!first },
      "aria-label": first
        ? _("Swap {first} with {chair} ({place})", { first, ...values })
        : _("Swap {chair} ({place})", values),
      "aria-pressed": at === lifted,
      onclick,
    },
    icon("mark-trade"),
  );
}

/** @param {Seat} seat */
function place({ colour, role }) {
  return `${teamName(colour)}, ${role}`;
}

/** @param {Seat} seat */
function moved(seat) {
  return seat.name === null
    ? _("The empty chair is now {place}.", { place: place(seat) })
    : _("{name} is now {place}.", { name: seat.name, place: place(seat) });
}

/** @param {number | null} at */
function lift(at) {
  lifted = at;
  redraw();
}

/** @param {Page} page @param {number} at @param {string | null} level */
function occupant(page, at, level) {
  /** @type {{id: string | null, label: string}[]} */
  const values = [
    { id: null, label: _("Guest") },
    ...page.info.bot_levels.map((id) => ({ id, label: botOfLevel(id) })),
  ];
  return dropdown(_("Seat {number} is for", { number: at + 1 }), values, level, (level) =>
    page.client.asHost("PUT", `/seats/${at}`, level ? { kind: "bot", level } : { kind: "human" }),
  );
}
