/** The guided first game: each rule is told at the move where it first matters. */
import { catalogue, gameNamed } from "../backend/catalogue.js";
import { IS_SITE } from "../backend/http.js";
import { openGuide, openOr } from "../games/opening.js";
import { journey } from "../navigation/here.js";
import { RANKS } from "../rules/deck.js";
import { topCard } from "../table/labels.js";
import { cardName, t } from "../text/i18n.js";
import { announce } from "../ui/announcer.js";
import { h } from "../ui/dom.js";
import { button, buttons } from "../ui/widgets.js";
import { Playing } from "./playing.js";

/** @import { GameState } from "../backend/schema.js" */
/** @import { LiveGame } from "../games/live-game.js" */

/** @param {string} from @param {string} to */
const step = (from, to) => RANKS.indexOf(to[0]) - RANKS.indexOf(from[0]);

/** @param {GameState} state @param {string | undefined} move */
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

/** How many of these moves are the guide's, and its next if all are. @param {string[]} moves */
function guidanceAfter(moves) {
  const { line } = catalogue.guide;
  const strays = moves.findIndex((move, at) => move !== line[at]);
  return strays < 0 ? { followed: moves.length, move: line[moves.length] } : { followed: strays };
}

export class Guide extends Playing {
  /** @type {ReturnType<typeof guidanceAfter> | null} */
  #guidance = null;

  /** @override */
  async open() {
    const game = this.take(await openOr(this.address.play, openGuide));
    if (!game) return;
    this.note({ guide: "1", play: game.state.id });
    this.moved(game);
  }

  /** @override @param {LiveGame} game */
  moved(game) {
    this.#guidance = guidanceAfter(game.moves);
    this.numbered = this.#guidance.move ? [this.#guidance.move] : [];
    announce(this.#words());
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
            !IS_SITE && button(t("lessons"), () => journey.openSheet("lessons")),
          )
        : guidance &&
          !guidance.move &&
          buttons(button(t("guide.back"), () => game.rewind(guidance.followed), "primary"));
    const content = [h("p", { class: "caption long" }, this.#words()), choices];
    return { name: "guide", title: t("guide"), content, close: () => this.leave() };
  }
}
