// Running the real program, each test in a home of its own.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { setTimeout as sleep } from "node:timers/promises";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const FEINT = process.env.FEINT ?? join(ROOT, "build/feint");

const scratch = mkdtempSync(join(tmpdir(), "feint-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const freshFolder = () => mkdtempSync(join(scratch, "home-"));

export const environment = (home, extra = {}) => ({
  ...process.env,
  FEINT_HOME: home,
  LANG: "C.UTF-8",
  LANGUAGE: "",
  LC_ALL: "",
  ...extra,
});

// Under the faketime command a program would miss our signals, so its library is loaded directly.
export const fakeClock = (time) => ({
  LD_PRELOAD: "/usr/$LIB/faketime/libfaketimeMT.so.1",
  FAKETIME: time,
  TZ: "UTC",
  ASAN_OPTIONS: "verify_asan_link_order=0",
});

const split = (args) => (Array.isArray(args) ? args : args.split(" "));

export function feint(args, { home = freshFolder(), input = "", env, under = [] } = {}) {
  const [program, ...rest] = [...under, FEINT, ...split(args)];
  const options = { input, env: environment(home, env), encoding: "utf8", maxBuffer: 1 << 28 };
  return spawnSync(program, rest, options);
}

export function succeed(args, options) {
  const { status, stdout, stderr } = feint(args, options);
  if (status !== 0) throw new Error(`feint ${args} gave ${status}: ${stderr}`);
  return stdout;
}

export function expectFailure(args, status, message, options) {
  const result = feint(args, options);
  assert.deepEqual([result.status, result.stdout], [status, ""]);
  assert.match(result.stderr, message);
}

export const edit = (path, change) => writeFileSync(path, change(readFileSync(path, "utf8")));

// The engine's replies to these requests.
export function engine(requests, args = []) {
  const input = requests.map((request) => JSON.stringify(request)).join("\n");
  return succeed(["engine", ...args], { input })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const report = (args, options) => JSON.parse(succeed([...split(args), "--json"], options));

export function start(args, { home, env }) {
  const child = spawn(FEINT, split(args), { env: environment(home, env) });
  child.output = child.errors = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (child.output += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (child.errors += text));
  child.ended = once(child, "close").then(([status]) => status);
  return child;
}

export async function until(probe, describe = () => `${probe}`) {
  for (const deadline = Date.now() + 30000; Date.now() < deadline; await sleep(10)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`gave up waiting for ${describe()}`);
}

export async function serve(t, { home = freshFolder(), port = 0, args = [], ...options } = {}) {
  const child = start(["serve", "--listen", `127.0.0.1:${port}`, ...args], { home, ...options });
  t.after(() => child.kill("SIGKILL"));
  const [url] = await until(
    () => child.output.match(/https?:\S+/),
    () => child.errors,
  );
  return Object.assign(child, { home, url, port: port || Number(new URL(url).port) });
}
