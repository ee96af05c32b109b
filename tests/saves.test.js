import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  openSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  expectFailure,
  fakeClock,
  feint,
  freshFolder,
  report,
  ROOT,
  serve,
  start,
  succeed,
  until,
} from "./support/program.js";
import { arrive } from "./support/visitor.js";

const ORIGIN = "--race byte_human --class refactor_monk --seed 4";
const HOUR = 3600;

// The program's clock stands still, so many hours after a fixed moment.
function at(home, hours) {
  const moment = new Date(Date.UTC(2030, 0, 1, hours)).toISOString().slice(0, 19).replace("T", " ");
  return { home, env: { ...fakeClock(moment), DONT_FAKE_MONOTONIC: "1" } };
}

const sql = (home, query) =>
  execFileSync("sqlite3", [join(home, "feint.db"), query], { encoding: "utf8" }).trim();
const reopen = (home) => `/open ${sql(home, "SELECT id FROM matches WHERE result IS NULL")}\n`;

function homeWithHero() {
  const home = freshFolder();
  succeed(`hero new Ada ${ORIGIN}`, at(home, 0));
  return home;
}

const shown = (home, hours) => report("hero show Ada", at(home, hours));

test("a save that runs out of space leaves the last good state", () => {
  const home = homeWithHero();
  const cramped = feint("hero show Ada", { ...at(home, 8), under: ["prlimit", "--fsize=1000"] });
  assert.equal(cramped.status, 1);
  assert.match(cramped.stderr, /feint\.db/);
  assert.equal(shown(home, 8).seconds, 8 * HOUR);
});

test("a damaged or newer database is reported and left untouched", () => {
  const damage = {
    damaged: (bytes) => bytes.fill(0x55, 0, 4096),
    newer: (bytes) => bytes.fill(99, 63, 64),
  };
  for (const [complaint, spoil] of Object.entries(damage)) {
    const home = homeWithHero();
    const path = join(home, "feint.db");
    const spoiled = spoil(readFileSync(path));
    writeFileSync(path, spoiled);
    const { status, stderr } = feint(`hero new Bo ${ORIGIN}`, { home });
    assert.equal(status, 1);
    assert.match(stderr, new RegExp(`feint\\.db.*${complaint}`));
    assert.deepEqual(readFileSync(path), spoiled);
  }
});

test("a match that is killed goes on as it would have", async () => {
  const home = freshFolder();
  const turns = (text) => text.match(/^Turn \d+\..*/gm);
  const child = start("duel --vs hard --seed 9", { home });
  child.stdin.write("farm\npoke\n");
  await until(() => child.output.includes("Turn 2."));
  child.kill("SIGKILL");
  await child.ended;
  const unbroken = succeed("duel --vs hard --seed 9", { input: "farm\npoke\ndodge\ntrade\n" });
  assert.deepEqual(
    turns(succeed([], { home, input: `${reopen(home)}dodge\ntrade\n` })),
    turns(unbroken),
  );
});

test("a turn that another process played first is not played twice", async () => {
  const home = freshFolder();
  const child = start("duel --vs easy", { home });
  await until(() => child.output.includes("Turn 1/"));
  succeed([], { home, input: `${reopen(home)}dodge\n` });
  child.stdin.end("farm\n");
  await child.ended;
  assert.match(child.output, /moved on[^]*Turn 1\. You: Dodge/);
});

test("beating a rival opens the next and keeps the record", () => {
  const home = freshFolder();
  const folder = freshFolder();
  const walkover = {
    cs_target: 10,
    farm_cs: { mid: 0, melee: 0, far: 0, behind_minions: 0 },
    farm_side_cs: 10,
    farm_side_cs_under_fire: 10,
  };
  writeFileSync(join(folder, "intent.json"), JSON.stringify(walkover));
  const [first, second, third] = JSON.parse(readFileSync(join(ROOT, "data/rivals.json")));
  const fight = `/rival ${first.id}\ndodge and farm on the side\n`;
  succeed(`--rules ${folder}`, { home, input: fight.repeat(5) });
  succeed([], { home, input: `/rival ${second.id}\n/rival ${third.id}\n` });
  assert.notEqual(sql(home, `SELECT wins FROM records WHERE opponent = 'rival.${first.id}'`), "0");
  const met = sql(home, "SELECT DISTINCT opponent FROM matches ORDER BY updated");
  assert.deepEqual(met.split("\n"), [`rival.${first.id}`, `rival.${second.id}`]);
});

// What each released format version wrote. These files are never regenerated.
test("version 1 saves still open whole", () => {
  const saved = (name) => join(ROOT, "tests/saved", name);
  const home = freshFolder();
  cpSync(saved("feint-1.db"), join(home, "feint.db"));
  assert.match(succeed([], { home, input: reopen(home) }), /3턴\./);
  const story = ({ seed, a, b, turns }) => ({
    seats: [seed, a, b],
    turns: turns.map(({ actions, damage, state }) => [actions, damage, state.a.hp, state.b.hp]),
  });
  assert.deepEqual(
    story(report(`replay ${saved("replay-1.json")}`)),
    story(JSON.parse(readFileSync(saved("replay-1.json")))),
  );
});

test("--record overwrites nothing, and goes on growing after Continue", () => {
  const home = homeWithHero();
  const folder = freshFolder();
  const [hero, replay] = ["ada.json", "game.json"].map((name) => join(folder, name));
  writeFileSync(hero, succeed("hero export Ada", { home }));
  succeed(`duel --seed 1 --record ${replay}`, { home, input: "farm\n" });
  for (const path of [hero, replay]) {
    const before = readFileSync(path);
    assert.match(feint(`duel --seed 1 --record ${path}`, { home }).stderr, /already exists/);
    assert.deepEqual(readFileSync(path), before);
  }
  const resume = { home, input: `${reopen(home)}farm\n` };
  // The earlier stage is replaced and never written over, so a power cut leaves one or the other.
  const earlier = openSync(replay);
  succeed([], resume);
  assert.deepEqual(
    [earlier, replay].map((file) => JSON.parse(readFileSync(file)).turns.length),
    [1, 2],
  );
  assert.deepEqual(readdirSync(folder), ["ada.json", "game.json"]);
  cpSync(hero, replay);
  assert.match(succeed([], resume), /already exists/);
  assert.deepEqual(readFileSync(replay), readFileSync(hero));
});

test("damage inside a match is reported, and no backup is made of it", () => {
  const damage = [
    "DELETE FROM parts WHERE number = 2",
    "UPDATE parts SET body = substr(body, 9) WHERE number = 1",
    "UPDATE matches SET state = '{}'",
    "UPDATE matches SET opponent = CAST(x'ff' AS TEXT)",
  ];
  for (const query of damage) {
    const home = freshFolder();
    succeed("duel", { home, input: "farm\nfarm\n" });
    const input = `/open ${sql(home, `${query}; SELECT id FROM matches`)}\n`;
    const { status, stderr } = feint([], { home, input });
    assert.equal(status, 1, query);
    assert.match(stderr, /feint\.db: is damaged/);
  }
  const home = releasedHome();
  succeed("players", { home });
  const path = join(home, "feint.db");
  const page = Number(sql(home, "SELECT rootpage FROM sqlite_schema WHERE name = 'parts'"));
  writeFileSync(path, readFileSync(path).fill(0x55, (page - 1) * 4096, page * 4096));
  assert.match(feint(`backup ${join(home, "copy.db")}`, { home }).stderr, /is damaged/);
  assert.ok(!readdirSync(home).includes("copy.db"));
});

test("a backup that fails names the file at fault, and none is made of no store", () => {
  const [home, folder] = [homeWithHero(), freshFolder()];
  const backup = `backup ${join(folder, "copy.db")} --lang ko`;
  const under = ["prlimit", "--fsize=40000"];
  expectFailure(backup, 1, /copy\.db: 디스크/, { home, under });
  expectFailure(backup, 1, /feint\.db: 그런 파일/, { home: folder });
  assert.deepEqual(readdirSync(folder), []);
});

test("a damaged match stands in the way of neither the next one, a puzzle nor the profile", () => {
  const home = freshFolder();
  succeed([], { home, input: "/duel intent hard\nfarm\n/resign yes\n".repeat(2) });
  sql(home, "UPDATE parts SET body = '{}' WHERE rowid = (SELECT max(rowid) FROM parts)");
  assert.match(succeed([], { home, input: "/duel intent hard\n" }), /Turn 1\//);
  assert.doesNotMatch(succeed([], { home, input: "/puzzle missed\n" }), /is missing|damaged/);
  const habits = Object.values(report("profile", { home }).intent.habits);
  assert.equal(
    habits.reduce((turns, { farm }) => turns + farm, 0),
    1,
  );
});

test("a version 1 backup on a read-only disk can be read, and is left as it is", (t) => {
  const home = releasedHome();
  chmodSync(join(home, "feint.db"), 0o444);
  chmodSync(home, 0o555);
  t.after(() => chmodSync(home, 0o755));
  // Root may write anywhere, unless it gives that up.
  const under = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
  assert.equal(report("players", { home, under }).players.length, 2);
  assert.equal(JSON.parse(succeed("hero export Ada", { home, under })).name, "Ada");
  assert.match(succeed("--lang en", { home, under, input: "/history\n" }), /Defeat/);
  assert.match(feint("duel", { home, under }).stderr, /readonly/);
  const copy = freshFolder();
  succeed(`backup ${join(copy, "feint.db")}`, { home, under });
  assert.equal(report("players", { home: copy }).players.length, 2);
  assert.deepEqual(readdirSync(home), ["feint.db"]);
});

test("a replay is written through a link, and a path that cannot take one starts no match", () => {
  const home = freshFolder();
  const [real, link] = ["real.json", "link.json"].map((name) => join(home, name));
  symlinkSync(real, link);
  for (const path of [home, join(home, "missing/x.json"), link])
    assert.ok(feint(`duel --record ${path}`, { home }).stderr.startsWith(`feint: ${path}: `));
  assert.doesNotMatch(succeed([], { home }), /Continue/);
  writeFileSync(real, "");
  succeed(`duel --record ${link}`, { input: "farm\n" });
  assert.equal(JSON.parse(readFileSync(real)).turns.length, 1);
});

function releasedHome() {
  const home = freshFolder();
  cpSync(join(ROOT, "tests/saved/matches-1.db"), join(home, "feint.db"));
  return home;
}

test("version 1's unfinished matches against bots go on from their turn, to the end", () => {
  const home = releasedHome();
  const open = "FROM matches WHERE player_a = 'local' AND result IS NULL";
  const rows = sql(home, `SELECT id, mode, turns ${open}`).split("\n");
  assert.equal(rows.length, 5);
  for (const [id, mode, turns] of rows.map((row) => row.split("|"))) {
    const idle = mode === "intent" ? "farm\n" : "wait\n";
    const output = succeed("--lang en", { home, input: `/open ${id}\n${idle.repeat(100)}` });
    assert.match(output, new RegExp(`Turn ${turns}\\.[^]*Turn ${Number(turns) + 1}/`));
  }
  assert.equal(sql(home, `SELECT count(*) ${open}`), "0");
  assert.equal(sql(home, "SELECT wins + losses FROM records WHERE opponent LIKE 'rival.%'"), "2");
});

test("version 1's cookies, links and pending choices still hold", async (t) => {
  const { port } = await serve(t, { home: releasedHome() });
  const saved = JSON.parse(readFileSync(join(ROOT, "tests/saved/matches-1.json")));
  const host = await arrive(port, { cookie: saved.host, match: saved.leisure });
  const guest = await arrive(port, { cookie: saved.guest, match: saved.leisure });
  await guest.send("farm");
  await host.sees(/Turn 2\. You: All.in/);
  await host.send(`/open ${saved.live}`);
  await host.send("wait");
  await host.sees(/Turn 2\. You: Wait/);
  await host.send("/resign yes");
  await guest.send(`/open ${saved.live}`);
  await guest.sees(/Victory/);
  await guest.send(`/open ${saved.invitation}`);
  await guest.sees(/accept/);
  await guest.send("/name Joon");
  await guest.send("/accept");
  assert.match((await guest.send(`/open ${saved.withdrawn}`)).blocks[0].lines[0][1], /withdrew/);
  assert.match(JSON.stringify(await guest.send(`/open ${saved.finished}`)), /Joon 2-0 Friend/);
});
