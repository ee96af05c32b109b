// The gauntlet through the real program.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import {
  expectFailure,
  fakeClock,
  feint,
  freshFolder,
  report,
  succeed,
} from "./support/program.js";

function folderOf(files) {
  const folder = freshFolder();
  const version = { format: "feint-rules", version: 2 };
  for (const [path, json] of Object.entries({ "version.json": version, ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), JSON.stringify(json));
  }
  return folder;
}

// Two duels of one turn each, which the player's head start wins.
const stage = { start_level: 3, cs_target: 30, turn_limit: 1, rival: { level: 1, hp: 100 } };
const SHORT = {
  stages: [stage, stage],
  roads: [{ id: "highway", cs: 20 }],
  last_road: { id: "summit", cs: 20 },
  starters: [],
};
const GLIMPSE = [{ id: "peek", sense: "main" }];
const rules = folderOf({ "gauntlet.json": SHORT, "techniques.json": GLIMPSE });

const play = (home, args, lines, env) =>
  succeed(["--rules", rules, ...args], { home, env, input: lines.map((l) => `${l}\n`).join("") });

test("a run is saved at every step, and clearing it opens the next tier", () => {
  const home = freshFolder();
  const step = (...lines) => play(home, ["gauntlet"], lines);
  assert.match(play(home, ["gauntlet", "--tier", "2"], []), /Clear tier 1/);
  assert.match(step("1"), /duel 1 of 2[^]*against Wayfarer/);
  assert.match(play(home, [], []), /Continue the gauntlet.*duel 1 of 2/);
  assert.match(step("1", "dodge"), /Back to the duel[^]*Onward/);
  assert.match(step("/road 1", "/learn peek"), /Take a technique[^]*The summit/);
  const last = step("1", "dodge", "1");
  const [, sensed] = last.match(/peek: they have chosen (\S+)\./);
  assert.match(last, new RegExp(`They: ${sensed}[^]*The gauntlet is yours[^]*Tier 2 is open`));
  assert.match(play(home, ["gauntlet", "--tier", "2"], []), /Gauntlet, tier 2/);
});

test("resigning or giving up ends a run, and giving up asks first", () => {
  const home = freshFolder();
  assert.match(play(home, ["gauntlet"], ["1", "/resign yes", "1"]), /The run is over/);
  assert.doesNotMatch(play(home, ["gauntlet"], ["/resign", "1"]), /The run is over/);
  assert.match(play(home, ["gauntlet"], ["/resign", "2"]), /The run is over/);
});

test("a seed deals the same again, and asking for another loses neither", () => {
  const home = freshFolder();
  const deal = (seed, input = "") => succeed(`gauntlet --seed ${seed} --lang ko`, { home, input });
  const first = deal(7);
  assert.equal(succeed("gauntlet --seed 7 --lang ko"), first);
  assert.notEqual(deal(8, "1\n").slice(0, first.length), first);
  assert.equal(deal(7), first);
  assert.match(deal(8), /결투로 돌아가기/);
});

test("the daily run is the same for everybody, has one try, and changes with the day", () => {
  const daily = (home, time, ...lines) =>
    succeed([], { home, env: fakeClock(time), input: ["/venture daily", ...lines, ""].join("\n") });
  const home = freshFolder();
  assert.equal(daily(home, "@2027-03-01 01:00:00"), daily(freshFolder(), "@2027-03-01 23:00:00"));
  assert.match(daily(home, "@2027-03-01 02:00:00", "/resign yes"), /Feint gauntlet 2027-03-01/);
  assert.match(daily(home, "@2027-03-01 03:00:00"), /The run is over/);
  assert.match(daily(home, "@2027-03-02 03:00:00"), /Gauntlet of 2027-03-02[^]*Choose your road/);
});

test("a bot's runs add up the same on any number of cores", () => {
  const sim = (more) => report(`sim --mode gauntlet --a normal --games 6 --rules ${rules} ${more}`);
  const one = sim("--jobs 1 --technique peek");
  assert.deepEqual([one.games, one.cleared, one.turns], [6, 6, 12]);
  assert.deepEqual(sim("--jobs 3 --technique peek"), one);
  expectFailure("sim --mode gauntlet --a exec:true", 2, /built-in bots/);
  expectFailure("sim --mode gauntlet --a easy --a-champion archer --technique snare", 2, /suit/);
  expectFailure("gauntlet --tier 6", 2, /--tier/);
});

test("the audit fails for a technique or a modder's effect that changes nothing", () => {
  const idle = folderOf({
    "gauntlet.json": { starters: [] },
    "techniques.json": [{ id: "dud", effects: { cs: 1, heal: 0 } }, { id: "blank" }],
    "champions/archer.json": { W1: { effects: { heal: { intent: 5, tactics: 0 } } } },
  });
  const { status, stdout } = feint(["audit", "--json", "--rules", idle]);
  const { abilities, techniques } = JSON.parse(stdout);
  const failed = (all) => all.filter(({ ok }) => !ok).map(({ owner, kind }) => `${owner} ${kind}`);
  assert.equal(status, 1);
  assert.deepEqual(failed(abilities), ["archer W1 tactics heal"]);
  assert.deepEqual(failed(techniques), ["dud monk heal", "blank -"]);
});
