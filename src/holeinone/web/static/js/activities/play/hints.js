/** A hint in three steps: what to think about, the first move, and the whole run with its odds. */
import { IS_SITE } from "../../backend/http.js";
import * as routes from "../../backend/routes.js";
import { askEitherCoach } from "../../games/asking.js";
import { number, percent } from "../../text/formats.js";
import { cardName, inOurLanguage, moveName, t } from "../../text/i18n.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";

/** @import { Hint } from "../../backend/schema.js" */
/** @import { LiveGame } from "../../games/live-game.js" */
/** @import { Playing } from "../playing.js" */
/** @typedef {import("../../coach/kernel.js").Advice & Partial<Pick<Hint, "reason" | "nudge">>} Answer */

const [NUDGE, FIRST_MOVE, WHOLE_RUN] = [1, 2, 3];
const HOPELESS = 0.0005;

export class Hints {
  #step = 0;
  /** For the position on the table. @type {Answer | "awaited" | null} */
  #answer = null;
  #play;
  #game;

  /** @param {Playing & {analyse: () => unknown}} play @param {LiveGame} game */
  constructor(play, game) {
    this.#play = play;
    this.#game = game;
    game.moved.listen(() => {
      // Whoever is following a whole run has no use for a nudge.
      const isFollowing = this.#step === WHOLE_RUN && play.numbered.length > 0;
      [this.#step, this.#answer] = [isFollowing ? WHOLE_RUN : 0, null];
    }, play.left);
  }

  /** Whether asking again would tell more. */
  get hasMore() {
    return this.#answer !== null && this.#answer !== "awaited" && this.#step < WHOLE_RUN;
  }

  async next() {
    const [game, answer] = [this.#game, this.#answer];
    if (answer === "awaited") return;
    this.#step = Math.min(WHOLE_RUN, this.#step + 1);
    if (answer) return this.#show(answer);
    this.#answer = "awaited";
    this.#play.say(() => [t("thinking")]);
    const { moves } = game;
    const isCurrent = () => game.moves.join() === moves.join();
    const own = async () => (isCurrent() ? game.getHelp(() => game.askOwnCoach()) : null);
    const found = await askEitherCoach(game.getHelp(routes.hint), own, (each) => this.#show(each));
    if (found || !isCurrent()) return;
    [this.#step, this.#answer] = [0, null];
    this.#play.say(() => [t("hint.none")]);
  }

  /** @param {Answer} answer */
  #show(answer) {
    const { run, runs, nudge } = answer;
    this.#answer = answer;
    if (nudge === null || runs.length === 1) this.#step = WHOLE_RUN;
    const step = this.#step;
    const more = (/** @type {string} */ key) => button(t(key), () => this.next());
    this.#play.numbered = step === WHOLE_RUN ? run : run.slice(0, step - NUDGE);
    this.#play.say(() => {
      if (step === NUDGE)
        return [nudge ? inOurLanguage(nudge) : t("hint.nudge"), more("hint.first")];
      if (step !== FIRST_MOVE) return this.#wholeRun(answer);
      return [
        run[0] === "draw" ? t("hint.draw") : t("hint.begin", { card: cardName(run[0]) }),
        more("hint.whole"),
      ];
    });
  }

  /** @param {Answer} answer */
  #wholeRun({ run, runs, win_chance, expected_strokes, exact, reason }) {
    const odds = { win: percent(win_chance), strokes: number(expected_strokes, 1) };
    const isHopeless = exact && win_chance < HOPELESS;
    return [
      reason ? inOurLanguage(reason) : t(run[0] === "draw" ? "hint.draw" : "hint.play"),
      h("span", { class: "spoken" }, t("hint.run", { moves: run.map(moveName).join(", ") })),
      h(
        "small",
        {},
        t(isHopeless ? "hint.hopeless" : exact ? "hint.odds.exact" : "hint.odds", odds),
        !isHopeless && this.#game.state.known_winnable && ` ${t("hint.unfiltered")}`,
        !reason && !IS_SITE && ` ${t("hint.noReason")}`,
        runs.length > 1 && button(t("hint.analyse"), () => this.#play.analyse(), "link"),
      ),
    ];
  }
}
