// The line where a player says it in their own words, with the live reading.

import { send, showNotice } from "./commands.js";
import { post } from "./connection.js";
import { find } from "./dom.js";

const PAUSE_MS = 80;

export function listenForSentences() {
  const input = /** @type {HTMLInputElement} */ (find("#sentence"));
  let composing = false;
  let sendOnceComposed = false;
  let timer = 0;

  async function read() {
    const text = input.value;
    const reply = text.trim() ? await post("preview", { text }) : undefined;
    const reading = reply?.ok ? (await reply.json()).reading : null;
    if (input.value === text) showNotice(reading ? ["story", reading] : undefined);
  }

  async function submit() {
    const text = input.value;
    if (!text.trim()) return;
    input.value = "";
    if (!(await send(text))) input.value ||= text;
  }

  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(read, PAUSE_MS);
  });
  // Enter in the middle of a syllable first ends the composition. Some browsers then send a second
  // Enter and some do not, so the sentence goes when the syllable is in, and a second finds it gone.
  input.addEventListener("compositionstart", () => (composing = true));
  input.addEventListener("keydown", (event) => {
    sendOnceComposed = composing && (event.key === "Enter" || event.code.endsWith("Enter"));
  });
  input.addEventListener("compositionend", () => {
    composing = false;
    if (sendOnceComposed) setTimeout(submit);
    sendOnceComposed = false;
  });
  find("#say").addEventListener("submit", (event) => {
    event.preventDefault();
    if (composing) {
      sendOnceComposed = true;
      input.blur();
      input.focus();
    } else {
      void submit();
    }
  });
}
