import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fakeClock, freshFolder, serve, start, succeed, until } from "./support/program.js";
import { arrive, friends, http } from "./support/visitor.js";

const statusOf = async (...request) => (await http(...request)).resume().statusCode;
const story = (visitor) => visitor.screens.flatMap(({ log }) => log?.lines ?? []);
const table = ({ title, status, panels, choices, lane }) => ({
  title,
  status,
  panels,
  choices,
  lane,
});

test("SIGTERM stops it cleanly in the middle of a match", async (t) => {
  const server = await serve(t);
  const { host, guest } = await friends(server.port);
  guest.stream.destroy();
  await host.send("farm");
  server.kill("SIGTERM");
  assert.deepEqual([await server.ended, server.errors], [0, ""]);
});

test("it prints a QR code only for a network address", async (t) => {
  const open = start("serve --listen 0.0.0.0:0", { home: freshFolder() });
  t.after(() => open.kill());
  await until(() => open.output.includes("▀"));
  assert.match((await serve(t)).output, /^Feint is at http:\/\/127\.0\.0\.1:\d+\/\n$/);
});

test("other origins, other host names and oversized bodies are refused", async (t) => {
  const { port } = await serve(t);
  const { cookie, stream } = await arrive(port);
  const post = (headers, body = "{}") =>
    statusOf(port, "/api/input", { body, headers: { cookie, ...headers } });
  assert.match(stream.headers["set-cookie"][0], /^feint=[0-9a-f]{32};.*HttpOnly; SameSite=Strict/);
  assert.match(
    (await http(port, "/")).resume().headers["content-security-policy"],
    /default-src 'none'/,
  );
  assert.equal(await post({ origin: `http://127.0.0.1:${port}` }), 400);
  assert.equal(await post({ origin: "http://other.example" }), 403);
  assert.equal(await post({ "sec-fetch-site": "same-site" }), 403);
  assert.equal(await post({ cookie: "" }), 403);
  assert.equal(await post({ "content-length": "40000" }), 413);
  assert.equal(await statusOf(port, "/", { headers: { host: "other.example" } }), 403);
  assert.equal(await statusOf(port, "/", { headers: { host: "127.other.example" } }), 403);
  assert.equal(await statusOf(port, "/../data/intent.json"), 404);
});

test("behind a proxy it answers to its public name", async (t) => {
  const spare = await serve(t);
  spare.kill();
  await spare.ended;
  const { port } = await serve(t, { port: spare.port, args: ["--url", "https://feint.example"] });
  const stream = await http(port, "/api/stream?tab=1", {
    headers: { host: "feint.example", origin: "https://feint.example" },
  });
  assert.match(stream.destroy().headers["set-cookie"][0], /; Secure/);
});

test("a flood from one player is slowed, and nobody else is", async (t) => {
  const { port } = await serve(t);
  const [noisy, quiet] = [await arrive(port), await arrive(port)];
  await until(async () =>
    (await Promise.all(Array.from({ length: 50 }, () => noisy.post("1", "stale")))).includes(429),
  );
  assert.equal((await quiet.send("/rules")).title, "Rules: Intent");
});

test("heroes, matches and tabs have limits for each player", async (t) => {
  const { port, home } = await serve(t);
  succeed("hero new Ada --race byte_human --class null_checker", { home });
  const hero = JSON.parse(succeed("hero export Ada", { home }));
  const visitor = await arrive(port);
  for (let i = 0; i <= 20; i++)
    await visitor.send(`/import ${JSON.stringify({ ...hero, name: `Ada ${i}` })}`);
  await visitor.sees(/You have 20 heroes/);
  for (let i = 0; i <= 20; i++) await visitor.send("/duel");
  await visitor.sees(/You have 20 unfinished/);
  for (let i = 0; i < 8; i++) await arrive(port, visitor);
  await visitor.sees(/"replaced"/);
});

test("a visitor reaches neither the host's saves nor another's seat", async (t) => {
  const { port, home } = await serve(t);
  succeed("hero new Ada --race byte_human --class null_checker", { home });
  const { host, match } = await friends(port);
  const stranger = await arrive(port, { match });
  await stranger.sees(/not open to you/);
  assert.match((await stranger.send("/export Ada")).notice[1], /no hero/);
  await stranger.send("/menu");
  assert.match(
    (await stranger.send(`/open ${(await host.send("/duel")).match}`)).notice[1],
    /not open/,
  );
  assert.ok(!readFileSync(join(home, "feint.db-wal"), "latin1").includes(host.cookie.slice(6)));
});

test("a pending choice shows nowhere, and can be taken back", async (t) => {
  const { port } = await serve(t);
  const { host, guest, match } = await friends(port);
  const before = guest.screen();
  await host.send("all in");
  assert.deepEqual(
    table((await arrive(port, { cookie: guest.cookie, match, lang: "ko" })).screen()),
    table(before),
  );
  assert.equal(guest.screen(), before);
  await host.send("/undo");
  await host.send("dodge");
  await guest.send("파밍");
  await host.sees(/Turn 1\. You: Dodge/);
  await guest.sees(/1턴\. 나: 파밍/);
});

test("a repeated, stale or too late request plays nothing", async (t) => {
  const { port } = await serve(t);
  const { host, guest } = await friends(port);
  const { stamp } = host.screen();
  const waiting = await host.send("farm");
  await guest.send("파밍");
  assert.deepEqual(
    [await host.post("farm", stamp), await host.post("/undo", waiting.stamp)],
    [409, 409],
  );
  await guest.send("회피");
  await host.sees(/Turn 2\/.*"prompt"/);
  await host.send("poke");
  await host.sees(/Turn 2\. You: Poke/);
});

test("what was acknowledged survives kill -9, and the view is the live one", async (t) => {
  const server = await serve(t);
  const { host, guest, match } = await friends(server.port, "tactics live");
  await host.send("q");
  await guest.send("막타");
  await host.sees(/Turn 2\//);
  await host.send("q2");
  server.kill("SIGKILL");
  await server.ended;
  const { port } = await serve(t, { home: server.home });
  const back = await arrive(port, { cookie: host.cookie, match });
  assert.deepEqual([table(back.screen()), story(back)], [table(host.screen()), story(host)]);
  await (await arrive(port, { cookie: guest.cookie, match })).send("wait");
  await back.sees(/Turn 2\. You: Q2/);
});

test("a turn that cannot be saved is not acknowledged, and can be played again", async (t) => {
  const { port, pid } = await serve(t);
  const visitor = await arrive(port);
  const { match } = await visitor.send("/duel intent easy");
  execFileSync("prlimit", ["--pid", `${pid}`, "--fsize=1:unlimited"]);
  assert.equal(await visitor.post("farm"), 503);
  execFileSync("prlimit", ["--pid", `${pid}`, "--fsize=unlimited"]);
  const back = await arrive(port, { cookie: visitor.cookie, match });
  assert.match(back.screen().status, /Turn 1\//);
  assert.match((await back.send("farm")).status, /Turn 2\//);
});

test("resigning opens the replay to anyone with the link, and a rematch seats both again", async (t) => {
  const { port } = await serve(t);
  const { host, guest, match } = await friends(port);
  await guest.send("/resign yes");
  await host.sees(/Victory/);
  await (await arrive(port, { match })).sees(/Next turn/);
  const next = (await host.send("/rematch")).match;
  assert.notEqual(next, match);
  assert.equal((await guest.send("/rematch")).match, next);
  await host.sees(/"prompt"/);
});

test("each player has their own clock, and the one who lets it run out loses", async (t) => {
  const { port } = await serve(t, { env: fakeClock("+0 x20") });
  const { host, guest } = await friends(port, "intent live");
  assert.equal((await host.send("farm")).clockMs, 0);
  assert.ok(guest.screen().clockMs > 80000);
  await host.sees(/Victory/);
});

test("an abandoned match expires, but the host's own does not", async (t) => {
  const server = await serve(t);
  succeed("duel", { home: server.home });
  const { host, match } = await friends(server.port);
  server.kill();
  await server.ended;
  const { port } = await serve(t, { home: server.home, env: fakeClock("+15d") });
  await (await arrive(port, { cookie: host.cookie, match })).sees(/has expired/);
  assert.match(succeed([], { home: server.home }), /Continue/);
});

test("walking away does not stop a clock", async (t) => {
  const { port } = await serve(t, { env: fakeClock("+0 x40") });
  const { host, guest } = await friends(port, "intent live");
  await host.send("farm");
  await host.send("/menu");
  await guest.send("/menu");
  await until(async () => {
    await host.send("/menu");
    return /Victory/.test(JSON.stringify(await host.send("/history")));
  });
});

test("a player's other tab shows their choice, and cannot replace it unseen", async (t) => {
  const { port } = await serve(t);
  const { host, match } = await friends(port);
  const tab = await arrive(port, { cookie: host.cookie, match });
  const { stamp } = tab.screen();
  await host.send("farm");
  await tab.sees(/\/undo/);
  assert.equal(await tab.post("all in", stamp), 409);
});

test("a pending choice does not move a match up the other player's list", async (t) => {
  const { port } = await serve(t);
  const { host, guest } = await friends(port);
  const { match } = await guest.send("/duel");
  await host.send("farm");
  assert.equal((await guest.send("/menu")).choices[0].command, `/open ${match}`);
});

test("a cancelled rematch is no defeat, and another can be offered", async (t) => {
  const { port } = await serve(t);
  const { host, guest } = await friends(port);
  await guest.send("/resign yes");
  await host.sees(/Victory/);
  const cancelled = (await host.send("/rematch")).match;
  await host.send("/resign yes");
  assert.doesNotMatch(JSON.stringify(await host.send("/history")), /Defeat/);
  const offer = await guest.send("/rematch");
  assert.ok(offer.sharesLink && offer.match !== cancelled);
});

test("the limits on matches spare records and a friend's history", async (t) => {
  const { port } = await serve(t, { env: fakeClock("+0 x20") });
  const { host, guest } = await friends(port);
  await host.send("/resign yes");
  await host.send("/ladder");
  await host.send("1");
  for (let i = 0; i < 203; i++) {
    await host.send("/resign yes");
    await host.send("/duel");
  }
  assert.equal((await host.send("/history 201")).choices.length, 1);
  assert.match((await host.send("/ladder")).choices[0].label, /0-1/);
  assert.equal((await guest.send("/history")).choices.length, 1);

  for (let i = 0; i < 20; i++) await guest.send("/duel");
  await guest.send(`/open ${(await host.send("/invite intent leisure")).match}`);
  assert.match((await guest.send("/accept")).notice[1], /20/);
});
