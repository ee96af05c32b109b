import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { feint, report, ROOT, succeed } from "./support/program.js";

function ask(...requests) {
  const lines = requests.map((each) => (typeof each === "string" ? each : JSON.stringify(each)));
  return succeed("engine", { input: lines.join("\n") })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const NEW = { op: "new", mode: "intent", seed: 1 };
const VIEW = { op: "view", side: "a" };

test("a turn reports its outcome, percents, damage and state", () => {
  const trade = { main: "trade", sub: "dodge_ready", skills: ["Q1", "AA", "Q2"] };
  const [, reply] = ask(NEW, { op: "turn", a: trade, b: { main: "poke" } });
  assert.deepEqual([reply.outcome, reply.percent], ["P_ADV", { a: 100, b: 35 }]);
  assert.equal(reply.state.b.hp, 861 - reply.damage.a);
  assert.deepEqual([reply.state.turn, reply.state.over, reply.state.winner], [1, false, null]);
});

test("a set-up applies the level first", () => {
  const [{ state }] = ask({
    ...NEW,
    mode: "tactics",
    setup: { a: { hp: 1100, level: 6, cell: 2 } },
  });
  assert.deepEqual([state.a.hp, state.a.max_hp, state.a.cell, state.b.cell], [1100, 1185, 2, 3]);
});

test("a bad request names its cause and changes nothing", () => {
  const farm = { main: "farm" };
  const faults = [
    ['{"op":"turn"', "bad_json", /cut off/],
    ["[".repeat(5000), "bad_json", /nested too deeply/],
    ["x".repeat(70000), "too_long", /64 KB/],
    [{ op: "dance" }, "bad_request", /dance/],
    [{ op: "turn", a: farm }, "bad_request", /b/],
    [{ op: "turn", a: farm, b: farm, extra: 1 }, "bad_request", /extra/],
    [{ op: "turn", a: farm, b: { main: "trade", skills: ["Q2"] } }, "illegal_action", /Q1/],
    [{ ...NEW, setup: { a: { hp: 99999 } } }, "bad_request", /hp/],
    [{ op: "parse", side: "a", text: "q".repeat(1001) }, "too_long", /1000/],
  ];
  const [, , before, ...replies] = ask(
    NEW,
    { op: "turn", a: farm, b: farm },
    VIEW,
    ...faults.map(([request]) => request),
    VIEW,
  );
  faults.forEach(([, code, message], i) => {
    assert.deepEqual([replies[i].ok, replies[i].error.code], [false, code]);
    assert.match(replies[i].error.message, message);
  });
  assert.deepEqual(replies.at(-1), before);
  assert.equal(ask(VIEW)[0].error.code, "no_match");
});

test("requests may have a byte-order mark, CRLF and blank lines", () => {
  assert.deepEqual(ask(`\uFEFF${JSON.stringify(NEW)}\r`, "\r", VIEW), ask(NEW, VIEW));
});

test("parse gives the meaning, legal or not, and nothing for chat", () => {
  const parse = (text) => ({ op: "parse", side: "a", text });
  const [, kick, chat] = ask(
    { ...NEW, mode: "tactics" },
    parse("궁으로 차"),
    parse("nice weather"),
  );
  assert.deepEqual([kick.action, kick.legal], [{ id: "R" }, false]);
  assert.deepEqual([chat.action, chat.candidates], [null, []]);
});

test("a bot chooses without playing, and a personality names its situation", () => {
  const [, before, bot, after] = ask(NEW, VIEW, { op: "bot", side: "b", bot: "reactive" }, VIEW);
  assert.equal(bot.situation, "default");
  assert.deepEqual(after, before);
});

const against = (command, mode = "intent") => [
  "sim",
  "--mode",
  mode,
  "--a",
  `exec:${command}`,
  "--b",
  "random",
  "--jobs",
  "1",
];

test("the example bot plays both modes to the end", () => {
  for (const mode of ["intent", "tactics"]) {
    const { wins, reasons } = report([
      ...against(`node '${join(ROOT, "examples/bot.js")}'`, mode),
      "--games",
      "20",
    ]);
    assert.equal(reasons.forfeit, 0);
    assert.ok(wins.a > wins.b);
  }
});

test("a program that dies, hangs, babbles or plays illegally forfeits", () => {
  const offenders = [
    ["true", /exited/],
    ["sleep 60", /no answer in 5 seconds/],
    ["yes", /its answer/],
    [`yes '{"main":"poke","skills":["R"]}'`, /illegal/],
  ];
  for (const [command, why] of offenders) {
    const { stdout, stderr } = feint([...against(command), "--games", "1", "--json"]);
    assert.equal(JSON.parse(stdout).reasons.forfeit, 1);
    assert.match(stderr, why);
  }
  assert.match(feint(["duel", "--vs", "exec:true"], { input: "1\n" }).stdout, /Victory/);
});

test("undo takes back the turn, and what the bots learned from it", () => {
  const mix = { op: "bot", side: "b", bot: "hard", mix: true };
  const turn = (main) => ({ op: "turn", a: { main }, b: { main: "farm" } });
  const undo = { op: "undo" };
  const [, early, first, before, , , , , back, after] = ask(
    ...[NEW, undo, turn("poke"), mix],
    ...[turn("farm"), turn("farm"), mix, undo, undo, mix],
  );
  assert.equal(early.error.code, "no_turn");
  assert.deepEqual([back.state, after.mix], [first.state, before.mix]);
  assert.ok(Math.abs(before.mix.reduce((sum, { chance }) => sum + chance, 0) - 1) < 1e-3);
  assert.ok(before.mix.some(({ action }) => isDeepStrictEqual(action, before.action)));
});

test("analyse sees a won position from both sides", () => {
  const setup = { a: { champion: "archer" }, b: { hp: 1 } };
  const [{ state }, a, b] = ask(
    { ...NEW, setup },
    { op: "analyse", side: "a" },
    { op: "analyse", side: "b" },
  );
  assert.deepEqual([state.a.champion, state.b.champion], ["archer", "monk"]);
  assert.ok(a.win > 0.9 && b.win < 0.1);
  assert.ok(a.choices.every(({ chance, win }) => chance === 0 || Math.abs(win - a.win) < 0.01));
});

test("a view says when the coming last hits fall", () => {
  const waits = Array(4).fill({ op: "turn", a: { id: "WAIT" }, b: { id: "WAIT" } });
  const [, { view }, ...rest] = ask(
    { ...NEW, mode: "tactics" },
    VIEW,
    ...waits.flatMap((wait) => [{ op: "legal", side: "a" }, wait]),
  );
  const due = waits.flatMap((_, i) => (rest[2 * i].actions.some(({ id }) => id === "CS") ? i : []));
  assert.deepEqual(
    due,
    view.last_hits.filter((ahead) => ahead < waits.length),
  );
});
