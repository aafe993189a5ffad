// Plays the lines of a script in the page, by real key and mouse events.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { pixelsUnlike, pointAt, stateOf, turnWheel } from "./browser.js";
import { wait } from "./clock.js";

const browserKeys = {
  esc: "Escape",
  left: "ArrowLeft",
  right: "ArrowRight",
  up: "ArrowUp",
  down: "ArrowDown",
  cba1: "F1",
  cba2: "F2",
  cba3: "F3",
  cba4: "F4",
  tab: "F8",
  help: "F9",
  menu: "F10",
};

function browserKey(name) {
  const [, held, key] = /^((?:\w+\+)*)(.+)$/.exec(name);
  const named = browserKeys[key.toLowerCase()] ?? (key.length > 1 ? key : key.toLowerCase());
  return held.replace(/ctrl/i, "Alt") + named;
}

/** The page prints Alt for Ctrl, and F8 for Tab. */
const withOwnKeys = (state) =>
  JSON.parse(JSON.stringify(state).replaceAll("Alt+", "Ctrl+").replaceAll('"F8"', '"Tab"'));

/** Only a dialog does, in its text or, on a Psion, under its buttons. */
const namesKeys = (page) =>
  page.evaluate(() => {
    const { dialog } = clamshell.state();
    return (
      dialog && (document.documentElement.dataset.frame === "eikon" || /Alt\+|F8/.test(dialog.text.join()))
    );
  });

export const numbers = (text) => text.match(/\d+/g).map(Number);

/** A line that is missing here fails its script's test. */
export const commands = {
  key: ({ page }, name) => page.keyboard.press(browserKey(name)),
  hold: ({ page }, name) => page.keyboard.down(browserKey(name)),
  release: ({ page }, name) => page.keyboard.up(browserKey(name)),
  type: ({ page }, text) => page.keyboard.type(text),
  wait: ({ page }, time) => wait(page, Number(time)),
  date: ({ page }, date) =>
    page.evaluate((today) => {
      window.scripted.date = today;
      dispatchEvent(new Event("pageshow"));
    }, date),
  focus: ({ page }, how) =>
    page.evaluate((type) => dispatchEvent(new Event(type)), how === "lost" ? "blur" : "focus"),
  click: async ({ page }, place) => page.mouse.click(...(await pointAt(page, ...numbers(place)))),
  "right-click": async ({ page }, place) =>
    page.mouse.click(...(await pointAt(page, ...numbers(place))), { button: "right" }),
  async pen({ page }, rest) {
    await page.mouse.move(...(await pointAt(page, ...numbers(rest))));
    if (!rest.startsWith("move")) {
      await (rest.startsWith("down") ? page.mouse.down() : page.mouse.up());
    }
  },
  async drag(play, places) {
    const [fromX, fromY, toX, toY] = numbers(places);
    await commands.pen(play, `down ${fromX} ${fromY}`);
    await commands.pen(play, `up ${toX} ${toY}`);
  },
  wheel: ({ page }, rest) => turnWheel(page, rest.startsWith("up") ? -100 : 100, ...numbers(rest)),
  paste: ({ page }, text) =>
    page.evaluate(
      (pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      },
      text.startsWith('"') ? JSON.parse(text) : text,
    ),
  state: async ({ page, states }) => assert.deepEqual(withOwnKeys(await stateOf(page)), states.shift()),
  async screenshot({ page, folder }, file) {
    const unlike = await pixelsUnlike(page, readFileSync(join(folder, file)));
    assert(unlike <= ((await namesKeys(page)) ? 4000 : 0), `${unlike} pixels differ from ${file}`);
  },
};

export function linesOf(script) {
  return script
    .split("\n")
    .map((line) => /^([\w-]+)\s*(.*?)(?:\s+#\s.*)?$/.exec(line.trim())?.slice(1))
    .filter(Boolean);
}
