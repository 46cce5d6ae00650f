/** Playing along with real cards. All of the game is in its address, and none of it is counted. */
import * as storage from "../../device/storage.js";
import { think } from "../../engine/engine.js";
import { gameSummary, gamesShowing, markHelped } from "../../games/games.js";
import { deckAt, LAST_DECK } from "../../games/real-decks.js";
import { journey } from "../../navigation/here.js";
import { holdsPlace } from "../../record/summary.js";
import { isRefusal } from "../../refusal.js";
import { optionsLabel, placeName, wasteLabel } from "../../table/labels.js";
import { t } from "../../text/i18n.js";
import { dotted } from "../../text/naming.js";
import { announce } from "../../ui/announcer.js";
import { chip } from "../../ui/chips.js";
import { h } from "../../ui/dom.js";
import { rankKeys, rankPad } from "../../ui/rank-pad.js";
import { button, buttons, note, spokenAs } from "../../ui/widgets.js";
import { Activity } from "../activity.js";
import { analysisAddress } from "../analysis/address.js";
import { refuse, tableKeys } from "../moves.js";
import { Why } from "../why/why.js";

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
    this.note(deck.written);
    if (deck.told.cards.some(Boolean)) storage.write(LAST_DECK, deck.written);
    this.say(null);
    const { frame, position } = deck;
    announce(...(position ? [wasteLabel(frame), optionsLabel(frame)] : []), this.#prompt(deck));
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
      if (target !== "draw" && move) this.#correct(target);
      return;
    }
    const code = move ? position.view.refusal(move) : "covered";
    if (code) return refuse(this, frame, code, target);
    this.#take(deck.playing(target));
  }

  /** @param {number | "any" | null} what */
  #correct(what) {
    this.#asking.abort();
    this.#correcting = what;
    this.explain(null);
    if (this.#deck) announce(this.#prompt(this.#deck));
  }

  /** Where no card waits for its name, the rank is that of a card that is drawn. */
  #name = (/** @type {string} */ rank) => {
    let deck = this.#deck;
    if (!deck || this.#correcting === "any") return;
    if (this.#place === null) {
      const code = deck.position?.view.refusal("draw");
      if (code) return refuse(this, deck.frame, code, "draw");
      deck = deck.playing("draw");
    }
    const place = this.#place ?? deck.frame.waste.at(-1) ?? 0;
    const named = deck.naming(place, rank);
    if (named) this.#take(named);
    else this.say(() => [t("deck.fifth")]);
  };

  async #askForHint(isAgreed = false) {
    if (this.why?.isShown) return this.why.open();
    const [view, scene] = [this.#deck?.position?.view, this.scene()];
    if (view?.status !== "playing" || !scene)
      return this.say(() => [t(view ? "error.over" : "deck.first")]);
    const agree = () => this.#askForHint(true);
    if (
      !isAgreed &&
      gamesShowing(view)
        .map(gameSummary)
        .some((game) => game && holdsPlace(game))
    )
      return this.say(() => [t("ask.deck"), button(t("ask.hint.yes"), agree)]);
    this.#correct(null);
    this.#asking = new AbortController();
    this.say(() => [t("thinking")]);
    const [{ game, strict }, { tableau, waste, draws }] = [scene, view];
    const question = { game, strict, view: { tableau, waste, draws }, winnable: null };
    try {
      const advice = await think("advise", question, { signal: this.#asking.signal });
      markHelped(gamesShowing(view));
      const link = () => button(t("hint.analyse"), () => this.#analyse(), "link");
      this.explain(new Why(advice.reason, scene, { odds: advice, link, isRealDeck: true }));
    } catch (error) {
      if (!isRefusal(error, "dropped")) this.report(error);
    }
  }

  #analyse() {
    const deck = this.#deck;
    if (!deck?.position) return this.say(() => [t("deck.first")]);
    const frames = deck.positions.map((position) => deck.frameOf(position));
    const rule = { game: deck.rules.name, strict: deck.rules.strict };
    journey.descend({ real: "1", ...analysisAddress(rule, frames) });
  }

  #showBestLine() {
    const deck = this.#deck;
    if (!deck?.position || !deck.everyCard) return this.say(() => [t("deck.unknown")]);
    journey.descend({ watch: "deck", line: "best", ...deck.written });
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
    return { ...subject, frame: deck.frame, marked: this.#place };
  }

  /** @override */
  details() {
    return dotted(t("deck"), this.subject()?.strict && t("strict.tag"));
  }

  /** @override @returns {Tool[]} */
  tools() {
    const deck = this.#deck;
    if (!deck) return super.tools();
    /** @param {"undo" | "redo" | "correct" | "hint"} name @param {() => unknown} use @param {unknown} isReady @returns {Tool} */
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
      tool("hint", () => this.#askForHint(), deck.position?.view.status === "playing"),
    ];
  }

  /** @override @returns {MenuItem[]} */
  menu() {
    /** @type {MenuItem[]} */
    const items = [
      ["analysis", "analysis", () => this.#analyse()],
      ["outlook", "best.show", () => this.#showBestLine()],
      ["share", "share.position", () => journey.openSheet("share", { here: "1" })],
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
      h: () => this.#askForHint(),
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
    if (frame.status !== "playing") return t(frame.left ? "end.lost" : "end.won");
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
    if (view && view.status !== "playing") {
      const title = t(view.left ? "end.lost" : "end.won");
      return { ...panel, title, content: this.#ending(deck, view) };
    }
    if (this.why?.isShown) return { ...panel, content: this.why.content(), isBare: true };
    const prompt = h("p", { class: "prompt" }, this.#prompt(deck));
    if (this.#correcting === "any") return { ...panel, content: [prompt, this.#wasteCards(deck)] };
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

  /** The latest first. @param {RealDeck} deck */
  #wasteCards({ frame }) {
    const choices = [...frame.waste].reverse().flatMap((place) => {
      const [card, onclick] = [frame.cards[place], () => this.#correct(place)];
      if (!card) return [];
      return h(
        "button",
        { type: "button", onclick },
        ...spokenAs(t(`rank.${card[0]}`), chip(card[0])),
      );
    });
    return h("div", { class: "waste-cards" }, ...choices);
  }

  /** @param {RealDeck} deck @param {{left: number, strokes: number}} view */
  #ending(deck, { left, strokes }) {
    const review = () => journey.descend({ review: "deck", ...deck.written });
    return [
      h("p", {}, left ? t("end.left", { count: left }) : t("end.cleared", { count: strokes })),
      note(t("deck.uncounted")),
      buttons(
        deck.rules.coached && button(t("review"), review, "primary"),
        deck.everyCard && button(t("best.show"), () => this.#showBestLine()),
        button(t("deck.again"), () => journey.openSheet("deck")),
      ),
    ];
  }
}
