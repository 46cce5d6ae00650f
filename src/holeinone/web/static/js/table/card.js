import { h } from "../ui/dom.js";
import { faceMarkup } from "./deck/face.js";

/** @import { Box, Target } from "./boxes.js" */

/** @param {HTMLElement} element @param {Box & {inset?: number}} box */
export function position(element, { x, y, width, height, inset = 0 }) {
  Object.assign(element.style, {
    transform: `translate(${x}px, ${y}px)`,
    width: `${width}px`,
    height: `${height}px`,
  });
  element.style.setProperty("--width", `${width}px`);
  element.style.setProperty("--inset", `${inset}px`);
  element.style.setProperty("--corner", `${Math.max(3.5, (width - 2 * inset) * 0.075)}px`);
}

/** One card's element. It lasts as long as the deal, so a move is only a change of place. */
export class Card {
  #face = h("span", { class: "face" });
  /** @type {string | null} */
  #name = null;
  #where = "";

  /** @param {number} place */
  constructor(place) {
    const turn = h("span", { class: "turn" }, this.#face, h("span", { class: "back" }));
    const stamps = h("span", { class: "stamps" });
    this.element = h(
      "button",
      { class: "card", type: "button", "data-place": place },
      turn,
      stamps,
    );
  }

  /** @param {string | null} name */
  show(name) {
    if (name === this.#name) return;
    this.#name = name;
    this.element.classList.toggle("up", name !== null);
    if (name) {
      this.element.dataset.card = name;
      this.#face.dataset.suit = name[1];
      this.#face.innerHTML = faceMarkup(name);
    } else {
      delete this.element.dataset.card;
      delete this.#face.dataset.suit;
      this.#face.replaceChildren();
    }
  }

  /** @param {Target} box @param {"tableau" | "stock" | "waste"} pile @param {number} layer */
  moveTo(box, pile, layer) {
    const where = [...Object.values(box), pile, layer].join();
    if (where === this.#where) return;
    this.#where = where;
    position(this.element, box);
    this.element.dataset.pile = pile;
    this.element.style.zIndex = String(layer);
    this.element.inert = pile !== "tableau";
  }
}
