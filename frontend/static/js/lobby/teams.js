/** Teams, in a game that has them. A team is named after the colour that its seats share. */

import { h } from "../lib/dom.js";
import { _, N_ } from "../lib/language.js";
import { seatColours } from "../ui/art.js";
import { armsOf } from "../ui/shields.js";

/** @import { Child, Seat, Standing } from "../types.js" */

/** @typedef {{team: number, name: string, seats: number[]}} Team */

/** @type {Record<string, string>} */
const NAMES = {
  red: N_("Red team"),
  blue: N_("Blue team"),
  amber: N_("Amber team"),
  white: N_("White team"),
  plum: N_("Plum team"),
  sky: N_("Sky team"),
  green: N_("Green team"),
  black: N_("Black team"),
};

/** None, in a game without teams. @param {Pick<Seat, "team">[]} seats @returns {Team[]} */
export function teamsOf(seats) {
  const teams = new Set(seats.map(({ team }) => team).filter((team) => team !== null));
  return [...teams].map((team) => {
    const members = [...seats.keys()].filter((seat) => seats[seat].team === team);
    return { team, name: teamName(armsOf(members[0]).colour), seats: members };
  });
}

/** @param {string} colour */
export function teamName(colour) {
  return _(NAMES[colour]);
}

/** @param {Pick<Seat, "team">[]} seats @param {number | null} seat */
export function partnersOf(seats, seat) {
  const team = teamsOf(seats).find((each) => seat !== null && each.seats.includes(seat));
  return team?.seats.filter((other) => other !== seat) ?? [];
}

/**
 * An item of a list of teams: a band of the team's colour, over an item for each of its seats.
 * @param {Team} team @param {(seat: number) => Child} item @param {Standing["team"]} [note]
 */
export function teamItem({ team, name, seats }, item, note) {
  return h(
    "li.team",
    { key: team, class: seatColours(seats[0]) },
    h(
      "p.team-band",
      null,
      h("span.team-name", null, `${name} `),
      note &&
        h(
          "span.team-note",
          null,
          h("span", null, _("{label}:", { label: note.state })),
          h("span", null, ` ${note.score}`),
        ),
    ),
    h("ul.partners", { "aria-label": name }, seats.map(item)),
  );
}
