// What a player takes away from the page: a match's link, or a hero's file.

/** @import { Words } from "./screen.js" */
import { button, html } from "./dom.js";

/**
 * @param {string} match
 * @param {Words} words
 */
export function drawLink(match, words) {
  const link = html("input", {
    readonly: "",
    "aria-label": words.link,
    value: `${location.origin}/m/${match}`,
  });
  const copy = button(
    {},
    () => {
      link.select();
      // The Clipboard API is missing over plain HTTP, which is how a phone reaches a home server.
      if (document.execCommand("copy")) copy.textContent = words.copied;
    },
    words.copy,
  );
  return html("div", { class: "share" }, link, copy);
}

/**
 * @param {{name: string, text: string}} file
 * @param {Words} words
 */
export function drawDownload({ name, text }, words) {
  const href = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
  return html("div", { class: "share" }, html("a", { href, download: name }, words.save));
}
