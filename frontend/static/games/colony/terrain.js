/** The part of the chart that never changes: sea, shore, tiles and harbours. */

import { h } from "../../js/lib/dom.js";
import { sprite } from "../../js/ui/art.js";
import { placed } from "../../js/ui/layers.js";
import { shore, water } from "../island/coast.js";
import { geometryOf, rounded } from "../island/geometry.js";
import { drawing, harbour } from "../island/pieces.js";

/** @import { View } from "./types.js" */

const COMPASS = { x: 368, y: -190 };
const WAVES = [
  [-395, -93],
  [-343, -145],
  [395, -63],
  [335, 107],
  [235, 265],
  [-237, 262],
  [265, -267],
  [-405, 79],
];

/** @param {import("../../js/types.js").Table} table */
export function terrain(table) {
  /** @type {View} */
  const view = table.view;
  const geometry = geometryOf(view);
  const coasts = geometry.coasts(Object.keys(view.tiles));
  const harbours = Object.entries(view.harbours).map(([edge, kind]) =>
    harbour(table, geometry, edge, kind),
  );
  return h(
    "g",
    null,
    water(coasts),
    ornaments(),
    shore(coasts),
    harbours.map(({ piers }) => piers),
    Object.entries(view.tiles).map(([tile, { kind }]) =>
      placed(geometry.locate(tile), null, drawing(`tile-${kind}`)),
    ),
    harbours.map(({ sign }) => sign),
  );
}

function ornaments() {
  const rhumbs = Array.from({ length: 32 }, (_, line) => {
    const angle = (line * Math.PI) / 16;
    return `M0 0l${rounded(Math.cos(angle) * 1400)} ${rounded(Math.sin(angle) * 1400)}`;
  });
  return [
    placed(COMPASS, null, h("path.rhumbs", { d: rhumbs.join("") })),
    h(
      "g.ornaments",
      null,
      placed(COMPASS, null, drawing("compass")),
      placed({ x: -385, y: 27 }, null, drawing("lighthouse")),
      placed({ x: 400, y: 89 }, null, drawing("whale")),
      WAVES.map(([x, y]) =>
        placed(
          { x, y },
          { class: { waves: true } },
          sprite("p-wave"),
          sprite("p-wave", { transform: "translate(12 8) scale(.7)" }),
        ),
      ),
    ),
  ];
}
