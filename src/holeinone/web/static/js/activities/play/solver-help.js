/** What the solver says, which sees every card: whether the game can still be won, and how. */
import { think } from "../../engine/engine.js";
import { cardName, moveName, t } from "../../text/i18n.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";

/** @import { LiveGame } from "../../games/live-game.js" */
/** @import { GameActivity } from "../game-activity.js" */

export class Outlook {
  /** What is left of the solver's run, while the player follows it. @type {string[] | null} */
  #peeked = null;
  #play;
  #game;

  /** @param {GameActivity} play @param {LiveGame} game */
  constructor(play, game) {
    this.#play = play;
    this.#game = game;
    game.moved.listen(({ cause }) => {
      const { last_move, status } = game.state.frame;
      const isFollowed = ["play", "draw"].includes(cause) && last_move === this.#peeked?.[0];
      this.#peeked = isFollowed && status === "playing" ? (this.#peeked?.slice(1) ?? null) : null;
      if (this.#peeked?.length === 0) this.#offerPeek("outlook.yes");
    }, play.left);
  }

  async show() {
    const play = this.#play;
    const outlook = await play.askForHelp((signal) => this.#outlook(signal), "solver");
    if (!outlook) return;
    const { winnable, back_to, next_card } = outlook;
    const { terms, frame, ended, given } = this.#game.state;
    const verdict = winnable ? "yes" : back_to === null ? "never" : "no";
    const kind = terms.puzzle ? "outlook.ace" : "outlook";
    play.numbered = next_card ? [next_card] : [];
    play.say(() => [
      terms.puzzle && winnable && !next_card
        ? t("end.ace")
        : t(`${kind}.${verdict}`, { card: next_card ? cardName(next_card) : "" }),
      back_to !== null &&
        back_to >= given &&
        button(t("outlook.back", { count: frame.played - back_to }), () => this.#goBack(back_to)),
      winnable && !terms.puzzle && frame.status === "playing" && this.#peekButton(),
      terms.counts && !ended && h("small", {}, t("outlook.peeked")),
    ]);
  }

  get #question() {
    const { question, cards, moves } = this.#game;
    return { game: question.game, strict: question.strict, cards, moves };
  }

  /** Only a hole in one wins a puzzle, and its answer names the next card. @param {AbortSignal} signal */
  async #outlook(signal) {
    const [question, { puzzle }] = [this.#question, this.#game.state.terms];
    const goal = puzzle ? { mostStrokes: 1 } : {};
    const last = await think("lastWinnable", { ...question, ...goal }, { signal });
    const winnable = last === question.moves.length;
    const line = puzzle && winnable ? (await think("solve", question, { signal })).moves : [];
    return { winnable, back_to: winnable ? null : last, next_card: line.at(0) };
  }

  /** The best line, up to the first card that turns up. @param {AbortSignal} signal */
  async #solversRun(signal) {
    const { position } = this.#game;
    const { moves } = await think("solve", this.#question, { signal });
    const befores = position.through(moves);
    const end = moves.findIndex((move, made) => befores[made].placesTurnedBy(move).length);
    return end < 0 ? moves : moves.slice(0, end + 1);
  }

  /** A fair hint may well lead into the same loss again. @param {number} moves */
  #goBack(moves) {
    this.#game.rewind(moves);
    if (!this.#game.state.terms.puzzle) this.#offerPeek("outlook.again");
  }

  /** @param {string} key */
  #offerPeek(key) {
    this.#play.say(() => [t(key), this.#peekButton()]);
  }

  #peekButton() {
    return button(t("outlook.peek"), async () => {
      const run = await this.#play.askForHelp((signal) => this.#solversRun(signal), "solver");
      if (!run) return;
      [this.#peeked, this.#play.numbered] = [run, run];
      this.#play.say(() => [
        t(run[0] === "draw" ? "outlook.solver.draw" : "outlook.solver.play"),
        h("span", { class: "spoken" }, t("hint.run", { moves: run.map(moveName).join(", ") })),
        h("small", {}, t("outlook.peeking")),
      ]);
    });
  }
}
