/** A reason as a picture: marks on the table, and a panel. It follows play along the better run. */
import { gameNamed } from "../../rules/catalogue.js";
import { number, percent } from "../../text/formats.js";
import { capitalised, cardName, t, template } from "../../text/i18n.js";
import { byPlace, inWords, sentenceParts } from "../../text/reasons.js";
import { announce } from "../../ui/announcer.js";
import { chips, rankSign, withChips } from "../../ui/chips.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/redraw.js";
import { button } from "../../ui/widgets.js";
import { choiceButtons, costOf } from "./choices.js";
import { tableAfter } from "./preview.js";
import { strip } from "./strip.js";

/** @import { Reason, Row } from "../../engine/reason.js" */
/** @import { Frame } from "../../rules/position.js" */
/** @import { Marks } from "../../table/marks.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @typedef {"run" | "rival"} Side */
/** @typedef {{win_chance: number, expected_strokes: number, exact: boolean}} Odds */
/**
 * @typedef {object} Options
 * @property {"other" | "yours"} [rival] whose the second choice is
 * @property {() => string} [lead] a few words before the sentence
 * @property {boolean} [isOpen] the reason is given at once, even if the runs part later
 * @property {boolean} [isRealDeck] its suits are made up, so a card is named by rank and place
 * @property {Odds} [odds] after the better run
 * @property {() => Child} [link] beside the odds
 * @property {() => import("../activity.js").Tool[]} [tools] which stand in for the activity's
 */

const HOPELESS = 0.0005;

/** @param {Odds} odds */
export function oddsText({ win_chance, expected_strokes, exact }) {
  const key = win_chance < HOPELESS ? "hint.hopeless" : exact ? "hint.odds.exact" : "hint.odds";
  return t(key, { win: percent(win_chance), strokes: number(expected_strokes, 1) });
}

/** A message about one card, as parts. @param {string} key @param {string} card */
export const sayingOf = (key, card) =>
  template(key)
    .split(/(\{card\})/)
    .map((piece) => (piece === "{card}" ? { card } : piece));

export class Why {
  /** How many moves of the better run are on the table, or -1 if play has left it. */
  #made = 0;
  #isOpen;
  /** The table as a choice leaves it, and then as a rank would.
   * @type {{side: Side, row?: Row, frame: Frame, next: string[]} | null} */
  #preview = null;
  #game;
  #start;
  #moves;
  /** @type {((card: string) => string) | undefined} */
  #byPlace;

  /** @param {Reason} reason @param {{game: string, frame: Frame}} start where both runs begin @param {Options} options */
  constructor(reason, { game, frame }, options = {}) {
    this.reason = reason;
    this.options = options;
    this.#game = gameNamed(game);
    this.#start = frame;
    this.#moves = [...reason.shared, ...reason.run];
    this.#isOpen = Boolean(options.isOpen);
    const tableau = frame.cards.map((card, place) => (frame.waste.includes(place) ? null : card));
    if (options.isRealDeck) this.#byPlace = byPlace(this.#game, tableau);
  }

  /** How many moves of the better run lead to this table, or -1 if they do not. @param {Frame} frame */
  movesTo({ waste, cards }) {
    const before = this.#start.waste;
    const made = waste
      .slice(before.length)
      .map((place) => (place < this.#game.slots.length ? cards[place] : "draw"));
    const isOnTheWay =
      before.every((place, at) => waste[at] === place) &&
      made.every((move, at) => move === this.#moves[at]);
    return isOnTheWay ? made.length : -1;
  }

  /** The stage tells it of every table that it draws. @param {Frame} frame */
  follow(frame) {
    const made = this.movesTo(frame);
    if (made === this.#made) return;
    const wasGiven = this.givesReason;
    [this.#made, this.#preview] = [made, null];
    if (this.givesReason && !wasGiven) announce(this.words());
  }

  get isShown() {
    return this.#made >= 0 && this.#made < this.#moves.length;
  }

  /** Moves to go until the runs part. It is below zero once they have. */
  get #toParting() {
    return this.reason.shared.length - this.#made;
  }

  /** Whether the reason is in sight, and not only the run. */
  get givesReason() {
    return this.isShown && (this.#toParting === 0 || (this.#toParting > 0 && this.#isOpen));
  }

  /** Gives the reason now, though the runs part later. */
  open() {
    this.#isOpen = true;
    announce(this.words());
    redraw();
  }

  /** The table that is shown in place of the real one, if any. */
  get previewed() {
    return this.#preview?.frame ?? null;
  }

  /** With no side, it goes back to the real table. @param {Side} [side] @param {Row} [row] */
  preview(side, row) {
    const { shared, ...sides } = this.reason;
    const after =
      side && tableAfter(this.#game, this.#start, [...shared, ...sides[side]], row?.rank);
    const next = side && row ? row[side].map((card) => (card === "??" ? after?.card : card)) : [];
    this.#preview =
      side && after ? { side, row, frame: after.frame, next: next.map(String) } : null;
    announce(this.#previewText());
    redraw();
  }

  /** @returns {Marks} */
  marks() {
    const [{ rival, needy }, preview] = [this.reason, this.#preview];
    if (preview) return { needy, [preview.side === "run" ? "numbered" : "doubted"]: preview.next };
    const numbered = this.#moves.slice(this.#made);
    if (!this.givesReason) return { numbered };
    // That the other run draws in the end is no news.
    const own = rival.filter((move, at) => move !== "draw" || !at);
    return { numbered, needy, doubted: [...Array(this.#toParting).fill(null), ...own] };
  }

  /** @param {string[]} moves */
  #named = (moves) =>
    moves
      .map((move) => (move === "draw" ? t("move.draw") : (this.#byPlace ?? cardName)(move)))
      .join(", ");

  /** @param {string[]} moves @param {number} [most] */
  #chips = (moves, most) => chips(moves, { most, isSuitless: this.options.isRealDeck });

  #parts() {
    if (this.givesReason) return sentenceParts(this.reason, this.#toParting === 0);
    if (this.#toParting < 0) return [t("why.rest")];
    return sayingOf("why.ahead", String(this.reason.shared.at(-1)));
  }

  /** The sentence that is shown, as plain text. */
  sentence() {
    return capitalised(inWords(this.#parts(), this.#byPlace));
  }

  /** @param {Side} side */
  #label = (side) => {
    if (side === "run") return t("why.run");
    if (this.options.rival === "yours") return t("why.yours");
    return t(this.reason.verdict === "better" ? "why.other" : "why.equal");
  };

  /** All but the strip, for a screen reader. */
  words() {
    const { shared, rival, needy } = this.reason;
    const other = [this.#named([...shared.slice(this.#made), ...rival]), ...costOf(this.reason)];
    return [
      this.options.lead?.(),
      this.sentence(),
      t("hint.run", { moves: this.#named(this.#moves.slice(this.#made)) }).trim(),
      this.givesReason && rival.length && `${this.#label("rival")}: ${other.join(", ")}.`,
      this.givesReason && needy.length && t("why.needy", { cards: this.#named(needy) }),
    ]
      .filter(Boolean)
      .join(" ");
  }

  #previewText() {
    if (!this.#preview) return "";
    const { side, row, next } = this.#preview;
    if (!row) return t(`why.after.${side}`);
    return t(next.length ? "why.next" : "why.next.none", {
      rank: rankSign(row.rank),
      count: next.length,
    });
  }

  /** @returns {Child[]} */
  content() {
    if (!this.isShown) return [];
    const { lead, odds, link } = this.options;
    const sentence = this.#byPlace ? [this.sentence()] : withChips(this.#parts());
    const foot = this.#preview ? [this.#previewText()] : [odds && oddsText(odds), link?.()];
    return [
      h(
        "div",
        { class: "why", "data-key": "why" },
        h("p", { class: "sentence" }, lead?.() && h("b", {}, `${lead()} `), ...sentence),
        ...(this.givesReason && this.reason.rival.length ? this.#evidence() : this.#rest()),
        h("p", { class: "foot" }, ...foot),
      ),
    ];
  }

  #rest() {
    const isAhead = this.#toParting > 0 && !this.givesReason;
    const rest = this.#chips(this.#moves.slice(this.#made));
    return [h("div", { class: "rest" }, rest, isAhead && button(t("why.open"), () => this.open()))];
  }

  #evidence() {
    const [{ reason }, { side, row } = {}] = [this, this.#preview ?? undefined];
    const names = { label: this.#label, named: this.#named, chips: this.#chips };
    return [
      choiceButtons(reason, names, side, (to) => this.preview(to === side ? undefined : to, row)),
      ...strip(reason, this.#label, row, (to) =>
        this.preview(to === row ? undefined : (side ?? "run"), to),
      ),
    ];
  }
}
