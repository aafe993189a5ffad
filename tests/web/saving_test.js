import assert from "node:assert/strict";
import { test } from "node:test";

import {
  button,
  guess,
  host,
  notice,
  pageUrl,
  playOnDesktop,
  press,
  secretOf,
  started,
  stateOf,
} from "./browser.js";
import { wait, withoutTimers } from "./clock.js";
import {
  arrival,
  asNewer,
  blockStorage,
  desktopSave,
  exported,
  fillStorage,
  guesses,
  store,
  stored,
  storing,
} from "./saves.js";
import { openTab, visit } from "./visit.js";

const id = "MCR9V-Q5945";

async function assertNoAlarm(page) {
  const { notice, saving } = await stateOf(page);
  assert.deepEqual([notice, saving, await page.locator("#notices").textContent()], [undefined, true, ""]);
}

async function winMaster(page) {
  await guess(page, secretOf((await stateOf(page)).master.id).join(""));
  assert.equal((await stateOf(page)).master.status, "won");
}

test("a reload or a closed tab loses nothing, with no timer to rely on", async (t) => {
  const page = await visit(t, "game=master", { prepare: withoutTimers });
  await guess(page, "1122");
  await page.reload();
  await guess(page, "3344");
  await page.keyboard.type("56");
  await page.close();

  const later = await openTab(page.context(), pageUrl);
  assert.deepEqual(await guesses(later), ["1122", "3344"]);
  assert.deepEqual((await stateOf(later)).master.entry, [5, 6, 0, 0]);
});

test("a change is stored at once", async (t) => {
  const page = await visit(t, "game=master&seed=7&date=2000-01-01", { prepare: withoutTimers });
  await guess(page, "1122");
  assert.equal(await stored(page), desktopSave(t, "type 1122\nkey Enter\n").toString("base64"));
});

test("a game for one after a series for two leaves a save that opens", async (t) => {
  const page = await visit(t, "id=P0200-0005D");
  await guess(page, "1,1 2,2");
  await guess(page, "1,2 2,1");
  assert.equal((await stateOf(page)).pairs.status, "won");
  await press(page, "Alt+n");
  assert.notDeepEqual((await stateOf(page)).pairs.series, [0, 0]);
  await page.close();

  const alone = playOnDesktop(["pairs", "--board", "4x5"], "state\n")[0].pairs;
  const second = await openTab(page.context(), `${pageUrl}#id=${alone.id}`);
  await second.close();

  const third = await openTab(page.context(), pageUrl);
  assert.deepEqual((await stateOf(third)).pairs, alone);
  assert.equal(await stored(third, "Clamshell.bad"), null);
  await assertNoAlarm(third);
});

test("the export has the desktop's bytes", async (t) => {
  const page = await visit(t, "game=master&seed=7&date=2000-01-01");
  await guess(page, "1122");
  assert.deepEqual(await exported(page), desktopSave(t, "type 1122\nkey Enter\n"));
});

test("a damaged stored save is set aside, and a newer one is left alone", async (t) => {
  const damaged = await visit(t, "game=master", storing({ "Clamshell.sav": "not base64!" }));
  assert.match((await stateOf(damaged)).message, /damaged/);
  assert.equal(await stored(damaged, "Clamshell.bad"), "not base64!");

  const given = asNewer(desktopSave(t, "")).toString("base64");
  const newer = await visit(t, "game=master", storing({ "Clamshell.sav": given }));
  assert.match((await stateOf(newer)).message, /newer/);
  await guess(newer, "1122");
  assert.equal(await stored(newer), given);
});

test("with storage blocked, play goes on, on any device, and can be exported", async (t) => {
  const page = await visit(t, "game=master&seed=7&date=2000-01-01", { prepare: blockStorage });
  await notice(page, "blocked storage");
  await guess(page, "1122");
  assert.deepEqual(await exported(page), desktopSave(t, "type 1122\nkey Enter\n"));
  assert.equal((await stateOf(page)).saving, false);
  await page.getByLabel("Device").selectOption("9210");
  assert.deepEqual(await guesses(page), ["1122"]);
});

test("with storage full, the old save stays, and saving resumes when there is room", async (t) => {
  const page = await visit(t, "game=master&seed=7&date=2000-01-01");
  await page.keyboard.type("1122");
  const before = await stored(page);
  await fillStorage(page);
  await press(page, "Enter");
  await guess(page, "3344");
  await notice(page, "storage is full");
  assert.equal(await stored(page), before);
  assert.deepEqual(await exported(page), desktopSave(t, "type 1122\nkey Enter\ntype 3344\nkey Enter\n"));
  await page.getByLabel("Device").selectOption("9210");
  await press(page, "ArrowRight");
  assert.deepEqual(await guesses(page), ["1122", "3344"]);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await press(page, "5");
  await page.waitForFunction(
    () => clamshell.state().saving && !document.getElementById("notices").textContent,
  );
  assert.notEqual(await stored(page), before);
});

for (const hosted of [false, true]) {
  test(`two tabs both keep their play, ${hosted ? "on a host" : "from a file"}`, async (t) => {
    const address = hosted ? await host(t) : pageUrl;
    const first = await visit(t, "game=master&seed=7&date=2025-07-01", { address });
    await guess(first, "1122");

    const second = await openTab(first.context(), `${address}#daily&date=2025-07-01`);
    await winMaster(second);
    await arrival(first, await stored(second));
    await press(first, "ArrowRight ArrowLeft");
    await guess(first, "3333");
    assert.deepEqual(await guesses(first), ["1122", "3333"]);
    await arrival(second, await stored(first));
    assert.equal((await stateOf(second)).master.daily, "2025-07-01");
    for (const tab of [second, first]) {
      await assertNoAlarm(tab);
      await tab.close();
    }

    const later = await openTab(first.context(), `${address}#date=2025-07-01`);
    assert.deepEqual(await guesses(later), ["1122", "3333"]);
    await press(later, "F4");
    const { done, streak } = (await stateOf(later)).today.master;
    assert.deepEqual({ done, streak }, { done: true, streak: 1 });
  });
}

test("a tab shows another's move without any input, and writes nothing back", async (t) => {
  const first = await visit(t, "game=master&seed=7");
  const second = await openTab(first.context(), pageUrl);
  await first.evaluate(() => {
    window.writes = 0;
    Storage.prototype.setItem = () => (window.writes += 1);
  });
  await guess(second, "1122");
  await first.waitForFunction(() => clamshell.state().master.rows.length === 1);
  assert.match(await first.locator("#situation").textContent(), /1 1 2 2/);
  assert.equal(await first.evaluate(() => window.writes), 0);
});

test("a key acts on the stored save, even before the browser has told of the change", async (t) => {
  const page = await visit(t, "game=master&seed=7");
  await store(page, desktopSave(t, "type 1122\nkey Enter\n"));
  await guess(page, "3344");
  await page.reload();
  assert.deepEqual(await guesses(page), ["1122", "3344"]);
});

test("a reloaded tab stays on its own game", async (t) => {
  const first = await visit(t, "game=pairs");
  const second = await openTab(first.context(), `${pageUrl}#id=${id}`);
  await guess(second, "1122");
  await arrival(first, await stored(second));
  await guess(first, "1,1");
  await arrival(second, await stored(first));
  await second.reload();
  assert.deepEqual(await guesses(second), ["1122"]);
});

test("going Back shows the play since, and raises no alarm", async (t) => {
  const address = await host(t);
  const page = await visit(t, "game=master&seed=7", { address });
  await guess(page, "1122");
  await page.goto(`${address}elsewhere`);
  await guess(page, "3344");
  // One step would only go Home.
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => history.go(-2))]);
  await started(page);
  await guess(page, "5566");
  assert.deepEqual(await guesses(page), ["1122", "3344", "5566"]);
  await assertNoAlarm(page);
});

// Playwright turns off Chromium's back-forward cache, so the events are sent by hand.
test("a page that the browser kept for Back catches up when it is shown", async (t) => {
  const page = await visit(t, "game=master&seed=7");
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true })));
  await store(page, desktopSave(t, "type 1122\nkey Enter\n"));
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  assert.deepEqual(await guesses(page), ["1122"]);
  await assertNoAlarm(page);
});

test("cleared data stays cleared, whatever becomes of an open tab", async (t) => {
  const page = await visit(t, "game=master&seed=7");
  await guess(page, "1122");
  await page.evaluate(() => {
    localStorage.clear();
    for (const type of ["blur", "focus", "pagehide", "pageshow"]) {
      dispatchEvent(new Event(type));
    }
  });
  await wait(page, 60_000);
  await button(page, "Export save").click();
  assert.equal(await stored(page), null);
  await notice(page, "nothing to export");
  await page.goto("about:blank");
  await page.goto(pageUrl);
  assert.equal((await stateOf(page)).screen, "home");
});

test("play after another tab has cleared the data brings nothing back", async (t) => {
  const first = await visit(t, "game=master&seed=7");
  await guess(first, "1122");
  const second = await openTab(first.context(), pageUrl);
  await second.evaluate(() => localStorage.clear());
  await first.waitForFunction(() => clamshell.state().screen === "home");
  await press(first, "m");
  await guess(first, "3344");
  await first.reload();
  assert.deepEqual(await guesses(first), ["3344"]);
});

test("a link's game that could not be stored is opened again by a reload", async (t) => {
  const page = await visit(t, "game=pairs");
  await fillStorage(page);
  await page.goto(`${pageUrl}#id=${id}`);
  await notice(page, "storage is full");
  await page.reload();
  assert.equal((await stateOf(page)).master.id, id);
});

test("the browser is asked to keep the storage when a game is finished, and not again soon", async (t) => {
  const prepare = () => {
    window.requests = 0;
    Object.defineProperty(navigator, "storage", { value: { persist: async () => (window.requests += 1) } });
  };
  const page = await visit(t, "game=master", { prepare, realTime: true });
  const requests = () => page.evaluate(() => window.requests);
  await page.clock.setFixedTime("2025-07-01T12:00Z");
  await press(page, "1 Backspace");
  assert.equal(await requests(), 0);
  await winMaster(page);
  assert.equal(await requests(), 1);

  for (const [day, expected] of [
    ["2025-07-20", 0],
    ["2025-08-20", 1],
  ]) {
    await page.clock.setFixedTime(`${day}T12:00Z`);
    await page.reload();
    await press(page, "Alt+n");
    assert.equal(await requests(), 0);
    await winMaster(page);
    assert.equal(await requests(), expected);
  }
});
