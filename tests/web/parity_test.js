// Plays every script of tests/scripts in the page, by real key and mouse events, and compares each state line
// and each screenshot with the desktop program's.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { playOnDesktop, root, scratchFolder } from "./browser.js";
import { commands, linesOf, numbers } from "./script.js";
import { visit } from "./visit.js";

/** One of each size and pixel format. */
const screens = [
  { device: "series80", size: [640, 240] },
  { device: "9300", size: [640, 200] },
  { device: "5mx", size: [640, 240] },
  { device: "revo", size: [480, 160] },
  { device: "series7", size: [640, 480] },
];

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
