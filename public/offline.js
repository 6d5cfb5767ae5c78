// The service worker. Each build is cached whole, or not at all, and waits until a page lets it in.
// The build fills in the two lists below, so this file changes whenever any other does.
const BUILD = "@build";
const FILES = "@files".split(" ");

const scope = new URL(self.registration.scope);
const PREFIX = `kairos ${scope.pathname} `;
const OWN = PREFIX + BUILD;
// A tab that is still on an earlier build goes on needing its files.
const KEPT_BUILDS = 3;

/** Oldest first. */
const builds = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function install() {
  const fetched = async (file) => {
    const response = await fetch(file, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    return [
      file,
      new Response(await response.blob(), { headers: { "content-type": response.headers.get("content-type") } }),
    ];
  };
  const files = await Promise.all(["./", ...FILES].map(fetched));
  if (!(await files[0][1].clone().text()).includes(BUILD)) throw new Error("the host is between two builds");
  const cache = await caches.open(OWN);
  await Promise.all(files.map(([file, response]) => cache.put(file, response)));
}

async function activate() {
  const earlier = (await builds()).filter((name) => name !== OWN);
  await Promise.all(earlier.slice(0, 1 - KEPT_BUILDS).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** A worker's first script has a fixed name, and its query names the build. */
async function cached(request, file, search) {
  const named = PREFIX + search.slice(1);
  const names = file === "./" ? [OWN] : [named, OWN, ...(await builds())];
  for (const cacheName of names) {
    const response = await caches.match(file, { cacheName });
    if (response) return response;
  }
  return fetch(request);
}

/** The on-device engine and the libraries for documents are large, so they are kept only once they have been used. */
async function keptOnUse(request, file) {
  const kept = await caches.match(file, { cacheName: OWN });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) await (await caches.open(OWN)).put(file, response.clone()).catch(() => {});
  return response;
}

async function keepSources() {
  const keep = (file) => keptOnUse(`models/sources/${file}`, `models/sources/${file}`);
  for (const file of (await (await keep("offline.txt")).text()).trim().split("\n")) await keep(file);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) =>
  event.waitUntil(event.data === "sources" ? keepSources() : self.skipWaiting()),
);
self.addEventListener("fetch", (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== scope.origin || !pathname.startsWith(scope.pathname)) return;
  const file = pathname.slice(scope.pathname.length).replace(/^(index\.html)?$/, "./");
  if (
    file === "./" ||
    FILES.includes(file) ||
    /^(app|rest|screens|tex|word|worker|importer|chunk\d+|split|later)[-\w]*\.(js|wasm|css)$/.test(file)
  ) {
    event.respondWith(cached(event.request, file, search));
  } else if (/^models\/(wllama|sources)\//.test(file)) {
    event.respondWith(keptOnUse(event.request, file));
  }
});
