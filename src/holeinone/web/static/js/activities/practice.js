/** Positions to try, from a lesson or a review. Any run as good as the coach's counts. */
import * as routes from "../backend/routes.js";
import { think } from "../engine/engine.js";
import { studyLine } from "../games/game-actions.js";
import { openBranch, openOr, openPractice } from "../games/open-game.js";
import { keep, record } from "../games/record-store.js";
import {
  accountOf,
  judgeRun,
  lineInHand,
  mistakesIn,
  stopsOf,
  withCards,
} from "../games/reviewing.js";
import { countIn, mistakeAddress, reviewAddress } from "../navigation/addresses.js";
import { router } from "../navigation/current-router.js";
import { words } from "../record/items.js";
import { lessonProgress } from "../record/lessons-and-aces.js";
import { answered } from "../record/writing.js";
import { Refused } from "../refusal.js";
import { moveName, t } from "../text/i18n.js";
import { dotted } from "../text/naming.js";
import { announce } from "../ui/announcer.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { button, buttons } from "../ui/widgets.js";
import { GameActivity } from "./game-activity.js";
import { tableKeys } from "./keyboard.js";
import { Why } from "./why/why.js";

/** @import { Reason } from "../engine/reason.js" */
/** @import { LiveGame } from "../games/live-game.js" */
/** @import { Address } from "../navigation/router.js" */
/** @import { Tool } from "./activity.js" */

/**
 * @typedef {object} Course positions, which are numbered from 1
 * @property {number} length
 * @property {number} first where to begin when the address names no position
 * @property {() => string} title
 * @property {(place: number) => string} task
 * @property {(place: number) => Address} address
 * @property {(place: number) => Promise<string>} open
 * @property {(place: number) => Reason | null} [answer] against the run that the player once made
 * @property {Address} [home] what it belongs to
 * @property {[string, () => unknown]} afterwards the last button's message, and what it does
 */

/** @param {Address} address @returns {Promise<Course>} */
async function lessonCourse({ lesson }) {
  const positions = new Map(Object.entries(await routes.lessons())).get(lesson);
  if (!positions || lesson === "first-game") throw new Refused("link");
  const occasions = positions.map(({ id }) => `lesson/${lesson}/${id}`);
  return {
    length: positions.length,
    first: lessonProgress(record().summaries(), occasions).next + 1,
    title: () => t(`strategy.${lesson}`),
    task: () => t(`lesson.${lesson}`),
    address: (place) => ({ lesson, place: String(place) }),
    open(place) {
      const [{ game, deal, moves }, occasion] = [positions[place - 1], occasions[place - 1]];
      return openPractice({ game, strict: false, deal, moves: words(moves), occasion });
    },
    afterwards: ["lessons.all", () => router.openSheet("lessons")],
  };
}

/** @param {Address} address @param {AbortSignal} signal @returns {Promise<Course>} */
async function mistakesCourse(address, signal) {
  const [id, attempt] = [address.mistakes, countIn(address.attempt)];
  const { steps } = await accountOf(withCards(studyLine(id, attempt)), { signal });
  const [slips, home] = [mistakesIn(steps), reviewAddress(id, attempt)];
  return {
    length: slips.length,
    first: 1,
    title: () => t("review.learn"),
    task(place) {
      const { move, played } = slips[place - 1];
      return t("practice.retry", { move, played: moveName(played[0]) });
    },
    address: (place) => mistakeAddress(id, attempt, place),
    open: (place) => openBranch(id, attempt, slips[place - 1].move - 1),
    answer: (place) => slips[place - 1].reason,
    home,
    afterwards: ["review.back", () => router.leave(home)],
  };
}

export class Practice extends GameActivity {
  /** @type {Course | null} */
  #course = null;
  #place = 1;
  /** On the first run. It holds while play goes on from it. @type {"awaited" | "good" | "worse" | null} */
  #verdict = null;
  /** Why the coach's run is better than the last wrong try. @type {Reason | null} */
  #rebuttal = null;

  /** @override */
  async open() {
    const { address } = this;
    const course = await ("lesson" in address ? lessonCourse : mistakesCourse)(address, this.left);
    const place = "place" in address ? countIn(address.place) : course.first;
    if (place < 1 || place > course.length) throw new Refused("link");
    const game = this.take(await openOr(address.play, () => course.open(place)));
    if (!game) return;
    [this.#course, this.#place] = [course, place];
    this.note({ ...course.address(place), play: game.state.id });
    this.moved(game);
  }

  /** A review's mistake may lie within a run, which is then judged from its start, as it was there. @param {LiveGame} game */
  #run(game) {
    const [line, { given }] = [lineInHand(game), game.state];
    const stops = stopsOf(line);
    const start = "lesson" in this.address ? given : stops.findLast((stop) => stop <= given);
    return { line, start: start ?? 0, end: stops.find((stop) => stop > given) };
  }

  /** @override @param {LiveGame} game */
  async moved(game) {
    const { line, start, end } = this.#run(game);
    if (!end) this.#verdict = null;
    if (!end || (this.#verdict && this.#verdict !== "awaited")) return;
    [this.#verdict, this.why] = ["awaited", null];
    const step = await game
      .consult(() => judgeRun(line, start, end))
      .catch((error) => {
        this.#verdict = null;
        this.report(error);
      });
    if (!step) return;
    const reason = step.decision?.reason ?? null;
    this.#keepAnswer(game, !reason);
    this.#verdict = reason ? "worse" : "good";
    this.#rebuttal = reason ?? this.#rebuttal;
    const lead = () => (this.#verdict === "worse" ? t("practice.worse") : "");
    if (reason) this.#explain(game, reason, { rival: "yours", lead });
    else announce(t("practice.good"));
    redraw();
  }

  /** @param {LiveGame} game @param {boolean} isPassed */
  #keepAnswer(game, isPassed) {
    const stored = record().game(game.state.id);
    game.noteHelp("hint");
    if (stored && !stored.passed) keep([answered(stored, isPassed, record().shelf(stored.deal))]);
  }

  /** @param {LiveGame} game @param {Reason} reason @param {import("./why/why.js").Options} options */
  #explain(game, reason, options, start = this.#run(game).start) {
    const frame = game.positions[start].frame();
    this.why = new Why(reason, { game: game.state.game, frame }, { ...options, isOpen: true });
    announce(this.why.words());
  }

  /** How many moves lead to where the wrong run left the coach's, while that is explained. */
  get #parting() {
    if (!this.game || this.#verdict !== "worse" || !this.#rebuttal) return null;
    return Math.max(
      this.game.state.given,
      this.#run(this.game).start + this.#rebuttal.shared.length,
    );
  }

  /** While a wrong run is explained, the table is as it was where the two runs part. @override */
  scene() {
    const [scene, parting] = [super.scene(), this.#parting];
    return scene && this.game && parting !== null
      ? { ...scene, frame: this.game.frames[parting] }
      : scene;
  }

  /** A tap on that table takes the wrong run back, and plays from there. @override @param {number | "draw"} target */
  choose(target) {
    const parting = this.#parting;
    if (parting !== null) this.game?.rewind(parting);
    super.choose(target);
  }

  #again() {
    this.why = null;
    if (this.game && this.game.moves.length > this.game.state.given)
      this.game.rewind(this.game.state.given);
  }

  async #reveal() {
    const { game } = this;
    if (!game) return;
    this.#again();
    const known = this.#rebuttal ?? this.#course?.answer?.(this.#place);
    if (known) this.#explain(game, known, { rival: "yours" });
    else {
      const hint = await this.askForHelp((signal) => think("advise", game.question, { signal }));
      if (!hint) return;
      this.#explain(game, hint.reason, {}, game.state.given);
    }
    this.say(null);
  }

  /** @override */
  leave() {
    router.leave(this.#course?.home);
  }

  /** @override */
  details() {
    const count = this.#course?.length;
    return count
      ? dotted(t("source.practice"), t("practice.count", { place: this.#place, count }))
      : "";
  }

  /** @override @returns {Tool[]} */
  tools() {
    /** @type {Tool} */
    const reveal = {
      name: "reveal",
      icon: "hint",
      label: t("practice.reveal"),
      use: () => this.#reveal(),
    };
    if (!this.#course || !this.why?.isShown) return [this.closer(), ...this.undoTools(), reveal];
    // The picture takes the whole panel.
    const [label, use] = this.#onward(this.#course);
    const again = { label: t("practice.again"), use: () => this.#again(), isPrimary: true };
    return [
      this.closer(),
      { name: "again", icon: "restart", ...again },
      reveal,
      { name: "next", icon: "forward", label: t(label), use },
    ];
  }

  /** @param {Course} course @returns {Course["afterwards"]} */
  #onward(course) {
    const next = () => router.proceed(course.address(this.#place + 1));
    return this.#place < course.length ? ["practice.next", next] : course.afterwards;
  }

  /** @override */
  keys() {
    const scene = this.scene();
    const onTable = scene && tableKeys(scene, (target) => this.choose(target));
    return { ...super.keys(), ...onTable, h: () => this.#reveal() };
  }

  /** @param {Course} course */
  #words(course) {
    if (this.#verdict === "good") return t("practice.good");
    return this.#verdict === "awaited" ? t("thinking") : course.task(this.#place);
  }

  /** @override */
  panel() {
    const [course, verdict] = [this.#course, this.#verdict];
    if (!course) return super.panel();
    const panel = { name: "practice", title: course.title(), close: () => this.leave() };
    if (this.why?.isShown) return { ...panel, content: this.why.content(), isBare: true };
    const [label, onward] = this.#onward(course);
    const content = [
      h("p", { class: "caption", "data-verdict": verdict }, this.#words(course)),
      buttons(
        verdict === "worse" && button(t("practice.again"), () => this.#again(), "primary"),
        button(t(label), onward, verdict === "good" ? "primary" : ""),
      ),
    ];
    return { ...panel, content };
  }
}
