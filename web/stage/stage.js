// The top of a fight: both sides' cards, the picture, the last turn's choices and the result.

/** @import { Beats, Block, Screen } from "../screen.js" */
import { icon } from "../art/sheets.js";
import { championOf, drawFighter, drawTimeline } from "../blocks/fighter.js";
import { box, find, html, span, update } from "../dom.js";
import { blocksOf, PARTIES } from "../screen.js";
import { sound } from "../sound.js";
import { play, playSounds, skip } from "./play.js";
import { drawPoster, drawScenery } from "./scenery.js";

const RESULT_MS = 1000;
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Block} block */
export const isOnStage = ({ kind, role }) =>
  ["lane", "picture", "beats", "timeline"].includes(kind) || role === "own" || role === "enemy";

/** @param {Screen | undefined} screen */
const resultOf = (screen) => screen?.blocks.find(({ id }) => id === "result");

/** @param {Beats} turn */
function drawCards({ turn, choices, emblems, tone }) {
  const winner = { good: "own", bad: "enemy" }[tone];
  const [own, enemy] = PARTIES.map((party, i) =>
    span(
      `card of-${party} ${party === winner ? "won" : ""}`,
      icon(emblems[i] ?? ""),
      span("", choices[i]),
    ),
  );
  return choices[0] && html("div", { class: "cards", "data-key": turn }, own, enemy);
}

/** @param {Screen} screen */
function showStill(screen) {
  const [scenery] = [...blocksOf(screen, "lane"), ...blocksOf(screen, "picture")];
  const result = resultOf(screen);
  const sides = PARTIES.flatMap((party) => screen.blocks.find(({ role }) => role === party) ?? []);
  const picture = scenery ? drawScenery(scenery) : screen.scene === "menu" && drawPoster();
  const fallen = blocksOf(screen, "beats")[0]?.beats.filter(({ kind }) => kind === "died") ?? [];
  for (const { party } of fallen)
    if (picture) picture.querySelector(`.actor.of-${party}`)?.classList.add("fallen");
  find("#stage").hidden = !picture && sides.length === 0;
  find("#scene").hidden = !picture;
  update(find("#fighters"), ...sides.map((it) => drawFighter(it, championOf(screen, it.role))));
  update(find("#picture"), picture);
  update(find("#cards"), ...blocksOf(screen, "beats").map(drawCards));

  update(find("#banner"), result && box(`banner ${result.lines[0]?.[0]}`, result.title));
  update(find("#strip"), ...blocksOf(screen, "timeline").map(drawTimeline));
}

/**
 * @param {Screen} screen
 * @param {Screen | undefined} before
 */
export function showStage(screen, before) {
  const [[turn], [lastTurn]] = [blocksOf(screen, "beats"), blocksOf(before, "beats")];
  const isSameFight = before?.scene === screen.scene && !document.hidden;
  const isNewTurn = isSameFight && turn && turn.turn !== lastTurn?.turn;
  const moves = screen.animates && !lessMotion.matches;
  // A hero and a monster do not take turns, so their blows may overlap.
  if (isNewTurn && blocksOf(screen, "lane").length > 0) skip();
  if (isNewTurn || !isSameFight) find("#stage").classList.toggle("playing", Boolean(isNewTurn));
  document.body.classList.toggle("still", !moves);
  showStill(screen);
  if (isNewTurn && moves) play(screen, turn);
  else if (isNewTurn) playSounds(turn);
  if (isSameFight && !resultOf(before)) sound(resultOf(screen)?.lines[0]?.[0] ?? "", RESULT_MS);
  const result = resultOf(screen);
  update(find("#announcer"), result && `${result.title}. ${result.lines[0]?.[1] ?? ""}`);
}

find("#stage").addEventListener("pointerdown", skip);
