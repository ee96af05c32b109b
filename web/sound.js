// Short synthesised sounds, off until asked for.

import { memory } from "./memory.js";

/**
 * Each is a wave, the seconds that a note lasts, and the pitches in Hz that it glides or steps through.
 * @type {Record<string, [OscillatorType, number, "glide" | "step", ...number[]]>}
 */
const SOUNDS = {
  tap: ["sine", 0.04, "glide", 700, 500],
  cast: ["sawtooth", 0.16, "glide", 220, 880],
  miss: ["sine", 0.2, "glide", 900, 250],
  hurt: ["square", 0.14, "glide", 170, 45],
  absorbed: ["triangle", 0.18, "glide", 1400, 1250],
  healed: ["sine", 0.08, "step", 523, 784],
  cs: ["square", 0.06, "step", 988, 1319],
  level_up: ["triangle", 0.07, "step", 523, 659, 784, 1047],
  turn: ["sine", 0.16, "step", 659, 880],
  good: ["triangle", 0.13, "step", 523, 659, 784, 1047, 1047],
  bad: ["triangle", 0.2, "step", 392, 330, 262],
};
const VOLUME = 0.09;

export const soundIsOn = memory("sound");
/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {string} name One with no sound is silent.
 * @param {number} delayMs
 */
export function sound(name, delayMs = 0) {
  if (!soundIsOn.value || !Object.hasOwn(SOUNDS, name)) return;
  audio ??= new AudioContext();
  // A browser allows sound only after a press. What is queued before that would all come at once.
  if (audio.state !== "running") void audio.resume();
  if (audio.state !== "running" && name !== "tap") return;
  const [type, seconds, way, ...pitches] = SOUNDS[name];
  const start = audio.currentTime + delayMs / 1000;
  const end = start + seconds * (way === "step" ? pitches.length + 1 : 1);
  const voice = new OscillatorNode(audio, { type });
  const fader = new GainNode(audio);
  pitches.forEach((pitch, i) => {
    if (way === "glide" && i > 0) voice.frequency.exponentialRampToValueAtTime(pitch, end);
    else voice.frequency.setValueAtTime(pitch, start + i * seconds);
  });
  fader.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 10, end);
  voice.connect(fader).connect(audio.destination);
  voice.start(start);
  voice.stop(end);
}
