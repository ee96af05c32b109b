import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { edit, expectFailure, freshFolder, report, ROOT, succeed } from "./support/program.js";

function recordedMatch(extra = "") {
  const path = join(freshFolder(), "match.json");
  succeed(`duel --vs easy --seed 2 --record ${path}${extra}`, { input: "3\n".repeat(60) });
  return path;
}

test("a wrong call exits with 2 and names the value", () => {
  expectFailure("dance", 2, /dance/);
  expectFailure("duel --vs bob", 2, /bob/);
  expectFailure("duel --games 3", 2, /--games/);
  expectFailure("gauntlet --mode tactics", 2, /--mode/);
  expectFailure("sim --a easy --b easy --games -1", 2, /-1/);
  expectFailure("sim --mode adventure --race byte_human --class null_checker --time 3w", 2, /3w/);
  expectFailure("serve --listen nowhere", 2, /nowhere/);
  expectFailure("replay missing.json", 1, /missing\.json/);
});

test("bad input is told its cause, in the player's language", () => {
  const replay = (bytes, language) => {
    const path = join(freshFolder(), "match.json");
    writeFileSync(path, bytes);
    return `replay ${path} --lang ${language}`;
  };
  expectFailure(replay("Dear diary,", "en"), 1, /match\.json: is not JSON/);
  expectFailure(replay(Buffer.from([0x89, 0x50, 0, 0xff]), "ko"), 1, /JSON이 아닙니다/);
  expectFailure(replay(" \n", "ko"), 1, /비어 있습니다/);
  expectFailure(replay('{"a": 1,\n}', "ko"), 1, /2번째 줄.*쉼표/);
  expectFailure(replay(`[${"{},".repeat(2.5e6)}{}]`, "en"), 1, /holds over \d+ values/);
  expectFailure("replay missing.json --lang ko", 1, /missing\.json: 그런 파일/);
  expectFailure("duel --fast --lang ko", 2, /--fast 옵션은 없습니다/);
  expectFailure(`--rules ${freshFolder()} --lang ko`, 1, /규칙 파일이 하나도 없습니다/);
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

test("a replay shows the same match after the rules have changed", () => {
  const path = recordedMatch();
  const folder = freshFolder();
  writeFileSync(join(folder, "intent.json"), '{"percent": {"full": 1}}');
  assert.equal(succeed(`replay ${path} --rules ${folder}`), succeed(`replay ${path}`));
});

test("a cut-off or newer replay is refused", () => {
  const path = recordedMatch();
  edit(path, (text) => text.replace(/"version":\d/, '"version":99'));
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

for (const [fault, file, line, complaint] of [
  ["reaches upwards, in a circle", "text/voice.c", '#include "game/game.h"', /voice\.c[^]*loop:/],
  ["looks inside a mode", "ai/bot.c", '#include "core/duel/tactics/lane.h"', /bot\.c[^]*modes/],
  ["asks which mode it is", "game/table.c", "mode == MODE_INTENT", /table\.c[^]*modes/],
  ["hands a view the match", "screen/views/board.c", "Match *match;", /board\.c[^]*memoir/],
])
  test(`the check on layers catches one that ${fault}`, () => {
    const copy = freshFolder();
    cpSync(join(ROOT, "src"), join(copy, "src"), { recursive: true });
    edit(join(copy, "src", file), (text) => `${line}\n${text}`);
    const { status, stderr } = spawnSync(join(ROOT, "scripts/check-includes"), [copy], {
      encoding: "utf8",
    });
    assert.equal(status, 1);
    assert.match(stderr, complaint);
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
