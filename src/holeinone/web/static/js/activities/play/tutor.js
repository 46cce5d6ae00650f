/** Stops a blunder before it is played. It judges a run from where it began, as a review will. */
import { think } from "../../engine/engine.js";
import { lineInHand, runAt, stopsOf } from "../../games/reviewing.js";
import { ignoreRefusal, isRefusal } from "../../refusal.js";
import { settings, settingsChanged } from "../../settings.js";
import { t } from "../../text/i18n.js";
import { button } from "../../ui/widgets.js";
import { Why } from "../why/why.js";
import { startsUnasked } from "./meter.js";

/** @import { Reason } from "../../engine/reason.js" */
/** @import { LiveGame } from "../../games/live-game.js" */
/** @import { Frame } from "../../rules/position.js" */
/** @import { GameActivity } from "../game-activity.js" */
/** @typedef {number | "draw"} Tap */
/** @typedef {{warnings: Record<string, Reason>, frame: Frame}} Checked by move, and where their runs begin */

/** After this, a tap that waits says so. */
const QUIET_MS = 250;

export class Tutor {
  /** The coach thinks while the player does. @type {Promise<Checked> | null} */
  #ahead = null;
  /** Lines that finish the run in hand with no blunder. A move along one needs no thought. @type {Set<string>} */
  #safe = new Set();
  /** Taps that wait for their turn. @type {Tap[]} */
  #taps = [];
  /** @type {Why | null} */
  #warning = null;
  #isWanted;
  #play;
  #game;

  /** @param {GameActivity} play @param {LiveGame} game */
  constructor(play, game) {
    this.#play = play;
    this.#game = game;
    this.#isWanted = startsUnasked(game.state, settings.tutor);
    game.moved.listen(({ cause }) => {
      if (cause !== "play") this.#safe.clear();
      if (play.why === this.#warning) play.why = null;
      this.#ahead = null;
      this.#thinkAhead();
    }, play.left);
    settingsChanged.listen(() => this.#thinkAhead(), play.left);
    this.#thinkAhead();
  }

  get #isOn() {
    return settings.tutor && this.#game.state.terms.coached;
  }

  /** For a game that it has left alone so far. */
  offer() {
    const want = () => {
      this.#isWanted = true;
      this.#thinkAhead();
      this.#play.say(null);
    };
    return this.#isOn && !this.#isWanted && button(t("tutor.ask"), want, "link");
  }

  /** Whether it takes the tap, to play it once it is found sound. @param {Tap} tap */
  stops(tap) {
    if (!this.#isOn || !this.#isWanted) return false;
    if (this.#taps.push(tap) === 1) this.#takeTaps();
    return true;
  }

  async #takeTaps() {
    while (this.#taps.length && (await this.#allows(this.#taps[0]))) {
      this.#game.act(this.#taps[0]);
      this.#taps.shift();
    }
    this.#taps = [];
  }

  /** Nothing, where there is no choice to check. */
  #thinkAhead() {
    if (!this.#isOn || !this.#isWanted || this.#game.state.frame.legal.length < 2) return null;
    this.#ahead ??= this.#check(Number(stopsOf(lineInHand(this.#game)).at(-1)));
    this.#ahead.catch(ignoreRefusal);
    return this.#ahead;
  }

  /** @param {number} start moves made before the run @returns {Promise<Checked>} */
  async #check(start) {
    const [{ moves, state, current }, line] = [this.#game, lineInHand(this.#game)];
    const question = { ...runAt(line, start, moves.length), legal: state.frame.legal };
    const found = await think("check", question, { signal: current });
    // The player has had their way, and only a further blunder is left to stop.
    if (!found) return this.#check(moves.length);
    for (const run of found.safe) this.#safe.add([...moves.slice(0, start), ...run].join());
    return { warnings: found.warnings, frame: line.positions[start].frame() };
  }

  /** @param {Tap} tap */
  async #allows(tap) {
    const [game, thinking] = [this.#game, this.#thinkAhead()];
    const move = tap === "draw" ? tap : String(game.state.frame.cards[tap]);
    if (!thinking || !game.state.frame.legal.includes(move)) return true;
    const line = [...game.moves, move].join();
    if ([...this.#safe].some((safe) => safe.startsWith(line))) {
      game.noteHelp("hint");
      return true;
    }
    const waiting = setTimeout(() => this.#play.say(() => [t("thinking")]), QUIET_MS);
    try {
      const checked = await game.getHelp(() => thinking);
      if (checked?.warnings[move]) this.#warn(tap, checked.warnings[move], checked.frame);
      return Boolean(checked && !checked.warnings[move]);
    } catch (error) {
      if (!isRefusal(error, "no-engine")) throw error;
      // The game plays on, and the player must know that nobody checks it.
      this.#isWanted = false;
      game.act(tap);
      this.#play.report(error);
      return false;
    } finally {
      clearTimeout(waiting);
    }
  }

  /** @param {Tap} tap @param {Reason} reason @param {Frame} frame */
  #warn(tap, reason, frame) {
    const [play, game] = [this.#play, this.#game];
    this.#warning = new Why(
      reason,
      { game: game.state.game, frame },
      {
        rival: "yours",
        isOpen: true,
        lead: () => t("tutor.stop"),
        tools: () => [
          {
            name: "again",
            icon: "undo",
            label: t("tutor.again"),
            use: () => play.explain(null),
            isPrimary: true,
          },
          { name: "anyway", icon: "forward", label: t("tutor.anyway"), use: () => game.act(tap) },
        ],
      },
    );
    this.#warning.follow(game.state.frame);
    play.explain(this.#warning);
  }
}
