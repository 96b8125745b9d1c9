/** A table's seat count and options, as controls and in words. */

import { fromReplay } from "../afterwards/rematch.js";
import { h } from "../lib/dom.js";
import { _, listed, pgettext } from "../lib/language.js";
import { badge, playerName } from "../ui/art.js";
import { setting } from "../ui/controls.js";

/** @import { Args, GameInfo, GameOption, Seat, Page } from "../types.js" */

/** @param {GameInfo} game @param {number} seats @param {(seats: number) => void} onchange */
export function seatCountSetting(game, seats, onchange) {
  return setting(
    _("Seats"),
    game.seats.map((count) => ({ id: count, label: String(count) })),
    seats,
    onchange,
  );
}

/**
 * @param {GameInfo} game
 * @param {Args} chosen
 * @param {Pick<Seat, "name">[]} seats
 * @param {(change: Args) => void} onchange Is given only the option that changed.
 */
export function optionSettings(game, chosen, seats, onchange) {
  return game.options.map((option) => {
    const value = chosen[option.name] ?? option.default;
    /** @param {unknown} next */
    const change = (next) => onchange({ [option.name]: next });
    return option.kind === "seats"
      ? seatMarks(option, value, seats, change)
      : setting(option.label, option.values, value, change, option.help);
  });
}

/**
 * @param {GameOption} option
 * @param {number[]} marked
 * @param {Pick<Seat, "name">[]} seats
 * @param {(marked: number[]) => void} onchange
 */
function seatMarks({ label }, marked, seats, onchange) {
  /** @param {number} at */
  const flip = (at) =>
    onchange([...seats.keys()].filter((seat) => marked.includes(seat) !== (seat === at)));
  return h(
    "div.seat-marks",
    { key: label, role: "group", "aria-label": label },
    h("b", { "aria-hidden": true }, label),
    [...seats.keys()].map((at) =>
      h(
        "label.toggle",
        null,
        h("input", { type: "checkbox", checked: marked.includes(at), onchange: () => flip(at) }),
        badge(at),
        playerName(seatName(seats, at)),
      ),
    ),
  );
}

/** @param {Pick<Seat, "name">[]} seats @param {number} at */
function seatName(seats, at) {
  return seats[at].name ?? _("Seat {number}", { number: at + 1 });
}

/** The options, less any marks on seats beyond this count. @param {GameInfo} game @param {Args} chosen @param {number} count */
export function withinSeats(game, chosen, count) {
  const kept = { ...chosen };
  for (const { name, kind } of game.options) {
    if (kind === "seats" && kept[name])
      kept[name] = kept[name].filter((/** @type {number} */ seat) => seat < count);
  }
  return kept;
}

/** @param {Page} page */
export function optionsInWords({ info, client: { live } }) {
  const sentences = info.options.map((option) => {
    const detail = valueInWords(option, live.options[option.name], live.seats) ?? "";
    return `${_("{label}: {detail}", { label: option.label, detail })}.`;
  });
  if (live.from_move !== null) sentences.push(fromReplay(live.from_move));
  else if (live.prepared)
    sentences.push(_("The host has fixed the luck or the position in advance."));
  return sentences.join(" ");
}

/** @param {GameOption} option @param {any} value @param {Seat[]} seats */
function valueInWords({ kind, values }, value, seats) {
  if (kind !== "seats") return values.find(({ id }) => id === value)?.label;
  // The isolates keep a right-to-left name from reordering the list.
  const names = value.map((/** @type {number} */ at) => `\u2068${seatName(seats, at)}\u2069`);
  return listed(names) || pgettext("seats marked", "nobody");
}
