/** What one viewer is in the middle of: the move in hand, sheets, the camera and the focus. */

import { answered, expectArrivals } from "../lib/guard.js";
import { _ } from "../lib/language.js";
import { preferences } from "../lib/preferences.js";
import { focusNext, redraw } from "../lib/screen.js";
import { Advice } from "./advice.js";
import { Camera } from "./camera.js";
import { Preview } from "./preview.js";
import { cautionOf, Question } from "./question.js";
import { Selection } from "./selection.js";

/** @import { Replay } from "../afterwards/replay.js" */
/** @import { Args, BoardUi, Choice, Id, News, OneField, Page, Shown } from "../types.js" */

const SHOWN_MS = 5000;

export class Interaction {
  selection = new Selection();
  camera = new Camera();
  /** The name of the sheet that is open, apart from a choice's own. */
  sheet = "";
  /** @type {Question | null} A costly move that waits for a yes. */
  question = null;
  /** @type {Id | null} The site under the pointer or the focus. */
  pointed = null;
  /** @type {Shown | null} What the player has asked to be shown on the board. */
  shown = null;
  /** @type {Replay | null} */
  replay = null;
  /** A selector for the control that began the move in hand, which focus returns to. */
  #opener = "";
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.advice = new Advice(page);
    this.preview = new Preview(page.client);
  }

  /** The field being answered on the board, if there is one. */
  get siteField() {
    return this.selection.choice && this.siteFieldOf(this.selection.choice);
  }

  /** @param {Choice} choice */
  siteFieldOf({ fields }) {
    const site = fields.find((field) => this.#page.ui.board.isSite?.(field));
    return /** @type {OneField | undefined} */ (site) ?? null;
  }

  /** The ways out of a decision that is otherwise for a site. */
  get exits() {
    const { ui, table } = this.#page;
    return ui.moves?.exits?.(table) ?? [];
  }

  /** The choices of a decision that asks only for a site, and for which of a few things goes there. */
  get alternatives() {
    const { ui, table } = this.#page;
    const own = ui.moves?.alternatives?.(table);
    if (own) return own;
    const { required, choices = [] } = table.decision ?? {};
    const { exits } = this;
    const rest = required ? choices.filter((choice) => !exits.includes(choice)) : [];
    const verbs = new Set(rest.map(({ verb }) => verb));
    const areSites = rest.every((choice) => this.siteFieldOf(choice));
    return areSites && verbs.size > 1 && verbs.size === rest.length ? rest : [];
  }

  /** The game's help with a large board, if this board is one. @returns {Pick<BoardUi, "closeUp" | "region">} */
  get largeBoard() {
    const { ui, table } = this.#page;
    return table.view && ui.board.isLarge?.(table.view) === false ? {} : ui.board;
  }

  /** Keeps what a new snapshot leaves valid, and says so if a draft has to go. @param {News} news */
  follow({ before, entries, isNewViewer, isReworded }) {
    const { client, ui, table, notices } = this.#page;
    const { decision, result } = client.live;
    const isOwnDoing = client.task.busy;
    redraw();
    if (isOwnDoing) answered();
    else if (!isNewViewer) expectArrivals();

    this.advice.follow(client.live);
    if (decision?.id !== before?.decision?.id) {
      // An offer that comes or goes is no reason to shut what a player is reading.
      if (decision?.required || before?.decision?.required) this.sheet = "";
      this.pointed = null;
      this.question?.answer(false);
      notices.dropAnswers();
      this.frame();
    }
    if (result && !before?.result) this.sheet = "result";

    const draft = !this.selection.forced && this.selection.choice;
    const lead = decision && (ui.moves?.lead?.(table) ?? this.alternatives[0]);
    if (isReworded) this.#reword();
    if (!this.selection.follow(decision, lead, isReworded) && draft && !isOwnDoing && !result) {
      const mover = before && ui.activeSeat(before.view);
      const cause = (entries.find(({ seat }) => seat === mover) ?? entries[0])?.text;
      const upshot = _("So “{move}” was not sent.", { move: draft.label });
      notices.announce(`${cause ?? _("The table has moved on.")} ${upshot}`);
    }
  }

  /** Whatever was put into words for the move in hand is asked for again. */
  #reword() {
    this.question?.answer(false);
    this.preview = new Preview(this.#page.client);
    this.advice.reword();
  }

  /**
   * Makes a move, asking first if it is a costly one.
   * @param {Choice} choice @param {Args} [args]
   * @param {{verb: string, args: Args}[]} [further] Moves to be made, and undone, as one with it.
   */
  async act(choice, args = {}, further = []) {
    const decision = this.#page.client.live.decision?.id;
    const caution = cautionOf(choice, args);
    if (caution && !(await this.#agrees(choice, caution))) return false;
    const move = { decision, verb: choice.verb, args: { ...choice.args, ...args } };
    // biome-ignore lint/suspicious/noThenProperty: The API's name, and never awaited.
    return this.#send("actions", further.length ? { ...move, then: further } : move);
  }

  /** Asks whether to go ahead. @param {Choice} choice @param {string} caution */
  async #agrees(choice, caution) {
    this.question?.answer(false);
    const question = new Question(choice.label, caution);
    this.question = question;
    focusNext(...this.wanted);
    const isAgreed = await question.answered;
    if (this.question === question) this.question = null;
    focusNext(...(isAgreed ? [] : [".confirm"]), `[data-verb=${choice.verb}]`, ...this.wanted);
    return isAgreed;
  }

  async undo() {
    const { undo } = this.#page.client.live;
    return !!undo && this.#send("undo", { undo: undo.id });
  }

  /** @param {string} route @param {Args} fields */
  async #send(route, fields) {
    const { client, notices } = this.#page;
    notices.dropAnswers();
    const done = await client.task.attempt(() => client.asSeat(route, fields));
    if (done && (this.selection.forced || client.live.result)) focusNext(...this.wanted);
    return done;
  }

  /** Takes a choice in hand, filled in as the expert advised if it did. @param {Choice} choice @param {Args} [values] */
  begin(choice, values) {
    this.question?.answer(false);
    this.#opener = `[data-verb=${choice.verb}]`;
    this.sheet = "";
    this.pointed = null;
    this.selection.begin(choice, this.advice.valuesFor(choice) ?? values);
    this.frame();
    focusNext(...this.wanted);
  }

  /** The move in hand waits beneath it. @param {string} name Empty for none. */
  openSheet(name) {
    this.question?.answer(false);
    this.sheet = name;
    redraw();
  }

  /** @param {string} name */
  toggleSheet(name) {
    this.#opener = `[data-sheet=${name}]`;
    this.openSheet(this.sheet === name ? "" : name);
    focusNext(...this.wanted);
  }

  /** Chooses a site, to be confirmed. @param {Id} id */
  pickSite(id) {
    if (!this.siteField) return;
    const onward = this.selection.choice?.onward?.(id);
    if (onward) return this.begin(onward);
    this.question?.answer(false);
    this.selection.pick(this.siteField, id);
    // From afar a tap is a rough aim, so the view goes there to let it be checked.
    const { closeUp } = this.largeBoard;
    if (closeUp && !this.camera.isClose(closeUp)) this.frame(".site.chosen");
    this.pointed = id;
    focusNext(".confirm");
  }

  /** @param {Id | null} id */
  point(id) {
    this.pointed = id;
    redraw();
  }

  /** Marks these sites on the board for a while. @param {Id[]} sites */
  show(sites) {
    const shown = { sites };
    this.shown = shown;
    this.frame(".shown-site");
    setTimeout(() => {
      if (this.shown === shown) this.shown = null;
      redraw();
    }, SHOWN_MS);
  }

  confirm() {
    const { move } = this.selection;
    if (move) this.act(...move);
  }

  /** Goes back one step: from a question, or else a sheet, or else the move in hand. */
  cancel() {
    if (this.question) this.question.answer(false);
    else if (this.sheet) {
      this.sheet = "";
      focusNext(...this.wanted);
    } else if (this.selection.choice) this.putDown();
  }

  /** Gives up the move in hand, and shuts whatever lies over it. */
  putDown() {
    const { selection } = this;
    this.openSheet("");
    selection.choice?.oncancel?.();
    selection.begin(selection.lead);
    focusNext(...this.wanted);
  }

  /** Selectors for what the player needs next, best first. */
  get wanted() {
    const sites = preferences.listOpen ? ".site-list button" : ".site[tabindex='0']";
    const site = this.pointed === null ? sites : `.site-list [data-site="${this.pointed}"]`;
    const opener = this.#opener && `${this.#opener}:not(.off)`;
    const panel = this.sheet || this.question ? ".sheet h2" : ".sheet h2, .choice-panel h2";
    return [panel, site, sites, opener, "h1"].filter(Boolean);
  }

  /**
   * Once they are drawn, brings the sites on offer into view, or else what the game has put in
   * the spotlight.
   * @param {string} [selector]
   */
  frame(selector = ".site") {
    redraw();
    queueMicrotask(() => {
      const { closeUp } = this.largeBoard;
      const sites =
        [selector, ".spotlight"]
          .map((each) => [...document.querySelectorAll(`.scene ${each}`)])
          .find(({ length }) => length) ?? [];
      const wasWhole = this.camera.zoom === 1;
      if (!closeUp) this.camera.frame(sites);
      else if (sites.length) this.camera.closeIn(sites, closeUp);
      else if (!this.#page.table.decision?.required) this.camera.stepBack();
      // A zoomed board may get rails for its buttons, and so be narrower than was measured.
      if (wasWhole && this.camera.zoom > 1) this.frame(selector);
    });
  }
}
