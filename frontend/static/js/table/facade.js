/**
 * All that a game is given: what its viewer may see, and the few things that it may ask for.
 * It has no credentials and no transport. Games import it as the type `Table` alone.
 */

import { _ } from "../lib/language.js";
import { isolated } from "../lib/words.js";

/** @import { Args, Choice, Entry, Event, Id, Page, Snapshot } from "../types.js" */

/** @type {WeakMap<Table, Page>} */
const pages = new WeakMap();

/** For the shared controls, which a game hands its `Table`. @param {Table} table */
export function pageOf(table) {
  return /** @type {Page} */ (pages.get(table));
}

/** @template [V=unknown] @template [E=Event] @template [C=unknown] As in types.js. */
export class Table {
  #page;

  /** @param {Page} page @param {C} catalogue The game's names, costs and card texts. */
  constructor(page, catalogue) {
    this.#page = page;
    this.catalogue = catalogue;
    this.title = page.info.title;
    /** Whether this is the screen in the middle, which holds no seat. */
    this.isShared = page.isShared;
    pages.set(/** @type {Table} */ (this), page);
  }

  // What is on screen: the table as it is, or as it was at a moment of the replay.

  get view() {
    return /** @type {Snapshot<V, E>} */ (this.#page.snapshot).view;
  }

  get you() {
    return this.#page.snapshot.you;
  }

  get seats() {
    return this.#page.snapshot.seats;
  }

  get standings() {
    return this.#page.snapshot.standings ?? [];
  }

  get log() {
    return /** @type {Snapshot<V, E>} */ (this.#page.snapshot).log;
  }

  get isOver() {
    return !!this.#page.snapshot.result;
  }

  /** Whether a guided start is under way, which no other teaching should compete with. */
  get isGuided() {
    return this.#page.isGuided;
  }

  /** The move that the replay stands at, or null outside one. */
  get replayedMove() {
    return this.#page.interaction.replay?.frame.move ?? null;
  }

  /** @param {number} seat */
  nameOf(seat) {
    return isolated(this.seats[seat].name ?? "");
  }

  // What the viewer may do.

  get decision() {
    return this.#page.snapshot.decision;
  }

  /** The choices on offer with this verb and these fixed arguments. @param {string} verb @param {Args} [fixed] */
  choices(verb, fixed = {}) {
    return (this.decision?.choices ?? []).filter(
      (choice) =>
        choice.verb === verb &&
        Object.keys(fixed).every((name) => choice.args[name] === fixed[name]),
    );
  }

  /** @param {string} verb @param {Args} [fixed] */
  choice(verb, fixed) {
    return this.choices(verb, fixed).at(0);
  }

  /** @param {string} verb */
  unavailable(verb) {
    return this.decision?.unavailable.find((entry) => entry.verb === verb);
  }

  /** Why a move is not on offer, when the host gives no reason. @returns {string} */
  get notNow() {
    const isYours = this.#page.ui.activeSeat(this.view) === this.you;
    return isYours ? _("Finish this move first") : _("It is not your turn");
  }

  /** The verb of the move that the expert has advised, if it has. */
  get advisedVerb() {
    return this.#page.interaction.advice.answer?.advised.verb;
  }

  // The move in hand, and what is open. `Interaction` describes them.

  get selection() {
    return this.#page.interaction.selection;
  }

  get siteField() {
    return this.#page.interaction.siteField;
  }

  get pointed() {
    return this.#page.interaction.pointed;
  }

  /** The host's preview of the move in hand, once it is complete. */
  get preview() {
    return this.#page.interaction.preview.outcome;
  }

  get sheet() {
    return this.#page.interaction.sheet;
  }

  get shown() {
    return this.#page.interaction.shown ?? this.#page.guide?.shown ?? null;
  }

  get camera() {
    return this.#page.interaction.camera;
  }

  /** @param {Choice} choice @param {Args} [values] */
  begin(choice, values) {
    this.#page.interaction.begin(choice, values);
  }

  /** @param {Choice} choice @param {Args} [args] @param {{verb: string, args: Args}[]} [further] @returns {Promise<boolean>} */
  act(choice, args, further) {
    return this.#page.interaction.act(choice, args, further);
  }

  /** @returns {Promise<boolean>} */
  undo() {
    return this.#page.interaction.undo();
  }

  cancel() {
    this.#page.interaction.cancel();
  }

  /** @param {string} name */
  openSheet(name) {
    this.#page.interaction.openSheet(name);
  }

  /** @param {Id[]} sites */
  show(sites) {
    this.#page.interaction.show(sites);
  }

  // Telling the player, and asking the host.

  /** Answers a press, in writing and aloud. @param {string} text */
  tell(text) {
    this.#page.notices.tell(text);
  }

  /** Queues news that the log speaks anyway. For a loss, see `GameUi.log.loss`. @param {string} text */
  report(text) {
    this.#page.notices.report(text);
  }

  /** A question about the decision in hand, which changes nothing. @param {string} route @param {Args} [fields] */
  ask(route, fields) {
    return this.#page.client.ask(route, { decision: this.decision?.id, ...fields });
  }

  /** @returns {Promise<Entry<E>[]>} */
  async wholeLog() {
    return (await this.#page.client.ask("log")).log;
  }
}
