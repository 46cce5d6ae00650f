/** Positions to try, from a lesson or a review. Any run as good as the coach's counts. */
import { connectionChanged, Refused } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import { fromServer, openOr } from "../games/opening.js";
import { countIn, mistakeAddress, reviewAddress } from "../navigation/addresses.js";
import { journey } from "../navigation/here.js";
import { inOurLanguage, moveName, t } from "../text/i18n.js";
import { dotted } from "../text/naming.js";
import { announce } from "../ui/announcer.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { button, buttons } from "../ui/widgets.js";
import { Playing } from "./playing.js";
import { costOf, mistakes } from "./review/moments.js";

/** @import { GameState, Sentence, Verdict } from "../backend/schema.js" */
/** @import { Cause, LiveGame } from "../games/live-game.js" */
/** @import { Address } from "../navigation/journey.js" */
/** @import { Tool } from "./activity.js" */

/**
 * @typedef {object} Course positions, which are numbered from 1
 * @property {number} length
 * @property {number} first where to begin when the address names no position
 * @property {() => string} title
 * @property {(place: number) => string} task
 * @property {(place: number) => Address} address
 * @property {(place: number) => Promise<GameState>} open
 * @property {(place: number) => Answer | null} [answer] where it has one against the player's run
 * @property {Address} [home] what it belongs to
 * @property {[string, () => unknown]} afterwards the last button's message, and what it does
 */

/** @typedef {{run: string[], reason: Sentence}} Answer */

/** @param {Address} address @returns {Promise<Course>} */
async function lessonCourse({ lesson }) {
  const progress = new Map(Object.entries(await routes.progress())).get(lesson);
  if (!progress || lesson === "first-game") throw new Refused("link");
  return {
    length: progress.passed.length,
    first: progress.next + 1,
    title: () => t(`strategy.${lesson}`),
    task: () => t(`lesson.${lesson}`),
    address: (place) => ({ lesson, place: String(place) }),
    open: (place) => routes.openLesson(lesson, place - 1),
    afterwards: ["lessons.all", () => journey.openSheet("lessons")],
  };
}

/** @param {Address} address @returns {Promise<Course>} */
async function mistakesCourse(address) {
  const [id, attempt] = [address.mistakes, countIn(address.attempt)];
  let account = await routes.reviewFurther(id, attempt);
  while (!account.complete) account = await routes.reviewFurther(id, attempt);
  const [slips, home] = [mistakes(account), reviewAddress(id, attempt)];
  return {
    length: slips.length,
    first: 1,
    title: () => t("review.learn"),
    task(place) {
      const { move, played } = slips[place - 1];
      return t("practice.retry", { move, played: moveName(played[0]) });
    },
    address: (place) => mistakeAddress(id, attempt, place),
    open: (place) => routes.practise(id, attempt, slips[place - 1].move - 1),
    answer(place) {
      const { best, reason } = slips[place - 1];
      return reason && { run: best, reason };
    },
    home,
    afterwards: ["review.back", () => journey.leave(home)],
  };
}

export class Practice extends Playing {
  /** @type {Course | null} */
  #course = null;
  #place = 1;
  /** @type {Verdict | null} */
  #verdict = null;
  /** The moves that had been made when it was given. */
  #judgedAt = 0;
  /** Verdicts that have been asked for. */
  #awaited = 0;
  /** The coach's run, while it is shown. @type {Answer | null} */
  #answer = null;
  /** The same, as it answers the player's last wrong try. @type {Answer | null} */
  #rebuttal = null;

  /** @override */
  async open() {
    const { address } = this;
    const course = await ("lesson" in address ? lessonCourse : mistakesCourse)(address);
    const place = "place" in address ? countIn(address.place) : course.first;
    if (place < 1 || place > course.length) throw new Refused("link");
    const game = this.take(await openOr(address.play, () => fromServer(course.open(place))));
    if (!game) return;
    [this.#course, this.#place] = [course, place];
    this.note({ ...course.address(place), play: game.state.id });
    connectionChanged.listen((isBack) => isBack && this.moved(game), this.left);
    this.moved(game);
  }

  /** @override @param {LiveGame} game @param {Cause} [cause] */
  async moved(game, cause) {
    const { frame, given } = game.state;
    // A verdict is on the first run, and holds while play goes on from it.
    if ((cause && frame.played <= this.#judgedAt) || cause === "sync") this.#verdict = null;
    if (!this.numbered.length) this.#answer = null;
    if (this.#verdict || !game.hasFinishedRun()) return;
    this.#awaited++;
    const verdict = await game
      .consult((at) => routes.verdict(at, given))
      .catch((error) => this.report(error));
    this.#awaited--;
    redraw();
    if (!verdict?.finished) return;
    [this.#verdict, this.#judgedAt] = [verdict, game.state.frame.played];
    const { move = 0, best = [], reason } = verdict.decision ?? {};
    const run = [...game.moves.slice(given, move - 1), ...best];
    this.#rebuttal = reason && !verdict.as_good ? { run, reason } : null;
    announce(this.#words());
    redraw();
  }

  #words() {
    if (this.#answer && !this.#verdict) return inOurLanguage(this.#answer.reason);
    if (!this.#verdict && this.#awaited) return t("thinking");
    if (!this.#verdict) return this.#course?.task(this.#place) ?? "";
    const { as_good, decision } = this.#verdict;
    if (as_good || !decision) return t("practice.good");
    const reason = decision.reason ? inOurLanguage(decision.reason) : "";
    return `${t("practice.worse", { cost: costOf(decision) })} ${reason}`;
  }

  #again() {
    return this.game?.rewind(this.game.state.given);
  }

  async #reveal() {
    this.#again();
    const known = this.#rebuttal ?? this.#course?.answer?.(this.#place);
    const hint = known ?? (await this.askForHelp(routes.hint));
    if (!hint) return;
    [this.#answer, this.numbered] = [hint, hint.run];
    this.say(null);
    announce(this.#words(), t("hint.run", { moves: hint.run.map(moveName).join(", ") }));
  }

  /** @override */
  leave() {
    journey.leave(this.#course?.home);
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
    const use = () => this.#reveal();
    return [
      this.closer(),
      ...this.timeTools(),
      { name: "reveal", icon: "hint", label: t("practice.reveal"), use },
    ];
  }

  /** @override */
  keys() {
    return { ...super.keys(), h: () => this.#reveal() };
  }

  /** @override */
  panel() {
    const course = this.#course;
    if (!course) return super.panel();
    const isGood = this.#verdict?.as_good;
    const next = () => journey.proceed(course.address(this.#place + 1));
    const [label, onward] =
      this.#place < course.length ? ["practice.next", next] : course.afterwards;
    const content = [
      h(
        "p",
        { class: "caption long", "data-verdict": this.#verdict && String(isGood) },
        this.#words(),
      ),
      buttons(
        isGood === false && button(t("practice.again"), () => this.#again(), "primary"),
        button(t(label), onward, isGood ? "primary" : ""),
      ),
    ];
    return { name: "practice", title: course.title(), content, close: () => this.leave() };
  }
}
