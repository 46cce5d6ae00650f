/** Runs, marked on their cards. Shape tells them apart, and colour only helps. */
import { h, patch } from "../ui/dom.js";

/**
 * @typedef {object} Marks
 * @property {string[]} [numbered] a run to play: discs, and a solid edge
 * @property {(string | null)[]} [doubted] a worse run: squares, and a dashed edge. Null skips a number
 * @property {string[]} [needy] cards that are short of partners, which light up
 * @property {number | null} [marked] the place of a card that is being named
 * @property {number | "draw" | null} [awaited] a move that waits for the server
 */

/** @param {"run" | "rival" | "needy"} kind @param {string | number} sign */
export const stamp = (kind, sign) =>
  h("span", { class: `stamp ${kind}`, "aria-hidden": "true", "data-sign": sign });

/** @param {HTMLElement} element a card or the stock @param {string} move @param {Marks} marks */
export function mark(element, move, { numbered = [], doubted = [], needy = [] }) {
  const [step, doubt] = [numbered.indexOf(move) + 1, doubted.indexOf(move) + 1];
  const isNeedy = needy.includes(move);
  if (!step && !doubt && !isNeedy && !element.lastElementChild?.hasChildNodes()) return;
  const stamps = [
    step && stamp("run", step),
    doubt && stamp("rival", doubt),
    isNeedy && !step && stamp("needy", "!"),
  ].flatMap((each) => each || []);
  for (const [name, value] of Object.entries({ step, doubt, stamps: stamps.length })) {
    if (value) element.dataset[name] = String(value);
    else delete element.dataset[name];
  }
  element.classList.toggle("needy", isNeedy);
  patch(/** @type {Element} */ (element.lastElementChild), stamps);
}
