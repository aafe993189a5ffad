// Compiles the module off the page's thread, while the rest of the script gets ready.

import moduleText from "clamshell.wasm";
import { bytesOf } from "./bytes";

export const compiling = WebAssembly.compile(bytesOf(moduleText));

let settled = false;
const settle = (): boolean => (settled = true);
compiling.then(settle, settle);

// Scripts count on `clamshell.state()` once the page has loaded, and Chromium puts that off while a picture loads.
(function holdLoadEvent(): void {
  if (!settled) {
    Object.assign(new Image(), { onerror: holdLoadEvent, src: "data:," });
  }
})();
