/**
 * Keeps the page for when its host cannot be reached. Whoever serves this puts `VERSION` before it.
 * A new version is fetched whole or not at all, and the next visit opens it. Nothing reloads.
 */
const { scope } = registration;
const KEPT = `holeinone ${scope} `;
const CURRENT = KEPT + VERSION.folder;
const PAGES = [scope, `${scope}index.html`];

async function keepAll() {
  const page = await fetch(scope, { cache: "reload" });
  if (!(await page.clone().text()).includes(VERSION.folder))
    throw new Error("The host's page is of another version.");
  const cache = await caches.open(CURRENT);
  try {
    await cache.addAll(VERSION.files);
    await cache.put(scope, page);
  } catch (error) {
    await caches.delete(CURRENT);
    throw error;
  }
  await skipWaiting();
}

/** The version before stays, since a tab that is still open may yet need its coach. */
async function takeOver() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(KEPT) && name !== CURRENT);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request, isPage) {
  const kept = isPage
    ? caches.match(scope, { cacheName: CURRENT, ignoreVary: true })
    : caches.match(request, { ignoreVary: true });
  return (await kept.catch(() => null)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  const isPage = request.mode === "navigate" && PAGES.includes(path);
  const isKept =
    path.startsWith(`${scope}page/`) || VERSION.files.includes(path.slice(scope.length));
  if (request.method === "GET" && (isPage || isKept)) event.respondWith(answer(request, isPage));
});
