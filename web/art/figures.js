// Puts parts together into people and monsters.

/** @import { Look } from "./looks.js" */
/** @import { Figure } from "../screen.js" */
import { html, span, styled, svg } from "../dom.js";
import {
  botLook,
  championLook,
  hash,
  heroLook,
  monsterLook,
  rivalLook,
  wornLook,
} from "./looks.js";
import { icon, part } from "./sheets.js";

/**
 * Where each shape of monster has its face.
 * @type {Record<string, string>}
 */
const FACES = {
  bug: "18 -34",
  blob: "2 -40",
  ghost: "2 -62",
  snake: "9 -70",
  golem: "1 -71",
  beast: "19 -50",
  eye: "0 -64",
  dragon: "17 -70",
};

/**
 * @param {Look} look
 * @param {string} layers Back to front.
 */
const parts = (look, layers) => layers.split(" ").map((layer) => part(look[layer] ?? ""));

/**
 * @param {string} place
 * @param {string} name
 * @param {(Node | undefined)[]} children
 */
const joint = (place, name, children) =>
  svg("g", { transform: `translate(${place})` }, svg("g", { class: name }, ...children));

/**
 * @param {Look} look
 * @param {(Node | undefined)[]} children
 */
function painted(look, children) {
  const paints = Object.entries(look).filter(([name]) => name.startsWith("--"));
  return styled(svg("g", { class: "art" }, ...children), Object.fromEntries(paints));
}

/** @param {Look} look */
const person = (look) =>
  painted(look, [
    ...parts(look, "pet back body neck"),
    joint("0 -66", "head", parts(look, "ears head mouth hair eyes face hat halo")),
    joint("22 -29", "hand", parts(look, "held")),
  ]);

/**
 * @param {string} id
 * @param {string} shape
 * @param {boolean} isBoss
 */
function monster(id, shape, isBoss) {
  const look = monsterLook(id, isBoss);
  const shapes = Object.keys(FACES);
  const known = shapes.includes(shape) ? shape : shapes[hash(id) % shapes.length];
  return painted(look, [
    part(`shape-${known}`),
    joint(FACES[known], "head", parts(look, known === "eye" ? "hat" : "mouth eyes hat")),
  ]);
}

/**
 * A whole figure about 100 high, standing on 0,0 and facing right.
 * @param {Figure} who
 */
export function figure({ portrait, shape, wears = [] }) {
  const [kind, id = "", more] = portrait.split(".");
  const worn = wears.map((badge) => badge.id);
  if (kind === "monster" || kind === "boss")
    return monster(id, more ?? shape, kind === "boss" || worn.includes("boss"));
  if (kind === "hero") return person({ ...heroLook(id, more), ...wornLook(worn) });
  if (kind === "champion") return person(championLook(id));
  return person(kind === "bot" ? botLook(id) : rivalLook(id));
}

/**
 * An id with no icon of its own, such as a relic's, gets a gem of its own colour.
 * @param {string} id
 */
export function emblem(id) {
  const gem = /** @type {SVGElement} */ (icon("relic"));
  const hue = hash(id) % 360;
  const color = `color-mix(in srgb, hsl(${hue} 80% 60%), var(--text))`;
  return icon(id) ?? styled(gem, { color, fill: `hsl(${hue} 80% 55%)` });
}

/** @param {string} region */
export const horizon = (region) =>
  svg(
    "svg",
    { class: "horizon", viewBox: "0 0 400 60", preserveAspectRatio: "xMidYMax slice" },
    part(`far-${region}`) ?? part("far-lane"),
  );

/** @param {string} id */
export const isFigure = (id) => /^(champion|hero|monster|boss|rival|bot|player)\./.test(id);

/**
 * A figure in a small frame, or the icon of a thing.
 * @param {string} id
 * @param {boolean} [isClose] Shows the face alone.
 */
export function portrait(id, isClose) {
  const [kind, name = ""] = id.split(".");
  if (kind === "region")
    return html("span", { class: "portrait scenery", "data-backdrop": name }, horizon(name));
  if (!isFigure(id)) return span("emblem", emblem(name));
  const isFace = ["champion", "hero"].includes(kind)
    ? isClose
    : !["monster", "boss"].includes(kind);
  const viewBox = isFace ? "-39 -108 80 80" : "-58 -113 120 120";
  const frame = { class: "portrait", "data-key": id, viewBox, "aria-hidden": true };
  return styled(svg("svg", frame, figure({ portrait: id })), { "--hue": hash(id) % 360 });
}
