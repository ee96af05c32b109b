// What a player takes away from the page: a link, a few lines to paste, or a file.

/** @import { Screen } from "./screen.js" */
import { icon } from "./art/sheets.js";
import { showNotice } from "./commands.js";
import { box, button, find, html, svg } from "./dom.js";
import { words } from "./screen.js";

const QUIET_ZONE = 3;

/** @param {string[]} rows Of 0 and 1. */
function drawCode(rows) {
  const dots = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  const size = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  const attributes = { class: "code", viewBox, role: "img", "aria-label": words.code };
  return svg("svg", attributes, svg("path", { d: dots.join("") }));
}

/**
 * @param {string} name
 * @param {string} text
 */
function drawCopyable(name, text) {
  function copy() {
    getSelection()?.selectAllChildren(find(`#${name}`));
    // The Clipboard API is missing over plain HTTP, which is how a phone reaches a home server.
    if (document.execCommand("copy")) showNotice(["good", words.copied]);
  }
  const share = () => navigator.share({ text }).catch(() => "The player thought better of it.");
  return box(
    "share",
    html("pre", { id: name }, text),
    button({ class: "button primary", onclick: copy }, icon("copy"), words.copy),
    "share" in navigator && button({ class: "button", onclick: share }, icon("share"), words.share),
  );
}

/** @param {{name: string, text: string}} file */
function drawDownload({ name, text }) {
  const href = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
  const attributes = { class: "button primary", href, download: name };
  return box("share", html("a", attributes, icon("save"), words.save));
}

/** @param {Screen} screen */
export const drawSharing = ({ link, shareText, file }) => [
  link?.warning && html("p", { class: "bad" }, link.warning),
  link && drawCopyable("link", link.url),
  link?.qr[0] && drawCode(link.qr),
  shareText && drawCopyable("lines", shareText),
  file && drawDownload(file),
];
