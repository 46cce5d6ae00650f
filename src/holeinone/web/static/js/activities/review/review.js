/** A game's review: the headline, the chart, each mistake as a picture, and hindsight. */
import { gameSummary, studyLine } from "../../games/game-actions.js";
import { deckName, reviewAt } from "../../games/real-decks.js";
import { ownReplay } from "../../games/replays.js";
import { accountOf, mistakesIn, rate, withCards } from "../../games/reviewing.js";
import { branchAddress, countIn, mistakeAddress } from "../../navigation/addresses.js";
import { router } from "../../navigation/current-router.js";
import { Refused } from "../../refusal.js";
import { number, percent } from "../../text/formats.js";
import { errorText, t } from "../../text/i18n.js";
import { dealName, dotted } from "../../text/naming.js";
import { announce } from "../../ui/announcer.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/redraw.js";
import { button, buttons, note } from "../../ui/widgets.js";
import { PlaybackActivity } from "../playback-activity.js";
import { turnTo } from "../stage.js";
import { Why } from "../why/why.js";
import { Chart, legend } from "./chart.js";
import { details, headlineOf, hindsight, luckAt, verdictOn } from "./moments.js";

/** @import { Decision, Step } from "../../engine/judging.js" */
/** @import { Replay } from "../../games/replays.js" */
/** @import { Account, Line } from "../../games/reviewing.js" */
/** @import { Tool } from "../activity.js" */

export class Review extends PlaybackActivity {
  #id = this.address.review;
  #attempt = countIn(this.address.attempt);
  /** Else its cards are in the address. */
  #isStored = !("deck" in this.address);
  /** @type {Line | null} */
  #played = null;
  /** Those judged so far. @type {Step[]} */
  #steps = [];
  /** @type {Account | null} */
  #account = null;
  /** Why the coach stopped short. @type {string | null} */
  #failure = null;
  /** Whether the move that gave up the win is marked. */
  #showsLoss = false;
  /** While the chart is dragged, no picture takes its place. */
  #isScrubbing = false;

  /** @override */
  async open() {
    if (this.#isStored) {
      this.#played = withCards(studyLine(this.#id, this.#attempt));
      if (!gameSummary(this.#id)?.terms.coached) throw new Refused("puzzle");
      this.take(ownReplay(this.#id, this.#attempt), Infinity);
    } else {
      const { line, positions, cards, pile, isWhole } = reviewAt(this.address);
      this.#played = { ...line, positions, pile, cards: isWhole ? cards.map(String) : null };
      this.take(line, Infinity);
    }
    this.#fill(this.#played);
  }

  /** @param {Line} played */
  async #fill(played) {
    const onProgress = (/** @type {Step[]} */ steps) => {
      this.#steps = steps;
      if (!this.why) this.#explain();
      redraw();
    };
    this.#failure = null;
    redraw();
    try {
      this.#account = await accountOf(played, { signal: this.left, onProgress });
      if (this.#isStored && !this.#attempt) rate(this.#id, this.#account.steps);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.#failure = error.code;
    }
    redraw();
  }

  get #slips() {
    return mistakesIn(this.#steps);
  }

  /** The mistake that is about to be made on the table. */
  get #slip() {
    return this.#slips.find(({ move }) => move === this.at + 1);
  }

  #explain() {
    const [{ line }, slip] = [this, this.#slip];
    this.why = null;
    if (!line || !slip?.reason || this.#showsLoss || this.#isScrubbing) return;
    const start = { game: line.game, frame: line.frames[slip.start] };
    const isRealDeck = !this.#isStored && !this.address.by;
    this.why = new Why(slip.reason, start, {
      rival: "yours",
      lead: () => verdictOn(slip),
      link: () => this.#links(slip.reason?.lesson),
      isRealDeck,
    });
    this.why.follow(line.frames[this.at]);
  }

  /** @override @param {number} moves */
  show(moves, showsLoss = false) {
    this.#showsLoss = showsLoss;
    super.show(moves);
    this.#explain();
  }

  /** @override @param {number} moves */
  go(moves, showsLoss = false) {
    this.show(moves, showsLoss);
    announce(this.why?.words() ?? this.#momentText());
    turnTo(0);
  }

  /** @override */
  scene() {
    const [scene, next] = [super.scene(), this.line?.frames[this.at + 1]?.last_move];
    return scene && next && this.#showsLoss ? { ...scene, doubted: [next] } : scene;
  }

  /** @override */
  details() {
    if (!this.line) return "";
    const { strict, deal } = this.line;
    const name = t(this.#attempt ? "attempt.other" : "review");
    return dotted(name, strict && t("strict.tag"), deal ? dealName(deal) : deckName(this.address));
  }

  /** @override @returns {Tool[]} */
  tools() {
    if (!this.line) return super.tools();
    const slips = this.#slips;
    const earlier = slips.findLast(({ move }) => move - 1 < this.at) ?? slips.at(-1);
    const later = slips.find(({ move }) => move - 1 > this.at) ?? slips[0];
    /** @param {"first" | "last"} icon @param {string} name @param {Decision | undefined} slip @returns {Tool} */
    const jump = (icon, name, slip) => ({
      name,
      icon,
      label: t("tool.mistake"),
      spoken: t(`tool.${name}`),
      use: () => slip && this.go(slip.move - 1),
      isIdle: !slip,
      isPrimary: name === "laterMistake" && Boolean(slip),
      repeats: true,
    });
    return [
      this.closer(),
      jump("first", "earlierMistake", earlier),
      this.stepper("back", this.at - 1),
      this.stepper("forward", this.at + 1),
      jump("last", "laterMistake", later),
    ];
  }

  /** @override */
  panel() {
    const [{ line, why }, account, played] = [this, this.#account, this.#played];
    if (!line || !played) return super.panel();
    const words = this.#momentText();
    const spoken = why ? `${words} ${why.words()}` : words;
    const summary = h("p", { class: "summary", "aria-live": "polite" }, ...this.#summary(line));
    const isAtEnd = this.at === this.last && !this.#isScrubbing;
    /** @param {number} at @param {boolean} isHeld */
    const scrub = (at, isHeld) => {
      this.#isScrubbing = isHeld;
      this.show(at);
      if (this.why) turnTo(0);
    };
    const content = why
      ? why.content()
      : [
          h("div", { class: "caption" }, isAtEnd ? summary : words),
          this.#failure && buttons(button(t("retry"), () => this.#fill(played), "primary")),
        ];
    const more = [
      new Chart(line, this.#steps).draw(this.at, spoken, scrub),
      !isAtEnd && summary,
      Boolean(this.address.by) && note(t("competition.whoseReview", { nickname: this.address.by })),
      ...(account ? this.#findings(line, account) : []),
    ];
    const close = () => this.leave();
    return { name: "review", title: t("review"), content, more, close, isBare: true };
  }

  /** @param {Replay} line */
  #summary({ frames }) {
    const account = this.#account;
    if (this.#failure) return [`${t("review.failed")} ${errorText(this.#failure)}`];
    if (account?.headline) return headlineOf(account.headline, frames[this.last].strokes);
    return [t(account ? "review.unfinished" : "review.working")];
  }

  #momentText() {
    if (this.#showsLoss) return t("hindsight.marked", { move: this.at + 1 });
    const step = this.#steps.find(({ start }) => start === this.at);
    const odds = step && {
      win: percent(step.win_chance),
      strokes: number(step.expected_strokes, 1),
    };
    const luck = luckAt(this.#steps, this.at);
    return [this.moveText(), ...luck, odds ? t("hint.odds", odds) : ""].join(" ");
  }

  /** @param {string | null | undefined} lesson */
  #links(lesson) {
    return h(
      "span",
      {},
      lesson && button(t("lesson"), () => router.descend({ lesson }), "link"),
      button(t("analysis.open"), () => this.analyse(), "link"),
    );
  }

  /** @param {Replay} line @param {Account} account */
  #findings({ frames }, account) {
    const [{ lost_at }, isStored] = [account, this.#isStored];
    const learn = () => router.descend(mistakeAddress(this.#id, this.#attempt, 1));
    const playOn = () => router.descend(branchAddress(this.#id, this.#attempt, this.at));
    const { length: count } = this.#slips;
    const isWon = frames[this.last].status === "won";
    const isUnknown = !this.#played?.cards && !isWon;
    return [
      legend(),
      count > 0 &&
        buttons(
          button(t("review.next", { count }), this.tools().at(-1)?.use ?? null),
          isStored && button(t("review.learn"), learn, "primary"),
        ),
      h("h3", {}, t("hindsight")),
      h("p", {}, isUnknown ? t("hindsight.unknown") : hindsight(account, isWon)),
      buttons(
        Boolean(lost_at) && button(t("hindsight.show"), () => this.go(Number(lost_at) - 1, true)),
        isStored && frames[this.at].status === "playing" && button(t("review.playOn"), playOn),
        button(t("analysis"), () => this.analyse()),
        isStored && button(t("share.game"), () => this.share()),
      ),
      details(account.steps),
    ];
  }
}
