// Draws each screen that the server sends, and sends back what the player does. No rule lives here.

/** @import { Screen } from "./screen.js" */
import { followHistory, showAddress } from "./address.js";
import { callAttention } from "./attention.js";
import { drawBlock } from "./blocks/block.js";
import { drawLine } from "./blocks/text.js";
import { showChoices } from "./choices.js";
import { noteScreen, sendLatest, showNotice } from "./commands.js";
import { connect } from "./connection.js";
import { find, update } from "./dom.js";
import { showFrame } from "./frame.js";
import { listenForKeys } from "./keys.js";
import { showLog } from "./log.js";
import { memory } from "./memory.js";
import { blocksOf, words } from "./screen.js";
import { listenForSentences } from "./sentence.js";
import { drawSharing } from "./sharing.js";
import { isOnStage, showStage } from "./stage/stage.js";
import { hideTip, listenForTips } from "./tips.js";

const input = /** @type {HTMLInputElement} */ (find("#sentence"));
const hasVisited = memory("visited");
/** @type {Screen | undefined} */
let current;

/** @param {Screen} screen */
function showBlocks(screen) {
  const outlook = screen.blocks.find(({ id }) => id === "outlook");
  const blocks = screen.blocks.filter((block) => !isOnStage(block) && block !== outlook);
  update(find("#outlook"), ...(outlook?.lines ?? []).map(drawLine));
  const main = blocks.filter(({ role }) => role === "main");
  update(find("#blocks"), ...main.map(drawBlock));
  update(find("#sharing"), ...drawSharing(screen));
  update(find("#aside"), ...blocks.filter((block) => !main.includes(block)).map(drawBlock));
}

/**
 * @param {Screen} screen
 * @param {Screen | undefined} before
 */
function showPrompt({ prompt, draft, stamp, address }, before) {
  find("#say").hidden = !prompt;
  input.ariaLabel = input.placeholder = prompt ?? "";
  if (address !== before?.address) input.value = "";
  if (draft && stamp !== before?.stamp) input.value = draft;
}

/** @param {Screen} screen */
const isFight = (screen) =>
  blocksOf(screen, "lane").length > 0 || Boolean(screen.log && screen.blocks.some(isOnStage));

/**
 * When this changes, the player starts from the top. One title may head a fight and several pages.
 * @param {Screen} screen
 */
const placeOf = (screen) =>
  [screen.scene, screen.title, isFight(screen) || screen.choices[0]?.group].join();

/** @param {Screen} screen */
function show(screen) {
  const before = current;
  current = screen;
  Object.assign(words, screen.words);
  if (screen.language) document.documentElement.lang = screen.language;
  Object.assign(document.body.dataset, {
    scene: screen.scene,
    layout: isFight(screen) ? "arena" : "page",
    stamp: screen.stamp,
  });
  noteScreen(screen);
  showAddress(screen.address);
  callAttention(screen);
  showStage(screen, before);
  showBlocks(screen);
  showChoices(screen);
  showFrame(screen);
  showLog(screen.log);
  showPrompt(screen, before);
  if (screen.fresh && (before || hasVisited.value)) screen.notice = ["bad", words.forgotten];
  hasVisited.value = "yes";
  if (screen.stamp !== before?.stamp) hideTip();
  if (screen.stamp !== before?.stamp || screen.notice || !input.value) showNotice();
  if (before && placeOf(before) !== placeOf(screen) && !find(".plot :focus")) {
    for (const scroller of ["#game", "#flow"]) find(scroller).scrollTo(0, 0);
    find(screen.choices.length === 0 && screen.prompt ? "#sentence" : "#title").focus();
  }
}

listenForKeys(() => current);
listenForSentences();
listenForTips();
followHistory((address) => sendLatest(`/at ${address}`));
connect({ screen: show, trouble: (word) => update(find("#trouble"), word && words[word]) });
