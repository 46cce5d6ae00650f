/** The guided first game: each rule is told at the move where it first matters. */
import { gameNamed } from "../backend/catalogue.js";
import * as routes from "../backend/routes.js";
import { openOr } from "../games/opening.js";
import { journey } from "../navigation/here.js";
import { topCard } from "../table/labels.js";
import { cardName, t } from "../text/i18n.js";
import { announce } from "../ui/announcer.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { button, buttons } from "../ui/widgets.js";
import { Playing } from "./playing.js";

/** @import { GameState, Guidance } from "../backend/schema.js" */
/** @import { LiveGame } from "../games/live-game.js" */

const RANKS = "A23456789TJQK";

/** @param {string} from @param {string} to */
const step = (from, to) => RANKS.indexOf(to[0]) - RANKS.indexOf(from[0]);

/** @param {GameState} state @param {string | null} move */
function topic({ frame, game }, move) {
  const [top, hole] = [topCard(frame), frame.cards[gameNamed(game).hole ?? 0]];
  if (frame.status !== "playing") return frame.status;
  if (!move) return "strayed";
  if (!top) return "open";
  if (move === "draw") return frame.strokes === 1 ? "draw" : "drawAgain";
  if (move === hole) return "hole";
  if (Math.abs(step(top, move)) > 1) return "wrap";
  if (frame.played === 1) return "follow";
  const before = frame.run > 1 && frame.cards[frame.waste.at(-2) ?? 0];
  if (before && before[0] === move[0]) return "turn";
  return frame.free.includes(frame.cards.indexOf(hole)) && hole ? "holeWaits" : "on";
}

export class Guide extends Playing {
  /** @type {Guidance | null} */
  #guidance = null;

  /** @override */
  async open() {
    const game = this.take(
      await openOr(this.address.play, () => routes.openLesson("first-game", 0)),
    );
    if (!game) return;
    this.note({ guide: "1", play: game.state.id });
    this.moved(game);
  }

  /** @override @param {LiveGame} game */
  async moved(game) {
    this.#guidance = null;
    const guidance = await game.consult(routes.guidance).catch((error) => this.report(error));
    if (!guidance) return;
    this.#guidance = guidance;
    this.numbered = guidance.move ? [guidance.move] : [];
    announce(this.#words());
    redraw();
  }

  #words() {
    if (!this.#guidance || !this.game) return "";
    const [{ move }, { state }] = [this.#guidance, this.game];
    const { frame } = state;
    const [card, top] = [move !== "draw" && move, topCard(frame)].map((c) =>
      c ? cardName(c) : "",
    );
    const count = frame.status === "lost" ? frame.left : frame.strokes;
    return t(`guide.${topic(state, move)}`, { card, top, count });
  }

  /** @override */
  details() {
    return t("guide");
  }

  /** @override */
  tools() {
    return [this.closer(), ...this.timeTools()];
  }

  /** @override */
  panel() {
    const [{ game }, guidance] = [this, this.#guidance];
    if (!game) return super.panel();
    const choices =
      game.state.frame.status === "won"
        ? buttons(
            button(t("guide.play"), () => this.leave(), "primary"),
            button(t("lessons"), () => journey.openSheet("lessons")),
          )
        : guidance &&
          !guidance.move &&
          buttons(button(t("guide.back"), () => game.rewind(guidance.followed), "primary"));
    const content = [h("p", { class: "caption long" }, this.#words()), choices];
    return { name: "guide", title: t("guide"), content, close: () => this.leave() };
  }
}
