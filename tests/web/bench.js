// Measures the page against its targets, and fails if one is missed. docs/web.md has the method.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { guess, launchBrowser, pageFile, pageUrl, phone, playOnDesktop, press, stateOf } from "./browser.js";

const launches = 21;
const idleSeconds = 10;
const browser = await launchBrowser();

const median = (values) => values.sort((one, other) => one - other)[values.length >> 1];

function report(what, figure, limit, detail = "") {
  console.log(`${what.padEnd(44)}${String(figure).padStart(8)}  at most ${limit}  ${detail}`);
  if (!(Number(figure) <= limit)) {
    process.exitCode = 1;
  }
}

/** The page sets `clamshell` once it has drawn the screen. */
async function timeToFirstFrame(address) {
  const page = await browser.newPage(phone);
  await page.addInitScript(() => {
    const painted = (entryType) =>
      new Promise((done) => new PerformanceObserver(done).observe({ type: entryType, buffered: true }));
    window.firstFrame = painted("element").then((list) => list.getEntries()[0].renderTime);
    // A mark that is painted in the first frame after the whole page has run.
    const addMark = () => {
      const mark = document.body.appendChild(document.createElement("p"));
      mark.setAttribute("elementtiming", "mark");
      mark.style = "position: fixed; top: 0";
      mark.textContent = ".";
    };
    let program;
    Object.defineProperty(window, "clamshell", {
      get: () => program,
      set: (value) => {
        program = value;
        addMark();
      },
    });
    addEventListener("DOMContentLoaded", () => document.getElementById("screen") ?? addMark());
  });
  await page.goto(address);
  const time = await page.evaluate(() => window.firstFrame);
  await page.close();
  return time;
}

async function measureFirstFrame() {
  const folder = mkdtempSync(join(tmpdir(), "clamshell-"));
  writeFileSync(join(folder, "empty.html"), "<!doctype html><body>");
  const [empty, full] = [[], []];
  for (let launch = 0; launch < launches; launch += 1) {
    empty.push(await timeToFirstFrame(pathToFileURL(join(folder, "empty.html")).href));
    full.push(await timeToFirstFrame(`${pageUrl}#game=master`));
  }
  rmSync(folder, { recursive: true });
  const detail = `(${median(full).toFixed(0)} ms and ${median(empty).toFixed(0)} ms)`;
  report("First frame, against an empty page's", (median(full) / median(empty)).toFixed(2), 2.5, detail);
}

/** The browser's own record of what the page's thread did during `action`. */
async function trace(page, action) {
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await action();
  const events = JSON.parse(await browser.stopTracing()).traceEvents;
  const { pid, tid } = events.find(
    ({ name, args }) => name === "EventDispatch" && args.data.type === "keydown",
  );
  return events.filter((event) => event.pid === pid && event.tid === tid);
}

async function measureIdle() {
  const page = await browser.newPage();
  await page.goto(`${pageUrl}#game=master`);
  await guess(page, "1122");
  await page.waitForFunction(() => clamshell.state().message === "");
  await sleep(1000);
  const events = await trace(page, async () => {
    await press(page, "Shift");
    await sleep(idleSeconds * 1000);
  });
  const wakeUps = events.filter(({ name }) => name === "TimerFire" || name === "FireAnimationFrame");
  report(`Timers and animation frames in ${idleSeconds} idle s`, wakeUps.length, 0);
  await page.close();
}

async function hint(page) {
  await press(page, "h");
  while ((await stateOf(page)).master.entry.includes(0)) {
    await sleep(100);
  }
}

async function hintsToTheEnd(page) {
  while ((await stateOf(page)).master.status === "playing") {
    await hint(page);
    await press(page, "Enter");
  }
}

async function longestTask(page, action) {
  const events = await trace(page, action);
  return Math.max(
    ...events.filter(({ name, dur }) => name === "RunTask" && dur).map(({ dur }) => dur / 1000),
  );
}

/** The longest tasks of typing `guesses` in a page that has only just loaded, and then of `play`. */
async function longestTasks(options, guesses, play) {
  const page = await browser.newPage();
  await page.goto(`${pageUrl}#id=${playOnDesktop(options.split(" "), "state\n")[0].master.id}`);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const typing = await longestTask(page, async () => {
    for (const digits of guesses) {
      await guess(page, digits);
    }
  });
  const hints = await longestTask(page, () => play(page));
  await page.close();
  return { typing, hints };
}

async function measureHints() {
  const largest = "--pegs 6 --colours 10 --turns 12 --seed";
  const runs = [
    // The two of tests/device/scripts/dearest-hints.script.
    await longestTasks(`${largest} 1`, ["928699", "550473"], hint),
    await longestTasks(`${largest} 1`, [...Array(9).fill("111111"), "122222"], hint),
    await longestTasks(`${largest} 2`, ["123456"], hintsToTheEnd),
    await longestTasks("master --seed 2", ["1122"], hintsToTheEnd),
  ];
  const longest = (kind) => Math.max(...runs.map((run) => run[kind])).toFixed(0);
  report("Longest task of a hint in ms, slowed 4 times", longest("hints"), 50);
  report("The same for the first keys", longest("typing"), 50);
}

/** From the last guess of an ordinary game of Super until its review is whole. */
async function measureReview() {
  const page = await browser.newPage();
  const [{ master }] = playOnDesktop("--pegs 5 --colours 8 --turns 6 --seed 3".split(" "), "state\n");
  await page.goto(`${pageUrl}#id=${master.id}`);
  for (const digits of ["11223", "34456", "17285", "62718", "15838"]) {
    await guess(page, digits);
  }
  await page.keyboard.type("42825");
  const start = performance.now();
  await press(page, "Enter r");
  await page.waitForFunction(() => clamshell.state().master.review?.turns.length === 6, null, {
    polling: 20,
  });
  report("A whole review of Super, in ms", (performance.now() - start).toFixed(0), 1000);
  await page.close();
}

report(
  "Bytes, gzipped",
  gzipSync(readFileSync(pageFile)).length,
  175_000,
  `(${readFileSync(pageFile).length} plain)`,
);
await measureFirstFrame();
await measureIdle();
await measureHints();
await measureReview();
await browser.close();
