// The profile and its ghost, from real matches.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { freshFolder, report, succeed } from "./support/program.js";

const home = freshFolder();
// Too few for anybody to be in danger.
const turns = (...moves) => `${moves.join("\n")}\n`.repeat(3) + "/resign yes\n";
const enter = (line, more = "") =>
  succeed("profile --plain", { home: freshFolder(), input: `${line}\n${more}` });

test("a newcomer has a starting level and no ghost", () => {
  const { intent, tactics } = report("profile", { home });
  assert.deepEqual([intent.rating, intent.ghost, tactics.records], [2, null, []]);
  assert.match(succeed("profile --plain --lang ko", { home }), /레벨 2\.0/);
});

test("a loss costs more against a weaker level, and only in its own mode", () => {
  const other = freshFolder();
  succeed("duel --plain --vs easy --seed 1", { home, input: turns("farm", "dodge") });
  succeed("duel --plain --vs level5 --seed 1", { home: other, input: turns("farm") });
  const { intent, tactics } = report("profile", { home });
  const gentler = report("profile", { home: other }).intent.rating;
  assert.ok(intent.rating < gentler && gentler < 2);
  assert.deepEqual(intent.records, [{ champion: "monk", wins: 0, losses: 1, draws: 0 }]);
  assert.deepEqual(tactics.ratings, []);
});

test("a retry counts for nothing, and can be continued", () => {
  const own = freshFolder();
  const file = join(freshFolder(), "match.json");
  succeed(`duel --plain --vs easy --seed 1 --record ${file}`, { input: turns("farm") });
  succeed(`review ${file} --plain --retry 2`, { home: own, input: turns("farm") });
  const { intent } = report("profile", { home: own });
  assert.deepEqual([intent.ratings, intent.records], [[], []]);
  succeed(`review ${file} --plain --retry 2`, { home: own, input: "farm\n" });
  assert.match(succeed("--plain", { home: own }), /Continue.*Easy/);
});

test("a rut is measured and named", () => {
  for (const seed of [2, 3])
    succeed(`duel --plain --vs easy --seed ${seed}`, { home, input: turns("farm", "dodge") });
  const { habits, predictability } = report("profile", { home }).intent;
  assert.ok(habits.after_farm.dodge >= 8 && habits.after_farm.farm === 0 && predictability > 60);
  assert.match(succeed("profile --plain", { home }), /After farming, you choose Dodge 100%/);
});

test("a friend meets the ghost's habits, and a link that was cut short is refused", () => {
  const { ghost } = report("profile", { home }).intent;
  const story = enter(`/ghost ${ghost}.`, "1\n1\n" + "dodge\n".repeat(6));
  const mains = [...story.matchAll(/^Turn \d+\..*They: (\w+)/gm)].map((found) => found[1]);
  assert.deepEqual(mains, ["Farm", "Dodge", "Farm", "Dodge", "Farm", "Dodge"]);
  assert.match(enter(`/ghost ${ghost.slice(0, -1)}`), /That is no ghost/);
});

test("a ghost's file opens, and no other does", () => {
  const { ghost } = report("profile", { home }).intent;
  const file = (format) => `/ghostfile ${JSON.stringify({ format, version: 1, ghost })}`;
  assert.match(enter(file("feint-ghost")), /Duel this ghost/);
  assert.match(enter(file("feint-hero")), /That is no ghost/);
  assert.match(enter("/ghostfile {"), /That is no ghost/);
});
