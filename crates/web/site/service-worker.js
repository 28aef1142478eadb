// Keeps one whole build for offline use. `cargo xtask site` fills in the name of its folder, so this
// script changes with every build, which is what makes a browser fetch the new one.

const BUILD = "{{build}}/";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches belong to the whole origin, which may hold other sites and other copies of this one.
const PREFIX = `make24 ${scope} `;
const CACHE = PREFIX + BUILD;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) {
    event.respondWith(respond(event.request));
  }
});

async function install() {
  const paths = (await (await download(`${BUILD}files.txt`)).text()).split("\n");
  const files = await Promise.all(paths.map(download));
  const page = await files[paths.indexOf("index.html")].clone().text();
  if (!page.includes(BUILD)) throw new Error("the host is part-way through an update");
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(paths[index], file)));
  await worker.skipWaiting();
}

/** @param {string} path */
async function download(path) {
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A copy forgets any redirect, which a browser would refuse when it navigates.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(await response.blob(), { headers });
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // The build before stays, because a tab that is still open may yet start a search from it.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  const cached = await stored(path.replace(/(^|\/)$/, "$1index.html"));
  if (cached) return cached;
  // As a file host does, give a folder its slash, which the page's relative links need.
  const isFolder = request.mode === "navigate" && (await stored(`${path}/index.html`));
  return isFolder ? Response.redirect(`${scope}${path}/${request.url.slice(scope.length + path.length)}`) : fetch(request);
}

/** @param {string} path */
async function stored(path) {
  return (await caches.match(path, { cacheName: CACHE })) ?? caches.match(path);
}
