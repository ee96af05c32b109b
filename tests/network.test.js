// The server as it is really reached: through nginx with TLS, and over a line that fails.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { freshFolder, ROOT, serve, until } from "./support/program.js";
import { arrive, friends, http } from "./support/visitor.js";

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

// The packaged configuration, with only its addresses and paths changed.
function startNginx(t, port, upstream) {
  const folder = freshFolder();
  const certify = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=feint
    -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", certify.split(/\s+/), { cwd: folder, stdio: "ignore" });
  const site = readFileSync(join(ROOT, "packaging/nginx.conf"), "utf8")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(":7700", `:${upstream}`)
    .replaceAll("/etc/ssl/feint", folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join("");
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid pid; events {} http { access_log log; ${scratch} ${site} }`,
  );
  const nginx = spawn("/usr/sbin/nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  t.after(() => nginx.kill());
  return { nginx, folder, ca: readFileSync(join(folder, "fullchain.pem")) };
}

test("two friends play through nginx with TLS, which logs no link", async (t) => {
  const [port, upstream] = [await freePort(), await freePort()];
  const url = `https://127.0.0.1:${port}`;
  await serve(t, { port: upstream, args: ["--url", url] });
  const { nginx, folder, ca } = startNginx(t, port, upstream);
  const complaints = text(nginx.stderr);
  const site = { port, ca, headers: { origin: url } };
  await until(() =>
    http(site, "/").then(
      (page) => page.resume(),
      () => false,
    ),
  );

  const { host, guest, match } = await friends(site, "intent live");
  assert.match(host.stream.headers["set-cookie"][0], /; Secure/);
  assert.ok(host.screens.some(({ link }) => link?.url === `${url}/m/${match}`));
  assert.match(await text(await http(site, `/m/${match}`)), /Mina vs 준/);
  await host.send("poke");
  await guest.send("파밍");
  await host.sees(/Turn 1\. You: Poke/);
  assert.match((await host.send(`/import ${"x".repeat(200000)}`)).notice[1], /hero/);
  nginx.kill();
  assert.equal(await complaints, "");
  assert.doesNotMatch(readFileSync(join(folder, "log"), "utf8"), new RegExp(match));
});

// Bytes go through in slivers, late. `swallow` loses those of one direction with no reset.
async function badLine(t, upstream) {
  const line = { swallow: "", sockets: new Set() };
  function relay(from, to, direction) {
    let queue = Promise.resolve();
    const later = (step) =>
      (queue = queue.then(() => new Promise((go) => setTimeout(go, 1))).then(step));
    line.sockets.add(from);
    from.on("data", (bytes) => {
      for (let at = 0; line.swallow !== direction && at < bytes.length; at += 199)
        later(() => to.write(bytes.subarray(at, at + 199)));
    });
    from.on("error", () => to.destroy()).on("close", () => later(() => to.end()));
  }
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port: upstream, noDelay: true });
    relay(near, far, "up");
    relay(far, near, "down");
  });
  line.cut = () => {
    for (const socket of line.sockets) socket.destroy();
    line.swallow = "";
  };
  t.after(() => (line.cut(), proxy.close()));
  return Object.assign(line, { port: await listen(proxy) });
}

test("a choice over a line that delays, swallows and is cut is played exactly once", async (t) => {
  const { port } = await serve(t);
  const line = await badLine(t, port);
  const { host, guest, match } = await friends(port);
  const reconnect = () => arrive(line.port, { cookie: host.cookie, match, tab: "phone" });
  let phone = await reconnect();

  // The choice arrives, but neither its answer nor the next turn comes back.
  const { stamp } = phone.screen();
  line.swallow = "down";
  const unanswered = phone.post("poke").catch(() => "lost");
  await host.sees(/You chose/);
  await guest.send("파밍");
  line.cut();
  assert.equal(await unanswered, "lost");
  phone = await reconnect();
  assert.equal(await phone.post("poke", stamp), 409);
  await phone.sees(/Turn 2\/.*"prompt"/);

  // The choice never arrives, so sending it again plays it.
  const next = phone.screen().stamp;
  line.swallow = "up";
  const unheard = phone.post("dodge").catch(() => "lost");
  await guest.send("파밍");
  line.cut();
  await unheard;
  phone = await reconnect();
  assert.equal(await phone.post("dodge", next), 204);
  await phone.sees(/Turn 3\//);
  const story = phone.screens.flatMap(({ log }) => log?.lines ?? []).join("\n");
  assert.deepEqual(story.match(/Turn \d\. You: \w+/g), ["Turn 1. You: Poke", "Turn 2. You: Dodge"]);
});
