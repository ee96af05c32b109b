// Saying that it is the player's turn, wherever they are: the clocks, the title and a notification.

/** @import { Clock, Screen } from "./screen.js" */
import { icon } from "./art/sheets.js";
import { press } from "./commands.js";
import { button, classes, find, span, update } from "./dom.js";
import { memory } from "./memory.js";
import { PARTIES, words } from "./screen.js";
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

/** @param {string} body */
async function notify(body) {
  const worker = await navigator.serviceWorker.getRegistration();
  await worker?.showNotification("Feint", {
    body,
    icon: "/icon.png",
    tag: "turn",
  });
}

/**
 * @param {Clock[]} clocks
 * @param {number} since
 */
function showClocks(clocks, since) {
  const faces = clocks.map(({ name, ms, running }, side) => {
    const seconds = Math.max(0, Math.ceil((ms - (running ? Date.now() - since : 0)) / 1000));
    return span(
      `clock ${PARTIES[side]} ${classes({ running, hurry: running && seconds <= HURRY_SECONDS })}`,
      span("name", name),
      `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`,
    );
  });
  update(find("#clocks"), ...faces);
  clearTimeout(ticker);
  if (clocks.some(({ running }) => running)) ticker = setTimeout(showClocks, 250, clocks, since);
}

/** @param {Screen} screen */
export function callAttention({ title, call, clocks = [], waiting: now = 0 }) {
  const name = title && title !== "Feint" ? `${title} · Feint` : "Feint";
  document.title = now > 0 ? `(${now}) ${words.your_turn} · ${name}` : name;
  showClocks(clocks, Date.now());
  const onclick = (/** @type {UIEvent} */ event) => call && press(call, event);
  const banner = { class: "button primary", "data-command": call?.command, onclick };
  update(find("#call"), call && button(banner, icon("bell"), call.label));
  if (now > waiting) sound("turn");
  if (now > waiting && document.hidden && notifies.value)
    void notify(call?.label ?? words.your_turn);
  waiting = now;
}
