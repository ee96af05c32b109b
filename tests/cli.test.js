import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { feint, freshFolder, report, ROOT, succeed } from "./support/program.js";

function expectFailure(args, status, message, options) {
  const result = feint(args, options);
  assert.deepEqual([result.status, result.stdout], [status, ""]);
  assert.match(result.stderr, message);
}

function exportedRules() {
  const folder = freshFolder();
  succeed(`rules export ${folder}`);
  return folder;
}

const edit = (path, change) => writeFileSync(path, change(readFileSync(path, "utf8")));

function recordedMatch(extra = "") {
  const path = join(freshFolder(), "match.json");
  succeed(`duel --vs easy --seed 2 --record ${path}${extra}`, { input: "3\n".repeat(60) });
  return path;
}

test("a wrong call exits with 2 and names the value", () => {
  expectFailure("dance", 2, /dance/);
  expectFailure("duel --vs bob", 2, /bob/);
  expectFailure("duel --games 3", 2, /--games/);
  expectFailure("sim --a easy --b easy --games -1", 2, /-1/);
  expectFailure("sim --mode adventure --race byte_human --class null_checker --time 3w", 2, /3w/);
  expectFailure("serve --listen nowhere", 2, /nowhere/);
  expectFailure("replay missing.json", 1, /missing\.json/);
});

test("the language comes from the locale, and a pipe gets no escapes", () => {
  assert.match(succeed("--help", { env: { LANG: "ko_KR.UTF-8" } }), /사용법/);
  assert.match(
    succeed("duel --mode tactics", { input: "1\n", env: { LANG: "C", TERM: "dumb" } }),
    /^[ -~\n]+$/,
  );
});

test("broken UTF-8 is refused, and the match goes on", () => {
  const output = succeed("duel --vs easy", {
    input: Buffer.from("farm\xEA\xB0\nfarm\n", "latin1"),
  });
  assert.match(output, /UTF-8[^]*Turn 1\. You: Farm/);
  assert.doesNotMatch(output, /Turn 2\./);
});

test("a seed gives the same report for any number of jobs, and seed ranges add up", () => {
  const run = (rest) => report(`sim --mode tactics --a normal --b reactive ${rest}`);
  const whole = run("--games 60 --seed 1 --jobs 1");
  assert.deepEqual(run("--games 60 --seed 1 --jobs 3"), whole);
  const parts = ["--games 20 --seed 1", "--games 40 --seed 21"].map((rest) => {
    const path = join(freshFolder(), "part.json");
    writeFileSync(path, JSON.stringify(run(rest)));
    return path;
  });
  assert.deepEqual(report(["sim", "merge", ...parts]), whole);
});

test("an edited number changes the game, however Windows saves the file", () => {
  const folder = exportedRules();
  edit(
    join(folder, "intent.json"),
    (text) =>
      `\uFEFF${text.replace(/"cs_target": \d+/, '"cs_target": 3').replaceAll("\n", "\r\n\r\n")}`,
  );
  succeed(`rules check ${folder}`);
  assert.match(succeed(`duel --rules ${folder}`), /first to 3 CS/);
  expectFailure(`rules export ${folder}`, 1, /intent\.json: has been edited/);
});

test("a fault in a rule folder names its file and its key or line", () => {
  const clean = exportedRules();
  const faults = [
    ["intent.json", '"cs_target"', '"speed": 1, "cs_target"', /intent\.json.*speed/],
    ["intent.json", '"trade": "P_ADV"', '"trade": "MISS"', /intent\.json.*all_in\.trade.*mirror/],
    ["champion.json", '"start_level": 3', '"start_level": 19', /champion\.json.*start_level.*18/],
    ["tactics.json", '"turn_limit"', "turn_limit", /tactics\.json: line 3/],
    ["adventure/races.json", '"experience"', '"luck"', /races\.json.*luck/],
    ["text/ko/ui.json", "{mode}", "{mood}", /ui\.json.*mood/],
    ["words/grammar.json", "that -> the", "that the", /grammar\.json/],
  ];
  for (const [file, from, to, message] of faults) {
    const folder = freshFolder();
    cpSync(join(clean, file), join(folder, file));
    edit(join(folder, file), (text) => text.replace(from, to));
    expectFailure(`rules check ${folder}`, 1, message);
  }
});

test("a player can teach it a word", () => {
  const folder = exportedRules();
  edit(join(folder, "words/en.json"), (text) =>
    text.replace(/"main\.farm": \[/, '$&"do the groceries",'),
  );
  assert.match(succeed(`duel --rules ${folder}`, { input: "do the groceries\n" }), /You: Farm/);
});

test("a replay shows the same match after the rules have changed", () => {
  const path = recordedMatch();
  const folder = freshFolder();
  writeFileSync(
    join(folder, "damage-table.json"),
    '{"Q1":[1],"Q2":[1],"E1":[1],"R":[1],"AA":1,"IGNITE":1}',
  );
  assert.equal(succeed(`replay ${path} --rules ${folder}`), succeed(`replay ${path}`));
});

test("a cut-off or newer replay is refused", () => {
  const path = recordedMatch();
  edit(path, (text) => text.replace('"version":1', '"version":99'));
  expectFailure(`replay ${path}`, 1, /match\.json.*newer/);
  edit(path, (text) => text.slice(0, 5000));
  expectFailure(`replay ${path}`, 1, /match\.json.*cut off/);
});

test("a review grades every turn, scouts the player and offers a retry", () => {
  const path = recordedMatch();
  const { turns, habits } = report(`review ${path}`);
  assert.equal(turns.length, report(`replay ${path}`).turns.length);
  assert.ok(turns.every(({ grade, better }) => (grade === "good") === (better === null)));
  assert.match(habits[0], new RegExp(`Trade: ${turns.length} turns in ${turns.length}`));
  assert.match(succeed(`review ${path} --retry 3`, { input: "farm\n" }), /Turn 3\. You: Farm/);
});

test("the read, the hint and the guess are there during a match", () => {
  const output = succeed("duel --seed 1", {
    input: `/read\n/hint\n/guess reactive\n${"1\n".repeat(50)}`,
  });
  assert.match(output, /Calculated.*33%[^]*Hint: [^]*You (named it|had guessed)/);
});

test("both tutorials can be followed to their end", () => {
  const lessons = {
    intent: "poke\ntrade\ndefend\nfarm\ndodge and bait\n",
    tactics: "last hit\nq\nq2\ndodge left\ne\n",
  };
  for (const [mode, input] of Object.entries(lessons))
    assert.match(
      succeed([], { input: `/tutorial ${mode}\n${input}` }),
      /Lesson 5 of 5[^]*Well played/,
    );
});

test("the check on includes catches a layer that reaches upwards", () => {
  const copy = freshFolder();
  cpSync(join(ROOT, "src"), join(copy, "src"), { recursive: true });
  edit(join(copy, "src/text/voice.c"), (text) => `#include "game/game.h"\n${text}`);
  const { status, stderr } = spawnSync(join(ROOT, "scripts/check-includes"), [copy], {
    encoding: "utf8",
  });
  assert.equal(status, 1);
  assert.match(stderr, /text\/voice\.c/);
});

test("a player at base can skip to their return", () => {
  const { away_turns } = JSON.parse(readFileSync(join(ROOT, "data/tactics.json")));
  const input = "step back\nrecall\n/wait\n";
  const output = succeed("duel --mode tactics --vs easy --seed 4", { input });
  assert.match(output, new RegExp(`Turn ${2 + away_turns}\\. You: Wait[^]*back in lane`));
  assert.doesNotMatch(output, new RegExp(`Turn ${3 + away_turns}\\. `));
});

test("a review does not blame the last turn for a resignation", () => {
  const file = join(freshFolder(), "match.json");
  succeed(`duel --vs easy --seed 1 --record ${file}`, { input: "poke\n/resign yes\n" });
  assert.ok(report(`review ${file}`).final_win_chance > 0.2);
});
