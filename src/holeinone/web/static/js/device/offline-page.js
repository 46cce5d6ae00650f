/** The service worker, which lets the page open with no network. Plain HTTP has none. */
import { Signal } from "../signal.js";

export const pageKept = new Signal();
let isKept = Boolean(navigator.serviceWorker?.controller);

export const isPageKept = () => isKept;

export async function keepPage() {
  const { serviceWorker } = navigator;
  // That fails offline, where it may well be installed from an earlier visit.
  await serviceWorker?.register("service-worker.js").catch(() => {});
  const registration = await serviceWorker?.ready.catch(() => {});
  if (!registration) return;
  isKept = true;
  pageKept.send();
  // A page on a home screen may stay open for weeks.
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
}
