/** The service worker, which lets the page open with no network. Plain HTTP has none. */
import { router } from "../navigation/current-router.js";
import { Signal } from "../signal.js";

const SCRIPT = "service-worker.js";

export const pageKept = new Signal();
let isKept = Boolean(navigator.serviceWorker?.controller);
let hasMoved = false;

export const isPageKept = () => isKept;

export async function keepPage() {
  const { serviceWorker } = navigator;
  const isReturning = isKept;
  // That fails offline, where it may well be installed from an earlier visit.
  await serviceWorker?.register(SCRIPT).catch(() => {});
  const registration = await serviceWorker?.ready.catch(() => {});
  if (!registration) return;
  isKept = true;
  pageKept.send();
  if (isReturning) refresh(registration);
  // A page on a home screen may stay open for weeks.
  document.addEventListener("visibilitychange", () => refresh(registration));
}

/** @param {ServiceWorkerRegistration} registration */
function refresh(registration) {
  registration.active?.postMessage("keep");
  registration.update().catch(noticeMove);
}

/**
 * A browser never updates a worker whose script redirects, as it does once the site has moved.
 * What is stored does not follow to another origin, so the player is asked before the page does.
 */
async function noticeMove() {
  const reply = await fetch(SCRIPT, { redirect: "manual", cache: "no-store" }).catch(() => null);
  if (reply?.type !== "opaqueredirect" || hasMoved) return;
  hasMoved = true;
  router.openSheet("moved");
}

/** Gives up the kept page, so that the host's redirect is followed. */
export async function followHost() {
  await (await navigator.serviceWorker?.getRegistration())?.unregister();
  location.replace(location.pathname);
}
