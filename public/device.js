// The engine on this device: wllama, from the pack that `./dev models` makes. The page sends a file to keep, a request
// about the kept files, or the body of a chat completion. src/editor/features/device has the requests and the reports.
const PACK = new URL("models/wllama/", location.href);
const MAX_FILE_BYTES = 2 ** 31;
const MAX_REPLY_TOKENS = 1024;
// A worker that has been ended takes a moment to let go of its lock.
const LOCK_MILLIS = 3000;

class Failure extends Error {
  constructor(code, cause = "") {
    super(cause.message ?? cause);
    this.code = code;
  }
}

const report = (message) => postMessage(JSON.stringify(message));
const failing = (code) => (cause) => Promise.reject(new Failure(code, cause));
const library = () => import(new URL("index.min.js", PACK)).catch(failing("no-pack"));
const isGguf = async (blob) => (await blob.slice(0, 4).text()) === "GGUF";

async function copy(file, cache) {
  if (!(await isGguf(file))) throw new Failure("not-gguf");
  if (file.size >= MAX_FILE_BYTES) throw new Failure("too-large");
  const address = `file:${file.name}`;
  let done = 0;
  const counted = new TransformStream({
    transform(chunk, next) {
      done += chunk.byteLength;
      report({ progress: [done, file.size] });
      next.enqueue(chunk);
    },
  });
  const facts = { originalURL: address, originalSize: file.size, etag: "disk" };
  await cache.write(await cache.getNameFromURL(address), file.stream().pipeThrough(counted), facts);
  return address;
}

async function download(url, manager) {
  const progressCallback = ({ loaded, total }) => report({ progress: [loaded, total] });
  const model = await manager.getModelOrDownload({ url }, { progressCallback }).catch(failing("download-failed"));
  const files = await model.open();
  if ((await isGguf(files[0])) && files.every((file) => file.size < MAX_FILE_BYTES)) return url;
  const code = (await isGguf(files[0])) ? "too-large" : "not-gguf";
  await model.remove();
  throw new Failure(code);
}

async function checkSupport() {
  new WebAssembly.Memory({ address: "i64", initial: 1n });
  await navigator.storage.getDirectory();
}

async function keep(request, isAlone) {
  await checkSupport().catch(failing("unsupported"));
  const manager = new (await library()).ModelManager();
  let added = null;
  if (request instanceof File) added = await copy(request, manager.cacheManager);
  if (request.do === "download") added = await download(request.address, manager);
  const models = await manager.getModels();
  const removed = models.find((model) => request.do === "remove" && model.url === request.address);
  await removed?.remove();
  const kept = models.filter((model) => model !== removed);
  // What a cancelled download left, whole parts included, belongs to no model. A file that is still open stays.
  const used = new Set(kept.flatMap((model) => model.files.map((file) => file.name)));
  if (isAlone) await manager.cacheManager.deleteMany((entry) => !used.has(entry.name)).catch(() => {});
  report({ listed: [kept.map(({ url, size }) => ({ address: url, bytes: size })), added] });
}

/** Another tab's download is no model yet either, so the lock keeps its parts from being swept away. */
function manage(request) {
  const adds = request instanceof File || request.do === "download";
  const options = adds ? {} : { signal: AbortSignal.timeout(LOCK_MILLIS) };
  const isBusy = (error) => (error.name === "TimeoutError" ? keep(request, false) : Promise.reject(error));
  return navigator.locks?.request("kairos-models", options, () => keep(request, true)).catch(isBusy) ?? keep(request);
}

let loaded = {};

async function load(address, tokens) {
  if (loaded.address === address && loaded.tokens >= tokens) return loaded.engine;
  await loaded.engine?.exit();
  loaded = {};
  const { Wllama, LoggerWithoutDebug } = await library();
  const options = { suppressNativeLog: true, logger: LoggerWithoutDebug };
  const engine = new Wllama({ default: new URL("wllama.wasm", PACK).href }, options);
  // Its build for older browsers would come from a CDN.
  engine.setCompat(null);
  const model = (await engine.modelManager.getModels()).find((kept) => kept.url === address);
  if (!model) throw new Failure("no-model");
  // It would take WebGPU where there is one, and has no way back to the processor if that fails.
  await engine.loadModel(model, { n_ctx: tokens, n_gpu_layers: 0 }).catch(failing("load"));
  loaded = { address, tokens, engine };
  return engine;
}

async function complete({ model, stream_options, ...request }) {
  const needed = JSON.stringify(request.messages).length / 3 + MAX_REPLY_TOKENS;
  const engine = await load(model, Math.max(4096, 2 ** Math.ceil(Math.log2(needed))));
  report("loaded");
  const onData = (chunk) => report({ event: JSON.stringify(chunk) });
  await engine.createChatCompletion({ ...request, stream_options, max_tokens: MAX_REPLY_TOKENS, onData });
  report({ event: "[DONE]" });
}

self.onmessage = ({ data }) => {
  const request = data instanceof File ? data : JSON.parse(data);
  (request.messages ? complete : manage)(request).catch((error) => {
    report({ failed: [error instanceof Failure ? error.code : "failed", String(error.message ?? error)] });
  });
};
