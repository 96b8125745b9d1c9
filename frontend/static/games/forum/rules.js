/** How to play Forum. */

import { _, decimal, listed } from "../../js/lib/language.js";
import { chapter } from "../../js/rules/page.js";
import { icon } from "../../js/ui/art.js";
import { picturedList } from "../../js/ui/prose.js";
import { building, inline, tileIcons } from "./board/pieces.js";
import { TOKEN_LABELS } from "./words.js";

/** @import { Args, Overview } from "../../js/types.js" */
/** @import { Catalogue } from "./types.js" */

/** @param {Catalogue} catalogue @returns {Overview} */
export function overview(catalogue) {
  const scorings = listed(catalogue.cycles.map(({ last_round }) => decimal(last_round)));
  return {
    goal: {
      picture: icon("building-temple"),
      text: _("Build a Roman town. Points are counted after rounds {scorings}. The most wins.", {
        scorings,
      }),
    },
    turn: [
      {
        picture: icon("forum-tile"),
        name: _("Take two tiles."),
        text: _("Tiles cover your town. Clear two, keep one and pass one to a neighbour."),
      },
      {
        picture: icon("token-green"),
        name: _("Use one tile."),
        text: _("Yours, or the one passed to you. It gives workers, coins or a helpful citizen."),
      },
      {
        picture: inline(building(catalogue, "house")),
        name: _("Build once."),
        text: _(
          "Workers build on cleared ground. A coloured building sends an envoy to the Forum, the shared board.",
        ),
      },
    ],
    scores: [
      {
        picture: icon("forum-eagle"),
        name: _("Envoys"),
        text: _("In one big group, or next to eagles"),
      },
      {
        picture: inline(building(catalogue, "library")),
        name: _("Gray buildings"),
        text: _("Different ones in a row. Citizens multiply"),
      },
      {
        picture: icon("crane-blue"),
        name: _("Cranes"),
        text: _("Clear a corner, and build its colour"),
      },
      {
        picture: icon("forum-trajan"),
        name: _("Trajan's tasks"),
        text: _("Build and collect what his card shows"),
      },
    ],
  };
}

/** @param {Catalogue} catalogue @param {Args} options */
export function details(catalogue, { introductory }) {
  const { tokens, cycles, eagle_values: eagle } = catalogue;
  /** @param {string} token */
  const tokenItem = (token) => ({
    picture: icon(`token-${token}`),
    name: _(TOKEN_LABELS[token]),
    text: tokens[token].text,
  });
  /** @param {"column_value" | "crane_value"} value */
  const byCycle = (value) => {
    const [first, second, third] = cycles.map((cycle) => cycle[value]);
    return { first, second, third };
  };
  const tasks = _(
    "Each cycle has a pattern to build, turned or mirrored as you like, and a set to hold, which is not spent. Each scores up to three times, for 3 to 7 points by your prestige. No cell counts in two patterns.",
  );
  return [
    chapter(
      _("The aim"),
      _(
        "Clear tiles from your town, your Colonia, build on the cleared cells, and send envoys to the Forum. There are three cycles of four rounds, and a scoring after each. Most points wins; then most active citizens; then most tokens.",
      ),
    ),
    chapter(
      _("A round"),
      _(
        "Two streets light up: each is a row or a column. Everyone takes a tile from each street of their own Colonia, keeps one, and passes the other to the seat before them. An empty street gives nothing, and a lone tile must be passed.",
      ),
      _(
        "Then each seat has a turn. Use the tile you kept or the one you received: take the tokens it shows, or place its citizen. Then build once, if you like.",
      ),
      _(
        "Used or not, the tile you kept goes on your ship as an envoy, and the one you received into your reserve. A citizen that you placed stays in its row.",
      ),
    ),
    chapter(
      _("Tokens"),
      picturedList([
        ...catalogue.stock.filter((token) => !catalogue.colours.includes(token)).map(tokenItem),
        {
          picture: icon("token-green"),
          name: _("Worker"),
          text: _("Builds a structure of its colour. Two of one colour make a builder."),
        },
        tokenItem("upgrade"),
      ]),
    ),
    chapter(
      _("Building"),
      _(
        "Place one tile on cleared cells, but never on a corner: a single, or a double on two neighbours. All seats share one supply of tiles.",
      ),
      _(
        "Each coloured building, called a structure, costs a worker of its colour. Each gray building costs a builder. Choose the tile, and the page proposes any exchanges it needs.",
      ),
      picturedList([
        {
          picture: tileIcons(catalogue, "fountain+park"),
          name: _("Fountain, park, house and stable"),
          text: _(
            "The structures. Each may send an envoy from your ship to a Forum space of its colour.",
          ),
        },
        {
          picture: tileIcons(catalogue, "column"),
          name: _("Triumphal column"),
          text: _(
            "Scores by the cycle: {first}, then {second}, then {third}. Each active citizen adds 1.",
            byCycle("column_value"),
          ),
        },
        ...Object.entries(catalogue.tracks).map(([name, benefits]) => ({
          picture: tileIcons(catalogue, name),
          name: catalogue.tiles[name].short,
          text: benefits.map(({ text }, at) => `${at + 1}: ${text}.`).join(" "),
        })),
      ]),
      _(
        "A library, basilica or market moves you a step on its track, and you take that benefit or an earlier one. The fourth also scores like a column, and ends the track: later ones bring no benefit.",
      ),
    ),
    chapter(
      _("The Forum"),
      _(
        "Touching spaces of one colour form an area. While an area of the colour is started, your envoy must go there. Whoever fills an area takes a bonus: a tribune, an assistant, a coin, an upgrade or 2 points. Only a library sends an envoy onto an eagle.",
      ),
    ),
    chapter(
      _("Citizens"),
      _(
        "A citizen goes beside one of the two rows of its class, and gives you that row's ability while the row is active. A row holds two, and the second brings a bonus, once.",
      ),
      _(
        "Everyone starts with one citizen. A seat marked as a beginner starts with two, and an extra coin.",
      ),
      picturedList(
        Object.values(catalogue.rows).map((row) => ({
          picture: icon(`citizen-${row.class}`),
          name: row.name,
          text: `${row.text} ${_("The second brings {bonus}.", { bonus: row.second })}`,
        })),
      ),
    ),
    chapter(
      _("A scoring"),
      _(
        "First pay a coin for each row of citizens that you want to keep active. Unpaid citizens count for nothing until a later scoring pays them or a new citizen joins them. Then score:",
      ),
      picturedList([
        {
          picture: icon("crane-blue"),
          name: _("Cranes"),
          text: _(
            "Taking a corner tile uncovers a crane. It scores once, at the next scoring, for each of your structures of its colour: by the cycle, {first}, then {second}, then {third}.",
            byCycle("crane_value"),
          ),
        },
        {
          picture: icon("citizen-merchant"),
          name: _("Rows"),
          text: _(
            "Each kind of gray building in a row scores 1, or 2 with one active citizen there, or 3 with two.",
          ),
        },
        {
          picture: icon("forum-eagle"),
          name: _("Envoys"),
          text: _(
            "Each scores {on} on an eagle, or {beside} next to one. Your largest group, joined side to side, scores its size up to 8, plus your prestige bonus. Once you have had Merchant I it counts up to 14, plus 1.",
            eagle,
          ),
        },
        {
          picture: icon("forum-trajan"),
          name: _("Trajan's tasks"),
          text: introductory
            ? `${tasks} ${_("At this table only the last scoring has them.")}`
            : tasks,
        },
      ]),
    ),
  ];
}
