// The facts of a fight at a glance: each side's card, and the coming turns.

/** @import { Ability, Badge, Common, Fighter, Screen, Timeline } from "../screen.js" */
import { emblem, isFigure, portrait } from "../art/figures.js";
import { icon } from "../art/sheets.js";
import { box, classes, html, span, spoken, styled } from "../dom.js";
import { blocksOf, PARTIES, words } from "../screen.js";
import { drawGauge, drawLine } from "./text.js";

/**
 * The id of the champion that a side plays, if it is one.
 * @param {Screen} screen
 * @param {string} party
 */
export const championOf = (screen, party) =>
  blocksOf(screen, "lane")[0]?.parties[PARTIES.findIndex((each) => each === party)]?.portrait.match(
    /^champion\.(.*)/,
  )?.[1];

/**
 * A champion's own icon for a skill such as Q2, or else the slot's.
 * @param {string | undefined} champion
 * @param {string} id
 */
export const skillIcon = (champion, id) =>
  icon(`${champion}-${id}`, `${champion}-${id.replace(/^([QWE])2?$/, "$11")}`, id);

/**
 * A small picture that stands for these words, and shows them when it is pointed at.
 * @param {string} name Its class.
 * @param {string} text
 * @param {import("../dom.js").Child[]} children
 */
const sign = (name, text, ...children) =>
  html("span", { class: name, role: "img", "aria-label": text, "data-tip": text }, ...children);

/** @param {Badge} badge */
const drawBadge = ({ id, text, amount, tone }) =>
  sign(`badge ${tone}`, text, emblem(id), (amount > 0 || id === "gold") && `${amount}`);

/** @param {Badge} status One with no icon is spelled out. */
const drawStatus = (status) =>
  icon(status.id) ? drawBadge(status) : span(`badge ${status.tone}`, status.text);

/** @param {{statuses?: Badge[], items?: Badge[]}} fighter */
export const drawBadges = ({ statuses = [], items = [] }) =>
  box("badges", ...items.map(drawBadge), ...statuses.map(drawStatus));

/**
 * @param {Ability} ability
 * @param {string | undefined} champion
 */
function drawAbility({ id, name, text, state, cooldown, fullCooldown }, champion) {
  const picture = skillIcon(champion, state === "recast" ? `${id}2` : id);
  const left = state === "cooling" && html("b", {}, `${cooldown}`);
  return styled(sign(`ability ${state}`, `${name}: ${text}`, picture, left), {
    "--left": state === "cooling" ? cooldown / Math.max(fullCooldown, cooldown) : 0,
  });
}

/**
 * @param {Common & Partial<Omit<Fighter, "kind">>} fighter
 * @param {string | undefined} champion
 */
export function drawFighter(fighter, champion) {
  const { role, title, level, unseen, inKillRange, gauges, abilities = [], lines } = fighter;
  const face = fighter.portrait ?? "";
  return html(
    "div",
    { class: `fighter of-${role} ${classes({ unseen, doomed: inKillRange })}`, "data-key": title },
    box(
      "who",
      portrait(isFigure(face) ? face : `champion.${champion}`, true),
      html("h2", {}, fighter.name ?? title),
      inKillRange && sign("skull", words.kill_range, icon("kill")),
      Boolean(level) && span("level", spoken(words.level), `${level}`),
    ),
    box("meters", ...gauges.map(drawGauge)),
    abilities.length > 0 && box("abilities", ...abilities.map((it) => drawAbility(it, champion))),
    drawBadges(fighter),
    ...lines.map(drawLine),
  );
}

/** @param {Timeline} timeline */
export function drawTimeline({ turn, length, moments, lines }) {
  const turns = Array.from({ length }, (_, ahead) => {
    const due = moments.filter((moment) => moment.ahead === ahead);
    const marks = due.map(({ id, party }) =>
      span(party ?? "story", id.length === 1 ? id : emblem(id)),
    );
    const tip = [`${words.turn} ${turn + ahead}`, ...due.map(({ label }) => label)].join(" · ");
    return html("span", { "data-tip": tip }, html("small", {}, `${turn + ahead}`), ...marks);
  });
  const text = lines.map(([, line]) => line).join(" ") || words.turn;
  return html("div", { class: "timeline", role: "img", "aria-label": text }, ...turns);
}
