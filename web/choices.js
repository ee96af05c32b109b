// The choices, with how each would fare, and the shortcuts.

/** @import { Choice, Screen, Send, Words } from "./screen.js" */
import { button, emblem, find, html, redraw } from "./dom.js";

/**
 * @param {string} command
 * @param {Send} send
 */
function askForFile(command, send) {
  const picker = /** @type {HTMLInputElement} */ (find("#file"));
  picker.value = "";
  picker.onchange = async () => send(`${command} ${await picker.files?.[0].text()}`);
  picker.click();
}

/** @param {Choice} choice */
function drawPreview({ preview }) {
  const parts = (preview ?? []).map(([tone, text]) =>
    html("span", { class: tone }, text.replace("\t", " ")),
  );
  return parts.length > 0 && html("span", { class: "preview" }, ...parts);
}

/**
 * @param {Choice} choice
 * @param {number} index
 * @param {Send} send
 */
function drawChoice(choice, index, send) {
  const { command, label, brief, detail } = choice;
  const element = button(
    { class: "choice", "aria-disabled": `${!command}` },
    () => command && (choice.takesFile ? askForFile(command, send) : send(command)),
    emblem(choice.emblem),
    html("b", {}, brief ?? label),
    html("kbd", { "aria-hidden": "true" }, `${index + 1}`),
    brief && brief !== label && html("span", { class: "sentence" }, label),
    detail && html("small", {}, detail),
    drawPreview(choice),
  );
  element.dataset.command = command ?? "";
  return element;
}

/**
 * @param {Screen} screen
 * @param {Words} words
 */
function drawPreviewSwitch({ previewTitle }, words) {
  const element = button(
    { class: "chip", "aria-pressed": `${find("#choices").hasAttribute("data-previews")}` },
    () => {
      element.ariaPressed = `${find("#choices").toggleAttribute("data-previews")}`;
    },
    words.preview,
  );
  return previewTitle && element;
}

/**
 * @param {Screen} screen
 * @param {Words} words
 * @param {Send} send
 */
export function showChoices(screen, words, send) {
  const list = find("#choices");
  const focused = [...list.children].findIndex((child) => child === document.activeElement);
  redraw(list, screen.choices, () =>
    screen.choices.map((choice, i) => drawChoice(choice, i, send)),
  );
  list.dataset.title = screen.previewTitle ?? "";
  if (focused >= 0)
    /** @type {HTMLElement | null} */ (list.children[focused] ?? list.firstChild)?.focus({
      preventScroll: true,
    });
  redraw(find("#shortcuts"), [screen.shortcuts, screen.previewTitle], () => [
    drawPreviewSwitch(screen, words),
    ...screen.shortcuts.map(({ command, label }) =>
      button({ class: "chip", "data-command": command }, () => send(command), label),
    ),
  ]);
}

/**
 * Digits choose, arrows step through a replay, and Escape goes back, except while typing.
 * @param {KeyboardEvent} event
 */
export function pressKey(event) {
  if (
    event.target instanceof HTMLInputElement ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    event.repeat
  )
    return;
  const command = { Escape: "/back", ArrowLeft: "/previous", ArrowRight: "/next" }[event.key];
  if (command) find(`#shortcuts [data-command="${command}"]`)?.click();
  else if (/^[1-9]$/.test(event.key)) find(`.choice:nth-child(${event.key})`)?.click();
  else if (/^(\p{L}|Process)$/u.test(event.key)) find("#sentence").focus();
}
