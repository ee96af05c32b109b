// Whole matches as a player reads them. UPDATE_GOLDEN=1 rewrites the files.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { freshFolder, ROOT, succeed } from "./support/program.js";

const SCRIPTS = {
  "intent.en": [
    "poke with q",
    "poke with q",
    "farm, ready to dodge",
    "can I kill?",
    "10",
    "12",
    "5",
  ],
  "intent.ko": ["큐 짤", "큐 짤", "올인 말고 파밍", "킬각이야?", "막으면서 유인"],
  "tactics.en": ["last hit", "he won't move, so q", "r", "push the wave", "step up", "12", "2"],
  "tactics.ko": ["막타", "제자리에 ㅂ", "궁", "라인 밀어", "앞으로"],
};

for (const [name, opening] of Object.entries(SCRIPTS)) {
  test(`the ${name} playthrough is as recorded, and its replay tells the same turns`, () => {
    const [mode, language] = name.split(".");
    const record = join(freshFolder(), "match.json");
    const input = [...opening, ...Array(100).fill(mode === "intent" ? "3\n2" : "7\n2\n1")].join(
      "\n",
    );
    const played = succeed(`duel --mode ${mode} --seed 5 --lang ${language} --record ${record}`, {
      input,
    });
    const path = join(ROOT, "tests/golden", `${name}.txt`);
    if (process.env.UPDATE_GOLDEN) writeFileSync(path, played);
    assert.equal(played, readFileSync(path, "utf8"));
    assert.match(played, /Their style:|상대의 성향:/);
    const turns = (text) => text.match(/^(Turn \d+|\d+턴)\..*\n.*/gm);
    assert.deepEqual(turns(succeed(`replay ${record} --lang ${language}`)), turns(played));
  });
}
