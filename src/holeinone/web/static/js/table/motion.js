/** How cards move. It is all transforms and opacity, which the browser draws off the page's thread. */
import { isMotionOff } from "../ui/appearance.js";

/** @import { Box } from "./boxes.js" */
/** @import { Card } from "./card.js" */

const EASE = "cubic-bezier(0.25, 0.7, 0.3, 1)";
const [SHIFT_MS, TRAVEL_MS, UNVEIL_MS, LAP_MS] = [200, 320, 900, 1500];
const ABOVE_ALL = 300;

/** What puts a card's picture on `other`. @param {Box} box @param {Box} other */
function onto(box, other, swell = 1, degrees = 0) {
  const x = other.x + other.width / 2 - box.x - box.width / 2;
  const y = other.y + other.height / 2 - box.y - box.height / 2;
  const [across, down] = [other.width / box.width, other.height / box.height];
  return `translate(${x}px, ${y}px) rotate(${degrees}deg) scale(${across * swell}, ${down * swell})`;
}

/** @param {Card} card @param {Keyframe[]} keyframes @param {KeyframeAnimationOptions} timing */
function animate(card, keyframes, timing) {
  if (isMotionOff()) return;
  card.motion?.cancel();
  card.motion = card.picture.animate(keyframes, { fill: "backwards", ...timing });
}

/** @param {Card} card @param {number} duration */
const lift = ({ element }, duration) =>
  isMotionOff() || element.animate({ zIndex: [ABOVE_ALL, ABOVE_ALL] }, duration);

/** Along the waste, or back to the stock. @param {Card} card @param {Box} from */
export function shift(card, from, delay = 0) {
  if (!card.box) return;
  const keyframes = [{ transform: onto(card.box, from) }, { transform: onto(from, from) }];
  animate(card, keyframes, { duration: delay ? TRAVEL_MS : SHIFT_MS, delay, easing: EASE });
}

/** It is lifted, carried over the others, and pressed down. @param {Card} card @param {Box} from */
export function travel(card, from) {
  const { box } = card;
  if (!box) return;
  const tilt = Math.sign(box.x - from.x) * 7;
  const near = { ...box, x: box.x + (from.x - box.x) / 4, y: box.y + (from.y - box.y) / 4 };
  const keyframes = [
    { transform: onto(box, from), easing: "ease-in" },
    { transform: onto(box, near, 1.16, tilt), offset: 0.4, easing: "ease-out" },
    { transform: onto(box, box, 0.96, -tilt / 5), offset: 0.78 },
    { transform: onto(box, box) },
  ];
  animate(card, keyframes, { duration: TRAVEL_MS });
  if (card.pile === "tableau") lift(card, TRAVEL_MS);
}

/** The hole card comes up to be seen. @param {Card} card @param {Box} from */
export function unveil(card, from) {
  const { box } = card;
  if (!box) return;
  const raised = { ...box, y: box.y + box.height / 4 };
  const keyframes = [
    { transform: onto(box, from), easing: EASE },
    { transform: onto(box, raised, 1.45, -5), offset: 0.35 },
    { transform: onto(box, raised, 1.5, 3), offset: 0.7, easing: "ease-in" },
    { transform: onto(box, box) },
  ];
  animate(card, keyframes, { duration: UNVEIL_MS });
  lift(card, UNVEIL_MS);
}

/** From the waste, once round the empty table, and home. @param {Card} card @param {Box} room @param {number} delay */
export function lap(card, room, delay) {
  const { box } = card;
  if (!box) return;
  const [across, down] = [(room.width - box.width) / 2, (room.height - box.height) / 2];
  const round = Array.from({ length: 11 }, (_, at) => {
    const turn = (at + 1) / 12;
    const [sine, cosine] = [Math.sin(2 * Math.PI * turn), Math.cos(2 * Math.PI * turn)];
    const [x, y] = [room.x + across * (1 - 0.92 * sine), room.y + down * (1 + 0.92 * cosine)];
    return { transform: onto(box, { ...box, x, y }, 0.8, 360 * turn) };
  });
  const [out, home] = [0, 360].map((degrees) => ({ transform: onto(box, box, 1, degrees) }));
  animate(card, [out, ...round, home], { duration: LAP_MS, delay, fill: "none" });
}
