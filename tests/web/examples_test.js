// Each example gives the same pixels on the desktop, as ARM code and on any page that it has.
// tests/programs has their scripts.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { playOnDesktop, root, scratchFolder } from "./browser.js";
import { commands, linesOf } from "./script.js";
import { visit } from "./visit.js";

const built = process.env.CLAMSHELL_EXAMPLES ?? join(root, "build/examples");
const packageOf = { 9210: "9210", revo: "psion", series7: "psion" };
const sources = join(root, "examples");

for (const name of readdirSync(sources).filter((each) => existsSync(join(sources, each, "CMakeLists.txt")))) {
  const script = readFileSync(join(root, "tests/programs", `${name}.script`), "utf8");
  for (const [device, model] of Object.entries(packageOf)) {
    test(`${name} on ${device}`, async (t) => {
      const [folder, armFolder] = [scratchFolder(t), scratchFolder(t)];
      const options = ["--device", device, "--seed", "7"];
      playOnDesktop(options, script, folder, join(built, name));
      playOnDesktop([...options, "--run", join(built, `${name}-${model}.sis`)], script, armFolder);
      const pictures = new Set();
      for (const file of readdirSync(folder)) {
        const picture = readFileSync(join(folder, file), "base64");
        assert(picture === readFileSync(join(armFolder, file), "base64"), `${file} differs under --run`);
        pictures.add(picture);
      }
      assert(pictures.size > 1 && pictures.size === readdirSync(folder).length, "a picture is repeated");

      if (readFileSync(join(sources, name, "CMakeLists.txt"), "utf8").includes("NO_PAGE")) {
        return;
      }
      const address = pathToFileURL(join(built, `${name}.html`)).href;
      const page = await visit(t, `device=${device}&seed=7`, { address });
      for (const [command, rest] of linesOf(script)) {
        await commands[command]({ page, folder }, rest);
      }
    });
  }
}
