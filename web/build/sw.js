// The offline app's service worker. The build puts `RELEASE` before this: its `version`, the `common` files that every
// player needs, and the `optional` ones, which are kept once they have been fetched.

const { scope } = registration;
const PREFIX = `merels ${scope} `;
const CACHE = PREFIX + RELEASE.version;
const absolute = (file) => new URL(file, scope).href;
/** A file's address without the hash of its content, which is the same in every release. */
const stemOf = (url) => url.replace(/-[\w-]{8}(\.\w+)$/, "$1");

/** Version 0.1.0 left its files under Workbox's name. */
async function earlierCaches() {
  const isOurs = (name) => name.startsWith(PREFIX) || name === `workbox-precache-v2-${scope}`;
  return (await caches.keys()).filter((name) => isOurs(name) && name !== CACHE);
}

/** Fetches all that this release needs here: what everyone does, and the new form of what was kept before. */
async function install() {
  const kept = new Set();
  for (const name of await earlierCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) kept.add(stemOf(url));
  }
  const hadAllData = kept.has(absolute("assets/engine.bin"));
  const wasKept = (url) => kept.has(stemOf(url)) || (hadAllData && url.endsWith(".bin"));
  const core = WebAssembly.validate(new Uint8Array(RELEASE.simdProbe)) ? RELEASE.simdCore : RELEASE.plainCore;
  const urls = [
    ...[...RELEASE.common, core].map(absolute),
    ...RELEASE.optional.map(absolute).filter(wasKept),
  ];
  const cache = await caches.open(CACHE);
  const add = async (url) => {
    const isHashed = stemOf(url) !== url;
    const response = (isHashed && (await caches.match(url))) || (await fetchOwn(url, isHashed));
    // A host may redirect index.html to its folder, and a browser will not show a redirected answer from a cache.
    await cache.put(url, new Response(await response.blob(), response));
  };
  await Promise.all(urls.map(add));
}

/** Fails on an error, and on the page that a proxy or a host gives in place of a file. */
async function fetchOwn(url, isHashed) {
  const response = await fetch(url, { cache: isHashed ? "default" : "no-cache" });
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  if (!response.ok || (isPage && !url.endsWith(".html"))) throw new Error(`${url} could not be fetched`);
  return response;
}

async function answer(event, url, isOptional) {
  const cache = await caches.open(CACHE);
  const cached = await cache.match(url);
  if (cached) return cached;
  if (!isOptional) return fetch(event.request);
  const response = await fetchOwn(url, true);
  event.waitUntil(cache.put(url, response.clone()));
  return response;
}

/** Leaves a record that another app has shared where the page will look for it. */
async function receive(request) {
  const form = await request.formData();
  const record = form.get("record") || [form.get("text"), form.get("url")].filter(Boolean).join(" ");
  await (await caches.open("merels-inbox")).put("shared", new Response(record));
  return Response.redirect(absolute("./?shared#/analysis"), 303);
}

addEventListener("install", (event) => event.waitUntil(install()));

addEventListener("activate", (event) => {
  const clear = async () => Promise.all((await earlierCaches()).map((name) => caches.delete(name)));
  event.waitUntil(clear().then(() => clients.claim()));
});

addEventListener("message", ({ data }) => (data === "skip-waiting" ? skipWaiting() : clients.claim()));

addEventListener("notificationclick", (event) => {
  const { notification } = event;
  const open = async () => {
    const [page] = await clients.matchAll({ type: "window" });
    page?.postMessage({ open: notification.data });
    await (page ? page.focus() : clients.openWindow(absolute(notification.data)));
  };
  notification.close();
  event.waitUntil(open());
});

addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (event.request.method === "POST" && address === absolute("share"))
    return event.respondWith(receive(event.request));
  // Hosts also give a page under its name alone.
  const page = address === scope ? "index.html" : `${address.slice(scope.length)}.html`;
  const url = address.startsWith(scope) && RELEASE.common.includes(page) ? absolute(page) : address;
  const file = url.slice(scope.length);
  // The page asks for the icon with a query to learn whether the network is back.
  if (event.request.method !== "GET" || !url.startsWith(scope) || /\.svg\?/.test(event.request.url)) return;
  const isOptional = [...RELEASE.optional, RELEASE.simdCore, RELEASE.plainCore].includes(file);
  if (isOptional || RELEASE.common.includes(file)) event.respondWith(answer(event, url, isOptional));
});
