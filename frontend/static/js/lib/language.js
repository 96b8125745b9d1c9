/**
 * The page's words in this device's language. It reads messages as the host's `language.py` does.
 * Call `_` when the words are drawn, never on import: the language can change while the page is open.
 */

/** @import { Child } from "./dom.js" */

/** @typedef {Record<string, string | number>} Values */

const PLACEHOLDER = /\{([A-Za-z_]\w*)(?::(\w+))?\}/g;
const FORM = /\|(\w+)=/;
const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];

/** @param {string} tag @param {Record<string, string[]>} translations */
function made(tag, translations) {
  const locale = tag === "en" ? "en-GB" : tag;
  const plurals = new Intl.PluralRules(locale);
  const used = /** @type {string[]} */ (plurals.resolvedOptions().pluralCategories);
  return {
    tag,
    translations: new Map(Object.entries(translations)),
    plurals,
    pluralForms: PLURAL_ORDER.filter((form) => used.includes(form)),
    numbers: new Intl.NumberFormat(locale),
    lists: {
      and: new Intl.ListFormat(locale),
      or: new Intl.ListFormat(locale, { type: "disjunction" }),
    },
    /** @type {Map<string, Record<string, string>>} A phrase's other forms, by its plain one. */
    forms: new Map(),
  };
}

let current = made("en", {});

/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {string} tag @param {Record<string, string[]>} translations */
export function speak(tag, translations) {
  current = made(tag, translations);
  for (const listener of listeners) listener();
}

/** For whatever holds words between drawings. @param {() => void} listener @returns {() => void} Stops it. */
export function onLanguageChange(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function language() {
  return current.tag;
}

/** Marks a message for the catalogues, to be given to `_` later. @param {string} message */
export function N_(message) {
  return message;
}

/** The same for `ngettext`. @param {string} singular @param {string} plural @returns {[string, string]} */
export function NN_(singular, plural) {
  return [singular, plural];
}

/** @param {string} message @param {Values} [values] */
export function _(message, values) {
  return filled(current.translations.get(message)?.[0] ?? message, values);
}

/**
 * For English that means different things in different places.
 * @param {string} context @param {string} message @param {Values} [values]
 */
export function pgettext(context, message, values) {
  return filled(current.translations.get(`${context}\x04${message}`)?.[0] ?? message, values);
}

/**
 * The form that suits `count`, which is also `{count}` unless `values` has that.
 * @param {string} singular @param {string} plural @param {number} count @param {Values} [values]
 */
export function ngettext(singular, plural, count, values) {
  const texts = current.translations.get(singular);
  const index = current.pluralForms.indexOf(current.plurals.select(count));
  const text = texts ? (texts[index] ?? texts.at(-1)) : count === 1 ? singular : plural;
  return filled(text, { count, ...values });
}

/**
 * A sentence with elements in it, such as a name in bold. Mark the message with `N_`.
 * @param {string} message @param {Record<string, Child>} values
 * @returns {Child[]}
 */
export function withElements(message, values) {
  const text = current.translations.get(message)?.[0] ?? message;
  return text.split(/(\{[\w:]+\})/).map((piece, at) => {
    const value = at % 2 ? values[piece.split(/[{:}]/)[1].toLowerCase()] : piece;
    const isWords = at % 2 && (typeof value === "string" || typeof value === "number");
    return isWords ? filled(piece, /** @type {Values} */ (values)) : value;
  });
}

/** As in "a, b and c". @param {string[]} items @param {"and" | "or"} [joiner] */
export function listed(items, joiner = "and") {
  const list = current.lists[joiner];
  const names = items.flatMap((item) => Object.keys(current.forms.get(item) ?? {}));
  /** @param {string} name */
  const inForm = (name) => [name, list.format(items.map((item) => worded(item, name)))];
  return phrase(list.format(items), names.map(inForm));
}

/** As in "1,250.5". @param {number} number */
export function decimal(number) {
  return current.numbers.format(number);
}

/**
 * Values are never read as placeholders, so whatever a player typed stays text.
 * @param {string} message @param {Values} [values]
 */
function filled(message, values = {}) {
  if (!/[{|]/.test(message)) return message; // Most are plain, and every drawing asks for dozens.
  /** @param {string} _found @param {string} name @param {string} [form] */
  const fill = (_found, name, form) => {
    const text = worded(values[name.toLowerCase()], form);
    return /^[A-Z]/.test(name) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
  };
  const [plain, ...rest] = message.split(FORM).map((part) => part.replace(PLACEHOLDER, fill));
  return phrase(
    plain,
    rest.flatMap((name, at) => (at % 2 ? [] : [[name, rest[at + 1]]])),
  );
}

/** @param {string} plain @param {string[][]} forms Names and texts. */
function phrase(plain, forms) {
  if (forms.length) current.forms.set(plain, Object.fromEntries(forms));
  return plain;
}

/** @param {string | number} value @param {string} [form] */
function worded(value, form) {
  if (typeof value === "number") return decimal(value);
  return (form && current.forms.get(value)?.[form]) || value;
}
