// Makes saves, and looks at the page's storage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { button, playOnDesktop, scratchFolder, stateOf } from "./browser.js";

export const stored = (page, name = "Clamshell.sav") =>
  page.evaluate((key) => localStorage.getItem(key), name);
export const guesses = async (page) => (await stateOf(page)).master.rows.map((row) => row.guess.join(""));

/** Changes the save with no storage event, since a tab gets none for its own writes. */
export const store = (page, save) =>
  page.evaluate((text) => localStorage.setItem("Clamshell.sav", text), save.toString("base64"));

/** Waits for another tab's write to reach this one. */
export const arrival = (page, text) =>
  page.waitForFunction((expected) => localStorage.getItem("Clamshell.sav") === expected, text);

/** Options for `visit` that fill storage before the first load. */
export function storing(given) {
  const prepare = (items) =>
    location.protocol === "file:" && localStorage.length === 0 && Object.assign(localStorage, items);
  return { prepare, given };
}

export function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied", "SecurityError");
    },
  });
}

/** Leaves room for that many characters. */
export function fillStorage(page, room = 0) {
  return page.evaluate((spare) => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
    localStorage.setItem("filler", filler.slice(spare));
  }, room);
}

export async function downloaded(page, control, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  assert.equal(download.suggestedFilename(), name);
  return readFileSync(await download.path());
}

export const exported = (page) => downloaded(page, button(page, "Export save"), "Clamshell.sav");

export function desktopSave(t, script, args = ["master", "--seed", "7"]) {
  const folder = scratchFolder(t);
  playOnDesktop([...args, "--state-dir", folder], script);
  return readFileSync(join(folder, "Clamshell.sav"));
}

// The layout is in docs/formats.md. gzip's trailer has the same checksum.
const checksum = (bytes) => gzipSync(bytes).subarray(-8, -4);

/** The same save under a later version number. */
export function asNewer(save) {
  const newer = Buffer.from(save);
  newer.writeUInt32LE(1000, 4);
  newer.set(checksum(newer.subarray(0, 12)), 12);
  return newer;
}

/** The same save with sound checksums, and a deal of Pairs that the rules refuse. */
export function withPairsSpoilt(save) {
  const spoilt = Buffer.from(save);
  const chunk = (bytes, tag) => {
    const end = 3 + bytes.readUInt16LE(1);
    return bytes[0] === tag ? bytes.subarray(3, end) : chunk(bytes.subarray(end), tag);
  };
  const payload = spoilt.subarray(16, -4);
  const deals = chunk(chunk(payload, 0), 6);
  deals[deals.indexOf(Buffer.from([4, 5, 0, 0]))] = 3; // Three rows of five.
  spoilt.set(checksum(payload), spoilt.length - 4);
  return spoilt;
}
