// Plays a turn out. The page already shows how it ended, and all of this is animation laid over
// that, so it can be cut short at any moment and never holds up the next choice.

/** @import { Beat, Beats, Party, Screen } from "../screen.js" */
import { icon, part } from "../art/sheets.js";
import { championOf } from "../blocks/fighter.js";
import { find, span, styled } from "../dom.js";
import { blocksOf, PARTIES, words } from "../screen.js";
import { sound } from "../sound.js";
import { placed, placeOf, sprite } from "./scenery.js";

// When each part of a turn begins, in milliseconds. The bars' delay in stage.css is IMPACT.
const ACTION = 220;
const IMPACT = 600;
const STAGGER = 90;

/** @type {Record<string, string>} */
const SHOTS = { monk: "wave", archer: "arrow", shade: "blade", brute: "hook" };

/**
 * Where an aim or a dodge is, from a fighter's place: forwards, and towards the viewer.
 * @type {Record<string, number[]>}
 */
const SPOTS = { left: [0, -22], right: [0, 14], back: [-9, 0], front: [9, 0] };

/**
 * How a number that lands is written: its sign and its tone.
 * @type {Record<string, string[]>}
 */
const NUMBERS = {
  hurt: ["−", "harm"],
  burned: ["−", "harm"],
  bled: ["−", "harm"],
  trapped: ["−", "harm"],
  mark_paid: ["−", "harm"],
  shot: ["−", "harm"],
  tower_hurt: ["−", "harm"],
  drained: ["−", "coin"],
  healed: ["+", "cure"],
  cs: ["+", "coin"],
  shielded: ["+", "ward"],
  absorbed: ["", "ward"],
  level_up: ["", "coin"],
};

/** @param {Party} party */
const other = (party) => (party === "own" ? "enemy" : "own");

/** @param {Party} party */
const actor = (party) => find(`.actor.of-${party}`);

/** @param {Party} party */
const xOf = (party) =>
  Number(actor(party)?.style.getPropertyValue("--x") ?? 0) || 50 - 18 * facing(party);

/** @param {Party} party Which way is forwards: 1 or -1. */
const facing = (party) => (party === "own" ? 1 : -1);

/**
 * @param {number} x In percent of the picture's width.
 * @param {number} y In percent of its height.
 */
const shift = (x, y = 0) => `translate(${x}cqw, ${y}cqh)`;

/**
 * @param {Party} party
 * @param {PropertyIndexedKeyframes} frames
 * @param {number} delay
 * @param {number} duration
 */
const act = (party, frames, delay, duration) =>
  find(`.actor.of-${party} .body`)?.animate(frames, { delay, duration, easing: "ease-in-out" });

/**
 * Shows something for the length of its animation.
 * @param {HTMLElement} thing
 * @param {PropertyIndexedKeyframes} frames
 * @param {number} delay
 * @param {number} duration
 */
function flash(thing, frames, delay, duration) {
  find("#effects").append(thing);
  thing.animate({ opacity: [1, 1], ...frames }, { delay, duration }).onfinish = () =>
    thing.remove();
}

/**
 * @param {Beat} beat
 * @param {number} at
 * @param {{hits: boolean, champion?: string}} attack
 */
function cast({ party, id, way, aim = "" }, at, { hits, champion = "" }) {
  const [from, to, forwards] = [xOf(party), xOf(other(party)), facing(party)];
  const flight = Math.max(IMPACT - at, 120);
  const isRanged = way === "skillshot" || way === "magic" || champion === "archer";
  sound("cast", at);
  if (way === "self" || way === "area") {
    act(party, { transform: ["none", shift(0, -12), "none"] }, at, flight);
    const growth = {
      transform: ["scale(0.2)", `scale(${way === "area" ? 4 : 1.4})`],
      opacity: [1, 1, 0],
    };
    flash(placed(`ring of-${party}`, from), growth, at + flight / 2, 380);
  } else if (isRanged || id === "IGNITE") {
    const [ahead, down] = SPOTS[aim] ?? [0, 0];
    const reach = (to - from - ahead * forwards) * (hits ? 1 : 1.7);
    const shot = part(`shot-${(id !== "IGNITE" && SHOTS[champion]) || "bolt"}`);
    act(
      party,
      { transform: ["none", shift(-2 * forwards), shift(2 * forwards), "none"] },
      at - 80,
      260,
    );
    const path = { transform: [shift(4 * forwards), shift(reach, down * (hits ? 1 : 1.7))] };
    flash(
      placed(`shot ${id} of-${party}`, from, sprite(shot)),
      path,
      at,
      flight * (hits ? 1 : 1.5),
    );
  } else {
    const lunge = `${shift(to - from - 9 * forwards)} rotate(${12 * forwards}deg)`;
    act(
      party,
      { transform: ["none", shift(-2 * forwards), lunge, "none"], offset: [0, 0.3, 0.62, 1] },
      at,
      flight / 0.62,
    );
  }
}

/** @param {Beat} beat */
function move({ party, id = "", aim = "" }) {
  const forwards = facing(party);
  if (/dodge/i.test(id)) {
    const aside = `${shift(-3 * forwards, (SPOTS[aim] ?? SPOTS.left)[1])} rotate(${-14 * forwards}deg)`;
    act(party, { transform: ["none", aside, aside, aside, "none"] }, ACTION + 80, 700);
  } else if (/farm|cs/i.test(id)) {
    const stoop = `${shift(3 * forwards, 3)} rotate(${20 * forwards}deg)`;
    act(party, { transform: ["none", stoop, "none"] }, ACTION + 150, 380);
  } else if (/defend/i.test(id)) {
    act(
      party,
      { transform: ["none", "scale(1.06, 0.9)", "scale(1.06, 0.9)", "none"] },
      ACTION,
      700,
    );
  } else if (/flash|recall/i.test(id)) {
    act(party, { opacity: [1, 0, 0, 1] }, ACTION, 500);
  }
}

/** @param {Party} party */
function strike(party) {
  const recoil = `${shift(-3 * facing(party))} rotate(${-10 * facing(party)}deg)`;
  find(`.actor.of-${party} .art`)?.animate(
    { transform: ["none", recoil, "none"], opacity: [1, 0.45, 1], offset: [0, 0.25, 1] },
    { delay: IMPACT, duration: 320 },
  );
  const growth = { transform: ["scale(0.5)", "scale(1.3)", "scale(1.4)"], opacity: [1, 1, 0] };
  flash(placed("shot", xOf(party), sprite(part("burst"))), growth, IMPACT, 240);
}

/**
 * @param {Beat} beat
 * @param {Party} over
 * @param {number} place Among those over the same head.
 */
function float({ kind, amount, text }, over, place) {
  const [sign, tone] = NUMBERS[kind] ?? [];
  const label = tone ? `${sign}${amount}` : kind === "miss" ? words.miss : text;
  const x = kind === "tower_hurt" ? 50 - 42 * facing(over) : xOf(over) - 3 * facing(over);
  const number = placed(
    "float",
    Math.min(Math.max(x, 10), 90),
    span(tone ?? "word", icon(kind), label),
  );
  const rise = [
    `${shift(0, 8)} scale(0.6)`,
    "scale(1.15)",
    shift(0, -3),
    shift(0, -5),
    shift(0, -8),
  ];
  const at = IMPACT + place * STAGGER;
  flash(
    styled(number, { "--place": place }),
    { transform: rise, opacity: [0, 1, 1, 1, 0] },
    at,
    800,
  );
  sound(kind, at);
}

/** @param {Screen} screen */
function walk(screen) {
  const parties = blocksOf(screen, "lane")[0]?.parties ?? [];
  const before = parties.map(({ wasCell }) => wasCell);
  parties.forEach((_, side) => {
    const from = shift(placeOf(before, side) - xOf(PARTIES[side]));
    const timing = { delay: ACTION, duration: 340, easing: "ease-in-out" };
    actor(PARTIES[side]).animate({ transform: [from, "none"] }, { ...timing, fill: "backwards" });
  });
}

export function skip() {
  for (const animation of document.getAnimations())
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
}

/**
 * @param {Screen} screen
 * @param {Beats} turn
 */
export function play(screen, { beats }) {
  walk(screen);
  for (const party of PARTIES) {
    const own = beats.filter((beat) => beat.party === party);
    const attack = {
      hits: !own.some(({ kind }) => kind === "miss"),
      champion: championOf(screen, party),
    };
    own.filter(({ kind }) => kind === "move").forEach(move);
    own
      .filter(({ kind }) => kind === "cast")
      .slice(0, 4)
      .forEach((beat, i) => cast(beat, ACTION + i * STAGGER, attack));
    if (own.some(({ kind }) => ["hurt", "shot", "trapped", "mark_paid"].includes(kind)))
      strike(party);
    beats
      .filter((beat) => (beat.kind === "miss") !== (beat.party === party))
      .filter(({ kind }) => !["move", "cast", "hit", "wave", "died"].includes(kind))
      .slice(0, 3)
      .forEach((beat, i) => float(beat, party, i));
  }
}

/**
 * For a player who wants no motion, a turn is still heard.
 * @param {Beats} turn
 */
export function playSounds({ beats }) {
  [...new Set(beats.map(({ kind }) => kind))].forEach((kind, i) => sound(kind, i * STAGGER));
}
