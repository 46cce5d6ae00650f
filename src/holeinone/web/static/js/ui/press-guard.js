/** A press acts on what the player could see. This holds for the whole page. */

/** What has just come under the finger ignores presses for this long. */
const UNSEEN_MS = 330;
/** The size of a press that is on no control. */
const FINGERTIP_PX = 36;
/** A click that comes later than this after a release is not that press's own. */
const CLICK_MS = 700;
/** Steady presses on these are all meant. */
const REPEATING = "[data-repeats], .card, input, textarea, select";

/** When each panel last opened. @type {Map<Element, number>} */
const openings = new Map();

/** It ignores presses as it opens. @param {Element} panel */
export const noteOpening = (panel) => openings.set(panel, performance.now());

/** @param {Event} event */
const controlAt = ({ target }) =>
  target instanceof Element
    ? target.closest("button, a, label, summary, input, select, textarea")
    : null;

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} press */
function taken(press) {
  const [control, { clientX: x, clientY: y, timeStamp }] = [controlAt(press), press];
  const tip = new DOMRect(x - FINGERTIP_PX / 2, y - FINGERTIP_PX / 2, FINGERTIP_PX, FINGERTIP_PX);
  return { control, timeStamp, box: control?.getBoundingClientRect() ?? tip };
}

/** @param {PointerEvent} press @param {ReturnType<typeof taken> | null} last the last that was not ignored */
function isTooSoon(press, last) {
  const { clientX: x, clientY: y, timeStamp, target } = press;
  for (const [panel, at] of openings)
    if (timeStamp - at < UNSEEN_MS && panel.contains(/** @type {Node} */ (target))) return true;
  if (!last || timeStamp - last.timeStamp >= UNSEEN_MS) return false;
  if (last.control === controlAt(press) && last.control?.matches(REPEATING)) return false;
  return x >= last.box.left && x < last.box.right && y >= last.box.top && y < last.box.bottom;
}

export function guardGestures() {
  /** @type {ReturnType<typeof taken> | null} */
  let last = null;
  let [isIgnored, released] = [false, -Infinity];
  /** @template {keyof WindowEventMap} Type @param {Type} type @param {(event: WindowEventMap[Type]) => void} handle */
  const first = (type, handle) => addEventListener(type, handle, { capture: true });

  first("pointerdown", (press) => {
    [isIgnored, released] = [isTooSoon(press, last), -Infinity];
    if (isIgnored) swallow(press);
    else last = taken(press);
  });
  first("pointerup", ({ timeStamp }) => {
    released = timeStamp;
  });
  // A finger's click goes to whatever is under it by the time that it lifts.
  first("click", (event) => {
    if (event.detail === 0 || event.timeStamp - released > CLICK_MS) return;
    released = -Infinity;
    if (isIgnored || controlAt(event) !== last?.control) swallow(event);
  });
  first("keydown", (event) => {
    const isTyping = event.key === " " && event.target instanceof HTMLInputElement;
    if (event.repeat && ["Enter", " ", "Escape"].includes(event.key) && !isTyping) swallow(event);
  });
}
