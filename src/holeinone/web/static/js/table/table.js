/** Draws a frame. Knows no rule: the frame says what is free and what may be played. */

import { settings, settingsChanged } from "../settings.js";
import { t } from "../text/i18n.js";
import { byId, h } from "../ui/dom.js";
import { around, faceOf, moved } from "./boxes.js";
import { Card, position } from "./card.js";
import { arrange } from "./geometry.js";
import { slotLabel, wasteLabel } from "./labels.js";
import { FANNED } from "./layouts.js";
import { mark } from "./marks.js";
import { shift, travel, unveil } from "./motion.js";

/** @import { Frame } from "../rules/position.js" */
/** @import { Game } from "../rules/view.js" */
/** @import { Box } from "./boxes.js" */
/** @import { Geometry } from "./geometry.js" */

const DECK_SIZE = 52;
const DEAL_STAGGER_MS = 17;
const BLAME_MS = 1100;
const LAYERS = { tableau: 10, stock: 30, waste: 100 };
/** In card widths: a step that leaves room for a mark below a narrow card's index. */
const AIRY_STEP = 0.95;
/** A run is counted from the first of these lengths, and glows brightest at the second. */
const [SHORTEST_RUN, HOTTEST_RUN] = [2, 10];

class Table {
  root = byId("table");
  stock = h(
    "button",
    { id: "stock", class: "pile", type: "button" },
    h("span", { class: "count" }),
    h("span", { class: "stamps" }),
  );
  waste = h("div", { id: "waste", class: "pile spot", role: "img" });
  /** Where the tableau lay, for a picture of a win. */
  green = h("div", { id: "green", "aria-hidden": "true" });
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
  #run = h(
    "div",
    { id: "run", class: "pile", "aria-hidden": "true" },
    h("span", { class: "count" }),
  );
  /** Outlines left by the lowest cards. @type {Map<number, HTMLElement>} */
  #spots = new Map();
  /** Kept, since fitting is a search and a move changes nothing in it. @type {Geometry | null} */
  #geometry = null;
  #blameTimer = 0;

  constructor() {
    new ResizeObserver(() => this.#arrange()).observe(this.root);
    settingsChanged.listen(() => this.#arrange());
  }

  /** Deals a new deck from the stock. @param {Game} game @param {Frame} frame */
  deal(game, frame) {
    this.#build(game);
    this.frame = frame;
    this.#arrange();
    const { stock } = /** @type {Geometry} */ (this.#geometry);
    // A game that is taken up again is only laid out.
    for (const [place, card] of frame.played ? [] : this.cards.entries())
      if (card.pile !== "stock") shift(card, stock, (place + 1) * DEAL_STAGGER_MS);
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
      this.green,
      this.#tray,
      ...this.#spots.values(),
      this.#stockSpot,
      this.waste,
      ...order.map((place) => this.cards[place].element),
      this.stock,
      this.#run,
    );
  }

  /** @param {Frame} frame */
  show(frame) {
    const [before, hole] = [this.frame, this.game?.hole];
    const places = this.cards.map(({ box, pile }) => ({ box, pile }));
    this.frame = frame;
    this.blame([]);
    this.#redraw();
    for (const [place, card] of this.cards.entries()) {
      const { box, pile } = places[place];
      const isUnveiled = place === hole && frame.cards[place] && !before?.cards[place];
      if (!box) continue;
      if (isUnveiled && card.pile === "tableau") unveil(card, box);
      else if (pile !== card.pile && card.pile !== "stock") travel(card, box);
      else if (box !== card.box) shift(card, box);
    }
  }

  /** Nothing but the window and the settings decides this, so no card moves for a panel. */
  #arrange() {
    if (!this.game) return;
    const { clientWidth: width, clientHeight: height } = this.root;
    const { offsetLeft: x, offsetTop: y, offsetWidth, offsetHeight } = byId("berth");
    const berth = offsetWidth ? { x, y, width: offsetWidth, height: offsetHeight } : null;
    this.#geometry = arrange(this.game, { width, height }, berth, settings);
    const { slots, stock, waste, tray, size } = this.#geometry;
    this.root.classList.toggle("airy", size.step >= size.face * AIRY_STEP);
    for (const [place, spot] of this.#spots) position(spot, faceOf(slots[place]));
    position(this.#stockSpot, faceOf(stock));
    position(this.stock, stock);
    position(this.waste, faceOf(waste));
    position(this.#run, waste);
    position(this.green, this.greenBox);
    this.#tray.hidden = !tray;
    if (tray) position(this.#tray, tray, waste.width);
    this.#redraw();
  }

  /** @returns {Box} */
  get greenBox() {
    const { slots, stock, tray } = /** @type {Geometry} */ (this.#geometry);
    const { x, y, width, height } = around(slots);
    return { x, y, width, height: Math.min(height, (tray ?? stock).y - y) };
  }

  #redraw() {
    const [{ game, frame }, geometry] = [this, this.#geometry];
    if (!game || !frame || !geometry) return;
    const focused = this.freeCards(true).find((element) => element === document.activeElement);
    for (const place of this.cards.keys()) this.#placeCard(game, frame, geometry, place);
    this.#describePiles(frame);
    if (focused && !focused.classList.contains("free")) this.#focusNear(focused);
  }

  /**
   * @param {Game} game @param {Frame} frame
   * @param {Geometry} geometry @param {number} place
   */
  #placeCard(game, frame, { slots, stock, waste, fan, size }, place) {
    const card = this.cards[place];
    const name = frame.cards[place];
    const height = frame.waste.indexOf(place);
    const depth = frame.waste.length - 1 - height;
    const onTableau = height < 0 && place < slots.length;
    const free = onTableau && frame.free.includes(place);
    if (onTableau) {
      const { row, lifted, covered_by } = game.slots[place];
      // A card with many covers is drawn so wide that each is seen to lie on it.
      const covers = lifted ? covered_by.filter((cover) => !frame.waste.includes(cover)) : [];
      const { x, width } = covers.length ? around(covers.map((at) => slots[at])) : slots[place];
      const layer = LAYERS.tableau + row - Number(lifted);
      card.moveTo({ ...slots[place], x, width }, "tableau", layer, size.pitch);
    } else if (height >= 0) {
      const back = Math.min(depth, FANNED);
      card.moveTo(moved(waste, fan.x * back, fan.y * back), "waste", LAYERS.waste + height);
    } else {
      const rise = (DECK_SIZE - 1 - place) * stock.width * 0.0022;
      card.moveTo(moved(stock, 0, -rise), "stock", LAYERS.stock + DECK_SIZE - place);
    }
    card.show(name, size.shape === "slim" && !onTableau ? "narrow" : size.shape);
    const label = onTableau ? slotLabel(game, frame, place) : null;
    if (card.element.ariaLabel !== label) card.element.ariaLabel = label;
    card.element.tabIndex = free ? 0 : -1;
    const { classList } = card.element;
    classList.toggle("free", free);
    classList.toggle("playable", free && frame.legal.includes(String(name)));
    // Stacked shadows would add up to a black rim.
    classList.toggle("buried", height >= 0 ? depth > FANNED : !onTableau && place < DECK_SIZE - 1);
  }

  /** @param {Frame} frame */
  #describePiles(frame) {
    this.root.ariaLabel = t("table");
    this.waste.ariaLabel = wasteLabel(frame);
    this.stock.ariaLabel = t("stock.draw", { count: frame.stock_left });
    this.stock.ariaDisabled = String(!frame.legal.includes("draw"));
    this.stock.children[0].textContent = String(frame.stock_left);
    const run = frame.run < SHORTEST_RUN ? 0 : frame.run;
    // A new element each time, so that it pops.
    if (this.#run.textContent !== `×${run}`)
      this.#run.replaceChildren(h("span", { class: "count" }, `×${run}`));
    this.#run.hidden = !run;
    this.#run.style.setProperty("--heat", String(Math.min(1, run / HOTTEST_RUN)));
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
    (nearest ?? this.stock).focus({ preventScroll: true });
  }

  /** @param {number | "draw"} target */
  shake(target) {
    const top = this.cards[DECK_SIZE - (this.frame?.stock_left ?? 0)];
    const element = target === "draw" ? (top?.element ?? this.stock) : this.cards[target].element;
    element.classList.remove("shaken");
    element.getBoundingClientRect(); // restarts the animation
    element.classList.add("shaken");
  }

  /** Flashes the cards that stand in a move's way. @param {number[]} places */
  blame(places) {
    for (const [place, { element }] of this.cards.entries())
      element.classList.toggle("blamed", places.includes(place));
    clearTimeout(this.#blameTimer);
    if (places.length) this.#blameTimer = setTimeout(() => this.blame([]), BLAME_MS);
  }

  /** @param {import("./marks.js").Marks} marks */
  mark(marks) {
    this.stock.classList.toggle("awaited", marks.awaited === "draw");
    for (const [place, { element }] of this.cards.entries()) {
      const { pile, card = "" } = element.dataset;
      element.classList.toggle("marked", place === marks.marked);
      element.classList.toggle("awaited", place === marks.awaited);
      mark(element, pile === "tableau" ? card : "", marks);
    }
    mark(this.stock, "draw", marks);
  }
}

export const table = new Table();
