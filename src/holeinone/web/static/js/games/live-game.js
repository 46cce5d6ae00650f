/** A game on the table. An action is in the journal, and then drawn, before the server hears of it. */
import { connectionChanged, IS_SITE, ignoreRefusal, isRefusal } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import * as coach from "../coach/coach.js";
import { Signal } from "../signal.js";
import { Clock } from "./clock.js";
import { copiesOf, mark, markHelped, markIfSeen, noteCardsSeen } from "./copies.js";
import { topUpSoon } from "./hand.js";
import { enter, gameChanged, recordOf, setPar } from "./journal.js";
import { send } from "./outbox.js";
import { positionOf, tableOf, words } from "./record.js";
import { stateOf } from "./state.js";

/** @import { GameState, StoredGame } from "../backend/schema.js" */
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
  /** Whether par is on its way from the server. */
  awaitsPar = false;
  #record;
  #left;
  /** Set while an action of this table's is written. @type {Cause | null} */
  #cause = null;
  #isShown = !document.hidden;

  /** @param {StoredGame} record @param {AbortSignal} left */
  constructor(record, left) {
    this.#record = record;
    this.#left = left;
    this.state = stateOf(record);
    this.#runClock(record.elapsed_ms);
    const onShowing = () => this.#setShown(!document.hidden && !left.aborted);
    document.addEventListener("visibilitychange", onShowing, { signal: left });
    addEventListener("pagehide", () => this.#setShown(false), { signal: left });
    left.addEventListener("abort", onShowing);
    gameChanged.listen((id) => id === record.id && this.#follow(), left);
    const supply = () => {
      this.#findPar();
      topUpSoon(record);
    };
    connectionChanged.listen((isBack) => isBack && supply(), left);
    supply();
  }

  /** @param {Intent} intent */
  act(intent) {
    const { frame } = this.state;
    const isCard = typeof intent === "number";
    if (isCard && frame.waste.includes(intent)) return;
    const action = isCard ? frame.cards[intent] : intent;
    const code = action ? this.#enter(isCard ? "play" : intent, { action }) : "covered";
    if (code) this.refused.send({ code, intent });
  }

  get moves() {
    return words(this.#record.moves);
  }

  /** From the start to the position in hand. */
  get frames() {
    return positionOf(this.#record, "")
      .through(this.moves)
      .map((position) => position.frame());
  }

  /** @param {number} moves how many to keep */
  rewind(moves) {
    this.#enter("undo", { action: "rewind", moves });
  }

  /** @param {Cause} cause @param {import("./journal.js").Deed} deed */
  #enter(cause, deed) {
    if (this.#record.started_at === null) markIfSeen(this.#record);
    this.#cause = cause;
    const code = enter(this.#record, { ...deed, elapsed_ms: this.clock.elapsed });
    this.#cause = null;
    if (!code) noteCardsSeen(this.#record);
    return code;
  }

  /** The journal has changed: by this table, another tab, or the server's word. */
  #follow() {
    const [record, before, cause] = [recordOf(this.#record.id), this.state, this.#cause];
    if (!record) return;
    const hasMoved = tableOf(record) !== tableOf(this.#record) || !record.ending !== !before.ended;
    const isOtherLine = record.restarted.length !== this.#record.restarted.length || !cause;
    this.#record = record;
    this.state = stateOf(record);
    const isOver = this.state.attempt !== null;
    this.#runClock(isOver || (hasMoved && isOtherLine) ? record.elapsed_ms : undefined);
    if (hasMoved) this.moved.send({ before, cause: cause ?? "sync" });
    else this.amended.send();
  }

  /**
   * Asks about the position in hand. Gives nothing if play has moved on by the time of the answer.
   * @template Answer @param {(at: routes.Position) => Promise<Answer>} question
   */
  async consult(question) {
    const { moves } = this.#record;
    const isStale = () => this.#left.aborted || this.#record.moves !== moves;
    try {
      const answer = await question(this.state).catch(async (error) => {
        if (!isRefusal(error, "stale") || isStale()) throw error;
        await send({ wanted: [this.state.id] });
        return isStale() ? null : question(this.state);
      });
      return isStale() ? null : answer;
    } catch (error) {
      if (isStale()) return null;
      throw error;
    }
  }

  /** The same, for an answer that makes the game assisted. @type {LiveGame["consult"]} */
  async getHelp(question) {
    const answer = await this.consult(question);
    if (!answer) return null;
    if (!this.#record.assists.includes("hint")) markHelped([this.#record]);
    mark(copiesOf(this.#record));
    return answer;
  }

  /** Whether a card has turned up, or the game has ended, since its practice position. */
  hasFinishedRun() {
    const record = this.#record;
    const given = words(record.moves).slice(0, record.given).join(" ");
    const [before, { view }] = [positionOf(record, given).view, positionOf(record)];
    return view.status !== "playing" || view.unseen.length < before.unseen.length;
  }

  /** The coach on this device: the run and its odds, with no reason. It is given only a view. */
  askOwnCoach() {
    return this.#advise(positionOf(this.#record).view);
  }

  /** The strokes that the coach on this device takes on the deal, from a view at a time. @param {AbortSignal} left */
  async coachsStrokes(left) {
    let position = positionOf(this.#record, "");
    while (position.view.status === "playing") {
      left.throwIfAborted();
      const { playable } = position.view;
      const run = playable.length ? (await this.#advise(position.view)).run : ["draw"];
      position = run.reduce((now, move) => now.play(move), position);
    }
    return position.view.strokes;
  }

  /** @param {import("../rules/view.js").View} view */
  #advise(view) {
    return coach.advise(this.state.game, this.state.strict, view);
  }

  async #findPar() {
    const { id, par, terms } = this.state;
    if (IS_SITE || par !== null || !terms.counts || this.awaitsPar) return;
    this.awaitsPar = true;
    await routes
      .findPar(id)
      .then((found) => setPar(id, found.par))
      .catch(ignoreRefusal);
    this.awaitsPar = false;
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
    const isStored = recordOf(this.#record.id);
    if (!isShown && isStored && elapsed > this.#record.elapsed_ms)
      enter(this.#record, { action: "clock", elapsed_ms: elapsed });
  }
}
