// The browser around the game: Back, scrolling, zoom, and the page's own controls.

import assert from "node:assert/strict";
import { test } from "node:test";

import { button, guess, phone, press, stateOf } from "./browser.js";
import { storing } from "./saves.js";
import { visit } from "./visit.js";

const id = "MCR9V-Q5945";

async function goBack(page) {
  await page.evaluate(
    () =>
      new Promise((done) => {
        addEventListener("popstate", () => done(), { once: true });
        history.back();
      }),
  );
}

test("Back closes each dialog, goes Home, and only then leaves", async (t) => {
  const page = await visit(t, `id=${id}`);
  await press(page, "1 F9");
  await button(page, "Earlier saves").click();
  const entries = await page.evaluate(() => history.length);
  const seen = [];
  for (let step = 0; step < 3; step += 1) {
    await goBack(page);
    const { screen, dialog } = await stateOf(page);
    seen.push([await page.locator("#dialog").isVisible(), dialog !== undefined, screen]);
    assert.equal(await page.evaluate(() => history.state.depth), 2 - step, "Back has added an entry");
  }
  assert.deepEqual(seen, [
    [false, true, "master"],
    [false, false, "master"],
    [false, false, "home"],
  ]);
  assert.equal(await page.evaluate(() => history.length), entries);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("a link adds no entry to the history until the first gesture", async (t) => {
  // Playwright's own calls count as gestures, so the page looks for itself.
  const prepare = () =>
    Object.defineProperty(window, "clamshell", {
      get: () => "depthAtStart" in window,
      set() {
        window.depthAtStart = history.state.depth ?? 0;
      },
    });
  const page = await visit(t, `id=${id}`, { prepare });
  await press(page, "1");
  assert.deepEqual(await page.evaluate(() => [window.depthAtStart, history.state.depth]), [0, 1]);
});

test("a game opens whole after Home has been scrolled", async (t) => {
  const page = await visit(t, "", phone);
  assert.equal(await page.evaluate(() => (scrollTo(0, 60), scrollY)), 60);
  await press(page, "p");
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("zooming in enlarges the game, and the page still fits across", async (t) => {
  for (const [width, height] of [
    [1280, 720],
    [1920, 970],
  ]) {
    const sizes = [];
    for (const zoom of [1, 1.5, 2]) {
      const viewport = { width: Math.round(width / zoom), height: Math.round(height / zoom) };
      const page = await visit(t, `id=${id}`, { viewport, deviceScaleFactor: zoom });
      sizes.push(zoom * (await page.locator("#screen").evaluate((it) => it.clientWidth / it.width)));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth > innerWidth), false);
    }
    assert(sizes[1] >= 1.15 * sizes[0] && sizes[2] >= sizes[1] - 0.01, String(sizes));
  }
});

test("after Exit the game's controls are off, until a choice of device opens it again", async (t) => {
  const page = await visit(t, `id=${id}`);
  const off = () => page.locator("button:disabled").evaluateAll((all) => all.map((one) => one.id));
  await press(page, "Control+e");
  assert.deepEqual(await off(), ["share", "menu", "help", "copy", "paste"]);
  assert.equal(await page.locator("#hotspots button").count(), 0);
  await page.getByLabel("Device").selectOption("9210");
  assert.deepEqual(await off(), []);
});

test("Export, and a chooser that was left as it was, give the keys back", async (t) => {
  const page = await visit(t, `id=${id}`);
  await guess(page, "1122");
  await button(page, "Export save").focus();
  await press(page, "Enter");
  await guess(page, "3344");
  assert.equal((await stateOf(page)).master.rows.length, 2);

  await page.getByLabel("Device").focus();
  await page.getByLabel("Device").dispatchEvent("pointerdown");
  await press(page, "ArrowRight");
  assert.equal((await stateOf(page)).master.cursor, 2);
  assert.equal(await page.getByLabel("Device").inputValue(), "series80");
});

test("Alt+V waits for the browser's answer", async (t) => {
  const prepare = () =>
    Object.defineProperty(navigator, "clipboard", {
      value: { readText: () => new Promise((give) => (window.give = give)) },
    });
  const page = await visit(t, "", { prepare });
  await press(page, "Alt+v");
  assert.equal((await stateOf(page)).message, "");
  await page.evaluate((text) => window.give(text), id);
  assert.equal((await stateOf(page)).master.id, id);
});

test("trouble with the save is told in the page's words", async (t) => {
  const damaged = await visit(t, "", storing({ "Clamshell.sav": "not base64!" }));
  assert.match((await stateOf(damaged)).message, /set aside in Earlier saves/);
  const prepare = () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    });
  const full = await visit(t, `id=${id}`, { prepare });
  assert.match((await stateOf(full)).message, /the browser's storage is full/);
});
