// Debian's Chromium, and a player in it.

import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

export const launch = () =>
  chromium.launch({
    executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
  });

export async function visit(browser, url, options = {}) {
  const context = await browser.newContext({ locale: "en", reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  page.problems = [];
  page.on("pageerror", (error) => page.problems.push(error.message));
  page.on("console", (line) => line.type() === "error" && page.problems.push(line.text()));
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) page.problems.push(request.url());
  });
  await page.goto(url);
  await page.waitForSelector("body[data-stamp]");
  return page;
}

// Does something, and waits for the screen that answers it.
export async function act(page, deed) {
  const stamp = await page.getAttribute("body", "data-stamp");
  await deed();
  await page.waitForSelector(`body:not([data-stamp="${stamp}"])`);
}

export const press = (page, command) =>
  act(page, () => page.locator(`[data-command^="${command}"]`).first().click());

export const say = (page, text) =>
  act(page, async () => {
    await page.fill("#sentence", text);
    await page.press("#sentence", "Enter");
  });
