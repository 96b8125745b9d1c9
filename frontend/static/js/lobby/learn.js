/** The ways to a game's guided start. */

import { call, newRequestId, postOnce } from "../lib/api.js";
import { _ } from "../lib/language.js";
import { goTo, hostKey, isStorageBlocked, keepSeatToken, remember } from "../lib/storage.js";
import { button } from "../ui/controls.js";

/** @import { GameInfo, Page } from "../types.js" */

/** @param {GameInfo} game @param {() => unknown} onclick @param {string} [classes] */
export function learnButton(game, onclick, classes = "") {
  const label = _("Learn to play {game}", { game: game.title });
  const props = { key: "learn", "aria-label": label, onclick };
  return game.has_guide && button(`.learn${classes}`, props, _("Learn to play"));
}

/** For the host. @param {GameInfo} game @param {string} name @returns {Promise<string>} The table. */
export async function openPractice(game, name) {
  const body = { game: game.id, name, request_id: newRequestId() };
  const { id, token } = await postOnce("/practice", { token: hostKey(), body });
  keepSeatToken(id, token);
  remember("name", name);
  return id;
}

/** For a seated guest, unless leaving the page would lose the seat, or blank the shared screen. @param {Page} page */
export function learnWhileWaiting({ client, info, isShared }) {
  if (hostKey() || client.live.you === null || isShared || isStorageBlocked()) return null;
  const practise = async () => {
    const request = { token: client.token };
    const { id, token } = await call("POST", `/tables/${client.id}/practice`, request);
    keepSeatToken(id, token);
    remember(`learning.${id}`, client.id);
    goTo(`/j/${id}`);
  };
  return learnButton(info, () => client.task.attempt(practise), ".teal");
}
