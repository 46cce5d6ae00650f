/** A result to share, as a picture and as a line of text. Neither tells anything of the cards. */
import { gameSummary } from "../games/game-actions.js";
import { publicAddress } from "../navigation/addresses.js";
import { capitalised, t } from "../text/i18n.js";
import * as naming from "../text/naming.js";
import { h } from "../ui/dom.js";
import { button, buttons, note } from "../ui/widgets.js";
import { chosen, Fetched } from "./screen.js";
import { friendsLink, shareable } from "./share.js";

/** @import { GameSummary } from "../games/state.js" */

const [WIDTH, HEIGHT, MARGIN] = [840, 440, 44];

/** @param {GameSummary} game */
function linesOf(game) {
  const { result, par, played_as, deal } = game;
  const strokes = Number(result.strokes);
  const dealt = played_as.day || played_as.hole ? naming.occasionName(game) : naming.dealName(deal);
  return {
    name: naming.dotted(t(`game.${game.game}`), game.strict && t("strict")),
    score: t("strokes", { count: strokes }),
    verdict: naming.dotted(
      result.left ? t("cardsLeft", { count: result.left }) : t("outcome.won"),
      par && naming.scoreInFull(strokes, par, !result.left),
    ),
    about: capitalised(naming.dotted(dealt, result.assisted && naming.assistedTag(game))),
  };
}

/** @param {GameSummary} game */
function resultText(game) {
  const { name, score, verdict, about } = linesOf(game);
  const link = friendsLink(publicAddress(game)) ?? "";
  return `⛳ ${naming.dotted(name, score, verdict, about)} ${link}`.trim();
}

/** @param {HTMLCanvasElement} canvas @param {GameSummary} game */
function paint(canvas, game) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { name, score, verdict, about } = linesOf(game);
  const style = (/** @type {string} */ name) =>
    getComputedStyle(document.body).getPropertyValue(`--${name}`);
  /** @param {string} colour @param {string} path */
  const fill = (colour, path) => {
    pen.fillStyle = colour;
    pen.fill(new Path2D(path));
  };
  /** @param {string} text @param {number} y @param {number} size @param {string} colour */
  const write = (text, y, size, colour, width = WIDTH - 2 * MARGIN) => {
    [pen.fillStyle, pen.font] = [style(colour), `600 ${size}px ${style("serif")}`];
    pen.fillText(text, MARGIN, y, width);
  };
  fill(style("felt"), `M0 0H${WIDTH}V${HEIGHT}H0z`);
  fill("#3f9468", "M550 268a125 30 0 1 0 250 0 125 30 0 1 0-250 0");
  fill("#0b2217", "M670 268a18 6 0 1 0 36 0 18 6 0 1 0-36 0");
  fill("#fffdf6", "M686 268V110h4v158z");
  fill(style("gold"), "M690 110q38 4 84 30-46 16-84 28z");
  // The ball is in the cup, or as far from it as cards were left.
  if (game.result.left) fill("#fffdf6", `M${655 - 3 * game.result.left} 268a7 7 0 1 0 0-.1z`);
  write(name, 84, 42, "on-felt");
  write(score, 236, 104, "gold", 490);
  write(verdict, 346, 36, "on-felt");
  write(about, 396, 28, "on-felt-soft");
}

/** @type {import("./screen.js").Screen} */
export function result({ left }) {
  const text = shareable();
  const picture = new Fetched(
    left,
    async (/** @type {GameSummary} */ game, /** @type {string} */ _) => {
      await new Promise(requestAnimationFrame); // until the sheet is drawn
      const canvas = document.querySelector("canvas") ?? h("canvas");
      paint(canvas, game);
      const blob = await new Promise((resolve) => canvas.toBlob(resolve));
      return new File([blob], "holeinone.png", { type: "image/png" });
    },
  );
  return () => {
    const [game, title] = [gameSummary(chosen().id ?? ""), t("share.result")];
    if (!game?.result.strokes) return { title, content: [note(t("error.not-over"))] };
    const line = resultText(game);
    const file = picture.get(game, line);
    const files = file ? [file] : [];
    // It is refused when the player closes the share sheet, which needs no answer.
    const send = () => navigator.share({ files }).catch(() => {});
    const save = () =>
      h("a", { href: URL.createObjectURL(files[0]), download: files[0].name }).click();
    const label = Object.values(linesOf(game)).join(". ");
    const content = [
      h("canvas", {
        class: "keepsake",
        width: WIDTH,
        height: HEIGHT,
        role: "img",
        "aria-label": label,
      }),
      buttons(
        file && navigator.canShare?.({ files })
          ? button(t("share.picture"), send, "primary")
          : button(t("share.picture.save"), file ? save : null, "primary"),
      ),
      text(t("daily.share"), line),
    ];
    return { title, content };
  };
}
