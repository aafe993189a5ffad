// Real windows on an X server of their own: WebKit, which is Safari's engine, and Chromium under real key presses.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { builtFile, host, launchBrowser, pageUrl, secretOf } from "./browser.js";

const id = "MCR9V-Q5945";

/** Gives the environment for its programs. */
async function startDisplay(t) {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"]);
  t.after(() => server.kill());
  const [number] = await once(server.stdout, "data");
  return { ...process.env, DISPLAY: `:${String(number).trim()}` };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

async function eventually(attempt) {
  for (let tries = 300; ; tries -= 1) {
    try {
      return await attempt();
    } catch (error) {
      assert(tries > 0, error);
      await sleep(100);
    }
  }
}

test("the keys that the screen prints work in a real Chromium window", async (t) => {
  const env = await startDisplay(t);
  const manager = spawn("openbox", { env });
  const browser = await launchBrowser({ headless: false, env });
  try {
    const page = await browser.newPage({ viewport: null });
    await page.goto(`${pageUrl}#id=${id}`);
    const strike = (...keys) => execFileSync("xdotool", ["key", "--delay", "60", ...keys], { env });
    await eventually(async () => {
      // A new window gives the keyboard to its address bar, until the page is clicked.
      execFileSync("xdotool", ["mousemove", "30", "600", "click", "1"], { env });
      strike("1");
      assert.equal(await page.evaluate(() => clamshell.state().master.entry[0]), 1);
    });
    strike("1", "2", "2", "Return", "alt+n");
    await page.waitForFunction(() => clamshell.state().dialog?.title === "Start a new game?");
    strike("Escape", "alt+d");
    await page.waitForFunction(() => clamshell.state().dialog?.title === "Game ID");
    strike("Escape", "alt+w");
    await page.waitForFunction(() => clamshell.state().screen === "home");
  } finally {
    await browser.close();
    manager.kill();
  }
});

test("WebKit plays a game on the touch frame, and resumes it with no connection", async (t) => {
  const env = await startDisplay(t);
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
  t.after(() => driver.kill());
  const ask = async (path, body, method = "POST") => {
    const answer = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await answer.json();
    assert(answer.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  };
  const { sessionId } = await eventually(() => ask("", { capabilities: {} }));
  try {
    const run = (script) => ask(`/${sessionId}/execute/sync`, { script: `return ${script}`, args: [] });
    const click = async (name) => {
      const found = await ask(`/${sessionId}/element`, {
        using: "css selector",
        value: `[aria-label="${name}"]`,
      });
      await ask(`/${sessionId}/element/${Object.values(found)[0]}/click`, {});
    };
    // WebKit's driver may answer while the module is still being compiled.
    const hasStatus = (status) =>
      eventually(async () => assert.equal(await run("clamshell.state().master.status"), status));
    let connected = true;
    const address = await host(t, (name) => (connected ? builtFile(name) : undefined));
    await ask(`/${sessionId}/url`, { url: `${address}#id=${id}&device=phone` });
    await hasStatus("playing");
    for (const ball of secretOf(id)) {
      await click(`Ball ${ball}`);
    }
    await click("Guess");
    await hasStatus("won");
    await run("navigator.serviceWorker.ready.then(() => true)");
    connected = false;
    await ask(`/${sessionId}/refresh`, {});
    await hasStatus("won");
    assert.equal(await run("document.getElementById('notices').textContent"), "");
  } finally {
    await ask(`/${sessionId}`, undefined, "DELETE");
  }
});
