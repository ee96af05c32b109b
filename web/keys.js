// The keyboard. A letter alone is a choice's key, and several are the start of a sentence.

/** @import { Screen } from "./screen.js" */
import { press, sendLatest } from "./commands.js";
import { find } from "./dom.js";

const TYPING_MS = 280;
/** @type {Record<string, string>} */
const SHORTCUTS = { Escape: "/back", ArrowLeft: "/previous", ArrowRight: "/next" };

/** @param {() => Screen | undefined} showing */
export function listenForKeys(showing) {
  const input = /** @type {HTMLInputElement} */ (find("#sentence"));
  /** @type {{timer: number, choose: () => Promise<void>} | undefined} */
  let lone;

  /**
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  async function choose(key, event) {
    const choices = showing()?.choices ?? [];
    const isNumbered = choices.some((each) => /\d/.test(each.key ?? ""));
    const choice = choices.find((each, i) => (each.key ?? (isNumbered || `${i + 1}`)) === key);
    if (choice) await press(choice, event);
  }

  /**
   * The letter goes into the box, where an input method can build on it. If none follows, it is
   * taken out again and pressed.
   * @param {KeyboardEvent} event
   */
  function takeLetter(event) {
    // With the Korean keyboard on, Q arrives as ㅂ.
    const key = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const isKey = !input.value && showing()?.choices.some((choice) => choice.key === key);
    if (!showing()?.prompt) return void choose(key, event);
    input.focus();
    if (!isKey) return;
    const chooseIt = () => {
      lone = undefined;
      input.blur();
      input.value = "";
      focused.focus();
      return choose(key, event);
    };
    lone = { choose: chooseIt, timer: setTimeout(chooseIt, TYPING_MS) };
  }

  document.addEventListener("keydown", async (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || find("dialog[open]")) return;
    const isTyping = event.target instanceof HTMLInputElement && event.target.type !== "range";
    const command = SHORTCUTS[event.key];
    if (event.repeat && (lone || !isTyping) && /^(.|Enter|Escape)$/.test(event.key))
      return event.preventDefault();
    const waiting = lone;
    clearTimeout(lone?.timer);
    lone = undefined;
    if (waiting && /^[\d-]$/.test(event.key)) {
      event.preventDefault();
      await waiting.choose();
      await choose(event.key, event);
    } else if (isTyping) {
      if (event.key === "Escape" && !event.isComposing) input.blur();
    } else if (command && showing()?.shortcuts.some((each) => each.command === command)) {
      event.preventDefault();
      await sendLatest(command);
    } else if (/^[\d-]$/.test(event.key)) {
      await choose(event.key, event);
    } else if (/^(\p{L}|Process|\/)$/u.test(event.key)) {
      takeLetter(event);
    }
  });
}
