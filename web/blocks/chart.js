// A line chart. One whose points have commands is also a slider, to be scrubbed.

/** @import { Chart } from "../screen.js" */
import { sendLatest } from "../commands.js";
import { box, html, span, styled, svg } from "../dom.js";

/** @param {Chart} chart */
export function drawChart({ points, low, high, unit = "", xAxis = "", cursor, title, inTenths }) {
  const last = points.length - 1;
  /** @param {number} value */
  const written = (value) => `${inTenths ? value / 10 : value}${unit}`;
  const places = points.map(({ value }, i) => [
    (100 * i) / Math.max(last, 1),
    (100 * (high - value)) / (high - low || 1),
  ]);
  /** @param {number} i */
  const reading = (i) => {
    const { label, value, mark } = points[i];
    return [label, written(value), mark].filter(Boolean).join(" · ");
  };
  /**
   * @param {string} name
   * @param {number} i
   */
  const pin = (name, i) => styled(span(name), { "--x": places[i][0], "--y": places[i][1] });
  /** @param {{target: HTMLInputElement}} event */
  const scrub = ({ target }) => {
    const { command } = points[target.valueAsNumber];
    if (command) void sendLatest(command);
  };
  const picture = svg(
    "svg",
    {
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": points.map((_, i) => reading(i)).join(", "),
    },
    svg("polygon", { points: `0,100 ${places.join(" ")} ${last > 0 ? 100 : 0},100` }),
    svg("path", { d: "M0 50H100" }),
    svg("polyline", { points: places.join(" ") }),
  );
  const slider = html("input", {
    type: "range",
    max: last,
    value: Math.max(cursor, 0),
    "aria-label": title ?? xAxis,
    "aria-valuetext": points[cursor] && reading(cursor),
    oninput: scrub,
  });
  const levels = [high, Math.round((high + low) / 2), low];
  return box(
    "chart",
    box("levels", ...levels.map((level) => span("", written(level)))),
    box(
      "plot",
      picture,
      points.some(({ command }) => command) && slider,
      ...points.map(({ mark, tone }, i) => mark && pin(`dot ${tone}`, i)),
      points[cursor] && pin("cursor", cursor),
    ),
    box(
      "axis",
      span("", points[0]?.label),
      html("b", {}, points[cursor] ? reading(cursor) : xAxis),
      span("", last > 0 && points[last].label),
    ),
  );
}
