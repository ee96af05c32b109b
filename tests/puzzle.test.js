// Puzzles as a player meets them. puzzle_test.c checks their proofs.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  engine,
  expectFailure,
  fakeClock,
  freshFolder,
  report,
  succeed,
} from "./support/program.js";

const [MONDAY, TUESDAY, THURSDAY] = ["2027-01-18", "2027-01-19", "2027-01-21"];

const say = ({ main, sub, id, dir }) => (main ? [main, sub] : [id, dir]).filter(Boolean).join(" ");
const lineOf = ({ line }) => line.map(({ a }) => `${say(a)}\n`).join("");

function wrongMove(puzzle) {
  const [, { actions }] = engine([puzzle.new, { op: "legal", side: "a" }]);
  const idle = ({ main, sub, id }) =>
    /WAIT|MV_DODGE/.test(id) || (!sub && /poke|defend/.test(main));
  return `${actions
    .filter(idle)
    .map(say)
    .find((move) => move !== say(puzzle.solution))}\n`;
}

test("the daily keeps a streak, and its share lines give nothing away", () => {
  const home = freshFolder();
  const play = (day, input) =>
    succeed("puzzle", { home, input, env: fakeClock(`@${day} 12:00:00`) });
  const [monday, tuesday, thursday] = [MONDAY, TUESDAY, THURSDAY].map((day) =>
    report(`puzzle --date ${day}`),
  );

  const first = play(MONDAY, `/solution\n${wrongMove(monday)}/retry\n${lineOf(monday)}`);
  assert.match(first, /yours to work out[^]*is met by[^]*2 tries left[^]*The winning line/);
  assert.match(first, /Feint puzzle, 2027-01-18\n.*difficulty \d\/8\n🟥\n(🟩)+\nStreak: 1 day\n/u);
  assert.match(play(TUESDAY, lineOf(tuesday)), /Streak: 2 days/);
  const lost = play(THURSDAY, `${wrongMove(thursday)}/retry\n`.repeat(3) + lineOf(thursday));
  assert.match(lost, /\n🟥\n🟥\n🟥\nStreak: 0 days/u);
});

test("--json gives a request and a line that the engine plays to a win", () => {
  const puzzle = report("puzzle --kind sure --mode tactics --seed 3");
  assert.deepEqual([puzzle.kind, puzzle.mode], ["sure", "tactics"]);
  assert.deepEqual(puzzle.line[0].a, puzzle.solution);
  const turns = puzzle.line.map((actions) => ({ op: "turn", ...actions }));
  assert.equal(engine([puzzle.new, ...turns]).at(-1).state.winner, "a");
  expectFailure("puzzle --date 2027-02-30", 2, /2027-02-30/);
});

test("the endless run counts a puzzle once, and then moves on", () => {
  const input = "/puzzle endless\n/solution\n/solution\n/next\n";
  const output = succeed([], { input });
  const boards = output.match(/Endless puzzles.*\n.*\n/g);
  assert.match(output, /0 in a row[^]*The winning line/);
  assert.notEqual(boards.at(-1), boards[0]);
});
