// The heap and the standard libraries on a page, which here is that of tests/libc/tally.cpp.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { press, root, stateOf } from "./browser.js";
import { visit } from "./visit.js";

const file = process.env.CLAMSHELL_TALLY ?? join(root, "build/host/tests/libc/tally.html");

test("it has containers, streams, C sources and the time, and prints to the browser's console", async (t) => {
  const page = await visit(t, "", { address: pathToFileURL(file).href });
  const printed = page.waitForEvent("console");
  await press(page, "a b a");
  assert.equal((await printed).text(), "key 97, 1, root 1.0000");
  assert.equal((await stateOf(page)).summary, "key 97, 1, root 1.4142");
});
