/** What this browser remembers. Where storage is blocked, the tab's history carries it instead. */

/** @type {Map<string, unknown>} */
const unsaved = new Map(history.state);

/** @template T @param {string} name @param {T} fallback @returns {T} */
export function recall(name, fallback) {
  try {
    return (
      unsaved.get(name) ?? JSON.parse(localStorage.getItem(`skerry.${name}`) ?? "null") ?? fallback
    );
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value Null forgets it. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`skerry.${name}`);
    else localStorage.setItem(`skerry.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

export function isStorageBlocked() {
  return unsaved.size > 0;
}

/** Changes the address in place, and has what is unsaved outlast a reload. @param {string} address */
export function stayAt(address) {
  history.replaceState(unsaved, "", address);
}

/** Loads another of the host's pages, which remembers all that this one does. @param {string} address */
export function goTo(address) {
  if (!isStorageBlocked()) return location.assign(address);
  history.pushState(unsaved, "", address);
  location.reload();
}

/** All that is remembered under names that begin so. @param {string} prefix @returns {any[]} */
export function recallAll(prefix) {
  const names = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) names.add(key.replace(/^skerry\./, ""));
  } catch {
    // Storage is blocked, so all there is has been counted.
  }
  return [...names].flatMap((name) => (name.startsWith(prefix) && recall(name, null)) || []);
}

/** @returns {string | null} */
export function hostKey() {
  return recall("host-key", null);
}

/** @param {string} table @returns {string | null} */
export function seatToken(table) {
  return recall(`token.${table}`, null);
}

/** @param {string} table @param {string | null} token */
export function keepSeatToken(table, token) {
  keepTokens(`token.${table}`, token);
}

/** Another tab may have stored a newer one, which stays. @param {string} table @param {string | null} token */
export function forgetSeatToken(table, token) {
  if (seatToken(table) === token) keepSeatToken(table, null);
}

/** The shared screen has people of its own, apart from the browser's other tabs. @param {boolean} isShared */
export function companyPrefix(isShared) {
  return isShared ? "screen-company." : "company.";
}

/** The token of everyone who plays on this device. @param {string} table @param {boolean} isShared @returns {string[]} */
export function deviceTokens(table, isShared) {
  const own = !isShared && seatToken(table);
  return [...new Set([...(own ? [own] : []), ...recall(companyPrefix(isShared) + table, [])])];
}

/** @param {string} table @param {boolean} isShared @param {string[]} tokens */
export function keepDeviceTokens(table, isShared, tokens) {
  const others = [...new Set(tokens)];
  if (!isShared) keepSeatToken(table, others.shift() ?? null);
  keepTokens(companyPrefix(isShared) + table, others.length ? others : null);
}

/** Browsers ration changes to the history, so only a seat is worth one. @param {string} name @param {unknown} tokens */
function keepTokens(name, tokens) {
  remember(name, tokens);
  if (isStorageBlocked()) stayAt(location.href);
}

/** Where the request to add a player is kept until it is answered. @param {string} table @param {boolean} isShared */
export function addingPlace(table, isShared) {
  return `adding.${companyPrefix(isShared)}${table}`;
}

/** Whether this device has players who were added to it. @param {string} table @param {boolean} isShared */
export function hasCompany(table, isShared) {
  const places = [companyPrefix(isShared) + table, addingPlace(table, isShared)];
  return places.some((place) => recall(place, null));
}

/**
 * A tab that is asleep hears nothing of storage, so it looks again when it wakes.
 * @param {() => unknown} look @param {AbortSignal} [signal]
 */
export function onOtherTabs(look, signal) {
  for (const sign of ["storage", "visibilitychange", "pageshow"])
    addEventListener(sign, look, { capture: true, signal });
}

/** The way back to a table: as the shared screen, if that is all this browser was there. @param {string} table */
export function tableLink(table) {
  const isScreen = recall(`screen.${table}`, false) && !seatToken(table);
  return `/j/${table}${isScreen ? "?screen" : ""}`;
}
