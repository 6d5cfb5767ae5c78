// Holds the page's messages until the WebAssembly is ready for them. The query names the build.
// The lock goes when the worker does, however that happens, and the page looks out for it.
navigator.locks?.request(self.name, () => new Promise(() => {}));
const early = [];
self.onmessage = (event) => early.push(event.data);
importScripts(`worker.js${location.search}`);
wasm_bindgen({ module_or_path: `worker_bg.wasm${location.search}` }).then(() => {
  self.onmessage = null;
  for (const data of early.splice(0)) self.dispatchEvent(new MessageEvent("message", { data }));
}, reportError);
