// The adventure, the gauntlet and the daily puzzle on a small phone, by a clock that the test moves.

import assert from "node:assert/strict";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import {
  act,
  go,
  launch,
  offered,
  PHONE,
  say,
  shown,
  shows,
  tap,
  visit,
} from "./support/browser.js";
import { fakeClock, freshFolder, report, serve, succeed } from "./support/program.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];
const timeAt = (seconds) =>
  new Date(Date.UTC(2030, 0, 7, 0, 0, seconds)).toISOString().slice(0, 19).replace("T", " ");
const { FAKETIME, ...stillClock } = { ...fakeClock(timeAt(0)), DONT_FAKE_MONOTONIC: "1" };

const born = { home: freshFolder(), env: { ...stillClock, FAKETIME } };
succeed("hero new Ada --race byte_human --class refactor_monk --seed 4", born);
const ADA = succeed("hero export Ada", born);

// A run of two duels of one turn each, which the player's head start wins.
const rules = freshFolder();
const stage = { start_level: 3, cs_target: 30, turn_limit: 1, rival: { level: 1, hp: 100 } };
for (const [name, json] of Object.entries({
  version: { format: "feint-rules", version: 2 },
  gauntlet: {
    stages: [stage, stage],
    roads: [{ id: "spring", cs: 20, rest: 25 }],
    last_road: { id: "summit", cs: 20 },
  },
}))
  writeFileSync(join(rules, `${name}.json`), JSON.stringify(json));

const browser = await launch();
after(() => browser.close());

async function arrive(t, { args, ...options } = {}) {
  const home = freshFolder();
  const clock = join(home, "clock");
  function setClock(seconds) {
    writeFileSync(`${clock}.new`, timeAt(seconds));
    renameSync(`${clock}.new`, clock);
  }
  setClock(0);
  const env = { ...stillClock, FAKETIME_TIMESTAMP_FILE: clock, FAKETIME_NO_CACHE: "1" };
  const { url } = await serve(t, { home, env, args });
  const page = await visit(t, browser, url, { ...PHONE, ...options });
  await go(page, "/heroes", `/import ${ADA}`);
  return { page, setClock };
}

// As when a phone wakes: the stream is opened again, and brings the screen as it is now.
const wake = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const scrollDown = (page) => page.$eval("#game", (game) => game.scrollTo(0, game.scrollHeight));
const scrolled = (page) => page.$eval("#game", (game) => game.scrollTop);
const commands = (page) =>
  page.$$eval("#choices [data-command]", (all) => all.map((it) => it.dataset.command));
const arrivesAt = (page, path) => page.waitForURL((url) => url.pathname === path);

describe("in the page", { concurrency: 2 }, () => {
  test("a hero walks, fights, and fills a bag that is being looked at", async (t) => {
    const { page, setClock } = await arrive(t, { reducedMotion: "no-preference" });
    await go(page, "/watch Ada");
    assert.equal(await page.$eval(".walking .body", (it) => it.getAnimations().length), 1);

    await page.evaluate(() => {
      const seen = (window.seen = []);
      Animation.prototype.finish = () => seen.push("cut short");
      const note = (changes) =>
        seen.push(
          ...changes.flatMap(({ addedNodes }) => [...addedNodes].map((it) => it.textContent)),
        );
      new MutationObserver(note).observe(document.querySelector("#effects"), { childList: true });
    });
    for (let second = 12; second < 18; second++) {
      setClock(second);
      await go(page, "/seen");
    }
    const seen = await page.evaluate(() => window.seen.join(" "));
    assert.match(seen, /−\d+.*−\d+/);
    assert.doesNotMatch(seen, /cut short/);
    await shows(page, "#log", "appears!");

    await go(page, "/page bag");
    assert.ok((await page.locator("#blocks tr").count()) < 2);
    setClock(2 * MINUTE);
    await page.waitForSelector("#blocks tr + tr");
    assert.equal(await page.innerText("#title"), "Ada - Bag");
  });

  test("news opens at its heading, stays until dismissed, and leads to decisions", async (t) => {
    const { page, setClock } = await arrive(t, { viewport: { width: 360, height: 480 } });
    await go(page, "/watch Ada");
    await arrivesAt(page, "/watch/Ada");
    await scrollDown(page);
    assert.ok((await scrolled(page)) > 0);
    setClock(DAY + HOUR);
    await wake(page);
    await shows(page, "h2", "While you were away (1 day 1 hour)");
    assert.equal(await scrolled(page), 0);
    assert.deepEqual(await commands(page), ["/seen story", "/seen relics", "/seen"]);

    await page.reload();
    await shown(page);
    await shows(page, "h2", "While you were away");
    await go(page, "/heroes");
    await shows(page, ".flag", "news");
    await go(page, "/watch Ada", "/seen story");
    await tap(page, offered("/decide"));
    await shows(page, "#log", "Something will come of it");

    await go(page, "/page orders");
    await tap(page, offered("/decide boldness bold"));
    await shows(page, '[aria-pressed="true"]', "Bold");
    await go(page, "/page relics");
    const spare = page.locator('.choice[aria-pressed="false"]').first();
    const name = await spare.locator("b").innerText();
    await tap(page, '.choice[aria-pressed="false"]');
    assert.ok((await page.innerText("#notice")).endsWith(name));
    await go(page, "/page journal", "/page finds");
    await shows(page, "#blocks tr", name);
    await go(page, "/heroes");
    assert.equal(await page.locator(".flag").count(), 0);

    await go(page, "/challenge Ada", "/resign yes");
    await tap(page, offered("/watch Ada"));
    await shows(page, "#aside", "Orders: The Happy Path, Bold");

    await arrivesAt(page, "/watch/Ada");
    setClock(30 * DAY);
    await wake(page);
    await page.waitForSelector(offered("/heir Ada"));
    await go(page, "/heir Ada", "1", "1", "1", "/keep");
    await say(page, "Bo");
    assert.match(await page.innerText("#notice"), /Ada has retired.*Bo inherits/);
    assert.deepEqual(page.problems, []);
  });

  test("a refused name stays in the box, and Back does not reopen a finished form", async (t) => {
    const { page } = await arrive(t, { locale: "ko" });
    const picker = page.waitForEvent("filechooser");
    await page.focus(offered("/import"));
    await page.keyboard.press("Enter");
    const file = { name: "Ada.json", mimeType: "application/json", buffer: Buffer.from(ADA) };
    await act(page, async () => (await picker).setFiles(file));
    assert.equal(await page.inputValue("#sentence"), "Ada");
    await say(page, "아다");
    await shows(page, ".choice", "아다");

    await arrivesAt(page, "/heroes");
    await go(page, "/create", "1", "1", "/keep");
    await arrivesAt(page, "/create");
    await say(page, "ADA");
    assert.equal(await page.inputValue("#sentence"), "ADA");
    await say(page, "Bo");
    await arrivesAt(page, "/watch/Bo");
    await page.goBack();
    await page.waitForSelector('[data-scene="heroes"]');

    await go(page, "/name");
    await say(page, "가".repeat(30));
    assert.equal(await page.inputValue("#sentence"), "가".repeat(30));

    const copies = [...Array(17).keys()].map((i) =>
      JSON.stringify({ ...JSON.parse(ADA), name: `H${i}` }),
    );
    await go(page, "/heroes", ...copies.map((copy) => `/import ${copy}`));
    await shows(page, ".choice[aria-disabled]", "20명까지");
    await go(page, "/create");
    assert.match(await page.innerText("#notice"), /20명까지/);
  });

  test("a run is cleared, and the daily puzzle solved", async (t) => {
    const { page } = await arrive(t, { args: ["--rules", rules] });
    await go(page, "/venture 1 7 monk");
    assert.doesNotMatch(await page.innerText("#choices"), /Heal/);
    assert.equal(await page.locator(offered("/resign")).count(), 0);
    await go(page, "/road 1", "dodge");
    await tap(page, offered("/run"));
    await tap(page, offered("/learn"));
    await go(page, "/road 1", "dodge", "1");
    await shows(page, "#lines", "cleared");

    const { line } = report(`puzzle --date ${timeAt(0).slice(0, 10)} --rules ${rules}`);
    await go(page, "/puzzle");
    for (const { a } of line)
      await say(page, [a.main, a.sub, a.id, a.dir].filter(Boolean).join(" "));
    await shows(page, "#lines", "Streak: 1 day");
    assert.deepEqual(page.problems, []);
  });
});
