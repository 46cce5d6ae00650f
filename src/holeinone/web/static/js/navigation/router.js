/** Where the player is, and how they came there. The browser's history follows this. */
import { Signal } from "../signal.js";

/** @typedef {Record<string, string>} Address the query of a URL */
/**
 * @typedef {object} Place
 * @property {Address} activity
 * @property {Address | null} sheet
 * @property {Address[]} trail what leaving returns to, the nearest last
 * @property {number} visit the same for as long as one activity stays open
 * @property {boolean} isOnTop whether the entry before is this place without its sheet
 * @property {{sheet: Address, isOnTop: boolean} | null} covered a sheet that closing returns to
 */
/** @typedef {Pick<Window, "history" | "location" | "addEventListener">} Browser */

const RETRY_MS = 2000;

/** What comes from `sheet` on belongs to the sheet. @param {string} search */
export function readQuery(search) {
  const pairs = [...new URLSearchParams(search)];
  const at = pairs.findIndex(([name]) => name === "sheet");
  if (at < 0) return { activity: Object.fromEntries(pairs), sheet: null };
  const [activity, sheet] = [pairs.slice(0, at), pairs.slice(at)].map((p) => Object.fromEntries(p));
  return { activity, sheet };
}

/** Chat apps drop punctuation from the end of a link, so there it is escaped. @param {Address[]} parts */
export const queryOf = (...parts) =>
  String(new URLSearchParams(parts.flatMap(Object.entries))).replace(/[^a-z\d]$/i, (sign) =>
    sign === "=" ? "" : `%${sign.replace("+", " ").charCodeAt(0).toString(16)}`,
  );

export class Router {
  moved = new Signal();
  /** @type {Place} */
  place;
  #browser;
  /** Writes that wait for the browser to finish a step back. @type {(() => void)[] | null} */
  #waiting = null;

  /** @param {Browser} browser */
  constructor(browser) {
    this.#browser = browser;
    this.place = this.#read();
    this.#write("replaceState");
    browser.addEventListener("popstate", () => this.#arrive());
  }

  /** Opens a game. It has nothing to leave for. @param {Address} address */
  play(address) {
    this.#visit(address, []);
  }

  /** Opens something else, from which leaving returns to the player's game. @param {Address} address */
  open(address) {
    const { trail, activity } = this.place;
    this.#visit(address, [trail[0] ?? activity]);
  }

  /**
   * Opens something from which leaving returns to this very activity.
   * @param {Address} address @param {Address | null} [sheet] to open over it again then
   */
  descend(address, sheet = null) {
    // Both may name a game, so the sheet's address is kept apart.
    const here = { ...this.place.activity, ...(sheet && { under: queryOf(sheet) }) };
    this.#visit(address, [...this.place.trail, here], sheet ? true : undefined);
  }

  /** Goes on to a sibling, such as a lesson's next position. @param {Address} address */
  proceed(address) {
    this.#visit(address, this.place.trail);
  }

  /** @param {Address} [otherwise] for an activity that was opened by its address */
  leave(otherwise = {}) {
    const { trail } = this.place;
    this.#visit(trail.at(-1) ?? otherwise, trail.slice(0, -1));
  }

  /** Goes elsewhere instead, so that Back does not meet this address again. @param {Address} address */
  redirect(address) {
    this.#visit(address, this.place.trail, false);
  }

  /** Leaves an address that leads nowhere, so that Back does not meet it again. */
  retreat() {
    const { trail } = this.place;
    const { under: _, ...activity } = trail.at(-1) ?? {};
    const changes = { activity, trail: trail.slice(0, -1) };
    this.#move({ ...changes, visit: Math.random(), isOnTop: false }, "replaceState");
  }

  /** Notes how far the open activity has come. @param {Address} activity */
  amend(activity) {
    this.place = { ...this.place, activity };
    this.#write("replaceState");
  }

  /** @param {string} name @param {Address} [details] */
  openSheet(name, details = {}) {
    const sheet = { sheet: name, ...details };
    if (this.place.sheet) this.#move({ sheet }, "replaceState");
    else this.#move({ sheet, isOnTop: true }, "pushState");
  }

  /** Opens a question or a detail, from which closing returns to the open sheet. @param {string} name @param {Address} [details] */
  coverSheet(name, details = {}) {
    const { sheet, isOnTop } = this.place;
    const covered = sheet && { sheet, isOnTop };
    this.#move({ sheet: { sheet: name, ...details }, isOnTop: true, covered }, "pushState");
  }

  /** Notes a choice made in the open sheet. @param {Address} details */
  amendSheet(details) {
    if (this.place.sheet)
      this.#move({ sheet: { ...this.place.sheet, ...details } }, "replaceState");
  }

  closeSheet() {
    if (!this.place.sheet) return;
    if (this.place.isOnTop)
      this.#inTurn(() => {
        this.#waiting = [];
        this.#browser.history.back();
      });
    this.#move(
      { sheet: null, isOnTop: false, ...this.place.covered, covered: null },
      "replaceState",
    );
  }

  /**
   * @param {Address} address it may end in a sheet's @param {Address[]} trail
   * @param {boolean} [keepsEntry] so that Back returns to it. By default, one for a sheet is used again
   */
  #visit(address, trail, keepsEntry = !this.place.isOnTop) {
    const how = keepsEntry ? "pushState" : "replaceState";
    const bare = { isOnTop: false, covered: null };
    const { under = "", ...own } = address;
    const shown = readQuery(`${queryOf(own)}&${under}`);
    this.#move({ trail, visit: Math.random(), ...bare, ...shown }, how);
  }

  /** @param {Partial<Place>} changes @param {"pushState" | "replaceState"} how */
  #move(changes, how) {
    this.place = { ...this.place, ...changes };
    this.#write(how);
    this.moved.send();
  }

  /** @param {"pushState" | "replaceState"} how */
  #write(how) {
    const { place } = this;
    const [{ history, location }, query] = [
      this.#browser,
      queryOf(place.activity, place.sheet ?? {}),
    ];
    this.#inTurn(() => {
      try {
        history[how](place, "", query ? `?${query}` : location.pathname);
      } catch {
        // Safari and Firefox limit how often the address may change.
        setTimeout(() => this.place === place && this.#write("replaceState"), RETRY_MS);
      }
    });
  }

  /** @param {() => void} step */
  #inTurn(step) {
    if (this.#waiting) this.#waiting.push(step);
    else step();
  }

  #arrive() {
    const waiting = this.#waiting;
    this.#waiting = null;
    if (waiting) {
      for (const step of waiting) this.#inTurn(step);
      return;
    }
    const there = this.#read();
    // Only a sheet has come or gone, and the activity may have moved on under it.
    const activity = there.visit === this.place.visit ? this.place.activity : there.activity;
    this.#move({ ...there, activity }, "replaceState");
  }

  /** @returns {Place} */
  #read() {
    const { history, location } = this.#browser;
    const {
      trail = [],
      visit = Math.random(),
      isOnTop = false,
      covered = null,
    } = history.state ?? {};
    return { ...readQuery(location.search), trail, visit, isOnTop, covered };
  }
}
