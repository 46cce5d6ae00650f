/** The end panel. It tells the result that is stored, which the table may have left behind. */
import { connectionChanged, hosting, pause } from "../../backend/http.js";
import * as routes from "../../backend/routes.js";
import { think } from "../../engine/engine.js";
import { coachsStrokes } from "../../games/coach-score.js";
import { record } from "../../games/record-store.js";
import { newGameAddress, reviewAddress } from "../../navigation/addresses.js";
import { router } from "../../navigation/current-router.js";
import { calendar } from "../../record/calendar.js";
import { ignoreRefusal } from "../../refusal.js";
import { reminder } from "../../screens/backup-reminder.js";
import { settings } from "../../settings.js";
import { dayOf } from "../../text/formats.js";
import { duration, t } from "../../text/i18n.js";
import { attemptName, dotted, resultOf, scoreInFull, whyAssisted } from "../../text/naming.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/redraw.js";
import { button, buttons, iconButton, note } from "../../ui/widgets.js";

/** @import { Standing } from "../../backend/schema.js" */
/** @import { LiveGame } from "../../games/live-game.js" */
/** @import { GameState } from "../../games/state.js" */
/** @import { Activity } from "../activity.js" */
/** @typedef {Activity & {watch: (line: "best" | "coach") => unknown}} Host */

/** A solve cannot be interrupted, so the review's last run is given a head start. */
const JUDGING_MS = 300;

/** A title and a sentence. @param {GameState} state */
export function endingWords(state) {
  const { outcome, strokes, left } = resultOf(state, state.attempt ?? 0);
  if (strokes === null)
    return state.attempt ? [t("outcome.left"), ""] : [t("outcome.abandoned"), t("end.abandoned")];
  const how = left ? t("end.left", { count: left }) : t("end.cleared", { count: strokes });
  if (outcome === "won") return [t(strokes === 1 ? "end.ace" : "end.won"), how];
  return state.terms.puzzle
    ? [t("end.unsolved"), `${how} ${t("end.noDraw")}`]
    : [t("end.lost"), how];
}

/** @param {string} name @param {string} label @param {string | number} value */
const figure = (name, label, value) =>
  h("p", { "data-score": name }, h("b", {}, String(value)), " ", h("small", {}, label));

export class Ending {
  /** The best line's strokes. @type {number | string} */
  #best = "…";
  /** The coach's. @type {number | string} */
  #coach = "…";
  #closing = new AbortController();
  /** @type {Standing | null} */
  #standing = null;
  #game;
  #host;

  /** @param {LiveGame} game @param {Host} host */
  constructor(game, host) {
    this.#game = game;
    this.#host = host;
    const { signal } = this.#closing;
    host.left.addEventListener("abort", () => this.close(), { signal });
    connectionChanged.listen((isBack) => isBack && this.findStanding(), signal);
    this.findStanding();
    if (!game.state.terms.puzzle) this.#compare(signal);
  }

  /** The engine has other work than a game that nobody waits for. */
  close() {
    this.#closing.abort();
  }

  /** @param {AbortSignal} signal */
  async #compare(signal) {
    await pause(JUDGING_MS);
    const { id, game, strict } = this.#game.state;
    const question = { game, strict, cards: this.#game.cards, moves: [] };
    const best = await think("solve", question, { signal }).catch(ignoreRefusal);
    this.#best = best?.strokes ?? "–";
    redraw();
    this.#coach = (await coachsStrokes(id, signal).catch(ignoreRefusal)) ?? "–";
    redraw();
  }

  async findStanding() {
    const { game, played_as } = this.#game.state;
    if (!played_as.day || !hosting.shared) return;
    this.#standing = await routes.standing({ game, day: played_as.day }).catch(ignoreRefusal);
    redraw();
  }

  panel() {
    const { state } = this.#game;
    const { id, par, terms } = state;
    const attempt = state.attempt ?? 0;
    const { strokes, left } = resultOf(state, attempt);
    const [title, sentence] = endingWords(state);
    const review = () => router.descend(reviewAddress(id, attempt));
    const toData = () => router.openSheet("data");
    const share = iconButton("share", t("share.result"), () => router.openSheet("result", { id }));
    share.className = "button square";
    // The figures tell a score, and leave the room for what else must be said.
    const isScored = strokes && !terms.puzzle;
    const summary = isScored
      ? dotted(left && t("cardsLeft", { count: left }), par && scoreInFull(strokes, par, !left))
      : sentence;
    const content = [
      h(
        "div",
        {},
        h("p", {}, isScored ? h("b", {}, summary) : summary),
        ...this.#caveats().map(note),
        reminder() && h("p", { class: "note" }, reminder(), button(t("data.json"), toData, "link")),
      ),
      h("div", { class: "figures" }, ...this.#figures()),
      !terms.puzzle && !reminder() && h("p", { class: "note aside" }, t("end.compared")),
      buttons(
        ...this.#onward(),
        terms.coached && button(t("review"), review),
        Boolean(isScored) && terms.counts && !attempt && share,
      ),
    ];
    return { name: "ending", title, content };
  }

  #figures() {
    const { state } = this.#game;
    const { strokes, elapsed_ms } = resultOf(state, state.attempt ?? 0);
    const standing = this.#standing;
    const days = state.played_as.day && calendar(record().summaries(), state.game, dayOf());
    const place =
      standing?.place &&
      t("board.placing", { place: standing.place, count: standing.entrants ?? 0 });
    /** @param {"coach" | "best"} line @param {string} label @param {string} action @param {number | string} value */
    const watchable = (line, label, action, value) =>
      h(
        "button",
        {
          type: "button",
          "data-score": line,
          title: action,
          onclick: () => this.#host.watch(line),
        },
        h("b", {}, String(value)),
        h("small", { "aria-hidden": "true" }, label, icon("play")),
        h("span", { class: "spoken" }, action),
      );
    return [
      strokes !== null && figure("strokes", t("score.strokes"), strokes),
      place
        ? figure("place", t("board.place"), place)
        : days
          ? figure("streak", t("daily.days"), days.streak)
          : state.par !== null && !state.terms.puzzle && figure("par", t("score.par"), state.par),
      settings.timer && !days && figure("time", t("score.time"), duration(elapsed_ms)),
      state.terms.coached && watchable("coach", t("coach"), t("coach.watch"), this.#coach),
      watchable("best", t("best.strokes"), t("best.show"), state.terms.puzzle ? 1 : this.#best),
    ];
  }

  /** What the result counts for, where that is not plain. */
  #caveats() {
    const { state } = this.#game;
    const { terms, attempt, played_as, assisted } = state;
    if (!terms.counts) return terms.puzzle ? [] : [t("end.practice")];
    if (attempt) return [t("end.again.uncounted", { result: attemptName(state) })];
    if (played_as.spare) return [t("end.spare")];
    if (played_as.late) return [t(hosting.shared ? "absence.late" : "daily.late")];
    if (assisted) return [whyAssisted(state)];
    const absence = this.#standing?.absence;
    return absence ? [t(`absence.${absence}`)] : [];
  }

  /** What to do next depends on why the deal was played. */
  #onward() {
    const { game, strict, played_as, result, attempt } = this.#game.state;
    const { kind, day, round, hole, holes } = played_as;
    const sheet =
      (/** @type {string} */ name, details = {}) =>
      () =>
        router.openSheet(name, details);
    if (day) {
      return [
        button(
          t(hosting.shared ? "board" : "daily.calendar"),
          sheet("daily", { game, day }),
          "primary",
        ),
      ];
    }
    if (round) {
      const isLast = hole === holes;
      const card = iconButton("round", t("round.card"), sheet("scorecard", { round }));
      card.className = "button square";
      const next = button(t("round.next"), () => router.play({ round }), "primary");
      return isLast
        ? [button(t("round.card"), sheet("scorecard", { round }), "primary")]
        : [next, card];
    }
    if (kind === "ace") {
      const isSolved = result.outcome === "won" && !attempt;
      const again = button(t("practice.again"), () => this.#game.act("restart"), "primary");
      return [!isSolved && again, button(t("aces.more"), sheet("aces"), isSolved ? "primary" : "")];
    }
    if (kind === "practice") return [button(t("close"), () => this.#host.leave(), "primary")];
    const dealAgain = () => router.play(newGameAddress({ game, strict }));
    return [button(t("end.again"), dealAgain, "primary")];
  }
}
