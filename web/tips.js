// Tells more of what is pointed at, focused or held: a tile in full, or the words of a sign.

import { find, styled, update } from "./dom.js";

const HOLD_MS = 400;
const TILE = "body:not(.detailed) .tiles .choice";
const tip = find("#tip");
let timer = 0;
let wasHeld = false;

export function hideTip() {
  clearTimeout(timer);
  tip.hidden = true;
}

/** @param {EventTarget | null} target */
function showTip(target) {
  const source = target instanceof Element && target.closest(`[data-tip], ${TILE}`);
  if (!source) return hideTip();
  const content = source.getAttribute("data-tip");
  update(tip, ...(content ? [content] : source.cloneNode(true).childNodes));
  tip.className = content ? "" : "choice";
  tip.hidden = false;
  const { left, width, top, bottom } = (source.closest("#pad") ?? source).getBoundingClientRect();
  const x = Math.min(left + (width - tip.offsetWidth) / 2, innerWidth - tip.offsetWidth - 4);
  const y = content ? bottom + 6 : Math.max(top - tip.offsetHeight - 6, 0);
  styled(tip, { left: `${Math.max(x, 4)}px`, top: `${y}px` });
}

export function listenForTips() {
  addEventListener(
    "pointermove",
    (event) => event.pointerType === "mouse" && showTip(event.target),
  );
  addEventListener("keyup", ({ key }) => key === "Tab" && showTip(document.activeElement));
  addEventListener("pointerdown", ({ target, pointerType }) => {
    hideTip();
    wasHeld = false;
    if (!(target instanceof Element) || pointerType === "mouse") return;
    if (!target.closest(TILE)) return showTip(target);
    timer = setTimeout(() => {
      showTip(target);
      wasHeld = !tip.hidden;
    }, HOLD_MS);
  });
  for (const end of ["pointerup", "pointercancel"])
    addEventListener(end, () => clearTimeout(timer));
  // Holding a tile asks about it, and does not play it.
  find("#pad").addEventListener(
    "click",
    (event) => wasHeld && event.detail > 0 && event.stopPropagation(),
    true,
  );
  find("#pad").addEventListener("contextmenu", (event) => event.preventDefault());
}
