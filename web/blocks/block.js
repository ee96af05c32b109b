// A block as a card on the page.

/** @import { Block } from "../screen.js" */
import { portrait } from "../art/figures.js";
import { box, html } from "../dom.js";
import { drawChart } from "./chart.js";
import { drawBadges } from "./fighter.js";
import { drawGauge, drawLine, drawTable } from "./text.js";

/** @param {Block} block */
export function drawBlock(block) {
  const { kind, role, id, title, gauges, lines } = block;
  return html(
    "div",
    { class: `block as-${role}`, "data-key": kind, "data-id": id },
    block.portrait && portrait(block.portrait),
    box(
      "content",
      title && html("h2", {}, title),
      gauges.length > 0 && box("gauges", ...gauges.map(drawGauge)),
      block.kind === "chart" && drawChart(block),
      block.kind === "table" && drawTable(block),
      block.kind === "fighter" && drawBadges(block),
      ...lines.map(drawLine),
    ),
  );
}
