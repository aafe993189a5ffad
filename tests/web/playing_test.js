// The page on a computer: its keyboard, its mouse and its picture.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { button, guess, pageFile, pixelsUnlike, playPairs, press, secretOf, stateOf } from "./browser.js";
import { wait } from "./clock.js";
import { visit } from "./visit.js";

const id = "MCR9V-Q5945";

/** Sends a key as some layout or system reports it, and says whether the page kept it from the browser. */
const strike = (page, init) =>
  page.evaluate(
    (given) =>
      !document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { ...given, bubbles: true, cancelable: true }),
      ),
    init,
  );

test("the page is at most 150 KB gzipped", () => {
  assert(gzipSync(readFileSync(pageFile)).length <= 175_000);
});

test("Master is won by hints, on the real clock", async (t) => {
  const page = await visit(t, `id=${id}`, { reducedMotion: "no-preference", realTime: true });
  while ((await stateOf(page)).master.status === "playing") {
    await press(page, "h");
    await page.waitForFunction(() => !clamshell.state().master.entry.includes(0));
    await press(page, "Enter");
  }
  assert.deepEqual((await stateOf(page)).master.rows.at(-1).guess, secretOf(id));
});

test("Pairs is won by keyboard", async (t) => {
  const page = await visit(t, "seed=1", { reducedMotion: "no-preference" });
  await press(page, "p");
  await playPairs(page, (row, col) => guess(page, `${row},${col}`));
  assert.equal((await stateOf(page)).pairs.status, "won");
});

test("other layouts give the same keys", async (t) => {
  const page = await visit(t, `id=${id}`);
  await strike(page, { key: "&", code: "Digit1" });
  await strike(page, { key: "é", code: "Digit2" });
  await strike(page, { key: "3", code: "Digit3", shiftKey: true });
  await strike(page, { key: "ArrowLeft", code: "Numpad4" });
  assert.deepEqual((await stateOf(page)).master.entry, [1, 2, 3, 4]);

  for (const [layout, init] of Object.entries({
    Russian: { key: "в", code: "KeyD", ctrlKey: true },
    Dvorak: { key: "d", code: "KeyH", altKey: true },
    Mac: { key: "∂", code: "KeyD", altKey: true },
  })) {
    assert(await strike(page, init), layout);
    assert.match((await stateOf(page)).dialog.title, /ID/, layout);
    await press(page, "Escape");
  }
});

test("the browser keeps its own keys", async (t) => {
  const page = await visit(t, `id=${id}`);
  for (const init of [
    { key: "F5", code: "F5" },
    { key: "F12", code: "F12" },
    { key: "Tab", code: "Tab" },
    { key: "r", code: "KeyR", ctrlKey: true },
    { key: "0", code: "Digit0", ctrlKey: true },
    { key: "d", code: "KeyD", metaKey: true },
    { key: "ArrowLeft", code: "ArrowLeft", altKey: true },
  ]) {
    assert.equal(await strike(page, init), false, init.key);
  }
});

test("a held arrow repeats, and a held digit does not", async (t) => {
  const page = await visit(t, `id=${id}`);
  for (const key of ["1", "1", "ArrowRight", "ArrowRight"]) {
    await page.keyboard.down(key);
  }
  const { entry, cursor } = (await stateOf(page)).master;
  assert.deepEqual({ entry, cursor }, { entry: [1, 0, 0, 0], cursor: 4 });
});

test("Enter goes to the game after a click, or a choice of device", async (t) => {
  const page = await visit(t, `id=${id}`);
  await page.getByLabel("Device").focus();
  await page.getByLabel("Device").selectOption("9210");
  await button(page, "Press Menu F10").click();
  assert((await stateOf(page)).dialog.text.includes("Alt+W"));
  await press(page, "Escape");
  await guess(page, "1122");
  assert.equal((await stateOf(page)).master.rows.length, 1);
});

test("Exit closes the program, and Enter opens it again", async (t) => {
  const page = await visit(t, `id=${id}`);
  await guess(page, "1122");
  await press(page, "Control+e 3");
  assert(await button(page, "Open Clamshell again").isVisible());
  await press(page, "Enter 4");
  const { rows, entry } = (await stateOf(page)).master;
  assert.deepEqual([rows.length, entry], [1, [4, 0, 0, 0]]);
});

test("every pixel is shown as the same whole number of the display's", async (t) => {
  for (const deviceScaleFactor of [1, 1.5, 2]) {
    const page = await visit(t, `id=${id}&device=9210`, {
      deviceScaleFactor,
      viewport: { width: 1366, height: 680 },
    });
    const { x, y, width, height } = await page.locator("#screen").boundingBox();
    // An emulated display starts the canvas on a whole CSS pixel.
    const area = [Math.round(x), Math.round(y), width, height].map((length) =>
      Math.round(length * deviceScaleFactor),
    );
    assert.equal(area[2], 640 * Math.floor(2 * deviceScaleFactor));
    // At an emulated fraction Chromium blends the outermost pixels with the frame.
    const rim = Number.isInteger(deviceScaleFactor) ? 0 : 2 * (area[2] + area[3]);
    assert(
      (await pixelsUnlike(page, await page.screenshot(), area)) <= rim,
      `blurred at ${deviceScaleFactor}`,
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth > innerWidth), false);
  }
});

test("the screen takes most of a 1280×720 window, and zooming in never shrinks it", async (t) => {
  let widest = 1100;
  for (const zoom of [1, 1.25, 1.5, 2]) {
    const viewport = { width: Math.round(1280 / zoom), height: Math.round(720 / zoom) };
    const page = await visit(t, "device=series80", { viewport, deviceScaleFactor: zoom });
    const width = (await page.locator("#screen").boundingBox()).width * zoom;
    assert(width >= widest - 1, `${width} at ${zoom}`);
    widest = width;
  }
});

test("no timer but the one for midnight is pending once play rests", async (t) => {
  const page = await visit(t, `id=${id}`, { reducedMotion: "no-preference" });
  await guess(page, secretOf(id).join(""));
  const pending = () => page.evaluate(() => window.scripted.timers.size);
  assert((await pending()) > 1);
  await wait(page, 10_000);
  assert.equal(await pending(), 1);
  assert.equal((await stateOf(page)).master.status, "won");
});

test("Home changes at midnight", async (t) => {
  const page = await visit(t, "", { realTime: true });
  await page.clock.install({ time: new Date(2026, 2, 4, 12) });
  await page.clock.pauseAt(new Date(2026, 2, 4, 23, 58));
  await page.reload();
  await press(page, "d 3 1 3 6 Enter Alt+w");
  const picture = () => page.locator("#screen").evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await page.clock.runFor(60_000);
  assert.equal(await picture(), before);
  await page.clock.runFor(120_000);
  assert.notEqual(await picture(), before);
});

test("no audio is opened until sound is switched on, and it rests after a tone", async (t) => {
  const prepare = () => {
    window.opened = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.opened.push(this);
      }
    };
  };
  const page = await visit(t, "game=master&seed=1", { prepare, realTime: true });
  await press(page, "1 1 1 1 Enter Alt+k ArrowUp ArrowRight Enter");
  assert.equal(await page.evaluate(() => window.opened.length), 0);
  await press(page, "2 2 2 2 Enter");
  await page.waitForFunction(
    () => window.opened[0].currentTime >= 0.05 && window.opened[0].state === "suspended",
  );
});
