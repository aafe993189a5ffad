// Plays every script of tests/scripts in the page, by real key and mouse events, and compares each state line
// and each screenshot with the desktop program's.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { pixelsUnlike, playOnDesktop, pointAt, root, scratchFolder, stateOf, turnWheel } from "./browser.js";
import { wait } from "./clock.js";
import { visit } from "./visit.js";

/** One of each size and pixel format. */
const screens = [
  { device: "series80", size: [640, 240] },
  { device: "9300", size: [640, 200] },
  { device: "5mx", size: [640, 240] },
  { device: "revo", size: [480, 160] },
  { device: "series7", size: [640, 480] },
];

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

/** Runs in the page. */
function useDateAndSave({ date, save }) {
  window.scripted.date = date;
  window.Date = class extends Date {
    constructor(time = `${window.scripted.date}T12:00`) {
      super(time);
    }
  };
  if (save && location.protocol === "file:") {
    localStorage.setItem("Clamshell.sav", save);
  }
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

const numbers = (text) => text.match(/\d+/g).map(Number);

/** A line that is missing here fails its script's test. */
const commands = {
  key: ({ page }, name) => page.keyboard.press(browserKey(name)),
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

function linesOf(script) {
  return script
    .split("\n")
    .map((line) => /^([\w-]+)\s*(.*?)(?:\s+#\s.*)?$/.exec(line.trim())?.slice(1))
    .filter(Boolean);
}

function fits(lines, size) {
  const places = lines
    .filter(([command]) => /click|drag|pen|wheel/.test(command))
    .flatMap(([, text]) => numbers(text));
  return places.every((place, index) => place < size[index % 2]);
}

/** What a link cannot ask for is dealt into a save, from which both programs then start. */
function startOf(args, folder) {
  const options = new Map(
    [...args.matchAll(/--(\S+)(?: (?!--)(\S+))?/g)].map(([, name, value = ""]) => [name, value]),
  );
  const game = /^\w+/.exec(args)?.[0];
  const words = args.split(" ").filter(Boolean);
  const date = options.get("date") ?? "2000-01-01";
  options.delete("date");
  if ([...options.keys()].every((name) => ["id", "daily", "seed", "device"].includes(name))) {
    return { words, date, fragment: new URLSearchParams(game ? [["game", game], ...options] : options) };
  }
  playOnDesktop([...words, "--state-dir", folder], "");
  const kept = [...options].filter(([name]) => name === "seed" || name === "device");
  return {
    words: ["--state-dir", folder, "--date", date, ...kept.flatMap(([name, value]) => [`--${name}`, value])],
    date,
    fragment: new URLSearchParams(kept),
    save: readFileSync(join(folder, "Clamshell.sav"), "base64"),
  };
}

/** The default device, and one of the others by turns. CLAMSHELL_EVERY_DEVICE=1 asks for them all. */
function devicesFor(lines, turn) {
  const [first, ...others] = screens.filter(({ size }) => fits(lines, size)).map(({ device }) => device);
  const chosen = (_, index) => process.env.CLAMSHELL_EVERY_DEVICE || index === turn % others.length;
  return [first, ...others.filter(chosen)];
}

const scripts = join(root, "tests/scripts");
const names = readdirSync(scripts).filter((file) => file.endsWith(".script"));
for (const [turn, name] of names.entries()) {
  const script = readFileSync(join(scripts, name), "utf8");
  const args = /^# args: *(.*)/.exec(script)?.[1] ?? "";
  const lines = linesOf(script);
  const ownDevice = /--device (\S+)/.exec(args)?.[1];
  for (const device of ownDevice ? [ownDevice] : devicesFor(lines, turn)) {
    test(`${name} on ${device}`, async (t) => {
      const folder = scratchFolder(t);
      const { words, fragment, ...given } = startOf(ownDevice ? args : `${args} --device ${device}`, folder);
      const states = playOnDesktop(words, script, folder);
      const page = await visit(t, fragment, {
        prepare: useDateAndSave,
        given,
        permissions: ["clipboard-write"],
      });
      for (const [command, rest] of lines) {
        await commands[command]({ page, states, folder }, rest);
      }
      assert.deepEqual(states, []);
    });
  }
}
