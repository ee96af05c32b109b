// The story so far. The server sends only what is new.

/** @import { Log } from "./screen.js" */
import { find } from "./dom.js";
import { drawLine } from "./panels.js";

let shown = { id: 0, first: 0 };

/** @param {Log | undefined} log */
export function showLog(log) {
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
  if (following) requestAnimationFrame(() => story.scrollTo(0, story.scrollHeight));
}
