// The page never freezes in silence.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { act, go, launch, say, shown, shows, unreliable, visit } from "./support/browser.js";
import { serve, until } from "./support/program.js";

const browser = await launch();
after(() => browser.close());

// A headless browser hides no tab, so these say so themselves.
function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

test("a stream that swallows its bytes is opened again", async (t) => {
  const line = await unreliable(t, await serve(t));
  const page = await visit(t, browser, line.url, { prepare: (it) => it.clock.install() });
  await go(page, "/duel intent calculated monk");
  const other = await page.context().newPage();
  line.swallow();
  await other.goto(await until(() => page.url().includes("/m/") && page.url()));
  await shown(other);
  await say(other, "farm");
  assert.doesNotMatch(await page.innerText("#log"), /Turn 1\./);
  await page.clock.fastForward(12000);
  await shows(page, "#log", "Turn 1.");
  assert.equal(await page.innerText("#trouble"), "");
});

for (const arrives of [false, true]) {
  test(`a choice whose ${arrives ? "answer" : "request"} is lost is played once`, async (t) => {
    const line = await unreliable(t, await serve(t));
    const page = await visit(t, browser, line.url);
    await go(page, "/duel intent calculated monk");
    line.swallow();
    const lose = async (route) => {
      if (arrives) await route.fetch();
      await route.abort();
    };
    await page.route("**/api/input", lose, { times: 1 });
    await say(page, "farm");
    assert.equal(await page.locator("#log .heading").count(), 1);
    assert.equal(await page.innerText("#trouble"), "");
  });
}

test("the page comes back by itself after a restart, and says when its cookie is lost", async (t) => {
  const server = await serve(t);
  const page = await visit(t, browser, server.url);
  await go(page, "/duel intent calculated monk");
  server.kill("SIGKILL");
  await shows(page, "#trouble", "Connection lost");
  await act(page, () => serve(t, { home: server.home, port: server.port }));
  await say(page, "farm");
  await shows(page, "#log", "Turn 1.");
  await page.context().clearCookies();
  await say(page, "farm");
  await shows(page, "#notice", "lost the game's cookie");
});

test("hidden tabs hold one connection between them, and catch up when shown", async (t) => {
  const line = await unreliable(t, await serve(t));
  const front = await visit(t, browser, line.url);
  const behind = await Promise.all([...Array(6)].map(() => front.context().newPage()));
  for (const tab of behind) {
    await tab.addInitScript(setHidden, true);
    await tab.goto(line.url);
  }
  await go(front, "/set language ko");
  assert.equal(line.streams.size, 1);
  await front.evaluate(setHidden, true);
  await behind[0].evaluate(setHidden, false);
  await shown(behind[0]);
  await until(() => line.streams.size === 1);
  await go(behind[0], "/set language en");
  await front.evaluate(setHidden, false);
  await front.waitForSelector('html[lang="en"]');
});
