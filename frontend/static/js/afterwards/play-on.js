/** Play on from here: a moment of the replay becomes a new table. */

import { newRequestId, postOnce } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { _, N_, withElements } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { goTo, hostKey, keepSeatToken, recall } from "../lib/storage.js";
import { levelName } from "../lobby/levels.js";
import { badge, playerName } from "../ui/art.js";
import { button, problem, setting } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { goAlong } from "./rematch.js";

/** @import { Args, Page } from "../types.js" */

const TITLE = N_("Play on from here");

/**
 * For the host, and for those who played.
 * @param {Page} page @param {() => number} halt Stops the replay, and says where. @param {number} last
 */
export function playOnButton(page, halt, last) {
  if (!hostKey() && !page.client.tokens.length) return null;
  const onclick = () => {
    const choices = new Choices(page, halt(), last);
    page.client.task.dismiss();
    openDialog(_(TITLE), () => choices.draw());
  };
  return button(".small.teal", { key: "play-on", title: _(TITLE), onclick }, _("Play on"));
}

class Choices {
  #isTogether = false;
  #level = "casual";
  #requestId = newRequestId();
  #seat;
  #page;
  #move;
  #isAtEnd;

  /** @param {Page} page @param {number} move @param {number} last */
  constructor(page, move, last) {
    this.#page = page;
    this.#move = move;
    this.#isAtEnd = move === last;
    this.#seat = this.#own[0]?.live.you ?? 0;
  }

  /** The people of this device. */
  get #own() {
    const { device, client } = this.#page;
    return (device?.people ?? [client]).filter(({ token }) => token);
  }

  draw() {
    const { live, task } = this.#page.client;
    const people = live.seats.filter(({ kind }) => kind === "human").length;
    const company = [
      { id: false, label: _("Alone") },
      { id: true, label: _("Same people") },
    ];
    const start = () => task.attempt(() => (this.#isTogether ? this.#together() : this.#alone()));
    return [
      h(
        "p",
        null,
        this.#isAtEnd
          ? _("The match ends here, so a new table starts just before the end, with fresh luck.")
          : _("A new table starts from this moment, with fresh luck."),
        " ",
        _("It stays out of the league."),
      ),
      !!hostKey() &&
        people > 1 &&
        setting(_("Who plays"), company, this.#isTogether, (isTogether) => {
          this.#isTogether = isTogether;
          this.#changed();
        }),
      this.#isTogether
        ? h(
            "p",
            null,
            _(
              "Everyone keeps their seat. Those who have this match open are taken along, and the others find the table on their home page.",
            ),
          )
        : [this.#seats(), this.#levels()],
      problem(task.problem),
      button(".main.start-table", { key: "start", onclick: start }, _("Start the new table")),
    ];
  }

  #seats() {
    const { client, table } = this.#page;
    /** @param {number} seat */
    const option = (seat) =>
      h(
        "label.toggle",
        { key: seat },
        badge(seat),
        h(
          "span.grow",
          null,
          withElements(N_("Play as {name}"), { name: playerName(table.nameOf(seat)) }),
        ),
        h("input", {
          type: "radio",
          name: "seat",
          checked: seat === this.#seat,
          onchange: () => {
            this.#seat = seat;
            this.#changed();
          },
        }),
      );
    const seats = [...client.live.seats.keys()].map(option);
    return h("div", { key: "seats", role: "radiogroup", "aria-label": _("Seats") }, seats);
  }

  /** Bots that played stay as they were, so it is asked only if one must replace a person. */
  #levels() {
    const { client, info } = this.#page;
    const levels = info.bot_levels.map((id) => ({ id, label: levelName(id) }));
    return (
      client.live.seats.some(({ kind }, seat) => kind === "human" && seat !== this.#seat) &&
      setting(_("New bots"), levels, this.#level, (level) => {
        this.#level = level;
        this.#changed();
      })
    );
  }

  /** Pressing again repeats the request, and so finds the same table, until a choice changes. */
  #changed() {
    this.#requestId = newRequestId();
    redraw();
  }

  /** @param {string} route @param {string | null} token @param {Args} [fields] */
  #post(route, token, fields) {
    const body = { request_id: this.#requestId, move: this.#move, ...fields };
    return postOnce(`/tables/${this.#page.client.id}/${route}`, { token, body });
  }

  async #together() {
    goAlong(this.#page, (await this.#post("play-on", hostKey())).id);
  }

  async #alone() {
    const [seat, level] = [this.#seat, this.#level];
    const person = this.#own.find(({ live }) => live.you === seat) ?? this.#own[0];
    const name = person?.live.seats[person.live.you ?? seat].name ?? recall("name", undefined);
    const credential = hostKey() ?? person.token;
    const { id, token } = await this.#post("play-on/alone", credential, { seat, level, name });
    keepSeatToken(id, token);
    goTo(`/j/${id}`);
  }
}
