// The story so far. The server sends only what is new.

/** @import { Log } from "./screen.js" */
import { find } from "./dom.js";
import { drawLine } from "./panels.js";

let shown = { id: 0, first: 0 };

/**
 * @param {Log | undefined} log
 * @param {boolean} alwaysFollows A duel's last turn must show, even to one who has scrolled back.
 */
export function showLog(log, alwaysFollows) {
  const list = find("#log");
  const story = find("#story");
  if (log?.id !== shown.id) list.replaceChildren();
  if (!log) return;
  const following = story.scrollHeight - story.scrollTop - story.clientHeight < story.clientHeight;
  for (let line = shown.first; line < log.first && list.firstChild; line++)
    list.firstChild.remove();
  while (list.childElementCount > log.from - log.first) list.lastChild?.remove();
  list.append(...log.lines.map(drawLine));
  shown = log;
  if (following || alwaysFollows)
    requestAnimationFrame(() => story.scrollTo(0, story.scrollHeight));
}
