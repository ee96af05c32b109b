// The line to the server: screens come down a stream, and commands go up as requests.

/** @import { Screen } from "./screen.js" */
import { currentAddress } from "./address.js";
import { memory } from "./memory.js";

const RETRY_MS = 1000;
// The server sends a heartbeat every five seconds, even while it is busy.
const ANSWER_MS = 6000;
const SILENCE_MS = 12000;

/** @type {Record<number, string>} */
const REFUSALS = {
  400: "unreadable",
  409: "stale",
  413: "too_large",
  429: "refused",
  503: "unsaved",
};
const FORGOTTEN = [403, 410]; // the cookie, or the visit

// A reload carries on the same visit. The id is left only as the page goes, or a duplicated tab
// would share it.
const left = memory("tab", "sessionStorage");
const [leftTab, leftPath] = left.value.split(" ");
const tab =
  leftPath === location.pathname ? leftTab : crypto.getRandomValues(new Uint32Array(2)).join("-");
const otherTabs = new BroadcastChannel("feint");

/** @type {{screen: (screen: Screen) => void, trouble: (word?: string) => void}} */
let listener;
/** @type {EventSource | undefined} */
let stream;
let watchdog = 0;
let stamp = "";
/** @type {(() => void)[]} */
const awaitingScreen = [];
const nextScreen = () => new Promise((resolve) => awaitingScreen.push(() => resolve(undefined)));

function close() {
  stream?.close();
  stream = undefined;
  clearTimeout(watchdog);
}

/**
 * Sleep or a change of network kills a stream with no sign but silence.
 * @param {number} ms
 */
function reopenAfter(ms) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    listener.trouble("offline");
    open();
  }, ms);
}

/** @param {MessageEvent<string>} event */
function receive({ data }) {
  const message = JSON.parse(data);
  reopenAfter(SILENCE_MS);
  if (message.replaced) {
    close();
    listener.trouble("replaced");
  } else if (message.stamp) {
    stamp = message.stamp;
    listener.trouble();
    listener.screen(message);
    for (const wake of awaitingScreen.splice(0)) wake();
  }
}

function open() {
  close();
  const query = { tab, lang: navigator.language.slice(0, 2), address: currentAddress() };
  const away = document.hidden ? "&away=1" : "";
  stream = new EventSource(`/api/stream?${new URLSearchParams(query)}${away}`);
  stream.onmessage = receive;
  // The browser's own retry would ask again for the address that this stream began with.
  stream.onerror = () => {
    close();
    reopenAfter(RETRY_MS);
  };
  reopenAfter(SILENCE_MS);
  otherTabs.postMessage(document.hidden);
}

/**
 * A browser allows a server six connections for all its tabs. So of the hidden ones, only the last
 * to be looked at keeps its stream, to say when it is the player's turn.
 * @param {typeof listener} newListener
 */
export function connect(newListener) {
  listener = newListener;
  otherTabs.onmessage = ({ data: isHidden }) => document.hidden && !isHidden && close();
  document.addEventListener("visibilitychange", () => (stream || !document.hidden) && open());
  document.addEventListener("freeze", close);
  addEventListener("online", () => document.hidden || open());
  addEventListener("pagehide", () => {
    close();
    left.value = `${tab} ${location.pathname}`;
  });
  addEventListener("pageshow", () => (left.value = ""));
  left.value = "";
  if (!document.hidden) open();
}

/**
 * @param {"input" | "preview"} route
 * @param {{text: string, stamp?: string}} fields
 * @returns {Promise<Response | undefined>} Undefined if the server could not be reached.
 */
export const post = (route, fields) =>
  fetch(`/api/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ tab, ...fields }),
    signal: AbortSignal.timeout(SILENCE_MS),
  }).catch(() => undefined);

/**
 * Sends a command for the screen that is showing, and again after each reconnection for as long as
 * that screen stands. Its stamp keeps it from being played twice.
 * @param {string} text
 * @returns {Promise<string | undefined>} Once the next screen shows, or with the word for a refusal.
 */
export async function deliver(text) {
  const spent = stamp;
  for (let tries = 0; stamp === spent; tries++) {
    const status = (await post("input", { text, stamp: spent }))?.status ?? 0;
    if (status === 409 && stamp === spent) reopenAfter(ANSWER_MS);
    if (status in REFUSALS && !(status === 409 && tries > 0)) return REFUSALS[status];
    if (stamp !== spent) break;
    if (FORGOTTEN.includes(status)) open();
    else reopenAfter(status === 204 ? ANSWER_MS : tries > 0 ? RETRY_MS : 0);
    await nextScreen();
  }
}
