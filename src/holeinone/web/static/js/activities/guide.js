/** The guided first game: each rule is told at the move where it first matters. Up to the first draw, it is the welcome. */

import { openGuide, openOr } from "../games/open-game.js";
import { router } from "../navigation/current-router.js";
import { catalogue, gameNamed } from "../rules/catalogue.js";
import { rankOf } from "../rules/deck.js";
import { Position } from "../rules/position.js";
import { change } from "../settings.js";
import { cardName, t } from "../text/i18n.js";
import { announce } from "../ui/announcer.js";
import { chip } from "../ui/chips.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { button, buttons } from "../ui/widgets.js";
import { GameActivity } from "./game-activity.js";

/** @import { LiveGame } from "../games/live-game.js" */

/** The card that a move frees, if any. @param {Position} position @param {string} move */
const freedBy = (position, move) =>
  position.play(move).view.free.find((card) => !position.view.free.includes(card));

/** What is true of a move, the most telling first. @param {Position} position @param {string} move */
function topicsOf(position, move) {
  const { top, waste, run, left, rules, tableau } = position.view;
  if (!top) return ["open"];
  if (move === "draw") return ["draw", "drawAgain"];
  const facts = {
    follow: true,
    hole: tableau.indexOf(move) === rules.hole,
    turnsUp: position.placesTurnedBy(move).length > 0,
    wrap: Math.abs(rankOf(top) - rankOf(move)) > 1,
    turn: run > 1 && waste.at(-2)?.[0] === move[0],
    frees: freedBy(position, move),
    costless: true,
    last: left === 1,
  };
  return Object.entries(facts).flatMap(([name, holds]) => (holds ? [name] : []));
}

/** Each topic is told once, at the first move that has room for it. @param {Position[]} positions @param {string[]} line */
function topicsAlong(positions, line) {
  /** @type {string[]} */
  const told = [];
  for (const [at, move] of line.entries())
    told.push(topicsOf(positions[at], move).find((name) => !told.includes(name)) ?? "take");
  return told;
}

/** What to say before one move of the guide's line. @param {Position} position */
function instruction({ view, moves }) {
  const { deal, line } = catalogue.guide;
  const positions = Position.start(view.rules, deal).through(line);
  const [position, move] = [positions[moves.length], line[moves.length]];
  const names = [move !== "draw" && move, view.top, freedBy(position, move)];
  const [card, top, freed] = names.map((name) => (name ? cardName(name) : ""));
  return t(`guide.${topicsAlong(positions, line)[moves.length]}`, { card, top, freed });
}

/** How many of these moves are the guide's, and its next if all are. @param {string[]} moves */
function guidanceAfter(moves) {
  const { line } = catalogue.guide;
  const strays = moves.findIndex((move, at) => move !== line[at]);
  return strays < 0 ? { followed: moves.length, move: line[moves.length] } : { followed: strays };
}

const welcomeLength = () => catalogue.guide.line.indexOf("draw") + 1;

export class Guide extends GameActivity {
  /** @type {ReturnType<typeof guidanceAfter> | null} */
  #guidance = null;

  /** @override */
  async open() {
    const game = this.take(await openOr(this.address.play, openGuide));
    if (!game) return;
    this.note({ ...this.address, play: game.state.id });
    this.moved(game);
  }

  /** @override @param {LiveGame} game */
  moved(game) {
    this.#guidance = guidanceAfter(game.moves);
    this.numbered = this.#guidance.move && !this.#isWelcomed ? [this.#guidance.move] : [];
    announce(this.#words());
  }

  /** Whether the welcome has been played to its end. */
  get #isWelcomed() {
    return "welcome" in this.address && Number(this.#guidance?.followed) >= welcomeLength();
  }

  /** @override */
  leave() {
    change({ welcomed: true });
    super.leave();
  }

  /** @param {LiveGame} game */
  #playOn(game) {
    const { welcome, ...address } = this.address;
    change({ welcomed: true });
    this.note(address);
    this.moved(game);
    redraw();
  }

  #words() {
    if (!this.#guidance || !this.game) return "";
    const { position } = this.game;
    const { status, left, strokes } = position.view;
    if (status !== "playing") return t(`guide.${status}`, { count: left || strokes });
    // The newcomer may be on their way to a game in which a king is not followed by an ace.
    const { name, follows } = gameNamed(this.address.welcome);
    const caveat = follows[follows.length - 1] & 1 ? "" : t(`welcome.${name}`);
    if (this.#isWelcomed) return `${t("welcome.done")} ${caveat}`;
    return this.#guidance.move ? instruction(position) : t("guide.strayed");
  }

  /** @override */
  details() {
    const number = Math.min(Number(this.#guidance?.followed) + 1, welcomeLength());
    return "welcome" in this.address && number
      ? t("welcome.step", { number, count: welcomeLength() })
      : t("guide");
  }

  /** @override */
  tools() {
    return [this.closer(), ...this.undoTools()];
  }

  /** @override */
  panel() {
    const { game } = this;
    if (!game) return super.panel();
    const [[move], { top }] = [this.numbered, game.view];
    const content = [
      h("p", { class: "caption" }, this.#words()),
      move && top && h("p", { class: "step", "aria-hidden": "true" }, chip(top), "→", chip(move)),
      buttons(...this.#choices(game)),
    ];
    const title = t("welcome" in this.address ? "welcome" : "guide");
    return { name: "guide", title, content, close: () => this.leave() };
  }

  /** @param {LiveGame} game */
  #choices(game) {
    const [guidance, leave] = [this.#guidance, () => this.leave()];
    const alone = button(t("guide.play"), leave, "primary");
    if (game.state.frame.status === "won")
      return [alone, button(t("lessons"), () => router.openSheet("lessons"))];
    if (this.#isWelcomed) return [alone, button(t("welcome.more"), () => this.#playOn(game))];
    if (guidance && !guidance.move)
      return [button(t("guide.back"), () => game.rewind(guidance.followed), "primary")];
    if (!("welcome" in this.address) || guidance?.followed) return [];
    // An iPhone's home-screen app has storage of its own, which starts empty.
    const isApp = "standalone" in navigator && Boolean(navigator.standalone);
    return [
      button(t("welcome.skip"), leave),
      isApp && button(t("data.homeScreen.bring"), () => router.openSheet("data")),
    ];
  }
}
