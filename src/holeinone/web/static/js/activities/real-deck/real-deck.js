/** Playing along with real cards. All of the game is in its address, and none of it is counted. */
import * as storage from "../../device/storage.js";
import { think } from "../../engine/engine.js";
import { gameSummary, gamesShowing, markHelped } from "../../games/game-actions.js";
import { deckAt, LAST_DECK } from "../../games/real-decks.js";
import { router } from "../../navigation/current-router.js";
import { holdsPlace } from "../../record/summary.js";
import { isRefusal } from "../../refusal.js";
import { optionsLabel, placeName, wasteLabel } from "../../table/labels.js";
import { t } from "../../text/i18n.js";
import { dotted } from "../../text/naming.js";
import { announce } from "../../ui/announcer.js";
import { h } from "../../ui/dom.js";
import { rankKeys, rankPad } from "../../ui/rank-pad.js";
import { button, buttons, note } from "../../ui/widgets.js";
import { Activity } from "../activity.js";
import { analysisAddress } from "../analysis/address.js";
import { tableKeys } from "../keyboard.js";
import { refuse } from "../move-feedback.js";
import { Why } from "../why/why.js";
import { pileRow } from "./piles.js";
import { Planner } from "./planner.js";

/** @import { RealDeck, Step } from "../../rules/real-deck.js" */
/** @import { MenuItem } from "../../screens/screen.js" */
/** @import { Tool } from "../activity.js" */

export class RealDeckGame extends Activity {
  /** @type {RealDeck | null} */
  #deck = null;
  /** The card that is being corrected, or that one is to be picked. @type {number | "any" | null} */
  #correcting = null;
  /** Aborts once a hint that was asked for is out of date. */
  #asking = new AbortController();
  /** Whether the player can restart the deal, and wants the way through it. */
  #plans = "plan" in this.address;
  /** @type {Planner | null} */
  #planner = null;
  /** The player has taken help that may cost them a daily deal or a hole. */
  #hasAgreed = false;

  /** @override */
  async open() {
    this.left.addEventListener("abort", () => this.#asking.abort());
    this.#take(deckAt(this.address));
  }

  /** @param {RealDeck | null} deck */
  #take(deck) {
    if (!deck) return;
    this.#asking.abort();
    [this.#deck, this.#correcting] = [deck, null];
    if (this.why && this.why.movesTo(deck.frame) <= 0) this.why = null;
    if (!this.#planner?.holdsFor(deck)) this.#planner = null;
    this.note({ ...(this.#plans && { plan: "1" }), ...deck.written });
    if (deck.told.cards.some(Boolean)) storage.write(LAST_DECK, this.address);
    this.say(null);
    const { frame, position } = deck;
    announce(...(position ? [wasteLabel(frame), optionsLabel(frame)] : []), this.#prompt(deck));
    if (this.#plans && !this.#planner && this.#isReady && frame.left) this.#plan(deck);
  }

  /** Whether every card in sight is named, and every move fits. */
  get #isReady() {
    return Boolean(this.#deck?.position) && this.#deck?.misfit === null;
  }

  /** @param {RealDeck} deck */
  #plan(deck) {
    this.#help(async (signal) => {
      this.#planner = await Planner.from(deck, signal);
      announce(...this.#planner.words(deck));
      this.say(null);
    });
  }

  #togglePlan() {
    [this.#plans, this.#planner, this.why] = [!this.#plans, null, null];
    this.#take(this.#deck);
  }

  /** The place that the pad names a card for. */
  get #place() {
    return typeof this.#correcting === "number" ? this.#correcting : (this.#deck?.missing ?? null);
  }

  /** Whether the next card of the stock came with a board that was pasted. */
  get #isNextKnown() {
    const [place] = this.#deck?.position?.placesTurnedBy("draw") ?? [];
    return Boolean(this.#deck?.told.cards[place]) && !this.#deck?.told.turned.includes(place);
  }

  /** @override @param {Step} target */
  choose(target) {
    const deck = this.#deck;
    if (!deck) return;
    const { position, frame } = deck;
    const move = target === "draw" ? target : frame.cards[target];
    if (!position || this.#correcting !== null) {
      if (target !== "draw" && (move || this.#correcting !== null)) this.#correct(target);
      return;
    }
    if (deck.misfit !== null) return this.say(() => [t("deck.misfit.first")]);
    const code = move ? position.view.refusal(move) : "covered";
    if (code) return refuse(this, frame, code, target);
    this.#take(deck.playing(target));
  }

  /** @param {number | "any" | null} what */
  #correct(what) {
    this.#asking.abort();
    if (what === null && this.#correcting !== null) return this.#take(this.#deck);
    this.#correcting = what;
    this.explain(null);
    if (this.#deck) announce(this.#prompt(this.#deck));
  }

  /** Where no card waits for its name, the rank is that of a card that is drawn. */
  #name = (/** @type {string} */ rank) => {
    let deck = this.#deck;
    if (!deck || this.#correcting === "any") return;
    if (this.#place === null) {
      if (deck.misfit !== null) return this.say(() => [t("deck.misfit.first")]);
      const code = deck.position?.view.refusal("draw");
      if (code) return refuse(this, deck.frame, code, "draw");
      deck = deck.playing("draw");
    }
    const place = this.#place ?? deck.frame.waste.at(-1) ?? 0;
    const named = deck.naming(place, rank);
    if (named) this.#take(named);
    else this.say(() => [t("deck.fifth")]);
  };

  /** Help marks each game under way that has these cards. @param {(signal: AbortSignal) => Promise<void>} work */
  async #help(work) {
    const view = this.#deck?.position?.view;
    if (!view) return;
    const games = gamesShowing(view);
    const agree = () => {
      this.#hasAgreed = true;
      this.#help(work);
    };
    if (!this.#hasAgreed && games.map(gameSummary).some((game) => game && holdsPlace(game)))
      return this.say(() => [t("ask.deck"), button(t("ask.hint.yes"), agree)]);
    this.#asking.abort();
    this.#asking = new AbortController();
    try {
      await work(this.#asking.signal);
      markHelped(games);
    } catch (error) {
      if (!isRefusal(error, "dropped")) this.report(error);
    }
  }

  #askForHint() {
    if (this.why?.isShown) return this.why.open();
    this.#correct(null);
    const [view, scene] = [this.#deck?.position?.view, this.scene()];
    if (view?.status !== "playing" || !scene)
      return this.say(() => [t(view ? "error.over" : "deck.first")]);
    const [{ game, strict }, { tableau, waste, draws }] = [scene, view];
    const question = { game, strict, view: { tableau, waste, draws }, winnable: null };
    const knowsMore = this.#deck?.told.cards.some((card) => card && view.unseen.includes(card));
    const link = () =>
      knowsMore
        ? button(t("plan.known"), () => this.#togglePlan(), "link")
        : button(t("hint.analyse"), () => this.#analyse(), "link");
    this.#help(async (signal) => {
      this.say(() => [t("thinking")]);
      const advice = await think("advise", question, { signal });
      this.explain(new Why(advice.reason, scene, { odds: advice, link, isRealDeck: true }));
    });
  }

  #analyse() {
    const deck = this.#deck;
    if (!deck?.position) return this.say(() => [t("deck.first")]);
    const frames = deck.positions.map((position) => deck.frameOf(position));
    const rule = { game: deck.rules.name, strict: deck.rules.strict };
    router.descend({ real: "1", ...analysisAddress(rule, frames) });
  }

  #showBestLine() {
    const deck = this.#deck;
    if (!deck?.position || !deck.everyCard) return this.say(() => [t("deck.unknown")]);
    router.descend({ watch: "deck", line: "best", ...deck.written });
  }

  /** @override */
  subject() {
    const rules = this.#deck?.rules;
    return rules ? { game: rules.name, strict: rules.strict, deal: null } : null;
  }

  /** @override */
  scene() {
    const [subject, deck] = [this.subject(), this.#deck];
    if (!subject || !deck) return null;
    const frame = this.#correcting === null ? deck.frame : deck.openFrame;
    const numbered = this.#correcting === null ? this.#planner?.marks(deck) : undefined;
    return { ...subject, frame, marked: this.#place, numbered };
  }

  /** @override */
  details() {
    return dotted(t(this.#plans ? "plan" : "deck"), this.subject()?.strict && t("strict.tag"));
  }

  /** @override @returns {Tool[]} */
  tools() {
    const deck = this.#deck;
    if (!deck) return super.tools();
    /** @param {"undo" | "redo" | "correct" | "hint" | "restart"} name @param {() => unknown} use @param {unknown} isReady @returns {Tool} */
    const tool = (name, use, isReady) => ({
      name,
      icon: name,
      label: t(`tool.${name}`),
      use,
      isIdle: !isReady,
      repeats: name === "undo" || name === "redo",
    });
    return [
      this.closer(),
      tool("undo", () => this.#take(deck.undone), deck.undone),
      tool("redo", () => this.#take(deck.redone), deck.redone),
      tool("correct", () => this.#correct(this.#correcting === null ? "any" : null), true),
      this.#plans
        ? tool("restart", () => deck.told.made && this.#take(deck.keeping(0)), deck.told.made)
        : tool("hint", () => this.#askForHint(), deck.position?.view.status === "playing"),
    ];
  }

  /** @override @returns {MenuItem[]} */
  menu() {
    /** @type {MenuItem[]} */
    const items = [
      ["round", this.#plans ? "plan.stop" : "plan", () => this.#togglePlan()],
      ["analysis", "analysis", () => this.#analyse()],
      ["outlook", "best.show", () => this.#showBestLine()],
      ["share", "share.position", () => router.openSheet("share", { here: "1" })],
    ];
    return this.#deck ? items : [];
  }

  /** The digits name ranks while a card waits for that, and columns otherwise. @override */
  keys() {
    const [scene, deck] = [this.scene(), this.#deck];
    if (!scene || !deck) return {};
    const naming = this.#place !== null;
    return {
      ...(naming ? rankKeys(this.#name) : tableKeys(scene, (target) => this.choose(target))),
      u: () => this.#take(deck.undone),
      r: () => this.#take(deck.redone),
      h: () => this.#plans || this.#askForHint(),
    };
  }

  /** @param {RealDeck} deck */
  #prompt({ rules, frame, missing, misfit, opening, positions }) {
    const correcting = this.#correcting;
    if (correcting === "any") return t("deck.pick");
    if (correcting !== null) return t("deck.instead");
    if (misfit !== null) {
      const move = misfit === "draw" ? t("move.draw") : placeName(rules, misfit);
      return t("deck.misfit", { number: positions.length, move });
    }
    if (missing === null && this.#planner && frame.left && this.#deck)
      return this.#planner.words(this.#deck)[1];
    if (missing === null && frame.status !== "playing")
      return t(frame.left ? "end.lost" : "end.won");
    if (missing === null && !frame.legal.includes("draw")) return t("deck.playOnly");
    if (missing === null) return t(this.#isNextKnown ? "deck.playKnown" : "deck.play");
    if (frame.waste.includes(missing)) return t(positions.length ? "deck.drawn" : "deck.waste");
    const where = placeName(rules, missing);
    if (positions.length) return t("deck.turned", { where });
    return t("deck.enter", { number: opening.indexOf(missing) + 1, count: opening.length, where });
  }

  /** @override */
  panel() {
    const deck = this.#deck;
    if (!deck) return super.panel();
    const view = this.#correcting === null ? deck.position?.view : undefined;
    const isAside = this.why?.isShown || this.#correcting !== null;
    const close = () => (isAside ? this.#correct(null) : this.leave());
    const panel = { name: "deck", title: t("deck"), close };
    if (view && deck.misfit !== null) return { ...panel, content: this.#misfit(deck) };
    if (view?.left && this.#plans) {
      const title = this.#planner?.words(deck)[0] ?? t("plan");
      const content = this.#planner?.content(deck, (next) => this.#take(next));
      return { ...panel, title, content: content ?? [h("p", {}, t("thinking"))] };
    }
    if (view && view.status !== "playing") {
      const title = t(view.left ? "end.lost" : "end.won");
      return { ...panel, title, content: this.#ending(deck, view) };
    }
    if (this.why?.isShown) return { ...panel, content: this.why.content(), isBare: true };
    const prompt = h("p", { class: "prompt" }, this.#prompt(deck));
    if (this.#correcting === "any") {
      const choose = (/** @type {number} */ place) => this.#correct(place);
      const piles = [pileRow(deck, "waste", choose), pileRow(deck, "stock", choose)];
      return { ...panel, content: [prompt, ...piles] };
    }
    if (this.#place === null && this.#isNextKnown) {
      const best = deck.everyCard && button(t("best.show"), () => this.#showBestLine());
      return { ...panel, content: [prompt, buttons(best)] };
    }
    const [place, pad] = [this.#correcting, rankPad(deck.ranksLeft(this.#place), this.#name)];
    if (place !== null) {
      const erase = () => this.#take(deck.erasing(place));
      pad.append(h("button", { type: "button", class: "word", onclick: erase }, t("deck.erase")));
    }
    return { ...panel, content: [prompt, pad] };
  }

  /** Moves are dropped only on request. @param {RealDeck} deck */
  #misfit(deck) {
    const kept = deck.positions.length - 1;
    const drop = () => this.#take(deck.keeping(kept));
    return [
      h("p", {}, this.#prompt(deck)),
      buttons(
        button(t("tool.correct"), () => this.#correct("any"), "primary"),
        button(t("deck.drop", { count: deck.told.made - kept }), drop),
      ),
    ];
  }

  /** @param {RealDeck} deck @param {{left: number, strokes: number}} view */
  #ending(deck, { left, strokes }) {
    const review = () => router.descend({ review: "deck", ...deck.written });
    return [
      h("p", {}, left ? t("end.left", { count: left }) : t("end.cleared", { count: strokes })),
      note(t("deck.uncounted")),
      buttons(
        deck.rules.coached && button(t("review"), review, "primary"),
        left > 0 && button(t("plan.offer"), () => this.#togglePlan()),
        button(t("deck.again"), () => router.openSheet("deck")),
      ),
    ];
  }
}
