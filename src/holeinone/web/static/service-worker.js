/**
 * Keeps the page for when its host cannot be reached. Whoever serves this puts `VERSION` before it.
 * A new version is fetched whole or not at all, and the next visit opens it. Nothing reloads.
 */
const { scope } = registration;
const KEPT = `holeinone ${scope} `;
const CURRENT = KEPT + VERSION.folder;
const PAGES = [scope, `${scope}index.html`];

/** The page is put in last, so a cache that has it is whole. */
const keptPage = () => caches.match(scope, { cacheName: CURRENT, ignoreVary: true });

async function keepAll() {
  if (await keptPage()) return;
  const reply = await fetch(scope, { cache: "reload" });
  const page = await reply.text();
  if (!page.includes(VERSION.folder)) throw new Error("The host's page is of another version.");
  const cache = await caches.open(CURRENT);
  try {
    await cache.addAll(VERSION.files);
    // A browser refuses to open a response that came by a redirect, but not a copy of it.
    await cache.put(scope, new Response(page, { headers: reply.headers }));
  } catch (error) {
    await caches.delete(CURRENT);
    throw error;
  }
}

/** The version before stays, since a tab that is still open may yet need its engine. */
async function takeOver() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(KEPT) && name !== CURRENT);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

/** The host is asked all the same: Safari lets only a navigation renew a cookie for long. */
async function openPage(event) {
  const fresh = fetch(event.request);
  event.waitUntil(fresh.catch(() => {}));
  return (await keptPage().catch(() => null)) ?? fresh;
}

const openFile = async (request) =>
  (await caches.match(request, { ignoreVary: true }).catch(() => null)) ?? fetch(request);

addEventListener("install", (event) => event.waitUntil(keepAll().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
// Any site on this origin can clear the cache, so the page asks at each visit that it be whole.
let refilled = Promise.resolve();
addEventListener("message", (event) => {
  refilled = refilled.then(keepAll).catch(() => {});
  event.waitUntil(refilled);
});
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && PAGES.includes(path)) event.respondWith(openPage(event));
  else if (path.startsWith(`${scope}page/`) || VERSION.files.includes(path.slice(scope.length)))
    event.respondWith(openFile(request));
});
