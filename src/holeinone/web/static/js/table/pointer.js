/** Click, tap and drag. */
import { table } from "./table.js";

/** @typedef {(target: number | "draw") => unknown} Choose */

const DRAG_START_PX = 8;
/** A slip of the finger that never goes further than this is still a tap. */
const SLIP_PX = 24;
const CLICK_MS = 1000;

/** @param {Event} event @returns {{card: HTMLElement | null, target: number | "draw"} | null} */
function pressed(event) {
  const element = /** @type {Element} */ (event.target);
  const card = /** @type {HTMLElement | null} */ (element.closest(".card"));
  if (card) return { card, target: Number(card.dataset.place) };
  return table.stock.contains(element) ? { card, target: "draw" } : null;
}

/** @param {() => Choose} begin is called as a gesture begins, and gives what its end calls */
export function listenToPointer(begin) {
  table.root.addEventListener("pointerdown", (event) => {
    const [press, choose] = [pressed(event), begin()];
    if (event.button !== 0) return;
    if (table.leavePreview) table.leavePreview();
    else if (press) follow(event, press.card, () => choose(press.target));
  });

  // The keyboard and screen readers click without a pointer.
  let lastRelease = -Infinity;
  table.root.addEventListener("pointerup", (event) => {
    lastRelease = event.timeStamp;
  });
  table.root.addEventListener("click", (event) => {
    const press = pressed(event);
    if (press && (event.detail === 0 || event.timeStamp - lastRelease > CLICK_MS))
      (table.leavePreview ?? begin())(press.target);
  });
}

/**
 * Follows one press to its end, which chooses if it was a tap or a drop on the waste.
 * @param {PointerEvent} press @param {HTMLElement | null} card @param {() => unknown} choose
 */
function follow(press, card, choose) {
  const done = new AbortController();
  const draggable = card?.classList.contains("free") && !table.root.classList.contains("watching");
  let furthest = 0;
  const travel = (/** @type {PointerEvent} */ event) => {
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    furthest = Math.max(furthest, Math.hypot(x, y));
    return [x, y];
  };
  const finish = () => {
    done.abort();
    if (!card?.classList.contains("dragged")) return;
    card.classList.remove("dragged");
    card.style.removeProperty("translate");
  };
  /** @param {"pointermove" | "pointerup" | "pointercancel"} type @param {(event: PointerEvent) => void} handle */
  const on = (type, handle) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), {
      signal: done.signal,
    });

  on("pointermove", (event) => {
    const [x, y] = travel(event);
    if (!card || !draggable || furthest <= DRAG_START_PX) return;
    card.classList.add("dragged");
    card.style.translate = `${x}px ${y}px`;
  });
  on("pointerup", (event) => {
    const fromHome = Math.hypot(...travel(event));
    const isDropped = (draggable || !card) && isOnWaste(event, fromHome);
    finish();
    if (furthest < SLIP_PX || isDropped) choose();
  });
  on("pointercancel", finish);
  addEventListener("resize", finish, { signal: done.signal });
}

/** Near the waste, and nearer to it than to where the drag began. @param {PointerEvent} event @param {number} fromHome */
function isOnWaste({ clientX, clientY }, fromHome) {
  const { x, y, width, height } = table.waste.getBoundingClientRect();
  const [across, down] = [clientX - x - width / 2, clientY - y - height / 2].map(Math.abs);
  return across < width && down < height && Math.hypot(across, down) < fromHome;
}
