/** A hint in three steps: what to think about, the first move, and the whole run with its reason. */
import { think } from "../../engine/engine.js";
import { t } from "../../text/i18n.js";
import { nudgeParts } from "../../text/reasons.js";
import { withChips } from "../../ui/chips.js";
import { button } from "../../ui/widgets.js";
import { sayingOf, Why } from "../why/why.js";

/** @import { Answer } from "../../engine/engine.js" */
/** @import { LiveGame } from "../../games/live-game.js" */
/** @import { GameActivity } from "../game-activity.js" */

const [NUDGE, FIRST_MOVE, WHOLE_RUN] = [1, 2, 3];

export class Hints {
  #step = 0;
  /** For the position on the table. @type {Answer<"advise"> | "awaited" | null} */
  #answer = null;
  /** @type {Why | null} */
  #why = null;
  #play;
  #game;

  /** @param {GameActivity & {analyse: () => unknown}} play @param {LiveGame} game */
  constructor(play, game) {
    this.#play = play;
    this.#game = game;
    game.moved.listen(() => {
      this.#answer = null;
      // Whoever is following a whole run has no use for a nudge.
      if (this.#why && this.#why.movesTo(game.state.frame) >= 0) return;
      if (play.why === this.#why) play.why = null;
      [this.#step, this.#why] = [0, null];
    }, play.left);
  }

  /** Whether asking again would tell more. */
  get hasMore() {
    return this.#answer !== null && this.#answer !== "awaited" && this.#step < WHOLE_RUN;
  }

  async next() {
    const [play, game, known] = [this.#play, this.#game, this.#answer];
    if (known === "awaited") return;
    if (this.#why?.isShown && play.why === this.#why) return this.#why.open();
    const { current } = game;
    this.#answer = known ?? "awaited";
    const answer =
      known ?? (await play.askForHelp((signal) => think("advise", game.question, { signal })));
    if (current.aborted) return;
    this.#answer = answer ?? null;
    if (answer) this.#show(answer);
  }

  /** @param {Answer<"advise">} answer */
  #show(answer) {
    const [play, { reason }] = [this.#play, answer];
    const [first] = [...reason.shared, ...reason.run];
    this.#step = reason.nudge ? Math.min(WHOLE_RUN, this.#step + 1) : WHOLE_RUN;
    const more = (/** @type {string} */ key) => button(t(key), () => this.next());
    [play.why, play.numbered] = [null, this.#step === FIRST_MOVE ? [first] : []];
    if (this.#step === NUDGE)
      return play.say(() => [...withChips(nudgeParts(reason) ?? []), more("hint.first")]);
    if (this.#step === FIRST_MOVE)
      return play.say(() => [
        ...withChips(first === "draw" ? [t("hint.draw")] : sayingOf("hint.begin", first)),
        more("hint.whole"),
      ]);
    const link = () =>
      answer.runs.length > 1 && button(t("hint.analyse"), () => play.analyse(), "link");
    this.#why = new Why(reason, this.#game.state, { odds: answer, link });
    play.explain(this.#why);
  }
}
