// The story so far. The server sends only what is new.

/** @import { Log } from "./screen.js" */
import { drawLine } from "./blocks/text.js";
import { find } from "./dom.js";

const SLACK_PX = 24;
const [story, list] = [find("#story"), find("#log")];
let shown = { id: 0, first: 0 };
let isFollowing = true;
let lastTop = 0;

function follow() {
  if (isFollowing) story.scrollTop = story.scrollHeight;
}

// Only scrolling up lets go of the end: a change of size also makes the story scroll.
story.addEventListener("scroll", () => {
  const isAtEnd = story.scrollHeight - story.scrollTop - story.clientHeight < SLACK_PX;
  isFollowing = isAtEnd || (isFollowing && story.scrollTop >= lastTop);
  lastTop = story.scrollTop;
});
new ResizeObserver(follow).observe(story);

/** @param {Log | undefined} log */
export function showLog(log) {
  story.hidden = !log;
  if (log?.id !== shown.id) {
    list.replaceChildren();
    isFollowing = true;
    lastTop = 0;
  }
  for (let line = shown.first; log && line < log.first && list.firstChild; line++)
    list.firstChild.remove();
  while (log && list.childElementCount > log.from - log.first) list.lastChild?.remove();
  list.append(...(log?.lines ?? []).map(drawLine));
  shown = log ?? { id: 0, first: 0 };
  requestAnimationFrame(follow);
}
