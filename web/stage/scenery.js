// The picture at rest: a lane or a hero's road, and who stands where. Each thing is an element of
// its own, so that moving it needs no painting.

/** @import { Figure, Lane, Laner, Picture } from "../screen.js" */
import { emblem, figure, horizon } from "../art/figures.js";
import { part } from "../art/sheets.js";
import { box, classes, html, span, styled, svg } from "../dom.js";
import { PARTIES } from "../screen.js";

const MAX_MINIONS = 6;

/** @param {Node | undefined} drawn Standing on 0,0. */
export const sprite = (drawn) =>
  svg("svg", { class: "art", viewBox: "-60 -115 120 120", "aria-hidden": true }, drawn);

/**
 * @param {string} name Its class.
 * @param {number} x In percent of the width.
 * @param {import("../dom.js").Child[]} children
 */
export const placed = (name, x, ...children) =>
  styled(box(`thing ${name}`, ...children), { "--x": x });

/** @param {number} cell */
const centreOf = (cell) => 14 + cell * 18;

/**
 * Two in one cell stand apart, and one who is away stands beyond the edge.
 * @param {number[]} cells
 * @param {number} side
 */
export function placeOf(cells, side) {
  const outward = side === 0 ? -1 : 1;
  if (cells[side] < 0) return 50 + outward * 70;
  return centreOf(cells[side]) + (cells[0] === cells[1] ? outward * 7 : 0);
}

/**
 * @param {Figure} who
 * @param {number} side
 * @param {number} x
 * @param {Partial<Laner> & {fallen?: boolean, walking?: boolean}} state
 */
function drawActor(who, side, x, { inBush, unseen, shielded, fallen, walking } = {}) {
  const name = `actor of-${PARTIES[side]} ${classes({ inBush, unseen, shielded, fallen, walking })}`;
  const actor = placed(
    name,
    x,
    box("body", sprite(figure(who))),
    unseen && side > 0 && span("query", "?"),
  );
  actor.dataset.key = who.portrait;
  return actor;
}

/**
 * @param {Lane} lane
 * @param {number} side
 */
function drawMinions({ parties, wave }, side) {
  const line = Array.from({ length: Math.min(parties[side].minions, MAX_MINIONS) }, (_, i) =>
    svg("g", { transform: `translate(${-12 - i * 12} ${(i % 2) * 4})` }, part("minion")),
  );
  return placed(`minions of-${PARTIES[side]}`, centreOf(wave), sprite(svg("g", {}, ...line)));
}

/** @param {Lane} lane */
function drawLane(lane) {
  const { hasTowers, parties, props } = lane;
  const cells = parties.map(({ cell }) => cell);
  const towers = parties.map(({ tower }, side) =>
    placed(
      `tower of-${PARTIES[side]} ${classes({ fallen: tower <= 0 })}`,
      5 + side * 90,
      sprite(part("tower")),
      span("health", `${tower}%`),
    ),
  );
  const things = props.map(({ id, party, cell }) => {
    const double = id === "shadow" && figure(parties[PARTIES.indexOf(party)]);
    const drawn = double || part(id);
    return placed(`prop ${id} of-${party}`, centreOf(cell) - 4, drawn ? sprite(drawn) : emblem(id));
  });
  return [
    horizon("lane"),
    box(hasTowers ? "ground cells" : "ground"),
    box("", ...(hasTowers ? [...towers, placed("bush", centreOf(2), sprite(part("bush")))] : [])),
    box("", ...things),
    ...parties.map((party, side) => drawActor(party, side, placeOf(cells, side), party)),
    ...parties.map((_, side) => drawMinions(lane, side)),
  ];
}

/** @param {Picture} picture */
function drawPicture({ backdrop = "", figures, lines }) {
  const isBetweenFights = lines.length > 0;
  const places = isBetweenFights || figures.every(Boolean) ? [32, 68] : [50, 50];
  const stateOf = (/** @type {Figure} */ { pose }) =>
    isBetweenFights ? { fallen: pose === "hurt", walking: !figures[1] && pose === "idle" } : {};
  return [
    horizon(backdrop),
    box("ground"),
    box("caption", lines[0]?.[1]),
    ...figures.map((who, side) => who && drawActor(who, side, places[side], stateOf(who))),
  ];
}

/** @param {Lane | Picture} block */
export function drawScenery(block) {
  const attributes = {
    class: `scenery ${block.kind}`,
    role: "img",
    "aria-label": block.lines.map(([, text]) => text).join(" ") || block.title || "Feint",
    "data-key": block.kind,
    "data-backdrop": block.kind === "picture" ? block.backdrop : undefined,
  };
  return html("div", attributes, ...(block.kind === "lane" ? drawLane(block) : drawPicture(block)));
}

/** The first screen's picture. */
export function drawPoster() {
  const cast = ["archer", "monk", "shade", "brute"].map((id, i) =>
    drawActor({ portrait: `champion.${id}` }, i >> 1, [13, 35, 65, 87][i]),
  );
  const name = span("logo", "FEINT");
  const attributes = { class: "scenery poster", "data-key": "poster", "aria-hidden": true };
  return html("div", attributes, horizon("lane"), box("ground"), name, ...cast);
}
