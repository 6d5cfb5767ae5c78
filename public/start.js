// Trunk's loader as a file, because the Content-Security-Policy allows no inline script.
let hasStopped = false;
async function rescue(error) {
  if (hasStopped) return;
  hasStopped = true;
  (await import("./rescue.js")).show(error);
}

// A panic ends in a trap, as does running out of memory.
const isTrap = (error) => error instanceof WebAssembly.RuntimeError;
addEventListener("error", ({ error }) => isTrap(error) && rescue(error));
addEventListener("unhandledrejection", ({ reason }) => isTrap(reason) && rescue(reason));
// The app's own shortcuts would take the keys from the page that replaces it.
addEventListener("keydown", (event) => hasStopped && event.stopImmediatePropagation(), true);

globalThis.importScript = (name) => import(`./${name}`);

const { js, wasm } = document.querySelector("script[data-wasm]").dataset;
await import(js).then(({ default: start }) => start({ module_or_path: wasm })).catch(rescue);
