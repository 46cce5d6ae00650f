import { h } from "../ui/dom.js";
import { faceMarkup } from "./deck/face.js";

/** @import { Box, Target } from "./boxes.js" */
/** @import { Shape } from "./sizes.js" */
/** @typedef {"tableau" | "stock" | "waste"} Pile */

/** @param {HTMLElement} element @param {Box & {inset?: number}} box @param {number} [scale] the width that its trimmings suit */
export function position(element, { x, y, width, height, inset = 0 }, scale = width) {
  const corner = Math.max(3.5, (scale - 2 * inset) * 0.075);
  element.style.cssText =
    `transform:translate(${x}px,${y}px);width:${width}px;height:${height}px;` +
    `--width:${scale}px;--inset:${inset}px;--corner:${corner}px`;
}

/**
 * One card's element. It lasts as long as the deal, and is in its new place at once, to be pressed.
 * Only its `picture` travels.
 */
export class Card {
  #face = h("span", { class: "face" });
  picture = h("span", { class: "turn" }, h("span", { class: "back" }), this.#face);
  /** @type {Target | null} */
  box = null;
  /** @type {Pile | null} */
  pile = null;
  /** @type {Animation | null} */
  motion = null;
  #shown = "";
  #where = "";

  /** @param {number} place */
  constructor(place) {
    const attributes = { class: "card", type: "button", "data-place": place };
    this.element = h("button", attributes, this.picture, h("span", { class: "stamps" }));
  }

  /** @param {string | null} name @param {Shape} shape */
  show(name, shape) {
    if (name + shape === this.#shown) return;
    this.#shown = name + shape;
    this.element.dataset.shape = shape;
    this.element.classList.toggle("up", name !== null);
    this.#face.innerHTML = name ? faceMarkup(name, shape) : "";
    if (name) {
      this.element.dataset.card = name;
      this.#face.dataset.suit = name[1];
    } else {
      delete this.element.dataset.card;
      delete this.#face.dataset.suit;
    }
  }

  /** @param {Target} box @param {Pile} pile @param {number} layer @param {number} [scale] */
  moveTo(box, pile, layer, scale) {
    const where = [...Object.values(box), pile, layer].join();
    if (where === this.#where) return;
    [this.#where, this.box, this.pile] = [where, box, pile];
    position(this.element, box, scale);
    this.element.dataset.pile = pile;
    this.element.style.zIndex = String(layer);
    this.element.inert = pile !== "tableau";
  }
}
