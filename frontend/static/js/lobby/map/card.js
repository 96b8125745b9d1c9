/** The map in the poster's place, for everyone in the lobby. */

import { announce } from "../../lib/announce.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/language.js";
import { onDemand } from "../../lib/loading.js";
import { hostKey } from "../../lib/storage.js";
import { openRules } from "../../rules/open.js";
import { button, problem } from "../../ui/controls.js";
import { closeDialog, isDialogOpen } from "../../ui/dialog.js";
import { deal, tasks } from "./changes.js";
import { fairness, picture } from "./picture.js";

/** @import { LobbyMap, News, Page } from "../../types.js" */

const withMapDialog = onDemand(() => import("./dialog.js"));

/** @param {Page} page @param {LobbyMap} map */
export function mapCard(page, map) {
  const { info, client } = page;
  const isHost = !!hostKey();
  const open = () => withMapDialog(tasks.deal, ({ openMap }) => client.live.map && openMap(page));
  return h(
    "section.map-card.paper",
    // A seated guest has no button to reach, so on a phone their map is larger.
    { "aria-label": info.title, class: { roomy: !isHost && client.live.you !== null } },
    h(
      "div.map-text",
      null,
      h("h2", { tabindex: -1 }, info.title),
      h("p.blurb", null, info.blurb),
      button(".small", { onclick: () => openRules(info, client.live.options) }, _("How to play")),
      isHost && button(".small", { key: "deal", onclick: () => deal(page) }, _("Deal again")),
      button(".small", { key: "open", onclick: open }, isHost ? _("Edit map") : _("View map")),
    ),
    h("div.map-window", { onclick: open }, picture(page, map)),
    h("div.map-note", null, problem(tasks.deal.problem) || fairness(map)),
  );
}

/** @param {Page} page @param {News} news */
export function followMap(page, { before }) {
  const { map } = page.client.live;
  if (!map && isDialogOpen("map")) closeDialog();
  if (map && before?.map && map.code !== before.map.code && !hostKey())
    announce(`${_("The host has changed the map.")} ${map.fairness.text}`);
}
