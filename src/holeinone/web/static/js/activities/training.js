/** A puzzle, or one of the player's own mistakes: one run to find, and only the first try counts. */
import { think } from "../engine/engine.js";
import { isAnswer } from "../games/puzzles.js";
import { runAt } from "../games/reviewing.js";
import { awaitNews } from "../games/sync.js";
import * as training from "../games/training.js";
import { router } from "../navigation/current-router.js";
import { isRefusal } from "../refusal.js";
import { RealDeck } from "../rules/real-deck.js";
import { optionsLabel, wasteLabel } from "../table/labels.js";
import { signed, ungrouped } from "../text/formats.js";
import { hasMessage, t } from "../text/i18n.js";
import { dotted } from "../text/naming.js";
import { announce } from "../ui/announcer.js";
import { h } from "../ui/dom.js";
import { sounds } from "../ui/sound.js";
import { button, buttons, figure, figures, note } from "../ui/widgets.js";
import { Activity } from "./activity.js";
import { tableKeys } from "./keyboard.js";
import { refuse, showMove } from "./move-feedback.js";
import { Why } from "./why/why.js";

/** @import { Reason } from "../engine/reason.js" */
/** @import { Step } from "../rules/real-deck.js" */
/** @import { Tool } from "./activity.js" */

export class Training extends Activity {
  /** @type {training.Exercise | null} */
  #exercise = null;
  /** The run so far. @type {Step[]} */
  #run = [];
  /** @type {RealDeck | null} */
  #table = null;
  /** @type {import("../rules/position.js").Frame | null} */
  #beforeDraw = null;
  /** How the first try went. @type {"passed" | "missed" | null} */
  #result = null;
  /** On the last whole run. @type {"awaited" | "good" | "worse" | null} */
  #verdict = null;
  /** The player's rating, and what this answer did to it. @type {{rating: number, gain?: number}} */
  #standing = { rating: 0 };
  #isRated = false;
  #isDaily = false;
  /** Its place in the day's training, and how many there are. */
  #count = { place: 0, count: 0 };
  /** @type {string | null} */
  #theme = null;

  /** @override */
  async open() {
    await awaitNews();
    const name = await this.#name();
    if (this.left.aborted) return;
    if (!name) return router.redirect({ sheet: "training" });
    const exercise = await training.exerciseNamed(name);
    const [{ puzzle }, { rating, answers }] = [exercise, training.ownPuzzles()];
    const { done, length } = training.todaysTraining();
    this.#isDaily = Boolean(puzzle) && puzzle === (await training.todaysPuzzle());
    this.#isRated = Boolean(puzzle) && !answers.some((answer) => answer.name === name);
    [this.#exercise, this.#standing, this.#theme] = [exercise, { rating }, puzzle?.theme ?? null];
    this.#count = { place: Math.min(length, done + 1), count: length };
    if (!("train" in this.address)) this.note({ ...this.address, puzzle: String(puzzle?.id) });
    this.#show([]);
    announce(this.#task());
  }

  /** The day's training has one address throughout, and goes on from wherever it stands. */
  async #name() {
    const { puzzle, theme } = this.address;
    if (puzzle === undefined) return training.nextInTraining();
    if (puzzle === "daily") return (await training.todaysPuzzle()).name;
    return puzzle === "next" ? (await training.puzzleToTry(theme)).name : `puzzle/${puzzle}`;
  }

  /** @param {Step[]} run */
  #show(run) {
    const { rules, told } = /** @type {training.Exercise} */ (this.#exercise).start;
    this.#table = new RealDeck(rules, { cards: told.cards, steps: [...told.steps, ...run] });
    [this.#run, this.#verdict] = [run, null];
    const { position, frame } = this.#table;
    if (position) announce(wasteLabel(frame), optionsLabel(frame));
    this.say(null);
    return this.#table;
  }

  /** @override @param {Step} target */
  choose(target) {
    const { position, frame } = this.#table ?? {};
    if (!position || !frame || this.#verdict === "good" || this.#verdict === "awaited") return;
    const move = target === "draw" ? target : frame.cards[target];
    const code = move ? position.view.refusal(move) : "covered";
    if (code) return refuse(this, frame, code, target);
    this.#beforeDraw = frame;
    const after = this.#show([...this.#run, target]);
    showMove(frame, after.frame, null);
    if (after.position?.view.status !== "playing") this.#judge(after);
  }

  /** What the coach may know, at the start. */
  get #question() {
    const { start, isWinnable } = /** @type {training.Exercise} */ (this.#exercise);
    const { rules, positions } = start;
    const line = { game: rules.name, strict: rules.strict, known_winnable: isWinnable };
    return runAt({ ...line, positions, cards: null }, positions.length - 1, positions.length - 1);
  }

  /** A puzzle's answers are known, so only its reason waits for the coach. @param {RealDeck} end */
  async #judge(end) {
    const puzzle = this.#exercise?.puzzle;
    if (puzzle) this.#settle(isAnswer(puzzle, end));
    else this.#verdict = "awaited";
    if (this.#verdict === "good") return;
    const played = this.#run.map((step) => (step === "draw" ? step : String(end.told.cards[step])));
    const found = await this.#ask(think("tryRun", { ...this.#question, played }));
    if (this.#table !== end) return;
    if (!puzzle && found) this.#settle(found.isAsGood);
    else if (!puzzle) this.#verdict = null;
    if (this.#verdict !== "worse" || found?.reason?.verdict !== "better") return;
    this.#show(found.reason.shared.map((card) => end.told.cards.indexOf(card)));
    const shared = this.#table;
    const lead = () => (this.#table === shared ? t("practice.worse") : "");
    this.#explain(found.reason, { rival: "yours", lead });
  }

  /** @template Answer @param {Promise<Answer>} thinking */
  #ask = (thinking) =>
    thinking.catch((error) => (isRefusal(error, "dropped") ? undefined : this.report(error)));

  /** @param {boolean} isGood */
  #settle(isGood) {
    this.#keepResult(isGood);
    [this.#verdict, this.why] = [isGood ? "good" : "worse", null];
    if (isGood) sounds.win(1, 0);
    announce(this.#outcome());
    this.say(null);
  }

  /** @param {boolean} isPassed */
  #keepResult(isPassed) {
    if (this.#result || !this.#exercise || this.left.aborted) return;
    this.#result = isPassed ? "passed" : "missed";
    training.keepAnswer(this.#exercise, isPassed);
    if (this.#isRated) this.#standing = training.ownPuzzles().answers.at(-1) ?? this.#standing;
  }

  /** @param {Reason} reason @param {import("./why/why.js").Options} options */
  #explain(reason, options) {
    const { rules, frame } = /** @type {training.Exercise} */ (this.#exercise).start;
    this.#theme ??= reason.lesson;
    const link = () => this.#lessonLink("link");
    this.explain(new Why(reason, { game: rules.name, frame }, { ...options, link, isOpen: true }));
  }

  /** Before an answer, it counts as a miss. */
  async #reveal() {
    if (!this.#exercise || this.#verdict === "awaited") return;
    const before = this.#verdict;
    this.#verdict = "awaited";
    this.say(null);
    const hint = await this.#ask(think("advise", this.#question, { signal: this.left }));
    this.#verdict = before;
    if (!hint) return;
    this.#keepResult(false);
    this.#show([]);
    this.#explain(hint.reason, {});
  }

  #undo() {
    if (this.#run.length && this.#verdict !== "awaited") this.#show(this.#run.slice(0, -1));
    else this.say(() => [t("error.nothing-to-undo")]);
  }

  #again() {
    this.why = null;
    this.#show([]);
  }

  #next() {
    const { theme } = this.address;
    if (!("train" in this.address))
      return router.proceed({ puzzle: "next", ...(theme && { theme }) });
    const { done, length } = training.todaysTraining();
    if (done === length) router.openSheet("training");
    else router.proceed({ train: "1" });
  }

  /** @param {"" | "link"} look */
  #lessonLink(look) {
    const lesson = this.#theme;
    const open = () => router.descend({ lesson: String(lesson) });
    return lesson && button(t("lessons.take", { strategy: t(`strategy.${lesson}`) }), open, look);
  }

  /** @override */
  subject() {
    const rules = this.#table?.rules;
    return rules ? { game: rules.name, strict: rules.strict, deal: null } : null;
  }

  /** @override */
  scene() {
    const [subject, table] = [this.subject(), this.#table];
    if (!subject || !table) return null;
    // Nobody knows the card that the last draw would bring, so it stays on the stock.
    const frame = this.#run.at(-1) === "draw" ? this.#beforeDraw : table.frame;
    return { ...subject, frame: frame ?? table.frame, name: this.#exercise?.name };
  }

  /** @override */
  details() {
    if (!this.#exercise) return "";
    const [{ puzzle, start }, { theme }] = [this.#exercise, this.address];
    return dotted(
      "train" in this.address && t("training.count", this.#count),
      puzzle &&
        (this.#isDaily ? t("puzzle.daily") : t("puzzle.number", { number: String(puzzle.id) })),
      hasMessage(`strategy.${theme}`) && t(`strategy.${theme}`),
      start.rules.strict && t("strict.tag"),
      this.why?.isShown && this.#standing.gain !== undefined && this.#ownRating(),
    );
  }

  /** @override @returns {Tool[]} */
  tools() {
    if (!this.#exercise) return super.tools();
    const isSolved = this.#verdict === "good";
    /** @param {string} name @param {Tool["icon"]} icon @param {string} key @param {() => unknown} use @returns {Tool} */
    const tool = (name, icon, key, use, more = {}) => ({ name, icon, label: t(key), use, ...more });
    const undo = { repeats: true, isIdle: !this.#run.length };
    return [
      this.closer(),
      this.#result
        ? tool("again", "restart", "practice.again", () => this.#again())
        : tool("undo", "undo", "tool.undo", () => this.#undo(), undo),
      tool("reveal", "hint", isSolved ? "puzzle.why" : "practice.reveal", () => this.#reveal()),
      this.#result &&
        tool("next", "forward", "practice.next", () => this.#next(), { isPrimary: true }),
    ].filter((each) => each !== null);
  }

  /** @override @returns {import("../screens/screen.js").MenuItem[]} */
  menu() {
    const id = this.#exercise?.puzzle?.id;
    const share = () => router.openSheet("share", { puzzle: String(id) });
    return id ? [["share", "puzzle.share", share]] : [];
  }

  /** @override */
  keys() {
    const scene = this.scene();
    if (!scene) return {};
    return {
      ...tableKeys(scene, (target) => this.choose(target)),
      u: () => this.#undo(),
      h: () => this.#reveal(),
      n: () => this.#result && this.#next(),
    };
  }

  #task() {
    const isOpening = !this.#exercise?.start.frame.waste.length;
    return t(isOpening ? "puzzle.task.opening" : "puzzle.task");
  }

  #outcome() {
    if (this.#verdict === "worse") return t("practice.worse");
    return t(this.#result === "passed" ? "puzzle.solved" : "puzzle.found");
  }

  /** @override */
  panel() {
    const exercise = this.#exercise;
    if (!exercise) return super.panel();
    const [{ puzzle, start }, verdict] = [exercise, this.#verdict];
    const panel = { name: "training", close: () => this.leave() };
    const title = t(puzzle ? "puzzle.find" : "training.mistake");
    if (this.why?.isShown) return { ...panel, title, content: this.why.content(), isBare: true };
    if (verdict === "good" || verdict === "worse")
      return { ...panel, title: this.#outcome(), content: this.#afterwards(puzzle) };
    const rule = `puzzle.rule.${start.rules.name}`;
    const content = [
      h("p", { class: "caption" }, verdict ? t("thinking") : this.#task()),
      hasMessage(rule) && note(t(rule)),
      !puzzle && note(t("training.disguise")),
      puzzle && !this.#isRated && !this.#result && note(t("puzzle.unrated")),
    ];
    return { ...panel, title, content };
  }

  #ownRating() {
    const { rating, gain } = this.#standing;
    return ungrouped(rating) + (gain === undefined ? "" : ` (${signed(gain)})`);
  }

  /** @param {import("../games/puzzles.js").Puzzle} [puzzle] */
  #afterwards(puzzle) {
    const link = buttons(this.#lessonLink(""));
    if (!puzzle) return [h("p", {}, t(`training.${this.#result}`)), link];
    return [
      figures(
        figure(t("puzzle.yours"), this.#ownRating(), "rating"),
        figure(t("puzzle.estimate"), ungrouped(puzzle.rating)),
      ),
      link,
    ];
  }
}
