/** What only a screen reader hears. */
import { byId, h } from "./dom.js";

const KEPT = 3;

/** A new element each time, so that the same words are heard twice. @param {string[]} sentences */
export function announce(...sentences) {
  const region = byId("spoken");
  region.append(h("p", {}, sentences.filter(Boolean).join(" ")));
  if (region.children.length > KEPT) region.children[0].remove();
}

export const forgetAnnouncements = () => byId("spoken").replaceChildren();
