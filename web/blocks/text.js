// What every block has: lines and gauges. And tables.

/** @import { Gauge, Line, Table } from "../screen.js" */
import { portrait } from "../art/figures.js";
import { icon } from "../art/sheets.js";
import { box, html, span, styled } from "../dom.js";

/** @param {Line} line */
export const drawLine = ([tone, text]) => html("p", { class: tone }, text);

/** @param {Gauge} gauge */
export function drawGauge({ id, label, text, value, max, mark, tone }) {
  /** @param {number} level */
  const share = (level) => Math.min(Math.max(level / max || 0, 0), 1);
  const bar = span("bar", span("trail"), span("fill"), mark > 0 && span("mark"));
  return html(
    "div",
    { class: `gauge ${tone}`, "data-id": id },
    span("label", icon(id), span("", label)),
    styled(bar, { "--level": share(value), "--mark": share(mark) }),
    span("value", text),
  );
}

/** @param {Table} table */
export function drawTable({ head, rows, title }) {
  const columns = Math.max(head.length, ...rows.map(({ cells }) => cells.length));
  const heads = head.map((cell) => html(cell ? "th" : "td", {}, cell));
  const body = rows.map(({ cells: [first, ...rest], tone, portrait: id }) =>
    html(
      "tr",
      { class: tone },
      html("td", {}, id ? box("named", portrait(id, true), first) : first),
      ...rest.map((cell) => html("td", {}, cell)),
    ),
  );
  return html(
    "div",
    {
      class: columns > 4 ? "table wide" : "table",
      tabindex: 0,
      role: "group",
      "aria-label": title,
    },
    html(
      "table",
      {},
      head.length > 0 && html("thead", {}, html("tr", {}, ...heads)),
      html("tbody", {}, ...body),
    ),
  );
}
