/** Ranks are pen strokes in a box 14 by 20, so they look the same whatever fonts a device has. */
/** @type {Record<string, string>} */
const RANKS = {
  A: "M0 20 7 0 14 20M2.6 14h8.8",
  2: "M1 5.2C1.5-1.6 13-1.8 13 5.4 13 11 2 14 1 20H13.5",
  3: "M1.5 0H12.5L6 8C15.5 7.5 15 20 6.8 20 3.5 20 1.5 18.5.7 16.3",
  4: "M10.5 20V0L0 14.2H14.5",
  5: "M12.3 0H3L1.8 9C8 5.2 13.3 8.6 13.3 13.4 13.3 21 3 22 .8 16.5",
  6: "M11.5 1C5-2.2.8 3.5.8 13.6a6.2 6.4 0 1 0 12.4 0 6.2 6.4 0 1 0-12.4 0",
  7: "M.7 0H13.3C9 6 6.5 12 5.5 20",
  8: "M7 9.2a5.2 4.6 0 1 1 .01 0M7 9.2a6.2 5.4 0 1 0 .01 0",
  9: "M2.5 19C9 22.2 13.2 16.5 13.2 6.4a6.2 6.4 0 1 0-12.4 0 6.2 6.4 0 1 0 12.4 0",
  T: "M-.5 2.5 2.3 0V20M7.5 6a5 6 0 0 1 10 0v8a5 6 0 0 1-10 0z",
  J: "M5.5 0H11V14C11 22 1.5 22 1 15",
  Q: "M0 8a7 8 0 0 1 14 0v4a7 8 0 0 1-14 0zM8.5 14.5 15 21",
  K: "M1.5 0V20M13 0 1.5 12.5M6 8 13.5 20",
};

/** Suits are about 20 across, centred on the origin. */
/** @type {Record<string, string>} */
const SUITS = {
  C: "M-1 3.5A4.9 4.9 0 1 1-3.3-2.1 4.9 4.9 0 1 1 3.3-2.1 4.9 4.9 0 1 1 1 3.5C1.2 7 2 8.8 4 10.3H-4C-2 8.8-1.2 7-1 3.5Z",
  D: "M0-10.5Q3.6-4.6 8.4 0 3.6 4.6 0 10.5-3.6 4.6-8.4 0-3.6-4.6 0-10.5Z",
  H: "M0 10C-3 5.5-10 1-10-4.2-10-10.5-2-11.3 0-5.2 2-11.3 10-10.5 10-4.2 10 1 3 5.5 0 10Z",
  S: "M0-10.5C3-6 9.5-2.5 9.5 2.3 9.5 7.2 3.5 8 1 4.3 1.2 7 2 8.8 4 10.3H-4C-2 8.8-1.2 7-1 4.3-3.5 8-9.5 7.2-9.5 2.3-9.5-2.5-3-6 0-10.5Z",
};

/** @param {string} rank @param {number} x @param {number} y @param {number} scale */
export const rankMark = (rank, x, y, scale) =>
  `<path class="rank" transform="translate(${x} ${y}) scale(${scale})" d="${RANKS[rank]}"/>`;

/** A negative scale turns it upside down.
 * @param {string} suit @param {number} x @param {number} y @param {number} scale */
export const suitMark = (suit, x, y, scale) =>
  `<path transform="translate(${x} ${y}) scale(${scale})" d="${SUITS[suit]}"/>`;
