// Compiles the module off the page's thread, while the rest of the script gets ready.

import moduleText from "clamshell.wasm";
import { bytesOf } from "./bytes";

export const compiling = WebAssembly.compile(bytesOf(moduleText));

// Scripts count on `clamshell.state()` once the page has loaded, and Chromium puts that off while a picture loads.
const picture = new Image();
const holdLoadEvent = (): void => picture.setAttribute("src", "data:,");
const letGo = (): void => picture.removeEventListener("error", holdLoadEvent);
picture.addEventListener("error", holdLoadEvent);
holdLoadEvent();
compiling.then(letGo, letGo);
