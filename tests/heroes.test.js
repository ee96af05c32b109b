// Heroes through the real program: the clock, rule folders, files, and every page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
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
const [DAY, YEAR] = [24, 365 * 24];
const saved = (name) => join(ROOT, "tests/saved", name);
const data = (name) => JSON.parse(readFileSync(join(ROOT, `data/${name}.json`)));

// The program's clock stands still, so many hours after a fixed moment.
const frozen = { ...fakeClock(""), DONT_FAKE_MONOTONIC: "1" };
function at(home, hours, input) {
  const moment = new Date(Date.UTC(2030, 0, 1, hours)).toISOString().slice(0, 19).replace("T", " ");
  return { home, input, env: { ...frozen, FAKETIME: moment } };
}

function homeWithHero(options = ORIGIN) {
  const home = freshFolder();
  succeed(`hero new Ada ${options}`, at(home, 0));
  return home;
}

function folderOf(files) {
  const folder = freshFolder();
  for (const [path, json] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), JSON.stringify(json));
  }
  return folder;
}

const fileOf = (json) => join(folderOf({ "hero.json": json }), "hero.json");
const progress = ({ level, kills, gold, seconds, relics }) => ({
  level,
  kills,
  gold,
  seconds,
  relics,
});
const shown = (home, hours, more = "") => progress(report(`hero show Ada${more}`, at(home, hours)));
const simulated = (hours, options = ORIGIN) =>
  progress(report(`sim --mode adventure ${options} --time ${hours}h`));
const play = (home, hours, ...lines) => succeed([], at(home, hours, `${lines.join("\n")}\n`));

test("a clock that jumps ahead and back keeps what was earned, and goes on from there", () => {
  const home = homeWithHero();
  assert.deepEqual(shown(home, 8), simulated(8));
  assert.deepEqual(shown(home, 0), simulated(8));
  assert.deepEqual(shown(home, 1), simulated(9));
});

test("putting right a clock that was behind pays only the time that really passed", () => {
  const home = homeWithHero();
  assert.equal(shown(home, -YEAR).level, 1);
  assert.equal(shown(home, 0).level, 1);
  assert.equal(shown(home, -YEAR).seconds, 0);
  assert.equal(shown(home, 2 - YEAR).seconds, 2 * 3600);
  assert.deepEqual(shown(home, 3), simulated(3));
  shown(home, 3 - YEAR);
  assert.deepEqual(shown(home, 2), simulated(3));
});

test("catch-ups that are killed, or run together, pay exactly once", async () => {
  const home = homeWithHero();
  for (const delay of [30, 80, 150, 250]) {
    const victim = start("hero show Ada", at(home, 1000));
    await sleep(delay);
    victim.kill("SIGKILL");
    await victim.ended;
  }
  const rivals = [1, 2, 3].map(() => start("hero show Ada --json", at(home, 1500)));
  assert.deepEqual(await Promise.all(rivals.map(({ ended }) => ended)), [0, 0, 0]);
  const expected = simulated(1500);
  for (const { output } of rivals) assert.deepEqual(progress(JSON.parse(output)), expected);
});

test("lists and exports are caught up, and only reading the news uses it up", () => {
  const home = homeWithHero();
  const { level } = simulated(5 * DAY);
  assert.equal(report("hero list", at(home, 5 * DAY)).heroes[0].level, level);
  assert.equal(JSON.parse(succeed("hero export Ada", at(home, 5 * DAY))).level, level);
  shown(home, 5 * DAY);
  assert.match(play(home, 5 * DAY, "/heroes"), new RegExp(`Ada has news[^]*Lv ${level} `));
  const away = new RegExp(`While you were away \\(5 days\\)\nLevel 1 to ${level}`);
  assert.match(play(home, 5 * DAY, "/watch Ada"), away);
  assert.match(play(home, 5 * DAY, "/watch Ada", "/seen"), away);
  assert.doesNotMatch(play(home, 5 * DAY, "/watch Ada"), /news|While you were away/);
  assert.match(succeed("hero show Ada", at(home, 6 * DAY)), /While you were away \(1 day\)/);
  assert.doesNotMatch(succeed("hero show Ada", at(home, 6 * DAY)), /While you were away/);
});

test("a hero keeps to the rules that it was made under", () => {
  const harder = `--rules ${folderOf({ "adventure/rules.json": { curves: { kills_to_level: [99, 99, 99] } } })}`;
  assert.deepEqual(shown(homeWithHero(), 3 * DAY, ` ${harder}`), simulated(3 * DAY));
  const modded = simulated(3 * DAY, `${ORIGIN} ${harder}`);
  assert.ok(modded.level < 20);
  assert.deepEqual(shown(homeWithHero(`${ORIGIN} ${harder}`), 3 * DAY), modded);
});

function mothRules() {
  const folder = freshFolder();
  execFileSync("tar", ["xf", saved("rules-1.tar.gz"), "-C", folder]);
  return `--rules ${folder}/rules-1`;
}

test("a hero of a modded race is listed, exported and imported without its folder", () => {
  const moth = `--race moth --class null_checker --seed 1 ${mothRules()}`;
  const [home, elsewhere] = [homeWithHero(moth), freshFolder()];
  assert.match(succeed("hero list", at(home, 0)), /Lv 1 \w*[Mm]oth\w* Null Checker \(own rules\)/);
  succeed("hero import -", at(elsewhere, 1, succeed("hero export Ada", at(home, 1))));
  assert.deepEqual(shown(elsewhere, 9), simulated(9, moth));
  expectFailure("duel --hero Ada", 1, /only with the rule folder that has moth/, at(home, 1));
});

test("a version 1 hero of a modded race is never stranded", () => {
  const [home, rules] = [freshFolder(), mothRules()];
  const bytes = readFileSync(saved("feint-1.db"), "latin1");
  writeFileSync(
    join(home, "feint.db"),
    bytes.replaceAll('"race":"byte_human"', '"race":      "moth"'),
    "latin1",
  );
  assert.match(succeed("hero list", at(home, 0)), /Lv 48 Moth Refactor Monk/);
  assert.deepEqual(JSON.parse(succeed("hero export Ada", at(home, 0))), {
    ...JSON.parse(readFileSync(saved("hero-1.json"))),
    race: "moth",
  });
  const before = shown(home, -4 * YEAR, ` ${rules}`);
  assert.deepEqual(shown(home, -4 * YEAR), before);
});

for (const version of [1, 2])
  test(`a version ${version} hero carries on with all that it had`, () => {
    const old = JSON.parse(readFileSync(saved(`hero-${version}.json`)));
    const then = new Date(old.clock * 100).toISOString().slice(0, 23).replace("T", " ");
    const homes = [freshFolder()];
    const options = (home) => ({ home, env: { ...frozen, FAKETIME: then.slice(0, 19) } });
    succeed(`hero import ${saved(`hero-${version}.json`)}`, options(homes[0]));
    if (version === 1) cpSync(saved("feint-1.db"), join((homes[1] = freshFolder()), "feint.db"));
    for (const home of homes) {
      const now = JSON.parse(succeed("hero export Ada", options(home)));
      for (const key of Object.keys(old).filter((key) => !/version|clock/.test(key)))
        assert.deepEqual(now[key], old[key], key);
    }
  });

test("a name in use is never overwritten, and a deleted hero can be restored for 30 days", () => {
  const home = homeWithHero();
  const file = fileOf(JSON.parse(succeed("hero export Ada", at(home, 0))));
  expectFailure(`hero new ＡＤＡ ${ORIGIN}`, 1, /already/, at(home, 0));
  expectFailure(`hero import ${file}`, 1, /already/, at(home, 0));
  assert.equal(feint("hero delete Ada", at(home, 1, "\n")).status, 1);
  succeed("hero delete ada", at(home, 1, "y\n"));
  assert.deepEqual(report("hero list", at(home, 1)).heroes, []);
  assert.equal(report("hero restore", at(home, 1)).heroes[0].name, "Ada");
  assert.equal(report("hero restore ada", at(home, 9)).restored, "Ada");
  assert.deepEqual(shown(home, 9), simulated(9));

  play(home, 9, "/delete confirmed Ada");
  succeed(`hero new Ada ${ORIGIN}`, at(home, 9));
  assert.match(play(home, 9, "/deleted", "1"), /Ada 2 is back/);
  succeed("hero delete Ada --yes", at(home, 9));
  expectFailure("hero restore Ada", 1, /deleted lately/, at(home, 31 * DAY));
});

const WALKOVER = `--rules ${folderOf({
  "intent.json": {
    cs_target: 10,
    farm_cs: { mid: 0, melee: 0, far: 0, behind_minions: 0 },
    farm_side_cs: 10,
    farm_side_cs_under_fire: 10,
  },
})}`;
const WIN = "dodge and farm on the side\n";

test("a won duel pays the hero, and keeps its news for it", () => {
  const home = homeWithHero();
  const output = succeed(`duel --vs easy --seed 1 --hero Ada ${WALKOVER}`, at(home, 5, WIN));
  const [, gold] = output.match(/Ada gains \d+ experience and (\d+) gold/);
  assert.equal(shown(home, 5).gold, simulated(5).gold + Number(gold));
  assert.match(succeed("hero show Ada", at(home, 5)), /While you were away \(5 hours\)/);
});

test("a hero with no more to learn is told only of its gold", () => {
  const duel = `duel --vs easy --seed 1 --hero Ada ${WALKOVER}`;
  assert.match(succeed(duel, at(homeWithHero(), 30 * DAY, WIN)), /Ada gains \d+ gold/);
});

test("a prize goes to no other hero of the same name", () => {
  const home = homeWithHero();
  succeed(`duel --vs easy --seed 1 --hero Ada ${WALKOVER}`, at(home, 0, "defend\n"));
  succeed("hero delete Ada --yes", at(home, 0));
  succeed(`hero new Ada ${ORIGIN}`, at(home, 0));
  const [, resume] = play(home, 0).match(/(\d+)\. Continue/);
  const output = succeed(WALKOVER, at(home, 0, `${resume}\n${WIN}`));
  assert.match(output, /Victory|You win/i);
  assert.doesNotMatch(output, /Ada gains/);
  assert.equal(shown(home, 0).gold, 0);
});

test("a region's boss gives its trophy once", () => {
  const home = homeWithHero(`${ORIGIN} --region cron_steppe`);
  const output = succeed(WALKOVER, at(home, 0, `/challenge Ada\n${WIN}`.repeat(12)));
  assert.match(output, /Khan of Midnight/);
  assert.equal(output.match(/takes the trophy: Halo of Leaving on Time/g).length, 1);
  assert.deepEqual(shown(home, 0).relics, ["leaving_on_time"]);
});

test("orders, relics and forks are decided when the player says", () => {
  const home = homeWithHero();
  const orders = { region: "cron_steppe", boldness: "bold", spending: "curios" };
  const options = "--region cron_steppe --orders bold --spend curios";
  assert.deepEqual(report(`hero orders Ada ${options}`, at(home, 0)).orders, orders);
  assert.deepEqual(shown(home, DAY + 1), simulated(DAY + 1, `${ORIGIN} ${options}`));
  expectFailure("hero orders Ada --region mars", 2, /high_road/, at(home, DAY + 1));

  const hero = () => JSON.parse(succeed("hero export Ada", at(home, DAY + 1)));
  const { relics, tale } = hero();
  const decisions = ["boldness careful", `relic ${relics[3]}`, `${tale.fork} 2`, `${tale.fork} 1`];
  const output = play(home, DAY + 1, "/watch Ada", ...decisions.map((it) => `/decide ${it}`));
  assert.match(output, /Something will come of it[^]*already been made/);
  const after = hero();
  assert.deepEqual(
    [after.orders.boldness, after.worn, after.tale.answer],
    ["careful", relics.slice(1, 4), 1],
  );
});

test("a hero of level 100 retires, leaving an heir an heirloom and the journal", () => {
  const home = homeWithHero();
  assert.match(play(home, 0, "/heir Ada"), /may retire at level 100/);
  const old = JSON.parse(succeed("hero export Ada", at(home, 30 * DAY)));
  const steps = [`/pick ${old.relics[5]}`, "/pick null_elf", "/pick range_ranger", "/keep", "Bo"];
  assert.match(
    play(home, 30 * DAY, "/heir Ada", ...steps, "/page story"),
    /Heir of Ada.*The Great Rewrite/,
  );
  const heir = JSON.parse(succeed("hero export Bo", at(home, 30 * DAY)));
  assert.deepEqual([heir.level, heir.heirloom, heir.journal], [1, old.relics[5], old.journal]);
  assert.equal(heir.journal.endings.length, 1);
  assert.equal(report("hero list", at(home, 30 * DAY)).heroes.length, 1);
  assert.equal(report("hero restore", at(home, 30 * DAY)).heroes[0].level, 100);
});

test("every page is in words, in both languages, young or old", () => {
  const pages = "story orders relics journal finds monsters stats gear bag".split(" ");
  const tour = [
    "/watch Ada",
    "/seen",
    ...pages.map((page) => `/page ${page}`),
    "/hero Ada",
    "/heir Ada",
  ];
  for (const [lang, hours] of [
    ["en", 0],
    ["ko", 1],
    ["en", 40 * DAY],
    ["ko", 40 * DAY],
  ]) {
    const output = succeed(`--lang ${lang}`, at(homeWithHero(), hours, `${tour.join("\n")}\n`));
    assert.ok(output.match(/^== Ada - /gm).length > pages.length);
    assert.doesNotMatch(output, /[{}]|\(\)|\(null\)|\b[a-z]{3,}\.[a-z_]{3,}/);
  }
});

test("an adventure can be left running with no input, whatever news is waiting", async (t) => {
  const home = freshFolder();
  succeed(`hero new Ada ${ORIGIN}`, { home, env: fakeClock("-1h") });
  const child = start("adventure Ada --follow", { home, env: fakeClock("+0 x20") });
  t.after(() => child.kill());
  child.stdin.end();
  await until(() =>
    /While you were away[^]*^(You (hit|miss|sell|evade)|.* (appears!|hits you))/m.test(
      child.output,
    ),
  );
  assert.equal(child.exitCode, null);
});

test("the page says why a file is no hero, renames an import, and tells of time cut", async (t) => {
  const hero = JSON.parse(succeed("hero export Ada", at(homeWithHero(), 0)));
  const visitor = await arrive((await serve(t)).port, { lang: "ko" });
  const bring = async (text) => (await visitor.send(`/import ${text}`)).notice[1];
  for (const text of [
    "장보기: 우유",
    "\u0001\uFFFD",
    JSON.stringify({ list: Array(5000).fill(123) }),
  ])
    assert.match(await bring(text), /영웅 파일이 아닙니다/);
  assert.match(await bring("x".repeat(300_000)), /너무 큽니다/);
  assert.match(await bring(readFileSync(saved("replay-1.json"), "utf8")), /리플레이/);
  assert.match(await bring(JSON.stringify({ ...hero, level: 101 })), /level.*101/);
  const rules = { files: { "adventure/rules.json": { bag_size: 1 } } };
  assert.match(await bring(JSON.stringify({ ...hero, rules })), /규칙 폴더/);

  const clock = Math.floor(Date.now() / 100);
  assert.doesNotMatch(
    await bring(`\uFEFF${JSON.stringify({ ...hero, clock })}\r\n`),
    /건너뛰|파일/,
  );
  assert.match(await bring(JSON.stringify({ ...hero, clock: clock - 60 * 864_000 })), /이미/);
  assert.equal(visitor.screen().draft, "Ada");
  assert.equal((await visitor.send("\u3164")).draft, "\u3164");
  assert.match((await visitor.send("아다")).notice[1], /아다가 도착.*30일.*건너뛰었/);
});

// UPDATE_GOLDEN=1 rewrites them.
test("the manual's tables are those of data/", () => {
  const table = (head, rows) =>
    [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |\n`).join("");
  const pairs = (object) =>
    Object.entries(object)
      .map((pair) => pair.join(" "))
      .join(", ") || "-";
  const rows = (file, head, cells) =>
    table(
      ["id", ...head],
      data(`adventure/${file}`).map((it) => [`\`${it.id}\``, ...cells(it)]),
    );
  const origins = (file) =>
    rows(file, ["passives (%)", "stats"], (it) => [pairs(it.passives), pairs(it.stats)]);
  const tables = {
    races: origins("races"),
    classes: origins("classes"),
    bosses: rows("regions", ["boss", "champion", "plays as"], ({ boss }) => [
      `${boss.race} ${boss.class}`,
      boss.champion,
      `\`${boss.bot}\``,
    ]),
    worlds: rows("worlds", ["perks (%)"], (it) => [pairs(it.perks)]),
    regions: rows("regions", ["most monsters", "passives that count double", "pay (%)"], (it) => [
      it.build ?? "any",
      it.favours.join(", ") || "-",
      it.pay,
    ]),
    boldness: table(
      ["boldness", "monsters' damage (%)", "pay (%)", "relic finds (%)"],
      Object.entries(data("adventure/rules").boldness).map(([id, it]) => [
        `\`${id}\``,
        it.danger,
        it.pay,
        it.luck,
      ]),
    ),
  };
  const path = join(ROOT, "docs/adventure.md");
  const written = readFileSync(path, "utf8");
  const found = [];
  const current = written.replace(/<!-- data: (\w+) -->\n\n(\|.*\n)*/g, (_, name) => {
    found.push(name);
    return `<!-- data: ${name} -->\n\n${tables[name]}`;
  });
  assert.deepEqual(found.sort(), Object.keys(tables).sort());
  if (process.env.UPDATE_GOLDEN) writeFileSync(path, current);
  else assert.equal(written, current);
});
