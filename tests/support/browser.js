// Debian's Chromium, a player in it, and a network that can fail.

import { execSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { chromium } from "playwright-core";

const PATIENCE_MS = 120000; // for a busy machine

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const pathTo = (program) => execSync(`command -v ${program}`, { encoding: "utf8" }).trim();

export const launch = () =>
  chromium.launch({
    executablePath: pathTo("chromium"),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
  });

export const shown = (page) => page.waitForSelector("body[data-stamp]");

// `prepare` is given the page before it loads.
export async function visit(t, browser, url, { prepare, ...options } = {}) {
  const context = await browser.newContext({ locale: "en", reducedMotion: "reduce", ...options });
  t.after(() => context.close());
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  page.problems = [];
  page.commands = [];
  page.on("pageerror", (error) => page.problems.push(error.message));
  page.on("console", (line) => line.type() === "error" && page.problems.push(line.text()));
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) page.problems.push(request.url());
    if (request.url().endsWith("/input")) page.commands.push(request.postDataJSON().text);
  });
  await prepare?.(page);
  await page.goto(url);
  await shown(page);
  return page;
}

export const shows = (page, selector, text) =>
  page.locator(selector, { hasText: text }).first().waitFor({ state: "attached" });

// Does something, and waits for the screen that answers it.
export async function act(page, deed) {
  const stamp = await page.getAttribute("body", "data-stamp");
  await deed();
  await page.waitForSelector(`body:not([data-stamp="${stamp}"], .sending)`);
}

// The quick way to a scene: sends commands as the page's own buttons do.
export const go = (page, ...commands) =>
  page.evaluate(
    async ([all, patience]) => {
      const { sendLatest } = await import("/commands.js");
      for (const command of all) {
        const late = new Promise((_, fail) =>
          setTimeout(fail, patience, `no answer to ${command}`),
        );
        await Promise.race([sendLatest(command), late]);
      }
    },
    [commands, PATIENCE_MS],
  );

// The page ignores a tap that comes before a player could have seen what is under it.
export const look = (page) => page.waitForTimeout(310);

export async function tap(page, selector) {
  await look(page);
  await act(page, () => page.locator(selector).first().click());
}

export const offered = (command) => `[data-command^="${command}"]:visible`;

export const say = (page, text) =>
  act(page, async () => {
    await page.fill("#sentence", text);
    await page.press("#sentence", "Enter");
  });

// Stands before a server. `swallow` makes the open streams drop their bytes, with no reset.
export async function unreliable(t, server) {
  const streams = new Set();
  const proxy = createServer((near) => {
    const far = connect(server.port, "127.0.0.1");
    const line = { far, near };
    near.on("data", (bytes) => bytes.includes("/api/stream") && streams.add(line));
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) {
      socket.on("error", () => {});
      socket.on("close", () => streams.delete(line));
      t.after(() => socket.destroy());
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    streams,
    swallow: () => streams.forEach(({ far, near }) => far.unpipe(near).resume()),
  };
}
