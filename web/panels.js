// Panels, gauges, tables and the graph.

/** @import { Gauge, Graph, Line, Panel } from "./screen.js" */
import { html, svg } from "./dom.js";

/** @param {Line} line */
export function drawLine([tone, text]) {
  return html("p", { class: tone }, text);
}

/** @param {Line} line */
function drawRow([tone, text]) {
  const cells = text.split("\t").map((cell) => html(tone === "heading" ? "th" : "td", {}, cell));
  return html("tr", { class: tone }, ...cells);
}

/** @param {Line[]} lines */
export function drawLines(lines) {
  /** @type {HTMLElement[]} */
  const blocks = [];
  /** @type {HTMLElement | undefined} */
  let table;
  for (const line of lines) {
    if (!line[1].includes("\t")) {
      table = undefined;
      blocks.push(drawLine(line));
      continue;
    }
    if (!table) blocks.push((table = html("table")));
    table.append(drawRow(line));
  }
  return blocks;
}

/**
 * @param {Gauge} gauge
 * @param {Gauge | undefined} before Where the bar slides from.
 */
function drawGauge(gauge, before) {
  const bar = html("span", { class: "bar" }, html("i"), html("b"), gauge.mark > 0 && html("u"));
  bar.style.setProperty("--now", `${gauge.value / gauge.max}`);
  bar.style.setProperty("--before", `${(before ?? gauge).value / (before ?? gauge).max}`);
  bar.style.setProperty("--mark", `${gauge.mark / gauge.max}`);
  return html(
    "div",
    { class: `gauge ${gauge.tone}` },
    html("span", {}, gauge.label),
    bar,
    html("span", {}, gauge.text),
  );
}

/**
 * @param {Panel} panel
 * @param {Panel} [before]
 */
export function drawPanel(panel, before) {
  const gauges = panel.gauges.map((gauge, i) => drawGauge(gauge, before?.gauges[i]));
  return html(
    "div",
    { class: `panel as-${panel.role}` },
    panel.title && html("h2", {}, panel.title),
    gauges.length > 0 && html("div", { class: "gauges" }, ...gauges),
    ...drawLines(panel.lines),
  );
}

/** @param {Graph} graph */
export function drawGraph({ title, points, cursor }) {
  const width = 400;
  /** @param {number} turn */
  const x = (turn) => (turn * width) / Math.max(points.length - 1, 1);
  const path = points.map((percent, turn) => `${x(turn)},${100 - percent}`).join(" ");
  const label = `${title}: ${points.map((percent) => `${percent}%`).join(", ")}`;
  return html(
    "div",
    { class: "panel" },
    html("h2", {}, cursor >= 0 ? `${title} ${points[cursor]}%` : title),
    svg(
      "svg",
      { class: "graph", viewBox: `-6 -6 ${width + 12} 112`, role: "img", "aria-label": label },
      svg("rect", { width, height: 100 }),
      svg("polygon", { points: `0,100 ${path} ${width},100` }),
      svg("line", { x2: width, y1: 50, y2: 50 }),
      svg("polyline", { points: path }),
      cursor >= 0 && svg("circle", { cx: x(cursor), cy: 100 - points[cursor], r: 5 }),
    ),
  );
}
