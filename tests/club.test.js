import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { fakeClock, feint, freshFolder, report, serve, succeed, until } from "./support/program.js";
import { arrive, friends, http, named } from "./support/visitor.js";

const shown = (visitor) => JSON.stringify(visitor.screen());
const waiting = ({ choices }) =>
  choices.filter(({ command }) => command?.startsWith("/open")).map(({ label }) => label);
const keyOf = ({ link }) => new URL(link.url).pathname;

async function restart(t, server, options) {
  server.kill();
  await server.ended;
  return serve(t, { home: server.home, ...options });
}

async function resign(loser, winner) {
  await loser.send("/resign yes");
  await winner.sees(/"\/review"/);
}

async function playAgain(first, second) {
  await first.send("/rematch");
  await second.send("/rematch");
  await first.sees(/"prompt"/);
}

test("a name is asked for when first needed, is nobody else's, and stays text", async (t) => {
  const { port } = await serve(t);
  await named(port, "Mina");
  const host = await arrive(port);
  assert.equal((await host.send("/invite tactics live 3")).scene, "name");
  assert.match((await host.send("ＭＩＮＡ")).notice[1], /already called/);
  assert.match((await host.send("\u3164")).notice[1], /cannot be a name/);
  const { link } = await host.send('<b>"Jo"&{n}');
  assert.match(link.warning, /only on this computer/);
  const page = await text(await http(port, `${keyOf({ link })}.`));
  assert.match(page, /og:title" content="&lt;b&gt;&quot;Jo&quot;&amp;\{n\} challenges you/);
  assert.match(page, /og:description" content="Tactics, live, Best of 3"/);
  const guest = await arrive(port, { address: `${keyOf({ link })}.` });
  assert.equal(guest.screen().blocks[0].title, '<b>"Jo"&{n} challenges you to a duel');
});

test("both pick a champion in secret", async (t) => {
  const { port } = await serve(t);
  const host = await named(port, "Mina");
  await host.send("/pick /invite");
  await host.send("/as archer");
  const guest = await arrive(port, { match: host.match() });
  await guest.send("/pick /accept");
  assert.doesNotMatch(JSON.stringify(guest.screens[0]), /archer/i);
  await guest.send("/as brute");
  await guest.send("1");
  await host.sees(/champion\.archer.*champion\.brute/);
  assert.match(JSON.stringify(await guest.send("/history friend")), /Mina.*Brute vs Archer/);
  assert.match(JSON.stringify(await guest.send("/history win")), /No matches/);
});

test("the menu says whose turn it is and updates by itself, and other screens call", async (t) => {
  const { port } = await serve(t);
  const { host, guest, match } = await friends(port);
  assert.deepEqual(waiting(await host.send("/menu")), ["Your turn against 준"]);
  await host.send(`/open ${match}`);
  await host.send("farm");
  const menu = await host.send("/menu");
  assert.deepEqual([waiting(menu), menu.waiting], [["Waiting for 준"], 0]);
  await guest.send("파밍");
  await host.sees(/Your turn against 준/);
  const rules = await host.send("/rules");
  assert.deepEqual([rules.waiting, rules.call.command], [1, `/open ${match}`]);
});

test("a live clock waits for both, shows everywhere, and tells of no pending choice", async (t) => {
  const { port } = await serve(t);
  const host = await named(port, "Mina", { away: true });
  await host.send("/invite intent live");
  const match = host.match();
  const guest = await named(port, "Joon", { match });
  const running = ({ clocks }) => clocks.map((clock) => clock.running);
  assert.deepEqual(running(await guest.send("/accept")), [false, false]);
  const back = await arrive(port, { cookie: host.cookie, match });
  await guest.sees(/"running":true/);
  const theirs = guest.screen().clocks[1];
  assert.deepEqual(running(await back.send("farm")), [false, true]);
  const rules = await guest.send("/rules");
  assert.deepEqual([rules.clocks[0].running, rules.clocks[1]], [true, theirs]);
});

test("walking away does not stop a clock, and a loss on time says so", async (t) => {
  const { port } = await serve(t, { env: fakeClock("+0 x40") });
  const { host, guest, match } = await friends(port, "intent live");
  await host.send("farm");
  await guest.send("/menu");
  await host.sees(/They ran out of time/);
  await (await arrive(port, { cookie: guest.cookie, match })).sees(/You ran out of time/);
});

test("a series keeps its score, and a rematch is for those two alone", async (t) => {
  const { port } = await serve(t);
  const { host, guest, match } = await friends(port, "intent leisure 3");
  await resign(guest, host);
  assert.match(shown(host), /They resigned.*Best of 3: Mina 1-0 준/);
  await host.send("/review");
  await guest.send("/rematch");
  await host.sees(/"call":.*준 wants to play again/);
  const stranger = await named(port, "Third", { match: guest.match() });
  assert.match(JSON.stringify(await stranger.send("/accept")), /somebody else's/);
  await host.send(`/open ${guest.match()}`);
  await host.send("/accept");
  await guest.sees(/"prompt"/);
  await resign(guest, host);
  assert.match(shown(host), /Mina takes the series.*All time: Mina 2-0 준/);
  await playAgain(host, guest);
  assert.match(host.screen().status, / 0-0$/);
  assert.match(JSON.stringify(await host.send(`/open ${match}`)), /Go to the next match/);
});

test("an offer that is withdrawn or declined is nobody's defeat, and goes away", async (t) => {
  const { port } = await serve(t);
  const { host, guest } = await friends(port);
  await guest.send("/set language en");
  await resign(guest, host);
  const { address } = await host.send("/rematch");
  await guest.sees(/Accept the rematch/);
  await host.send("/resign yes");
  await until(() => !/Accept the rematch|"call"/.test(shown(guest)));
  assert.match(JSON.stringify(await host.send(address)), /Mina withdrew/);
  await guest.send("/rematch");
  await host.send(`/open ${guest.match()}`);
  await host.send("/decline");
  await guest.sees(/Mina declined/);
  assert.deepEqual(waiting(await host.send("/history")), ["Victory: 준"]);
});

test("remarks are from a set, and few", async (t) => {
  const { port } = await serve(t);
  const { host, guest } = await friends(port);
  await host.send("/say anything I like");
  await host.send("/say hello");
  await guest.sees(/Mina: \\"잘 부탁해요!/);
  for (const remark of ["nice", "oops"]) await host.send(`/say ${remark}`);
  assert.match((await host.send("/say thanks")).notice[1], /enough/);
  assert.doesNotMatch(JSON.stringify(guest.screens), /anything/);
});

test("the club lists challenges and matches, and rates only its members", async (t) => {
  const { port } = await serve(t);
  const [ada, bo, cy] = await Promise.all(["Ada", "Bo", "Cy"].map((name) => named(port, name)));
  for (const member of [ada, bo]) await member.send("/member on");
  await cy.send("/invite intent leisure 1 link");
  for (const opponent of [cy, bo]) {
    await ada.send("/invite intent leisure 1 club");
    assert.deepEqual(waiting(await opponent.send("/club")), ["Play Ada"]);
    await opponent.send(`/open ${ada.match()}`);
    await opponent.send("/accept");
    await ada.sees(/"prompt"/);
    assert.match(waiting(await (await arrive(port)).send("/club"))[0], /^Ada vs/);
    await resign(opponent, ada);
  }
  assert.match(shown(ada), /Club rating: 1662 \(\+162\)/);
  const { rows } = (await cy.send("/club")).blocks.find(({ kind }) => kind === "table");
  assert.deepEqual(
    rows.map(({ cells }) => cells.join(" ")),
    ["1 Ada 1662? 1", "2 Bo 1338? 1"],
  );
});

test("a shared replay names both and gives the result", async (t) => {
  const { port } = await serve(t);
  const { host, guest, match } = await friends(port);
  const onlooker = await arrive(port, { match });
  await host.send("poke");
  assert.equal(onlooker.screens.length, 1);
  await guest.send("파밍");
  await onlooker.sees(/Mina: Poke.*준: Farm/);
  await host.sees(/Turn 2\//);
  await resign(host, guest);
  const later = await arrive(port, { match });
  assert.match(shown(later), /준 won: Mina resigned/);
  assert.doesNotMatch(shown(later), /"You\b/);
  assert.equal(later.match(), match);
});

test("a private link carries a player to another browser, until it is renewed", async (t) => {
  const { port, home } = await serve(t);
  const { guest } = await friends(port);
  assert.match(JSON.stringify(await guest.send("/menu")), /"\/link"/);
  const address = keyOf(await guest.send("/link"));
  assert.ok(!readFileSync(join(home, "feint.db-wal"), "latin1").includes(address.slice(3)));
  const other = await arrive(port, { address: `${address}.` });
  await Promise.all([other.post("1"), once(other.stream, "end")]);
  const carried = await arrive(port, { cookie: other.cookie });
  assert.deepEqual(waiting(carried.screen()), ["Your turn against Mina"]);

  await Promise.all([carried.send("/link anew"), once(guest.stream, "end")]);
  assert.deepEqual(waiting((await arrive(port, { cookie: guest.cookie })).screen()), []);
  await named(port, "Shut out", { cookie: guest.cookie });
  succeed(["players", "remove", "Shut out", "--yes"], { home });
  assert.deepEqual(waiting((await arrive(port, { cookie: guest.cookie })).screen()), []);
  await (await arrive(port, { address })).sees(/has been replaced/);
  await (await arrive(port, { address: keyOf(carried.screen()) })).sees(/Carry on here as: 준/);
});

test("a player who has only puzzles is not left behind by another's link", async (t) => {
  const { port } = await serve(t);
  const [solver, other] = [await arrive(port), await arrive(port)];
  for (const command of ["/puzzle endless", "/solution"]) await solver.send(command);
  assert.match(JSON.stringify(await solver.send("/menu")), /"\/link"/);
  await solver.send(keyOf(await other.send("/link")).replace("/k/", "/k "));
  assert.match(shown(solver), /played 1 puzzle\./);
  assert.doesNotMatch(shown(solver), /\/become/);
});

test("a seat taken in a chat app's browser can be brought to a real one", async (t) => {
  const { port } = await serve(t);
  const { host, guest, match } = await friends(port);
  const real = await named(port, "Joon");
  await real.send("/duel");
  const key = keyOf(await guest.send("/link")).slice("/k/".length);
  const { choices } = await real.send(`/k ${key}`);
  assert.ok(!choices.some(({ command }) => command?.startsWith("/become")));
  await real.send(`/gather ${key}`);
  await real.send(`/open ${match}`);
  await real.send("farm");
  await host.sees(/Joon/);
  assert.match((await host.send("farm")).status, /Turn 2\//);
});

test("only invitations expire, and visitors who cannot come back", async (t) => {
  let server = await serve(t);
  succeed("duel", server);
  const { host, guest, match } = await friends(server.port);
  await host.send("/invite");
  const invitation = host.match();
  const address = keyOf(await guest.send("/link"));

  server = await restart(t, server, { env: fakeClock("+399d") });
  await (await arrive(server.port, { match: invitation })).sees(/has expired/);
  await (await arrive(server.port, { match })).sees(/Mina vs 준.*You are watching/);

  server = await restart(t, server, { env: fakeClock("+402d") });
  await (await arrive(server.port, { address })).sees(/1 match/);
  const names = report("players", server).players.flatMap(({ name }) => name ?? []);
  assert.deepEqual(names, ["준"]);
  assert.match(succeed([], server), /Continue/);
});

test("the host lists, renames and removes players, and backs up, while it runs", async (t) => {
  const server = await serve(t);
  const { host, guest, match } = await friends(server.port);
  await host.send("farm");
  assert.match(succeed("players", server), /[0-9a-f]{8} +Mina /);
  const copy = freshFolder();
  succeed(`backup ${join(copy, "feint.db")}`, server);
  assert.match(feint(`backup ${join(copy, "feint.db")}`, server).stderr, /exists/);
  assert.match(feint("players rename mina 준", server).stderr, /already called/);
  succeed("players rename mina Minnie", server);
  await host.sees(/"\/undo"/);
  assert.match(JSON.stringify(await guest.send("/rules")), /Minnie/);
  await guest.send("/back");

  assert.equal(feint("players remove Minnie", { home: server.home, input: "\n" }).status, 1);
  const id = report("players", server).players[0].player.slice(0, 8);
  succeed(`players remove ${id}`, { home: server.home, input: "y\n" });
  await guest.sees(/승리/);
  assert.deepEqual(waiting(await host.send("/history")), []);

  const restored = await serve(t, { home: copy });
  await (await arrive(restored.port, { cookie: host.cookie, match })).sees(/You chose/);
});
