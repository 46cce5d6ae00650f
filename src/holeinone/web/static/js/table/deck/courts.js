/** The court cards: portraits in a panel from (-42, 0) to (42, 96). `deck.css` paints them. */
import { suitMark } from "./shapes.js";

/** @param {string} paint @param {string} outline */
const shape = (paint, outline) => `<path class="${paint}" d="${outline}"/>`;
/** @param {string} paint @param {number} x @param {number} y @param {number} radius */
const disc = (paint, x, y, radius) =>
  `<circle class="${paint}" cx="${x}" cy="${y}" r="${radius}"/>`;
/** @param {string[]} parts */
const mirrored = (...parts) => `${parts.join("")}<g transform="scale(-1 1)">${parts.join("")}</g>`;

const SHOULDERS = shape("robe", "M-37 96C-37 76-26 69-9 65H9C26 69 37 76 37 96Z");
const NECK = shape("skin", "M-6 52H6V66L0 72-6 66Z");
const HEAD = [
  shape("skin", "M-13 30H13V43C13 53 6 59 0 59S-13 53-13 43Z"),
  mirrored(
    disc("dot", 5.5, 41, 1.4),
    shape("line", "M3 37.3Q6 35.6 9 37.3"),
    disc("blush", 8.2, 47, 2.3),
  ),
  shape("line", "M.3 42-1.5 47.5H.8"),
].join("");

/** @type {Record<string, string[]>} */
const FIGURES = {
  K: [
    shape("silver", "M-15 28H15C20 40 22 54 17 62H-17C-22 54-20 40-15 28Z"),
    SHOULDERS,
    shape("trim", "M-11 66H11V96H-11Z"),
    mirrored(
      shape("white", "M8 63C20 65 28 69 32 76 22 78 17 86 16 96H9C10 84 11 74 8 63Z"),
      shape("dot", "M21 70l1.2 3.4h-2.4ZM14.5 77l1.2 3.4h-2.4Z"),
      shape("braid", "M33 80C25 82 21 88 20.5 95"),
    ),
    HEAD,
    shape("silver", "M-13 45C-9 52-5 49 0 49S9 52 13 45C15 60 8 70 0 75-8 70-15 60-13 45Z"),
    mirrored(shape("white", "M0 49C4 48 7 53 11 51 9 57 3 56 0 52.5Z")),
    shape("line", "M-2.2 57Q0 58.2 2.2 57"),
    shape("trim", "M-14 24C-14 9 14 9 14 24Z"),
    shape("gold", "M-15.5 32-20 13-9 22 0 9 9 22 20 13 15.5 32Q0 29-15.5 32Z"),
    mirrored(disc("gold", 20, 12, 2.2), disc("white", 9.5, 27, 1.4)),
    disc("gold", 0, 7.5, 2.5),
    disc("robe", 0, 25, 2.4),
  ],
  Q: [
    shape("hair", "M0 21C16 21 19 34 19 44S27 60 23 70H-23C-27 60-19 54-19 44S-16 21 0 21Z"),
    SHOULDERS,
    shape("skin", "M-5 52H5V62L16 67C13 80-13 80-16 67L-5 62Z"),
    shape("trim", "M-16 67C-13 80 13 80 16 67L21 68.5 11 96H-11L-21 68.5Z"),
    mirrored(
      shape("braid", "M21 69 11.3 95M29 75C25 81 23 88 23 95"),
      disc("white", 7, 66, 1.4),
      disc("white", 3.8, 68.6, 1.4),
    ),
    disc("gold", 0, 70.3, 2.1),
    HEAD,
    mirrored(
      shape("hair", "M0 29C3 34 10 33 13.5 43L16 30 0 24Z"),
      disc("gold", 13.8, 50, 1.8),
      shape("line", "M6.5 40.3 8.7 39.5"),
    ),
    shape("lips", "M-3.4 52Q-1.5 50.3 0 51.3 1.5 50.3 3.4 52 0 55.6-3.4 52Z"),
    shape("gold", "M-13 28-17 15Q-10 24-7.5 13-3 21 0 9 3 21 7.5 13 10 24 17 15L13 28Q0 23-13 28Z"),
    mirrored(disc("trim", 17, 14, 1.7), disc("trim", 7.5, 12, 1.7)),
    disc("robe", 0, 8, 2.1),
  ],
  // The jack is a golfer: flat cap, argyle jumper and a club on his shoulder.
  J: [
    shape("hair", "M-14 28H14C18 36 18 46 13 52H-13C-18 46-18 36-14 28Z"),
    SHOULDERS,
    mirrored(shape("trim", "M22 75l6 10.5-6 10.5-6-10.5Z"), shape("braid", "M9 66 1 76")),
    NECK,
    mirrored(shape("white", "M6.5 61 11.5 66 6.5 74 0 68.5Z")),
    HEAD,
    shape("line", "M-4 52Q0 55 4 52"),
    shape("robe", "M-17 32C-25 22-11 14 2 15 17 16 24 24 16 32Z"),
    shape("trim", "M-17 31Q0 25 16.5 31L19 35Q0 30.5-19 35Z"),
    disc("gold", 1, 14.5, 2),
    shape("dot", "M33 96 28.3 32h1.6L35 96Z"),
    shape("silver", "M28 35C26 28 29 21 35 20 40 20 40 26 37 29L30 35Z"),
  ],
};

/** @param {string} rank */
export const isCourt = (rank) => rank in FIGURES;

/** @param {string} rank @param {string} suit @param {boolean} framed */
export function portrait(rank, suit, framed) {
  const panel = 'x="-42" width="84" height="96" rx="4"';
  const ground = `<rect class="ground" ${panel}/>${disc("halo", 0, 42, 35)}`;
  const figure = `${FIGURES[rank].join("")}<g class="gold">${suitMark(suit, 0, 86.5, 0.6)}</g>`;
  const inFrame = `${ground}${figure}<rect class="frame" ${panel}/>`;
  return `<g class="court">${framed ? inFrame : figure}</g>`;
}
