// Play that nobody is watching stands still, and one tab leaves another alone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { button, guess, pageUrl, press, stateOf } from "./browser.js";
import { wait } from "./clock.js";
import { arrival, guesses, stored } from "./saves.js";
import { openTab, visit } from "./visit.js";

const againstComputer = "id=P8JZP-PHC92";
const kimsGame = "id=P8FZP-PHC9T";
const aLongTime = 60_000;

/** Playwright shows every tab, so this hides those with `?hidden` in their address. */
function prepare() {
  window.hidden = location.search === "?hidden";
  Object.defineProperty(document, "hidden", { get: () => window.hidden });
}

const show = (page) =>
  page.evaluate(() => {
    window.hidden = false;
    document.dispatchEvent(new Event("visibilitychange"));
  });

async function movesByItself(page) {
  const before = JSON.stringify((await stateOf(page)).pairs);
  await wait(page, aLongTime);
  return JSON.stringify((await stateOf(page)).pairs) !== before;
}

test("a tab that is loaded in the background leaves the computer's turn until it is shown", async (t) => {
  const first = await visit(t, againstComputer, { prepare });
  await guess(first, "1,1 1,2");
  const second = await openTab(first.context(), `${pageUrl}?hidden`);
  await arrival(second, await stored(first));
  assert.equal(await movesByItself(second), false);
  await show(second);
  assert(await movesByItself(second));
});

test("a hidden tab keeps Kim's board for the player, also from a link that it follows later", async (t) => {
  const page = await visit(t, "", { prepare, address: `${pageUrl}?hidden` });
  await page.evaluate((fragment) => (location.hash = fragment), kimsGame);
  await page.waitForFunction(() => clamshell.state().pairs?.studying);
  assert.equal(await movesByItself(page), false);
  await show(page);
  assert(await movesByItself(page));
});

test("a hidden tab starts no long work", async (t) => {
  const page = await visit(t, "game=codemaker", { prepare, address: `${pageUrl}?hidden` });
  await wait(page, aLongTime);
  assert(!(await stateOf(page)).codemaker.guess);
  await show(page);
  assert((await stateOf(page)).codemaker.guess);
});

test("the page's own dialog pauses play, even when the window gets the focus again", async (t) => {
  const page = await visit(t, againstComputer);
  await guess(page, "1,1 1,2");
  await button(page, "Earlier saves").click();
  assert.equal(await movesByItself(page), false);
  await page.evaluate(() => ["blur", "focus"].forEach((type) => dispatchEvent(new Event(type))));
  assert.equal(await movesByItself(page), false);
  await press(page, "Escape");
  assert(await movesByItself(page));
});

test("a key in one tab closes no dialog in another", async (t) => {
  const first = await visit(t, "game=master&seed=7");
  await guess(first, "1122");
  const second = await openTab(first.context(), pageUrl);
  await press(first, "F9");
  await button(first, "Earlier saves").click();
  await guess(second, "3344");
  await first.waitForFunction(() => clamshell.state().master.rows.length === 2);
  assert(await first.getByRole("dialog").isVisible());
  assert((await stateOf(first)).dialog);
  assert.deepEqual(await guesses(first), ["1122", "3344"]);
});
