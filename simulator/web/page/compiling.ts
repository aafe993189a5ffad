// Compiles the module off the page's thread, while the rest of the script gets ready.

import moduleText from "clamshell.wasm";
import { bytesOf } from "./bytes";

export const compiling = WebAssembly.compile(bytesOf(moduleText));
