// The page under a thumb.

import assert from "node:assert/strict";
import { test } from "node:test";

import { host, phone, playPairs, secretOf, stateOf } from "./browser.js";
import { wait, withoutTimers } from "./clock.js";
import { visit } from "./visit.js";

const id = "MCR9V-Q5945";
/** What a browser's bars leave of some phones' screens. */
const phones = [
  [360, 560, 3],
  [320, 454, 2],
  [844, 340, 3],
  [800, 304, 2],
  [667, 331, 2],
].map(([width, height, deviceScaleFactor]) => ({ ...phone, viewport: { width, height }, deviceScaleFactor }));

const hotspot = (page, name) => page.locator(`#hotspots [aria-label^="${name}"]`).first();

/** The middle of a hotspot, which must be large enough and in sight. */
async function middleOf(page, name) {
  const { x, y, width, height } = await hotspot(page, name).boundingBox();
  // The frame shrinks a little in a window that has no room for its least size.
  const sides = Object.values(page.viewportSize());
  const least = Math.min(...sides) < 312 || Math.max(...sides) < 471 ? 42 : 44;
  assert(width >= least && height >= least, `${name} is ${width}×${height}`);
  assert(y + height <= page.viewportSize().height + 1, `${name} is out of sight`);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Playwright does not promise that the page has had a touch by the time it returns, so this waits for its event. */
async function heard(page, type, send) {
  await page.evaluate((awaited) => {
    window.heard = new Promise((done) => addEventListener(awaited, () => done(), { once: true }));
  }, type);
  await send();
  await page.evaluate(() => window.heard);
}

const tapAt = (page, { x, y }) => heard(page, "pointerup", () => page.touchscreen.tap(x, y));

/** Single taps, each too long after the last to be half of a double tap. */
async function tap(page, ...names) {
  for (const name of names) {
    await wait(page, 300);
    await tapAt(page, await middleOf(page, name));
  }
}

/** Each step is the name of a touch event, and the fingers that are then down. */
async function touch(page, ...steps) {
  page.touches ??= await page.context().newCDPSession(page);
  for (const [type, ...touchPoints] of steps) {
    await page.touches.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

const balls = (code) => code.map((ball) => `Ball ${ball}`);

function score(guess, secret) {
  const count = (code, colour) => code.filter((ball) => ball === colour).length;
  const right = guess.filter((ball, place) => ball === secret[place]).length;
  const common = [...new Set(guess)].reduce(
    (sum, colour) => sum + Math.min(count(guess, colour), count(secret, colour)),
    0,
  );
  return [`${right} in the right place`, `${common - right} in the wrong place`];
}

for (const options of phones) {
  test(`every kind of game by touch alone at ${options.viewport.width}×${options.viewport.height}`, async (t) => {
    const page = await visit(t, "seed=1&date=2026-03-04", options);
    const { width, height } = await page.locator("#screen").boundingBox();
    assert(width > options.viewport.width - 5 && height > options.viewport.height - 5);

    await tap(page, "Master", ...balls([1, 1, 2, 2]), "Guess", ...balls(secretOf(id)), "Guess");
    assert.equal((await stateOf(page)).master.status, "won");

    await tap(page, "Home", "Daily Pairs");
    await playPairs(page, (row, col) => tap(page, `Row ${row}, column ${col}:`));
    assert.equal((await stateOf(page)).pairs.status, "won");

    await tap(
      page,
      "Home",
      "Board helper",
      ...balls([1, 1, 2, 2]),
      ...score([1, 1, 2, 2], [3, 6, 3, 1]),
      "Add",
    );
    assert.equal((await stateOf(page)).helper.remaining, 256);

    await tap(page, "Home", "You set the code");
    for (let status = "playing"; status === "playing";) {
      const game = (await stateOf(page)).codemaker;
      status = game.status;
      await tap(page, ...(game.guess ? [...score(game.guess, [3, 6, 3, 1]), "Reply"] : []));
    }
    assert.equal((await stateOf(page)).codemaker.status, "lost");

    await tap(page, "Home", "For a child");
    await playPairs(page, (row, col) => tap(page, `Row ${row}, column ${col}:`));
    await tap(page, "Larger");
    assert.equal((await stateOf(page)).pairs.cols, 4);

    await tap(page, "Home", "Calendar", "Other game", "4 March");
    await wait(page, 300);
    await heard(page, "pointerdown", async () => touch(page, ["touchStart", await middleOf(page, "Ball 1")]));
    await wait(page, 500);
    await heard(page, "pointerup", () => touch(page, ["touchEnd"]));
    await tap(page, ...balls([3, 3, 5, 4]), "Answer");
    const { status, crossed_out: crossedOut } = (await stateOf(page)).deduce;
    assert.deepEqual({ status, crossedOut }, { status: "won", crossedOut: [1] });
  });
}

test("taps that come so fast that the browser runs no timer between them all count", async (t) => {
  const page = await visit(t, "", { ...phone, prepare: withoutTimers });
  await tap(page, "Board helper", ...balls([1, 1, 2, 2]), ...score([1, 1, 2, 2], [3, 6, 3, 1]), "Add");
  const { message, helper } = await stateOf(page);
  assert.deepEqual([message, helper.rows.length], ["", 1]);
});

test("a pinch, a swipe and a cancelled touch are not moves, and a drag is one", async (t) => {
  const page = await visit(t, `id=${id}`, phone);
  const [hint, ball, place] = [
    await middleOf(page, "Hint"),
    await middleOf(page, "Ball 3"),
    await middleOf(page, "Place 2"),
  ];
  await touch(
    page,
    ["touchStart", { ...hint, id: 0 }],
    ["touchStart", { ...hint, id: 0 }, { ...place, id: 1 }],
    ["touchEnd"],
  );
  await touch(page, ["touchStart", hint], ["touchMove", { ...hint, x: hint.x + 40 }], ["touchEnd"]);
  await touch(page, ["touchStart", ball], ["touchMove", place], ["touchEnd"]);
  await touch(page, ["touchStart", place], ["touchMove", ball]);
  await heard(page, "pointercancel", () => touch(page, ["touchCancel"]));
  const { entry, assisted } = (await stateOf(page)).master;
  assert.deepEqual({ entry, assisted }, { entry: [0, 3, 0, 0], assisted: false });
});

test("a resting thumb stops no tap, even one that slides, but a slow pinch is no move", async (t) => {
  const page = await visit(t, "seed=1", phones[0]);
  await tap(page, "For a child");
  const card = async (name) => ({ ...(await middleOf(page, name)), id: 1 });
  const [first, second] = [await card("Row 1, column 1"), await card("Row 2, column 3")];
  const cardsUp = async () => (await stateOf(page)).pairs.cards.filter((face) => face !== "-").length;
  const lift = (finger) => heard(page, "pointerup", () => touch(page, ["touchEnd", finger]));

  const anchor = { ...second, id: 0 };
  await heard(page, "pointerdown", () => touch(page, ["touchStart", anchor]));
  await wait(page, 400);
  await touch(page, ["touchStart", anchor, first]);
  await heard(page, "pointermove", () => touch(page, ["touchMove", { ...anchor, y: anchor.y + 40 }, first]));
  await touch(page, ["touchEnd"]);
  assert.equal(await cardsUp(), 0);

  const thumb = { x: 4, y: first.y, id: 0 };
  await touch(page, ["touchStart", thumb], ["touchStart", thumb, first]);
  await lift(first);
  assert.equal(await cardsUp(), 1);

  await wait(page, 300);
  const slid = { ...second, x: second.x + 30 };
  await touch(page, ["touchStart", thumb, second], ["touchMove", thumb, slid]);
  await lift(slid);
  await lift(thumb);
  assert.equal(await cardsUp(), 2);
});

test("the second tap of a double tap sends no reply", async (t) => {
  const page = await visit(t, "game=codemaker", phone);
  const reply = await middleOf(page, "Reply");
  await tapAt(page, reply);
  await wait(page, 100);
  await tapAt(page, reply);
  assert.equal((await stateOf(page)).codemaker.rows.length, 1);
});

test("turning keeps a dialog and a half-entered reply, and Back closes the dialog", async (t) => {
  const page = await visit(t, "game=codemaker", phone);
  await tap(page, "2 in the right place", "Help");
  await page.setViewportSize({ width: 640, height: 360 });
  await page.waitForFunction(() => document.getElementById("screen").width > 400);
  assert((await stateOf(page)).dialog);
  await heard(page, "popstate", () => page.goBack());
  const { dialog, codemaker } = await stateOf(page);
  assert.deepEqual([dialog, codemaker.entry.right], [undefined, 2]);
});

test("Share sends what is in view, with its link", async (t) => {
  const address = await host(t);
  const prepare = () => (navigator.share = async ({ text }) => (window.shared = text));
  const page = await visit(t, `id=${id}`, { ...phone, address, prepare });
  await tap(page, ...balls(secretOf(id)), "Guess", "Share");
  await page.waitForFunction(() => window.shared);
  const result = await page.evaluate(() => window.shared);
  assert(
    result.includes("⚫⚫⚫⚫") && result.includes("Won in 1") && result.endsWith(`${address}#id=${id}`),
  );

  await tap(page, "Home", "Set a secret", ...balls([1, 2, 3, 4]), "Share");
  const link = await page.evaluate(() => window.shared);
  assert.deepEqual(secretOf(link.split("#id=")[1]), [1, 2, 3, 4]);
  assert.equal((await stateOf(page)).message, "");
});

test("an ID is typed without the system's keyboard", async (t) => {
  const page = await visit(t, "", phones[0]);
  await tap(page, "Menu", "Game ID");
  for (const name of [..."MCR9VQ5945", "Play"]) {
    const key = page.locator("#hotspots").getByRole("button", { name, exact: true });
    await wait(page, 300);
    await heard(page, "pointerup", () => key.tap());
  }
  assert.equal((await stateOf(page)).master.id, id);
});

test("the screen is crisp and fills windows from a small phone to a tablet", async (t) => {
  const page = await visit(t, "game=master", phone);
  for (const [width, height] of [
    [320, 480],
    [480, 320],
    [412, 840],
    [768, 1024],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await page.waitForFunction(() => {
      const box = document.getElementById("screen").getBoundingClientRect();
      return Math.abs(box.width - innerWidth) < 6 && Math.abs(box.height - innerHeight) < 6;
    });
    const scale = await page
      .locator("#screen")
      .evaluate((canvas) => (canvas.getBoundingClientRect().width * devicePixelRatio) / canvas.width);
    assert(Number.isInteger(scale), `${scale} at ${width}×${height}`);
    await middleOf(page, "Ball 6");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth > innerWidth), false);
  }
});
