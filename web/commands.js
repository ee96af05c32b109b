// One intention, one effect: which presses count, and sending them one at a time.

/** @import { Choice, Line, Screen } from "./screen.js" */
import { deliver } from "./connection.js";
import { find, update } from "./dom.js";
import { words } from "./screen.js";
import { sound } from "./sound.js";

// Nobody can see a change and answer it this fast, so such a press was meant for what was there.
const REACTION_MS = 300;
const GRAVE_REACTION_MS = 700;
const MAX_FILE_BYTES = 256 << 10;

/** @type {Screen | undefined} */
let screen;
let offer = "";
let offeredAt = 0;
/** @type {{choice?: Choice, at: number}} */
let last = { at: 0 };
/** @type {Promise<unknown> | undefined} */
let sending;
let latest = "";

/** @param {Choice} [choice] */
export const isSwitch = (choice) => choice?.style === "on" || choice?.style === "off";

/**
 * What stays the same about a choice from screen to screen.
 * @param {Choice} choice
 */
export const identity = ({ group, key, command, label }) => `${group} ${key ?? command ?? label}`;

/** @param {Line | undefined} line Without one, the screen's own notice. */
export function showNotice(line = screen?.notice) {
  find("#notice").className = line?.[0] ?? "";
  update(find("#notice"), line?.[1]);
}

/** @param {Screen} shown */
export function noteScreen(shown) {
  const newOffer = JSON.stringify([shown.stamp, shown.call, shown.choices.map(identity)]);
  if (newOffer !== offer) offeredAt = performance.now();
  offer = newOffer;
  screen = shown;
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether the server took it.
 */
export async function send(text) {
  if (sending) return false;
  document.body.classList.add("sending");
  const refusal = await (sending = deliver(text));
  sending = undefined;
  document.body.classList.remove("sending");
  if (refusal) showNotice(["bad", words[refusal]]);
  return !refusal;
}

/**
 * For going somewhere, where only the last wish matters: waits its turn, unless another follows.
 * @param {string} text
 */
export async function sendLatest(text) {
  latest = text;
  while (sending) await sending;
  if (latest === text) await send(text);
}

/** @param {string} command */
function sendFile(command) {
  const picker = /** @type {HTMLInputElement} */ (find("#file"));
  picker.value = "";
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (file.size > MAX_FILE_BYTES) return showNotice(["bad", words.file_too_large]);
    const text = await file.text().catch(() => "");
    // Bytes that are not UTF-8 read as U+FFFD.
    if (!text.trim() || /[\0\uFFFD]/.test(text)) return showNotice(["bad", words.file_not_text]);
    await send(`${command} ${text}`);
  };
  picker.click();
}

/**
 * @param {Choice} choice
 * @param {UIEvent} event A click made with the keyboard has no `detail`.
 */
function isAccident(choice, { timeStamp, detail }) {
  const isSoon = timeStamp - last.at < REACTION_MS;
  if (choice.style === "grave") return timeStamp - offeredAt < GRAVE_REACTION_MS;
  if (isSoon && last.choice && identity(last.choice) === identity(choice)) return true;
  // A switch moves nothing, and a key does not depend on what is under it.
  return detail > 0 && !isSwitch(last.choice) && timeStamp - offeredAt < REACTION_MS;
}

/**
 * @param {Choice} choice
 * @param {UIEvent} event
 */
export async function press(choice, event) {
  if (isAccident(choice, event)) return;
  const followsSwitch = isSwitch(last.choice);
  if (sending && !followsSwitch) return;
  last = { choice, at: event.timeStamp };
  // What a choice plays depends on the switches, so one made on a slow line waits for theirs.
  while (sending) await sending;
  const { command, detail, style } =
    screen?.choices.find((each) => identity(each) === identity(choice)) ?? choice;
  if (!command) return showNotice(["note", `${choice.brief ?? choice.label}: ${detail ?? ""}`]);
  sound("tap");
  if (style === "file") sendFile(command);
  else await send(command);
}
