// The line to the server: screens come down a stream, and commands go up as requests.

/** @import { Screen } from "./screen.js" */

const RETRY_MS = 1000;
const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * Keeps a stream open while the page is in view. A browser allows a server only six connections,
 * so hidden tabs give theirs up, unless they have a clock to keep running.
 * @param {{screen: (screen: Screen) => void, trouble: (word: string) => void}} listener
 */
export function connect(listener) {
  /** @type {EventSource | undefined} */
  let stream;
  let timed = false;

  function open() {
    if (stream && stream.readyState !== EventSource.CLOSED) return;
    const query = new URLSearchParams({ tab, lang: navigator.language.slice(0, 2) });
    if (location.pathname.startsWith("/m/")) query.set("match", location.pathname.split("/")[2]);
    stream = new EventSource(`/api/stream?${query}`);
    stream.onmessage = (event) => {
      const message = JSON.parse(event.data);
      if (message.replaced) {
        stream?.close();
        listener.trouble("replaced");
      } else {
        timed = message.clockMs > 0;
        listener.screen(message);
      }
    };
    // The browser's own retry would ask again for the match that this stream began with.
    stream.onerror = () => {
      stream?.close();
      listener.trouble("offline");
      setTimeout(open, RETRY_MS);
    };
  }

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) open();
    else if (!timed) stream?.close();
  });
  open();
}

/**
 * @param {"input" | "preview"} route
 * @param {{text: string, stamp?: string}} fields
 * @returns {Promise<Response | undefined>} Undefined if the server could not be reached.
 */
export function post(route, fields) {
  return fetch(`/api/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ tab, ...fields }),
  }).catch(() => undefined);
}
