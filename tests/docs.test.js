// The manual against the data and the program. UPDATE_GOLDEN=1 rewrites the tables.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT, succeed } from "./support/program.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const data = (name) => JSON.parse(read(`data/${name}.json`));
const [champion, intent, tactics] = ["champion", "intent", "tactics"].map(data);
const MAINS = Object.keys(intent.table);

const table = (head, rows) =>
  [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |\n`).join("");
const pairs = (object = {}) =>
  Object.entries(object)
    .map(([key, value]) => `${key} ${value}`)
    .join(", ");
const numbers = (object, prefix = "") =>
  Object.entries(object).flatMap(([key, value]) =>
    value.constructor === Object
      ? numbers(value, `${prefix}${key}.`)
      : [[`\`${prefix}${key}\``, [value].flat().join(", ")]],
  );
const pick = (object, keys) => Object.fromEntries(keys.split(" ").map((key) => [key, object[key]]));
const settings = (object, keys) => table(["number", "value"], numbers(pick(object, keys)));
const origins = (name) =>
  table(
    ["id", "passives (%)", "stats"],
    data(name).map(({ id, passives, stats }) => [`\`${id}\``, pairs(passives), pairs(stats)]),
  );

const TABLES = {
  pace() {
    const keys = "cs_target turn_limit cs_per_level energy_regen shield_turns lifesteal_turns";
    const [quick, detailed] = [intent, tactics].map((mode) =>
      numbers(pick(mode, `${keys} cooldowns`)),
    );
    return table(
      ["number", "intent", "tactics"],
      detailed.map(([key, value], i) => [key, quick[i]?.[1] ?? "-", value]),
    );
  },
  skills() {
    const { shield_percent: W1, lifesteal_percent: W2, energy_cost: costs } = champion;
    const power = { ...data("damage-table"), W1, W2, E2: "-" };
    return table(
      ["skill", "energy", "percent, by rank"],
      "Q1 Q2 W1 W2 E1 E2 R AA IGNITE"
        .split(" ")
        .map((skill) => [skill, costs[skill] ?? 0, [power[skill]].flat().join(", ")]),
    );
  },
  champion: () =>
    settings(
      champion,
      "base_hp hp_per_level start_level energy execute_percent burn_ticks burn_healing_cut",
    ),
  mains: () =>
    table(
      ["you \\ they", ...MAINS],
      MAINS.map((main) => [`**${main}**`, ...Object.values(intent.table[main])]),
    ),
  intent: () =>
    settings(intent, "percent sub_cost farm_cs farm_side_cs farm_side_cs_under_fire trade_skills"),
  tactics: () =>
    settings(
      tactics,
      "dodge_drain bush_lock_turns potions potion_heal recalls away_turns gold wave tower",
    ),
  shop: () =>
    table(
      ["item", "price", "gives (%)"],
      tactics.shop.map(({ id, price, passives }) => [id, price, pairs(passives) || "a potion"]),
    ),
  personalities: () =>
    table(
      ["personality", "situation", ...MAINS],
      Object.entries(data("personalities")).flatMap(([name, { tendencies = {} }]) =>
        Object.entries(tendencies).map(([when, odds]) => [
          name,
          when,
          ...MAINS.map((main) => odds[main] ?? 0),
        ]),
      ),
    ),
  races: () => origins("adventure/races"),
  classes: () => origins("adventure/classes"),
};

test("the rules' tables are those of data/", () => {
  const written = read("docs/rules.md");
  const found = [];
  const current = written.replace(/<!-- data: (\w+) -->\n\n(\|.*\n)*/g, (_, name) => {
    found.push(name);
    return `<!-- data: ${name} -->\n\n${TABLES[name]()}`;
  });
  assert.deepEqual(found.sort(), Object.keys(TABLES).sort());
  if (process.env.UPDATE_GOLDEN) writeFileSync(join(ROOT, "docs/rules.md"), current);
  else assert.equal(written, current);
});

test("every request in the protocol page is accepted", () => {
  const requests = read("docs/protocol.md").match(/^\{"op".*/gm);
  const replies = succeed("engine", { input: requests.join("\n") })
    .trim()
    .split("\n");
  assert.equal(replies.length, requests.length);
  for (const reply of replies) assert.ok(JSON.parse(reply).ok, reply);
});

test("every link leads to a file", () => {
  const pages = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
  for (const page of ["README.md", "README.ko.md", ...pages.map((name) => `docs/${name}`)])
    for (const [, link] of read(page).matchAll(/\]\(([^)#]+)/g))
      assert.ok(existsSync(join(ROOT, dirname(page), link)), `${page}: ${link}`);
});
