// The libraries for documents, which `./dev` puts in the site. Each is loaded at its first use.
export const FOLDER = new URL("models/sources/", import.meta.url).href;

/** Its code names the message `source-<code>`. */
export class Refusal extends Error {
  constructor(code) {
    super(code);
    this.code = code;
  }
}

const loaded = new Map();

/** A library that failed to come is tried again at the next use. */
function once(file, load) {
  if (!loaded.has(file)) {
    const failed = () => {
      loaded.delete(file);
      throw new Refusal("no-library");
    };
    loaded.set(file, load(FOLDER + file).catch(failed));
  }
  keepForOffline();
  return loaded.get(file);
}

export const module = (file) => once(file, (address) => import(address));

/** For a library that names itself on the window. */
export const script = (file, name) =>
  once(file, async (src) => {
    await new Promise((onload, onerror) =>
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror })),
    );
    return window[name];
  });

let isKept = false;
/** After one use, the service worker is to have them all. */
function keepForOffline() {
  if (isKept || !navigator.serviceWorker) return;
  isKept = true;
  navigator.serviceWorker.ready.then(({ active }) => setTimeout(() => active.postMessage("sources"), 1_000));
}
