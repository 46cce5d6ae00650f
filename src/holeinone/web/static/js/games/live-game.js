/** A game that is being played: sends what the player asks for, in order, and says what came of it. */
import { isRefusal, pause, Refused } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import { Signal } from "../signal.js";
import { dayOf } from "../text/formats.js";
import { Clock } from "./clock.js";

/** @import { Frame, GameState } from "../backend/schema.js" */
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
  /** The place of a card that is on its way to the waste. @type {number | null} */
  #flying = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Grows when the position changes under the player, which voids the moves still waiting. */
  #era = 0;
  #isShown = false;
  #left;

  /** @param {GameState} state @param {AbortSignal} left */
  constructor(state, left) {
    this.state = state;
    this.#left = left;
    this.clock.set(false, state.elapsed_ms);
    const onShowing = () => this.#setShown(!document.hidden && !left.aborted);
    document.addEventListener("visibilitychange", onShowing, { signal: left });
    addEventListener("focus", () => this.refresh(), { signal: left });
    addEventListener("pagehide", () => this.#setShown(false), { signal: left });
    left.addEventListener("abort", onShowing);
    this.#isShown = !document.hidden;
    this.#runClock();
    if (state.par === null && state.terms.counts)
      routes.findPar(state.id).then(({ par }) => this.#amend({ par }), ignoreRefusal);
  }

  /** What the table shows: a legal move's card leaves before the server has answered. @returns {Frame} */
  get frame() {
    const { frame } = this.state;
    return this.#flying === null ? frame : { ...frame, waste: [...frame.waste, this.#flying] };
  }

  /** @param {Intent | (() => Intent | undefined)} wanted a function is asked when its turn comes */
  act(wanted) {
    const askedIn = this.#era;
    return this.#inTurn(async () => {
      const intent = typeof wanted === "function" ? wanted() : wanted;
      if (askedIn === this.#era && intent !== undefined) await this.#carryOut(intent);
    });
  }

  /** @param {number} moves how many to keep */
  rewind(moves) {
    return this.#inTurn(async () => {
      if (moves < this.state.frame.played) await this.#send("undo", routes.rewind, moves);
    });
  }

  /**
   * Asks about the position in hand. Gives nothing if play has moved on by the time of the answer.
   * @template Answer @param {(at: routes.Position) => Promise<Answer>} question
   */
  async consult(question) {
    await this.#queue;
    const asked = this.state;
    const isStale = () => this.#left.aborted || this.state.revision !== asked.revision;
    try {
      const answer = await question(asked);
      return isStale() ? null : answer;
    } catch (error) {
      if (isRefusal(error, "stale") && !isStale()) await this.refresh();
      if (isStale()) return null;
      throw error;
    }
  }

  /** The same, for a question that the server marks as help. @type {LiveGame["consult"]} */
  async getHelp(question) {
    try {
      return await this.consult(question);
    } finally {
      if (!this.state.assisted) this.refresh();
    }
  }

  /** Another tab, device or sheet may have changed the game. */
  refresh() {
    return this.#inTurn(async () => {
      const latest = await routes.gameState(this.state.id).catch(ignoreRefusal);
      if (!latest) return;
      if (latest.revision === this.state.revision) return this.#amend(latest);
      this.#era++;
      this.#adopt(latest, "sync");
    });
  }

  /** @param {() => Promise<unknown>} task */
  #inTurn(task) {
    this.#queue = this.#queue.then(task).catch(reportError);
    return this.#queue;
  }

  /** @param {Intent} intent */
  async #carryOut(intent) {
    const { frame, can_restart } = this.state;
    if (typeof intent === "number" && frame.waste.includes(intent)) return;
    if (intent === "restart" && !can_restart) return;
    const code = refusal(this.state, intent);
    if (code) return this.refused.send({ code, intent });
    const isCard = typeof intent === "number";
    if (isCard || intent === "draw") {
      this.#flying = isCard ? intent : frame.cards.length - frame.stock_left;
      this.amended.send();
    }
    const action = isCard ? String(frame.cards[intent]) : intent;
    const details = { action, elapsed_ms: this.clock.elapsed, today: dayOf() };
    /** @param {routes.Position} at */
    const send = ({ id, revision }) => routes.act(id, { revision, ...details });
    await this.#send(isCard ? "play" : intent, send, undefined);
  }

  /**
   * Asks until the server answers. That is safe, since a change names the position that it is for.
   * @template Detail @param {Cause} cause
   * @param {(at: routes.Position, detail: Detail) => Promise<GameState>} send @param {Detail} detail
   */
  async #send(cause, send, detail) {
    for (let retried = false; ; retried = true) {
      try {
        return this.#adopt(await send(this.state, detail), cause);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (error.code !== "offline") return this.#recover(error, retried && cause);
      }
      await pause();
    }
  }

  /** @param {Refused} error @param {Cause | false} retried */
  async #recover({ code }, retried) {
    const { id, revision } = this.state;
    const latest = (await routes.gameState(id).catch(ignoreRefusal)) ?? this.state;
    // Our first try got through, and only its reply was lost.
    if (retried && latest.revision === revision + 1) return this.#adopt(latest, retried);
    this.#era++;
    this.#adopt(latest, "sync");
    this.refused.send({ code });
  }

  /** @param {GameState} state @param {Cause} cause */
  #adopt(state, cause) {
    const before = this.state;
    this.state = state;
    this.#flying = null;
    const isOurTime = cause === "play" || cause === "draw";
    this.#runClock(isOurTime ? Math.max(this.clock.elapsed, state.elapsed_ms) : state.elapsed_ms);
    this.moved.send({ before, cause });
  }

  /** @param {Partial<GameState>} changes */
  #amend(changes) {
    this.state = { ...this.state, ...changes };
    this.#runClock(this.state.attempt === null ? undefined : this.state.elapsed_ms);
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
    if (isShown) this.refresh();
    else if (this.state.frame.played)
      routes.saveClock(this.state, this.clock.elapsed).catch(ignoreRefusal);
  }
}

/** The server has said beforehand why each move would be refused. @param {GameState} state @param {Intent} intent */
function refusal({ frame, can_undo, can_redo }, intent) {
  if (intent === "undo") return can_undo ? null : "nothing-to-undo";
  if (intent === "redo") return can_redo ? null : "nothing-to-redo";
  if (typeof intent !== "number") return frame.refusals[intent];
  if (frame.status !== "playing") return "over";
  return frame.free.includes(intent) ? frame.refusals[String(frame.cards[intent])] : "covered";
}

/** For a request that can be done without. @param {unknown} error */
export function ignoreRefusal(error) {
  if (!(error instanceof Refused)) throw error;
  return null;
}
