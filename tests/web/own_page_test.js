// The page of someone's own program, which here is tests/programs/witness.cpp.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { button, notice, phone, pointAt, press, root, stateOf } from "./browser.js";
import { visit } from "./visit.js";

const file = process.env.CLAMSHELL_WITNESS ?? join(root, "build/host/tests/programs/witness.html");
const open = (t, options) => visit(t, "", { address: pathToFileURL(file).href, ...options });

const held = async (page) => (await stateOf(page)).held;
const typed = async (page) => String.fromCharCode(...(await stateOf(page)).typed);
const isLit = (page, x, y) =>
  page
    .locator("#screen")
    .evaluate((canvas, at) => canvas.getContext("2d").getImageData(...at, 1, 1).data[0] > 0, [x, y]);

test("it has its own name, icon and save, and nothing of the games", async (t) => {
  const page = await open(t);
  assert.equal(await page.title(), "Witness");
  assert.match(await page.locator("link[rel=icon]").getAttribute("href"), /^data:image\/png/);
  assert.doesNotMatch(await page.locator("main").innerText(), /clamshell|game|share|phone/i);
  await press(page, "Enter Enter");
  await page.reload();
  assert.equal((await stateOf(page)).count, 2);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ["Witness.sav"]);

  await page
    .locator("#file")
    .setInputFiles({ name: "nine.sav", mimeType: "text/plain", buffer: Buffer.of(9) });
  await page.getByText("It has 1 byte.").first().waitFor();
  await button(page, "Import").dispatchEvent("click");
  assert.equal((await stateOf(page)).count, 9);
});

test("another device restarts it from its save, and another window size does not", async (t) => {
  const page = await open(t);
  await press(page, "Enter");
  await page.setViewportSize({ width: 900, height: 700 });
  await page.waitForFunction(() => document.getElementById("screen").clientWidth < 900);
  assert.equal(await typed(page), "\r");
  assert(await isLit(page, 0, 0));
  await page.getByLabel("Device").selectOption("revo");
  const { count, width, typed: keys } = await stateOf(page);
  assert.deepEqual([count, width, keys], [1, 480, []]);
});

test("keys go down, repeat and come up, and all come up when the focus goes", async (t) => {
  const page = await open(t);
  for (const key of ["a", "a", "b", "Shift"]) {
    await page.keyboard.down(key);
  }
  assert.deepEqual([await typed(page), await held(page)], ["aab", 3]);
  await page.keyboard.up("a");
  assert.equal(await held(page), 2);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  assert.equal(await held(page), 0);
  await page.keyboard.up("b");
  assert.equal(await held(page), 0);

  await button(page, "Press Menu F10").hover();
  await page.mouse.down();
  assert.equal(await held(page), 1);
  await page.mouse.up();
  assert.deepEqual([await typed(page), await held(page)], ["aab\uf836", 0]);
});

test("accents arrive from their own keys, AltGr and dead keys", async (t) => {
  const page = await open(t);
  await page.locator("#screen").click();
  const session = await page.context().newCDPSession(page);
  const strike = async (key, code, modifiers = 0) => {
    await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, modifiers });
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", key, code, modifiers });
  };
  const ctrlAndAlt = 3;
  await strike("é", "Digit2");
  await strike("€", "KeyE", ctrlAndAlt);
  await strike("Dead", "Digit6");
  await session.send("Input.imeSetComposition", { text: "^", selectionStart: 1, selectionEnd: 1 });
  await session.send("Input.insertText", { text: "ô" });
  assert.deepEqual([await typed(page), await held(page)], ["é€ô", 0]);
});

test("a finger is the pen", async (t) => {
  const page = await open(t, { ...phone, viewport: { width: 1000, height: 500 }, deviceScaleFactor: 1 });
  await page.touchscreen.tap(...(await pointAt(page, 100, 50)));
  assert(await isLit(page, 100, 50));
});

test("a limit stops it with a message, and it can be opened again", async (t) => {
  const page = await open(t);
  await press(page, "! a");
  await notice(page, "Witness stopped, as it went past the limit of 0 surprises.");
  await button(page, "Open Witness again").click();
  await press(page, "b");
  assert.equal(await typed(page), "b");
});
