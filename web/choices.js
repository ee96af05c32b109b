// The choices: tiles in fixed places for a duel, tabs for switches, and otherwise a list.

/** @import { Choice, Prospect, Screen } from "./screen.js" */
import { figure, portrait } from "./art/figures.js";
import { icon } from "./art/sheets.js";
import { championOf, skillIcon } from "./blocks/fighter.js";
import { identity, isSwitch, press } from "./commands.js";
import { box, button, find, html, span, spoken, styled, update } from "./dom.js";
import { blocksOf, words } from "./screen.js";
import { sprite } from "./stage/scenery.js";

const TILED = ["mains", "subs", "skills", "moves", "lane", "base", "aims", "shop"];
// The damage at which a prospect's bar is half of its full height.
const TELLING_DAMAGE = 90;

/** @param {Prospect} prospect */
function drawProspect({ answer, emblem, dealt, taken, cs, tone }) {
  const figures = [
    dealt > 0 && span("good", spoken(words.dealt), `▲${dealt}`),
    taken > 0 && span("bad", spoken(words.taken), `▼${taken}`),
    cs !== 0 && span("story", `${cs > 0 ? "+" : ""}${cs} CS`),
  ];
  return styled(
    span(
      `prospect is-${tone}`,
      span("answer", icon(emblem), span("", answer)),
      span("swing"),
      span("figures", ...(figures.some(Boolean) ? figures : ["–"])),
    ),
    { "--dealt": dealt / (dealt + TELLING_DAMAGE), "--taken": taken / (taken + TELLING_DAMAGE) },
  );
}

/**
 * @param {Choice} choice
 * @param {Screen} screen
 */
function drawPicture({ portrait: who, id = "", group, emblem, command = "" }, screen) {
  const enemy = blocksOf(screen, "lane")[0]?.parties[1];
  const isAimed = group === "aims" && id && screen.choices.some((choice) => choice.id === "stay");
  if (isAimed && enemy) return span("target of-enemy", sprite(figure(enemy)), icon("aim"));
  if (who) return portrait(who);
  const drawn = skillIcon(championOf(screen, "own"), id) ?? icon(emblem, ...command.split(/[ /]/));
  return drawn && span("emblem", drawn);
}

/**
 * @param {Choice} choice
 * @param {Screen} screen
 */
function drawChoice(choice, screen) {
  const { command, label, brief, detail, about, key, badge, style, cost, prospects } = choice;
  const attributes = {
    class: `choice ${style}`,
    "aria-disabled": command ? undefined : true,
    "aria-pressed": isSwitch(choice) ? style === "on" : undefined,
    "aria-keyshortcuts": key,
    "data-key": identity(choice),
    "data-id": choice.id,
    "data-emblem": choice.emblem,
    "data-command": command,
    onclick: (/** @type {UIEvent} */ event) => press(choice, event),
  };
  return button(
    attributes,
    drawPicture(choice, screen),
    html("b", {}, brief ?? label),
    badge && span("flag", badge),
    key && html("kbd", { "aria-hidden": true }, key),
    Boolean(cost) && html("span", { class: "cost", "aria-hidden": true }, `${cost}`),
    span(
      "more",
      brief && brief !== label && span("sentence", label),
      detail && html("small", {}, detail),
      about && html("small", { class: "about" }, about),
    ),
    Boolean(prospects?.length) && span("prospects", ...(prospects ?? []).map(drawProspect)),
  );
}

/** @param {Choice[]} choices */
function grouped(choices) {
  /** @type {Choice[][]} */
  const groups = [];
  choices.forEach((choice, i) => {
    if (i === 0 || choice.group !== choices[i - 1].group) groups.push([]);
    groups.at(-1)?.push(choice);
  });
  return groups;
}

/** @param {Choice[]} choices Of one group. */
function layoutOf(choices) {
  const { group = "" } = choices[0];
  const isBrief = choices.every(
    ({ detail, about, label }) => !detail && !about && label.length < 16,
  );
  if (TILED.includes(group)) return "tiles";
  if (choices.every((it) => isSwitch(it) && !it.detail && !it.about)) return "tabs";
  return group === "more" || (isBrief && choices.length > 4) ? "icons" : "list";
}

/**
 * @param {Choice[]} choices
 * @param {string} layout
 * @param {Screen} screen
 */
function drawGroup(choices, layout, screen) {
  const [{ group, groupTitle }] = choices;
  const element = html(
    "div",
    { class: `group ${layout}`, role: "group", "aria-label": groupTitle, "data-key": group },
    groupTitle && html("h2", {}, groupTitle),
    box("members", ...choices.map((choice) => drawChoice(choice, screen))),
  );
  return styled(element, { "--count": choices.length });
}

/**
 * When the choice that had the focus is gone, the first that is safe to press takes it.
 * @param {Screen} screen
 */
function refocus({ choices, firstChoice }) {
  const isSafe = (/** @type {Choice} */ { command, style }) =>
    command && command !== "/back" && style !== "grave";
  const choice = choices.slice(firstChoice).find(isSafe);
  const element = choice && find(`.choice[data-key="${CSS.escape(identity(choice))}"]`);
  (element ?? find("#title")).focus({ preventScroll: true });
}

/** @param {Screen} screen */
export function showChoices(screen) {
  const focused = document.activeElement;

  /** @type {Record<string, HTMLElement[]>} */
  const places = { "#tabs": [], "#choices": [], "#pad": [] };
  for (const group of grouped(screen.choices)) {
    const layout = layoutOf(group);
    const leads = layout === "tabs" && places["#choices"].length === 0;
    places[layout === "tiles" ? "#pad" : leads ? "#tabs" : "#choices"].push(
      drawGroup(group, layout, screen),
    );
  }
  for (const [place, groups] of Object.entries(places)) update(find(place), ...groups);
  if (focused?.matches(".choice") && !focused.isConnected) refocus(screen);
}
