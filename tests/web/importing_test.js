// Import, and the list of earlier saves.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import axe from "axe-core";

import {
  button,
  guess,
  host,
  notice,
  pageUrl,
  phone,
  playOnDesktop,
  press,
  root,
  scratchFolder,
  secretOf,
  stateOf,
} from "./browser.js";
import { wait } from "./clock.js";
import {
  arrival,
  asNewer,
  blockStorage,
  desktopSave,
  downloaded,
  fillStorage,
  guesses,
  store,
  stored,
  storing,
  withPairsSpoilt,
} from "./saves.js";
import { openTab, visit } from "./visit.js";

const fixture = (name) => readFileSync(join(root, "tests/fixtures", name));
const saveWith = (t, digits) => desktopSave(t, `type ${digits}\nkey Enter\n`);
const everythingStored = (page) => page.evaluate(() => ({ ...localStorage }));
const sections = (page) => page.getByRole("dialog").locator("section");
const texts = (page) => sections(page).locator("p").allTextContents();

/** By keyboard, which need not wait out the guard against double taps. */
const choose = (within, label) => button(within, label).first().press("Enter");

/** Gives the button once the guard against double taps has ended. */
async function ready(page, label, within = page) {
  await button(within, label).waitFor();
  await wait(page, 500);
  return button(within, label);
}

async function pickFile(page, buffer, name = "Clamshell.sav") {
  const control = await ready(page, "Import save");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), control.click()]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

/** Goes on to the question of replacing, which comes first only if there is no play to add to. */
async function pickToReplace(page, buffer, name) {
  await pickFile(page, buffer, name);
  const question = page.getByRole("dialog").getByRole("heading", { level: 2 });
  if ((await question.textContent()).startsWith("Add")) {
    await choose(page, "Replace…");
    return "Replace";
  }
  return "Import";
}

async function importFile(page, buffer) {
  await (await ready(page, await pickToReplace(page, buffer))).click();
  await notice(page, "is now your save");
}

/** Wins the daily Master on each of these days of July 2025. */
function saveOfDays(t, days) {
  const folder = scratchFolder(t);
  for (const day of days) {
    const daily = ["--daily", "--date", `2025-07-0${day}`];
    const secret = secretOf(playOnDesktop(daily, "state\n")[0].master.id).join("");
    playOnDesktop([...daily, "--state-dir", folder], `type ${secret}\nkey Enter\n`);
  }
  return readFileSync(join(folder, "Clamshell.sav"));
}

async function restore(page, place) {
  await choose(page, "Earlier saves");
  await choose(sections(page).nth(place), "Restore");
  await page.getByRole("dialog", { name: "Restore this save?" }).waitFor();
  await choose(page, "Restore");
}

test("an import asks first, says what each save holds, and can be declined", async (t) => {
  const save = saveOfDays(t, [1]);
  const page = await visit(t, "game=master&seed=1&date=2025-07-01");
  await guess(page, "5566");
  const before = await everythingStored(page);
  await pickFile(page, save, "<b>mine.sav");
  await page.getByRole("heading", { name: "“<b>mine.sav”" }).waitFor();
  assert.deepEqual(await texts(page), [
    "1 game played, 1 won. Daily Master streak: 1 day.",
    "No games played. Unfinished: Master.",
    "1 game played, 1 won. Unfinished: Master. Daily Master streak: 1 day.",
  ]);
  await (await ready(page, "Cancel")).click();
  assert.deepEqual(await everythingStored(page), before);
  await guess(page, "1122");
  assert.deepEqual(await guesses(page), ["5566", "1122"]);
});

test("adding joins the days, keeps the game in view, and does nothing a second time", async (t) => {
  const given = { "Clamshell.sav": saveOfDays(t, [1, 2, 3]).toString("base64") };
  const page = await visit(t, "game=master&seed=1&date=2025-07-04", storing(given));
  const other = saveOfDays(t, [3, 4]);
  await guess(page, "1122");
  await pickFile(page, other);
  await page.getByRole("heading", { name: "After adding" }).waitFor();
  // As if another tab played on while the question is open.
  const folder = scratchFolder(t);
  writeFileSync(join(folder, "Clamshell.sav"), Buffer.from(await stored(page), "base64"));
  playOnDesktop(["--state-dir", folder, "--date", "2025-07-04"], "type 5566\nkey Enter\n");
  await store(page, readFileSync(join(folder, "Clamshell.sav")));
  await choose(page, "Add");
  await notice(page, "has been added to your save");
  assert.deepEqual(await guesses(page), ["1122", "5566"]);
  const before = await everythingStored(page);
  await pickFile(page, other);
  await page.getByRole("heading", { name: "After adding" }).waitFor();
  assert.equal(
    (await texts(page))[1],
    "4 games played, 4 won. Unfinished: Master. Daily Master streak: 4 days.",
  );
  await choose(page, "Add");
  await notice(page, "already has all the play");
  assert.deepEqual(await everythingStored(page), before);
});

test("a streak in storage that may be cleared brings one offer to install", async (t) => {
  const prepare = () =>
    Object.assign(navigator.storage ?? {}, { persist: async () => false, persisted: async () => false });
  const address = await host(t);
  const first = await visit(t, "", { ...phone, address, prepare });
  const offers = [];
  for (const day of [1, 2, 3]) {
    const page = await openTab(first.context(), `${address}#daily&date=2025-07-0${day}`);
    await guess(page, secretOf((await stateOf(page)).master.id).join(""));
    if (day === 2) {
      await choose(page, "Keep it");
      const save = await downloaded(
        page,
        await ready(page, "Export save", page.getByRole("dialog")),
        "Clamshell.sav",
      );
      assert.equal(save.toString("base64"), await stored(page));
    }
    offers.push([await stored(page, "Clamshell.offeredToInstall"), await button(page, "Keep it").count()]);
    await page.close();
  }
  assert.deepEqual(offers, [
    [null, 0],
    ["yes", 0],
    ["yes", 0],
  ]);
});

test("a replaced save outlasts reloads, imports and refusals, and restoring it keeps later play", async (t) => {
  const page = await visit(t, "game=master&seed=1");
  await guess(page, "5566");
  await importFile(page, saveWith(t, "1122"));
  await page.reload();
  assert.deepEqual(await guesses(page), ["1122"]);
  await importFile(page, saveWith(t, "3344"));
  await guess(page, "1111");
  await pickFile(page, Buffer.from("Not a save"));
  await notice(page, "was not imported");
  await page.reload();

  await restore(page, 1);
  assert.deepEqual(await guesses(page), ["5566"]);
  await restore(page, 0);
  assert.deepEqual(await guesses(page), ["3344", "1111"]);
  await restore(page, 1);
  assert.deepEqual(await guesses(page), ["1122"]);
  await choose(page, "Earlier saves");
  assert.equal(await sections(page).count(), 2);
});

test("importing one file again and again does not lengthen the list", async (t) => {
  const page = await visit(t, "game=master&seed=1");
  const save = saveWith(t, "1122");
  for (let count = 0; count < 3; count += 1) {
    await importFile(page, save);
  }
  assert.equal(Object.keys(await everythingStored(page)).length, 2);
});

test("a save of the first release opens as on the desktop", async (t) => {
  const save = fixture("version-1.sav");
  const folder = scratchFolder(t);
  writeFileSync(join(folder, "Clamshell.sav"), save);
  const page = await visit(t, "date=2000-01-01");
  await importFile(page, save);
  const [expected] = playOnDesktop(["--state-dir", folder], "state\n");
  assert.equal((await stateOf(page)).screen, expected.screen);
  assert.deepEqual((await stateOf(page))[expected.screen], expected[expected.screen]);
});

test("a damaged, newer or oversized file is refused, and the save kept", async (t) => {
  const page = await visit(t, "game=master");
  await guess(page, "5566");
  const before = await everythingStored(page);
  const save = desktopSave(t, "");
  for (const [name, buffer, cause] of [
    ["cut.sav", save.subarray(0, -1), "it is damaged"],
    ["empty.sav", Buffer.alloc(0), "it is damaged"],
    ["<b>newer.sav", asNewer(save), "it is from a newer version"],
    ["large.sav", Buffer.concat([save, Buffer.alloc(65536)]), "it is too large"],
  ]) {
    await pickFile(page, buffer, name);
    await notice(page, `“${name}” was not imported: ${cause}`);
    assert.deepEqual(await everythingStored(page), before);
    assert.deepEqual(await guesses(page), ["5566"]);
  }
});

test("a partly damaged file is imported with a warning, and the original is kept", async (t) => {
  const script = "type 1,1\nkey Enter\nkey F4\nkey M\ntype 1122\nkey Enter\n";
  const save = withPairsSpoilt(desktopSave(t, script, ["pairs", "--seed", "7"]));
  const page = await visit(t);
  await pickFile(page, save);
  await page.getByText("Unfinished: Master. Part of it is damaged and will be left out.").waitFor();
  await choose(page, "Import");
  assert.deepEqual(await guesses(page), ["1122"]);
  assert.equal(await stored(page, "Clamshell.bad"), save.toString("base64"));
});

for (const [name, room] of [
  ["the present save", 0],
  ["the file", 200],
]) {
  test(`an import with no room for ${name} says so and changes nothing`, async (t) => {
    const page = await visit(t, "game=master&seed=1");
    await guess(page, "5566");
    await fillStorage(page, room);
    const before = await stored(page);
    await pickFile(page, fixture("version-2.sav"));
    await choose(page, "Add");
    await notice(page, "storage is full. Nothing has changed");
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).sort()), [
      "Clamshell.sav",
      "filler",
    ]);
    assert.equal(await stored(page), before);
    assert.deepEqual(await guesses(page), ["5566"]);
  });
}

test("an import with storage blocked says so and changes nothing", async (t) => {
  const page = await visit(t, "game=master&seed=1", { prepare: blockStorage });
  await guess(page, "5566");
  await pickFile(page, saveWith(t, "1122"));
  await choose(page, "Add");
  await notice(page, "storage is blocked. Nothing has changed");
  assert.deepEqual(await guesses(page), ["5566"]);
});

test("an import in a second tab is stored, and the first tab takes it up", async (t) => {
  const first = await visit(t, "game=master&seed=1");
  await guess(first, "5566");
  const second = await openTab(first.context(), pageUrl);
  await importFile(second, saveWith(t, "1122"));
  await arrival(first, await stored(second));
  await guess(first, "3344");
  await arrival(second, await stored(first));
  await second.reload();
  assert.deepEqual(await guesses(second), ["1122", "3344"]);
  await restore(first, 0);
  assert.deepEqual(await guesses(first), ["5566"]);
});

test("saves that were set aside are listed once each, and can be downloaded, restored and deleted", async (t) => {
  const spoiltByRelease = fixture("version-2-stale-series.sav");
  const text = spoiltByRelease.toString("base64");
  const page = await visit(
    t,
    "",
    storing({ "Clamshell.bad": text, "Clamshell.bad2": text, "Clamshell.bad10": "not base64!" }),
  );
  await choose(page, "Earlier saves");
  assert.equal(await sections(page).count(), 2);
  const [unreadable, sound] = await sections(page).all();
  assert.doesNotMatch((await texts(page))[1], /damaged/);
  assert.equal(await button(unreadable, "Restore").count(), 0);
  assert.equal(
    String(await downloaded(page, await ready(page, "Download", unreadable), "Clamshell.bad")),
    "not base64!",
  );
  assert.deepEqual(await downloaded(page, button(sound, "Download"), "Clamshell.bad"), spoiltByRelease);

  await choose(unreadable, "Delete");
  await choose(page, "Cancel");
  assert.equal(await stored(page, "Clamshell.bad10"), "not base64!");
  await choose(unreadable, "Delete");
  await choose(page, "Delete");
  assert.equal(await stored(page, "Clamshell.bad10"), null);

  await choose(page, "Restore");
  await choose(page, "Restore");
  const { pairs, notice } = await stateOf(page);
  assert.deepEqual([pairs.rows, pairs.cols, notice], [4, 5, undefined]);
});

test("no key or paste reaches the game while the dialog is open", async (t) => {
  const page = await visit(t, "game=master&seed=1");
  await page.keyboard.type("12");
  const before = await stateOf(page);
  await button(page, "Earlier saves").click();
  await press(page, "3 4 Enter F10 ArrowLeft");
  await page.evaluate(() =>
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { bubbles: true })),
  );
  assert(await page.getByRole("dialog").isVisible());
  await press(page, "Escape");
  assert.deepEqual(await stateOf(page), before);
  await guess(page, "34");
  assert.deepEqual(await guesses(page), ["1234"]);
});

test("a tap that follows at once does not answer a question", async (t) => {
  const page = await visit(t, "", { ...phone, ...storing({ "Clamshell.bad": "not base64!" }) });
  await button(page, "Earlier saves").tap();
  await (await ready(page, "Delete")).tap();
  await page.getByRole("dialog", { name: "Delete this save for good?" }).waitFor();
  const { x, y, width, height } = await button(page, "Delete").boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  assert.equal(await stored(page, "Clamshell.bad"), "not base64!");
});

test("the dialog fits 320 pixels, and axe-core finds nothing in it", async (t) => {
  const page = await visit(t, "game=master", { ...phone, viewport: { width: 320, height: 568 } });
  await page.evaluate(axe.source);
  const check = async () => {
    const dialog = page.getByRole("dialog");
    assert(await dialog.evaluate((box) => box.offsetWidth <= 320 && box.scrollWidth <= box.clientWidth));
    assert.deepEqual((await page.evaluate(() => window.axe.run())).violations, []);
  };
  await pickFile(page, fixture("version-2.sav"), "W".repeat(60));
  await check();
  await choose(page, "Import");
  const { y } = await page.getByText("is now your save").boundingBox();
  assert(y >= 0 && y < 568, "The outcome is out of sight");
  await choose(page, "Earlier saves");
  await check();
});
