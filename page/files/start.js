// Fetches the program and its fonts, and starts it.
import { download, downloaded, showTrouble } from "./loading.js";

const PROGRAM = "paiyou_bg.wasm";

// Where a browser only pretends to be a phone's, this size is wrong; eframe then works it out itself.
delete window.ResizeObserverEntry?.prototype.devicePixelContentBoxSize;

async function start() {
  let bindings;
  try {
    const files = download([PROGRAM, "page-text.ttf", "page-bold.ttf"]);
    [bindings] = await Promise.all([import("./paiyou.js"), files]);
  } catch (error) {
    showTrouble(error instanceof SyntaxError ? "too-old" : "cut-off", error);
    return;
  }
  try {
    await bindings.default({ module_or_path: downloaded(PROGRAM) });
  } catch (error) {
    showTrouble(error instanceof WebAssembly.CompileError ? "too-old" : "crashed", error);
  }
}

if (document.getElementById("too-old").hidden) {
  start();
}
