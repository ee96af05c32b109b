// Rule folders: today's, hand-made ones, and those of the first release.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import {
  edit,
  engine,
  expectFailure,
  feint,
  freshFolder,
  report,
  ROOT,
  succeed,
} from "./support/program.js";

function folderOf(files) {
  const folder = freshFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isRaw = typeof content === "string" || Buffer.isBuffer(content);
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  }
  return folder;
}

function unpacked(archive) {
  const folder = freshFolder();
  execFileSync("tar", ["-xf", join(ROOT, archive), "-C", folder]);
  return folder;
}

const editedRelease = () => join(unpacked("tests/saved/rules-1.tar.gz"), "rules-1");

const editJson = (path, change) =>
  edit(path, (text) => {
    const json = JSON.parse(text);
    change(json);
    return JSON.stringify(json);
  });

function mainsOf(folder, sentences) {
  const requests = sentences.map((text) => ({ op: "parse", side: "a", text }));
  const replies = engine([{ op: "new" }, ...requests], ["--rules", folder]);
  return replies.slice(1).map(({ action }) => action?.main);
}

function winsByFarming(folder, cs) {
  const farm = { main: "farm" };
  const requests = [
    { op: "new", setup: { a: { cs } } },
    { op: "turn", a: farm, b: farm },
  ];
  return engine(requests, ["--rules", folder])[1].state.winner === "a";
}

test("an edited number changes the game, however Windows saves the file", () => {
  const folder = freshFolder();
  succeed(`rules export ${folder}`);
  assert.ok(!winsByFarming(folder, 4));
  edit(join(folder, "intent.json"), (text) =>
    `\uFEFF${text}`.replace(/"cs_target": \d+/, '"cs_target": 5').replaceAll("\n", "\r\n\r\n"),
  );
  assert.ok(winsByFarming(folder, 4));
  expectFailure(`rules export ${folder}`, 1, /intent\.json: has been edited/);
  const wide = Buffer.from('\uFEFF{"cs_target": 5}', "utf16le");
  assert.ok(winsByFarming(folderOf({ "intent.json": wide }), 4));
});

test("a one-line file is a whole folder", () => {
  assert.ok(winsByFarming(folderOf({ "intent.json": { cs_target: 5 } }), 4));
  const words = folderOf({ "words/en.json": { "main.all_in": ["all in", "cowabunga"] } });
  assert.deepEqual(mainsOf(words, ["cowabunga", "farm"]), ["all_in", "farm"]);
  const text = folderOf({ "text/en/mine.json": { "rules.exported": "Out to {folder}" } });
  assert.match(succeed(`rules export ${freshFolder()} --rules ${text}`), /^Out to /);
});

test("a fault names its file, and its key or line", () => {
  const faults = [
    ["intent.json", { speed: 1 }, /intent\.json: speed: is not a known key/],
    ["intent.json", { cs_target: null }, /intent\.json: cs_target: is missing/],
    ["intent.json", { table: { all_in: { trade: "MISS" } } }, /all_in\.trade.*mirror/],
    ["tactics.json", "{\n\nturn_limit: 3}", /tactics\.json: line 3/],
    ["tactic.json", {}, /tactic\.json: no rule file has this name/],
    ["adventure/races.json", [{ id: "Imp" }], /races\.json: \[0\]\.id/],
    ["text/ko/commands.json", { "rules.sound": "{mood}" }, /commands\.json.*mood/],
    ["text/en/ui.json", { "menu.moto": "Hello" }, /ui\.json: menu\.moto/],
    ["version.json", { format: "feint-rules", version: 99 }, /version\.json.*newer/],
  ];
  for (const [file, content, message] of faults)
    expectFailure(`rules check ${folderOf({ [file]: content })}`, 1, message);
});

test("an edited folder of version 1 opens with each edit in force", () => {
  const folder = editedRelease();
  const asked = Array(8).fill({ op: "bot", side: "b", bot: "aggressive" });
  const [tactics, intent, ...bots] = engine(
    [{ op: "new", mode: "tactics" }, { op: "new", setup: { a: { level: 1 } } }, ...asked],
    ["--rules", folder],
  );
  assert.equal(tactics.state.a.potions, 5);
  assert.equal(intent.state.a.max_hp, 777);
  assert.deepEqual(new Set(bots.map(({ action }) => action.main)), new Set(["poke"]));
  assert.ok(winsByFarming(folder, 32) && !winsByFarming(folder, 20));
  assert.deepEqual(mainsOf(folder, ["cowabunga", "올인"]), ["all_in", "all_in"]);
  assert.match(succeed(`rules check ${folder} --rules ${folder}`), /^All is well/);
  assert.match(succeed(`hero new Ada --race moth --class null_checker --rules ${folder}`), /Moth/);
  assert.match(succeed(["--rules", folder], { input: "/ladder\n" }), /Old Tom/);
});

test("what was not edited in a folder of version 1 does not hide today's", () => {
  const folder = unpacked("released/rules-1.tar.gz");
  editJson(join(folder, "text/en/ui.json"), (text) => (text["menu.motto"] = "Mine"));
  editJson(join(folder, "words/en.json"), (words) => {
    words["main.all_in"] = words["main.all_in"].filter((phrase) => phrase !== "yolo");
  });
  assert.equal(succeed(`help --rules ${folder}`), succeed("help"));
  assert.deepEqual(mainsOf(folder, ["yolo", "파밍"]), [undefined, "farm"]);
  const builtIn = JSON.parse(readFileSync(join(ROOT, "data/words/en.json")));
  const phrases = builtIn["main.all_in"].slice(-20);
  assert.deepEqual(mainsOf(folder, phrases), mainsOf(folderOf({ "intent.json": {} }), phrases));
});

test("the edits of version 1 that no longer apply are named, and no others", () => {
  const folder = unpacked("released/rules-1.tar.gz");
  editJson(join(folder, "difficulties.json"), ({ easy, normal }) => {
    easy.stray_percent++;
    normal.aims.left++;
  });
  editJson(join(folder, "personalities.json"), (personalities) => {
    personalities.zone_after_farm++;
    delete personalities.aggressive.subs.poke.none;
  });
  editJson(join(folder, "value/tactics.json"), ({ output }) => output[0]++);
  editJson(join(folder, "text/en/ui.json"), (text) => {
    for (const key of ["menu.motto", "menu.continue", "pick.play"]) text[key] = "Mine";
  });
  const { status, stderr } = feint(`rules check ${folder}`);
  assert.equal(status, 0);
  const told = stderr.replaceAll(`feint: ${folder}/`, "").trim().split("\n").sort();
  assert.deepEqual(
    told.map((line) => line.split(": these edits no longer apply: ")),
    [
      ["difficulties.json", "easy.stray_percent"],
      ["personalities.json", "zone_after_farm"],
      ["text/en/ui.json", "menu.continue, pick.play"],
      ["value/tactics.json", "the network, which `feint rules fit` makes anew"],
    ],
  );
  assert.match(feint(`champions --rules ${folder} --lang ko`).stderr, /않습니다: zone_after_farm/);
});

test("the manual's examples work as they stand", () => {
  const manual = readFileSync(join(ROOT, "docs/modding.md"), "utf8");
  const examples = manual.matchAll(/<!-- file: (\S+) -->\s*```json([^`]*)```/g);
  const folder = folderOf(Object.fromEntries([...examples].map(([, name, text]) => [name, text])));
  const names = () => report(`champions --rules ${folder}`).champions;
  assert.deepEqual([names()[0].id, names().at(-1)], ["monk", { id: "witch", name: "witch" }]);
  const sim = `sim --rules ${folder} --a turtle:7 --b random --a-champion witch --games 6`;
  const before = report(sim);
  assert.ok(before.wins.a > before.wins.b);
  assert.match(succeed(`duel --rules ${folder} --champion witch`, { input: "yolo\n" }), /All-in/);

  succeed(`rules fit ${folder} --mode intent --rounds 1`);
  assert.notEqual(report(sim).rules, before.rules);
  mkdirSync(join(folder, "text/en"), { recursive: true });
  writeFileSync(join(folder, "text/en/witch.json"), '{"champion.witch": "Hag"}');
  assert.equal(names().at(-1).name, "Hag");
});
