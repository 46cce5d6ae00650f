/** A game, a best line or the coach's game, played back with pause and step. */
import { isRefusal } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import { dealGame } from "../games/opening.js";
import { bestLineAt, deckName, replayAt } from "../games/real-decks.js";
import { ownReplay, sharedReplay, summary } from "../games/replays.js";
import { countIn, gameAddress } from "../navigation/addresses.js";
import { journey } from "../navigation/here.js";
import { inOurLanguage, t } from "../text/i18n.js";
import { attemptName, dotted } from "../text/naming.js";
import { announce } from "../ui/announcer.js";
import { h } from "../ui/dom.js";
import { isCalm } from "../ui/looks.js";
import { button, buttons, note } from "../ui/widgets.js";
import { Watching } from "./watching.js";

/** @import { GameSummary } from "../backend/schema.js" */
/** @import { Refused } from "../backend/http.js" */
/** @import { Tool } from "./activity.js" */

const STEP_MS = 650;
const READING_MS = 1700;

export class Replay extends Watching {
  #kind =
    ["best", "coach"].find((line) => line === this.address.line) ??
    ("replay" in this.address ? "shared" : "game");
  /** @type {GameSummary | null} */
  #game = null;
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
    if (isFresh && ["best", "coach"].includes(this.#kind) && !isCalm()) this.#playFrom(0);
  }

  /** Nothing, if the player must be asked first. */
  async #load() {
    const { watch: id, replay: code, attempt } = this.address;
    const asksFirst = this.#consent !== "agreed";
    if (this.#kind === "shared")
      return sharedReplay(code.replace(/[^\p{L}\p{N}]/gu, "") || "-", asksFirst).catch((error) => {
        if (!isRefusal(error, "spoils")) throw error;
      });
    if ("deck" in this.address)
      return (this.#kind === "best" ? bestLineAt : replayAt)(this.address);
    if (this.#kind === "best") return routes.bestLine(id);
    if (this.#kind === "game") {
      this.#game = await summary(id);
      return ownReplay(id, countIn(attempt));
    }
    const game = await routes.gameState(id);
    const isAtStake = game.terms.counts && !game.ended && !game.assisted;
    return asksFirst && isAtStake ? null : routes.coachLine(game);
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
    announce(this.moveText(), this.#caption());
  }

  /** @param {number} moves */
  #playFrom(moves) {
    if (moves >= this.last) return this.go(this.last);
    this.show(moves);
    const wait = this.line?.captions[moves] ? READING_MS : STEP_MS;
    this.#timer = setTimeout(() => this.#playFrom(moves + 1), wait);
  }

  #caption() {
    const captions = Object.entries(this.line?.captions ?? {});
    const begun = captions.findLast(([start]) => Number(start) <= this.at);
    if (!begun || this.at === this.last) return "";
    const reason = inOurLanguage(begun[1]);
    return Number(begun[0]) < this.at ? t("watch.earlier", { reason }) : reason;
  }

  /** @override */
  details() {
    const { line } = this;
    if (!line) return "";
    const deal = line.deal ? t("deal", { number: line.deal }) : deckName(this.address);
    return dotted(t(`watch.${this.#kind}`), line.strict && t("strict.tag"), deal);
  }

  /** @override */
  idleMessage() {
    return this.line || this.#consent === "asking"
      ? []
      : [t(this.#kind === "coach" ? "thinking" : "loading")];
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
    const content = [
      h("p", { class: "caption" }, this.moveText()),
      kind === "coach" && h("p", { class: "caption long" }, this.#caption()),
      kind === "best" &&
        note(
          `${t("watch.best.score", { count: line.frames[this.last].strokes })} ${t("watch.best.about")}`,
        ),
      kind === "game" &&
        this.#game &&
        note(dotted(attempt && t("attempt.other"), attemptName(this.#game, attempt))),
      buttons(
        button(t("analysis"), () => this.analyse()),
        kind === "game" && line.code && button(t("share.game"), () => this.share()),
        kind === "game" && !line.code && button(t("review"), () => this.#review(), "primary"),
        kind === "shared" && button(t("watch.try"), () => this.#tryIt(line)),
      ),
    ];
    return { name: "replay", title: t(`watch.${kind}`), content, close };
  }

  /** Of a game whose cards are in the address. */
  #review() {
    const { watch, line, move, ...game } = this.address;
    journey.descend({ review: watch, ...game });
  }

  #question() {
    const agree = () => {
      this.#consent = "agreed";
      this.start();
    };
    const content = [
      h("p", {}, t("error.spoils")),
      buttons(
        button(t("watch.no"), () => this.leave(), "primary"),
        button(t("watch.anyway"), agree),
      ),
    ];
    return { name: "question", title: t(`watch.${this.#kind}`), content };
  }

  /** @param {import("../backend/schema.js").Replay} line */
  #tryIt({ game, strict, deal }) {
    journey.play(gameAddress(dealGame({ game, strict, deal })));
  }
}
