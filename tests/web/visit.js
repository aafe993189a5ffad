// One browser for a file of tests, and a fresh profile for each visit.

import assert from "node:assert/strict";
import { after, before } from "node:test";

import { launchBrowser, pageUrl } from "./browser.js";
import { stopClock } from "./clock.js";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/**
 * Opens the page, and fails the test if the page throws, logs an error or asks for any other address.
 * `prepare` runs in each tab before the page does. Time stands still unless `realTime` is set.
 * Further options are those of Playwright's contexts.
 */
export async function visit(
  t,
  fragment = "",
  { address = pageUrl, prepare, given, realTime, ...options } = {},
) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(Number(process.env.CLAMSHELL_PATIENCE ?? 30_000));
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error()));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  // One script, since the order of several is not defined.
  await context.addInitScript(
    [realTime ? undefined : stopClock, prepare]
      .map((step) => `(${step})?.(${JSON.stringify(given)});`)
      .join(""),
  );
  return openTab(context, `${address}#${fragment}`);
}

export async function openTab(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  return page;
}
