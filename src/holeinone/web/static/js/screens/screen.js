/** What sheets are made of: data that is on its way, and requests that the player makes. */

import { connectionChanged } from "../backend/http.js";
import { router } from "../navigation/current-router.js";
import { Refused } from "../refusal.js";
import { catalogue, gameNamed } from "../rules/catalogue.js";
import { errorText, t } from "../text/i18n.js";
import { redraw } from "../ui/redraw.js";
import { button, buttons, chooser, fault, note, stack, toggle } from "../ui/widgets.js";

/** @import { Replay } from "../games/replays.js" */
/** @import { GameState } from "../games/state.js" */
/** @import { Child } from "../ui/dom.js" */

/** @typedef {GameState | Pick<Replay, "game" | "strict" | "deal"> & {known_winnable?: boolean}} Subject the game on the table */
/** @typedef {[import("../ui/icons.js").IconName, string, () => unknown]} MenuItem an icon, a message, an action */
/** @typedef {{subject: () => Subject | null, menu: () => MenuItem[]}} Beneath the activity under a sheet */
/** @typedef {{beneath: Beneath, left: AbortSignal}} Context */
/** @typedef {{title: string, content: Child[], footer?: Child[]}} Page */
/** @typedef {(context: Context) => () => Page} Screen makes its state, and gives what draws it */

/** The open sheet's part of the address. */
export const chosen = () => router.place.sheet ?? {};

/** The game and rule that a sheet is about: its own choice, or else the table's. @param {Beneath} beneath */
export function rulesFor(beneath) {
  const [{ game, strict }, subject] = [chosen(), beneath.subject()];
  return {
    game: gameNamed(game ?? subject?.game).name,
    strict: strict ? strict === "1" : Boolean(subject?.strict),
  };
}

/** @param {string} game @param {string} [all] names a choice of every game */
export function gameChooser(game, all) {
  /** @type {[string, string][]} */
  const games = catalogue.games.map(({ name }) => [name, t(`game.${name}`)]);
  const change = (/** @type {string} */ game) => router.amendSheet({ game });
  return chooser(t("new.game"), all ? [["", all], ...games] : games, game, change);
}

/** @param {boolean} strict @param {string} [detail] */
export const strictToggle = (strict, detail) =>
  toggle(
    "strict",
    t("strict"),
    strict,
    (on) => router.amendSheet({ strict: on ? "1" : "0" }),
    detail,
  );

/**
 * Something that takes time to come. It is asked for when first shown, and again when the question changes.
 * @template {unknown[]} Question @template Answer
 */
export class Fetched {
  /** @type {{key: string, question: Question, answer?: Answer, problem?: string} | null} */
  #latest = null;
  #load;
  #codes;

  /**
   * @param {AbortSignal} left @param {(...question: Question) => Promise<Answer>} load
   * @param {Record<string, string>} [codes] for refusals that mean something of their own here
   */
  constructor(left, load, codes = {}) {
    this.#codes = codes;
    this.#load = load;
    connectionChanged.listen((isBack) => isBack && this.#latest?.problem && this.again(), left);
  }

  /** @param {Question} question */
  get(...question) {
    const key = JSON.stringify(question);
    if (this.#latest?.key !== key) {
      this.#latest = { key, question };
      this.again();
    }
    return this.#latest.answer;
  }

  /** The old answer stays in view meanwhile. */
  async again() {
    const asked = this.#latest && { ...this.#latest, problem: undefined };
    if (!asked) return;
    this.#latest = asked;
    try {
      asked.answer = await this.#load(...asked.question);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      Object.assign(asked, { problem: this.#codes[error.code] ?? error.code });
    }
    redraw();
  }

  /** @param {Question} question @param {(answer: Answer) => Child[]} content */
  show(question, content) {
    const [answer, problem] = [this.get(...question), this.#latest?.problem];
    if (problem)
      return stack(fault(errorText(problem)), buttons(button(t("retry"), () => this.again())));
    return answer === undefined ? stack(note(t("loading"))) : stack(...content(answer));
  }
}

/** A request that the player makes: one at a time, and never again unless they ask. */
export class Task {
  isBusy = false;
  /** @type {Refused | null} */
  refusal = null;
  /** @type {(() => string) | null} */
  #words = null;

  /** What came of it. */
  get outcome() {
    return this.#words?.() ?? "";
  }

  /**
   * @param {() => Promise<(() => string) | void>} work gives what to say
   * @param {Record<string, string>} [messages] for refusals that have words of their own here
   */
  async run(work, messages = {}) {
    if (this.isBusy) return;
    [this.isBusy, this.refusal, this.#words] = [true, null, null];
    redraw();
    try {
      this.#words = (await work()) ?? null;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.refusal = error;
      this.#words = () => (messages[error.code] ? t(messages[error.code]) : errorText(error.code));
    } finally {
      this.isBusy = false;
      redraw();
    }
  }
}
