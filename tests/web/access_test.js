// The page without sight.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { button, guess, phone, press, secretOf, sideways, spoken, stateOf } from "./browser.js";
import { wait } from "./clock.js";
import { visit } from "./visit.js";

const id = "MCR9V-Q5945";

async function heardAfter(page, keys) {
  await press(page, keys);
  return spoken(page);
}

test("Master is spoken: the cursor, each reply, the menu, a dialog and the end", async (t) => {
  const page = await visit(t, `id=${id}`);
  assert.match(await spoken(page), /^Master\. .*4 balls/);
  assert.match(await heardAfter(page, "ArrowRight"), /^Place 2: empty\.$/);
  assert.match(
    await heardAfter(page, "ArrowLeft 1 2 5 6 Enter"),
    /1 2 5 6.*0 in the right place, 2 in the wrong place/,
  );
  assert.match(await heardAfter(page, "F10"), /New game/);
  assert.match(await heardAfter(page, "Enter"), /Start a new game\?.*count as lost/);
  await press(page, "Escape");
  assert.match(await heardAfter(page, "F7"), /^Master\..*1 2 5 6.*Place 1/);
  await guess(page, secretOf(id).join(""));
  assert.match(await spoken(page), /You win/);
});

test("the last words stay after a message has gone from the screen", async (t) => {
  const page = await visit(t, `id=${id}`);
  const words = await heardAfter(page, "Enter");
  assert(words.includes((await stateOf(page)).message));
  await wait(page, 10_000);
  assert.equal((await stateOf(page)).message, "");
  assert.equal(await spoken(page), words);
});

test("a repeated refusal is spoken again, and a daily game says that it is one", async (t) => {
  const page = await visit(t, "daily");
  assert.match(await spoken(page), /^Daily Master/);
  await press(page, "Enter");
  await page.evaluate(() => document.getElementById("spoken").replaceChildren());
  assert.match(await heardAfter(page, "Enter"), /Not all spaces filled/);
});

test("Pairs is won by ear alone", async (t) => {
  const page = await visit(t, "game=pairs&seed=3");
  const [, rows, cols] = /(\d+) rows of (\d+)/.exec(await spoken(page)).map(Number);
  assert.match(await heardAfter(page, "ArrowRight"), /Row 1, column 2: face down/);
  const flip = async ([row, col]) => {
    await guess(page, `${row},${col}`);
    return new RegExp(`row ${row}, column ${col}: (\\w+)`, "i").exec(await spoken(page))?.[1];
  };
  const places = new Map();
  for (let cell = 0; cell < rows * cols; cell += 1) {
    const place = [Math.floor(cell / cols) + 1, (cell % cols) + 1];
    const face = await flip(place);
    places.set(face, [...(places.get(face) ?? []), place]);
  }
  for (const pair of places.values()) {
    assert.equal(pair.length, 2);
    await flip(pair[0]);
    await flip(pair[1]);
  }
  assert.equal((await stateOf(page)).pairs.status, "won");
});

test("Tab passes through every control and out, and a key with the focus takes Enter", async (t) => {
  const page = await visit(t, "game=codemaker");
  const visited = [];
  while (visited.at(-1) !== "BODY") {
    await press(page, "Tab");
    visited.push(await page.evaluate(() => document.activeElement.id || document.activeElement.tagName));
    assert(visited.length < 60, "Tab is trapped");
  }
  assert(visited.includes("import"));
  await button(page, "Help").focus();
  await press(page, "Enter");
  assert((await stateOf(page)).dialog);
});

for (const [name, fragment, options] of [
  ["a computer, light", `id=${id}&colour=red`, {}],
  ["a computer, dark", "device=9300&colour=red", { colorScheme: "dark" }],
  ["a Psion", "game=pairs&device=series7", {}],
  ["a phone, dark", "game=pairs", { ...phone, colorScheme: "dark" }],
  ["a phone, sideways", `id=${id}&device=5mx`, sideways],
]) {
  test(`axe-core finds nothing on ${name}`, async (t) => {
    const page = await visit(t, fragment, { ...options, realTime: true });
    await page.evaluate(axe.source);
    const { violations, passes } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html}`)),
      [],
    );
    assert(passes.length > 0);
  });
}
