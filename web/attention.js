// Saying that it is the player's turn, wherever they are: the clocks, the title and a notification.

/** @import { Clock, Screen } from "./screen.js" */
import { icon } from "./art/sheets.js";
import { classes, find, span, spoken, update } from "./dom.js";
import { memory } from "./memory.js";
import { words } from "./screen.js";
import { sound } from "./sound.js";

const HURRY_SECONDS = 10;

// Browsers have these only over HTTPS, and on the player's own machine.
export const canNotify = "Notification" in window && "serviceWorker" in navigator;
export const notifies = memory("notify");
let waiting = Infinity;
let ticker = 0;

export async function toggleNotifications() {
  const wanted = !notifies.value && (await Notification.requestPermission()) === "granted";
  if (wanted) await navigator.serviceWorker.register("/worker.js");
  notifies.value = wanted ? "on" : "";
}

async function notify() {
  const worker = await navigator.serviceWorker.getRegistration();
  await worker?.showNotification("Feint", { body: words.your_turn, icon: "/icon.png", tag: "turn" });
}

/**
 * @param {Clock[]} clocks
 * @param {number} since
 */
function showClocks(clocks, since) {
  const faces = clocks.map(({ label, ms, running, own }) => {
    const seconds = Math.max(0, Math.ceil((ms - (running ? Date.now() - since : 0)) / 1000));
    return span(
      classes({ clock: true, own, enemy: !own, running, hurry: running && seconds <= HURRY_SECONDS }),
      icon("clock"),
      spoken(label),
      `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`,
    );
  });
  update(find("#clocks"), ...faces);
  clearTimeout(ticker);
  if (clocks.some(({ running }) => running)) ticker = setTimeout(showClocks, 250, clocks, since);
}

/** @param {Screen} screen */
export function callAttention({ title, clocks = [], waiting: now = 0 }) {
  const name = title && title !== "Feint" ? `${title} · Feint` : "Feint";
  document.title = now > 0 ? `(${now}) ${words.your_turn} · ${name}` : name;
  showClocks(clocks, Date.now());
  if (now > waiting) sound("turn");
  if (now > waiting && document.hidden && notifies.value) void notify();
  waiting = now;
}
