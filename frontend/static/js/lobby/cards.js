/** The games other than the selected one, as cards on the home screen. */

import { h } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { button } from "../ui/controls.js";
import { cover, seatsTag, timeTag } from "./frame.js";
import { learnButton } from "./learn.js";

/** @import { GameInfo } from "../types.js" */

/** @typedef {(game: GameInfo) => void} OnGame */
/** @typedef {{playSolo: OnGame, learn: OnGame}} Starts */

/** @param {GameInfo[]} games @param {OnGame} select @param {Starts} [starts] For the host alone. */
export function gameCards(games, select, starts) {
  return (
    games.length > 0 &&
    h(
      "ul.game-cards",
      { "aria-label": _("More games") },
      games.map((game) => card(game, select, starts)),
    )
  );
}

/** @param {GameInfo} game @param {OnGame} select @param {Starts} [starts] */
function card(game, select, starts) {
  const chooser = h(
    "button.game-choice",
    {
      type: "button",
      "aria-label": _("Select {game}", { game: game.title }),
      onclick: () => select(game),
    },
    game.title,
  );
  return h(
    "li",
    { key: game.id },
    h(
      "div.game-card.paper",
      null,
      cover(game.id),
      h(
        "div.game-text",
        null,
        h(
          "div.row",
          null,
          h("h2", null, chooser),
          h("p.facts", null, seatsTag(game), timeTag(game)),
        ),
        h("p.soft", null, game.blurb),
        starts &&
          button(
            ".small",
            { onclick: () => starts.playSolo(game) },
            _("Play {game} solo", { game: game.title }),
          ),
      ),
      starts && learnButton(game, () => starts.learn(game), ".small"),
    ),
  );
}
