/** Adding players to this device in the lobby, and taking them off it. */

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { focusNext } from "../lib/screen.js";
import { addingPlace, deviceTokens, keepDeviceTokens, recall } from "../lib/storage.js";
import { Task } from "../lib/task.js";
import { isolated } from "../lib/words.js";
import { isFinal, join } from "../lobby/seating.js";
import { badge, playerName } from "../ui/art.js";
import { button, form, iconButton, problem, textField } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";

/** @import { Device } from "./device.js" */
/** @import { Line } from "./line.js" */

/** @param {string} id @param {boolean} isShared @param {string} name */
function seatHere(id, isShared, name) {
  return join(id, name, addingPlace(id, isShared), (token) =>
    keepDeviceTokens(id, isShared, [...deviceTokens(id, isShared), token]),
  );
}

/** Asks again for a seat whose reply was lost to a reload. @param {string} id @param {boolean} isShared */
export async function finishAdding(id, isShared) {
  const asked = recall(addingPlace(id, isShared), /** @type {{name: string} | null} */ (null));
  try {
    if (asked) await seatHere(id, isShared, asked.name);
  } catch (error) {
    if (!isFinal(error)) throw error;
  }
}

/** @param {Device} device */
export function askName(device) {
  const task = new Task();
  let name = "";
  const add = () =>
    task.attempt(async () => {
      await seatHere(device.id, device.isShared, name);
      await device.roster.sync();
      closeDialog();
    });
  /** @param {string} text */
  const typed = (text) => {
    name = text;
  };
  const isFull = () => device.open.live.seats.every((seat) => seat.name !== null);
  openDialog(_("Add a player on this device"), () =>
    form(
      add,
      h("p", null, _("You pass this device around. Each hand stays hidden until its owner asks.")),
      textField(_("Player's name"), name, typed, { autocomplete: "off", enterkeyhint: "go" }),
      problem(task.problem),
      isFull() && h("p.soft", null, _("The host has to add a seat or free one first.")),
      button(".main.big", { type: "submit" }, task.busy ? _("Joining…") : _("Add player")),
    ),
  );
  focusNext(".dialog input");
}

/** @param {Device} device */
export function peopleList(device) {
  return (
    device.hasCurtain &&
    h(
      "section.here",
      { "aria-label": _("On this device") },
      h("h2", null, _("On this device")),
      h(
        "ul",
        null,
        device.people.map((line) => person(device, line)),
      ),
    )
  );
}

/** The one who is pressed is "you" in the lobby, as for the chat. @param {Device} device @param {Line} line */
function person(device, line) {
  const name = isolated(line.name);
  const remove = () =>
    device.page.client.task.attempt(async () => {
      await call("DELETE", `/tables/${device.id}/seat`, { token: line.token });
      device.roster.lose(line);
    });
  return h(
    "li",
    { key: line.name },
    button(
      ".small.person",
      { "aria-pressed": line.isShown, onclick: () => device.reveal(line) },
      badge(line.seat),
      playerName(line.name),
    ),
    iconButton("mark-close", _("Remove {name} from this device", { name }), { onclick: remove }),
  );
}
