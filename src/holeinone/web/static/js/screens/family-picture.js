/** A game's tableau in small, drawn from its slots. */
import { gameNamed } from "../rules/catalogue.js";
import { svg } from "../ui/dom.js";

/** In columns. */
const [FACE, HEIGHT, STEP, VIEW] = [0.88, 1.5, 0.72, 10.6];

/** @param {string} game */
export function familyPicture(game) {
  const { slots } = gameNamed(game);
  const across = Math.max(...slots.map(({ x }) => x)) + FACE;
  const down = Math.max(...slots.map(({ row }) => row)) * STEP + HEIGHT;
  const cards = slots.map(({ x, row, face_down }) =>
    svg("rect", {
      x,
      y: row * STEP,
      width: FACE,
      height: HEIGHT,
      rx: 0.12,
      class: face_down && "down",
    }),
  );
  const viewBox = [(across - VIEW) / 2, down / 2 - VIEW * 0.28, VIEW, VIEW * 0.56].join(" ");
  return svg("svg", { class: "family", viewBox, "aria-hidden": "true" }, ...cards);
}
