// Opens the built page in the Chromium on PATH, and runs the desktop program beside it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, dirname, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const pageFile = process.env.CLAMSHELL_PAGE ?? join(root, "build/web/index.html");
export const pageUrl = pathToFileURL(pageFile).href;
const desktopProgram = process.env.CLAMSHELL_PROGRAM ?? join(root, "build/host/clamshell");

export const phone = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
export const sideways = { ...phone, viewport: { width: 640, height: 360 } };

/** The module may still be compiling when the page has loaded. Playwright's own waits would count as gestures. */
export async function started(page) {
  const session = await page.context().newCDPSession(page);
  const expression = `Boolean(window.clamshell) || !document.getElementById("screen")`;
  for (let tries = 6000; !(await session.send("Runtime.evaluate", { expression })).result.value; tries -= 1) {
    assert(tries > 0, "The page never started");
    await sleep(5);
  }
  await session.detach();
}

function waitingForStart(page) {
  for (const way of ["goto", "reload", "goBack", "goForward"]) {
    const go = page[way].bind(page);
    page[way] = async (...args) => {
      const response = await go(...args);
      await started(page);
      return response;
    };
  }
  return page;
}

export async function launchBrowser(options = {}) {
  const executablePath = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  assert(executablePath, "There is no chromium on PATH");
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
    ...options,
  });
  const newContext = browser.newContext.bind(browser);
  browser.newContext = async (settings) => (await newContext(settings)).on("page", waitingForStart);
  return browser;
}

export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "clamshell-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Plays a script headless, and gives its state lines. */
export function playOnDesktop(args, script, cwd, program = desktopProgram) {
  const printed = execFileSync(program, ["--headless", ...args], {
    input: script,
    cwd,
    encoding: "utf8",
  });
  return printed
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** The secret of a game of Master, learnt by giving it up on the desktop. */
export function secretOf(id) {
  return playOnDesktop(["--id", id], "type 1122\nkey Enter\nkey Ctrl+G\nkey Enter\nstate\n")[0].master.secret;
}

const types = { ".js": "text/javascript", ".png": "image/png", ".webmanifest": "application/manifest+json" };

/** The built file of that name. Any name that is not one of the page's companions gives the page. */
export const builtFile = (name) =>
  readFileSync(types[extname(name)] ? join(dirname(pageFile), name) : pageFile);

/**
 * Serves the page from a folder of a static host on this machine, which is wrong about its encoding.
 * `fileOf` gives a file's bytes, or a status, or nothing to drop the connection.
 */
export async function host(t, fileOf = builtFile) {
  const server = createServer(({ url }, response) => {
    const name = url.replace(/\?.*/, "").split("/").at(-1);
    const file = fileOf(name);
    if (file === undefined) {
      response.destroy();
    } else if (typeof file === "number") {
      response.writeHead(file).end();
    } else {
      response.setHeader("Cache-Control", "max-age=600");
      response.setHeader("Content-Type", types[extname(name)] ?? "text/html; charset=iso-8859-1").end(file);
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}/games/`;
}

export const stateOf = (page) => page.evaluate(() => clamshell.state());
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const spoken = (page) => page.evaluate(() => document.getElementById("spoken").textContent.trim());
export const notice = (page, text) => page.locator("#notices").getByText(text).waitFor();

/** Presses each of the keys, which are named as Playwright names them, with spaces between. */
export async function press(page, keys) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
  }
}

export async function guess(page, digits) {
  await page.keyboard.type(digits);
  await page.keyboard.press("Enter");
}

/** Where a pixel of the device's screen is in the window. */
export async function pointAt(page, x, y) {
  return page.locator("#screen").evaluate(
    (canvas, pixel) => {
      const box = canvas.getBoundingClientRect();
      return [
        box.left + ((pixel.x + 0.5) * box.width) / canvas.width,
        box.top + ((pixel.y + 0.5) * box.height) / canvas.height,
      ];
    },
    { x, y },
  );
}

/** Returns once the page has had the event, which Playwright does not wait for. */
export async function turnWheel(page, distance, x, y) {
  await page.mouse.move(...(await pointAt(page, x, y)));
  await page.evaluate(
    () => void (window.wheeled = new Promise((done) => addEventListener("wheel", () => done()))),
  );
  await page.mouse.wheel(0, distance);
  await page.evaluate(() => window.wheeled);
}

/** Plays Pairs to its end with a perfect memory. `flip` turns up the card at a row and a column, counted from 1. */
export async function playPairs(page, flip) {
  const { rows, cols } = (await stateOf(page)).pairs;
  const seen = [];
  const turnUp = async (cell) => {
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    await flip(row + 1, col + 1);
    seen[cell] = (await stateOf(page)).pairs.cards.flat()[cell];
  };
  const left = [...Array(rows * cols).keys()];
  while (left.length > 0) {
    const known = left.find(
      (cell) => seen[cell] && left.some((other) => other !== cell && seen[other] === seen[cell]),
    );
    const first = known ?? left.find((cell) => !seen[cell]);
    await turnUp(first);
    const second =
      left.find((cell) => cell !== first && seen[cell] === seen[first]) ?? left.find((cell) => !seen[cell]);
    await turnUp(second);
    if (seen[first] === seen[second]) {
      left.splice(left.indexOf(first), 1);
      left.splice(left.indexOf(second), 1);
    }
  }
}

/** How many pixels of a PNG file, or of the `area` of it, differ from the screen enlarged to that size. */
export function pixelsUnlike(page, png, area) {
  return page.evaluate(
    async ([base64, part]) => {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const picture = await createImageBitmap(new Blob([bytes]), ...part, { colorSpaceConversion: "none" });
      const pixelsOf = (source) => {
        const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
        context.imageSmoothingEnabled = false;
        context.drawImage(source, 0, 0, picture.width, picture.height);
        return new Uint32Array(context.getImageData(0, 0, picture.width, picture.height).data.buffer);
      };
      const [expected, actual] = [picture, document.getElementById("screen")].map(pixelsOf);
      return expected.reduce((unlike, pixel, index) => unlike + (pixel !== actual[index]), 0);
    },
    [png.toString("base64"), area ?? []],
  );
}
