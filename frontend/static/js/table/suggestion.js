/** Suggest: fills in a sensible answer to a setup decision, for the player to confirm. */

import { announce } from "../lib/announce.js";
import { _ } from "../lib/language.js";
import { focusNext } from "../lib/screen.js";
import { button } from "../ui/controls.js";
import { choiceOf, valuesOf } from "./selection.js";

/** @import { Move, Page } from "../types.js" */

/** An expert's advice fills in the same move, so the two are never on offer together. @param {Page} page */
export function suggestButton(page) {
  const { client, interaction } = page;
  return (
    client.live.decision?.has_suggestion &&
    !interaction.advice.answer &&
    !page.isGuided &&
    button(
      ".teal.suggest",
      { key: "suggest", "aria-label": _("Suggest an answer"), onclick: () => suggest(page) },
      _("Suggest"),
    )
  );
}

/** @param {Page} page */
function suggest(page) {
  const { client } = page;
  client.task.attempt(async () => {
    const { decision, suggested } = await client.ask("suggestion");
    // Meanwhile the clock may have moved for the seat, or a shared device changed hands.
    if (client === page.client && decision === client.live.decision?.id) fillIn(page, suggested);
  });
}

/** @param {Page} page @param {Move} move */
function fillIn({ ui, table, interaction, notices }, move) {
  const choice = choiceOf(table.decision, move);
  if (!choice) return;
  const [held, values] = ui.moves?.drafted?.(table, move) ?? [choice, valuesOf(choice, move)];
  interaction.begin(held, values);
  const { siteField, camera } = interaction;
  if (siteField) {
    interaction.pickSite(values[siteField.name]);
    queueMicrotask(() => camera.reveal(document.querySelector(".scene .site.chosen")));
  }
  const next = _("Confirm it, or choose something else.");
  notices.tell(`${_("A sensible answer is filled in.")} ${next}`, false);
  announce(`${_("Suggested: {move}.", { move: move.label })} ${next}`);
  focusNext(".confirm");
}
