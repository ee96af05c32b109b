import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { expectFailure, freshFolder, report, succeed } from "./support/program.js";

const run = (rest) => report(`sim --mode tactics --a normal --b random ${rest}`);

function saved(json) {
  const path = join(freshFolder(), "part.json");
  writeFileSync(path, JSON.stringify(json));
  return path;
}

test("a seed gives the same report for any number of jobs, and seed ranges add up", () => {
  const whole = run("--games 12 --seed 1 --jobs 1");
  assert.deepEqual(run("--games 12 --seed 1 --jobs 64"), whole);
  const [first, middle, last] = [1, 5, 9].map((seed) => saved(run(`--games 4 --seed ${seed}`)));
  const ends = saved(report(["sim", "merge", last, first]));
  assert.deepEqual(report(["sim", "merge", ends, middle]), whole);
  expectFailure(["sim", "merge", ends, last], 1, /seed 9 is in an earlier report/);
  expectFailure(["sim", "merge", first, saved(run("--games 2 --seed 4"))], 1, /seed 4/);
});

test("reports under other rules, or of other champions, do not add up", () => {
  const folder = freshFolder();
  writeFileSync(join(folder, "tactics.json"), '{"cs_target": 5}');
  const first = saved(run("--games 1"));
  const other = (rest) => ["sim", "merge", first, saved(run(`--games 1 --seed 2 ${rest}`))];
  expectFailure(other(`--rules ${folder}`), 1, /rules: is \w+, but \w+ in the first report/);
  expectFailure(other("--b-champion brute"), 1, /b_champion: is brute/);
  const old = saved({ ...run("--games 1"), rules: undefined });
  expectFailure(["sim", "merge", old], 1, /from Feint 0\.1\.0/);
});

test("--record keeps replays of the very matches that are counted, and overwrites none", () => {
  const folder = join(freshFolder(), "kept");
  const sim = "sim --a random --b random --b-champion shade --games 3";
  const counted = report(`${sim} --record ${folder}`);
  assert.deepEqual(counted, report(sim));
  const replays = readdirSync(folder).map((name) => report(`replay ${join(folder, name)}`));
  assert.equal(replays.flatMap(({ turns }) => turns).length, counted.turns);
  assert.deepEqual(
    replays.map(({ start }) => start.b.champion),
    ["shade", "shade", "shade"],
  );
  expectFailure(`${sim} --record ${folder}`, 1, /already exists/);
});

test("the table of pairings holds what each pairing's own run gives", () => {
  const size = "--a random --b random --games 20";
  const { pairings } = report(`sim pairings ${size}`);
  assert.equal(pairings.length, report("champions").champions.length ** 2);
  const { a_champion, b_champion, wins } = pairings[6];
  const alone = report(`sim ${size} --a-champion ${a_champion} --b-champion ${b_champion}`);
  assert.deepEqual(wins, alone.wins);
  assert.match(succeed(`sim pairings ${size}`), /draws[^]*archer +brute +\d/);
});

test("ratings follow the scores, on Elo's scale", () => {
  const [first, second] = report("sim ratings random easy --games 9").ratings;
  const share = (second.scores[0] * 9 + 0.5) / 10;
  assert.equal(first.rating, 1000);
  assert.ok(Math.abs(second.rating - 1000 - 400 * Math.log10(share / (1 - share))) <= 1);
  expectFailure("sim ratings easy bob", 2, /bob/);
});
