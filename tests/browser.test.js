// Playing in the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  act,
  go,
  launch,
  look,
  offered,
  PHONE,
  say,
  shows,
  tap,
  visit,
} from "./support/browser.js";
import { serve, until } from "./support/program.js";

const browser = await launch();
after(() => browser.close());

const open = async (t, options) => visit(t, browser, (await serve(t)).url, options);
const turnsLogged = (page) => page.locator("#log .heading").count();
const isOver = (page) => page.locator('[data-id="result"]').count();
const tile = (id) => `.choice[data-id="${id}"]`;
const places = (page) =>
  page.$$eval("#pad .choice", (tiles) =>
    tiles.map((each) => [each.ariaKeyShortcuts, each.getBoundingClientRect().toJSON()]),
  );

async function expectInView(page, ...selectors) {
  for (const selector of selectors) {
    const { y, height } = await page.locator(selector).first().boundingBox();
    assert.ok(height > 10 && y >= 0 && y + height <= page.viewportSize().height, selector);
  }
}

test("a match by keys is announced, and its review can be scrubbed", async (t) => {
  const page = await open(t);
  await go(page, "/duel intent aggressive monk");
  await page.focus(tile("poke"));
  await act(page, () => page.keyboard.press("q"));
  assert.equal(await page.getAttribute('[aria-keyshortcuts="Q"]', "aria-pressed"), "true");
  await act(page, () => page.keyboard.press("2"));
  await shows(page, "#log", "You: Poke");
  assert.equal(await page.getAttribute(":focus", "data-id"), "poke");

  await page.keyboard.type("dodge");
  await act(page, () => page.keyboard.press("Enter"));
  assert.equal(page.commands.at(-1), "dodge");

  await go(page, "/resign", "/resign yes");
  assert.match(await page.textContent("#announcer"), /^Defeat\. .*resigned/);
  await tap(page, offered("/review"));
  assert.match(await page.getAttribute(".plot svg", "aria-label"), /\d+%.*\d+%/);
  await act(page, () => page.locator(".plot input").fill("2"));
  assert.equal(await turnsLogged(page), 2);
  await act(page, () => page.keyboard.press("ArrowLeft"));
  assert.equal(await turnsLogged(page), 1);
  assert.deepEqual(page.problems, []);
});

test("on a phone, tiles keep their places, an aim is where it says, and a turn is played out", async (t) => {
  const page = await open(t, { ...PHONE, locale: "ko", reducedMotion: "no-preference" });
  await go(page, "/duel tactics easy monk");
  const before = await places(page);
  await tap(page, '[aria-keyshortcuts="Q"]');
  const [left, stay, back] = await Promise.all(
    ["left", "stay", "back"].map((aim) => page.locator(tile(aim)).boundingBox()),
  );
  assert.ok(left.x < stay.x && left.y === stay.y && back.y < stay.y);
  const shot = page.evaluate(
    () =>
      new Promise((resolve) => {
        const note = ([{ addedNodes }]) => resolve(addedNodes.length);
        new MutationObserver(note).observe(document.querySelector("#effects"), { childList: true });
      }),
  );
  await tap(page, tile("left"));
  assert.ok(await shot);
  await shows(page, ".card.of-own", "왼쪽");
  assert.deepEqual(await places(page), before);
  assert.ok(before.every(([, { width, height }]) => width >= 44 && height >= 44));
  assert.deepEqual(page.problems, []);
});

test("two taps do one thing, and holding a tile only tells of it", async (t) => {
  const page = await open(t, PHONE);
  const input = await page.context().newCDPSession(page);
  // Each touch carries its own time, so a busy machine cannot stretch the gap.
  async function touch(selector, ...moments) {
    await look(page);
    const { x, y } = await page.locator(selector).first().boundingBox();
    const start = Date.now() / 1000;
    for (const [i, ms] of moments.entries()) {
      const touchPoints = i % 2 ? [] : [{ x: x + 20, y: y + 20 }];
      const type = i % 2 ? "touchEnd" : "touchStart";
      await page.waitForTimeout(ms - (moments[i - 1] ?? 0));
      await input.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: start + ms / 1000,
      });
    }
  }
  await go(page, "/duel intent calculated monk");
  for (const [i, gap] of [80, 250].entries()) {
    await act(page, () => touch(tile("farm"), 0, 20, gap, gap + 20));
    assert.equal(await turnsLogged(page), i + 1);
  }
  await touch(tile("poke"), 0, 700);
  await shows(page, "#tip:visible", "poke");
  await go(page, "/menu", "/heroes", "/create");
  await act(page, () => touch(offered("/pick"), 0, 20, 200, 220));
  await go(page, "/menu");
  assert.deepEqual(
    page.commands.map((command) => command.split(" ")[0]),
    ["/duel", "/play", "/play", "/menu", "/heroes", "/create", "/pick", "/menu"],
  );
});

test("Back goes back, and a reload stays where it was", async (t) => {
  const page = await open(t);
  await go(page, "/rules");
  await page.waitForURL(/\/rules/);
  await act(page, () => page.goBack());
  assert.equal(await page.getAttribute("body", "data-scene"), "menu");
  await go(page, "/tutorial intent", "poke");
  await page.waitForURL(({ pathname }) => pathname !== "/");
  const seen = () => page.locator("#stage, #log, #blocks").allInnerTexts();
  const before = await seen();
  await page.reload();
  await shows(page, "#log", "Turn 1.");
  assert.deepEqual(await seen(), before);
});

test("two friends play to the end, and are told of their turn", async (t) => {
  const host = await open(t);
  await go(host, "/invite intent live", "Mina");
  const guest = await visit(t, browser, await host.innerText("#link"), { ...PHONE, locale: "ko" });
  await go(guest, "/accept", "준");
  await until(async () => (await host.title()).startsWith("(1) Your turn"));
  await go(host, "/rules");
  assert.equal(await host.locator(".clock:visible").count(), 2);
  await go(host, "/back");
  for (let turn = 1; !(await isOver(host)); turn++) {
    await say(host, "farm");
    assert.doesNotMatch(await host.title(), /Your turn/);
    await say(guest, turn === 1 ? "방어" : "파밍");
    await shows(host, "#log", `Turn ${turn}.`);
  }
  const results = await Promise.all([host, guest].map((page) => page.innerText(".banner")));
  assert.deepEqual(results, ["Victory", "패배"]);
});

test("a hero stays text, and moves by a file; a wrong file is named as such", async (t) => {
  const page = await open(t, PHONE);
  const name = "<img src=x>&amp;";
  await go(page, "/heroes", "/create");
  for (const command of ["/pick", "/pick", "/keep"]) await tap(page, offered(command));
  await say(page, name);
  assert.ok((await page.innerText("#title")).startsWith(name));
  await go(page, `/export ${name}`);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("a[download]")]);

  const other = await visit(t, browser, new URL(page.url()).origin);
  async function pick(buffer) {
    await look(other);
    const [chooser] = await Promise.all([
      other.waitForEvent("filechooser"),
      other.click(offered("/import")),
    ]);
    await chooser.setFiles({ name: "hero.json", mimeType: "application/json", buffer });
  }
  await go(other, "/heroes");
  await pick(Buffer.from([0x89, 0x50, 0, 0xff]));
  await shows(other, "#notice", "not a file that Feint saved");
  await pick(Buffer.alloc(1 << 20, "x"));
  await shows(other, "#notice", "too large");
  await pick(readFileSync(await download.path()));
  await shows(other, "body", name);
});

for (const secondEnter of [false, true]) {
  test(`Enter during composition sends once${secondEnter ? ", though a second follows" : ""}`, async (t) => {
    const page = await open(t, { locale: "ko" });
    const ime = await page.context().newCDPSession(page);
    await go(page, "/duel intent calculated monk");
    await page.focus("#sentence");
    await ime.send("Input.insertText", { text: "파" });
    await ime.send("Input.imeSetComposition", { text: "밍", selectionStart: 1, selectionEnd: 1 });
    await shows(page, "#notice", "파밍");
    await ime.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key: "Process",
      code: "Enter",
      windowsVirtualKeyCode: 229,
    });
    await ime.send("Input.insertText", { text: "밍" });
    if (secondEnter) await page.keyboard.press("Enter");
    await shows(page, "#log", "1턴");
    assert.deepEqual([page.commands.slice(1), await page.inputValue("#sentence")], [["파밍"], ""]);
  });
}

test("on its side or with the keyboard open, a phone shows what is needed", async (t) => {
  const page = await open(t, PHONE);
  await go(page, "/tutorial intent");
  await page.setViewportSize({ width: 640, height: 360 });
  await expectInView(page, "#scene", "#status", ".abilities", "#blocks", "#pad");
  await page.setViewportSize({ width: 360, height: 300 });
  await page.fill("#sentence", "poke with q");
  await shows(page, "#notice", "Poke");
  await expectInView(page, "#fighters", "#blocks", "#notice", "#sentence");
});

test("the story follows the turns, but does not pull a reader back down", async (t) => {
  const page = await open(t, PHONE);
  const scrolled = () =>
    page.$eval("#story", async (story) => {
      await new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame));
      return story.scrollTop;
    });
  await go(page, "/duel tactics easy monk", "wait", "wait", "wait", "wait");
  assert.ok((await scrolled()) > 0);
  await page.$eval("#story", (story) => story.scrollTo(0, 0));
  await scrolled();
  await go(page, "wait");
  assert.equal(await scrolled(), 0);
});
