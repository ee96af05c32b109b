import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { act, launch, PHONE, press, say, visit } from "./support/browser.js";
import { serve } from "./support/program.js";

const browser = await launch();
after(() => browser.close());

async function open(t, url, options) {
  const page = await visit(browser, url, options);
  t.after(() => page.context().close());
  return page;
}

async function expectSound(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  assert.deepEqual(page.problems, []);
}

const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

const LOOKS = {
  intent: { colorScheme: "dark" },
  tactics: { ...PHONE, colorScheme: "light", locale: "ko" },
};

for (const [mode, looks] of Object.entries(LOOKS)) {
  test(`a whole ${mode} match and its review`, async (t) => {
    const page = await open(t, (await serve(t)).url, looks);
    await expectSound(page);
    await press(page, "/opponents");
    if (mode === "tactics") await press(page, "/opponents tactics");
    await press(page, `/duel ${mode} aggressive`);
    await press(page, "/read");
    await expectSound(page);
    if (mode === "tactics") await act(page, () => page.tap("#aims .right"));
    else await act(page, () => page.keyboard.press("2"));
    await shows(page, "#log", mode === "tactics" ? "나: Q1 오른쪽" : "You: Poke");
    while (await page.locator('[data-command^="/play"]').count()) {
      await press(page, "/play");
      await page.waitForTimeout(50);
    }
    await expectSound(page);
    await press(page, "/review");
    assert.match(await page.getAttribute(".graph", "aria-label"), /\d+%, \d+%/);
    await expectSound(page);
    await press(page, "/turn 1");
    await act(page, () => page.keyboard.press("ArrowRight"));
    assert.equal(await page.locator("#log .heading").count(), 2);
    await act(page, () => page.keyboard.press("ArrowLeft"));
    assert.equal(await page.locator("#log .heading").count(), 1);
  });
}

test("two browsers play each other to the end, with a reload in the middle", async (t) => {
  const host = await open(t, (await serve(t)).url);
  await press(host, "/friend");
  await press(host, "/invite intent live");
  await expectSound(host);
  const guest = await open(t, await host.inputValue(".share input"), { ...PHONE, locale: "ko" });
  await press(guest, "/accept");
  for (let turn = 1; !(await host.locator('[data-command="/rematch"]').count()); turn++) {
    await shows(host, "#clock", "Time left");
    await say(host, "trade");
    if (turn === 3) {
      const before = await host.innerText("#stage, #log");
      await host.reload();
      await shows(host, "#panels", "Waiting for your friend");
      assert.equal(await host.innerText("#stage, #log"), before);
    }
    await say(guest, "파밍");
    await shows(host, "#log", `Turn ${turn}.`);
  }
  const results = await Promise.all([host, guest].map((page) => page.innerText("#panels h2")));
  assert.ok(["Victory,패배", "Defeat,승리"].includes(results.join()));
});

test("a hero is made, stays text, and moves by export and import", async (t) => {
  const { url } = await serve(t);
  const page = await open(t, url, PHONE);
  const name = "<img src=x>&amp;";
  for (const command of ["/heroes", "/create", "/pick", "/pick", "/reroll", "/undo", "/keep"])
    await press(page, command);
  await say(page, name);
  assert.ok((await page.innerText("#title")).startsWith(name));
  await expectSound(page);
  await press(page, "/hero ");
  await press(page, "/export");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("a[download]")]);
  const buffer = readFileSync(await download.path());

  const other = await open(t, url);
  await press(other, "/heroes");
  const [chooser] = await Promise.all([
    other.waitForEvent("filechooser"),
    other.click('[data-command="/import"]'),
  ]);
  await chooser.setFiles({ name: "hero.json", mimeType: "application/json", buffer });
  await shows(other, ".choice", name);
});

for (const secondEnter of [false, true]) {
  test(`Enter during composition sends once${secondEnter ? ", though a second follows" : ""}`, async (t) => {
    const page = await open(t, (await serve(t)).url, { locale: "ko" });
    const ime = await page.context().newCDPSession(page);
    await press(page, "/duel");
    const sent = [];
    page.on(
      "request",
      (request) => request.url().endsWith("/input") && sent.push(request.postDataJSON().text),
    );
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
    assert.deepEqual([sent, await page.inputValue("#sentence")], [["파밍"], ""]);
  });
}

test("with a phone's keyboard open, the line and its reading stay in view", async (t) => {
  const page = await open(t, (await serve(t)).url, PHONE);
  await press(page, "/duel");
  await page.fill("#sentence", "poke with q");
  await page.setViewportSize({ width: 360, height: 300 });
  await shows(page, "#notice", "Poke");
  for (const selector of ["#fighters", "#notice", "#sentence"]) {
    const { y, height } = await page.locator(selector).boundingBox();
    assert.ok(y >= 0 && y + height <= 300, selector);
  }
});

test("the page comes back by itself after a restart", async (t) => {
  const server = await serve(t);
  const page = await open(t, server.url);
  await press(page, "/duel");
  server.kill("SIGKILL");
  await shows(page, "#notice", "Connection lost");
  await act(page, () => serve(t, { home: server.home, port: server.port }));
  await say(page, "farm");
  await shows(page, "#log", "Turn 1.");
});
