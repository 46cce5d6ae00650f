/** The way through a deal, as a list to tick off beside another app. */
import { think } from "../../engine/engine.js";
import { RealDeck } from "../../rules/real-deck.js";
import { UNSEEN } from "../../rules/view.js";
import { placeName } from "../../table/labels.js";
import { t } from "../../text/i18n.js";
import { chip } from "../../ui/chips.js";
import { h } from "../../ui/dom.js";
import { button, buttons, spokenAs } from "../../ui/widgets.js";

/** @import { Plan } from "../../engine/planning.js" */
/** @import { Step } from "../../rules/real-deck.js" */

/** So many of the next moves are numbered on the table. */
const MARKED = 5;

const showNext = () =>
  document.querySelector(".plan [aria-current]")?.scrollIntoView({ block: "nearest" });

export class Planner {
  /** The moves that were on the table when it was made. */
  #madeAt;
  #shown = 0;
  #plan;
  #cards;
  /** The moves before the plan's. */
  #before;
  /** @type {Step[]} */
  #steps;

  /** @param {RealDeck} deck one with a position @param {AbortSignal} signal */
  static async from(deck, signal) {
    const { moves, view } = deck.positions[deck.positions.length - 1];
    const [{ name: game, strict, coached }, { tableau, waste, draws }] = [deck.rules, view];
    const question = {
      ...{ game, strict, moves, pile: deck.told.pile, view: { tableau, waste, draws } },
      cards: deck.told.cards.map((card) => card ?? UNSEEN),
      mayAsk: coached && view.status === "playing" && draws < deck.rules.stock_size,
    };
    return new Planner(deck, await think("plan", question, { signal }));
  }

  /** @param {RealDeck} deck @param {Plan} plan */
  constructor({ told }, plan) {
    this.#plan = plan;
    this.#cards = told.cards.join();
    this.#before = plan.restart ? [] : told.steps.slice(0, told.made);
    this.#steps = plan.moves.map((move) => (move === "draw" ? move : told.cards.indexOf(move)));
    this.#madeAt = told.steps.slice(0, told.made).join();
  }

  /** How many of its moves are on the table, or -1 if play has left it. @param {RealDeck} deck */
  #done({ told }) {
    const line = [...this.#before, ...this.#steps];
    const isOnIt = told.steps.slice(0, told.made).every((step, at) => step === line[at]);
    return isOnIt ? Math.max(-1, told.made - this.#before.length) : -1;
  }

  /** @param {RealDeck} deck */
  #awaitsRestart({ told }) {
    return (
      this.#plan.restart && told.made > 0 && told.steps.slice(0, told.made).join() === this.#madeAt
    );
  }

  /** Until a card is learnt or corrected, or play leaves it. @param {RealDeck} deck */
  holdsFor(deck) {
    const isLeft = this.#done(deck) < 0 && !this.#awaitsRestart(deck);
    return deck.told.cards.join() === this.#cards && !isLeft;
  }

  /** @param {RealDeck} deck */
  marks(deck) {
    const next = this.#awaitsRestart(deck) ? [] : this.#plan.moves.slice(this.#done(deck));
    return next.slice(0, Math.min(MARKED, next.indexOf("draw") + 1 || MARKED));
  }

  /** @param {RealDeck} deck @param {Step} step */
  #named({ rules, told }, step) {
    if (step === "draw") return t("move.draw");
    return `${t(`rank.${told.cards[step]?.[0]}`)} (${placeName(rules, step)})`;
  }

  /** A title, and a sentence. @param {RealDeck} deck */
  words(deck) {
    const { winnable, certain } = this.#plan;
    if (winnable === false) return [t("plan.lost"), t("plan.lost.about")];
    if (this.#awaitsRestart(deck))
      return [t("plan.restart"), t(certain ? "plan.restart.certain" : "plan.restart.about")];
    const move = this.#named(deck, this.#steps[this.#done(deck)]);
    return [t(certain ? "plan.certain" : "plan.learn"), t("plan.next", { move })];
  }

  /** @param {RealDeck} deck @param {(deck: RealDeck) => void} take */
  content(deck, take) {
    const sentence = h("p", { class: "caption" }, this.words(deck)[1]);
    if (this.#plan.winnable === false) return [sentence];
    if (this.#awaitsRestart(deck))
      return [
        sentence,
        buttons(button(t("plan.restarted"), () => take(deck.keeping(0)), "primary")),
      ];
    const done = this.#done(deck);
    /** @param {number} count */
    const tickOff = (count) => {
      const steps = [...this.#before, ...this.#steps.slice(0, count)];
      take(new RealDeck(deck.rules, { ...deck.told, steps, made: steps.length }));
    };
    const items = this.#steps.map((step, at) => {
      const onclick = () => tickOff(at < done ? at : at + 1);
      const state = { "aria-pressed": String(at < done), "aria-current": at === done && "step" };
      const shown = chip(step === "draw" ? step : String(deck.told.cards[step])[0]);
      const attributes = { type: "button", "data-repeats": true, ...state, onclick };
      return h("button", attributes, ...spokenAs(this.#named(deck, step), shown));
    });
    const all = this.#steps.length;
    if (done !== this.#shown) requestAnimationFrame(showNext);
    this.#shown = done;
    return [
      sentence,
      h("div", { class: "pile-row plan" }, ...items),
      buttons(button(t("plan.done", { count: all - done }), () => tickOff(all), "primary")),
    ];
  }
}
