/** The service worker, which lets the page open with no network. Plain HTTP has none. */
import { Signal } from "../signal.js";

export const pageKept = new Signal();
let isKept = false;

export const isPageKept = () => isKept;

export async function keepPage() {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    // A page on a home screen may stay open for weeks.
    document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
  } catch {
    // It may be installed from an earlier visit.
  }
  await navigator.serviceWorker?.ready.catch(() => {});
  isKept = Boolean(await navigator.serviceWorker?.getRegistration().catch(() => null));
  pageKept.send();
}
