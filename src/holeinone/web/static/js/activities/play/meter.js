/** The chance of winning, kept up to date while its setting is on. */

import { ignoreRefusal } from "../../backend/http.js";
import * as routes from "../../backend/routes.js";
import { settings, settingsChanged } from "../../settings.js";
import { percent } from "../../text/formats.js";
import { t } from "../../text/i18n.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/redraw.js";
import { button } from "../../ui/widgets.js";

/**
 * Whether help that is always on may begin unasked. Merely opening a game must not make it assisted.
 * @param {import("../../backend/schema.js").GameState} state
 */
export const welcomesHelp = ({ terms, ended, assisted, started_at, played_as }) =>
  !terms.counts || ended || assisted || (started_at === null && played_as.kind === "deal");

export class Meter {
  /** @type {{revision: number, chance: number} | null} */
  #reading = null;
  #isAsking = false;
  #isWanted;
  #game;

  /** @param {import("../../games/live-game.js").LiveGame} game @param {AbortSignal} left */
  constructor(game, left) {
    this.#game = game;
    this.#isWanted = !settings.meter || welcomesHelp(game.state);
    game.moved.listen(() => this.#update(), left);
    settingsChanged.listen(() => this.#update(), left);
    this.#update();
  }

  get #isOn() {
    return settings.meter && this.#game.state.terms.coached;
  }

  get #chance() {
    const { frame, revision } = this.#game.state;
    if (frame.status !== "playing") return Number(frame.status === "won");
    return this.#reading?.revision === revision ? this.#reading.chance : null;
  }

  /** One question at a time, however fast the play. */
  async #update() {
    if (!this.#isOn || !this.#isWanted || this.#isAsking || this.#chance !== null) return;
    const { revision } = this.#game.state;
    this.#isAsking = true;
    const ask = (/** @type {routes.Position} */ at) =>
      this.#game.askOwnCoach().catch(() => routes.hint(at));
    const hint = await this.#game.getHelp(ask).catch(ignoreRefusal);
    this.#isAsking = false;
    if (hint) this.#reading = { revision: this.#game.state.revision, chance: hint.win_chance };
    else if (this.#game.state.revision !== revision) this.#update();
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
    return [
      h("span", {}, t(this.#game.state.known_winnable ? "meter.unfiltered" : "meter")),
      h("progress", { value: chance ?? 0, "aria-hidden": "true" }),
      h("b", {}, chance === null ? "…" : percent(chance)),
    ];
  }
}
