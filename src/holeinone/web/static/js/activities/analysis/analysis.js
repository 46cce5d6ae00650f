/** The analysis board. Its address holds only what has been seen, so it has nothing else to show. */

import { think } from "../../engine/engine.js";
import { gameSummary, gamesShowing, markHelped } from "../../games/game-actions.js";
import { countIn } from "../../navigation/addresses.js";
import { router } from "../../navigation/current-router.js";
import { isRefusal, Refused } from "../../refusal.js";
import { gameNamed, isGame } from "../../rules/catalogue.js";
import { RANKS } from "../../rules/deck.js";
import { rulesOf } from "../../rules/position.js";
import { readSighting } from "../../rules/seen-line.js";
import { optionsLabel, wasteLabel } from "../../table/labels.js";
import { errorText, t } from "../../text/i18n.js";
import { dotted } from "../../text/naming.js";
import { announce } from "../../ui/announcer.js";
import { h } from "../../ui/dom.js";
import { rankKeys, rankPad } from "../../ui/rank-pad.js";
import { redraw } from "../../ui/redraw.js";
import { button, buttons, note } from "../../ui/widgets.js";
import { Activity } from "../activity.js";
import { tableKeys } from "../keyboard.js";
import { refuse } from "../move-feedback.js";
import { turnTo } from "../stage.js";
import { Why } from "../why/why.js";
import { analysisAddress } from "./address.js";
import { questionOn, runList } from "./runs.js";

/** @import { Frame, Position } from "../../rules/position.js" */
/** @import { MenuItem } from "../../screens/screen.js" */
/** @import { Tool } from "../activity.js" */
/** @import { Ranking, Run } from "./runs.js" */

export class Analysis extends Activity {
  /** @type {Position[]} */
  #line = [];
  /** @type {Frame[]} */
  #frames = [];
  #at = 0;
  #hasAgreed = false;
  #isAsking = false;
  /** Null where the engine could not run. @type {WeakMap<Position, Ranking | null>} */
  #rankings = new WeakMap();
  #thinking = new AbortController();
  /** The run that the player has picked or is playing. Without one, the best is shown. @type {string[]} */
  #wanted = [];
  /** A move that waits for its cards to be named. @type {{move: string, named: string[]} | null} */
  #turning = null;

  /** @override */
  async open() {
    const { game, strict, analysis, line = "", move } = this.address;
    const rules = rulesOf(gameNamed(game), strict === "1", false);
    const positions = isGame(game) && readSighting(rules, analysis, line);
    if (!positions || countIn(move) >= positions.length) throw new Refused("link");
    const helped = gamesShowing(positions[0].view);
    this.#isAsking = !this.#hasAgreed && helped.some((id) => gameSummary(id)?.terms.counts);
    if (this.#isAsking) return;
    markHelped(helped);
    this.#follow(positions, countIn(move));
    this.left.addEventListener("abort", () => this.#thinking.abort());
  }

  get #isRealDeck() {
    return this.address.real === "1";
  }

  get #position() {
    return this.#line[this.#at];
  }

  /** @param {Position[]} line @param {number} at */
  #follow(line, at) {
    this.#frames = line.map((each, n) => (each === this.#line[n] ? this.#frames[n] : each.frame()));
    [this.#line, this.#at, this.#turning] = [line, at, null];
    const { name, strict } = line[0].view.rules;
    const known_winnable = this.address.winnable === "1";
    const address = analysisAddress({ game: name, strict, known_winnable }, this.#frames, at);
    this.note({ ...(this.#isRealDeck && { real: "1" }), ...address });
    announce(wasteLabel(this.#frames[at]), optionsLabel(this.#frames[at]));
    this.#explain();
    this.#think();
  }

  /** @param {number} at */
  #go(at) {
    this.#wanted = [];
    if (this.#line[at]) this.#follow(this.#line, at);
  }

  async #think() {
    const position = this.#position;
    const { rules, tableau, waste, draws, status } = position.view;
    this.#thinking.abort();
    if (status !== "playing" || this.#rankings.get(position)) return;
    this.#thinking = new AbortController();
    const { signal } = this.#thinking;
    const question = {
      ...{ game: rules.name, strict: rules.strict, view: { tableau, waste, draws } },
      winnable: this.address.winnable === "1" ? this.#frames[this.#at].cards : null,
      explainsAll: true,
    };
    try {
      this.#rankings.set(position, await think("advise", question, { signal }));
    } catch (error) {
      if (isRefusal(error, "dropped")) return;
      if (!isRefusal(error, "no-engine")) throw error;
      this.#rankings.set(position, null);
    }
    this.#explain();
  }

  /** Draws the picked run against the best, or the best against its closest rival. */
  #explain() {
    const [ranking, run, scene] = [this.#rankings.get(this.#position), this.#run, this.scene()];
    const isRealDeck = this.#isRealDeck;
    const lead = () => (ranking && run ? questionOn(run, ranking.runs) : "");
    const reason = !this.#turning && run?.reason;
    const link = () => button(t("hint.analyse"), () => turnTo(1), "link");
    const odds = run && { ...run, exact: Boolean(ranking?.exact) };
    const how = { lead, link, isOpen: true, isRealDeck, ...(!lead() && { odds }) };
    this.explain(reason && scene ? new Why(reason, scene, how) : null);
    turnTo(0);
    if (!this.why) announce(this.#words());
  }

  /** @returns {Run | undefined} */
  get #run() {
    const [runs, wanted] = [this.#rankings.get(this.#position)?.runs ?? [], this.#wanted];
    return (
      runs.find(({ moves }) => moves.join() === wanted.join()) ??
      runs.find(({ moves }) => moves[0] === wanted[0]) ??
      runs[0]
    );
  }

  get #numbered() {
    return this.#turning ? [this.#turning.move] : (this.#run?.moves ?? this.#wanted);
  }

  /** @param {string[]} moves */
  #pick(moves) {
    [this.#wanted, this.#turning] = [moves, null];
    this.#explain();
  }

  /** The first move of the run that is picked is played. Any other is asked about. @override @param {number | "draw"} target */
  choose(target) {
    const frame = this.#frames[this.#at];
    if (!frame || (target !== "draw" && frame.waste.includes(target))) return;
    const move = target === "draw" ? target : frame.cards[target];
    const code = move ? this.#position.view.refusal(move) : "covered";
    if (code || !move) return refuse(this, frame, code ?? "covered", target);
    if (move === this.#numbered[0]) this.#play([move], this.#numbered.slice(1));
    else this.#pick([move]);
  }

  /** Only the last move can turn up a card. @param {string[]} moves @param {string[]} rest of their run */
  #play(moves, rest = []) {
    const last = moves[moves.length - 1];
    const passed = this.#position.through(moves.slice(0, -1)).slice(1);
    const before = passed.at(-1) ?? this.#position;
    const turnsUp = before.placesTurnedBy(last).length > 0;
    this.#wanted = turnsUp ? [last] : rest;
    this.#extend(turnsUp ? passed : [...passed, before.play(last)]);
    if (!turnsUp) return;
    this.#turning = { move: last, named: [] };
    this.#explain();
  }

  /** What came later is kept for as long as the same line is followed. @param {Position[]} onward */
  #extend(onward) {
    const [at, next] = [this.#at + onward.length, this.#at + 1];
    const seen = (/** @type {Position | undefined} */ each) =>
      each && [each.view.tableau, each.view.waste].join();
    const isSame = onward.every((each, n) => seen(each) === seen(this.#line[next + n]));
    this.#follow(isSame ? this.#line : [...this.#line.slice(0, next), ...onward], at);
  }

  get #choices() {
    return this.#position.view.unseen.filter((card) => !this.#turning?.named.includes(card));
  }

  /** @param {string | undefined} card */
  #name(card) {
    const turning = this.#turning;
    if (!turning || !card) return;
    turning.named.push(card);
    this.#wanted = [];
    if (turning.named.length < this.#position.placesTurnedBy(turning.move).length) redraw();
    else this.#extend([this.#position.play(turning.move, turning.named)]);
  }

  #nameRank = (/** @type {string} */ rank) =>
    this.#name(this.#choices.find((card) => card[0] === rank));

  #words() {
    const [{ view }, turning] = [this.#position, this.#turning];
    if (view.status !== "playing") return t(`analysis.${view.status}`, { count: view.strokes });
    if (turning) {
      const count = this.#position.placesTurnedBy(turning.move).length;
      const which = turning.move === "draw" ? "drawn" : count > 1 ? turning.named.length : "turned";
      return t(`analysis.name.${which}`);
    }
    return this.#rankings.has(this.#position) ? errorText("no-engine") : t("thinking");
  }

  /** @override */
  subject() {
    const rules = this.#position?.view.rules;
    return rules ? { game: rules.name, strict: rules.strict, deal: null } : null;
  }

  /** @override */
  scene() {
    const subject = this.subject();
    return subject && { ...subject, frame: this.#frames[this.#at], numbered: this.#numbered };
  }

  /** @override */
  details() {
    return dotted(t("analysis"), this.subject()?.strict && t("strict.tag"));
  }

  /** @override */
  idleMessage() {
    return this.#isAsking ? [] : super.idleMessage();
  }

  #back() {
    if (this.#turning) this.#pick([this.#turning.move]);
    else this.#go(this.#at - 1);
  }

  /** @override @returns {Tool[]} */
  tools() {
    if (!this.#position) return super.tools();
    const [at, run] = [this.#at, this.#turning ? undefined : this.#run];
    /** @param {Tool["icon"]} icon @param {string} name @param {() => unknown} use @param {unknown} isReady @returns {Tool} */
    const tool = (icon, name, use, isReady) => ({
      name,
      icon,
      label: t(`tool.${name}`),
      use,
      isIdle: !isReady,
      repeats: name === icon,
    });
    return [
      this.closer(),
      tool("back", "back", () => this.#back(), at || this.#turning),
      tool("play", "playRun", () => run && this.#play(run.moves), run),
      tool("forward", "forward", () => this.#go(at + 1), this.#line[at + 1]),
      tool("share", "link", () => this.#share(), true),
    ];
  }

  #share() {
    router.openSheet("share", { here: "1" });
  }

  /** @override @returns {MenuItem[]} */
  menu() {
    return this.#position ? [["share", "share.position", () => this.#share()]] : [];
  }

  /** @override */
  keys() {
    const scene = this.scene();
    if (!scene) return {};
    const steps = { u: () => this.#back(), r: () => this.#go(this.#at + 1) };
    if (this.#turning) return { ...rankKeys(this.#nameRank), ...steps, escape: steps.u };
    return { ...tableKeys(scene, (target) => this.choose(target)), ...steps };
  }

  /** @override */
  panel() {
    const [title, close] = [t("analysis"), () => this.leave()];
    if (this.#isAsking) return { name: "question", title, content: this.#question(), close };
    if (!this.#position) return super.panel();
    const [panel, ranking] = [
      { name: "analysis", title, close },
      this.#rankings.get(this.#position),
    ];
    if (!this.why || !ranking || !this.#run) {
      const words = h("p", { class: "caption" }, this.#words());
      return { ...panel, content: [words, ...(this.#turning ? this.#pad() : [])], isBare: true };
    }
    const pick = (/** @type {Run} */ { moves }) => this.#pick(moves);
    const rows = runList(this.#position.view, ranking, this.#run, pick, this.#isRealDeck);
    const more = [h("div", { class: "runs" }, ...rows, note(t("analysis.about")))];
    return { ...panel, content: this.why.content(), more, isBare: true };
  }

  #pad() {
    const choices = this.#choices;
    const left = [...RANKS].map((rank) => choices.filter((card) => card[0] === rank).length);
    const any = () => this.#name(choices[Math.floor(Math.random() * choices.length)]);
    return [
      rankPad(left, this.#nameRank),
      buttons(
        button(t("cancel"), () => this.#back()),
        button(t("analysis.any"), any),
      ),
    ];
  }

  #question() {
    const agree = () => {
      this.#hasAgreed = true;
      this.start();
    };
    return [
      h("p", {}, t("analysis.assists")),
      buttons(
        button(t("analysis.no"), () => this.leave(), "primary"),
        button(t("analysis.anyway"), agree),
      ),
    ];
  }
}
