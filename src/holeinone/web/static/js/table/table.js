/** Draws a frame. Knows no rule: the frame says what is free and what may be played. */

import { settings, settingsChanged } from "../settings.js";
import { t } from "../text/i18n.js";
import { byId, h, svg } from "../ui/dom.js";
import { isCalm } from "../ui/looks.js";
import { faceOf, moved } from "./boxes.js";
import { Card, position } from "./card.js";
import { arrange } from "./geometry.js";
import { slotLabel, wasteLabel } from "./labels.js";
import { mark } from "./marks.js";
import { FANNED } from "./plans.js";
import { tethers } from "./tethers.js";

/** @import { Frame } from "../rules/position.js" */
/** @import { Game } from "../rules/view.js" */
/** @import { Geometry } from "./geometry.js" */

const DECK_SIZE = 52;
const DEAL_STAGGER_MS = 14;
const LAYERS = { tableau: 10, stock: 30, waste: 100 };

class Table {
  root = byId("table");
  stock = h(
    "button",
    { id: "stock", class: "pile", type: "button" },
    h("span", { class: "count" }),
    h("span", { class: "stamps" }),
  );
  waste = h("div", { id: "waste", class: "pile spot", role: "img" });
  /** @type {Card[]} */
  cards = [];
  /** @type {Game | null} */
  game = null;
  /** @type {Frame | null} */
  frame = null;
  /** Set while the frame is only imagined. A tap then calls this, and plays nothing. @type {(() => unknown) | null} */
  leavePreview = null;
  #stockSpot = h("div", { class: "spot" });
  #tray = h("div", { class: "tray" });
  #tethers = svg("svg", { id: "tethers", "aria-hidden": "true" });
  /** Outlines left by the lowest cards. @type {Map<number, HTMLElement>} */
  #spots = new Map();
  /** Kept, since fitting is a search and a move changes nothing in it.
   * @type {{game: Game, room: string, geometry: Geometry} | null} */
  #arranged = null;

  constructor() {
    new ResizeObserver(() => this.redraw()).observe(this.root);
    settingsChanged.listen(() => this.redraw());
  }

  /** Gathers a new deck on the stock and deals it. @param {Game} game @param {Frame} frame */
  deal(game, frame) {
    this.#build(game);
    if (!isCalm()) {
      const { stock } = this.#geometry(game);
      for (const card of this.cards) card.moveTo(stock, "stock", LAYERS.stock);
      this.root.getBoundingClientRect(); // fixes the starting point of the glide
      game.slots.forEach((_, place) => {
        this.cards[place].element.style.setProperty("--wait", `${place * DEAL_STAGGER_MS}ms`);
      });
    }
    this.frame = frame;
    this.redraw();
  }

  /** @param {Game} game */
  #build(game) {
    const { slots, hole } = game;
    this.game = game;
    this.cards = Array.from({ length: DECK_SIZE }, (_, place) => new Card(place));
    if (hole !== null) this.cards[hole].element.classList.add("hole");
    const covering = slots.flatMap((slot) => (slot.lifted ? [] : slot.covered_by));
    const lowest = [...slots.keys()].filter((place) => !covering.includes(place));
    const spot = (/** @type {number} */ place) =>
      h("div", { class: place === hole ? "spot cup" : "spot" });
    this.#spots = new Map(lowest.map((place) => [place, spot(place)]));
    // Column by column, which is how a screen reader should meet them.
    const column = (/** @type {number} */ place) => slots[place]?.x ?? DECK_SIZE;
    const order = [...this.cards.keys()].sort((a, b) => column(a) - column(b));
    this.root.replaceChildren(
      this.#tethers,
      this.#tray,
      ...this.#spots.values(),
      this.#stockSpot,
      this.waste,
      ...order.map((place) => this.cards[place].element),
      this.stock,
    );
  }

  /** @param {Frame} frame */
  show(frame) {
    for (const { element } of this.cards) element.style.removeProperty("--wait");
    this.frame = frame;
    this.redraw();
  }

  redraw() {
    const { game, frame } = this;
    if (!game || !frame) return;
    const focused = this.freeCards(true).find((element) => element === document.activeElement);
    const geometry = this.#geometry(game);
    this.root.classList.toggle("airy", geometry.isAiry);
    this.#markFelt(geometry);
    position(this.stock, geometry.stock);
    for (const place of this.cards.keys()) this.#placeCard(game, frame, geometry, place);
    this.#drawTethers(game, frame, geometry);
    this.#describePiles(frame);
    if (focused && !focused.classList.contains("free")) this.#focusNear(focused);
  }

  /** @param {Game} game */
  #geometry(game) {
    const { clientWidth: width, clientHeight: height } = this.root;
    const room = [width, height, settings.leftHanded, settings.singleRow].join();
    if (this.#arranged?.game !== game || this.#arranged.room !== room) {
      this.#arranged = { game, room, geometry: arrange(game, width, height, settings) };
    }
    return this.#arranged.geometry;
  }

  /** @param {Geometry} geometry */
  #markFelt({ slots, stock, waste, tray }) {
    for (const [place, spot] of this.#spots) position(spot, faceOf(slots[place]));
    position(this.#stockSpot, faceOf(stock));
    position(this.waste, faceOf(waste));
    this.#tray.hidden = !tray;
    if (tray) position(this.#tray, tray);
  }

  /**
   * @param {Game} game @param {Frame} frame
   * @param {Geometry} geometry @param {number} place
   */
  #placeCard(game, frame, { slots, stock, waste, fan, isNarrow }, place) {
    const card = this.cards[place];
    const name = frame.cards[place];
    const height = frame.waste.indexOf(place);
    const depth = frame.waste.length - 1 - height;
    const onTableau = height < 0 && place < slots.length;
    const free = onTableau && frame.free.includes(place);
    if (onTableau) {
      card.moveTo(slots[place], "tableau", LAYERS.tableau + game.slots[place].row);
    } else if (height >= 0) {
      const shift = Math.min(depth, FANNED);
      card.moveTo(moved(waste, fan.x * shift, fan.y * shift), "waste", LAYERS.waste + height);
    } else {
      const rise = (DECK_SIZE - 1 - place) * stock.width * 0.0022;
      card.moveTo(moved(stock, 0, -rise), "stock", LAYERS.stock + DECK_SIZE - place);
    }
    card.show(name);
    card.element.ariaLabel = onTableau ? slotLabel(game, frame, place) : null;
    card.element.tabIndex = free ? 0 : -1;
    const { classList } = card.element;
    classList.toggle("narrow", isNarrow);
    classList.toggle("free", free);
    classList.toggle("playable", free && frame.legal.includes(String(name)));
    // Stacked shadows would add up to a black rim.
    classList.toggle("buried", height >= 0 ? depth > FANNED : !onTableau && place < DECK_SIZE - 1);
  }

  /** @param {Game} game @param {Frame} frame @param {Geometry} geometry */
  #drawTethers(game, frame, geometry) {
    const lines = tethers(game.slots, geometry)
      .filter(({ cover }) => !frame.waste.includes(cover))
      .map(({ cover, covered, path }) =>
        svg("path", { d: path, "data-cover": cover, "data-covered": covered }),
      );
    this.#tethers.replaceChildren(...lines);
  }

  /** @param {Frame} frame */
  #describePiles(frame) {
    this.root.ariaLabel = t("table");
    this.waste.ariaLabel = wasteLabel(frame);
    this.stock.ariaLabel = t("stock.draw", { count: frame.stock_left });
    this.stock.ariaDisabled = String(!frame.legal.includes("draw"));
    this.stock.children[0].textContent = String(frame.stock_left);
  }

  /** The free cards from left to right. @returns {HTMLElement[]} */
  freeCards(withCovered = false) {
    const selector = withCovered ? '.card[data-pile="tableau"]' : ".card.free";
    return [.../** @type {NodeListOf<HTMLElement>} */ (this.root.querySelectorAll(selector))];
  }

  /** @param {HTMLElement} element */
  columnOf(element) {
    return this.game?.slots[Number(element.dataset.place)].x ?? 0;
  }

  /** Focus must not leave with the card that was played. @param {HTMLElement} gone */
  #focusNear(gone) {
    const distance = (/** @type {HTMLElement} */ card) =>
      Math.abs(this.columnOf(card) - this.columnOf(gone));
    const [nearest] = this.freeCards().sort((a, b) => distance(a) - distance(b));
    (nearest ?? this.stock).focus();
  }

  /** @param {number | "draw"} target */
  shake(target) {
    const top = this.cards[DECK_SIZE - (this.frame?.stock_left ?? 0)];
    const element = target === "draw" ? (top?.element ?? this.stock) : this.cards[target].element;
    element.classList.remove("shaken");
    element.getBoundingClientRect(); // restarts the animation
    element.classList.add("shaken");
  }

  /** @param {import("./marks.js").Marks} marks */
  mark(marks) {
    for (const [place, { element }] of this.cards.entries()) {
      const { pile, card = "" } = element.dataset;
      element.classList.toggle("marked", place === marks.marked);
      mark(element, pile === "tableau" ? card : "", marks);
    }
    mark(this.stock, "draw", marks);
  }
}

export const table = new Table();
