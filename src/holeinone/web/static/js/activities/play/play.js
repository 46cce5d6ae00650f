/** Playing a game: a deal, a day's deal, a hole, an ace, or on from a position in a review. */

import { pickAhead } from "../../games/dealing.js";
import { gameOf } from "../../games/game-actions.js";
import * as opening from "../../games/open-game.js";
import { judgeAhead } from "../../games/reviewing.js";
import * as addresses from "../../navigation/addresses.js";
import { router } from "../../navigation/current-router.js";
import { holdsPlace } from "../../record/summary.js";
import { change, settings } from "../../settings.js";
import { dayOf } from "../../text/formats.js";
import { t } from "../../text/i18n.js";
import { assistedTag, dealName, dotted, occasionName } from "../../text/naming.js";
import { announce } from "../../ui/announcer.js";
import { redraw } from "../../ui/redraw.js";
import { button } from "../../ui/widgets.js";
import { analysisAddress } from "../analysis/address.js";
import { GameActivity } from "../game-activity.js";
import { costPanel } from "./confirm-help.js";
import { Ending, endingWords } from "./ending.js";
import { Hints } from "./hints.js";
import { Meter } from "./meter.js";
import { Outlook } from "./solver-help.js";
import { Tutor } from "./tutor.js";
import { welcomePanel } from "./welcome.js";

/** @import { Cause, LiveGame } from "../../games/live-game.js" */
/** @import { MenuItem } from "../../screens/screen.js" */
/** @import { Tool } from "../activity.js" */
/** @import { Help } from "./confirm-help.js" */

/** Finding the next deal waits, so that it never competes with the opening of this one. */
const QUIET_MS = 1500;

export class Play extends GameActivity {
  /** The end panel, while it is open. @type {Ending | null} */
  #ending = null;
  /** @type {{meter: Meter, hints: Hints, outlook: Outlook, tutor: Tutor} | null} */
  #help = null;
  #offersDaily = false;
  /** Help that waits for the player's yes. @type {{what: Help, take: () => unknown} | null} */
  #asked = null;

  /** @override */
  async open() {
    const { address } = this;
    const { branch, play } = address;
    const [attempt, move] = [address.attempt, address.move].map(addresses.countIn);
    const isBare = !Object.keys(address).length;
    if (isBare && !settings.welcomed && !opening.hasPlayed() && !router.place.sheet)
      return router.redirect({ guide: "1", welcome: "1" });
    const id = await opening.openOr(play, () =>
      branch ? opening.openBranch(branch, attempt, move) : opening.openAddress(address),
    );
    const isBack = isBare || (this.isFirst && id === play && opening.isLeftOver(id));
    if (isBack && this.#greets(id)) return;
    const isNextDay = () => !document.hidden && opening.isLeftOver(id) && this.#greets(id);
    document.addEventListener("visibilitychange", isNextDay, { signal: this.left });
    const game = this.take(id);
    if (!game) return;
    const { state } = game;
    this.note(branch ? { ...address, play: state.id } : addresses.gameAddress(state));
    this.#help = {
      meter: new Meter(game, this.left),
      hints: new Hints(this, game),
      outlook: new Outlook(this, game),
      tutor: new Tutor(this, game),
    };
    this.#followEnd(game);
    judgeAhead(game, this.left);
    this.#offersDaily =
      state.played_as.kind === "deal" && !opening.dailyOf(state.game, dayOf())?.ending;
    if (opening.unfiltered.delete(id)) this.say(() => [t("new.unfiltered")]);
    setTimeout(() => this.left.aborted || pickAhead(state, settings.dealKind), QUIET_MS);
  }

  /** A player who comes back to no game under way is shown today, over fresh cards. @param {string} id */
  #greets(id) {
    const { game, strict, started_at, ending } = gameOf(id);
    const isUnderWay = started_at !== null && !ending;
    if (isUnderWay || this.left.aborted || router.place.sheet || !opening.hasPlayed()) return false;
    router.redirect({ ...addresses.newGameAddress({ game, strict }), sheet: "today" });
    return true;
  }

  /** Nothing costs a day's deal or a hole unasked. @param {Help} what @param {() => unknown} take */
  #atCost(what, take) {
    if (!this.game || !holdsPlace(this.game.state)) return take();
    this.#asked = { what, take };
    this.say(null);
  }

  /** @override @param {"restart" | "undo" | "redo"} step */
  step(step) {
    const [before, now] =
      this.game?.positions.slice(-2).map(({ view }) => view.unseen.length) ?? [];
    const costs = step === "undo" ? before > now : step === "restart" && now !== undefined;
    if (costs && step !== "redo") this.#atCost(step, () => super.step(step));
    else super.step(step);
  }

  /** @override @param {LiveGame} game @param {Cause} cause */
  moved(game, cause) {
    this.#asked = null;
    if (!settings.welcomed) change({ welcomed: true });
    this.#followEnd(game);
    if (this.#ending) announce(...endingWords(game.state));
    if (cause === "restart") this.say(() => [t("restarted")]);
  }

  /** @param {LiveGame} game */
  #followEnd(game) {
    this.#ending?.close();
    this.#ending = game.state.attempt === null ? null : new Ending(game, this);
  }

  /** @override */
  uncovered() {
    this.#ending?.findStanding();
  }

  #showResult() {
    this.#ending = this.game && (this.#ending ?? new Ending(this.game, this));
    redraw();
  }

  /** @override */
  leave() {
    const { branch, attempt } = this.address;
    router.leave(branch ? addresses.reviewAddress(branch, addresses.countIn(attempt)) : {});
  }

  /** @override */
  details() {
    if (!this.game) return "";
    const { state } = this.game;
    const { terms, ended, attempt, played_as } = state;
    const isVoid = (ended && attempt !== 0) || played_as.spare;
    return dotted(
      occasionName(state) || (state.known_winnable && t("kind.winnable")),
      terms.counts &&
        (isVoid
          ? t(played_as.spare ? "spare" : "uncounted")
          : state.assisted && assistedTag(state)),
      state.strict && t("strict.tag"),
      !played_as.day && !played_as.hole && dealName(state.deal),
    );
  }

  /** @override */
  scores() {
    const { game } = this;
    if (!game) return {};
    const { par } = game.state;
    return { par: par ?? (game.awaitsPar ? "…" : undefined), time: () => game.clock.elapsed };
  }

  /** @override */
  meter() {
    return this.#help?.meter.content() ?? null;
  }

  /** @override */
  idleMessage() {
    if (!this.game) return [t("dealing")];
    const { frame, terms, game, started_at } = this.game.state;
    if (terms.puzzle) return frame.played ? [] : [t("aces.task")];
    const playDaily = () => router.play(addresses.dailyAddress(game, dayOf()));
    return [
      !frame.waste.length && t("opening"),
      this.#offersDaily && started_at === null && button(t("daily.offer"), playDaily, "link"),
      frame.status === "playing" && this.#help?.tutor.offer(),
    ];
  }

  /** @override @returns {Tool[]} */
  tools() {
    const state = this.game?.state;
    /** @type {Tool} */
    const deal = {
      name: "new",
      icon: "new",
      label: t("tool.new"),
      use: () => router.openSheet("new"),
    };
    const isAtEnd = state && (state.attempt !== null || state.frame.status !== "playing");
    /** @type {Tool} */
    const last =
      isAtEnd && state.ended
        ? { name: "result", icon: "result", label: t("tool.result"), use: () => this.#showResult() }
        : {
            name: "hint",
            icon: "hint",
            label: t(this.#help?.hints.hasMore ? "tool.moreHint" : "tool.hint"),
            use: () => this.#hint(),
          };
    return [this.address.branch ? this.closer() : deal, ...this.undoTools(), last];
  }

  /** @override */
  panel() {
    if (!this.game) return super.panel();
    if (this.#ending) return { ...this.#ending.panel(), close: () => this.#clearShelf() };
    const [{ state }, asked] = [this.game, this.#asked];
    /** @param {boolean} isAgreed */
    const answer = (isAgreed) => {
      this.#clearShelf();
      if (isAgreed) asked?.take();
    };
    if (asked) return costPanel(state, asked.what, answer);
    return settings.welcomed || state.ended ? null : welcomePanel(state.game);
  }

  /** Makes room for what the player has asked for. */
  #clearShelf() {
    this.#ending?.close();
    [this.#ending, this.#asked] = [null, null];
    if (!settings.welcomed) change({ welcomed: true });
    redraw();
  }

  #askSolver() {
    this.#clearShelf();
    this.why = null;
    this.#atCost("solver", () => this.#help?.outlook.show());
  }

  /** @override @returns {MenuItem[]} */
  menu() {
    if (!this.game) return [];
    const { id, terms, ended, attempt, can_give_up } = this.game.state;
    /** @type {(MenuItem | false)[]} */
    const items = [
      ended && attempt === null && ["result", "tool.result", () => this.#showResult()],
      ["outlook", "outlook", () => this.#askSolver()],
      terms.coached && ["analysis", "analysis", () => this.analyse()],
      terms.coached && ["play", "coach.watch", () => this.watch("coach")],
      ["share", "share", () => router.openSheet("share")],
      can_give_up && ["resign", "giveUp", () => router.openSheet("give-up", { id })],
    ];
    return items.filter((item) => item !== false);
  }

  #hint() {
    const state = this.game?.state;
    if (!this.#ending) this.#clearShelf();
    if (state && state.frame.status !== "playing") this.say(() => [t("error.over")]);
    else if (state?.terms.coached) this.#atCost("hint", () => this.#help?.hints.next());
    else this.#askSolver();
  }

  /** @override @param {number | "draw"} target */
  choose(target) {
    if (!this.#help?.tutor.stops(target)) this.game?.act(target);
  }

  analyse() {
    if (this.game) router.descend(analysisAddress(this.game.state, this.game.frames));
  }

  /** @param {"best" | "coach"} line */
  watch(line) {
    if (this.game) router.descend(addresses.watchAddress(this.game.state.id, line));
  }

  /** @override */
  keys() {
    return { ...super.keys(), h: () => this.#hint() };
  }
}
