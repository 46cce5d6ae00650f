/** The chance of winning, kept up to date while its setting is on. */

import { think } from "../../engine/engine.js";
import { holdsPlace } from "../../record/summary.js";
import { ignoreRefusal } from "../../refusal.js";
import { settings, settingsChanged } from "../../settings.js";
import { percent } from "../../text/formats.js";
import { t } from "../../text/i18n.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/redraw.js";
import { button } from "../../ui/widgets.js";

/**
 * Whether help that is always on may begin unasked. Merely opening a game must not make it assisted.
 * @param {import("../../games/state.js").GameState} state
 */
const welcomesHelp = ({ terms, ended, assisted, started_at, played_as }) =>
  !terms.counts || ended || assisted || (started_at === null && played_as.kind === "deal");

/** Switched on in a game, it starts at once unless that costs a day's deal or a hole. @param {import("../../games/state.js").GameState} state @param {boolean} isOn */
export const startsUnasked = (state, isOn) => (isOn ? welcomesHelp(state) : !holdsPlace(state));

export class Meter {
  /** For the position on the table. @type {number | "awaited" | "unknown" | null} */
  #reading = null;
  #isWanted;
  #game;

  /** @param {import("../../games/live-game.js").LiveGame} game @param {AbortSignal} left */
  constructor(game, left) {
    this.#game = game;
    this.#isWanted = startsUnasked(game.state, settings.meter);
    game.moved.listen(() => {
      this.#reading = null;
      this.#update();
    }, left);
    settingsChanged.listen(() => this.#update(), left);
    this.#update();
  }

  get #isOn() {
    return settings.meter && this.#game.state.terms.coached;
  }

  get #chance() {
    const { status } = this.#game.state.frame;
    if (status !== "playing") return Number(status === "won");
    return typeof this.#reading === "number" ? this.#reading : null;
  }

  async #update() {
    if (!this.#isOn || !this.#isWanted || this.#reading !== null || this.#chance !== null) return;
    const { question, current } = this.#game;
    this.#reading = "awaited";
    const hint = await this.#game
      .getHelp((signal) => think("advise", question, { signal }))
      .catch(ignoreRefusal);
    if (current.aborted) return;
    this.#reading = hint?.win_chance ?? "unknown";
    redraw();
  }

  content() {
    if (!this.#isOn) return null;
    const chance = this.#chance;
    const want = () => {
      this.#isWanted = true;
      this.#update();
      redraw();
    };
    if (!this.#isWanted && chance === null) return [button(t("meter.ask"), want, "link")];
    if (this.#reading === "unknown") return [h("span", {}, t("meter.none"))];
    return [
      h("span", {}, t("meter")),
      h("progress", { value: chance ?? 0, "aria-hidden": "true" }),
      h("b", {}, chance === null ? "…" : percent(chance)),
    ];
  }
}
