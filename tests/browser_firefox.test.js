// Debian's Firefox, driven through WebDriver BiDi.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { pathTo } from "./support/browser.js";
import { serve } from "./support/program.js";

test("a whole match in Firefox", async (t) => {
  const { url } = await serve(t);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: pathTo("firefox-esr"),
    timeout: 120000,
  });
  t.after(() => browser.close());
  const [page] = await browser.pages();
  page.setDefaultTimeout(120000);
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));

  async function act(deed) {
    const stamp = await page.$eval("body", (body) => body.dataset.stamp);
    await deed();
    await page.waitForSelector(`body[data-stamp]:not([data-stamp="${stamp}"], .sending)`);
  }
  async function click(selector) {
    await new Promise((resolve) => setTimeout(resolve, 310));
    await act(() => page.click(selector));
  }

  await page.goto(`${url.replace(/\/$/, "")}/opponents`);
  await page.waitForSelector("body[data-stamp]");
  await click('[data-command*="/duel intent"]');
  await click('[data-command="/as archer"]');
  await click('.choice[data-id="poke"]');
  assert.match(await page.$eval(".card.of-own", (card) => card.textContent), /Poke/);
  assert.ok(await page.$eval(".actor .skin", (skin) => skin.getBoundingClientRect().width > 10));
  await act(() => page.type("#sentence", "defend\n"));
  while (!(await page.$(".banner"))) {
    const play = async (tile) => (await import("/commands.js")).send(tile.dataset.command);
    await page.$eval('#pad [data-command^="/play"]', play);
  }
  assert.match(await page.$eval(".banner", (it) => it.textContent), /Victory|Defeat|Draw/);
  assert.deepEqual(problems, []);
});
