/** Stops a blunder before it is played, while its setting is on. It asks the coach on this device. */
import { settings, settingsChanged } from "../../settings.js";
import { t } from "../../text/i18n.js";
import { button } from "../../ui/widgets.js";
import { welcomesHelp } from "./meter.js";

/** @import { Advice } from "../../coach/kernel.js" */
/** @import { LiveGame } from "../../games/live-game.js" */
/** @import { Playing } from "../playing.js" */

/** As a review labels one. */
const BLUNDER = { win: 0.2, strokes: 2 };

/** Whether even the best run that begins with this move is a blunder. @param {Advice} advice @param {string} move */
export function isBlunder({ runs }, move) {
  const [best, own] = [runs[0], runs.find(({ moves }) => moves[0] === move)];
  return (
    own !== undefined &&
    (best.win_chance - own.win_chance >= BLUNDER.win ||
      own.expected_strokes - best.expected_strokes >= BLUNDER.strokes)
  );
}

export class Tutor {
  /** The coach thinks while the player does. @type {{revision: number, advice: Promise<Advice | null>} | null} */
  #ahead = null;
  /** Taps that wait for their turn. @type {(number | "draw")[]} */
  #taps = [];
  #isWanted;
  #play;
  #game;
  #hint;

  /** @param {Playing} play @param {LiveGame} game @param {() => unknown} hint */
  constructor(play, game, hint) {
    this.#hint = hint;
    this.#play = play;
    this.#game = game;
    this.#isWanted = !settings.tutor || welcomesHelp(game.state);
    game.moved.listen(() => this.#advice(), play.left);
    settingsChanged.listen(() => this.#advice(), play.left);
    this.#advice();
  }

  get #isOn() {
    return settings.tutor && this.#game.state.terms.coached;
  }

  /** Nothing, where there is no choice to check. */
  #advice() {
    const { frame, revision } = this.#game.state;
    if (!this.#isOn || !this.#isWanted || frame.legal.length < 2) return null;
    if (this.#ahead?.revision !== revision)
      this.#ahead = { revision, advice: this.#game.askOwnCoach().catch(() => null) };
    return this.#ahead.advice;
  }

  /** For a game that it has left alone so far. */
  offer() {
    const want = () => {
      this.#isWanted = true;
      this.#advice();
      this.#play.say(null);
    };
    return this.#isOn && !this.#isWanted && button(t("tutor.ask"), want, "link");
  }

  /** @param {number | "draw"} target */
  async check(target) {
    if (this.#taps.push(target) > 1) return;
    while (this.#taps.length) {
      const [tap, advice, { frame }] = [this.#taps[0], this.#advice(), this.#game.state];
      const move = tap === "draw" ? tap : String(frame.cards[tap]);
      const isChecked = advice && frame.legal.includes(move);
      if (isChecked && !(await this.#allows(tap, move, advice))) break;
      this.#game.act(tap);
      this.#taps.shift();
    }
    this.#taps = [];
  }

  /** @param {number | "draw"} tap @param {string} move @param {Promise<Advice | null>} thinking */
  async #allows(tap, move, thinking) {
    const { revision } = this.#game.state;
    const advice = await this.#game.getHelp(() => thinking);
    if (this.#play.left.aborted || this.#game.state.revision !== revision) return false;
    if (!advice || !isBlunder(advice, move)) return true;
    this.#play.say(() => [
      t(move === "draw" ? "tutor.stop.draw" : "tutor.stop"),
      button(t("tutor.again"), () => this.#play.say(null)),
      button(t("tool.hint"), this.#hint, "link"),
      button(t("tutor.anyway"), () => this.#game.act(tap), "link"),
    ]);
    return false;
  }
}
