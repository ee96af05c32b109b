// Every scene that can be reached from the first screen is accessible, and fits a small phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { go, launch, PHONE, visit } from "./support/browser.js";
import { serve } from "./support/program.js";

const browser = await launch();
after(() => browser.close());

// Ways to what a newcomer's screens do not offer.
const WAYS = [
  [],
  ["/duel tactics aggressive monk", "q", "/read"],
  ["/duel intent aggressive monk", "poke", "/resign", "/resign yes"],
  ["/invite intent leisure", "Mina"],
  ["/watch Ada"],
  ["/gauntlet", "1", "1"],
];
// These change a setting or leave, and lead nowhere new.
const IDLE = /^\/(set|back|menu|play|shape|import|hint|resign|rematch|as|reroll|next|previous)\b/;

async function findFaults(runOnly) {
  const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
  for (const element of document.querySelectorAll("button, a, input, h1")) {
    const { left, right, width, height } = element.getBoundingClientRect();
    const isSmall = !element.matches("h1") && Math.min(width, height) < 44;
    const isCut = left < 0 || right > innerWidth || element.scrollWidth > element.clientWidth + 1;
    if (width > 0 && (isSmall || isCut)) faults.push(`does not fit: ${element.textContent}`);
  }
  return faults;
}

test("every scene passes axe-core, light and dark, and fits 360 by 640", async (t) => {
  const prepare = (page) => page.addInitScript(axe.source);
  const page = await visit(t, browser, (await serve(t)).url, { ...PHONE, prepare });
  const [ways, tried, seen, faults] = [[...WAYS], new Set(), new Set(), []];
  await go(page, "/create", "1", "1", "/keep", "Ada");
  for (const way of ways) {
    await go(page, "/menu", ...way);
    const { scene, commands } = await page.evaluate(() => ({
      scene: document.body.dataset.scene,
      commands: [...document.querySelectorAll("[data-command]")].map((it) => it.dataset.command),
    }));
    for (const command of commands.filter((each) => !IDLE.test(each))) {
      const [verb] = command.split(" ");
      if (!tried.has(verb)) ways.push([...way, command]);
      tried.add(verb);
    }
    if (seen.has(scene) && !WAYS.includes(way)) continue;
    seen.add(scene);
    for (const [colorScheme, rules] of [["dark"], ["light", ["color-contrast"]]]) {
      await page.emulateMedia({ colorScheme });
      for (const fault of await page.evaluate(findFaults, rules))
        faults.push(`${scene}, ${colorScheme}: ${fault}`);
    }
  }
  t.diagnostic([...seen].join(" "));
  assert.deepEqual([...faults, ...page.problems], []);
  for (const scene of ["menu", "duel", "review", "ladder", "rules", "heroes"])
    assert.ok(seen.has(scene), scene);
});
