/** A game, a best line or the coach's game, played back with pause and step. */
import { gameSummary } from "../games/game-actions.js";
import { bestLineAt, deckName, replayAt } from "../games/real-decks.js";
import { bestLine, coachLine, ownReplay, sharedDeal, sharedReplay } from "../games/replays.js";
import { countIn, dealAddress } from "../navigation/addresses.js";
import { router } from "../navigation/current-router.js";
import { isRefusal } from "../refusal.js";
import { t } from "../text/i18n.js";
import { attemptName, dealName, dotted } from "../text/naming.js";
import { announce } from "../ui/announcer.js";
import { isMotionOff } from "../ui/appearance.js";
import { h } from "../ui/dom.js";
import { button, buttons, note } from "../ui/widgets.js";
import { PlaybackActivity } from "./playback-activity.js";
import { Why } from "./why/why.js";

/** @import { Refused } from "../refusal.js" */
/** @import { Tool } from "./activity.js" */

const STEP_MS = 650;
/** To read a word at 180 a minute, and to take in the picture of a choice. */
const [WORD_MS, PICTURE_MS] = [330, 2000];

export class Replay extends PlaybackActivity {
  #kind =
    ["best", "coach"].find((line) => line === this.address.line) ??
    ("replay" in this.address ? "shared" : "game");
  /** Set while it plays by itself. */
  #timer = 0;
  /** Watching makes a game under way assisted, so the player is asked first. @type {"unasked" | "asking" | "agreed"} */
  #consent = "unasked";

  /** @override */
  async open() {
    this.left.addEventListener("abort", () => clearTimeout(this.#timer));
    const line = await this.#load();
    if (!line) this.#consent = "asking";
    if (!line || this.left.aborted) return;
    const isFresh = !("move" in this.address);
    this.take(line, 0);
    this.#explain();
    if (isFresh && ["best", "coach"].includes(this.#kind) && !isMotionOff()) this.#playFrom(0);
  }

  /** Nothing, if the player must be asked first. */
  async #load() {
    const { watch: id, attempt, winnable } = this.address;
    const asksFirst = this.#consent !== "agreed";
    if (this.#kind === "shared") {
      try {
        return await sharedReplay(this.#code, asksFirst, winnable === "1");
      } catch (error) {
        if (isRefusal(error, "spoils")) return null;
        throw error;
      }
    }
    if ("deck" in this.address)
      return this.#kind === "best" ? bestLineAt(this.address, this.left) : replayAt(this.address);
    if (this.#kind === "game") return ownReplay(id, countIn(attempt));
    if (this.#kind === "best") return bestLine(id, this.left);
    const game = this.#game;
    if (asksFirst && game?.terms.counts && game.ended_at === null && !game.assists.length)
      return null;
    return coachLine(id, this.left);
  }

  get #code() {
    return this.address.replay.replace(/[^\p{L}\p{N}]/gu, "");
  }

  get #game() {
    return gameSummary(this.address.watch);
  }

  /** @override @param {Refused} error */
  excuse(error) {
    return this.#kind === "shared" && error.code === "malformed" ? "code" : super.excuse(error);
  }

  /** @override @param {number} moves */
  go(moves) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.show(moves);
    announce(this.moveText());
  }

  /** @override @param {number} moves */
  show(moves) {
    super.show(moves);
    this.#explain();
  }

  /** The reason for the run that is under way. */
  #explain() {
    const { line } = this;
    if (!line) return;
    const begun = Object.entries(line.reasons).findLast(([start]) => Number(start) <= this.at);
    if (!begun) return;
    const [start, reason] = begun;
    if (this.why?.reason !== reason)
      this.why = new Why(
        reason,
        { game: line.game, frame: line.frames[Number(start)] },
        { link: () => this.moveText() },
      );
    this.why.follow(line.frames[this.at]);
  }

  /** Whoever is trying a choice on the table has stopped watching. @param {number} moves */
  #playFrom(moves) {
    if (moves >= this.last) return this.go(this.last);
    this.show(moves);
    const { why } = this;
    const words = why?.givesReason ? why.sentence().split(" ").length : 0;
    const wait = STEP_MS + words * WORD_MS + (words && why?.reason.rival.length ? PICTURE_MS : 0);
    const onward = () => (this.why?.previewed ? this.go(moves) : this.#playFrom(moves + 1));
    this.#timer = setTimeout(onward, wait);
  }

  /** @override */
  details() {
    const { line } = this;
    if (!line) return "";
    const deal = line.deal ? dealName(line.deal) : deckName(this.address);
    return dotted(t(`watch.${this.#kind}`), line.strict && t("strict.tag"), deal);
  }

  /** @override */
  idleMessage() {
    return this.line || this.#consent === "asking"
      ? []
      : [t(["best", "coach"].includes(this.#kind) ? "thinking" : "loading")];
  }

  /** @override @returns {Tool[]} */
  tools() {
    if (!this.line) return super.tools();
    const { at, last } = this;
    const name = this.#timer ? "pause" : "play";
    const use = () => (this.#timer ? this.go(this.at) : this.#playFrom(at < last ? at + 1 : 0));
    return [
      this.closer(),
      this.stepper("first", 0),
      this.stepper("back", at - 1),
      { name: "playback", icon: name, label: t(`tool.${name}`), use },
      this.stepper("forward", at + 1),
      this.stepper("last", last),
    ];
  }

  /** @override */
  panel() {
    const [{ line }, kind, close] = [this, this.#kind, () => this.leave()];
    if (this.#consent === "asking") return { ...this.#question(), close };
    if (!line) return super.panel();
    const attempt = countIn(this.address.attempt);
    const title = t(`watch.${kind}`);
    if (this.why?.isShown)
      return { name: "coach", title, content: this.why.content(), close, isBare: true };
    const content = [
      h("p", { class: "caption" }, this.moveText()),
      ["best", "coach"].includes(kind) && note(this.#outcome(line.frames[this.last])),
      kind === "game" &&
        this.#game &&
        note(dotted(attempt && t("attempt.other"), attemptName(this.#game, attempt))),
      buttons(
        button(t("analysis"), () => this.analyse()),
        kind === "game" && line.code && button(t("share.game"), () => this.share()),
        kind === "game" && !line.code && button(t("review"), () => this.#review(), "primary"),
        kind === "shared" && button(t("watch.try"), () => router.play(dealAddress(line))),
      ),
    ];
    return { name: kind === "coach" ? kind : "replay", title, content, close };
  }

  /** @param {import("../rules/position.js").Frame} end */
  #outcome({ strokes, left }) {
    const score = t("watch.best.score", { count: strokes });
    if (this.#kind === "coach") return score;
    const isMatched = this.#game?.result.strokes === strokes;
    const loss = left ? t("watch.best.lost", { count: left }) : "";
    return [score, t("watch.best.about"), loss, isMatched && t("watch.best.matched")]
      .filter(Boolean)
      .join(" ");
  }

  /** Of a game whose cards are in the address. */
  #review() {
    const { watch, line, move, ...game } = this.address;
    router.descend({ review: watch, ...game });
  }

  #question() {
    const agree = () => {
      this.#consent = "agreed";
      this.start();
    };
    const shared = this.#kind === "shared" && sharedDeal(this.#code, this.address.winnable === "1");
    const content = [
      h("p", {}, t("error.spoils")),
      buttons(
        shared
          ? button(t("watch.first"), () => router.play(dealAddress(shared)), "primary")
          : button(t("watch.no"), () => this.leave(), "primary"),
        button(t("watch.anyway"), agree),
      ),
    ];
    return { name: "question", title: t(`watch.${this.#kind}`), content };
  }
}
