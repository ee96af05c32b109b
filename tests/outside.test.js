// Outside programs as opponents, well-behaved or not.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { expectFailure, feint, freshFolder, start, until } from "./support/program.js";

const FARM = `echo '{"main":"farm"}'`;

// A shell script as a bot. It can write notes to $NOTES.
function bot(script) {
  const folder = freshFolder();
  const [path, notes] = [join(folder, "bot.sh"), join(folder, "notes")];
  writeFileSync(path, `NOTES=${notes}\n${script}`);
  const lines = () =>
    existsSync(notes) ? readFileSync(notes, "utf8").split("\n").slice(0, -1) : [];
  const args = ["sim", "--a", `exec:sh ${path}`, "--b", "easy", "--jobs", "1", "--json"];
  return { lines, args };
}

function play({ args }, games = 2) {
  const { stdout, stderr } = feint([...args, "--games", `${games}`]);
  return { ...JSON.parse(stdout), stderr };
}

const isAlive = (pid) => existsSync(`/proc/${pid}`);

test("each way to misbehave forfeits, and says which", () => {
  const faults = [
    ["exit 3", /exited without an answer/],
    ["read line; echo thinking...", /its answer: is not JSON/],
    [`read line; echo '{"main":"nap"}'`, /"nap" is not one of/],
    [`read line; echo '{"main":"poke","skills":["R"]}'`, /illegal action/],
    [
      `while read line; do printf '{"main":"farm"}\\n{"main":"farm"}\\n'; done`,
      /more than one line/,
    ],
    ["read line; yes x | tr -d '\\n'", /over 64 KB/],
  ];
  for (const [script, message] of faults) {
    const { reasons, stderr } = play(bot(script));
    assert.equal(reasons.forfeit, 2, script);
    assert.match(stderr, message);
  }
  expectFailure("sim --a exec:./no-such-bot --b easy", 1, /no-such-bot: cannot be started/);
});

test("nothing that a bot starts outlives the run, even if the run is killed", async () => {
  const leaveBehind = `setsid sleep 300 & echo $! >> $NOTES; echo $$ >> $NOTES`;
  const finished = bot(`${leaveBehind}\nwhile read line; do ${FARM}; done; exec sleep 300`);
  assert.equal(play(finished).reasons.forfeit, 0);
  assert.deepEqual(finished.lines().map(isAlive), [false, false]);

  const stuck = bot(`${leaveBehind}\nexec sleep 300`);
  const run = start(stuck.args, { home: freshFolder() });
  await until(() => stuck.lines().length >= 2);
  run.kill("SIGKILL");
  await until(() => !stuck.lines().some(isAlive));
});

test("a bot hears how each match ended, whether or not it answers", () => {
  const answers = [FARM, "true", "exit"];
  for (const answer of answers) {
    const listener = bot(
      `while read -r line; do case $line in *'"result"'*) echo "$line" >> $NOTES; ${answer};; *) ${FARM};; esac; done`,
    );
    const { wins, reasons } = play(listener, 3);
    const endings = listener.lines().map((line) => JSON.parse(line));
    assert.equal(reasons.forfeit, 0, answer);
    assert.deepEqual(
      endings.map(({ view }) => view.over),
      [true, true, true],
    );
    assert.equal(endings.filter(({ result }) => result === "win").length, wins.a);
  }
});
