// What is around every scene: the header, the shortcuts, and the drawer of this browser's settings.

/** @import { Choice, Screen } from "./screen.js" */
import { icon } from "./art/sheets.js";
import { canNotify, notifies, toggleNotifications } from "./attention.js";
import { press } from "./commands.js";
import { button, find, span, update } from "./dom.js";
import { memory } from "./memory.js";
import { words } from "./screen.js";
import { sound, soundIsOn } from "./sound.js";

const drawer = /** @type {HTMLDialogElement} */ (find("#drawer"));
const showsDetails = memory("details");

/**
 * @param {Choice} shortcut
 * @param {string} [picture]
 */
function drawShortcut(shortcut, picture) {
  const { command = "", label } = shortcut;
  const onclick = (/** @type {UIEvent} */ event) => {
    drawer.close();
    void press(shortcut, event);
  };
  return button(
    { class: "button", "data-command": command, "data-key": command, onclick },
    icon(picture, command.slice(1).split(" ")[0]),
    span("", label),
  );
}

/** @param {Screen} screen */
export function showFrame(screen) {
  /**
   * @param {string} id
   * @param {{value: string}} setting
   * @param {() => unknown} toggle
   */
  function drawSwitch(id, setting, toggle = () => (setting.value = setting.value ? "" : "on")) {
    const onclick = async () => {
      await toggle();
      sound("tap");
      showFrame(screen);
    };
    const attributes = { class: "button", "data-key": id, "aria-pressed": Boolean(setting.value) };
    return button({ ...attributes, onclick }, icon(id), span("", words[id]));
  }

  const back = screen.shortcuts.find(({ command }) => command === "/back");
  const shortcuts = screen.shortcuts.filter((shortcut) => shortcut !== back);
  const otherLanguage = document.documentElement.lang === "ko" ? "en" : "ko";
  const language = { command: `/set language ${otherLanguage}`, label: words.other_language };
  const hasTiles = find("#pad").childElementCount > 0;
  document.body.classList.toggle("detailed", Boolean(showsDetails.value));
  update(find("#leave"), back ? drawShortcut(back, "leave") : drawShortcut(language, "language"));
  update(find("#title"), screen.title ?? "Feint");
  update(find("#status"), screen.status);
  update(find("#open"), icon("more"));
  update(find("#send"), icon("send"));
  update(
    find("#shortcuts"),
    hasTiles && drawSwitch("details", showsDetails),
    ...shortcuts.map((shortcut) => drawShortcut(shortcut)),
  );
  update(
    find("#drawer div"),
    ...shortcuts.map((shortcut) => drawShortcut(shortcut)),
    back && drawShortcut({ command: "/menu", label: words.menu }),
    drawShortcut(language, "language"),
    drawSwitch("sound", soundIsOn),
    canNotify && drawSwitch("bell", notifies, toggleNotifications),
    button({ class: "button", onclick: () => drawer.close() }, icon("close"), words.close),
  );
  for (const element of document.querySelectorAll("[data-label]"))
    element.ariaLabel = words[element.getAttribute("data-label") ?? ""];
}

find("#open").addEventListener("click", () => drawer.showModal());
drawer.addEventListener("click", ({ target }) => target === drawer && drawer.close());

// iOS slides the page under its keyboard, where other browsers make it shorter.
visualViewport?.addEventListener("resize", () => {
  if (visualViewport?.scale !== 1) return;
  document.body.style.height = `${visualViewport.height}px`;
  scrollTo(0, 0);
});
