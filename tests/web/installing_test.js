// The files beside the page: installing it, opening it with no connection, and a new release.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { builtFile, guess, host, launchBrowser, pageUrl, stateOf } from "./browser.js";
import { openTab, visit } from "./visit.js";

const id = "MCR9V-Q5945";

const installed = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
const rowsOf = async (page) => (await stateOf(page)).master.rows.length;

test("Chromium reads the manifest, and each icon has the size that is claimed", async (t) => {
  const page = await visit(t, "", { address: await host(t) });
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const forIos = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const { src, sizes } of [...JSON.parse(data).icons, { src: forIos, sizes: "180x180" }]) {
    const png = builtFile(src);
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});

test("after one visit, a reload and a link work with no connection", async (t) => {
  let connected = true;
  const address = await host(t, (name) => (connected ? builtFile(name) : undefined));
  const page = await visit(t, "game=master", { address });
  await guess(page, "1122");
  await installed(page);
  connected = false;
  await page.reload();
  assert.equal(await rowsOf(page), 1);
  for (const name of ["", "index.html", "?from=a-messenger"]) {
    const linked = await openTab(page.context(), `${address}${name}#id=${id}`);
    assert.equal((await stateOf(linked)).master.id, id);
  }
});

test("a new release comes with the next start but one, and leaves the open game alone", async (t) => {
  let release = builtFile("index.html");
  const address = await host(t, (name) => (name.endsWith(".html") || !name ? release : builtFile(name)));
  const page = await visit(t, `id=${id}`, { address });
  await installed(page);
  release = String(release).replace("<title>Clamshell", "<title>Newer");
  await page.reload();
  await guess(page, "1122");
  const kept = () => page.evaluate(async () => (await caches.match("index.html")).text());
  while (!(await kept()).includes("<title>Newer")) {
    await sleep(50);
  }
  assert.deepEqual([await page.title(), await rowsOf(page)], ["Clamshell", 1]);

  release = 503; // A host's error must not take the page's place.
  for (let start = 0; start < 2; start += 1) {
    await page.reload();
    assert.deepEqual([await page.title(), await rowsOf(page)], ["Newer", 1]);
  }
});

test("the page works from a host that has nothing else", async (t) => {
  const address = await host(t, (name) => (name ? 404 : builtFile(name)));
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (fault) => faults.push(fault));
  const refused = page.waitForEvent("console", (message) => message.text().includes("404"));
  await page.goto(`${address}#id=${id}`);
  await refused;
  await guess(page, "1122");
  assert.deepEqual([await rowsOf(page), await page.locator("#notices").textContent(), faults], [1, "", []]);
});

test("as a file, or under another name, the page names no other file", async (t) => {
  for (const address of [pageUrl, `${await host(t)}games.html`]) {
    const page = await visit(t, "", { address });
    assert.equal(await page.locator("link:not([href^='data:'])").count(), 0);
  }
});
