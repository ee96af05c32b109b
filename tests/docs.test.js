// The manual against the data and the program. UPDATE_GOLDEN=1 rewrites the tables.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { test } from "node:test";
import { engine, freshFolder, ROOT, succeed } from "./support/program.js";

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
const MODES = ["intent", "tactics"];
const named = (folder) => readdirSync(join(ROOT, "data", folder)).map((file) => parse(file).name);
const inMode = (value, mode) => (value?.intent === undefined ? value : value[mode]);

function effect(name, given, mode) {
  const value = inMode(given, mode);
  if (typeof value === "boolean") return value ? [name] : [];
  const ranks = [inMode(value.percent ?? value, mode)].flat();
  const percent = [...new Set([ranks[0], ranks.at(-1)])].join(" to ");
  return [`${name} ${percent}%${value.turns ? ` for ${inMode(value.turns, mode)}` : ""}`];
}

function kit(id) {
  const { hp_percent: hp, ...slots } = data(`champions/${id}`);
  const column = ({ cost = 0, cooldown, effects }, mode) =>
    `${inMode(cost, mode)} / ${inMode(cooldown, mode) ?? "-"}: ` +
    Object.entries(effects)
      .flatMap(([name, value]) => effect(name, value, mode))
      .join(", ");
  return [
    [`**${id}**`, "HP", ...MODES.map((mode) => `${inMode(hp, mode)}%`)],
    ...Object.entries(slots)
      .filter(([, slot]) => slot.hits)
      .map(([name, slot]) => [
        name,
        `${slot.hits} ${slot.range ?? ""}`.trim(),
        ...MODES.map((mode) => column(slot, mode)),
      ]),
  ];
}

const TABLES = {
  pace() {
    const keys = "cs_target turn_limit cs_per_level energy_regen";
    const [quick, detailed] = [intent, tactics].map((mode) =>
      numbers(pick(mode, `${keys} cooldowns`)),
    );
    return table(
      ["number", "intent", "tactics"],
      detailed.map(([key, value], i) => [key, quick[i]?.[1] ?? "-", value]),
    );
  },
  kits: () =>
    table(
      ["slot", "hits, range", ...MODES],
      [...new Set(["monk", ...named("champions")])].flatMap(kit),
    ),
  champion: () => table(["number", "value"], numbers(champion)),
  mains: () =>
    table(
      ["you \\ they", ...MAINS],
      MAINS.map((main) => [`**${main}**`, ...Object.values(intent.table[main])]),
    ),
  intent: () =>
    settings(
      intent,
      "percent sub_cost farm_cs farm_side_cs farm_side_cs_under_fire trade_skills bait_skills",
    ),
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
  styles: () =>
    table(
      ["style", "situation", ...MAINS],
      named("styles").flatMap((name) =>
        Object.entries(data(`styles/${name}`).tendencies).map(([when, odds]) => [
          name,
          when,
          ...MAINS.map((main) => odds[main] ?? 0),
        ]),
      ),
    ),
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

test("the vocabulary's example works as it stands", () => {
  const folder = freshFolder();
  const example = (page, file) => {
    mkdirSync(join(folder, dirname(file)));
    const text = read(page)
      .split(`<!-- file: ${file} -->`)[1]
      .match(/```json([^`]*)```/)[1];
    writeFileSync(join(folder, file), text);
  };
  example("docs/modding.md", "champions/witch.json");
  example("docs/words.md", "words/en.json");
  const requests = [
    { op: "new", mode: "intent", setup: { a: { champion: "witch" } } },
    ...["banzai", "evil eye", "yolo"].map((text) => ({ op: "parse", side: "a", text })),
  ];
  const [, ...replies] = engine(requests, ["--rules", folder]);
  assert.deepEqual(
    replies.map(({ action }) => action?.main),
    ["all_in", "poke", undefined],
  );
});

const PAGES = [
  "README.md",
  "README.ko.md",
  "CHANGELOG.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/^#+ |[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

test("every link leads to a file, and to a heading that it has", () => {
  for (const page of PAGES)
    for (const [, link] of read(page).matchAll(/\]\(([^)]+)/g)) {
      const [file, anchor] = link.split("#");
      const target = file ? join(dirname(page), file) : page;
      assert.ok(existsSync(join(ROOT, target)), `${page}: ${link}`);
      const anchors = () =>
        read(target)
          .match(/^#+ .*/gm)
          .map(anchorOf);
      assert.ok(!anchor || anchors().includes(anchor), `${page}: ${link}`);
    }
});

// Markdown would take the next line for one more row.
test("a blank line follows every table", () => {
  for (const page of PAGES)
    assert.equal(read(page).match(/^\|.*\n[^|\n].*/m)?.[0], undefined, page);
});
