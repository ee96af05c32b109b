// The full-screen game, in tmux.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { environment, FEINT, freshFolder, report, succeed, until } from "./support/program.js";

async function terminal(t, command, { width = 80, height = 24, home = freshFolder(), env } = {}) {
  const options = { env: environment(home, { PS1: "$ ", ...env }), encoding: "utf8" };
  const socket = join(freshFolder(), "tmux");
  const tmux = (...args) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...args], options);
  const screen = () => tmux("capture-pane", "-p");
  const about = (format) => tmux("display", "-p", format).trim();
  const see = (pattern) =>
    until(
      () => screen().match(pattern),
      () => `${pattern} in\n${screen()}`,
    );
  const keys = (...names) => tmux("send-keys", ...names);
  // Keys that come together count as pasted text, so a choice is its number and Enter, in one piece.
  const pick = (number) => keys("-l", `${number}\r`);
  const pid = () =>
    readFileSync(
      `/proc/${about("#{pane_pid}")}/task/${about("#{pane_pid}")}/children`,
      "utf8",
    ).trim();
  tmux("new", "-d", "-x", `${width}`, "-y", `${height}`, "bash --norc");
  t.after(() => tmux("kill-server"));
  keys(`'${FEINT}' ${command}; echo "status $?"`, "Enter");
  await until(() => about("#{alternate_on}") === "1", screen);
  return { tmux, screen, about, see, keys, pick, pid, home };
}

// A key that is pressed again within this time counts once.
const DOUBLE_PRESS_MS = 300;

const WORDS = {
  en: {
    turn: (n) => `Turn ${n}/`,
    review: "Review",
    graph: "Win chance",
    farm: "farm",
    keep: "Keep",
    name: "Ada",
  },
  ko: {
    turn: (n) => ` ${n}/\\d+턴`,
    review: "복기",
    graph: "승률",
    farm: "파밍",
    keep: "다시 굴",
    name: "아다",
  },
};

for (const [width, height] of [
  [80, 24],
  [160, 50],
]) {
  for (const [language, words] of Object.entries(WORDS)) {
    for (const mode of ["intent", "tactics"]) {
      test(`a whole ${mode} match, in ${language} at ${width} by ${height}`, async (t) => {
        const { see, pick } = await terminal(
          t,
          `duel --mode ${mode} --vs aggressive --seed 1 --lang ${language}`,
          { width, height },
        );
        let turn = 1;
        const next = () => see(new RegExp(`(1 ${words.review})|^.*${words.turn(turn)}[^]*F4`));
        for (; !(await next())[1]; turn++) pick(1);
        assert.ok(turn > 3);
      });
    }

    test(`a short match's review, in ${language} at ${width} by ${height}`, async (t) => {
      const { see, keys, pick } = await terminal(
        t,
        `duel --mode tactics --vs easy --seed 1 --lang ${language}`,
        { width, height },
      );
      for (const turn of [1, 2]) {
        await see(new RegExp(`^.*${words.turn(turn)}`));
        pick(1);
      }
      await see(new RegExp(`^.*${words.turn(3)}`));
      keys("-l", "/resign yes\r");
      await see(new RegExp(`1 ${words.review}`));
      pick(1);
      await see(new RegExp(`^ ${words.review}`));
      pick(1);
      const [, shown] = await see(new RegExp(`^.*${words.turn("(\\d+)")}[^]*${words.graph}`));
      keys("Left");
      await see(new RegExp(`^.*${words.turn(shown - 1)}`));
    });

    test(`a hero's creation, in ${language} at ${width} by ${height}`, async (t) => {
      const { see, keys, home } = await terminal(t, `adventure --lang ${language}`, {
        width,
        height,
      });
      keys("1");
      await see(/\+5%/);
      keys("Down", "Down", "Enter");
      await sleep(DOUBLE_PRESS_MS);
      keys("Enter");
      await see(new RegExp(words.keep));
      keys("1");
      await see(/^ > {3}/m);
      keys(words.name, "Enter");
      await see(new RegExp(`${words.name},? Lv 1`));
      assert.equal(report(`hero show ${words.name}`, { home }).race, "coredump_undead");
    });
  }
}

test("two key presses reach and play a first turn", async (t) => {
  const { see, keys } = await terminal(t, "");
  keys("Enter");
  await see(/Lesson 1 of/);
  keys("2");
  await see(/Lesson 2 of 5/);
});

test("Korean is read live, erased by the syllable, and typed at the cursor", async (t) => {
  const { see, keys, about, screen } = await terminal(t, "duel --vs easy --lang ko");
  keys("ㅂ 견제함".normalize("NFD"), "BSpace");
  await see(/이해했습니다\. 견제: Q1[^]*> ㅂ 견제\n/);
  assert.equal(about("#{cursor_x},#{cursor_y},#{cursor_flag}"), "10,22,1");
  keys("-H", "ea", "b0", "ff");
  // ncurses drops whatever arrives in one burst with a broken character.
  await until(() => {
    keys("C-u");
    return !screen().includes("> ㅂ");
  });
  keys("파밍", "Enter");
  await see(/1턴\. 나: 파밍/);
});

test("a skill's key, on either keyboard, leads to its aims", async (t) => {
  const { see, keys } = await terminal(t, "duel --mode tactics --vs easy");
  keys("ㅂ");
  await see(/>Q .*\n[^]*dmg/);
  keys("Enter");
  await see(/so aim left/);
  keys("2");
  await see(/Turn 1\. You: Q1 left/);
});

for (const marks of [["-p"], []]) {
  test(`pasted lines play nothing, ${marks.length ? "marked" : "unmarked"}`, async (t) => {
    const { see, keys, tmux } = await terminal(t, "duel --vs easy");
    await see(/F4/);
    tmux("set-buffer", "1v1 me?\nfarm\n2\n");
    tmux("paste-buffer", ...marks);
    await see(/Turn 1\/[^]*> 1v1 me\? farm 2/);
    keys("C-u", "Escape");
    await see(/Quick duel/);
    tmux("paste-buffer", ...marks);
    keys("Down");
    await see(/> 2 Quick duel/);
  });
}

test("the keypad gives digits, and Alt or an unknown key does nothing", async (t) => {
  const { see, keys } = await terminal(t, "duel --vs easy");
  await see(/F4/);
  keys("M-b", "M-1", "M-Enter");
  keys("-l", "\x1b[27;5;13~\x1b[1;9Q");
  keys("KP5");
  await see(/Turn 2\/[^]*Turn 1\. You: Dodge/);
});

test("a long list says that a digit waits, and a refused name stays at the prompt", async (t) => {
  const { see, keys, pick } = await terminal(t, "adventure");
  pick(1);
  await see(/Byte Human/);
  keys("2");
  await see(/Enter for 2, or type a second digit/);
  keys("1");
  await see(/choose a class/);
  pick(3);
  await see(/Keep these/);
  pick(1);
  await see(/Type a name/);
  keys("-l", `${"a".repeat(30)}\r`);
  await see(/cannot be a name[^]*^ > a{30}/m);
});

test("a hotkey works with the Korean keyboard on", async (t) => {
  const { see, keys } = await terminal(t, "");
  keys("ㅂ");
  await see(/status 0/);
});

test("the mouse chooses", async (t) => {
  const { see, keys, screen } = await terminal(t, "duel --vs easy");
  await see(/so dodge/);
  const rows = screen().split("\n");
  const y = rows.findIndex((row) => row.includes("so dodge"));
  const x = rows[y].indexOf("so dodge");
  // Which of the two encodings is in use depends on the terminal's description.
  keys("-l", `\x1b[M ${String.fromCharCode(33 + x, 33 + y)}`);
  await see(/You: Dodge/);
});

test("it survives shrinking to 1 by 1", async (t) => {
  const { see, keys, tmux } = await terminal(t, "duel --mode tactics --vs easy");
  tmux("resize-window", "-x", "1", "-y", "1");
  keys("1");
  await sleep(200);
  tmux("resize-window", "-x", "100", "-y", "30");
  await see(/^.{88,}Turn 2\//);
});

test("LANG=C draws in ASCII, and NO_COLOR in no colour", async (t) => {
  const { see, screen, tmux } = await terminal(t, "duel --mode tactics", {
    env: { LANG: "C", NO_COLOR: "1" },
  });
  await see(/F4/);
  assert.match(screen(), /^[ -~\n]+$/);
  assert.doesNotMatch(tmux("capture-pane", "-p", "-e"), /\[3[0-7]m/);
});

test("Ctrl-Z gives the terminal back, and fg takes it again", async (t) => {
  const { see, keys, about } = await terminal(t, "duel --vs easy");
  keys("C-z");
  await see(/Stopped/);
  assert.equal(about("#{alternate_on}"), "0");
  keys("fg", "Enter");
  await see(/Turn 1\//);
  keys("1");
  await see(/Turn 2\//);
});

for (const ending of ["C-c", "C-d", "SIGHUP"]) {
  test(`${ending} restores the terminal and loses nothing`, async (t) => {
    const { see, keys, about, pid, home } = await terminal(t, "duel --vs easy");
    keys("1");
    await see(/Turn 2\//);
    if (ending === "SIGHUP") process.kill(Number(pid()), ending);
    else keys(ending);
    await see(/status 0/);
    assert.equal(about("#{alternate_on}#{cursor_flag}#{mouse_any_flag}"), "010");
    assert.match(succeed([], { home }), /Continue.*turn 2/);
  });
}

test("a waiting game never wakes", async (t) => {
  const { see, pid } = await terminal(t, "duel --vs hard");
  await see(/F4/);
  await sleep(200);
  const switches = () => readFileSync(`/proc/${pid()}/status`, "utf8").match(/.*ctxt_switches.*/g);
  const before = switches();
  await sleep(1000);
  assert.deepEqual(switches(), before);
});

test("pressing keys does not hold up a watched hero", async (t) => {
  const { see, keys, screen } = await terminal(t, "adventure");
  keys("1");
  await see(/Byte Human/);
  for (const key of ["Enter", "Enter", "Enter"]) {
    await sleep(DOUBLE_PRESS_MS);
    keys("Home", key);
  }
  await see(/^ > {3}/m);
  keys("Ada", "Enter");
  await see(/Ada, Lv 1/);
  await until(() => {
    keys("Down");
    return screen().includes("appears");
  });
});
