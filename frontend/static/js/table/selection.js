/** The move being put together. The board, the list, the sheets and the keyboard all drive it. */

import { total } from "../lib/words.js";

/** @import { Args, Choice, Counts, CountsField, Decision, Field, Id, Move } from "../types.js" */

/** The host's choice that a move belongs to. @param {Decision | null} decision @param {Move} move */
export function choiceOf(decision, { verb, args }) {
  return decision?.choices.find(
    (choice) =>
      choice.verb === verb &&
      Object.keys(choice.args).every((name) => choice.args[name] === args[name]),
  );
}

/** What a move fills its choice's fields with. @param {Choice} choice @param {Move} move @returns {Args} */
export function valuesOf({ fields }, { args }) {
  return Object.fromEntries(fields.map(({ name }) => [name, structuredClone(args[name])]));
}

export class Selection {
  /** @type {Choice | null} */
  choice = null;
  /** @type {Args} The fields' values so far, by name. */
  values = {};
  /** @type {Choice | null} What the decision comes down to, and so is in hand unless another is. */
  lead = null;
  #decisionId = "";

  /** True when the choice in hand is the lead, so there is nothing to cancel. */
  get forced() {
    return !!this.lead && this.choice === this.lead;
  }

  /**
   * Keeps what is still on offer, so that a rival's move never wipes out half-made choices.
   * @param {Decision | null} decision @param {Choice | null} [lead] The game's own, if it has one.
   * @param {boolean} [isReworded] Whether the decision is in a new language.
   * @returns {boolean} Whether the choice in hand was kept.
   */
  follow(decision, lead, isReworded) {
    const choices = decision?.choices ?? [];
    const [only] = decision?.required && choices.length === 1 ? choices : [];
    const wasForced = this.forced;
    this.lead = lead ?? (only?.fields.length ? only : null);
    const isDraft = this.choice?.resolve || this.choice?.onward || this.choice?.remake;
    const draft = isDraft && (wasForced ? this.lead : this.choice);
    const same = wasForced && this.#is(this.lead) ? this.lead : choices.find(this.#is);
    const remade = isReworded && !wasForced && this.choice?.remake?.();
    const kept = decision?.id === this.#decisionId && (remade || draft || same);
    this.#decisionId = decision?.id ?? "";
    if (kept) this.choice = kept;
    else this.begin(this.lead);
    return !!kept;
  }

  /** @param {Choice | null} choice @param {Args} [values] */
  begin(choice, values = { ...choice?.preset }) {
    this.choice = choice;
    this.values = values;
  }

  /** What has been chosen that another way of making the same move also offers. @param {Choice} choice @returns {Args} */
  sharedWith(choice) {
    const fields = choice.verb === this.choice?.verb ? choice.fields : [];
    const shared = fields.filter(
      (field) => field.kind === "one" && field.options.some(({ id }) => this.has(field, id)),
    );
    return Object.fromEntries(shared.map(({ name }) => [name, this.values[name]]));
  }

  /** @param {Field} field @param {Id} id */
  pick(field, id) {
    /** @type {Id[]} */
    const chosen = this.values[field.name] ?? [];
    if (field.kind === "one") this.values[field.name] = id;
    else if (chosen.includes(id)) this.values[field.name] = chosen.filter((other) => other !== id);
    else this.values[field.name] = [...chosen, id].slice(-field.max); // The oldest makes room.
  }

  /** @param {Field} field @param {Id} id */
  has(field, id) {
    const value = this.values[field.name];
    if (field.kind === "counts") return this.counts(field)[id] > 0;
    return field.kind === "one" ? value === id : !!value?.includes(id);
  }

  /** @param {Field} field @returns {Counts} */
  counts(field) {
    return this.values[field.name] ?? {};
  }

  /** Whether a field that must stay apart from this one has the id. @param {Field} field @param {Id} id */
  isBarred(field, id) {
    return !!this.choice?.fields.some(
      (other) =>
        (other.apart_from === field.name || field.apart_from === other.name) && this.has(other, id),
    );
  }

  /** @param {CountsField} field @param {string} id */
  canAdd(field, id) {
    const counts = this.counts(field);
    const most = field.items.find((item) => item.id === id)?.max ?? 0;
    return (counts[id] ?? 0) < most && total(counts) < field.max && !this.isBarred(field, id);
  }

  /** @param {CountsField} field @param {string} id @param {number} step */
  add(field, id, step) {
    const counts = { ...this.counts(field), [id]: (this.counts(field)[id] ?? 0) + step };
    if (!counts[id]) delete counts[id];
    this.values[field.name] = counts;
  }

  /** How many things the field holds. @param {Field} field */
  size(field) {
    const value = this.values[field.name];
    if (field.kind === "counts") return total(this.counts(field));
    return field.kind === "some" ? (value?.length ?? 0) : Number(value !== undefined);
  }

  get isComplete() {
    return !!this.choice?.fields.every((field) => {
      const size = this.size(field);
      return field.kind === "one" ? size === 1 : field.min <= size && size <= field.max;
    });
  }

  /** The host's own choice and its arguments, once the move is complete. @returns {[Choice, Args] | null} */
  get move() {
    const { choice, args } = this;
    return choice && this.isComplete ? (choice.resolve?.(args) ?? [choice, args]) : null;
  }

  /** The arguments to send. */
  get args() {
    const nothing = (this.choice?.fields ?? []).map(({ name, kind }) => [
      name,
      kind === "some" ? [] : {},
    ]);
    return { ...Object.fromEntries(nothing), ...this.values };
  }

  /** @param {Choice | null} choice */
  #is = (choice) =>
    choice?.verb === this.choice?.verb &&
    JSON.stringify(choice?.args) === JSON.stringify(this.choice?.args);
}
