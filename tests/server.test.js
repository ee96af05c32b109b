import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buffer, text } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { fakeClock, feint, freshFolder, serve, start, succeed, until } from "./support/program.js";
import { arrive, friends, http } from "./support/visitor.js";

const statusOf = async (...request) => (await http(...request)).resume().statusCode;
const story = (visitor) => visitor.screens.flatMap(({ log }) => log?.lines ?? []);
const table = ({ title, status, blocks, choices }) => ({ title, status, blocks, choices });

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
  assert.equal(await post({ "content-length": "600000" }), 413);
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
  const { host } = await friends(port);
  const { link } = await host.send("/invite");
  assert.equal(link.url, `https://feint.example/m/${host.match()}`);
  assert.ok(link.qr.length > 20 && !link.warning);
});

test("files are compressed, sent again only when changed, and outside the rate limit", async (t) => {
  const { port } = await serve(t);
  const { cookie } = await arrive(port);
  const plain = await http(port, "/app.js");
  const packed = await http(port, "/app.js", { headers: { "accept-encoding": "br, gzip" } });
  assert.equal(`${gunzipSync(await buffer(packed))}`, await text(plain));
  const headers = { cookie, "if-none-match": plain.headers.etag };
  const again = Array.from({ length: 300 }, () => statusOf(port, "/app.js", { headers }));
  assert.deepEqual(new Set(await Promise.all(again)), new Set([304]));
  assert.equal(await statusOf(port, "/dom.js", { headers }), 200);
  assert.match(await text(await http(port, "/rules/tactics")), /^<!doctype/);
});

test("a quiet stream has a heartbeat", async (t) => {
  const { port } = await serve(t, { env: fakeClock("+0 x20") });
  let heard = "";
  (await arrive(port)).stream.on("data", (chunk) => (heard += chunk));
  await until(() => heard.includes("data: {}\n"));
});

test("a second server on the same store is refused", async (t) => {
  const { home } = await serve(t);
  const { status, stderr } = feint("serve --listen 127.0.0.1:0", { home });
  assert.equal(status, 1);
  assert.match(stderr, /another Feint server/);
});

test("while another process is writing, reads go on and a turn is played once, afterwards", async (t) => {
  const { port, home } = await serve(t);
  const [player, reader] = [await arrive(port), await arrive(port)];
  await player.send("/duel intent easy monk");
  const writer = spawn("sqlite3", ["-cmd", ".timeout 9000", join(home, "feint.db")]);
  t.after(() => writer.kill());
  writer.stdin.write("BEGIN IMMEDIATE; SELECT 1;\n");
  await once(writer.stdout, "data");
  const played = player.post("farm");
  assert.match((await reader.send("/rules")).title, /Rules/);
  await (await arrive(port, { address: "/history" })).sees(/No matches/);
  assert.match(player.screen().status, /Turn 1\//);
  writer.stdin.end();
  assert.equal(await played, 204);
  await player.sees(/Turn 2\//);
  assert.notEqual(player.screen().notice?.[0], "bad");
});

test("a bot and a hint think elsewhere, and what is asked meanwhile waits its turn", async (t) => {
  const { port } = await serve(t);
  const player = await arrive(port);
  await player.send("/duel tactics hard monk");
  const { stamp } = player.screen();
  const statuses = await Promise.all([player.post("wait", stamp), player.post("wait", stamp)]);
  assert.deepEqual(statuses.sort(), [204, 409]);
  await player.sees(/Turn 2\//);
  assert.ok((await player.send("/hint")).notice);
  assert.doesNotMatch(JSON.stringify(player.screens), /\/undo/);
});

test("an upload that is no hero's file reaches the game, which says so", async (t) => {
  const { port } = await serve(t);
  const visitor = await arrive(port);
  for (const file of ["\0\x01\ufffd", "dear diary", JSON.stringify({ a: "x".repeat(40000) })])
    assert.match((await visitor.send(`/import ${file}`)).notice[1], /hero/);
});

test("a flood from one player is slowed, and nobody else is", async (t) => {
  const { port } = await serve(t);
  const [noisy, quiet] = [await arrive(port), await arrive(port)];
  await until(async () =>
    (await Promise.all(Array.from({ length: 50 }, () => noisy.post("1", "stale")))).includes(429),
  );
  assert.match((await quiet.send("/rules")).title, /^Rules/);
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
  for (let i = 0; i < 8; i++) await arrive(port, { cookie: visitor.cookie });
  await visitor.sees(/"replaced"/);
});

test("a visitor reaches neither the host's saves nor another's seat", async (t) => {
  const { port, home } = await serve(t);
  succeed("hero new Ada --race byte_human --class null_checker", { home });
  const { host, match } = await friends(port);
  const stranger = await arrive(port, { match });
  await stranger.sees(/You are watching/);
  for (const command of ["/accept", "/resign yes", "farm"]) await stranger.send(command);
  assert.match((await host.send("farm")).status, /Turn 1\//);
  assert.match((await stranger.send("/export Ada")).notice[1], /no hero/);
  await stranger.send("/menu");
  assert.match((await stranger.send((await host.send("/duel")).address)).notice[1], /not open/);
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
  await host.send("dodge left");
  server.kill("SIGKILL");
  await server.ended;
  const { port } = await serve(t, { home: server.home });
  const back = await arrive(port, { cookie: host.cookie, match });
  const friend = await arrive(port, { cookie: guest.cookie, match });
  await back.sees(/"running":true/);
  assert.deepEqual([table(back.screen()), story(back)], [table(host.screen()), story(host)]);
  await friend.send("wait");
  await back.sees(/Turn 2\. You: (Dodge|Sidestep)/);
});

test("a turn that cannot be saved is not acknowledged, and can be played again", async (t) => {
  const { port, pid } = await serve(t);
  const visitor = await arrive(port);
  await visitor.send("/duel intent easy monk");
  const match = visitor.match();
  execFileSync("prlimit", ["--pid", `${pid}`, "--fsize=1:unlimited"]);
  assert.equal(await visitor.post("farm"), 503);
  execFileSync("prlimit", ["--pid", `${pid}`, "--fsize=unlimited"]);
  const back = await arrive(port, { cookie: visitor.cookie, match });
  assert.match(back.screen().status, /Turn 1\//);
  assert.match((await back.send("farm")).status, /Turn 2\//);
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
  await guest.send("/duel");
  const before = [await guest.send("/menu"), await guest.send("/history")].map(table);
  await host.send("farm");
  const commands = ({ choices }) => choices.map(({ command }) => command);
  assert.deepEqual(table(await guest.send("/menu")), before[0]);
  assert.deepEqual(commands(await guest.send("/history")), commands(before[1]));
});
