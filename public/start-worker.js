// Holds the page's messages until the WebAssembly is ready for them. The build fills in the worker's name.
// The lock goes when the worker does, however that happens, and the page looks out for it.
navigator.locks?.request(self.name, () => new Promise(() => {}));
const early = [];
self.onmessage = (event) => early.push(event.data);
const code = fetch("@worker_bg.wasm");
import("./@worker.js")
  .then((worker) => worker.default({ module_or_path: code }))
  .then(() => {
    self.onmessage = null;
    for (const data of early.splice(0)) self.dispatchEvent(new MessageEvent("message", { data }));
  }, reportError);
