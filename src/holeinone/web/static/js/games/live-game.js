/** A game on the table. An action is in the record, and then drawn, before any server hears of it. */
import { askToPersist } from "../device/storage.js";
import { think } from "../engine/engine.js";
import { shelfOf, words } from "../record/items.js";
import { positionOf, tableOf } from "../record/table.js";
import { scored } from "../record/writing.js";
import { ignoreRefusal } from "../refusal.js";
import { deck } from "../rules/deck.js";
import { Signal } from "../signal.js";
import { Clock } from "./clock.js";
import { act, gameOf, noteHelp } from "./game-actions.js";
import { keep, record, recordChanged } from "./record-store.js";
import { stateOf } from "./state.js";

/** @import { HelpKind } from "./game-actions.js" */
/** @import { GameState } from "./state.js" */
/** @typedef {number | "draw" | "undo" | "redo" | "restart"} Intent a place to play from, or an action */
/** @typedef {"play" | "draw" | "undo" | "redo" | "restart" | "sync"} Cause */

export class LiveGame {
  /** The position has changed. @type {Signal<{before: GameState, cause: Cause}>} */
  moved = new Signal();
  /** Something else has, such as par. */
  amended = new Signal();
  /** @type {Signal<{code: string, intent?: Intent}>} */
  refused = new Signal();
  clock = new Clock();
  /** Whether the engine is working out par. */
  awaitsPar = false;
  #game;
  #position = new AbortController();
  /** Set while an action of this table's is written. @type {Cause | null} */
  #cause = null;
  #isShown = !document.hidden;

  /** @param {string} id @param {AbortSignal} left */
  constructor(id, left) {
    this.#game = gameOf(id);
    this.state = stateOf(this.#game);
    this.#runClock(this.#game.elapsed_ms);
    const onShowing = () => this.#setShown(!document.hidden && !left.aborted);
    document.addEventListener("visibilitychange", onShowing, { signal: left });
    addEventListener("pagehide", () => this.#setShown(false), { signal: left });
    left.addEventListener("abort", onShowing);
    left.addEventListener("abort", () => this.#position.abort());
    const { deal } = this.#game;
    recordChanged.listen((items) => items.map(shelfOf).includes(deal) && this.#follow(), left);
    this.#findPar();
  }

  /** Aborts once the position changes, or the player leaves. */
  get current() {
    return this.#position.signal;
  }

  get moves() {
    return words(this.#game.moves);
  }

  get position() {
    return positionOf(this.#game);
  }

  get view() {
    return this.position.view;
  }

  /** All 52, by place. They are for the solver, and never for the coach. */
  get cards() {
    return deck(this.#game.deal);
  }

  /** What the coach is told: only what the player can see. */
  get question() {
    const [{ game, strict, known_winnable, frame }, { tableau, waste, draws }] = [
      this.state,
      this.view,
    ];
    const winnable = known_winnable ? frame.cards : null;
    return { game, strict, view: { tableau, waste, draws }, winnable };
  }

  /** From the start to the position in hand. */
  get positions() {
    return positionOf(this.#game, "").through(this.moves);
  }

  get frames() {
    return this.positions.map((position) => position.frame());
  }

  /** @param {Intent} intent */
  act(intent) {
    const { frame } = this.state;
    const isCard = typeof intent === "number";
    if (isCard && frame.waste.includes(intent)) return;
    const action = isCard ? frame.cards[intent] : intent;
    const code = action ? this.#enter(isCard ? "play" : intent, action) : "covered";
    if (code) this.refused.send({ code, intent });
  }

  /** @param {number} moves how many to keep */
  rewind(moves) {
    this.#enter("undo", `back-${moves}`);
  }

  /** @param {Cause} cause @param {string} action */
  #enter(cause, action) {
    this.#cause = cause;
    const code = act(this.state.id, action, this.clock.elapsed);
    this.#cause = null;
    // Firefox puts this to the player, so it waits until they have something to lose.
    if (this.state.ended) askToPersist();
    return code;
  }

  /** The record has changed: by this table, another tab, or another device. */
  #follow() {
    const [game, before, cause] = [gameOf(this.state.id), this.state, this.#cause];
    const hasMoved = tableOf(game) !== tableOf(this.#game) || !game.ending !== !before.ended;
    const isOtherLine = game.restarted.length !== this.#game.restarted.length || !cause;
    [this.#game, this.state, this.#cause] = [game, stateOf(game), null];
    const isOver = this.state.attempt !== null;
    this.#runClock(isOver || (hasMoved && isOtherLine) ? game.elapsed_ms : undefined);
    if (!hasMoved) return this.amended.send();
    this.#position.abort();
    this.#position = new AbortController();
    this.moved.send({ before, cause: cause ?? "sync" });
  }

  /**
   * Asks about the position in hand. Gives nothing if play has moved on by the time of the answer.
   * @template Answer @param {(signal: AbortSignal) => Promise<Answer>} work
   */
  async consult(work) {
    const { current } = this;
    try {
      const answer = await work(current);
      return current.aborted ? null : answer;
    } catch (error) {
      if (current.aborted) return ignoreRefusal(error);
      throw error;
    }
  }

  /**
   * The same, for an answer that makes the game assisted.
   * @template Answer @param {(signal: AbortSignal) => Promise<Answer>} work @param {HelpKind} [kind]
   */
  async getHelp(work, kind = "hint") {
    const { current } = this;
    const answer = await this.consult(work);
    if (!current.aborted) this.noteHelp(kind);
    return answer;
  }

  /** @param {HelpKind} [kind] */
  noteHelp(kind = "hint") {
    noteHelp(this.state.id, kind);
  }

  async #findPar() {
    const { game, strict, deal, par, terms } = this.state;
    if (par !== null || !terms.counts) return;
    this.awaitsPar = true;
    const found = await think("par", { game, strict, deal }).catch(ignoreRefusal);
    this.awaitsPar = false;
    if (found) keep([scored({ game, strict, deal }, "par", found, record().shelf(deal))]);
    this.amended.send();
  }

  /** @param {number} [milliseconds] */
  #runClock(milliseconds) {
    const { frame, attempt } = this.state;
    const isUnderWay = frame.played > 0 && frame.status === "playing" && attempt === null;
    this.clock.set(this.#isShown && isUnderWay, milliseconds);
  }

  /** The clock stands still while the game is out of sight. @param {boolean} isShown */
  #setShown(isShown) {
    this.#isShown = isShown;
    this.#runClock();
    const { elapsed } = this.clock;
    const isBegun = this.#game.started_at !== null;
    if (!isShown && isBegun && elapsed > this.#game.elapsed_ms)
      act(this.state.id, "clock", elapsed);
  }
}
