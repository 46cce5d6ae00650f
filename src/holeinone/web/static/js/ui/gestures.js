/** One gesture is one action, on what was showing when it began. This holds for the whole page. */

/** From one press to the next. Deliberate presses on one spot come slower than this. */
const REPEAT_MS = 230;
const SAME_SPOT_PX = { mouse: 8, finger: 18 };
/** A click that comes later than this after a release is not that press's own. */
const CLICK_MS = 700;

/** @typedef {{timeStamp: number, clientX: number, clientY: number, pointerType: string}} Press */

/** @param {Press | null} before @param {Press} press */
export function isRepeat(before, press) {
  if (!before || press.timeStamp - before.timeStamp > REPEAT_MS) return false;
  const reach = press.pointerType === "mouse" ? SAME_SPOT_PX.mouse : SAME_SPOT_PX.finger;
  return Math.hypot(press.clientX - before.clientX, press.clientY - before.clientY) <= reach;
}

/** @param {Event} event */
const controlAt = ({ target }) =>
  target instanceof Element ? target.closest("button, a, label, summary, input, select") : null;

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardGestures() {
  /** @type {{press: Press, repeats: boolean, control: Element | null, released: number} | null} */
  let last = null;
  /** @template {keyof WindowEventMap} Type @param {Type} type @param {(event: WindowEventMap[Type]) => void} handle */
  const first = (type, handle) => addEventListener(type, handle, { capture: true });

  first("pointerdown", (press) => {
    const repeats = isRepeat(last?.press ?? null, press);
    last = { press, repeats, control: controlAt(press), released: -Infinity };
    // A double click in a field selects a word.
    if (repeats && !(press.target instanceof HTMLInputElement)) swallow(press);
  });
  first("pointerup", ({ timeStamp }) => {
    if (last) last.released = timeStamp;
  });
  // A finger's click goes to whatever is under it by the time that it lifts.
  first("click", (event) => {
    if (!last || event.detail === 0 || event.timeStamp - last.released > CLICK_MS) return;
    last.released = -Infinity;
    if (last.repeats || controlAt(event) !== last.control) swallow(event);
  });
  first("keydown", (event) => {
    const isTyping = event.key === " " && event.target instanceof HTMLInputElement;
    if (event.repeat && ["Enter", " ", "Escape"].includes(event.key) && !isTyping) swallow(event);
  });
}
