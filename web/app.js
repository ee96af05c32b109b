// Draws each screen that the server sends, and sends back what the player does. No rule lives here.

/** @import { Line, Screen, Words } from "./screen.js" */
import { pressKey, showChoices } from "./choices.js";
import { connect, post } from "./connection.js";
import { find, redraw } from "./dom.js";
import { showLog } from "./log.js";
import { drawGraph, drawPanel } from "./panels.js";
import { listenForSentences } from "./sentence.js";
import { drawDownload, drawLink } from "./sharing.js";
import { showStage } from "./stage.js";

/** @type {Record<number, string>} */
const TROUBLES = { 409: "stale", 413: "too_large", 429: "refused", 503: "unsaved" };

/** @type {Screen | undefined} */
let current;
/** @type {Words} */
let words = {};
let spentStamp = "";
let deadline = 0;
let clockTimer = 0;

/** @param {Line | undefined} line */
function showNotice(line) {
  find("#notice").className = line?.[0] ?? "";
  find("#notice").textContent = line?.[1] ?? "";
}

/** @param {string} word */
const showTrouble = (word) => showNotice(["bad", words[word]]);

/**
 * One screen takes one command, so a double tap plays once.
 * @param {string} text
 */
async function send(text) {
  if (!current || current.stamp === spentStamp) return false;
  spentStamp = current.stamp;
  const reply = await post("input", { text, stamp: spentStamp });
  if (reply?.ok) return true;
  spentStamp = "";
  showTrouble(TROUBLES[reply?.status ?? 0] ?? "offline");
  return false;
}

function showClock() {
  const seconds = Math.ceil((deadline - performance.now()) / 1000);
  clearTimeout(clockTimer);
  find("#clock").hidden = seconds <= 0;
  find("#clock").textContent = `${words.time_left} ${seconds}`;
  find("#clock").className = seconds <= 10 ? "bad" : "";
  if (seconds > 0) clockTimer = setTimeout(showClock, 250);
}

/** @param {Screen} screen */
function showWords(screen) {
  if (!screen.words || !screen.language) return;
  words = screen.words;
  document.documentElement.lang = screen.language;
  find("#language").textContent = words.other_language;
  find("#language").hidden = false;
  find("#send").textContent = words.send;
  find("#home").ariaLabel = find("#home").title = words.menu;
  find("#story").ariaLabel = words.log;
  find("#stage").ariaLabel = words.lane;
  find("#choices").ariaLabel = words.choices;
}

/** @param {Screen} screen */
function showPanels({ graph, panels, file, match, sharesLink }) {
  const main = panels.filter(({ role }) => role === "main");
  const side = panels.filter(({ role }) => role === "side" || role === "extra");
  const link = sharesLink && match;
  redraw(find("#panels"), [graph, main, file, link, words], () => [
    graph && drawGraph(graph),
    ...main.map((panel) => drawPanel(panel)),
    link && drawLink(link, words),
    file && drawDownload(file, words),
  ]);
  redraw(find("#aside"), side, () => side.map((panel) => drawPanel(panel)));
}

/** @param {Screen} screen */
function show(screen) {
  const before = current;
  current = screen;
  showWords(screen);
  document.body.dataset.scene = screen.lane
    ? "duel"
    : screen.fight
      ? "adventure"
      : screen.isHome
        ? "home"
        : "page";
  document.body.dataset.stamp = screen.stamp;
  document.body.classList.toggle("still", !screen.animates);
  document.title = find("#title").textContent = screen.title ?? "Feint";
  history.replaceState(null, "", screen.match ? `/m/${screen.match}` : "/");
  find("#game").hidden = false;
  find("#status").textContent = screen.status ?? "";
  find("#say").hidden = !screen.prompt;
  find("#sentence").ariaLabel = screen.prompt ?? "";
  find("#sentence").setAttribute("placeholder", screen.prompt ?? "");
  deadline = performance.now() + screen.clockMs;
  showClock();
  showNotice(screen.notice);
  showStage(screen, before?.log?.id === screen.log?.id ? before : undefined, send);
  showPanels(screen);
  showChoices(screen, words, send);
  showLog(screen.log, Boolean(screen.lane));
  if (before && before.title !== screen.title) {
    find("#dock").scrollTo(0, 0);
    find(screen.choices.length === 0 && screen.prompt ? "#sentence" : "#title").focus();
  }
}

find("#home").addEventListener("click", () => send("/menu"));
find("#language").addEventListener("click", () =>
  send(`/set language ${document.documentElement.lang === "ko" ? "en" : "ko"}`),
);
document.addEventListener("keydown", pressKey);
listenForSentences(send, (reading) => showNotice(reading ? ["story", reading] : current?.notice));
connect({ screen: show, trouble: showTrouble });
