/** A game's review: one sentence, the chart, each mistake on the table, and hindsight. */
import { Refused } from "../../backend/http.js";
import * as routes from "../../backend/routes.js";
import { deckName, reviewAt } from "../../games/real-decks.js";
import { branchAddress, countIn, mistakeAddress } from "../../navigation/addresses.js";
import { journey } from "../../navigation/here.js";
import { number, percent, signed } from "../../text/formats.js";
import { errorText, inOurLanguage, t } from "../../text/i18n.js";
import { dotted } from "../../text/naming.js";
import { announce } from "../../ui/announcer.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/redraw.js";
import { button, buttons, figure, figures, note, stack } from "../../ui/widgets.js";
import { Watching } from "../watching.js";
import { Chart, legend } from "./chart.js";
import { details, hindsight, luckAt, mistakes, slipText, verdictOn } from "./moments.js";

/** @import { Account, GameState, Judged, Replay } from "../../backend/schema.js" */
/** @import { Tool } from "../activity.js" */

export class Review extends Watching {
  #id = this.address.review;
  #attempt = countIn(this.address.attempt);
  /** @type {GameState | null} */
  #game = null;
  /** @type {Account | null} */
  #account = null;
  /** Why the coach stopped short. @type {string | null} */
  #failure = null;
  #showsOwnRun = false;
  #ask = () => routes.reviewFurther(this.#id, this.#attempt);

  /** @override */
  async open() {
    if ("deck" in this.address) {
      const { line, ask } = reviewAt(this.address);
      this.#ask = ask;
      this.take(line, Infinity);
    } else await this.#openStored();
    this.#fill();
  }

  async #openStored() {
    const game = await routes.gameState(this.#id);
    if (!game.ended) throw new Refused("not-over");
    if (!game.terms.coached) throw new Refused("puzzle");
    this.#game = game;
    this.take(await routes.replay(this.#id, this.#attempt), Infinity);
  }

  async #fill() {
    this.#failure = null;
    try {
      while (!this.left.aborted && !this.#account?.complete) {
        redraw();
        this.#account = await this.#ask();
      }
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.#failure = error.code;
    }
    redraw();
  }

  get #slips() {
    return this.#account ? mistakes(this.#account) : [];
  }

  /** The mistake that is about to be made on the table. */
  get #slip() {
    return this.#slips.find(({ move }) => move === this.at + 1);
  }

  /** @override @param {number} moves */
  show(moves) {
    this.#showsOwnRun = false;
    super.show(moves);
  }

  /** @override @param {number} moves */
  go(moves) {
    this.show(moves);
    announce(this.#slip ? slipText(this.#slip) : this.#momentText());
    if (!this.#slip) return;
    requestAnimationFrame(() => {
      document.querySelector("#dock .chart")?.scrollIntoView({ block: "start" });
      document.querySelector("#dock .moment")?.scrollIntoView({ block: "nearest" });
    });
  }

  /** @override */
  scene() {
    const [scene, slip] = [super.scene(), this.#slip];
    if (!scene || !slip) return scene;
    const isPoorRun = this.#showsOwnRun;
    return { ...scene, numbered: isPoorRun ? slip.played : slip.best, isPoorRun };
  }

  /** @override */
  details() {
    if (!this.line) return "";
    const { strict, deal } = this.line;
    const name = t(this.#attempt ? "attempt.other" : "review");
    return dotted(
      name,
      strict && t("strict.tag"),
      deal ? t("deal", { number: deal }) : deckName(this.address),
    );
  }

  /** @override @returns {Tool[]} */
  tools() {
    if (!this.line) return super.tools();
    const slips = this.#slips;
    const earlier = slips.findLast(({ move }) => move - 1 < this.at) ?? slips.at(-1);
    const later = slips.find(({ move }) => move - 1 > this.at) ?? slips[0];
    /** @param {"first" | "last"} icon @param {string} name @param {Judged | undefined} slip @returns {Tool} */
    const jump = (icon, name, slip) => ({
      name,
      icon,
      label: t("tool.mistake"),
      spoken: t(`tool.${name}`),
      use: () => slip && this.go(slip.move - 1),
      isIdle: !slip,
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
    const [{ line }, account, slip] = [this, this.#account, this.#slip];
    if (!line) return super.panel();
    const words = this.#momentText();
    const chart = new Chart(line, account);
    const content = [
      Boolean(this.address.by) && note(t("competition.whoseReview", { nickname: this.address.by })),
      h("p", { class: "summary", "aria-live": "polite" }, this.#summary()),
      this.#failure && buttons(button(t("retry"), () => this.#fill(), "primary")),
      chart.draw(this.at, slip ? `${words} ${slipText(slip)}` : words, (at) => this.show(at)),
      h(
        "div",
        { class: "stack moment" },
        ...(slip ? this.#comparison(slip) : [h("p", { class: "caption long" }, words)]),
      ),
      account?.complete && stack(...this.#findings(line, account)),
    ];
    return { name: "review", title: t("review"), content, close: () => this.leave() };
  }

  #summary() {
    const account = this.#account;
    if (this.#failure) return `${t("review.failed")} ${errorText(this.#failure)}`;
    if (account?.summary) return inOurLanguage(account.summary);
    return t(account?.complete ? "review.unfinished" : "review.working");
  }

  #momentText() {
    const account = this.#account;
    const point = account?.points.find(({ start }) => start === this.at);
    const odds = point && {
      win: percent(point.win_chance),
      strokes: number(point.expected_strokes, 1),
    };
    return [
      this.moveText(),
      ...(account ? luckAt(account, (move) => move === this.at) : []),
      odds ? t("hint.odds", odds) : "",
    ].join(" ");
  }

  /** The better run is numbered on the table, and the one played is a tap away. @param {Judged} slip */
  #comparison(slip) {
    const { lesson, reason } = slip;
    const choice = (/** @type {string} */ label, /** @type {boolean} */ isOwn) => {
      const control = button(label, () => {
        this.#showsOwnRun = isOwn;
        redraw();
      });
      control.setAttribute("aria-pressed", String(isOwn === this.#showsOwnRun));
      return control;
    };
    return [
      h("p", {}, h("b", {}, verdictOn(slip)), " ", reason && inOurLanguage(reason)),
      buttons(
        choice(t("review.better"), false),
        choice(t("review.yours"), true),
        button(t("analysis.open"), () => this.analyse()),
        lesson && button(t("lesson"), () => journey.descend({ lesson })),
      ),
    ];
  }

  /** @param {Replay} line @param {Account} account */
  #findings({ frames }, account) {
    const { skill, luck, lost_at } = account;
    const learn = () => journey.descend(mistakeAddress(this.#id, this.#attempt, 1));
    const playOn = () => journey.descend(branchAddress(this.#id, this.#attempt, this.at));
    const { length: count } = this.#slips;
    const isWon = frames[this.last].status === "won";
    const isUnknown = !this.#game && !isWon && lost_at === null;
    return [
      count > 0 &&
        buttons(
          button(t("review.next", { count }), this.tools().at(-1)?.use ?? null),
          this.#game && button(t("review.learn"), learn, "primary"),
        ),
      legend(),
      figures(
        figure(t("review.skill"), signed(-skill, 1), "skill"),
        figure(t("review.luck"), signed(-luck, 1), "luck"),
      ),
      note(t("review.about")),
      this.#game?.known_winnable && note(t("review.winnable")),
      h("h3", {}, t("hindsight")),
      h("p", {}, isUnknown ? t("hindsight.unknown") : hindsight(account, isWon)),
      buttons(
        Boolean(lost_at) && button(t("hindsight.show"), () => this.go(Number(lost_at) - 1)),
        this.#game && frames[this.at].status === "playing" && button(t("review.playOn"), playOn),
        button(t("analysis"), () => this.analyse()),
        this.#game && button(t("share.game"), () => this.share()),
      ),
      details(account),
    ];
  }
}
