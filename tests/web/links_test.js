import assert from "node:assert/strict";
import { test } from "node:test";

import { button, guess, host, notice, pageUrl, playOnDesktop, press, secretOf, stateOf } from "./browser.js";
import { visit } from "./visit.js";

const id = "MCR9V-Q5945";
const permissions = ["clipboard-read", "clipboard-write"];
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const sizeOf = (page) => page.locator("#screen").evaluate(({ width, height }) => `${width}×${height}`);

/** Arrives from elsewhere, as from a message. */
async function follow(page, fragment) {
  await page.goto("about:blank");
  await page.goto(`${pageUrl}#${fragment}`);
}

test("the fragment means what the options mean", async (t) => {
  const page = await visit(t);
  for (const [fragment, args] of [
    [`id=${id}&device=9210`, `--id ${id}`],
    ["ID=+mcr9v%20q5945&amp;Device=9300I&", `--id ${id}`],
    ["game=Pairs&seed=18446744073709551615", "pairs --seed 18446744073709551615"],
    ["game=codemaker&seed=0", "codemaker --seed 0"],
    ["daily&date=2024-02-29", "--daily --date 2024-02-29"],
    ["game=pairs&daily=1&date=1999-12-31", "pairs --daily --date 1999-12-31"],
  ]) {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => undefined;
      localStorage.clear();
    });
    await follow(page, fragment);
    const [expected] = playOnDesktop(args.split(" "), "state\n");
    await page.waitForFunction(
      (line) => JSON.stringify(clamshell.state()) === line,
      JSON.stringify(expected),
    );
    assert.equal(await page.locator("#notices").textContent(), "", fragment);
  }
});

test("the daily game follows the local date", async (t) => {
  const page = await visit(t, "", { timezoneId: "Pacific/Auckland", realTime: true });
  await page.clock.setFixedTime("2025-06-30T13:00Z");
  await follow(page, "daily");
  assert.equal((await stateOf(page)).master.daily, "2025-07-01");
});

test("a wrong link names its fault, as text, over a page that works", async (t) => {
  const page = await visit(t);
  for (const [fragment, cause] of [
    ["id=MCR9V-Q5946", /ID/],
    ["id=", /ten characters/],
    ["game=chess", /no game of that name \(“chess”\)/],
    [`game=pairs&id=${id}`, /another game/],
    ["device=<img src=x>", /no device “<img src=x>”; use series80, 9210/],
    ["game=master&seed=-1", /seed “-1”/],
    ["seed=18446744073709551616", /seed “18446744073709551616”/],
    ["daily&date=2023-02-29", /not a date.*“2023-02-29”/],
    [`daily&id=${id}`, /takes no ID/],
    ["daily&game=codemaker", /no daily game/],
    ["daily=tomorrow", /“tomorrow”/],
    ["game=master&game=pairs", /two values \(“pairs”\)/],
    ["game=master&seed=1&seed=2", /“seed” twice/],
    ["colour=%E0%A4%A", /“colour” is unknown/],
    [`id=${"A".repeat(100_000)}`, /more than 500 characters/],
  ]) {
    await follow(page, fragment);
    await notice(page, cause);
    assert.equal(await page.locator("img").count(), 0);
    assert.equal((await stateOf(page)).screen, "home", fragment);
  }
  await press(page, "m");
  assert.equal((await stateOf(page)).screen, "master");
});

test("a link opens beside an unfinished game, and asks nothing", async (t) => {
  const page = await visit(t, "game=master&seed=7");
  await guess(page, "1122");
  const mine = (await stateOf(page)).master;

  await page.evaluate((fragment) => (location.hash = fragment), `id=${id}&device=9210`);
  await page.waitForFunction(() => document.getElementById("screen").height === 200);
  const { dialog, master } = await stateOf(page);
  assert.deepEqual([dialog, master.id], [undefined, id]);
  await guess(page, "3344");

  await follow(page, "game=master");
  assert.deepEqual((await stateOf(page)).master, mine);
});

test("a pasted link opens the day that a followed one does", async (t) => {
  const fragment = "game=pairs&daily&date=2026-01-05";
  const followed = (await stateOf(await visit(t, fragment))).pairs;
  const page = await visit(t, "date=2026-03-04", { permissions });
  await page.evaluate((text) => navigator.clipboard.writeText(text), `Try ${pageUrl}#${fragment} today`);
  await press(page, "Control+v");
  const { pairs } = await stateOf(page);
  assert.deepEqual([pairs.daily, pairs.id], ["2026-01-05", followed.id]);
});

test("a link resumes its own game, reloaded or followed again", async (t) => {
  const page = await visit(t, `id=${id}`);
  await guess(page, "1122");
  await page.reload();
  await guess(page, "3344");
  await follow(page, `id=${id}`);
  const { dialog, master } = await stateOf(page);
  assert.equal(dialog, undefined);
  assert.equal(master.rows.length, 2);
});

test("the chooser has every device, keeps the game, and is remembered", async (t) => {
  const page = await visit(t, `id=${id}&device=9210`);
  await guess(page, "1122");
  const sizes = {};
  for (const name of await page.locator("option").evaluateAll((all) => all.map(({ value }) => value))) {
    await page.getByLabel("Device").selectOption(name);
    (sizes[name === "phone" ? "any" : await sizeOf(page)] ??= []).push(name);
    assert.equal((await stateOf(page)).master.rows.length, 1);
  }
  assert.deepEqual(sizes, {
    "640×240": ["series80", "5mx"],
    "640×200": ["9210", "9210i", "9290", "9300", "9300i", "9500"],
    "480×160": ["revo"],
    "640×480": ["series7"],
    any: ["phone"],
  });
  await page.reload();
  assert.equal(await sizeOf(page), "640×480");
  await follow(page, "");
  assert.equal(await sizeOf(page), "640×480");
});

test("Share says that it has copied only if it has", async (t) => {
  const address = await host(t);
  const page = await visit(t, `id=${id}&device=9210`, { address, permissions });
  await button(page, "Share this game").click();
  await page.waitForFunction(() => /^Copied/.test(clamshell.state().message));
  assert.equal(
    await clipboard(page),
    `Can you win this game of Clamshell Master? Its ID is\n${id}\n${address}#id=${id}`,
  );

  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  await button(page, "Share this game").click();
  await notice(page, `${address}#id=${id}`);
  assert.match((await stateOf(page)).message, /did not take it/);
});

test("the address names only the game in play, and a link that was left can be followed again", async (t) => {
  const page = await visit(t, `id=${id}`);
  const named = () => page.evaluate(() => location.hash);
  await guess(page, "1122");
  assert.equal(await named(), `#id=${id}`);
  await press(page, "Alt+w");
  assert.equal(await named(), "");
  await page.evaluate((fragment) => (location.hash = fragment), `id=${id}`);
  await page.waitForFunction(() => clamshell.state().screen === "master");
  assert.equal((await stateOf(page)).master.rows.length, 1);
});

test("Ctrl+C copies a result, with a link only on a host, and Ctrl+V opens it", async (t) => {
  for (const address of [pageUrl, await host(t)]) {
    const page = await visit(t, `id=${id}`, { address, permissions });
    await guess(page, secretOf(id).join(""));
    await press(page, "Control+c");
    await page.waitForFunction(() => clamshell.state().clipboard);
    const copied = await clipboard(page);
    assert.equal(copied, (await stateOf(page)).clipboard);
    assert.equal(copied.includes(`${address}#id=${id}`), address !== pageUrl);

    const friend = await visit(t, "", { address, permissions });
    await press(friend, "Control+v");
    assert.equal((await stateOf(friend)).master.id, id);
  }
});

test("a result is worked out beforehand, so that it is copied within the click itself", async (t) => {
  const page = await visit(t, `id=${id}`, { permissions });
  await guess(page, "1111");
  await guess(page, secretOf(id).join(""));
  const copied = await page.evaluate(async () => {
    // However slow the machine, at least one slice of work passes between two of these timers.
    for (let turn = 0; turn < 400; turn++) {
      await new Promise((done) => setTimeout(done));
    }
    document.getElementById("share").click();
    return clamshell.state().clipboard;
  });
  assert.match(copied, /blunder/);
});

test("the buttons copy and paste, even where the browser refuses the clipboard", async (t) => {
  const page = await visit(t, `id=${id}`, { permissions });
  await button(page, "Copy ID or result").click();
  const friend = await visit(t, "", { permissions });
  await button(friend, "Paste a game").click();
  await friend.waitForFunction((wanted) => clamshell.state().master?.id === wanted, id);

  const refused = await visit(t, "", { prepare: () => delete Navigator.prototype.clipboard });
  refused.once("dialog", (dialog) => dialog.accept(id + " ".repeat(20_000) + "x"));
  await button(refused, "Paste a game").click();
  await refused.waitForFunction(() => /too long/.test(clamshell.state().message));
  refused.once("dialog", (dialog) => dialog.accept(` ${id.toLowerCase()} `));
  await button(refused, "Paste a game").click();
  await refused.waitForFunction((wanted) => clamshell.state().master?.id === wanted, id);
  await button(refused, "Copy ID or result").click();
  await notice(refused, id);
});
