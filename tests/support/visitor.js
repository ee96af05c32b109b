// A player of the browser game, without the browser.

import { request } from "node:http";
import { request as secureRequest } from "node:https";
import { createInterface } from "node:readline";
import { until } from "./program.js";

// `where` is a port, or for TLS, {port, ca, headers}.
export function http(where, path, { body, headers } = {}) {
  const site = where.ca ? where : { port: where };
  return new Promise((resolve, reject) => {
    const method = body === undefined ? "GET" : "POST";
    const options = { ...site, path, method, headers: { ...site.headers, ...headers } };
    (site.ca ? secureRequest : request)({ ...options, host: "127.0.0.1", agent: false }, resolve)
      .on("error", reject)
      .end(body);
  });
}

let tabs = 0;

export async function arrive(
  port,
  { cookie = "", match, address, away, lang = "en", tab = `${++tabs}` } = {},
) {
  const query = new URLSearchParams({ tab, lang, address: address ?? `/m/${match}` });
  if (!address && !match) query.delete("address");
  if (away) query.set("away", "1");
  const stream = await http(port, `/api/stream?${query}`, { headers: { cookie } });
  const screens = [];
  createInterface({ input: stream.setEncoding("utf8") })
    .on("line", (line) => line.startsWith('data: {"') && screens.push(JSON.parse(line.slice(6))))
    .on("error", () => stream.destroy());
  const visitor = {
    screens,
    stream,
    cookie: stream.headers["set-cookie"][0].split(";")[0],
    screen: () => screens.at(-1),
    match: () => screens.at(-1).address.split(" ")[1],
    sees: (pattern) =>
      until(
        () => JSON.stringify(screens.at(-1) ?? "").match(pattern),
        () => `${pattern} in ${JSON.stringify(screens.at(-1))}`,
      ),
    async post(text, stamp = visitor.screen().stamp) {
      const reply = await http(port, "/api/input", {
        body: JSON.stringify({ tab, text, stamp }),
        headers: { cookie: visitor.cookie },
      });
      return reply.resume().statusCode;
    },
    async send(text) {
      const { stamp } = visitor.screen();
      const status = await visitor.post(text);
      if (status !== 204) throw new Error(`${text} gave ${status}`);
      await until(() => visitor.screen().stamp !== stamp);
      return visitor.screen();
    },
  };
  await visitor.sees(/stamp/);
  return visitor;
}

export async function named(port, name, options) {
  const visitor = await arrive(port, options);
  await visitor.send(`/name ${name}`);
  return visitor;
}

export async function friends(port, terms = "intent leisure") {
  const host = await named(port, "Mina");
  await host.send(`/invite ${terms}`);
  const match = host.match();
  const guest = await named(port, "준", { match, lang: "ko" });
  await guest.send("/accept");
  await host.sees(/"prompt"/);
  return { host, guest, match };
}
