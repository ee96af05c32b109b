// The parser on labelled sentences, with a rule folder's words, and with a player's own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { engine, expectFailure, FEINT, freshFolder, ROOT, succeed } from "./support/program.js";

const phrases = (...args) =>
  execFileSync(join(dirname(FEINT), "feint-phrases"), args, { cwd: ROOT, encoding: "utf8" });

function folderWith(words) {
  const folder = freshFolder();
  mkdirSync(join(folder, "words"));
  writeFileSync(join(folder, "words/en.json"), JSON.stringify(words));
  return folder;
}

// What each sentence plays at once.
const played = (folder, start, ...texts) =>
  engine(
    [{ op: "new", ...start }, ...texts.map((text) => ({ op: "parse", side: "a", text }))],
    ["--rules", folder],
  )
    .slice(1)
    .map(({ action }) => action && Object.values(action).join(" ").trim());

test("sentences that the parser was fitted to, and those that it was not", () => {
  phrases("--right=99", "--wrong=0", "tests/phrases.tsv", "tests/phrases/slang.tsv");
  phrases("--right=92", "--wrong=2", "tests/unseen.tsv");
});

test("one line of words adds to the built-in ones, and another forgets", () => {
  const folder = folderWith({ "main.all_in": ["banzai", "pizza"], forget: ["yolo"] });
  assert.deepEqual(played(folder, {}, "banzai", "ok pizza now", "farm", "올인", "yolo"), [
    "all_in",
    "all_in",
    "farm",
    "all_in",
    null,
  ]);
});

test("a modder's champion has words that are its alone", () => {
  const folder = folderWith({ witch: { "skill.Q1": ["hex"] } });
  expectFailure(["engine", "--rules", folder], 1, /witch: is not a champion's id/);
  mkdirSync(join(folder, "champions"));
  copyFileSync(join(ROOT, "data/champions/brute.json"), join(folder, "champions/witch.json"));
  const as = (champion) => ({ mode: "tactics", setup: { a: { champion } } });
  assert.deepEqual(played(folder, as("witch"), "hex to the left", "shield"), ["Q1 left", "W1"]);
  assert.deepEqual(played(folder, as("monk"), "hex"), [null]);
});

test("the judge learns a word from labelled sentences", () => {
  const folder = folderWith({});
  const file = join(folder, "mine.tsv");
  const lesson = 'intent\ten\tsnorkel\t{"main":"defend"}\nintent\ten\tgiraffe\tnull\n';
  writeFileSync(file, "heading\n" + lesson.repeat(200));
  assert.match(phrases("--rules", folder, file), /50\.0% right,/);
  phrases("--fit", join(folder, "words/weights.json"), file);
  assert.match(phrases("--rules", folder, file), /100\.0% right,/);
});

test("a reading that a player picks is remembered for them", () => {
  const home = freshFolder();
  const duel = (input, options) =>
    succeed("duel --plain --vs easy --seed 1", { input, ...options });
  assert.match(duel("zebras quibble, farm\nyes\n/resign yes\n", { home }), /Did you mean/);
  assert.doesNotMatch(duel("Zebras  quibble, farm\n", { home }), /Did you mean/);
  assert.match(duel("zebras quibble, farm\n"), /Did you mean/);
});
