/** An activity has an address and its own state, and owns the table, the toolbar and the panel. */
import { connectionChanged } from "../backend/http.js";
import { router } from "../navigation/current-router.js";
import { isRefusal, Refused } from "../refusal.js";
import { errorText, t } from "../text/i18n.js";
import { announce } from "../ui/announcer.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { button, buttons } from "../ui/widgets.js";

/** @import { Frame } from "../rules/position.js" */
/** @import { Address } from "../navigation/router.js" */
/** @import { MenuItem, Subject } from "../screens/screen.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { IconName } from "../ui/icons.js" */

/**
 * @typedef {object} Scene what is on the table
 * @property {string} game
 * @property {number | null} deal
 * @property {string} [name] of a position that has no deal number
 * @property {Frame} frame
 * @property {string[]} [numbered] a run that is marked on its cards
 * @property {string[]} [doubted] a poor one
 * @property {number | null} [marked] the place of a card that is being named
 * @property {number | "draw" | null} [awaited] a move that waits for the server
 * @property {import("../table/triumph.js").Triumph | null} [triumph]
 * @property {boolean} [isWatched]
 *
 * @typedef {object} Tool
 * @property {string} name
 * @property {IconName} icon
 * @property {string} label
 * @property {string} [spoken] a fuller name
 * @property {() => unknown} use
 * @property {boolean} [isIdle] it has nothing to do, though a press may say why
 * @property {boolean} [repeats] it takes every press, however quick
 * @property {boolean} [isPrimary]
 *
 * @typedef {object} Panel
 * @property {string} name
 * @property {string} title
 * @property {Child[]} content it fits the shelf
 * @property {Child[]} [more] beside that where there is room, and else below
 * @property {() => unknown} close
 * @property {boolean} [isBare] it begins with a reason, and its title is only spoken
 */

const DEAD_ENDS = "not-found not-over puzzle early no-server no-such-day no-puzzle".split(" ");

export class Activity {
  /** The line on the shelf. A function, so that it follows the language. @type {(() => Child[]) | null} */
  message = null;
  /** The reason that is drawn on the table. @type {import("./why/why.js").Why | null} */
  why = null;
  /** Why it could not be opened. @type {string | null} */
  #problem = null;
  /** Whether the page was loaded at its address. */
  isFirst = false;
  #leaving = new AbortController();
  left = this.#leaving.signal;

  /** @param {Address} address */
  constructor(address) {
    this.address = address;
    connectionChanged.listen((isBack) => isBack && this.#problem && this.start(), this.left);
  }

  /** Fetches what it needs. */
  async open() {}

  async start() {
    this.#problem = null;
    redraw();
    try {
      await this.open();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (this.left.aborted) return;
      const excuse = this.excuse(error);
      if (excuse) this.retreat(excuse);
      else this.#problem = error.code;
    }
    redraw();
  }

  /** The code of what to say, if the address leads nowhere. @param {Refused} error @returns {string | null} */
  excuse(error) {
    if (!Object.keys(this.address).length) return null;
    if (isRefusal(error, "malformed", "link")) return "link";
    // After a reload the player keeps their place, and it opens when the server is back.
    if (isRefusal(error, "offline")) return this.isFirst ? null : error.code;
    return isRefusal(error, ...DEAD_ENDS) ? error.code : null;
  }

  /** Told by the activity that opens next. @type {string | null} */
  static apology = null;

  /** @param {string} code */
  retreat(code) {
    Activity.apology = code;
    router.retreat();
  }

  stop() {
    this.#leaving.abort();
  }

  leave() {
    router.leave();
  }

  /** Keeps the address up to date. @param {Address} address */
  note(address) {
    if (this.left.aborted) return;
    this.address = address;
    router.amend(address);
  }

  /** @param {(() => Child[]) | null} message */
  say(message) {
    this.message = message;
    redraw();
  }

  /** @param {import("./why/why.js").Why | null} why */
  explain(why) {
    this.why = why;
    this.say(null);
    if (why) announce(why.words());
  }

  /** @param {unknown} error */
  report(error) {
    if (!(error instanceof Refused)) throw error;
    this.say(() => [errorText(error.code)]);
  }

  /** The game that sheets are about. @returns {Subject | null} */
  subject() {
    return null;
  }

  /** The line on the shelf, while there is nothing else to say. @returns {Child[]} */
  idleMessage() {
    return this.scene() ? [] : [t("loading")];
  }

  /** The line under the game's name. */
  details() {
    return "";
  }

  /** @returns {Scene | null} */
  scene() {
    return null;
  }

  /** Par and the clock, where there are any. @returns {{par?: number | string, time?: () => number}} */
  scores() {
    return {};
  }

  /** @returns {Child[] | null} */
  meter() {
    return null;
  }

  /** @returns {Tool[]} */
  tools() {
    return [this.closer()];
  }

  /** @returns {Tool} */
  closer() {
    return { name: "leave", icon: "close", label: t("close"), use: () => this.leave() };
  }

  /** @returns {Panel | null} */
  panel() {
    if (!this.#problem) return null;
    const content = [
      h("p", { role: "alert" }, errorText(this.#problem)),
      buttons(
        button(t("retry"), () => this.start()),
        button(t("toMyGame"), () => this.leave(), "primary"),
      ),
    ];
    return { name: "problem", title: t("unopened"), content, close: () => this.leave() };
  }

  /** @returns {MenuItem[]} */
  menu() {
    return [];
  }

  /** By key, in lower case. @returns {Record<string, () => unknown>} */
  keys() {
    return {};
  }

  /** A card or the stock was pressed. @param {number | "draw"} _target */
  choose(_target) {}

  /** A sheet has closed, and may have changed what is stored. */
  uncovered() {}
}
